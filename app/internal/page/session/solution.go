package session

import (
	"cmp"
	"strconv"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
)

// A Solution is what the engine has said of the text and the question on show. Each field is nil until it is known.
type Solution struct {
	Read    *puzzle.Summary
	Answer  *engine.Answer
	Steps   *Steps
	Failure *Failure // in place of those two

	subject   subject
	deaths    int  // of the engine
	awaitsRun bool // the steps are those of a program that has not been run
}

// A Failure is why there is no answer.
type Failure struct {
	Message  string
	CanRetry bool   // the fault is not the input's
	Quote    *Quote // if it has a place in the text
}

// A subject is all that decides the answer and the steps.
type subject struct {
	asked
	part   int
	method string
}

// asked is all that decides the answer.
type asked struct {
	revision int
	question string
}

func (m *Model) subjectOf(question doc.Question) subject {
	return subject{asked{m.Doc.Source.Revision, question.Key(m.Puzzle)}, question.Part, question.Method}
}

// Failed reports whether there is a Failure.
func (m *Model) Failed() bool { return m.Solution.Failure != nil }

// Solving reports whether there is still the answer or the steps to wait for.
func (s *Solution) Solving() bool {
	return s.Steps == nil && s.Failure == nil && (!s.awaitsRun || s.Answer == nil)
}

// Progress is nil unless that wait is long.
func (m *Model) Progress() *engine.Progress {
	if !m.Solution.Solving() {
		return nil
	}
	return cmp.Or(m.calls.progress(engine.Solve), m.calls.progress(engine.Steps))
}

// invalidate drops whatever was worked out for another subject.
func (m *Model) invalidate() {
	before, now := m.Solution, m.subjectOf(m.Doc.Question)
	if now == before.subject {
		return
	}
	newText := now.revision != before.subject.revision
	newAnswer := now.asked != before.subject.asked
	newPart := now.part != before.subject.part

	m.stopWork()
	m.Solution = Solution{subject: now}
	if m.address.broken {
		m.Solution.Failure = before.Failure // no other question has an answer either
	}
	if newText {
		m.stop(engine.Link, engine.Generate)
	} else {
		m.Solution.Read = before.Read
		m.others.swap(m, before)
	}
	if newAnswer {
		m.spoilers.revealed = nothingRevealed
		m.Checking = Checking{}
		m.Ladder = Ladder{}
		m.Test.follow(m, now.asked)
	}
	if newText || newAnswer && !newPart {
		m.dropOptions(puzzle.WithInput)
	}
	if m.Watching() && !m.Watch.allowed {
		m.Stage.clear(m)
	}
	if newPart {
		m.Panels.Sheets = nil
	}
}

// stopWork ends all that needs the present solution.
func (m *Model) stopWork() {
	m.stop(engine.Solve, engine.Steps, engine.Frame, engine.Edit, engine.Live, engine.Stride)
	m.stop(engine.Check, engine.Shrink, engine.Climb, engine.Export, engine.Record, engine.OtherPart)
	m.halt()
	m.Outline.forget(m)
	m.Panels.Live = nil
	m.Stage.outdate(m)
}

func (m *Model) fail(failure Failure) {
	m.stopWork()
	m.stop(engine.Link, engine.Generate)
	m.Solution.Answer = nil
	m.Solution.Steps = nil
	m.Solution.Failure = &failure
	m.Screen.Full = false
	m.Checking.forgetReport()
	m.Ladder = Ladder{}
	m.Stage.gestures = nil
	m.Stage.clear(m)
}

// failsWith reports whether there is a fault. If so, that is the failure.
func (m *Model) failsWith(fault *engine.Fault) bool {
	if fault != nil {
		m.fail(Failure{Message: fault.Sentence(), Quote: quote(m.Doc.Source.Text, fault.Line, fault.Column)})
	}
	return fault != nil
}

// hasText is false while a link, a saved input or a seed's text is on its way.
func (m *Model) hasText() bool {
	return m.opening == nil && (m.Doc.Source.HasText || m.Doc.Source.Example != "" || m.Doc.Source.Text != "")
}

func (s *Solution) update(m *Model) {
	switch {
	case m.Failed() || m.Busy(engine.Link) || m.Busy(engine.Generate) || m.Busy(engine.Solve):
	case m.opening != nil:
		m.opening.fetch(m)
	case !m.hasText():
		ask(m, engine.GenerateRequest{}, func(reply *engine.GenerateReply, fault *engine.Fault) {
			if !m.failsWith(fault) {
				m.Doc.Source.Text = reply.Text
			}
		})
	case s.Answer == nil || s.Answer.Hidden && !m.HidesAnswer():
		ask(m, engine.SolveRequest{Hide: m.HidesAnswer()}, m.takeAnswer)
	case s.Steps == nil && !m.Busy(engine.Steps) && !m.Watching():
		ask(m, engine.StepsRequest{Hidden: m.alwaysHidden()}, m.takeSteps)
	}
	if s.Steps != nil && (s.Steps.First.Sign() > 0 || s.Steps.Last.Cmp(s.Steps.Count) < 0) {
		m.Doc.Look.Step = m.StepOnShow() // a figure keeps to its range
	}
}

func (m *Model) takeAnswer(reply *engine.SolveReply, fault *engine.Fault) {
	if m.failsWith(fault) {
		return
	}
	read, isOwn := &reply.Read, !m.address.visiting
	m.Solution.Read = read
	m.Solution.Answer = cmp.Or(reply.Answer, m.Solution.Answer)
	// An edit may have taken away the input that was picked from a list.
	if read.Count > 0 && m.Values().Int(puzzle.PickKey) > read.Count && isOwn {
		m.changeQuestion(m.Doc.Question.With(map[string]string{puzzle.PickKey: strconv.Itoa(read.Count)}))
	}
}

func (m *Model) takeSteps(reply *engine.StepsReply, fault *engine.Fault) {
	if m.failsWith(fault) {
		return
	}
	count, _ := doc.ParseStep(reply.Steps)
	last, _ := doc.ParseStep(reply.Last)
	first, last := m.authored().Range(last)
	m.Solution.Steps = &Steps{Count: count, First: first, Last: last}
	if m.Playback.autoplay && !m.Screen.ReducedMotion {
		Play{}.apply(m)
	}
	m.Playback.autoplay = false
}

// Cancel gives up on a long solve.
type Cancel struct{}

func (Cancel) apply(m *Model) {
	if m.Solution.Solving() {
		m.fail(Failure{Message: "Stopped before the end, so there is no answer.", CanRetry: true})
	}
}

// Retry solves again after a failure that was not the input's.
type Retry struct{}

func (Retry) apply(m *Model) {
	if m.Failed() && m.Solution.Failure.CanRetry {
		m.Solution.Failure = nil
		m.Solution.deaths = 0
	}
}
