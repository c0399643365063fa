package browser

import (
	"strings"

	"example.com/workings/app/internal/js"
)

// attention is where the person is working: a notice goes there, and the focus stays near it.
var attention struct {
	control js.Value // the last one used
	pointer js.Value // the event, if it was pressed and not typed at

	focused js.Value
	refuges string // selectors of the places to take the focus if that element goes
}

func listenToAttention() {
	const anyControl = "button, input, select, textarea, canvas, summary, a, [tabindex]"
	first := map[string]any{"capture": true, "passive": true}
	use := js.Callback(func(event js.Value) {
		attention.control = event.Get("target").Call("closest", anyControl)
		if !attention.control.Truthy() {
			attention.focused = js.Value{} // they have put it down themselves
		}
		switch event.Get("type").Text() {
		case "pointerdown":
			attention.pointer = event
		case "keydown":
			attention.pointer = js.Value{}
		case "change":
			return
		}
		closeMenu(event)
	})
	for _, name := range []string{"pointerdown", "click", "keydown", "change"} {
		document().Get("body").Do("addEventListener", name, use, first)
	}
	document().On("focusin", func(event js.Value) {
		attention.focused = event.Get("target")
		attention.refuges = inherited(attention.focused, "data-refuge")
	})
	moved := js.Callback(func(js.Value) { placeNotice() })
	js.Self().Do("addEventListener", "scroll", moved, first)
	js.Self().Do("addEventListener", "resize", moved, first)
}

// closeMenu closes one that floats, on Escape or if an event is outside it.
func closeMenu(event js.Value) {
	menu := find("details.menu[open]")
	if !menu.Truthy() || styleOf(menu.Get("lastElementChild"), "position") != "absolute" {
		return
	}
	if !menu.Call("contains", event.Get("target")).Truthy() {
		menu.Set("open", false)
	} else if event.Get("key").Text() == "Escape" {
		foldMenu(menu)
	}
}

// foldMenu closes one, if there is one, and gives the focus back to its button.
func foldMenu(menu js.Value) {
	if menu.Truthy() {
		menu.Set("open", false)
		focusInPlace(menu.Get("firstElementChild"))
	}
}

// keepFocus stops the focus from falling to the body when its element goes.
func keepFocus() {
	if !attention.focused.Truthy() || isShown(attention.focused) {
		return
	}
	lost := hasFocus(attention.focused) || hasFocus(document().Get("body"))
	attention.focused = js.Value{}
	if !lost || !document().Call("hasFocus").Truthy() {
		return
	}
	for selector := range strings.SplitSeq(strings.TrimPrefix(attention.refuges+",#scene", ","), ",") {
		if element := find(selector); isShown(element) {
			focusInPlace(element)
			return
		}
	}
}

// placeNotice puts it under the control that caused it, or inside one that is tall.
func placeNotice() {
	const gap, tall, fingertip = 6, 100, 24
	if written.Notice == "" {
		return
	}
	control := attention.control
	for _, other := range []js.Value{attention.focused, byID("scene")} {
		if !isShown(control) {
			control = other
		}
	}
	notice, box := byID("notice"), control.Call("getBoundingClientRect")
	width, height := notice.Number("offsetWidth"), notice.Number("offsetHeight")
	lowest := js.Self().Number("innerHeight") - height - gap

	top := box.Number("bottom") + gap
	left := box.Number("left") + (box.Number("width")-width)/2
	switch pointer := attention.pointer; {
	case box.Number("height") > tall && pointer.Truthy() && pointer.Get("target").Same(control):
		top = pointer.Number("clientY") + fingertip
		left = pointer.Number("clientX") - width/2
	case box.Number("height") > tall:
		top = box.Number("bottom") - height - gap
	case top > lowest || within(control, "#player"):
		top = box.Number("top") - height - gap
	}
	notice.Get("style").Set("top", inPixels(max(gap, min(top, lowest))))
	notice.Get("style").Set("left", inPixels(max(gap, min(left, root().Number("clientWidth")-width-gap))))
}
