package session

import (
	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzle"
)

// revealed is how much of what the switch hides has been asked for.
type revealed int

const (
	nothingRevealed revealed = iota
	stepsRevealed
	allRevealed
)

type spoilers struct {
	revealed  revealed      // for this text and question
	declined  bool          // the person has turned the switch off since the page loaded
	concealed player.Hidden // what the model was last rid of
}

// Hidden is what the engine is asked not to send.
func (m *Model) Hidden() player.Hidden {
	switch {
	case !m.display.Hide || m.spoilers.revealed == allRevealed:
		return m.trimmed()
	case m.spoilers.revealed == stepsRevealed:
		return player.HideAnswer
	}
	return player.HideSteps
}

// HidesSteps reports whether all the steps are hidden, and not only those that tell the answer.
func (m *Model) HidesSteps() bool { return m.Hidden() == player.HideSteps }

// HidesAnswer reports whether the answer is.
func (m *Model) HidesAnswer() bool { return m.Hidden() >= player.HideAnswer }

// HideSpoilers turns the switch on or off.
type HideSpoilers struct{ Hide bool }

func (e HideSpoilers) apply(m *Model) {
	m.display.Hide = e.Hide
	m.spoilers.revealed = nothingRevealed
	m.hunting.ownShown = nothingRevealed
	m.spoilers.declined = !e.Hide
	m.rememberHide(e.Hide)
}

// RevealSteps shows those that do not tell the answer, until the text or the question changes.
type RevealSteps struct{}

func (RevealSteps) apply(m *Model) {
	if m.HidesSteps() {
		m.spoilers.revealed = stepsRevealed
		m.seek("0") // a late step has most of the answer
	}
}

// RevealAnswer shows everything, for as long.
type RevealAnswer struct{}

func (RevealAnswer) apply(m *Model) { m.spoilers.revealed = allRevealed }

// conceal rids the model of what was sent before it was hidden, and of what is on its way.
func (m *Model) conceal() {
	before := m.spoilers.concealed
	m.spoilers.concealed = m.Hidden()
	if m.Hidden() != before {
		m.forgetOutline()
		m.stop(engine.Check, engine.Compare, engine.Shrink)
		m.checking.isStale = true
	}
	if m.Hidden() <= before {
		return
	}
	m.stop(engine.Solve, engine.Frame, engine.Live, engine.Export, engine.Glance)
	if answer := m.Answer(); answer != nil {
		m.setAnswer(answer.Hide())
	}
	m.glances = glances{}
	m.restCode()
	m.clearPicture()
	m.panels.live = nil
	m.checking = checking{Verdict: Verdict{Kind: m.checking.Kind}, theirs: m.checking.theirs}
	m.concealHunt()
	// A hint taken late in the run would show the board as it was by then.
	m.doc.Question = m.doc.Question.Keeping(m.puzzle, puzzle.WithInput)
}
