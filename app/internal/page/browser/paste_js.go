package browser

import (
	"strings"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/page/views"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/program/script"
)

func listenToPastes() {
	onFirst(document(), "paste", pasted)
	js.Self().On("dragover", func(event js.Value) {
		if event.Get("dataTransfer").Get("types").Call("includes", "Files").Truthy() && model.Offers(doc.InputControl) {
			event.Do("preventDefault")
		}
	})
	js.Self().On("drop", func(event js.Value) {
		if file := event.Get("dataTransfer").Get("files").Get("0"); file.Truthy() && model.Offers(doc.InputControl) {
			event.Do("preventDefault")
			attention.control = byID("input")
			readFile(file)
		}
	})
}

func dialogIsOpen() bool { return byID("dialog").Get("open").Truthy() }

// isWriting reports whether an event is for a box that keeps its own pastes and undo, or for a dialog.
func isWriting(event js.Value) bool {
	const boxes = "#program, textarea:not(#input), input:not([type=range], [type=checkbox], [type=file])"
	target := event.Get("target")
	return dialogIsOpen() || target.Get("closest").Truthy() && within(target, boxes)
}

// isMisplaced reports whether an input of many lines is being pasted into a box for a number.
func isMisplaced(target js.Value, clip string) bool {
	forNumbers := "#step, input[type=number]"
	if !model.Puzzle.Boards {
		forNumbers += ", #their-answer"
	}
	return !dialogIsOpen() && matches(target, forNumbers) && (session.IsLongInput(clip) || script.IsProgram(clip, ""))
}

// pasted takes a whole input from anywhere on the page. At a caret in the box it is an edit, which the browser makes.
func pasted(event js.Value) {
	box, target, clipboard := byID("input"), event.Get("target"), event.Get("clipboardData")
	clip, file := clipboard.Call("getData", "text/plain").Text(), clipboard.Get("files").Get("0")
	inEditor := byID("program").Call("contains", target).Truthy()
	if !inEditor && (isWriting(event) && !isMisplaced(target, clip) || !model.Offers(doc.InputControl)) {
		return
	}
	isAnswer := !inEditor && !target.Same(box) && model.MayBeAnswer(clip)
	if !inEditor && !isAnswer {
		attention.control = box
	}
	switch {
	case file.Truthy() && clip == "":
		event.Do("preventDefault")
		readFile(file)
	case inEditor:
		pastedInEditor(event, clip)
	case isAnswer:
		byID("their-answer").Set("value", strings.TrimSpace(clip))
		byID("their-answer").Do("focus")
		sendInstead(event, session.TheirsChanged{Theirs: clip})
		remark("If that is your answer, press Enter to check it. If it is an input, paste it under Input.")
	case strings.TrimSpace(clip) == "":
	case !target.Same(box) || replacesAll(box):
		sendInstead(event, session.Pasted{Text: clip})
	case views.TooBigForBox(clip):
		before, _, after := aroundSelection(box)
		sendInstead(event, session.Typed{Text: before + clip + after})
	}
}

// pastedInEditor leaves a piece of a program to the editor.
func pastedInEditor(event js.Value, clip string) {
	switch isWhole := replacesProgram(); {
	case isWhole && script.Recognise(clip) == nil && session.IsLongInput(clip):
		sendInstead(event, session.Pasted{Text: clip})
		remark("That looks like an input and not a program, so it has been opened as one.")
	case isWhole && strings.TrimSpace(clip) != "":
		sendInstead(event, session.ProgramPasted{Text: clip})
	}
}

// readClipboard gets the box ready for a paste by hand if the browser refuses.
func readClipboard() {
	reading := js.Global("navigator").Get("clipboard").Call("readText")
	go func() {
		advice := "The browser kept the clipboard to itself. Paste into this box."
		if clip := reading.Await(); clip.Err() == nil {
			if text := clip.Text(); strings.TrimSpace(text) != "" {
				send(session.Pasted{Text: text})
				return
			}
			advice = "The clipboard holds no text. Copy your input, and paste it into this box."
		}
		showTab(session.InputTab, "input")
		byID("input").Do("select")
		attention.control = byID("input")
		remark(advice)
	}()
}

func readFile(file js.Value) {
	readFileAs(file, func(text, name string) session.Event { return session.Pasted{Text: text, FileName: name} })
}

func readFileAs(file js.Value, event func(text, name string) session.Event) {
	if file.Number("size") > 2*link.MaxText+2 { // as UTF-16 it may halve
		send(session.TooLong{})
		return
	}
	reader := js.Global("FileReader").New()
	reader.Once(func(js.Value) {
		if failure := reader.Get("error"); failure.Truthy() {
			remark("The file could not be read: " + failure.Get("message").Text())
			return
		}
		go func() { // a large file is copied in several tasks, so that none is long
			js.EndTask()
			// As bytes it is copied into Go's memory once, and as a string twice.
			bytes := js.Global("TextEncoder").New().Call("encode", reader.Get("result"))
			js.EndTask()
			text, err := bytes.Unpack()
			if err != nil {
				remark("The file could not be read: " + err.Error())
				return
			}
			js.EndTask()
			send(event(text, file.Get("name").Text()))
		}()
	}, "loadend")
	reader.Do("readAsText", file) // as UTF-8, or what a byte-order mark names
}
