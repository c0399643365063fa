package session

import (
	"slices"

	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
)

// History is the inputs that were on show before, and after.
type History struct {
	undo, redo []change
	typing     bool // the last change was a keystroke, so the next joins it
}

// A change is what to go back to.
type change struct {
	doc.Doc
	edit      bool   // only the text changed, so only the text goes back
	displaced *place // where the person was in the puzzle that a paste took them to
	deleted   *Entry // by the change
}

// The bounds on what undo keeps.
const (
	mostChanges     = 200
	mostHistoryText = 2 * link.MaxText
)

// hasInput is false for the empty text that stands in for an opening or a broken link.
func (m *Model) hasInput() bool { return m.opening == nil && !m.address.broken }

func (h *History) push(m *Model, c change) {
	h.typing = false
	h.redo = nil
	if !m.hasInput() {
		return
	}
	h.undo = append(h.undo, c)
	size := 0
	for i, kept := range slices.Backward(h.undo) {
		size += len(kept.Source.Text)
		if size > mostHistoryText || len(h.undo)-i > mostChanges {
			h.undo = slices.Delete(h.undo, 0, i+1)
			break
		}
	}
}

// last is the change that Undo would take back, or a spare one.
func (h *History) last() *change {
	if !h.CanUndo() {
		return &change{}
	}
	return &h.undo[len(h.undo)-1]
}

// replaceEntry has undo go to one entry wherever it would have gone to a text of another.
func (h *History) replaceEntry(old, now *Entry, text string) {
	for i, c := range h.undo {
		if c.Source.Entry == old.Number && c.Source.Text == text {
			h.undo[i].Source.Entry = now.Number
			h.undo[i].Source.Revision = now.revision
		}
	}
}

// WantsUndo is CanUndo, unless the person has only gone to another puzzle.
func (m *Model) WantsUndo() bool {
	last := m.History.last()
	return last.Question.Puzzle == m.Puzzle.ID || last.displaced != nil
}

// CanUndo reports whether there is an earlier input.
func (h *History) CanUndo() bool { return len(h.undo) > 0 }

// CanRedo reports whether there is a later one.
func (h *History) CanRedo() bool { return len(h.redo) > 0 }

// Undo takes back the last edit, or goes back to the input before.
type Undo struct{}

func (Undo) apply(m *Model) { travel(m, &m.History.undo, &m.History.redo) }

// Redo takes back an Undo.
type Redo struct{}

func (Redo) apply(m *Model) { travel(m, &m.History.redo, &m.History.undo) }

func travel(m *Model, from, to *[]change) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	c := (*from)[last]
	*from = slices.Delete(*from, last, last+1)
	if m.hasInput() {
		*to = append(*to, change{Doc: m.Doc, edit: c.edit, deleted: c.deleted})
	}
	if c.displaced != nil {
		m.memory.keepPlace(m, *c.displaced)
	}
	m.address.leave(m)
	if entry := m.Store.Entry(c.Source.Entry); entry.Gone {
		entry.revision = 0 // so it is stored again once it is on show
	}
	if entry := m.Entry(); entry == c.deleted && !entry.Gone { // redoing
		m.Store.delete(m, entry)
	}

	if c.edit {
		m.Stage.forgetGestures(m)
		m.showEdited(c.Source)
	} else {
		m.show(c.Doc)
	}
}
