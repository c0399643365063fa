package session

import (
	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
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
	revealed revealed      // for this text and question
	declined bool          // the person has turned the switch off since the page loaded
	removed  player.Hidden // what the model was last rid of
}

// Hidden is what the engine is asked not to send.
func (m *Model) Hidden() player.Hidden {
	switch {
	case !m.Display.Hide || m.spoilers.revealed == allRevealed:
		return m.alwaysHidden()
	case m.spoilers.revealed == stepsRevealed:
		return player.HideAnswer
	}
	return player.HideSteps
}

// hiddenInPicture is nothing of a person's own program, which spoils nothing of ours.
func (m *Model) hiddenInPicture() player.Hidden {
	if m.Watching() {
		return player.HideNothing
	}
	return m.Hidden()
}

// alwaysHidden stays so whatever the reader reveals. A figure without the answer ends before that.
func (m *Model) alwaysHidden() player.Hidden {
	if !m.Offers(doc.Answer) {
		return player.HideAnswer
	}
	return player.HideNothing
}

// HidesSteps reports whether all the steps are hidden, and not only those that tell the answer.
func (m *Model) HidesSteps() bool { return m.hiddenInPicture() == player.HideSteps }

// HidesAnswer reports whether the answer is.
func (m *Model) HidesAnswer() bool { return m.Hidden() >= player.HideAnswer }

// HideSpoilers turns the switch on or off.
type HideSpoilers struct{ Hide bool }

func (e HideSpoilers) apply(m *Model) {
	m.Display.Hide = e.Hide
	m.spoilers.revealed = nothingRevealed
	m.Test.ownRevealed = nothingRevealed
	m.spoilers.declined = !e.Hide
	m.memory.keepHide(m, e.Hide)
}

// Whoever comes to check an answer must not be shown it as they paste.
func (s *spoilers) hideForChecking(m *Model) {
	if m.IsOpen(CheckTab) && !m.Display.Hide && !s.declined && !m.IsCode() {
		HideSpoilers{Hide: true}.apply(m)
	}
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

// update rids the model of what was sent before it was hidden, and of what is on its way.
func (s *spoilers) update(m *Model) {
	before := s.removed
	s.removed = m.Hidden()
	if s.removed != before {
		m.Outline.forget(m)
		m.stop(engine.Check, engine.Shrink)
		m.Checking.isStale = true
	}
	if s.removed <= before {
		return
	}
	m.stop(engine.Solve, engine.Frame, engine.Live, engine.Export, engine.OtherPart)
	if m.Solution.Answer != nil {
		m.Solution.Answer = m.Solution.Answer.Hide()
	}
	m.others = otherAnswers{known: map[int]otherAnswer{}}
	m.Code.rest(m)
	m.Stage.clear(m)
	m.Panels.Live = nil
	m.Checking.forgetReport()
	if m.Test.reveals && !m.Test.due {
		m.Test.drop(m)
	}
	m.dropOptions(puzzle.WithInput) // a hint taken late in the run would show the board as it was by then
}
