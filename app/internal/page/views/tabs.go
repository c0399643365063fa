package views

import (
	"cmp"
	"slices"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzle"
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

// tabs keeps to a few. Any others wait in a menu, which is named after the one of them that is open.
func tabs(m *session.Model) *Node {
	open := m.OpenTabs()
	list := func(choices []puzzle.Choice) *Node {
		row := div("").role("tablist").flag("aria-multiselectable", len(open) > 1)
		for _, tab := range choices {
			press := button("panel-"+tab.ID, tab.Label, PressTab{tab.ID}).role("tab")
			row.add(press.flag("aria-selected", slices.Contains(open, tab.ID)))
		}
		return row
	}
	first, others := splitTabs(m.Tabs())
	title := el("summary", "", text("More")).id("more-tabs")
	for _, tab := range others {
		if slices.Contains(open, tab.ID) {
			title = el("summary", "chosen", text(tab.Label)).id("more-tabs").label(tab.Label + ", and more")
		}
	}
	row := div("tabs",
		list(first).class("first-tabs").label("Panels"),
		when(others != nil, el("details", "menu more-tabs", title, list(others).class("stack").label("More panels"))),
	)
	return when(!m.Display.Figure, div("tab-row", row.id("tabs"), when(m.IsCode(), runButtons(m))))
}

// splitTabs never puts away the way to the person's own answer or program.
func splitTabs(all []puzzle.Choice) (first, others []puzzle.Choice) {
	const room = 4
	if len(all) <= room {
		return all, nil
	}
	free := room - 2 // one is that way, and one is the menu
	for _, tab := range all {
		switch {
		case tab.ID == session.CheckTab:
			first = append(first, tab)
		case free > 0:
			first = append(first, tab)
			free--
		default:
			others = append(others, tab)
		}
	}
	return first, others
}

// tabPanel is a section that a tab opens. In a figure it stands alone, and one may stand under another's tab.
func tabPanel(m *session.Model, tab string, children ...*Node) *Node {
	if m.Display.Figure || m.Puzzle.TabOf(tab) != tab {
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
