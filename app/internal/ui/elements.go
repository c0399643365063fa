//go:build js

package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/js"
)

// el makes every element. go-app's own type for each tag would add its hundreds
// of methods to the download.
func el(tag, class string, children ...app.UI) app.HTMLElem {
	element := app.Elem(tag)
	if class != "" {
		element.Attr("class", class)
	}
	if len(children) > 0 {
		element.Body(children...)
	}
	return element
}

func text(s string) app.UI { return app.Text(s) }

// when leaves a stand-in if it has nothing to show. go-app matches children by
// position, so without one the elements after it would be rebuilt and lose focus.
func when(shown bool, render func() app.UI) app.UI {
	if shown {
		return render()
	}
	return text("")
}

func flag(on bool) string { return strconv.FormatBool(on) }

func paragraphs(class string, lines []string) app.HTMLElem {
	var children []app.UI
	for _, line := range lines {
		children = append(children, el("p", "", text(line)))
	}
	return el("div", class, children...)
}

func byID(id string) js.Value { return js.Global("document").Call("getElementById", id) }

// on looks its handler up when the event comes, because go-app keeps the closure
// from an earlier render if the new one has the same code.
func (p *page) on(element app.HTMLElem, event string, handler func(event js.Value)) app.HTMLElem {
	index := len(p.handlers)
	p.handlers = append(p.handlers, handler)
	return element.On(event, func(_ app.Context, e app.Event) {
		if index < len(p.handlers) {
			// go-app does not hand out the value under its own, so the event crosses to safejs through JavaScript.
			app.Window().Get("workings").Set("event", e.Value)
			p.handlers[index](loader().Get("event"))
		}
	}, app.EventScope(strconv.Itoa(index)))
}

func (p *page) onValue(element app.HTMLElem, event string, handler func(value string)) app.HTMLElem {
	return p.on(element, event, func(e js.Value) { handler(e.Get("target").Get("value").Text()) })
}

func (p *page) button(id, label string, press func()) app.HTMLElem {
	return p.on(el("button", "", text(label)).Attr("id", id).Attr("type", "button"), "click", func(js.Value) { press() })
}

// icon is a button drawn by the style sheet.
func (p *page) icon(id, shape, label, key string, press func()) app.HTMLElem {
	return p.button(id, "", press).Attr("class", "icon "+shape).Attr("aria-label", label).Attr("title", label+" ("+key+")")
}

func (p *page) toggle(id, label string, pressed bool, press func()) app.HTMLElem {
	return p.button(id, label, press).Attr("aria-pressed", flag(pressed))
}

func (p *page) checkbox(id, label string, checked bool, change func(checked bool)) app.HTMLElem {
	box := el("input", "").Attr("id", id).Attr("type", "checkbox").Attr("checked", flag(checked))
	return el("label", "check", p.on(box, "change", func(e js.Value) { change(e.Get("target").Get("checked").Truthy()) }), el("span", "", text(label)))
}

func (p *page) menu(id string, choices []exhibit.Choice, chosen string, choose func(id string)) app.HTMLElem {
	var options []app.UI
	for _, choice := range choices {
		options = append(options, el("option", "", text(choice.Label)).Attr("value", choice.ID).Attr("selected", flag(choice.ID == chosen)))
	}
	return p.onValue(el("select", "", options...).Attr("id", id), "change", choose)
}

func field(label string, control app.UI) app.HTMLElem {
	return el("label", "field", el("span", "", text(label)), control)
}

// fold is a section that the browser opens and closes by itself.
func fold(id, title string, children ...app.UI) app.HTMLElem {
	return el("details", "fold", append([]app.UI{el("summary", "", text(title))}, children...)...).Attr("id", id)
}

func meter(label string, share float64) app.UI {
	return field(label, el("progress", "").Attr("max", "1").Attr("value", strconv.FormatFloat(share, 'f', 4, 64))).Attr("class", "meter")
}

func announce(sentence string) { byID("announcer").Set("textContent", sentence) }

// copyText tells done whether the clipboard took the text.
func (p *page) copyText(content string, done func(copied bool)) {
	written := js.Global("navigator").Get("clipboard").Call("writeText", content)
	go func() {
		done(written.Await().Err() == nil)
		p.update()
	}()
}
