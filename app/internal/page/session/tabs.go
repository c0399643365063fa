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

// Tabs is those on offer, the most wanted first. A figure has none.
func (m *Model) Tabs() (tabs []puzzle.Choice) {
	const checkLabel = "Check your answer or code"
	offer := func(id, label string, offered bool) {
		if offered && !m.Display.Figure {
			tabs = append(tabs, puzzle.Choice{ID: id, Label: label})
		}
	}
	offerPanels := func(open bool) {
		for _, panel := range m.PanelList() {
			offer(panel.ID, panel.Tab, panel.Open == open && panel.Within == "" && m.Applies(panel))
		}
	}
	offer(CheckTab, "Program", m.IsCode())
	offer(InputTab, "Input", m.IsCode())
	offer(InputTab, "Paste your input", m.Screen.Layout != Wide && !m.IsCode())
	offer(CheckTab, checkLabel, m.Watching() && !m.IsCode())
	offerPanels(true)
	offer(CodeTab, "Code", m.Puzzle.Aside != nil && !m.Watching())
	offerPanels(false)
	offer(CheckTab, checkLabel, !m.Watching() && !m.IsCode())
	offer(StepsTab, "Steps", !m.Watching())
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
		if slices.ContainsFunc(chosen, func(id string) bool { return m.Puzzle.TabOf(id) == tab.ID }) {
			open = append(open, tab.ID)
		}
	}
	if open == nil && m.Watching() && (m.Screen.Layout != Narrow || m.Doc.Look.Panels != "none") {
		return []string{CheckTab}
	}
	if open != nil || m.Screen.Layout == Narrow {
		return open
	}
	return []string{m.firstTab()}
}

// firstTab is the one that is open until the person chooses.
func (m *Model) firstTab() string {
	for _, panel := range m.Puzzle.Panels {
		suits := m.Display.Hide && panel.Safe || !m.Display.Hide && !panel.Helps
		if panel.Open && suits && m.Applies(panel) && m.Doc.Look.Panels != "none" {
			return panel.ID
		}
	}
	if m.Puzzle.Aside != nil {
		return CodeTab
	}
	return StepsTab
}

// OpenTab opens one in place of any others.
type OpenTab struct{ ID string }

func (e OpenTab) apply(m *Model) {
	if !slices.Contains(puzzle.IDs(m.Tabs()), e.ID) {
		return
	}
	if m.demoOf != e.ID {
		m.endDemo()
	}
	panel, _ := m.Puzzle.Panel(e.ID)
	if panel.Demo != nil && !m.Shows(panel) && m.isOnFirstExample() {
		m.press(*panel.Demo)
		m.demoOf = panel.ID
	}
	if panel.Helps && m.isAtEnd() {
		m.seek("0")
	}
	m.Doc.Look.Panels = e.ID
	m.Screen.details = false
	m.Code.request = player.CodeRequest{}
	m.spoilers.hideForChecking(m)
}

func (m *Model) isOnFirstExample() bool {
	return m.Doc.Source.Example == m.Puzzle.Examples[0].ID && m.Doc.Question.Caveat(m.Puzzle) == ""
}

// endDemo brings the first example back, unless the person has gone on to another input.
func (m *Model) endDemo() {
	panel, _ := m.Puzzle.Panel(m.demoOf)
	m.demoOf = ""
	if panel.Demo == nil || m.Doc.Source.Example != panel.Demo.Example {
		return
	}
	ChooseExample{ID: m.Puzzle.Examples[0].ID}.apply(m)
	wasSet := func(option puzzle.Option) bool { return panel.Demo.Set[option.Key] != "" }
	m.changeQuestion(m.Doc.Question.Without(m.Puzzle, wasSet))
}

// CloseTabs gives a narrow screen back to the picture.
type CloseTabs struct{}

func (CloseTabs) apply(m *Model) {
	m.Doc.Look.Panels = ""
	if m.Watching() {
		m.Doc.Look.Panels = "none"
	}
}
