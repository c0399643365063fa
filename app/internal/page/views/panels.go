//go:build js

package views

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/puzzle"
)

type panelView struct {
	panel   *puzzle.Panel // nil if the slot is empty or closed
	figure  bool
	sheet   *puzzle.Sheet
	options optionsView

	canRun, running bool
	live            *puzzle.Sheet
}

// noSheet is for a panel whose options must stay even when they lead to no answer.
var noSheet = &puzzle.Sheet{}

func readPanel(m *session.Model, slot int) view {
	if slot >= len(m.Puzzle().Panels) {
		return panelView{}
	}
	panel := &m.Puzzle().Panels[slot]
	if !m.Applies(*panel) || !m.IsOpen(panel.ID) {
		return panelView{}
	}
	v := panelView{panel: panel, figure: m.Display().Figure, sheet: m.Sheet(panel.ID)}
	if v.sheet == nil && !panel.Plain {
		return panelView{}
	}
	v.sheet = cmp.Or(v.sheet, noSheet)
	if panel.Options != nil || v.sheet.Fields != nil {
		v.options = readOptions(m)
	}
	if panel.Live && !m.Hidden().Covers(*panel) {
		v.canRun = true
		v.live, v.running = m.Live()
	}
	return v
}

// The controls come first, so that what grows below them does not move them.
func (v panelView) render() app.UI {
	if v.panel == nil {
		return nothing()
	}
	belongs := func(option puzzle.Option) bool { return slices.Contains(v.panel.Options, option.Key) }
	id, heading := "sheet-"+v.panel.ID, el("h2", "", text(v.panel.Title))
	contents := el(
		"div",
		"stack sheet",
		when(
			v.sheet.Prompt != "",
			func() app.UI { return paragraph("prompt", v.sheet.Prompt).Attr("aria-live", liveness(v.sheet)) },
		),
		v.renderFields(),
		v.renderButtons(),
		when(v.panel.Options != nil, func() app.UI { return v.options.renderOptions(belongs, v.sheet.Limits) }),
		when(v.canRun, v.renderStart),
		v.renderResults(),
		when(v.sheet.Items != nil, v.renderItems),
	).Attr(refuge, "#"+id+" button, #panels")
	if v.figure {
		return el("section", "panel", heading, contents).Attr("id", id)
	}
	return tabPanel(id, v.panel.ID, heading, contents)
}

func (v panelView) renderStart() app.UI {
	label := "Start"
	if v.running {
		label = "Stop"
	}
	return el("div", "row", button("live", label, session.ToggleLive{Panel: v.panel.ID}).Attr("class", "primary"))
}

// renderResults lays what a live panel has reported over its sheet.
func (v panelView) renderResults() app.UI {
	sheet := *v.sheet
	if v.live != nil {
		sheet.Meters = v.live.Meters
		sheet.Table = v.live.Table
		sheet.Details = v.live.Details
		sheet.Notes = slices.Concat(v.live.Notes, sheet.Notes)
	}
	if v.figure {
		sheet = withoutExtras(sheet, v.live != nil)
	}
	var meters []app.UI
	for _, m := range sheet.Meters {
		meters = append(meters, meter(m))
	}
	return together(
		together(meters...),
		when(sheet.SVG != "", func() app.UI { return svgImage(sheet.SVG, sheet.Alt) }),
		when(sheet.Table != nil, func() app.UI { return renderTable(v.panel.Title, sheet.Table) }),
		paragraphs("notes", sheet.Notes).Attr("aria-live", liveness(&sheet)),
		when(sheet.Details != nil, func() app.UI {
			return fold("details-"+v.panel.ID, "Details", renderTable(v.panel.Title+", in detail", sheet.Details))
		}),
	)
}

// withoutExtras keeps a panel as low as it was when its figure's height was written down.
func withoutExtras(sheet puzzle.Sheet, started bool) puzzle.Sheet {
	if !started {
		sheet.Meters = nil
	}
	if sheet.Table != nil {
		table := *sheet.Table
		table.Steps = nil
		sheet.Table = &table
	}
	return sheet
}

// liveness has a sheet's words read out if they answer a press, and not if they follow every step.
func liveness(sheet *puzzle.Sheet) string {
	if sheet.Prompt != "" && sheet.Table == nil {
		return "polite"
	}
	return "off"
}

func renderTable(title string, table *puzzle.Table) app.UI {
	const manyColumns = 5
	var head, rows []app.UI
	for _, heading := range table.Head {
		head = append(head, el("th", "", text(heading)).Attr("scope", "col"))
	}
	for i, row := range table.Rows {
		heading := text(row[0])
		if table.Steps != nil && table.Steps[i] != "" {
			heading = button("", row[0], session.Seek{Step: table.Steps[i]}).Attr("class", "link")
		}
		cells := []app.UI{el("th", "", heading).Attr("scope", "row")}
		for _, cell := range row[1:] {
			cells = append(cells, &leaf{tag: "td", words: cell})
		}
		rows = append(rows, el("tr", "", cells...).Attr("aria-current", flag(i+1 == table.Current)))
	}
	class := "columns-" + strconv.Itoa(
		len(head),
	) + ifThen(
		len(head) >= manyColumns,
		"dense",
	) + ifThen(
		table.Steps != nil,
		"leading",
	)
	grid := el("table", class, el("thead", "", el("tr", "", head...)), el("tbody", "", rows...))
	return el("div", "scrolls", grid).Attr("tabindex", "0").Attr("role", "group").Attr("aria-label", title)
}
