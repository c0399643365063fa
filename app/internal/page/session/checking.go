package session

import (
	"maps"
	"strings"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/program/check"
	"example.com/workings/app/internal/puzzle"
)

// A Verdict is the judgement of the person's own answer or trace.
type Verdict struct {
	Kind   engine.Kind // Check or Compare; "" if they have not asked
	Report *check.Report
	Fault  string

	SmallTests map[string]SmallTest // by mistake
	Shrinking  string               // the mistake whose small test is on its way
}

// A SmallTest is an input that shows a mistake, or why there is none.
type SmallTest struct {
	Failure *check.Failure
	Fault   string
}

type checking struct {
	Verdict
	isStale bool // more has been revealed since the report was made
	theirs  string
	marked  *puzzle.Difference // the one that the picture has jumped to
}

// Verdict is for the text and the question on show.
func (m *Model) Verdict() Verdict {
	verdict := m.checking.Verdict
	if verdict.Kind != "" && m.failed() {
		verdict.Fault = "There is nothing to check against until the input has been solved."
	}
	return verdict
}

func (c *checking) markedAt(step string) *puzzle.Difference {
	if c.marked == nil || c.marked.Step != step {
		return nil
	}
	return c.marked
}

// Check judges an answer or, if Kind is Compare, a trace.
type Check struct {
	Kind   engine.Kind
	Theirs string
}

func (e Check) apply(m *Model) {
	m.dropVerdict()
	m.dropHunt() // the page has one place for a verdict
	m.checking = checking{Verdict: Verdict{Kind: e.Kind}, theirs: e.Theirs}
}

func (m *Model) dropVerdict() {
	m.stop(engine.Check, engine.Compare, engine.Shrink)
	m.checking = checking{}
}

// TheirsChanged is an edit of the answer or trace that was judged.
type TheirsChanged Check

func (e TheirsChanged) apply(m *Model) {
	if m.checking.Kind == e.Kind && strings.TrimSpace(e.Theirs) != strings.TrimSpace(m.checking.theirs) {
		m.dropVerdict()
	}
}

func (m *Model) askVerdict() {
	c := m.checking
	if c.Kind == "" || c.Fault != "" || m.Answer() == nil {
		return
	}
	if (c.Report == nil || c.isStale) && !m.busy(c.Kind) {
		m.ask(engine.Request{Kind: c.Kind, Text: c.theirs, Hidden: m.Hidden()})
	}
	if c.Shrinking != "" && !m.busy(engine.Shrink) {
		m.ask(engine.Request{Kind: engine.Shrink, Name: c.Shrinking, Text: c.Report.Theirs, Hidden: m.Hidden()})
	}
}

func (m *Model) takeVerdict(reply engine.Reply) {
	if reply.Err != nil {
		m.checking.Fault = reply.Err.Sentence()
		return
	}
	m.checking.Report = reply.Report
	m.checking.isStale = false
	if reply.Report.Marks != nil {
		m.showParting(reply.Report.Difference)
	}
}

// ShowDifference goes to the step at which a mistake, or else their trace, parts from the right run.
type ShowDifference struct{ Mistake string }

func (e ShowDifference) apply(m *Model) {
	report := m.checking.Report
	if report == nil {
		return
	}
	parting := report.Difference
	for _, finding := range report.Findings {
		if finding.ID == e.Mistake {
			parting = finding.Difference
		}
	}
	if parting.Step != "" {
		m.showParting(parting)
	}
}

// A parting's step is one of the default method's.
func (m *Model) showParting(parting puzzle.Difference) {
	m.useDefaultMethod()
	m.checking.marked = &parting
	m.seek(parting.Step)
	m.stage.panned = false
	m.stage.follows = true
}

// Shrink asks for a small input that shows a mistake.
type Shrink struct{ Mistake string }

func (e Shrink) apply(m *Model) {
	if m.checking.Report != nil {
		m.stop(engine.Shrink)
		m.checking.Shrinking = e.Mistake
	}
}

func (m *Model) takeSmallTest(reply engine.Reply) {
	test := SmallTest{Failure: reply.Failure}
	if reply.Err != nil {
		test.Fault = reply.Err.Sentence()
	} else if reply.Failure == nil {
		test.Fault = "We found no small input that shows this mistake without giving your answer away."
	}
	tests := map[string]SmallTest{}
	maps.Copy(tests, m.checking.SmallTests)
	tests[m.checking.Shrinking] = test
	m.checking.SmallTests = tests
	m.checking.Shrinking = ""
}
