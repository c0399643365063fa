package session

import (
	"math/big"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
)

// A Result is Solving, Solved or Failed.
type Result interface{ isResult() }

// Solving has the answer once that has come, since the steps may take longer.
type Solving struct {
	Answer   *engine.Answer
	Progress *engine.Progress
}

// Solved has an answer and steps.
type Solved struct {
	Answer *engine.Answer
	Steps  *big.Int
	// First and Last are the ends of the run, or of as much as a figure shows.
	First, Last *big.Int
}

// Failed has neither.
type Failed struct {
	Message  string
	CanRetry bool   // the fault is not the input's
	Quote    *Quote // if it has a place in the text
}

func (Solving) isResult() {}
func (Solved) isResult()  {}
func (Failed) isResult()  {}

// A solution is what the engine has said of one subject.
type solution struct {
	subject subject
	read    *puzzle.Summary
	result  Result
	deaths  int // of the engine
}

// A subject is all that decides the answer and the steps.
type subject struct {
	revision int
	part     int
	question string
	method   string
}

// Result is for the text and the question on show.
func (m *Model) Result() Result { return m.solution.result }

// Read is what was made of the text on show, or nil.
func (m *Model) Read() *puzzle.Summary { return m.solution.read }

// Answer is the result's, or nil.
func (m *Model) Answer() *engine.Answer { return answerOf(m.solution.result) }

func answerOf(result Result) *engine.Answer {
	switch result := result.(type) {
	case Solving:
		return result.Answer
	case Solved:
		return result.Answer
	}
	return nil
}

func (m *Model) setAnswer(answer *engine.Answer) {
	switch result := m.solution.result.(type) {
	case Solving:
		m.solution.result = Solving{Answer: answer}
	case Solved:
		result.Answer = answer
		m.solution.result = result
	}
}

func (m *Model) failed() bool {
	_, failed := m.solution.result.(Failed)
	return failed
}

// invalidate drops whatever was worked out for another subject.
func (m *Model) invalidate() {
	question, before := m.doc.Question, m.solution
	now := m.subjectOf(question)
	if now == before.subject {
		return
	}
	newText := now.revision != before.subject.revision
	newAnswer := newText || now.question != before.subject.question
	newPart := now.part != before.subject.part

	m.stopWork()
	m.solution = solution{subject: now, result: Solving{}}
	if m.address.broken {
		m.solution.result = before.result // no other question has an answer either
	}
	if newText {
		m.stop(engine.Link, engine.Generate)
	} else {
		m.solution.read = before.read
		m.reuseGlance(before)
	}
	if newAnswer {
		m.spoilers.revealed = nothingRevealed
		m.checking = checking{}
		m.ladder = ladder{}
		m.followSubject(now.asked())
	}
	if newText || newAnswer && !newPart {
		m.doc.Question = question.Keeping(m.puzzle, puzzle.WithInput)
	}
	if newPart {
		m.panels.sheets = nil
	}
}

// stopWork ends all that needs the present result.
func (m *Model) stopWork() {
	m.stop(engine.Solve, engine.Steps, engine.Frame, engine.Edit, engine.Live)
	m.stop(engine.Check, engine.Compare, engine.Shrink, engine.Climb, engine.Export, engine.Record, engine.Glance)
	m.halt()
	m.forgetOutline()
	m.panels.live = nil
	m.outdatePicture()
}

func (m *Model) fail(failure Failed) {
	m.stopWork()
	m.stop(engine.Link, engine.Generate)
	m.solution.result = failure
	m.layout.fullScreen = false
	m.checking = checking{Verdict: Verdict{Kind: m.checking.Kind}, theirs: m.checking.theirs}
	m.ladder = ladder{}
	m.stage.gestures = nil
	m.clearPicture()
}

// hasText is false while a link, a saved input or a seed's text is on its way.
func (m *Model) hasText() bool {
	return m.opening == nil && (m.doc.Source.HasText || m.doc.Source.Text != "")
}

func (m *Model) askResult() {
	_, solving := m.solution.result.(Solving)
	answer := m.Answer()
	switch {
	case m.failed() || m.busy(engine.Link) || m.busy(engine.Generate) || m.busy(engine.Solve):
	case m.opening != nil:
		if m.opening.link != "" {
			m.ask(engine.Request{Kind: engine.Link, Text: m.opening.link})
		}
	case !m.hasText():
		m.ask(engine.Request{Kind: engine.Generate})
	case answer == nil || answer.Hidden && !m.HidesAnswer():
		m.ask(engine.Request{Kind: engine.Solve, Hidden: m.Hidden()})
	case solving && !m.busy(engine.Steps):
		m.ask(engine.Request{Kind: engine.Steps, Hidden: m.trimmed()})
	}
}

func (m *Model) takeResult(reply engine.Reply) {
	if reply.Read != nil {
		if m.solution.read == nil && reply.Read.HasWork && m.doc.Look.Step == "" && !m.address.visiting {
			m.doc.Look.Step = "0"
		}
		m.solution.read = reply.Read
		m.keepPickInList(reply.Read.Count)
	}
	solving, isSolving := m.solution.result.(Solving)
	switch {
	case reply.Err != nil:
		m.fail(Failed{Message: reply.Err.Sentence(), Quote: quote(m.doc.Source.Text, reply.Err.Line, reply.Err.Column)})
	case reply.Progress != nil && isSolving:
		m.solution.result = Solving{Answer: solving.Answer, Progress: reply.Progress}
	case !reply.Done:
	case reply.Kind == engine.Generate:
		m.doc.Source.Text = reply.Text
	case reply.Kind == engine.Solve:
		m.setAnswer(reply.Answer)
	case reply.Kind == engine.Steps:
		steps, _ := doc.ParseStep(reply.Steps)
		last, _ := doc.ParseStep(reply.LastStep)
		m.solution.result = m.newSolved(solving.Answer, steps, last)
		m.autoplay()
	}
}

// Cancel gives up on a long solve.
type Cancel struct{}

func (Cancel) apply(m *Model) {
	if _, solving := m.solution.result.(Solving); solving {
		m.fail(Failed{Message: "Stopped before the end, so there is no answer.", CanRetry: true})
	}
}

// Retry solves again after a failure that was not the input's.
type Retry struct{}

func (Retry) apply(m *Model) {
	if failure, ok := m.solution.result.(Failed); ok && failure.CanRetry {
		m.solution.result = Solving{}
		m.solution.deaths = 0
	}
}
