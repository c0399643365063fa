package views

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/puzzle"
)

// panel is one of the puzzle's own. The controls come first, so that what grows below them does not move them.
func panel(m *session.Model, slot int) *Node {
	if slot >= len(m.PanelList()) {
		return nil
	}
	p := m.PanelList()[slot]
	// A plain panel's options must stay even when they lead to no answer.
	if m.Panels.Sheets[p.ID] == nil && !p.Plain || !m.Applies(p) || !m.Shows(p) {
		return nil
	}
	sheet := cmp.Or(m.Panels.Sheets[p.ID], &puzzle.Sheet{})
	asks := sheet.Prompt != "" && !p.Live // a list is browsed by quick taps
	buttons := together()
	for _, row := range sheet.Buttons {
		buttons.add(buttonRow(row, asks))
	}
	var live *puzzle.Sheet
	canRun := p.Live && !m.Hidden().Covers(p)
	if canRun {
		live = m.Panels.Live
	}
	start := button("live", either(m.Busy(engine.Live), "Stop", "Start"), session.ToggleLive{Panel: p.ID})
	belongs := func(option puzzle.Option) bool { return slices.Contains(p.Options, option.Key) }
	return tabPanel(m, p.ID, el("h2", "", text(p.Title)), div("stack sheet",
		when(sheet.Prompt != "", paragraph("prompt", sheet.Prompt).attr("aria-live", liveness(sheet))),
		sheetFields(m, sheet),
		buttons,
		when(p.Options != nil, optionControls(m, belongs, sheet.Limits)),
		when(canRun, div("row", start.class("primary"))),
		results(m, p, *sheet, live),
		when(sheet.Items != nil, sheetItems(p, sheet, asks)),
	).refuge("#sheet-"+p.ID+" button, #panels"))
}

// results lays what a live panel has reported over its sheet. In a figure,
// it stays as low as it was when that figure's height was written down.
func results(m *session.Model, p puzzle.Panel, sheet puzzle.Sheet, live *puzzle.Sheet) *Node {
	if live != nil {
		sheet.Meters = live.Meters
		sheet.Table = live.Table
		sheet.Details = live.Details
		sheet.Notes = slices.Concat(live.Notes, sheet.Notes)
	} else if m.Display.Figure {
		sheet.Meters = nil
	}
	meters := together()
	for _, each := range sheet.Meters {
		meters.add(meter(each))
	}
	return together(
		meters,
		svgImage(sheet.SVG, sheet.Alt),
		table(p.Title, sheet.Table, !m.Display.Figure),
		paragraphs("notes", sheet.Notes).attr("aria-live", liveness(&sheet)),
		when(sheet.Details != nil, fold("details-"+p.ID, "Details", table(p.Title+", in detail", sheet.Details, true))),
	)
}

// liveness has a sheet's words read out if they answer a press, and not if they follow every step.
func liveness(sheet *puzzle.Sheet) string {
	return either(sheet.Prompt != "" && sheet.Table == nil, "polite", "off")
}

func table(title string, t *puzzle.Table, mayLead bool) *Node {
	const manyColumns = 5
	if t == nil {
		return nil
	}
	leads := mayLead && t.Steps != nil // to the steps
	head, body := el("tr", ""), el("tbody", "")
	for _, heading := range t.Head {
		head.add(el("th", "", text(heading)).attr("scope", "col"))
	}
	for i, cells := range t.Rows {
		heading := text(cells[0])
		if leads && t.Steps[i] != "" {
			heading = button("", cells[0], session.Seek{Step: t.Steps[i]}).class("link")
		}
		row := el("tr", "", el("th", "", heading).attr("scope", "row")).flag("aria-current", i+1 == t.Current)
		for _, cell := range cells[1:] {
			row.add(only("td", cell))
		}
		body.add(row)
	}
	columns := len(t.Head)
	class := "columns-" + strconv.Itoa(columns) + ifThen(columns >= manyColumns, "dense") + ifThen(leads, "leading")
	return div("scrolls", el("table", class, el("thead", "", head), body)).focusable().group(title)
}

func pageLink(b puzzle.Button) *Node {
	return outLink(b.Page, b.Label).class("page-link").title(b.Name)
}

func sheetButton(b puzzle.Button, asks bool) *Node {
	if b.Page != "" {
		return pageLink(b)
	}
	press := button("", b.Label, PressButton{b, asks}).label(b.Name).class(ifThen(b.Primary, "primary"))
	return press.attr("aria-pressed", either(b.Pressed, "true", ""))
}

func buttonRow(buttons []puzzle.Button, asks bool) *Node {
	row := div("row")
	for _, b := range buttons {
		row.add(sheetButton(b, asks))
	}
	return row
}

// sheetFields press the first primary button on Enter.
func sheetFields(m *session.Model, sheet *puzzle.Sheet) *Node {
	var next Gesture
	for _, b := range slices.Concat(sheet.Buttons...) {
		if b.Primary && next == nil {
			next = session.Press{Button: b}
		}
	}
	fields := together()
	for _, f := range sheet.Fields {
		box := input("").onValue("input", "field-"+f.Key, setOption(f.Key))
		box.drafting(f.Key, m.Doc.Question.Options[f.Key])
		box.attr("placeholder", f.Hint).attr("maxlength", "400").attr("autocomplete", "off")
		fields.add(field(f.Label, box.on("keydown", next, func(key app.Event) Gesture {
			if key.Get("key").String() != "Enter" || key.Get("isComposing").Bool() || key.Get("repeat").Bool() {
				return nil
			}
			return next
		})))
	}
	return fields
}

func sheetItems(p puzzle.Panel, sheet *puzzle.Sheet, asks bool) *Node {
	list := el("ul", "items")
	for _, item := range sheet.Items {
		said := el("p", "")
		if item.Press != nil {
			said = sheetButton(*item.Press, asks)
			said.children = nil
		}
		list.add(el("li", ifThen(item.Alarm != "", "alarm"),
			said.class("said").add(span("lead", item.Lead), el("strong", "", text(item.Alarm)), span("", item.Text)),
			paragraphs("notes", item.Notes),
			buttonRow(item.Buttons, asks),
		))
	}
	if sheet.Fold != "" {
		return fold("items-"+p.ID, sheet.Fold, list)
	}
	return list
}
