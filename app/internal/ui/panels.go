//go:build js

package ui

import (
	"encoding/base64"
	"reflect"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/worker"
)

type panels struct {
	sheets map[string]*exhibit.Sheet // of the panels that apply
	live   *exhibit.Sheet
}

// take reports whether the sheets differ from those on show.
func (ps *panels) take(sheets map[string]*exhibit.Sheet) (changed bool) {
	changed = !reflect.DeepEqual(sheets, ps.sheets)
	ps.sheets = sheets
	return changed
}

func (p *page) openPanels() []string {
	open := []string{}
	for _, panel := range p.exhibit.Panels {
		isOpen := slices.Contains(strings.Split(p.state.Panels, ","), panel.ID) || p.state.Panels == "" && panel.Open
		if p.figure.on && p.offers(panel.ID) || !p.figure.on && isOpen {
			open = append(open, panel.ID)
		}
	}
	return open
}

// withMember adds an ID to a list or takes it out, and spells the result as options and links do.
func withMember(ids []string, id string, member bool) string {
	if ids = slices.DeleteFunc(slices.Clone(ids), func(other string) bool { return other == id }); member {
		ids = append(ids, id)
	}
	if len(ids) == 0 {
		return "none"
	}
	return strings.Join(ids, ",")
}

func (p *page) renderPanels() app.UI {
	var children []app.UI
	open := p.openPanels()
	for _, panel := range p.exhibit.Panels {
		// A panel of options alone has no sheet, and stays even when they lead to no answer.
		sheet, isOpen := p.panels.sheets[panel.ID], slices.Contains(open, panel.ID)
		if sheet == nil && panel.Plain {
			sheet = &exhibit.Sheet{}
		}
		children = append(children, when(sheet != nil && exhibit.InPart(panel.Parts, p.state.Part) && p.offers(panel.ID), func() app.UI {
			heading := el("h2", "", text(panel.Title))
			if !p.figure.on {
				heading = el("h2", "", p.button("panel-"+panel.ID, panel.Title, func() {
					p.state.Panels = withMember(open, panel.ID, !isOpen)
					p.redraw()
				}).Attr("aria-expanded", flag(isOpen)))
			}
			return el("section", "panel", heading, when(isOpen, func() app.UI {
				return el("div", "stack",
					p.renderSheet(panel, sheet), p.renderOptions(panel.Options, sheet.Limits),
					when(panel.Live && (panel.Safe || !p.veiled(veilSteps)), func() app.UI { return p.renderLive(panel) }))
			})).Attr("id", "sheet-"+panel.ID)
		}))
	}
	return el("div", "panels", children...)
}

func (p *page) renderSheet(panel exhibit.Panel, sheet *exhibit.Sheet) app.UI {
	var meters, rows []app.UI
	for _, m := range sheet.Meters {
		meters = append(meters, meter(m.Label, m.Share))
	}
	for _, row := range sheet.Buttons {
		var buttons []app.UI
		for _, button := range row {
			buttons = append(buttons, p.button("", button.Label, func() { p.pressInPanel(panel, button) }))
		}
		rows = append(rows, el("div", "row", buttons...))
	}
	return el("div", "stack sheet",
		paragraphs("notes", sheet.Notes).Attr("tabindex", "-1"),
		el("div", "options", meters...),
		when(sheet.SVG != "", func() app.UI {
			return el("img", "").Attr("src", "data:image/svg+xml;base64,"+base64.StdEncoding.EncodeToString([]byte(sheet.SVG))).Attr("alt", sheet.Alt)
		}),
		when(sheet.Table != nil, func() app.UI { return renderTable(panel.Title, sheet.Table) }),
		el("div", "stack", rows...),
	)
}

// pressInPanel moves the focus to the panel's words: they are about to change, and the button may go.
func (p *page) pressInPanel(panel exhibit.Panel, button exhibit.Button) {
	p.press(button)
	if !p.figure.on {
		byID("sheet-"+panel.ID).Call("querySelector", ".notes").Do("focus", map[string]any{"preventScroll": true})
	}
}

func renderTable(title string, table *exhibit.Table) app.UI {
	var head, rows []app.UI
	for _, heading := range table.Head {
		head = append(head, el("th", "", text(heading)).Attr("scope", "col"))
	}
	for i, row := range table.Rows {
		cells := []app.UI{el("th", "", text(row[0])).Attr("scope", "row")}
		for _, cell := range row[1:] {
			cells = append(cells, el("td", "", text(cell)))
		}
		rows = append(rows, el("tr", "", cells...).Attr("aria-current", flag(i+1 == table.Current)))
	}
	return el("div", "scrolls", el("table", "", el("thead", "", el("tr", "", head...)), el("tbody", "", rows...))).
		Attr("tabindex", "0").Attr("role", "group").Attr("aria-label", title)
}

func (p *page) stopLive() { p.worker.Stop(worker.Live) }

func (p *page) renderLive(panel exhibit.Panel) app.UI {
	label, press := "Stop", p.stopLive
	if !p.worker.Busy(worker.Live) {
		label, press = "Start", func() {
			p.worker.Send(worker.Request{Kind: worker.Live, Name: panel.ID}, "", func(reply worker.Reply, _ js.Value) {
				if reply.Err != nil {
					p.panels.live = &exhibit.Sheet{Notes: []string{describe(&worker.Fault{Message: reply.Err.Message})}}
				} else if reply.Sheet != nil {
					p.panels.live = reply.Sheet
				}
				p.update()
			})
		}
	}
	return el("div", "stack",
		el("div", "row", p.button("live", label, press).Attr("class", "primary")),
		when(p.panels.live != nil, func() app.UI { return p.renderSheet(panel, p.panels.live) }),
	)
}
