//go:build js

package views

import (
	"encoding/base64"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/puzzle"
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

// A leaf is an element that holds only words, and is replaced whole when they
// change. A browser that translates the page swaps text nodes for its own, so
// go-app must never change or remove one. No other element has one.
type leaf struct {
	app.Compo
	tag, words string
	value      string // of an option
}

func (l *leaf) CompoID() string { return l.tag + "\x00" + l.value + "\x00" + l.words }

func (l *leaf) Render() app.UI { return el(l.tag, "", app.Text(l.words)).Attr("value", l.value) }

// text is some words, or nil for none, which leaves its parent empty.
func text(words string) app.UI {
	if words == "" {
		return (*leaf)(nil)
	}
	return &leaf{tag: "span", words: words}
}

func paragraph(class, words string) app.HTMLElem { return el("p", class, text(words)) }

func paragraphs(class string, lines []string) app.HTMLElem {
	var children []app.UI
	for _, line := range lines {
		children = append(children, &leaf{tag: "p", words: line})
	}
	return el("div", class, children...)
}

// nothing holds a place. go-app matches children by position, so without it the
// elements after it would be rebuilt and lose focus.
func nothing() app.UI { return el("template", "") }

func when(shown bool, render func() app.UI) app.UI {
	if shown {
		return render()
	}
	return nothing()
}

// together is several elements that are laid out as their parent's own.
func together(children ...app.UI) app.UI { return el("div", "together", children...) }

func field(label string, control app.UI) app.HTMLElem {
	return el("label", "field", text(label), control)
}

// fold is a section that the browser opens and closes by itself.
func fold(id, title string, children ...app.UI) app.HTMLElem {
	summary := el("summary", "", text(title))
	return el("details", "fold", append([]app.UI{summary}, children...)...).Attr("id", id)
}

func svgImage(svg, alt string) app.UI {
	source := "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(svg))
	return el("img", "").Attr("src", source).Attr("alt", alt)
}

func meter(m puzzle.Meter) app.UI {
	bar := el(
		"progress",
		"",
	).Attr("max", "1").
		Attr("value", strconv.FormatFloat(m.Share, 'f', 4, 64)).
		Attr("aria-label", m.Label)
	return el("div", "meter",
		el("p", "", el("strong", "", text(m.Label)), text(m.Figure)),
		bar,
		when(m.Status != "", func() app.UI { return paragraph("quiet", m.Status) }),
	)
}

func flag(on bool) string { return strconv.FormatBool(on) }

func document() js.Value { return js.Global("document") }

func byID(id string) js.Value { return document().Call("getElementById", id) }

func isShown(element js.Value) bool {
	return element.Truthy() && element.Call("getClientRects").Get("length").Number() > 0
}

func ifThen(on bool, class string) string {
	if on {
		return " " + class
	}
	return ""
}
