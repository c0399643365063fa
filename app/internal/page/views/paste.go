//go:build js

package views

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/program/script"
)

// isWriting reports whether an event is for a box that keeps its own pastes and undo, or for a dialog.
func isWriting(event js.Value) bool {
	const elsewhere = "textarea:not(#input), input:not([type=range], [type=checkbox], [type=file])"
	target := event.Get("target")
	return byID("dialog").Get("open").Truthy() ||
		target.Get("closest").Truthy() && target.Call("closest", elsewhere).Truthy()
}

// isMisplaced reports whether an input of many lines is being pasted into a box for a number.
func (p *page) isMisplaced(event js.Value, clip string) bool {
	forNumbers := "#step, input[type=number]"
	if !p.model.Puzzle().Boards {
		forNumbers += ", #their-answer"
	}
	return !byID("dialog").Get("open").Truthy() && event.Get("target").Call("matches", forNumbers).Truthy() &&
		(session.IsLongInput(clip) || script.IsProgram(clip, ""))
}

// pasted takes a whole input from anywhere on the page. At a caret in the box it is an edit, which the browser makes.
func (p *page) pasted(event, box js.Value) {
	clipboard := event.Get("clipboardData")
	clip := clipboard.Call("getData", "text/plain").Text()
	if event.Get("target").Same(byID("program")) {
		pastedInEditor(event, clip)
		return
	}
	if isWriting(event) && !p.isMisplaced(event, clip) || !p.model.Offers(doc.InputControl) {
		return
	}
	inBox := event.Get("target").Same(box)
	if !inBox && p.model.IsAnswer(clip) {
		event.Do("preventDefault")
		offerAnswer(strings.TrimSpace(clip))
		return
	}
	p.attention.control = box
	file := clipboard.Get("files").Get("0")
	if file.Truthy() && !clipboard.Get("types").Call("includes", "text/plain").Truthy() {
		event.Do("preventDefault")
		go readFile(file)
		return
	}
	switch {
	case strings.TrimSpace(clip) == "":
	case !inBox || replacesAll(box):
		event.Do("preventDefault")
		send(session.Pasted{Text: clip})
	case tooBigForBox(clip):
		event.Do("preventDefault")
		before, _, after := aroundSelection(box)
		send(session.Typed{Text: before + clip + after})
	}
}

// pasteButton reads the clipboard. If the browser refuses, it gets the box ready for a paste by hand.
func pasteButton(id string) app.HTMLElem {
	return actionButton(id, "Paste your input", func() {
		reading := js.Global("navigator").Get("clipboard").Call("readText")
		go func() {
			clip := reading.Await()
			remark := "The browser kept the clipboard to itself. Paste into this box."
			if clip.Err() == nil {
				remark = "The clipboard holds no text. Copy your input, and paste it into this box."
			}
			if clip.Err() == nil && strings.TrimSpace(clip.Text()) != "" {
				send(session.Pasted{Text: clip.Text()})
				return
			}
			showTab(session.InputTab, "input")
			byID("input").Do("select")
			current.attention.control = byID("input")
			send(session.Remarked{Text: remark})
		}()
	}).Attr("class", "primary").Attr("title", "Or press Ctrl+V anywhere")
}

func readFile(file js.Value) {
	if file.Get("size").Number() > 2*link.MaxText+2 { // as UTF-16 it may halve
		send(session.TooLong{})
		return
	}
	reader := js.Global("FileReader").New()
	reader.Once(func(js.Value) {
		if failure := reader.Get("error"); failure.Truthy() {
			send(session.Remarked{Text: "The file could not be read: " + failure.Get("message").Text()})
			return
		}
		text := reader.Get("result").Text()
		go func() {
			js.EndTask() // which a large file has made long enough
			send(session.Pasted{Text: text, FileName: file.Get("name").Text()})
		}()
	}, "loadend")
	reader.Do("readAsText", file) // as UTF-8, or what a byte-order mark names
}
