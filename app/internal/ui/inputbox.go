//go:build js

package ui

import (
	"strings"
	"unsafe"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/session"
	"example.com/workings/solver/input"
)

// A text past either of these is held outside the DOM, which would freeze on it.
const (
	boxBytes = 1_000_000
	boxLines = 15_000
)

func tooBigForBox(content string) bool {
	return len(content) > boxBytes || len(content) > boxLines && strings.Count(content, "\n") > boxLines
}

func writeInput(content string) {
	held := tooBigForBox(content)
	if held {
		content = startOf(content) + "…"
	}
	box := byID("input")
	box.Set("value", content)
	box.Set("readOnly", held)
}

func startOf(content string) string {
	var start strings.Builder
	for line := range strings.Lines(content[:min(len(content), 100_000)]) {
		if start.Len() < 4000 {
			start.WriteString(strings.TrimRight(line[:min(len(line), 200)], "\r\n") + "\n")
		}
	}
	return start.String()
}

func (p *page) listenToInput() {
	box := byID("input")
	allSelected := false
	box.On("beforeinput", func(js.Value) { allSelected = replacesAll(box) })
	box.On("input", func(event js.Value) {
		p.typed(event, box, allSelected)
		allSelected = false
	})
	box.On("paste", func(event js.Value) { p.pasted(event, box) })
	js.Self().On("dragover", func(event js.Value) {
		if event.Get("dataTransfer").Get("types").Call("includes", "Files").Truthy() && p.model.Offers(session.InputControl) {
			event.Do("preventDefault")
		}
	})
	js.Self().On("drop", func(event js.Value) {
		file := event.Get("dataTransfer").Get("files").Get("0")
		if file.Truthy() && p.model.Offers(session.InputControl) {
			event.Do("preventDefault")
			go readFile(file)
		}
	})
}

func (p *page) typed(event, box js.Value, allSelected bool) {
	content := box.Get("value").Text()
	if !tooBigForBox(content) {
		p.written.input = content // writing it back would move the caret
	}
	kind := event.Get("inputType").Text()
	if strings.HasPrefix(kind, "insertFrom") && (allSelected || p.model.IsOtherPuzzle(content)) {
		send(session.Pasted{Text: content})
	} else {
		send(session.Typed{Text: content, ReplacesAll: allSelected && !strings.HasPrefix(kind, "history")})
	}
}

// pasted leaves a piece to the browser, and takes over for a whole input.
func (p *page) pasted(event, box js.Value) {
	clipboard := event.Get("clipboardData")
	file := clipboard.Get("files").Get("0")
	if file.Truthy() && !clipboard.Get("types").Call("includes", "text/plain").Truthy() {
		event.Do("preventDefault")
		go readFile(file)
		return
	}
	clip := clipboard.Call("getData", "text/plain").Text()
	if clip != "" && (replacesAll(box) || tooBigForBox(clip) || p.model.IsWholeInput(clip)) {
		event.Do("preventDefault")
		send(session.Pasted{Text: clip})
	}
}

// replacesAll reports whether a paste or a key would leave nothing of the text but space.
func replacesAll(box js.Value) bool {
	if box.Get("readOnly").Truthy() {
		return true
	}
	// A selection counts in UTF-16, so JavaScript does the cutting.
	content, slice := box.Get("value"), js.Global("String").Get("prototype").Get("slice")
	before := slice.Call("call", content, 0, box.Get("selectionStart")).Text()
	after := slice.Call("call", content, box.Get("selectionEnd")).Text()
	return strings.TrimSpace(before+after) == ""
}

func readFile(file js.Value) {
	if file.Get("size").Number() > 2*link.MaxText+2 { // as UTF-16 it may halve
		send(session.TooLong{})
		return
	}
	data, err := js.Global("Uint8Array").New(file.Call("arrayBuffer").Await()).Bytes()
	if err != nil {
		send(session.Remarked{Text: "The file could not be read: " + err.Error()})
		return
	}
	contents := unsafe.String(unsafe.SliceData(data), len(data)) // data is ours alone, and a copy could be 32 MiB
	send(session.Pasted{Text: input.Decode(contents), FileName: file.Get("name").Text()})
}
