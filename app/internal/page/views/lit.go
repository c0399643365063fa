//go:build js

package views

import (
	"strconv"
	"strings"
	"time"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/puzzle/listing"
)

// litCode is what was last written of the listing.
type litCode struct {
	box          js.Value
	listing      *session.Listing
	state        *listing.State
	lights       []listing.Light
	litAt        time.Time
	watch, facts string
	width        int // in characters; 0 until it is measured
}

func (p *page) writeCode() {
	m, w := p.model, &p.written.code
	if !m.IsOpen(session.CodeTab) {
		return
	}
	box := byID("code")
	if !box.Truthy() {
		return
	}
	if !box.Same(w.box) || m.Listing() != w.listing {
		*w = litCode{box: box, listing: m.Listing(), watch: "?", facts: "?"}
		w.writeLines()
	}
	if changed(&p.written.factsOf, m.Doc().Question.Method+m.Puzzle().Parts[m.Doc().Question.Part-1].Title) {
		byID("code-facts").Get("style").Set("minHeight", "")
	}
	// While a new run is on its way the old facts stay, and after an error their room does.
	if m.Picture() == nil && changed(&w.facts, "") {
		facts := byID("code-facts")
		facts.Get("style").Set("minHeight", inPixels(facts.Get("offsetHeight").Number()))
		facts.Set("innerHTML", "")
	}
	// Nobody reads code at the picture's rate, and laying it out would cost the picture frames.
	const readable = time.Second / 12
	if m.Playing() && time.Since(w.litAt) < readable {
		return
	}
	if w.listing == nil || !changed(&w.state, m.CodeState()) && w.width != 0 {
		return
	}
	w.litAt = time.Now()
	if w.width == 0 {
		w.measure()
	}
	lights, watch := w.listing.Lines.Lights(w.state, w.width)
	for i, light := range lights {
		if wasCurrent := w.lights[i].Current; changed(&w.lights[i], light) {
			w.writeLight(i, light.Current && !wasCurrent)
		}
	}
	if changed(&w.watch, watch) {
		byID("code-watch").Set("innerHTML", watch)
	}
	if m.Frame() != nil && changed(&w.facts, w.state.FactsHTML()) {
		byID("code-facts").Set("innerHTML", w.facts)
	}
}

// Every text in a line's HTML was escaped when that was made.
func (w *litCode) writeLines() {
	var lines strings.Builder
	if w.listing != nil {
		w.lights = make([]listing.Light, len(w.listing.Lines))
		for i, line := range w.listing.Lines {
			lines.WriteString(
				`<div class="` + lineClass(line, listing.Light{}) + `" data-line="` + strconv.Itoa(i) + `"><code>`,
			)
			lines.WriteString(line.HTML + `</code><span class="beside"></span></div>`)
		}
	}
	w.box.Set("innerHTML", lines.String())
}

func lineClass(line listing.Line, light listing.Light) string {
	return "line" + ifThen(line.Names != nil, "named") + ifThen(line.Added, "added") + ifThen(light.Passed, "passed")
}

func (w *litCode) measure() {
	const characterWidth, padding = 0.61, 18 // of the font's size, and in pixels
	size, _ := strconv.ParseFloat(
		strings.TrimSuffix(js.Self().Call("getComputedStyle", w.box).Get("fontSize").Text(), "px"),
		64,
	)
	w.width = max(int((w.box.Get("clientWidth").Number()-padding)/max(characterWidth*size, 1)), 1)
}

func (w *litCode) writeLight(i int, arrived bool) {
	light, line := w.lights[i], w.box.Get("children").Call("item", i)
	line.Set("className", lineClass(w.listing.Lines[i], light))
	line.Get("lastChild").Set("innerHTML", light.Beside)
	if !light.Current {
		line.Do("removeAttribute", "aria-current")
	}
	if arrived {
		line.Do("setAttribute", "aria-current", "true")
		w.scrollTo(line)
	}
}

// scrollTo leaves a line of room on each side, and never scrolls anything but the code.
func (w *litCode) scrollTo(line js.Value) {
	top, height := line.Get("offsetTop").Number(), line.Get("offsetHeight").Number()
	scrolled, room := w.box.Get("scrollTop").Number(), w.box.Get("clientHeight").Number()
	if top-height < scrolled || top+2*height > scrolled+room {
		w.box.Set("scrollTop", top+height/2-room/2)
	}
}
