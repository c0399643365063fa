//go:build js

package views

import (
	"strconv"
	"strings"

	"example.com/workings/app/internal/js"
)

// attention is where the person is working: a notice goes there, and the focus stays near it.
type attention struct {
	control js.Value // the last one used
	pointer js.Value // the event, if it was pressed and not typed at

	focused js.Value
	refuges string // selectors of the places to take the focus if that element goes
}

const anyControl = "button, input, select, textarea, canvas, summary, a, [tabindex]"

// refuge names the places for the focus, best first, if something inside an element loses it.
const refuge = "data-refuge"

func (p *page) listenToAttention() {
	a := &p.attention
	first := map[string]any{"capture": true, "passive": true}
	use := js.Callback(func(event js.Value) {
		a.control = event.Get("target").Call("closest", anyControl)
		if name := event.Get("type").Text(); name == "pointerdown" {
			a.pointer = event
		} else if name == "keydown" {
			a.pointer = js.Value{}
		}
		if !a.control.Truthy() {
			a.focused = js.Value{} // they have put it down themselves
		}
		closeMenus(event)
	})
	for _, name := range []string{"pointerdown", "click", "keydown", "change"} {
		document().Get("body").Do("addEventListener", name, use, first)
	}
	document().On("focusin", func(event js.Value) {
		a.focused = event.Get("target")
		a.refuges = ""
		if holder := a.focused.Call("closest", "["+refuge+"]"); holder.Truthy() {
			a.refuges = holder.Call("getAttribute", refuge).Text() + ","
		}
	})
	moved := js.Callback(func(js.Value) { p.placeNotice() })
	js.Self().Do("addEventListener", "scroll", moved, first)
	js.Self().Do("addEventListener", "resize", moved, first)
}

// closeMenus closes those that an event is outside of, and all of them on Escape.
func closeMenus(event js.Value) {
	menu := document().Call("querySelector", "details.menu[open]")
	if !menu.Truthy() || event.Get("type").Text() == "change" {
		return
	}
	inside := menu.Call("contains", event.Get("target")).Truthy()
	escape := event.Get("key").Text() == "Escape"
	floats := js.Self().Call("getComputedStyle", menu.Get("lastElementChild")).Get("position").Text() == "absolute"
	if floats && (escape || !inside) {
		menu.Set("open", false)
	}
	if floats && escape && inside {
		menu.Get("firstElementChild").Do("focus")
	}
}

// keepFocus stops the focus from falling to the body when its element goes.
func (p *page) keepFocus() {
	a := &p.attention
	if !a.focused.Truthy() || isShown(a.focused) {
		return
	}
	active, refuges := document().Get("activeElement"), a.refuges
	lost := active.Same(a.focused) || active.Same(document().Get("body"))
	a.focused = js.Value{}
	if !lost || !document().Call("hasFocus").Truthy() {
		return
	}
	for selector := range strings.SplitSeq(refuges+"#scene", ",") {
		if element := document().Call("querySelector", selector); isShown(element) {
			element.Do("focus", map[string]any{"preventScroll": true})
			return
		}
	}
}

// placeNotice puts it under the control that caused it, or inside one that is tall.
func (p *page) placeNotice() {
	const gap, tall = 6, 100
	if p.written.notice == "" {
		return
	}
	control := p.attention.control
	for _, other := range []js.Value{p.attention.focused, byID("scene")} {
		if !isShown(control) {
			control = other
		}
	}
	notice, root := byID("notice"), document().Get("documentElement")
	box := control.Call("getBoundingClientRect")
	side := func(name string) float64 { return box.Get(name).Number() }
	width, height := notice.Get("offsetWidth").Number(), notice.Get("offsetHeight").Number()
	lowest := js.Global("innerHeight").Number() - height - gap

	top := side("bottom") + gap
	left := side("left") + (side("width")-width)/2
	switch pointer := p.attention.pointer; {
	case side("height") > tall && pointer.Truthy() && pointer.Get("target").Same(control):
		const fingertip = 24
		top = pointer.Get("clientY").Number() + fingertip
		left = pointer.Get("clientX").Number() - width/2
	case side("height") > tall:
		top = side("bottom") - height - gap
	case top > lowest || control.Call("closest", "#player").Truthy():
		top = side("top") - height - gap
	}
	notice.Get("style").Set("top", inPixels(max(gap, min(top, lowest))))
	notice.Get("style").Set("left", inPixels(max(gap, min(left, root.Get("clientWidth").Number()-width-gap))))
}

func inPixels(length float64) string { return strconv.Itoa(int(length)) + "px" }
