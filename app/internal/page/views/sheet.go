//go:build js

package views

import (
	"fmt"
	"math"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/puzzle"
)

// A tap is when and where a sheet's button was last pressed by a pointer.
type tap struct{ time, x, y float64 }

// isSecondTap reports the second half of a double tap, which would land on the next question's button.
func isSecondTap(click app.Event) bool {
	const soon, near = 350, 24          // milliseconds and pixels
	if click.Get("detail").Int() == 0 { // a key
		return false
	}
	now := tap{click.Get("timeStamp").Float(), click.Get("screenX").Float(), click.Get("screenY").Float()}
	last := &current.written.tap
	if now.time-last.time < soon && math.Hypot(now.x-last.x, now.y-last.y) < near {
		return true
	}
	*last = now
	return false
}

// pageLink opens beside the playground, so that the step is not lost.
func pageLink(b puzzle.Button) app.HTMLElem {
	return el("a", "page-link", text(b.Label)).Attr("href", b.Page).Attr("target", "_blank").Attr("title", b.Name)
}

func (v panelView) renderButton(b puzzle.Button) app.HTMLElem {
	if b.Page != "" {
		return pageLink(b)
	}
	asks := v.sheet.Prompt != "" && !v.panel.Live // a list is browsed by quick taps
	button := on(plainButton("", b.Label), "click", fmt.Sprintf("%#v %t", b, asks), func(click app.Event) {
		switch {
		case asks && isSecondTap(click):
		case b.Line > 0:
			goToInputLine(b.Line)
		case b.ToTop:
			byID("panels").Set("scrollTop", 0)
			fallthrough
		default:
			send(session.Press{Button: b})
		}
	})
	if b.Pressed {
		button.Attr("aria-pressed", "true")
	}
	return button.Attr("aria-label", b.Name).Attr("class", ifThen(b.Primary, "primary"))
}

func (v panelView) renderRow(row []puzzle.Button) app.HTMLElem {
	var buttons []app.UI
	for _, b := range row {
		buttons = append(buttons, v.renderButton(b))
	}
	return el("div", "row", buttons...)
}

func (v panelView) renderButtons() app.UI {
	var rows []app.UI
	for _, row := range v.sheet.Buttons {
		rows = append(rows, v.renderRow(row))
	}
	return together(rows...)
}

func (v panelView) renderFields() app.UI {
	var fields []app.UI
	next := v.primaryButton()
	for _, f := range v.sheet.Fields {
		box := drafting(el("input", ""), f.Key, v.options.question.Options[f.Key])
		box.Attr("placeholder", f.Hint).Attr("maxlength", "400").Attr("autocomplete", "off")
		onValue(
			box,
			"input",
			"field-"+f.Key,
			func(value string) session.Event { return session.SetOption{Key: f.Key, Value: value} },
		)
		on(box, "keydown", fmt.Sprintf("%#v", next), func(key app.Event) {
			isPress := !key.Get("isComposing").Bool() && !key.Get("repeat").Bool()
			if key.Get("key").String() == "Enter" && isPress && next.Primary {
				send(session.Press{Button: next})
			}
		})
		fields = append(fields, field(f.Label, box))
	}
	return together(fields...)
}

func (v panelView) primaryButton() puzzle.Button {
	for _, b := range slices.Concat(v.sheet.Buttons...) {
		if b.Primary {
			return b
		}
	}
	return puzzle.Button{}
}

func (v panelView) renderItems() app.UI {
	var items []app.UI
	for _, item := range v.sheet.Items {
		said := []app.UI{
			el("span", "lead", text(item.Lead)),
			el("strong", "", text(item.Alarm)),
			el("span", "", text(item.Text)),
		}
		words := el("p", "", said...)
		if item.Press != nil {
			words = v.renderButton(*item.Press).Body(said...)
		}
		items = append(items, el("li", ifThen(item.Alarm != "", "alarm"),
			words.Attr("class", "said"),
			paragraphs("notes", item.Notes),
			v.renderRow(item.Buttons),
		))
	}
	return el("ul", "items", items...)
}
