package session

import (
	"math/big"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
)

// Steps is the length of a run, and its ends or those of as much as a figure shows.
type Steps struct{ Count, First, Last *big.Int }

func (s *Steps) at(look doc.Look) *big.Int { return look.StepWithin(s.First, s.Last) }

func (s *Steps) length() *big.Int { return new(big.Int).Sub(s.Last, s.First) }

// Stops is a slider's length, which is every step if there are few enough.
func (s *Steps) Stops() int64 {
	const most = 10_000
	if length := s.length(); length.Cmp(big.NewInt(most)) < 0 {
		return length.Int64()
	}
	return most
}

// Stop is where a slider stands for a look.
func (s *Steps) Stop(look doc.Look) int64 {
	if s.Stops() == 0 {
		return 0
	}
	stop := new(big.Int).Sub(s.at(look), s.First)
	stop.Mul(stop, big.NewInt(s.Stops()))
	return stop.Quo(stop, s.length()).Int64()
}

// StepOnShow is its number, or "" if there is none.
func (m *Model) StepOnShow() string {
	if m.Solution.Steps == nil {
		return ""
	}
	return m.Solution.Steps.at(m.Doc.Look).String()
}

func (m *Model) isAtEnd() bool {
	steps := m.Solution.Steps
	return m.Doc.Look.Step == "" || steps != nil && steps.at(m.Doc.Look).Cmp(steps.Last) == 0
}

func (m *Model) seek(step string) {
	m.halt()
	m.Playback.autoplay = m.Playback.autoplay && !m.Watching() // which would wait for the run, and then undo this
	m.goTo(step)
	m.Playback.announce = true
	m.Stage.sliding = false
}

// halt ends whatever was going to move the step or the picture on.
func (m *Model) halt() {
	m.Playback.playing = false
	m.Playback.motion = motion{}
	m.Outline.jumps = 0
	m.stop(engine.Stride)
	m.Code.rest(m)
}

func (m *Model) goTo(step string) {
	if step != m.Doc.Look.Step {
		m.Stage.follows = !m.Stage.panned
	}
	m.Doc.Look.Step = step
}

// Seek goes to a step, as it was typed; "" is the last.
type Seek struct{ Step string }

func (e Seek) apply(m *Model) {
	switch step, ok := doc.ParseStep(e.Step); {
	case ok:
		m.seek(step.String())
	case e.Step == "":
		m.seek("")
	default:
		m.say("A step is a whole number from 0 up.")
	}
}

// Slide goes to one of a slider's stops.
type Slide struct{ Stop int64 }

func (e Slide) apply(m *Model) {
	if steps := m.Solution.Steps; steps != nil && steps.Stops() > 0 && e.Stop >= 0 {
		step := new(big.Int).Mul(big.NewInt(e.Stop), steps.length())
		step.Quo(step, big.NewInt(steps.Stops()))
		m.seek(step.Add(step, steps.First).String())
		m.Stage.sliding = m.Watching()
	}
}

// StepBy goes some steps on, or back.
type StepBy struct{ Count int64 }

func (e StepBy) apply(m *Model) {
	steps := m.Solution.Steps
	if steps == nil {
		return
	}
	if m.Watching() && m.Watch.Stride != "" {
		m.Watch.stride(m, puzzle.Stride{By: m.Watch.Stride, Back: e.Count < 0})
		return
	}
	step := new(big.Int).Add(steps.at(m.Doc.Look), big.NewInt(e.Count))
	if step.Sign() >= 0 {
		m.seek(step.String())
	}
	if e.Count == 1 && step.Cmp(steps.Last) <= 0 {
		m.Playback.startMotion(m, motion{length: steppedMotion})
	}
}
