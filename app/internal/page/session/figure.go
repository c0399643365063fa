package session

import (
	"math/big"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
)

// figure is what a figure's author and its host page have said.
type figure struct {
	subject subject // the one that the author's range and sentences are for
	framed  bool    // the view is still the author's
	accent  string
}

// authored is the Display, less what no longer holds once a reader has changed the input or the question.
func (m *Model) authored() doc.Display {
	if !m.display.Figure || m.solution.subject != m.figure.subject {
		return doc.Display{}
	}
	return m.display
}

// trimmed is what stays hidden whatever the reader reveals. A figure without the answer ends before that.
func (m *Model) trimmed() player.Hidden {
	if m.display.Figure && !m.display.Has(doc.Answer) {
		return player.HideAnswer
	}
	return player.HideNothing
}

func (m *Model) newSolved(answer *engine.Answer, steps, last *big.Int) Solved {
	first, last := m.authored().Range(last)
	return Solved{Answer: answer, Steps: steps, First: first, Last: last}
}

func (m *Model) keepInRange() {
	if solved, ok := m.solution.result.(Solved); ok && (solved.First.Sign() > 0 || solved.Last.Cmp(solved.Steps) < 0) {
		m.doc.Look.Step = solved.Step(m.doc.Look).String()
	}
}

func (m *Model) ownSentence() string {
	solved, ok := m.solution.result.(Solved)
	if says := m.authored().Says; ok && says != "" {
		return says.ByStep()[solved.Step(m.doc.Look).String()]
	}
	return ""
}

// Grabs reports whether one finger on the picture pans or draws, and so does not scroll the page.
// A figure that its author zoomed does so only once the reader has moved it.
func (m *Model) Grabs() bool {
	return m.Drawing() || m.doc.Look.View != "" && !m.figure.framed
}

// HostLook is how the page around a figure looks.
type HostLook struct{ Theme, Accent string }

func (e HostLook) apply(m *Model) {
	if (doc.Display{Theme: e.Theme}).Check() == nil {
		m.display.Theme = e.Theme
		m.figure.accent = e.Accent
	}
}
