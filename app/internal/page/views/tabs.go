package views

import (
	"cmp"
	"slices"
	"strings"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzles"
	"example.com/workings/app/internal/words"
)

// sideSection has a region for each panel of the puzzle that has most.
func sideSection() *Node {
	panels := div("panels", region(code), region(outline), region(checking), region(looseOptions))
	slots := 0
	for _, p := range puzzles.All {
		slots = max(slots, len(p.Panels))
	}
	for slot := range slots {
		panels.add(region(func(m *session.Model) *Node { return panel(m, slot) }))
	}
	return div("side", region(tabs), panels.id("panels").focusable().group("Panels"), outputSection()).refuge("#panels")
}

func tabs(m *session.Model) *Node {
	open := m.OpenTabs()
	row := div("tabs").id("tabs").role("tablist").label("Panels").flag("aria-multiselectable", len(open) > 1)
	for _, tab := range m.Tabs() {
		press := button("panel-"+tab.ID, tab.Label, PressTab{tab.ID}).role("tab")
		press.class(ifThen(strings.Contains(tab.Label, " "), "two-words"))
		row.add(press.flag("aria-selected", slices.Contains(open, tab.ID)))
	}
	return when(!m.Display.Figure, div("tab-row", row, when(m.IsCode(), runButtons(m))))
}

// tabPanel is a section that a tab opens. In a figure it stands alone.
func tabPanel(m *session.Model, tab string, children ...*Node) *Node {
	if m.Display.Figure {
		return el("section", "panel", children...).id("sheet-" + tab)
	}
	return div("panel", children...).id("sheet-"+tab).role("tabpanel").attr("aria-labelledby", "panel-"+tab)
}

func looseOptions(m *session.Model) *Node {
	if !m.IsOpen(session.OptionsTab) {
		return nil
	}
	return tabPanel(m, session.OptionsTab, optionControls(m, m.Puzzle.IsLoose, nil))
}

// outline leaves the row of the step on show to be marked by the browser, since a render would be too slow for play.
func outline(m *session.Model) *Node {
	if !m.IsOpen(session.StepsTab) {
		return nil
	}
	list, page := tabPanel(m, session.StepsTab), cmp.Or(m.Outline.Page, &player.Outline{})
	addRow := func(class, number, sentence string, event session.Event) {
		list.add(button("", "", event).class(class).add(span("number", number), span("said", sentence)))
	}
	if m.HidesSteps() {
		return list.add(paragraph("quiet", "The steps are hidden, since they give the answer away."))
	}
	if page.Earlier != "" {
		addRow("turn", "↑", "Earlier steps", session.Seek{Step: page.Earlier})
	}
	for _, row := range page.Rows {
		if row.Last != "" {
			stretch := "Steps " + words.Group(row.Step) + " to " + words.Group(row.Last)
			addRow("step folded", "", stretch, session.Unfold{Step: row.Step})
		} else {
			class := "step" + ifThen(row.Notable != "", "notable")
			addRow(class, lastDigits(row.Step), row.Sentence, session.Seek{Step: row.Step})
		}
	}
	if page.Later != "" {
		addRow("turn", "↓", "Later steps", session.Seek{Step: page.Later})
	}
	return list
}

func lastDigits(step string) string {
	const most = 7 // the sentence of a longer run says where it is
	if len(step) > most {
		return "…" + step[len(step)-most+1:]
	}
	return step
}
