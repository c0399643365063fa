//go:build js

package views

import (
	"strings"
	"unicode/utf16"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player/doc"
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
	before := box.Get("value").Text()
	box.Set("value", content)
	box.Set("readOnly", held)
	if box.Same(document().Get("activeElement")) {
		putCaretAtChange(box, before, box.Get("value").Text())
	}
}

// putCaretAtChange leaves the caret after what an undo has put back, and at the top of a new input.
func putCaretAtChange(box js.Value, before, now string) {
	const smallEdit = 200
	start, kept := 0, 0
	for start < min(len(before), len(now)) && before[start] == now[start] {
		start++
	}
	for kept < min(len(before), len(now))-start && before[len(before)-1-kept] == now[len(now)-1-kept] {
		kept++
	}
	upTo := now[:len(now)-kept]
	if len(upTo)-start > smallEdit {
		upTo = ""
	}
	caret := lengthInBox(strings.ToValidUTF8(upTo, "?"))
	box.Do("setSelectionRange", caret, caret)
	scrollBoxTo(box, upTo)
}

// lengthInBox counts as a selection does.
func lengthInBox(text string) int { return len(utf16.Encode([]rune(text))) }

// scrollBoxTo puts the end of some of the box's text in its middle.
func scrollBoxTo(box js.Value, before string) {
	const characterWidth = 0.6 // of the font's size, as in most that are monospaced
	style := js.Self().Call("getComputedStyle", box)
	pixels := func(property string) float64 { return js.Self().Call("parseFloat", style.Get(property)).Number() }
	line := strings.Count(before, "\n")
	column := lengthInBox(before[strings.LastIndex(before, "\n")+1:])
	box.Set("scrollTop", float64(line+1)*pixels("lineHeight")-box.Get("clientHeight").Number()/2)
	box.Set("scrollLeft", float64(column)*characterWidth*pixels("fontSize")-box.Get("clientWidth").Number()/2)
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
	p.selectExampleOnFocus(box)
	document().On("paste", func(event js.Value) { p.pasted(event, box) })
	js.Self().On("dragover", func(event js.Value) {
		if event.Get("dataTransfer").Get("types").Call("includes", "Files").Truthy() &&
			p.model.Offers(doc.InputControl) {
			event.Do("preventDefault")
		}
	})
	js.Self().On("drop", func(event js.Value) {
		file := event.Get("dataTransfer").Get("files").Get("0")
		if file.Truthy() && p.model.Offers(doc.InputControl) {
			event.Do("preventDefault")
			p.attention.control = box
			go readFile(file)
		}
	})
}

// selectExampleOnFocus readies an example to be replaced, as an address bar does. A second click gives a caret.
func (p *page) selectExampleOnFocus(box js.Value) {
	isExample := func() bool { return !p.model.Doc().Source.HasText }
	firstClick := false
	box.On("focus", func(js.Value) {
		if isExample() {
			box.Do("select")
		}
	})
	box.On("mousedown", func(js.Value) { firstClick = !box.Same(document().Get("activeElement")) })
	box.On("click", func(js.Value) {
		if _, selected, _ := aroundSelection(box); firstClick && isExample() && selected == "" {
			box.Do("select")
		}
	})
}

func (p *page) typed(event, box js.Value, allSelected bool) {
	content := box.Get("value").Text()
	if !tooBigForBox(content) {
		p.written.input = content // writing it back would move the caret
	}
	kind := event.Get("inputType").Text()
	if strings.HasPrefix(kind, "insertFrom") && allSelected {
		send(session.Pasted{Text: content})
	} else {
		send(session.Typed{Text: content, ReplacesAll: allSelected && !strings.HasPrefix(kind, "history")})
	}
}

// replacesAll reports whether a paste or a key would leave nothing of the text but space.
func replacesAll(box js.Value) bool {
	if box.Get("readOnly").Truthy() {
		return true
	}
	before, _, after := aroundSelection(box)
	return strings.TrimSpace(before+after) == ""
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

// takeEarlyInput goes on from the box that stood in while the program was on its way.
func (p *page) takeEarlyInput() {
	early := loader().Call("takeEarlyInput")
	if content := early.Get("text").Text(); content != "" {
		send(session.Pasted{Text: content})
	}
	caret := early.Get("caret").Number()
	if caret < 0 {
		return
	}
	p.rendered = append(p.rendered, func() {
		showTab(session.InputTab, "input")
		if early.Get("text").Truthy() {
			byID("input").Do("setSelectionRange", caret, caret)
		} else {
			byID("input").Do("select")
		}
	})
	p.show()
}
