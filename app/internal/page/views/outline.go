//go:build js

package views

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/words"
)

type outlineView struct {
	open, hidden bool
	outline      *player.Outline
}

func readOutline(m *session.Model) view {
	if !m.IsOpen(session.StepsTab) {
		return outlineView{}
	}
	return outlineView{open: true, hidden: m.HidesSteps(), outline: m.Outline()}
}

func (v outlineView) render() app.UI {
	if !v.open {
		return nothing()
	}
	var rows []app.UI
	switch o := v.outline; {
	case v.hidden:
		rows = append(rows, paragraph("quiet", "The steps are hidden, since they give the answer away."))
	case o != nil:
		if o.Earlier != "" {
			rows = append(rows, outlineRow("turn", "↑", "Earlier steps", session.Seek{Step: o.Earlier}))
		}
		for _, row := range o.Rows {
			rows = append(rows, renderRow(row))
		}
		if o.Later != "" {
			rows = append(rows, outlineRow("turn", "↓", "Later steps", session.Seek{Step: o.Later}))
		}
	}
	return tabPanel("sheet-steps", session.StepsTab, rows...)
}

func renderRow(row player.Row) app.UI {
	if row.Last != "" {
		return outlineRow(
			"step folded",
			"",
			"Steps "+words.Group(row.Step)+" to "+words.Group(row.Last),
			session.Unfold{Step: row.Step},
		)
	}
	const longestNumber = 7 // the sentence of a longer run says where it is
	number := row.Step
	if len(number) > longestNumber {
		number = "…" + number[len(number)-longestNumber+1:]
	}
	return outlineRow("step"+ifThen(row.Notable != "", "notable"), number, row.Sentence, session.Seek{Step: row.Step})
}

func outlineRow(class, number, sentence string, event session.Event) app.UI {
	return button("", "", event).Attr("class", class).Body(
		el("span", "number", text(number)),
		el("span", "said", text(sentence)),
	)
}

func (v outlineView) finish() {
	current.written.outline = v.outline
	current.written.row = -1
	markRow(-1)
	current.writeRow()
}

// writeRow points out the row of the step on show. A render for that would be too slow during play.
func (p *page) writeRow() {
	if outline := p.model.Outline(); outline != nil && outline == p.written.outline &&
		changed(&p.written.row, p.model.CurrentRow()) {
		markRow(p.written.row)
	}
}

func markRow(index int) {
	panels := byID("panels")
	if marked := panels.Call("querySelector", ".step[aria-current]"); marked.Truthy() {
		marked.Do("removeAttribute", "aria-current")
	}
	if row := panels.Call("querySelectorAll", ".step").Call("item", index); row.Truthy() {
		row.Do("setAttribute", "aria-current", "step")
		scrollPanelTo(row, row.Get("offsetHeight").Number())
	}
}

// scrollPanelTo brings an element to near the panel's top, unless some height of it is in view. It never scrolls the page.
func scrollPanelTo(element js.Value, height float64) {
	const above = 52
	panels := byID("panels")
	top, scrolled := element.Get("offsetTop").Number(), panels.Get("scrollTop").Number()
	if top < scrolled || top+height > scrolled+panels.Get("clientHeight").Number() {
		panels.Set("scrollTop", top-above)
	}
}
