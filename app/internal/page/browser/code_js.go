package browser

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/page/views"
	"example.com/workings/app/internal/puzzle/listing"
)

// litCode is what was last written of the listing.
type litCode struct {
	box          js.Value
	listing      *session.Listing
	state        *listing.State
	lights       []listing.Light
	at           time.Time
	watch, facts string
	width        int // in characters; 0 until it is measured
}

var (
	lit     litCode
	factsOf string // the part and method
)

func listenToCode() {
	panels := byID("panels")
	pointed := ""
	point := func(key string) {
		if changed(&pointed, key) {
			send(session.PointAt{Key: key})
		}
	}
	panels.On("pointerover", func(event js.Value) { point(inherited(event.Get("target"), "data-key")) })
	panels.On("pointerleave", func(event js.Value) {
		if event.Get("pointerType").Text() != "touch" { // a finger leaves as soon as it has tapped
			point("")
		}
	})
	panels.On("click", func(event js.Value) {
		index, err := strconv.Atoi(inherited(event.Get("target"), "data-line"))
		selecting := !js.Self().Call("getSelection").Get("isCollapsed").Truthy()
		if err == nil && !selecting && !within(event.Get("target"), "[data-key]") {
			send(session.SeekLine{Index: index})
		}
	})
}

func writeCode() {
	if !model.IsOpen(session.CodeTab) {
		return
	}
	box := byID("code")
	if !box.Truthy() {
		return
	}
	if !box.Same(lit.box) || model.Code.Listing != lit.listing {
		lit = litCode{box: box, listing: model.Code.Listing, watch: "?", facts: "?"}
		lit.writeLines()
	}
	if changed(&factsOf, model.Doc.Question.Method+model.Part().Title) {
		byID("code-facts").Get("style").Set("minHeight", "")
	}
	// While a new run is on its way the old facts stay, and after an error their room does.
	if model.Stage.Picture == nil && changed(&lit.facts, "") {
		facts := byID("code-facts")
		facts.Get("style").Set("minHeight", inPixels(facts.Number("offsetHeight")))
		facts.Set("innerHTML", "")
	}
	// Nobody reads code at the picture's rate, and laying it out would cost the picture frames.
	tooSoon := model.Playing() && time.Since(lit.at) < time.Second/12
	if lit.listing != nil && !tooSoon && (changed(&lit.state, model.Stage.CodeState()) || lit.width == 0) {
		lit.writeLights()
	}
}

// Every text in a line's HTML was escaped when that was made.
func (c *litCode) writeLines() {
	var html strings.Builder
	for i, line := range cmp.Or(c.listing, &session.Listing{}).Lines {
		const markup = `<div class="%s" data-line="%d"><code>%s</code><span class="beside"></span></div>`
		fmt.Fprintf(&html, markup, views.LineClass(line, listing.Light{}), i, line.HTML)
		c.lights = append(c.lights, listing.Light{})
	}
	c.box.Set("innerHTML", html.String())
}

func (c *litCode) writeLights() {
	const characterWidth, padding = 0.61, 18 // of the font's size, and in pixels
	c.at = time.Now()
	if c.width == 0 {
		c.width = max(int((c.box.Number("clientWidth")-padding)/max(1, characterWidth*pixelsOf(c.box, "font-size"))), 1)
	}
	lights, watch := c.listing.Lines.Lights(c.state, c.width)
	for i, light := range lights {
		if light != c.lights[i] {
			c.writeLight(i, light)
		}
	}
	c.lights = lights
	if changed(&c.watch, watch) {
		byID("code-watch").Set("innerHTML", watch)
	}
	if model.Stage.Frame != nil && changed(&c.facts, c.state.FactsHTML()) {
		byID("code-facts").Set("innerHTML", c.facts)
	}
}

func (c *litCode) writeLight(i int, light listing.Light) {
	line := c.box.Get("children").Call("item", i)
	line.Set("className", views.LineClass(c.listing.Lines[i], light))
	line.Get("lastChild").Set("innerHTML", light.Beside)
	if !light.Current {
		line.Do("removeAttribute", "aria-current")
	} else if !c.lights[i].Current {
		line.Do("setAttribute", "aria-current", "true")
		c.scrollTo(line)
	}
}

// scrollTo leaves a line of room on each side, and never scrolls anything but the code.
func (c *litCode) scrollTo(line js.Value) {
	top, height := line.Number("offsetTop"), line.Number("offsetHeight")
	scrolled, room := c.box.Number("scrollTop"), c.box.Number("clientHeight")
	if top-height < scrolled || top+2*height > scrolled+room {
		c.box.Set("scrollTop", top+height/2-room/2)
	}
}
