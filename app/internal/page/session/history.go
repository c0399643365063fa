package session

import (
	"slices"

	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzles"
)

// history is the inputs that were on show before, and after.
type history struct {
	undo, redo []change
	typing     bool // the last change was a keystroke, so the next joins it
}

// A change is what to go back to.
type change struct {
	doc.Doc
	edit bool // only the text changed, so only the text goes back
	// displaced is where the person was in the puzzle that a paste took them to.
	displaced *place
	deleted   int // the entry that the change deleted
}

// The bounds on what undo keeps.
const (
	mostChanges     = 200
	mostHistoryText = 2 * link.MaxText
)

// hasInput is false for the empty text that stands in for an opening or a broken link.
func (m *Model) hasInput() bool { return m.opening == nil && !m.address.broken }

func (m *Model) pushUndo(c change) {
	m.history.typing = false
	m.history.redo = nil
	if !m.hasInput() {
		return
	}
	undo, size := append(m.history.undo, c), 0
	for i := range slices.Backward(undo) {
		size += len(undo[i].Source.Text)
		if size > mostHistoryText || len(undo)-i > mostChanges {
			undo = slices.Delete(undo, 0, i+1)
			break
		}
	}
	m.history.undo = undo
}

func (h *history) last() *change { return &h.undo[len(h.undo)-1] }

// CanUndo reports whether there is an earlier input.
func (m *Model) CanUndo() bool { return len(m.history.undo) > 0 }

// CanRedo reports whether there is a later one.
func (m *Model) CanRedo() bool { return len(m.history.redo) > 0 }

// Undo takes back the last edit, or goes back to the input before.
type Undo struct{}

func (Undo) apply(m *Model) { m.travel(&m.history.undo, &m.history.redo) }

// Redo takes back an Undo.
type Redo struct{}

func (Redo) apply(m *Model) { m.travel(&m.history.redo, &m.history.undo) }

func (m *Model) travel(from, to *[]change) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	c := (*from)[last]
	*from = slices.Delete(*from, last, last+1)
	if m.hasInput() {
		*to = append(*to, change{Doc: m.doc, edit: c.edit, deleted: c.deleted})
	}
	if c.displaced != nil {
		m.remember(*c.displaced)
	}
	m.leaveAddress()
	m.reviveEntry(c.Source.Entry)
	if entry, found := m.Entry(); found && entry.Number == c.deleted { // redoing
		m.deleteEntry(entry)
	}

	if c.edit {
		m.forgetGestures()
		m.showEdited(c.Source)
		return
	}
	p, _ := puzzles.Find(c.Question.Puzzle) // it was on show
	m.show(p, c.Doc)
}
