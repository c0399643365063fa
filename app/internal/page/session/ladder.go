package session

import (
	"slices"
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
}

type ladder struct {
	Ladder
	answers []string // that have been judged
	offered []string // those, and one that waits to be
}

// Ladder is for the text and the question on show.
func (m *Model) Ladder() Ladder { return m.ladder.Ladder }

// StartLadder starts it, or starts it again.
type StartLadder struct{}

func (StartLadder) apply(m *Model) {
	m.stop(engine.Climb)
	m.ladder = ladder{Ladder: Ladder{Due: true}}
}

// Climb gives their program's answer to the input on show.
type Climb struct{ Theirs string }

func (e Climb) apply(m *Model) {
	l := &m.ladder
	if l.Due || l.Rung == nil || l.Rung.Input == "" || strings.TrimSpace(e.Theirs) == "" {
		return
	}
	l.offered = append(slices.Clone(l.answers), e.Theirs)
	l.Due = true
}

func (m *Model) askRung() {
	if m.ladder.Due && m.Answer() != nil && !m.busy(engine.Climb) {
		m.ask(engine.Request{Kind: engine.Climb, Answers: m.ladder.offered})
	}
}

func (m *Model) takeRung(reply engine.Reply) {
	l := &m.ladder
	if !reply.Done {
		return
	}
	l.Due = false
	if reply.Err != nil {
		l.Fault = reply.Err.Sentence()
		return
	}
	l.answers = l.offered
	l.Ladder = Ladder{Rung: reply.Rung, Round: len(l.answers) + 1}
}
