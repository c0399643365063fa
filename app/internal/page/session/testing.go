package session

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/program/sandbox"
	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// A Test is the search for an input on which the program in the editor fails.
type Test struct {
	Running  bool
	Patient  bool
	Progress engine.Progress // its Share is of a download
	Report   *engine.TestReport
	Remark   string // says why there is no report
	Outdated bool   // the program has been edited since
	InPlayer bool   // the input that it found is on show

	number  int
	due     bool // it waits for the input, and for storage
	run     int  // the one that the page is making, or 0
	begun   bool // a run has been ordered, so there is a sandbox to end
	reveals bool // the report may give the answer away

	own, small  asked // the report stays while either is on show
	ownDoc      doc.Doc
	ownRevealed revealed
}

// RunProgram draws the program's run and, if there is a puzzle, starts a test.
type RunProgram struct{ Patient bool }

func (e RunProgram) apply(m *Model) {
	if m.Display.Figure || m.Editor.Opening != 0 {
		return
	}
	t := &m.Test
	BackToOwn{}.apply(m)
	m.invalidate()
	t.drop(m)
	m.Checking.drop(m)
	t.own = m.Solution.subject.asked
	switch language := m.Editor.Language; {
	case strings.TrimSpace(m.Editor.Text) == "":
		t.Remark = "Paste or drop a program first."
		m.Watch.Remark = t.Remark
		return
	case m.IsCode():
	case language != nil && !language.InPage:
		t.Report = &engine.TestReport{Report: sandbox.Report{Verdict: sandbox.NotJudged, Cause: notInPage(language)}}
	default:
		t.Running = true
		t.Patient = e.Patient
		t.Progress = engine.Progress{Text: "Starting…"}
		t.due = true
	}
	m.Watch.start(m)
}

func notInPage(language *script.Language) string {
	return "The page runs " + script.InPageNames("and") + ", and this looks like " + language.Name + "."
}

// StopProgram gives up on it.
type StopProgram struct{}

func (StopProgram) apply(m *Model) {
	m.Watch.stop(m)
	if m.Test.Running {
		m.Test.end(m, "Stopped.")
	}
}

func (t *Test) end(m *Model, remark string) {
	m.stop(engine.Test, engine.Resume)
	if t.begun {
		m.do(EndRuns{Again: t.Report != nil})
	}
	t.number++
	t.Remark = remark
	t.Running = false
	t.due = false
	t.begun = false
	t.run = 0
}

func (t *Test) drop(m *Model) {
	t.end(m, "")
	t.Report = nil
	t.Outdated = false
}

// outdate keeps a report, since it is what the person is mending the program by.
func (t *Test) outdate(m *Model) {
	t.end(m, "")
	t.Outdated = t.Report != nil
}

// follow is told of a new text or question. A test that has not begun is for whichever comes.
func (t *Test) follow(m *Model, now asked) {
	comesBack := t.InPlayer && now == t.own
	t.InPlayer = now.revision == t.small.revision
	if comesBack {
		m.spoilers.revealed = t.ownRevealed
	}
	if now == t.small && t.Report != nil && !t.Report.Hidden {
		m.spoilers.revealed = allRevealed
	}
	if now != t.small && !comesBack && !t.due {
		t.drop(m)
	}
}

// update waits until the texts are stored, since a program may use up the tab's memory.
func (t *Test) update(m *Model) {
	const usualSeconds, patientSeconds = 5, 60
	if !t.due || !m.hasText() && !m.Failed() || m.Store.isWriting() {
		return
	}
	t.due = false
	t.own = m.Solution.subject.asked
	t.reveals = !m.HidesAnswer()
	request := engine.TestRequest{
		Number:   t.number,
		Program:  m.Editor.Text,
		Language: cmp.Or(m.Editor.Language, script.JavaScript).ID,
		Seconds:  usualSeconds,
		Own:      m.Doc.Source.Example == "" && (!m.Failed() || m.Solution.Failure.CanRetry),
		Reveal:   t.reveals,
	}
	if t.Patient {
		request.Seconds = patientSeconds
	}
	ask(m, request, m.takeTest)
}

func (m *Model) takeTest(reply *engine.TestReply, fault *engine.Fault) {
	switch t := &m.Test; {
	case fault != nil:
		t.end(m, fault.Sentence())
	case reply.Report != nil:
		t.Report = reply.Report
		t.end(m, "")
	default:
		t.run = m.calls.last // which no other run has had
		t.begun = true
		t.Progress = engine.Progress{Text: words.Sentence(reply.Doing)}
		m.do(Run{ID: t.run, Order: reply.Order})
	}
}

// Ran is what the program did in one run.
type Ran struct {
	ID   int
	JSON string
}

func (e Ran) apply(m *Model) {
	if e.ID == m.Test.run {
		m.Test.run = 0
		ask(m, engine.ResumeRequest{Number: m.Test.number, Ran: e.JSON}, m.takeTest)
	}
}

// Fetched is how much has come of something that a run needs.
type Fetched struct {
	Share float64
	Size  int
}

// Label is given what is being fetched.
func (d Fetched) Label(what string) string {
	const tenth = 100_000
	tenths := max(1, (d.Size+tenth/2)/tenth)
	return fmt.Sprintf("Fetching %s (%d.%d MB), which is then kept…", what, tenths/10, tenths%10)
}

// Fetching is how much of a run's language has been downloaded.
type Fetching struct {
	ID int
	Fetched
}

func (e Fetching) apply(m *Model) {
	language := m.Editor.Language
	if language == nil || language == script.JavaScript {
		language = script.TypeScript // JavaScript that does not parse is tried as that
	}
	switch {
	case e.ID != m.Test.run:
	case e.Share < 1:
		m.Test.Progress = engine.Progress{Text: e.Label(language.Name), Share: e.Share}
	default:
		m.Test.Progress = engine.Progress{Text: "Starting " + language.Name + "…"}
	}
}

// OpenFailure shows in the player the input on which the program fails. It is not saved unless it is edited.
type OpenFailure struct{}

func (OpenFailure) apply(m *Model) {
	t := &m.Test
	if t.Report == nil || t.Report.Failure == nil || t.InPlayer {
		return
	}
	t.ownDoc = m.Doc
	t.ownRevealed = m.spoilers.revealed
	question := m.questionWithout(puzzle.PickKey)
	question.Method = ""
	source := m.revise(doc.Source{Text: t.Report.Failure.Text, HasText: true})
	m.History.push(m, change{Doc: m.Doc})
	m.show(doc.Doc{Source: source, Question: question, Look: doc.Look{Panels: CheckTab}})
	t.small = m.subjectOf(m.Doc.Question).asked
}

// BackToOwn leaves that input for the one that was on show before.
type BackToOwn struct{}

func (BackToOwn) apply(m *Model) {
	if !m.Test.InPlayer {
		return
	}
	own := m.Test.ownDoc
	own.Look.Panels = m.Doc.Look.Panels
	if part := m.Doc.Question.Part; part != own.Question.Part {
		own.Question = own.Question.InPart(m.Puzzle, part)
		own.Look.Step = ""
	}
	m.History.push(m, change{Doc: m.Doc})
	m.show(own)
}
