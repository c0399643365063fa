package session

import (
	"slices"
	"strings"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/program/sandbox"
	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// The time for each run.
const usualSeconds, patientSeconds = 5, 60

// A Hunt is the search for an input on which the program in the editor fails.
type Hunt struct {
	Running  bool
	Progress engine.Progress // its Share is of a download
	Hunted   *engine.Hunted
	Remark   string // says why there is no report
	Outdated bool   // the program has been edited since
	Patient  bool
	InPlayer bool // the input that it found is on show
}

type hunting struct {
	Hunt
	number    int
	attention int // counts the times that the editor should have been brought into view

	due    bool // it waits for the input, and for storage
	run    int  // the one that the page is making, or 0
	runs   int
	begun  bool // a run has been ordered, so there is a sandbox to end
	reveal bool // the report may give the answer away

	own, small asked // the report stays while either is on show
	ownDoc     doc.Doc
	ownShown   revealed
}

// asked is a subject less its method, which is nothing to a program.
type asked struct {
	revision int
	question string
}

func (s subject) asked() asked { return asked{s.revision, s.question} }

// Hunt is for the text and the question on show.
func (m *Model) Hunt() Hunt { return m.hunting.Hunt }

// EditorAttention changes whenever the editor should be brought into view.
func (m *Model) EditorAttention() int { return m.hunting.attention }

// Theme is light or dark.
func (m *Model) Theme() string { return m.theme(m.display.Theme) }

// RunProgram starts a hunt.
type RunProgram struct{ Patient bool }

func (e RunProgram) apply(m *Model) {
	if m.display.Figure || m.editor.wanted != 0 {
		return
	}
	BackToOwn{}.apply(m)
	m.invalidate()
	m.dropHunt()
	m.dropVerdict()
	h := &m.hunting
	h.own = m.solution.subject.asked()
	switch language := m.editor.Language; {
	case strings.TrimSpace(m.editor.Text) == "":
		h.Remark = "Paste or drop a program first."
	case language != nil && !language.InPage:
		cause := "The page runs JavaScript, TypeScript and Python, and this looks like " + language.Name + "."
		h.Hunted = &engine.Hunted{Report: sandbox.Report{Verdict: sandbox.NotJudged, Cause: cause}}
	default:
		h.Hunt = Hunt{Running: true, Patient: e.Patient, Progress: engine.Progress{Text: "Starting…"}}
		h.due = true
	}
}

// StopProgram gives up on it.
type StopProgram struct{}

func (StopProgram) apply(m *Model) {
	if m.hunting.Running {
		m.endRuns()
		m.hunting.Remark = "Stopped."
	}
}

func (m *Model) endRuns() {
	h := &m.hunting
	m.stop(engine.Hunt)
	if h.begun {
		m.do(EndRuns{Again: h.Hunted != nil})
	}
	h.number++
	h.Running = false
	h.due = false
	h.begun = false
	h.run = 0
}

func (m *Model) dropHunt() {
	m.endRuns()
	m.hunting.Hunt = Hunt{InPlayer: m.hunting.InPlayer}
}

// outdateHunt keeps a report, since it is what the person is mending the program by.
func (m *Model) outdateHunt() {
	if m.hunting.Hunted == nil {
		m.dropHunt()
		return
	}
	m.hunting.Outdated = true
}

// followSubject is told of a new text or question. A hunt that has not begun is for whichever comes.
func (m *Model) followSubject(now asked) {
	h := &m.hunting
	comesBack := h.InPlayer && now == h.own
	h.InPlayer = now.revision == h.small.revision
	if comesBack {
		m.spoilers.revealed = h.ownShown
	}
	if now == h.small && h.Hunted != nil && !h.Hunted.Hidden {
		m.spoilers.revealed = allRevealed
	}
	if now != h.small && !comesBack && !h.due {
		m.dropHunt()
	}
}

// concealHunt is told that more is hidden than was.
func (m *Model) concealHunt() {
	if m.hunting.reveal && !m.hunting.due && m.HidesAnswer() {
		m.dropHunt()
	}
}

// askHunt waits until the texts are stored, since a program may use up the tab's memory.
func (m *Model) askHunt() {
	h := &m.hunting
	isWriting := func(entry Entry) bool { return entry.unsaved != nil && !entry.refused() }
	if !h.due || !m.hasText() && !m.failed() || slices.ContainsFunc(m.inputs.entries, isWriting) {
		return
	}
	h.due = false
	h.own = m.solution.subject.asked()
	h.reveal = !m.HidesAnswer()
	terms := engine.HuntTerms{Number: h.number, Language: script.JavaScript.ID, Seconds: usualSeconds}
	failure, failed := m.solution.result.(Failed)
	terms.Own = m.doc.Source.Example == "" && (!failed || failure.CanRetry)
	if m.editor.Language != nil {
		terms.Language = m.editor.Language.ID
	}
	if h.Patient {
		terms.Seconds = patientSeconds
	}
	m.ask(engine.Request{Kind: engine.Hunt, Text: m.editor.Text, Hunt: terms, Hidden: m.Hidden()})
}

func (m *Model) takeHunt(reply engine.Reply) {
	h := &m.hunting
	switch {
	case !reply.Done:
	case reply.Err != nil:
		m.endRuns()
		h.Remark = reply.Err.Sentence()
	case reply.Hunted != nil:
		h.Hunted = reply.Hunted
		m.endRuns()
	default:
		h.runs++
		h.run = h.runs
		h.begun = true
		h.Progress = engine.Progress{Text: words.Sentence(reply.Progress.Text)}
		m.do(Run{ID: h.run, Order: reply.Text})
	}
}

// Ran is what the program did in one run.
type Ran struct {
	ID   int
	JSON string
}

func (e Ran) apply(m *Model) {
	if h := &m.hunting; e.ID == h.run {
		h.run = 0
		m.ask(engine.Request{Kind: engine.Hunt, Text: e.JSON, Hunt: engine.HuntTerms{Number: h.number, Resumes: true}})
	}
}

// Fetching is how much of a run's language has been downloaded.
type Fetching struct {
	ID    int
	Share float64
}

func (e Fetching) apply(m *Model) {
	if e.ID != m.hunting.run {
		return
	}
	name := script.TypeScript.Name // JavaScript that does not parse is tried as that
	if m.editor.Language == script.Python {
		name = script.Python.Name
	}
	m.hunting.Progress = engine.Progress{Text: "Starting " + name + "…"}
	if e.Share < 1 {
		m.hunting.Progress = engine.Progress{Text: "Fetching " + name + ", which is then kept…", Share: e.Share}
	}
}

// OpenFailure shows in the player the input on which the program fails. It is not saved unless it is edited.
type OpenFailure struct{}

func (OpenFailure) apply(m *Model) {
	h := &m.hunting
	if h.Hunted == nil || h.Hunted.Failure == nil || h.InPlayer {
		return
	}
	h.ownDoc = m.doc
	h.ownShown = m.spoilers.revealed
	question := m.doc.Question.Without(
		m.puzzle,
		func(option puzzle.Option) bool { return option.Key == puzzle.PickKey },
	)
	question.Method = ""
	source := m.revise(doc.Source{Text: h.Hunted.Failure.Text, HasText: true})
	m.pushUndo(change{Doc: m.doc})
	m.show(m.puzzle, doc.Doc{Source: source, Question: question, Look: doc.Look{Panels: CheckTab}})
	h.small = m.subjectOf(m.doc.Question).asked()
}

// BackToOwn leaves that input for the one that was on show before.
type BackToOwn struct{}

func (BackToOwn) apply(m *Model) {
	if !m.hunting.InPlayer {
		return
	}
	own := m.hunting.ownDoc
	own.Look.Panels = m.doc.Look.Panels
	if part := m.doc.Question.Part; part != own.Question.Part {
		own.Question = own.Question.InPart(m.puzzle, part)
		own.Look.Step = ""
	}
	m.pushUndo(change{Doc: m.doc})
	m.show(m.puzzle, own)
}
