//go:build js

package views

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/puzzle"
)

// on listens to an element. go-app keeps the handler from an earlier render if the
// new one has the same code and scope, so the scope must name all that it captures.
func on(element app.HTMLElem, name, scope string, handler func(app.Event)) app.HTMLElem {
	return element.On(name, func(_ app.Context, e app.Event) {
		spareThePage()
		handler(e)
	}, app.EventScope(scope))
}

// givenValue is a control's value as of its last event. go-app passes events on
// late, and by then a render may have put the model's value back.
const givenValue = "givenValue"

// The listener is the loader's. One in Go would let a render run between a control's input and its change.
func listenToControls() { loader().Do("keepValues", givenValue) }

// onValue sends the event that a control's new value calls for. That may depend on nothing else but its ID.
func onValue(control app.HTMLElem, name, id string, event func(value string) session.Event) app.HTMLElem {
	return on(control.Attr("id", id), name, id, func(e app.Event) {
		send(event(e.Get("target").Get(givenValue).String()))
	})
}

func plainButton(id, label string) app.HTMLElem {
	return el("button", "", text(label)).Attr("id", id).Attr("type", "button")
}

// button sends an event. If it has outlived its purpose by a moment, the model ignores that.
func button(id, label string, event session.Event) app.HTMLElem {
	return on(plainButton(id, label), "click", fmt.Sprintf("%#v", event), func(app.Event) { send(event) })
}

// actionButton is for a press that first needs something of the browser. Its ID must say all that it does.
func actionButton(id, label string, action func()) app.HTMLElem {
	return on(plainButton(id, label), "click", id, func(app.Event) { action() })
}

// icon is a button drawn by the style sheet.
func icon(id, shape, label, key string, event session.Event) app.HTMLElem {
	title := label
	if key != "" {
		title += " (" + key + ")"
	}
	return button(id, "", event).Attr("class", "icon "+shape).Attr("aria-label", label).Attr("title", title)
}

func toggle(id, label string, pressed bool, event session.Event) app.HTMLElem {
	return button(id, label, event).Attr("aria-pressed", flag(pressed))
}

func revealButton(hidden bool, reveal session.Event, id, label string) app.UI {
	return when(hidden, func() app.UI {
		return button("reveal-"+id, label, reveal).Attr("class", "reveal")
	})
}

func checkbox(id, label string, checked bool, event func(checked bool) session.Event) app.HTMLElem {
	box := el("input", "").Attr("id", id).Attr("type", "checkbox").Attr("checked", flag(checked))
	on(box, "change", id, func(e app.Event) { send(event(e.Get("target").Get("checked").Bool())) })
	return el("label", "check", box, text(label))
}

func hideSwitch(id string, hide bool) app.UI {
	return checkbox(
		id,
		"Hide spoilers",
		hide,
		func(hide bool) session.Event { return session.HideSpoilers{Hide: hide} },
	)
}

func options(choices []puzzle.Choice) (items []app.UI) {
	for _, choice := range choices {
		items = append(items, &leaf{tag: "option", words: choice.Label, value: choice.ID})
	}
	return items
}

func menu(id string, items []app.UI, chosen string, event func(id string) session.Event) app.HTMLElem {
	return onValue(holding(el("select", "", items...), chosen), "change", id, event)
}

// textBox sends its value once the person has finished with it, and is left alone until then.
func textBox(id, kind, value string, event func(value string) session.Event) app.HTMLElem {
	return onValue(drafting(el("input", "").Attr("type", kind), id, value), "change", id, event)
}
