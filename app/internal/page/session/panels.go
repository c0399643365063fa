package session

import (
	"maps"
	"slices"
	"time"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
)

type panels struct {
	sheets  map[string]*puzzle.Sheet // of those that apply; as old as the picture
	offered []string                 // the IDs of the last sheets, which outlast them so that the tabs stay still
	key     sheetsKey
	askedAt time.Duration
	live    *puzzle.Sheet
}

// Offers reports whether a control, a panel or a part that can be trimmed is on show. The full page has them all.
func (m *Model) Offers(control string) bool {
	return !m.display.Figure || m.display.Has(control)
}

// OffersOptions reports whether any option has a control on show.
func (m *Model) OffersOptions() bool {
	return m.Offers(doc.MethodsControl) || slices.ContainsFunc(m.puzzle.Panels, func(panel puzzle.Panel) bool {
		return panel.Options != nil && m.Offers(panel.ID)
	})
}

// OpenPanels lists the IDs of the puzzle's panels that are open. It is never nil.
func (m *Model) OpenPanels() []string {
	open, tabs := []string{}, m.OpenTabs()
	for _, panel := range m.puzzle.Panels {
		if slices.Contains(tabs, panel.ID) {
			open = append(open, panel.ID)
		}
	}
	return open
}

// Applies reports whether a panel has anything to show for this part and input.
func (m *Model) Applies(panel puzzle.Panel) bool {
	return puzzle.InPart(panel.Parts, m.doc.Question.Part) &&
		(!panel.Occasional || slices.Contains(m.panels.offered, panel.ID))
}

func (m *Model) takeSheets(sheets map[string]*puzzle.Sheet) {
	m.panels.sheets = sheets
	m.panels.offered = slices.Collect(maps.Keys(sheets))
}

// Sheet is what a panel holds, or nil if it does not apply. Like the Picture, it
// may be of an earlier result.
func (m *Model) Sheet(panel string) *puzzle.Sheet { return m.panels.sheets[panel] }

// Press is a button in a panel.
type Press struct{ Button puzzle.Button }

// A button that was made for another text, or one about to change, does nothing.
func (e Press) apply(m *Model) {
	editing := slices.ContainsFunc(m.stage.gestures, func(g gesture) bool { return g.edit != nil })
	if m.stage.current && !editing {
		m.press(e.Button)
	}
}

// Live is the latest sheet of the panel that works in real time, and whether that is running.
func (m *Model) Live() (sheet *puzzle.Sheet, running bool) {
	return m.panels.live, m.busy(engine.Live)
}

// ToggleLive starts or stops that panel.
type ToggleLive struct{ Panel string }

func (e ToggleLive) apply(m *Model) {
	switch {
	case m.busy(engine.Live):
		m.stop(engine.Live)
		m.panels.key = sheetsKey{}
	case m.hasText() && !m.failed(): // the steps may still be on their way
		m.ask(engine.Request{Kind: engine.Live, Name: e.Panel, Hidden: m.Hidden()})
	}
}

func (m *Model) takeLive(reply engine.Reply) {
	if reply.Err != nil {
		unplaced := engine.Fault{Message: reply.Err.Message}
		m.panels.live = &puzzle.Sheet{Notes: []string{unplaced.Sentence()}}
	} else if reply.Sheet != nil {
		m.panels.live = reply.Sheet
	}
	if reply.Done {
		m.panels.key = sheetsKey{} // its sheet may now offer more
	}
}
