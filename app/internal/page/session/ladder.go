package session

import (
	"strings"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/program/check"
)

// A Ladder is a search for a small failing input, with the person running their own program.
type Ladder struct {
	Rung  *check.Rung // nil until the first is known
	Round int         // of that rung, from 1
	Fault string
	Due   bool // the next rung is on its way

	answers []string // those that have been judged, and perhaps one more
}

// StartLadder starts it, or starts it again.
type StartLadder struct{}

func (StartLadder) apply(m *Model) {
	m.stop(engine.Climb)
	m.Ladder = Ladder{Due: true}
}

// Climb gives their program's answer to the input on show.
type Climb struct{ Theirs string }

func (e Climb) apply(m *Model) {
	if l := &m.Ladder; !l.Due && l.Rung != nil && l.Rung.Input != "" && strings.TrimSpace(e.Theirs) != "" {
		l.answers = append(l.answers[:l.Round-1], e.Theirs)
		l.Due = true
	}
}

func (l *Ladder) update(m *Model) {
	if !l.Due || m.Solution.Answer == nil || m.Busy(engine.Climb) {
		return
	}
	ask(m, engine.ClimbRequest{Answers: l.answers}, func(rung *check.Rung, fault *engine.Fault) {
		l.Due = false
		l.Fault = fault.Sentence()
		if fault == nil {
			l.Rung = rung
			l.Round = len(l.answers) + 1
		}
	})
}
