//go:build js

package views

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles"
)

// sideSection has a component for each panel of the puzzle that has most.
func sideSection() app.UI {
	panels := []app.UI{showing(readCode), showing(readOutline), showing(readChecking), showing(readLooseOptions)}
	slots := 0
	for _, p := range puzzles.All {
		slots = max(slots, len(p.Panels))
	}
	for slot := range slots {
		panels = append(panels, showing(func(m *session.Model) view { return readPanel(m, slot) }))
	}
	return el(
		"div",
		"side",
		showing(readTabs),
		el(
			"div",
			"panels",
			panels...).Attr("id", "panels").
			Attr("tabindex", "0").
			Attr("role", "group").
			Attr("aria-label", "Panels"),
	).Attr(refuge, "#panels")
}

type tabsView struct {
	tabs []puzzle.Choice
	open []string
}

func readTabs(m *session.Model) view { return tabsView{m.Tabs(), m.OpenTabs()} }

func (v tabsView) render() app.UI {
	if v.tabs == nil {
		return nothing()
	}
	var tabs []app.UI
	for _, tab := range v.tabs {
		button := actionButton("panel-"+tab.ID, tab.Label, func() { pressTab(tab.ID) })
		if strings.Contains(tab.Label, " ") {
			button.Attr("class", "two-words")
		}
		tabs = append(tabs, button.Attr("role", "tab").Attr("aria-selected", flag(slices.Contains(v.open, tab.ID))))
	}
	return el(
		"div",
		"tabs",
		tabs...).Attr("id", "tabs").
		Attr("role", "tablist").
		Attr("aria-label", "Panels").
		Attr("aria-multiselectable", flag(len(v.open) > 1))
}

// tabPanel is a section that a tab opens.
func tabPanel(id, tab string, children ...app.UI) app.HTMLElem {
	return el("div", "panel", children...).Attr("id", id).Attr("role", "tabpanel").Attr("aria-labelledby", "panel-"+tab)
}

// pressTab closes a tab that is in view under the picture, and otherwise opens it.
func pressTab(id string) {
	m := current.model
	if m.Layout() == session.Narrow && m.IsOpen(id) && js.Global("scrollY").Number() > 0 {
		send(session.CloseTabs{})
		return
	}
	focus := ""
	if id == session.InputTab {
		focus = "paste" // it comes before the tabs in the page
	}
	showTab(id, focus)
}

// showTab opens a tab if there is one, brings it into view, and gives the focus to one of its controls.
func showTab(id, focus string) {
	p := current
	if focus != "" {
		giveFocus := func() { byID(focus).Do("focus", map[string]any{"preventScroll": true}) }
		p.rendered = append(p.rendered, giveFocus)
		defer giveFocus()
	}
	send(session.OpenTab{ID: id})
	byID("panels").Set("scrollTop", 0)
	p.scrollForTabs()
}

// scrollForTabs shows a narrow screen's open tab or, if none is, its answers.
func (p *page) scrollForTabs() {
	if p.model.Layout() != session.Narrow || p.model.Display().Figure {
		return
	}
	top := 0.0
	if p.model.OpenTabs() != nil {
		top = document().Get("documentElement").Get("scrollHeight").Number()
	}
	js.Self().Do("scrollTo", 0, top)
}

// moveAmongTabs lets the arrow keys do as they do in any row of tabs.
func moveAmongTabs(press js.Value) {
	sibling, isArrow := map[string]string{"ArrowLeft": "previousElementSibling", "ArrowRight": "nextElementSibling"}[press.Get("key").Text()]
	if !isArrow {
		return
	}
	press.Do("preventDefault")
	if other := press.Get("target").Get(sibling); other.Truthy() {
		other.Do("focus")
	}
}
