package session

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles"
	"example.com/workings/app/internal/words"
)

// The tabs that every puzzle has, besides its panels.
const (
	InputTab   = "input" // where the input has no column of its own
	CodeTab    = doc.CodeControl
	StepsTab   = "steps"
	CheckTab   = "check"
	OptionsTab = "options" // those of no panel, if the part has any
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

// Tabs is those on offer, in order. A figure has none.
func (m *Model) Tabs() (tabs []puzzle.Choice) {
	offer := func(id, label string, offered bool) {
		if offered && !m.Display.Figure {
			tabs = append(tabs, puzzle.Choice{ID: id, Label: label})
		}
	}
	offer(CheckTab, "Program", m.IsCode())
	offer(InputTab, "Input", m.IsCode())
	offer(InputTab, "Paste input", m.Screen.Layout != Wide && !m.IsCode())
	offer(CodeTab, "Code", m.Puzzle.Aside != nil && !m.Watching())
	offer(StepsTab, "Steps", !m.Watching())
	offer(CheckTab, "Check mine", !m.IsCode())
	for _, panel := range m.PanelList() {
		offer(panel.ID, panel.Tab, m.Applies(panel))
	}
	offer(OptionsTab, "Options", slices.ContainsFunc(m.Puzzle.Options, func(option puzzle.Option) bool {
		return puzzle.InPart(option.Parts, m.Doc.Question.Part) && m.Puzzle.IsLoose(option)
	}))
	return tabs
}

// IsOpen reports whether a tab or a figure's panel is.
func (m *Model) IsOpen(tab string) bool { return slices.Contains(m.OpenTabs(), tab) }

// OpenTabs has several only if a link names them, or in a figure.
func (m *Model) OpenTabs() (open []string) {
	if m.Display.Figure {
		return figurePanels(m)
	}
	chosen := puzzle.Members(m.Doc.Look.Panels)
	for _, tab := range m.Tabs() {
		if slices.Contains(chosen, tab.ID) {
			open = append(open, tab.ID)
		}
	}
	if open == nil && m.Watching() && (m.Screen.Layout != Narrow || m.Doc.Look.Panels != "none") {
		return []string{CheckTab}
	}
	if open != nil || m.Screen.Layout == Narrow {
		return open
	}
	for _, panel := range m.Puzzle.Panels {
		if panel.Open && m.Applies(panel) && (panel.Safe || !m.Display.Hide) && m.Doc.Look.Panels != "none" {
			return []string{panel.ID}
		}
	}
	if m.Puzzle.Aside != nil {
		return []string{CodeTab}
	}
	return []string{StepsTab}
}

// OpenPanels lists the IDs of the puzzle's panels that are open. It is never nil.
func (m *Model) OpenPanels() []string {
	open, tabs := []string{}, m.OpenTabs()
	for _, panel := range m.PanelList() {
		if slices.Contains(tabs, panel.ID) {
			open = append(open, panel.ID)
		}
	}
	return open
}

// OpenTab opens one in place of any others.
type OpenTab struct{ ID string }

func (e OpenTab) apply(m *Model) {
	if slices.Contains(puzzle.IDs(m.Tabs()), e.ID) {
		m.Doc.Look.Panels = e.ID
		m.Screen.details = false
		m.Code.request = player.CodeRequest{}
		m.spoilers.hideForChecking(m)
	}
}

// CloseTabs gives a narrow screen back to the picture.
type CloseTabs struct{}

func (CloseTabs) apply(m *Model) {
	m.Doc.Look.Panels = ""
	if m.Watching() {
		m.Doc.Look.Panels = "none"
	}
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
