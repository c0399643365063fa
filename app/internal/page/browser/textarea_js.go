package browser

import (
	"strings"
	"unicode/utf16"

	"example.com/workings/app/internal/js"
)

// lengthInBox counts as a selection does.
func lengthInBox(text string) int { return len(utf16.Encode([]rune(text))) }

func lastLine(text string) string { return text[strings.LastIndex(text, "\n")+1:] }

// aroundLine finds a line, counting from 1, and all that comes before it. Both are empty if there is none.
func aroundLine(text string, number int) (before, line string) {
	lines := strings.SplitAfterN(text, "\n", number+1)
	if number < 1 || number > len(lines) {
		return "", ""
	}
	return strings.Join(lines[:number-1], ""), strings.TrimRight(lines[number-1], "\r\n")
}

// selectIn selects some of a box's text, given what comes before it, and scrolls to it.
func selectIn(box js.Value, before, selected string) {
	box.Do("setSelectionRange", lengthInBox(before), lengthInBox(before+selected))
	scrollBoxTo(box, before)
}

// scrollBoxTo puts the end of some of the box's text in its middle.
func scrollBoxTo(box js.Value, before string) {
	const characterWidth = 0.6 // of the font's size, as in most that are monospaced
	line, column := float64(strings.Count(before, "\n")+1), float64(lengthInBox(lastLine(before)))
	box.Set("scrollTop", line*pixelsOf(box, "line-height")-box.Number("clientHeight")/2)
	box.Set("scrollLeft", column*characterWidth*pixelsOf(box, "font-size")-box.Number("clientWidth")/2)
}

// aroundSelection has JavaScript do the cutting, since a selection counts in UTF-16.
func aroundSelection(box js.Value) (before, selected, after string) {
	content, slice := box.Get("value"), js.Global("String").Get("prototype").Get("slice")
	start, end := box.Get("selectionStart"), box.Get("selectionEnd")
	before = slice.Call("call", content, 0, start).Text()
	selected = slice.Call("call", content, start, end).Text()
	after = slice.Call("call", content, end).Text()
	return before, selected, after
}

// replacesAll reports whether a paste or a key would leave nothing of the text but space.
func replacesAll(box js.Value) bool {
	before, _, after := aroundSelection(box)
	return box.Get("readOnly").Truthy() || strings.TrimSpace(before+after) == ""
}

// A typing is a change that the person has made in a box.
type typing struct {
	text                        string
	pastes, undoes, replacesAll bool
}

func onTyping(box js.Value, handle func(typing)) {
	allSelected := false
	box.On("beforeinput", func(js.Value) { allSelected = replacesAll(box) })
	box.On("input", func(event js.Value) {
		kind := event.Get("inputType").Text()
		undoes := strings.HasPrefix(kind, "history")
		handle(typing{box.Get("value").Text(), strings.HasPrefix(kind, "insertFrom"), undoes, allSelected && !undoes})
		allSelected = false
	})
}
