package browser

import (
	"strconv"
	"strings"

	"example.com/workings/app/internal/js"
)

// loader is what web/loader.js offers.
func loader() js.Value { return js.Global("workings") }

func document() js.Value            { return js.Global("document") }
func root() js.Value                { return document().Get("documentElement") }
func byID(id string) js.Value       { return document().Call("getElementById", id) }
func find(selector string) js.Value { return document().Call("querySelector", selector) }

func matches(element js.Value, selector string) bool {
	return element.Call("matches", selector).Truthy()
}
func within(element js.Value, selector string) bool {
	return element.Call("closest", selector).Truthy()
}
func hasFocus(element js.Value) bool { return element.Same(document().Get("activeElement")) }

func isShown(element js.Value) bool {
	return element.Truthy() && element.Call("getClientRects").Number("length") > 0
}

// inherited is an attribute of an element, or of the nearest around it that has one.
func inherited(element js.Value, name string) string {
	if holder := element.Call("closest", "["+name+"]"); holder.Truthy() {
		return holder.Call("getAttribute", name).Text()
	}
	return ""
}

func styleOf(element js.Value, property string) string {
	return js.Self().Call("getComputedStyle", element).Call("getPropertyValue", property).Text()
}

func pixelsOf(element js.Value, property string) float64 {
	return js.Self().Call("parseFloat", styleOf(element, property)).Float()
}

func inPixels(length float64) string { return strconv.Itoa(int(length)) + "px" }

func focusInPlace(element js.Value) { element.Do("focus", map[string]any{"preventScroll": true}) }

func selectText(element js.Value) {
	switch {
	case !element.Truthy():
	case element.Get("select").Truthy():
		element.Do("focus")
		element.Do("select")
	default:
		js.Self().Call("getSelection").Do("selectAllChildren", element)
	}
}

func location(part string) string { return js.Global("location").Get(part).Text() }

func fragment() string { return strings.TrimPrefix(location("hash"), "#") }

// ownAddress is the page's address without a fragment.
func ownAddress() string {
	address, _, _ := strings.Cut(location("href"), "#")
	return address
}

func replaceAddress(address string) { js.Global("history").Do("replaceState", nil, "", address) }
