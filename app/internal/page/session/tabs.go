package session

import (
	"slices"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
)

// The tabs that every puzzle has, besides its panels.
const (
	InputTab   = "input" // where the input has no column of its own
	CodeTab    = doc.CodeControl
	StepsTab   = "steps"
	CheckTab   = "check"
	OptionsTab = "options" // those of no panel, if the part has any
)

// Tabs is those on offer, in order. A figure has none.
func (m *Model) Tabs() (tabs []puzzle.Choice) {
	if m.display.Figure {
		return nil
	}
	if m.stage.screen.Layout != Wide {
		tabs = append(tabs, puzzle.Choice{ID: InputTab, Label: "Paste input"})
	}
	if m.puzzle.Aside != nil {
		tabs = append(tabs, puzzle.Choice{ID: CodeTab, Label: "Code"})
	}
	tabs = append(tabs, puzzle.Choice{ID: StepsTab, Label: "Steps"}, puzzle.Choice{ID: CheckTab, Label: "Check mine"})
	for _, panel := range m.puzzle.Panels {
		if m.Applies(panel) {
			tabs = append(tabs, puzzle.Choice{ID: panel.ID, Label: panel.Tab})
		}
	}
	if slices.ContainsFunc(m.puzzle.Options, func(option puzzle.Option) bool {
		return puzzle.InPart(option.Parts, m.doc.Question.Part) && m.puzzle.IsLoose(option)
	}) {
		tabs = append(tabs, puzzle.Choice{ID: OptionsTab, Label: "Options"})
	}
	return tabs
}

// IsOpen reports whether a tab or a figure's panel is.
func (m *Model) IsOpen(tab string) bool { return slices.Contains(m.OpenTabs(), tab) }

// OpenTabs has several only if a link names them.
func (m *Model) OpenTabs() (open []string) {
	if m.display.Figure {
		return m.figurePanels()
	}
	chosen := puzzle.Members(m.doc.Look.Panels)
	for _, tab := range m.Tabs() {
		if slices.Contains(chosen, tab.ID) {
			open = append(open, tab.ID)
		}
	}
	if open != nil || m.stage.screen.Layout == Narrow {
		return open
	}
	for _, panel := range m.puzzle.Panels {
		if panel.Open && m.Applies(panel) && (panel.Safe || !m.display.Hide) && m.doc.Look.Panels != "none" {
			return []string{panel.ID}
		}
	}
	if m.puzzle.Aside != nil {
		return []string{CodeTab}
	}
	return []string{StepsTab}
}

func (m *Model) figurePanels() []string {
	open := slices.DeleteFunc(m.display.ControlList(), func(id string) bool {
		_, isPanel := m.puzzle.Panel(id)
		return !isPanel
	})
	if m.puzzle.Aside != nil && m.Offers(CodeTab) {
		open = append(open, CodeTab)
	}
	return open
}

// OpenTab opens one in place of any others.
type OpenTab struct{ ID string }

func (e OpenTab) apply(m *Model) {
	if !slices.Contains(puzzle.IDs(m.Tabs()), e.ID) {
		return
	}
	m.doc.Look.Panels = e.ID
	m.layout.details = false
	m.code.shot = player.CodeRequest{}
	if e.ID == CheckTab {
		m.hideForChecking()
	}
}

// Whoever comes to check an answer must not be shown it as they paste.
func (m *Model) hideForChecking() {
	if !m.display.Hide && !m.spoilers.declined {
		HideSpoilers{Hide: true}.apply(m)
	}
}

// CloseTabs gives a narrow screen back to the picture.
type CloseTabs struct{}

func (CloseTabs) apply(m *Model) { m.doc.Look.Panels = "" }

// commonTabs keeps those that another puzzle has too.
func commonTabs(panels string) string {
	if slices.Contains([]string{InputTab, CodeTab, StepsTab, CheckTab}, panels) {
		return panels
	}
	return ""
}
