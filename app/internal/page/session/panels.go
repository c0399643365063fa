package session

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles"
	"example.com/workings/app/internal/words"
)

// Panels is what the puzzle's own tabs hold.
type Panels struct {
	Sheets  map[string]*puzzle.Sheet // of those that apply; as old as the Picture
	Live    *puzzle.Sheet            // the latest of the one that works in real time
	offered []string                 // the IDs of the last sheets, which outlast them so that the tabs stay still
	key     sheetsKey
	askedAt time.Duration
}

// meansNoLimit reports whether an option's number asks for all that the input has.
func (p *Panels) meansNoLimit(key, value string) bool {
	number, err := strconv.Atoi(value)
	for _, sheet := range p.Sheets {
		if limit := sheet.Limits[key]; err == nil && limit > 0 && number >= limit {
			return true
		}
	}
	return value == ""
}

// Applies reports whether a panel has anything to show for this part and input.
func (m *Model) Applies(panel puzzle.Panel) bool {
	return puzzle.InPart(panel.Parts, m.Doc.Question.Part) &&
		(!panel.Occasional || slices.Contains(m.Panels.offered, panel.ID))
}

// PanelList is the puzzle's panels or, for a person's own program, its variables and calls.
func (m *Model) PanelList() []puzzle.Panel {
	if m.Watching() {
		return puzzles.Code.Panels
	}
	return m.Puzzle.Panels
}

// Shows reports whether a panel is open.
func (m *Model) Shows(panel puzzle.Panel) bool {
	if m.Display.Figure {
		return m.IsOpen(panel.ID)
	}
	return m.IsOpen(m.Puzzle.TabOf(panel.ID))
}

// OpenPanels lists the IDs of the puzzle's panels that are open. It is never nil.
func (m *Model) OpenPanels() []string {
	open := []string{}
	for _, panel := range m.PanelList() {
		if m.Shows(panel) {
			open = append(open, panel.ID)
		}
	}
	return open
}

// ToggleLive starts or stops a panel that works in real time.
type ToggleLive struct{ Panel string }

func (e ToggleLive) apply(m *Model) {
	switch {
	case m.Busy(engine.Live):
		m.stop(engine.Live)
		m.Panels.key = sheetsKey{}
	case m.hasText() && !m.Failed(): // the steps may still be on their way
		ask(m, engine.LiveRequest{Panel: e.Panel, Hidden: m.Hidden()}, m.takeLive)
	}
}

func (m *Model) takeLive(sheet *puzzle.Sheet, fault *engine.Fault) {
	if fault != nil {
		sheet = &puzzle.Sheet{Notes: []string{words.Sentence(fault.Message)}}
	}
	m.Panels.Live = cmp.Or(sheet, m.Panels.Live)
	if !m.Busy(engine.Live) {
		m.Panels.key = sheetsKey{} // its sheet may now offer more
	}
}
