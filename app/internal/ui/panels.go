//go:build js

package ui

import (
	"encoding/base64"
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/catalog"
	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/session"
)

// panelsSection has a component for each panel of the exhibit that has most.
func panelsSection() app.UI {
	var slots []app.UI
	for _, ex := range catalog.All {
		for slot := len(slots); slot < len(ex.Panels); slot++ {
			slots = append(slots, showing(func(m *session.Model) view { return readPanel(m, slot) }))
		}
	}
	return el("div", "panels", slots...)
}

type panelView struct {
	panel        *exhibit.Panel // nil for an empty slot
	open, figure bool
	sheet        *exhibit.Sheet
	options      optionsView

	canRun, running bool
	live            *exhibit.Sheet
}

// noSheet is for a panel of options alone, which stays even when they lead to no answer.
var noSheet = &exhibit.Sheet{}

func readPanel(m *session.Model, slot int) view {
	if slot >= len(m.Exhibit().Panels) {
		return panelView{}
	}
	panel := &m.Exhibit().Panels[slot]
	v := panelView{panel: panel, open: m.IsOpen(*panel), figure: m.Display().Figure, sheet: m.Sheet(panel.ID)}
	if v.sheet == nil && panel.Plain {
		v.sheet = noSheet
	}
	if v.sheet == nil || !exhibit.InPart(panel.Parts, m.Doc().Question.Part) || !m.Offers(panel.ID) {
		return panelView{}
	}
	if v.open && panel.Options != nil {
		v.options = readOptions(m)
	}
	if v.open && panel.Live && (panel.Safe || !m.Hides(session.StepsSpoiler)) {
		v.canRun = true
		v.live, v.running = m.Live()
	}
	return v
}

func (v panelView) render() app.UI {
	if v.panel == nil {
		return nothing()
	}
	heading := text(v.panel.Title)
	if !v.figure {
		heading = button("panel-"+v.panel.ID, v.panel.Title, session.TogglePanel{ID: v.panel.ID}).Attr("aria-expanded", flag(v.open))
	}
	return el("section", "panel", el("h2", "", heading), when(v.open, v.renderContents)).Attr("id", "sheet-"+v.panel.ID)
}

func (v panelView) renderContents() app.UI {
	belongs := func(option exhibit.Option) bool { return slices.Contains(v.panel.Options, option.Key) }
	return el("div", "stack",
		v.renderSheet(v.sheet),
		when(v.panel.Options != nil, func() app.UI { return v.options.renderOptions(belongs, v.sheet.Limits) }),
		when(v.canRun, v.renderLive),
	)
}

func (v panelView) renderLive() app.UI {
	label := "Start"
	if v.running {
		label = "Stop"
	}
	return el("div", "stack",
		el("div", "row", button("live", label, session.ToggleLive{Panel: v.panel.ID}).Attr("class", "primary")),
		when(v.live != nil, func() app.UI { return v.renderSheet(v.live) }),
	)
}

func (v panelView) renderSheet(sheet *exhibit.Sheet) app.UI {
	var meters, rows []app.UI
	for _, m := range sheet.Meters {
		meters = append(meters, meter(m.Label, m.Share))
	}
	for _, row := range sheet.Buttons {
		var buttons []app.UI
		for _, b := range row {
			buttons = append(buttons, v.renderButton(b))
		}
		rows = append(rows, el("div", "row", buttons...))
	}
	return el("div", "stack sheet",
		paragraphs("notes", sheet.Notes).Attr("tabindex", "-1"),
		el("div", "options", meters...),
		when(sheet.SVG != "", func() app.UI {
			source := "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(sheet.SVG))
			return el("img", "").Attr("src", source).Attr("alt", sheet.Alt)
		}),
		when(sheet.Table != nil, func() app.UI { return renderTable(v.panel.Title, sheet.Table) }),
		el("div", "stack", rows...),
	)
}

// A press moves the focus to the panel's words: they are about to change, and the button may go.
func (v panelView) renderButton(b exhibit.Button) app.UI {
	return on(plainButton("", b.Label), "click", fmt.Sprintf("%s %t %#v", v.panel.ID, v.figure, b), func(app.Event) {
		send(session.Press{Button: b})
		if !v.figure {
			byID("sheet-"+v.panel.ID).Call("querySelector", ".notes").Do("focus", map[string]any{"preventScroll": true})
		}
	})
}

func renderTable(title string, table *exhibit.Table) app.UI {
	var head, rows []app.UI
	for _, heading := range table.Head {
		head = append(head, el("th", "", text(heading)).Attr("scope", "col"))
	}
	for i, row := range table.Rows {
		cells := []app.UI{el("th", "", text(row[0])).Attr("scope", "row")}
		for _, cell := range row[1:] {
			cells = append(cells, &leaf{tag: "td", words: cell})
		}
		rows = append(rows, el("tr", "", cells...).Attr("aria-current", flag(i+1 == table.Current)))
	}
	grid := el("table", "", el("thead", "", el("tr", "", head...)), el("tbody", "", rows...))
	return el("div", "scrolls", grid).Attr("tabindex", "0").Attr("role", "group").Attr("aria-label", title)
}
