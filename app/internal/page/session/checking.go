package session

import (
	"cmp"
	"strings"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/program/check"
	"example.com/workings/app/internal/puzzle"
)

// Checking is the judgement of the person's own answer or trace.
type Checking struct {
	Asked  *Check // nil until they have
	Report *check.Report
	Fault  string

	SmallTests map[string]SmallTest // by mistake
	Shrinking  string               // the mistake whose small test is on its way

	isStale bool               // more has been revealed since the report was made
	marked  *puzzle.Difference // the one that the picture has jumped to
}

// A SmallTest is an input that shows a mistake, or why there is none.
type SmallTest struct {
	Failure *check.Failure
	Fault   string
}

// Check judges an answer or a trace.
type Check struct {
	Theirs  string
	IsTrace bool
}

func (e Check) apply(m *Model) {
	m.Checking.drop(m)
	m.Test.drop(m) // the page has one place for a verdict
	m.Checking.Asked = &e
}

// TheirsChanged is an edit of the answer or trace that was judged.
type TheirsChanged Check

func (e TheirsChanged) apply(m *Model) {
	asked := m.Checking.Asked
	if asked != nil && asked.IsTrace == e.IsTrace && strings.TrimSpace(e.Theirs) != strings.TrimSpace(asked.Theirs) {
		m.Checking.drop(m)
	}
}

func (c *Checking) drop(m *Model) {
	m.stop(engine.Check, engine.Shrink)
	*c = Checking{}
}

// forgetReport keeps what was asked, to be judged again.
func (c *Checking) forgetReport() { *c = Checking{Asked: c.Asked} }

func (c *Checking) update(m *Model) {
	if c.Asked == nil || c.Fault != "" || m.Solution.Answer == nil {
		return
	}
	if (c.Report == nil || c.isStale) && !m.Busy(engine.Check) {
		request := engine.CheckRequest{Theirs: c.Asked.Theirs, IsTrace: c.Asked.IsTrace, Hidden: m.Hidden()}
		ask(m, request, func(report *check.Report, fault *engine.Fault) {
			c.Fault = fault.Sentence()
			c.Report = cmp.Or(report, c.Report)
			c.isStale = false
			if report != nil && report.Marks != nil {
				c.mark(m, report.Difference)
			}
		})
	}
	if c.Shrinking != "" && !m.Busy(engine.Shrink) {
		request := engine.ShrinkRequest{Answer: c.Report.Theirs, Mistake: c.Shrinking, Hide: m.HidesAnswer()}
		ask(m, request, c.takeSmallTest)
	}
}

// ShowDifference goes to the step at which a mistake, or else their trace, first differs from the right run.
type ShowDifference struct{ Mistake string }

func (e ShowDifference) apply(m *Model) {
	report := cmp.Or(m.Checking.Report, &check.Report{})
	difference := report.Difference
	for _, finding := range report.Findings {
		if finding.ID == e.Mistake {
			difference = finding.Difference
		}
	}
	if difference.Step != "" {
		m.Checking.mark(m, difference)
	}
}

func (c *Checking) mark(m *Model, difference puzzle.Difference) {
	m.changeMethod("") // its step is one of the default method's
	c.marked = &difference
	m.seek(difference.Step)
	m.Stage.panned = false
	m.Stage.follows = true
}

func (c *Checking) markedAt(step string) *puzzle.Difference {
	if c.marked == nil || c.marked.Step != step {
		return nil
	}
	return c.marked
}

// Shrink asks for a small input that shows a mistake.
type Shrink struct{ Mistake string }

func (e Shrink) apply(m *Model) {
	if m.Checking.Report != nil {
		m.stop(engine.Shrink)
		m.Checking.Shrinking = e.Mistake
	}
}

func (c *Checking) takeSmallTest(failure *check.Failure, fault *engine.Fault) {
	const none = "We found no small input that shows this mistake without giving your answer away."
	if c.SmallTests == nil {
		c.SmallTests = map[string]SmallTest{}
	}
	c.SmallTests[c.Shrinking] = SmallTest{Failure: failure, Fault: cmp.Or(fault.Sentence(), none)}
	c.Shrinking = ""
}
