package browser

import (
	"strconv"
	"strings"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/program/script"
)

// editor is what was last put into it, past go-app.
var editor struct {
	text                         string
	lines, faultyLine, attention int
	// takesTab is false until they type or click there, so that Tab passes through on its way elsewhere.
	takesTab bool
}

func writeEditor() {
	if changed(&editor.text, model.Editor.Text) {
		box := byID("program")
		box.Set("value", editor.text)
		box.Do("setSelectionRange", 0, 0)
		box.Do("scrollTo", 0, 0)
	}
	if changed(&editor.lines, strings.Count(editor.text, "\n")+1) {
		var numbers strings.Builder
		for line := range editor.lines {
			numbers.WriteString(strconv.Itoa(line+1) + "\n")
		}
		byID("program-lines").Set("textContent", numbers.String())
		followEditor()
	}
	faulty := 0
	if model.Test.Report != nil && !model.Test.Outdated {
		faulty = model.Test.Report.Line
	}
	if changed(&editor.faultyLine, faulty) {
		box := byID("program")
		box.Get("style").Do("setProperty", "--faulty", strconv.Itoa(faulty))
		box.Get("classList").Do("toggle", "faulty", faulty > 0)
		if before, _ := aroundLine(editor.text, faulty); faulty > 0 {
			scrollBoxTo(box, before)
		}
	}
	if changed(&editor.attention, model.Editor.Attention) {
		afterRender(showEditor)
	}
}

func followEditor() { byID("program-lines").Set("scrollTop", byID("program").Get("scrollTop")) }

func showEditor() {
	scrollForTabs()
	byID("panels").Set("scrollTop", byID("programs").Number("offsetTop")-28)
}

func focusEditor() {
	showEditor()
	byID("program").Do("focus")
}

func listenToEditor() {
	box := byID("program")
	onTyping(box, func(typed typing) {
		editor.takesTab = true
		editor.text = typed.text // writing it back would move the caret, and end the browser's undo
		send(session.ProgramTyped{Text: typed.text, ReplacesAll: typed.replacesAll, Undoes: typed.undoes})
	})
	box.On("scroll", func(js.Value) { followEditor() })
	box.On("pointerdown", func(js.Value) { editor.takesTab = true })
	box.On("blur", func(js.Value) { editor.takesTab = false })
	box.On("keydown", func(press js.Value) { editorKey(box, press) })
}

func editorKey(box, press js.Value) {
	isCommand := held(press, "ctrl") || held(press, "meta")
	switch key := press.Get("key").Text(); {
	case press.Get("isComposing").Truthy():
	case key == "Escape":
		editor.takesTab = false
	case key == "Enter" && isCommand:
		sendInstead(press, session.RunProgram{})
	case isCommand || held(press, "alt"):
	case key == "Enter":
		before, _, _ := aroundSelection(box)
		if typeInBox(script.NewLine(lastLine(before), indentUnit())) {
			press.Do("preventDefault")
		}
	case key == "Tab" && editor.takesTab:
		press.Do("preventDefault")
		indentSelection(box, held(press, "shift"))
	}
}

func indentUnit() string { return script.Unit(model.Editor.Text, model.Editor.Language) }

// typeInBox keeps the browser's undo, which setting the value would end. Nothing newer than execCommand does that.
func typeInBox(typed string) bool {
	if typed == "" {
		return document().Call("execCommand", "delete").Truthy()
	}
	return document().Call("execCommand", "insertText", false, typed).Truthy()
}

func indentSelection(box js.Value, out bool) {
	before, selected, after := aroundSelection(box)
	if !out && !strings.Contains(selected, "\n") {
		typeInBox(indentUnit())
		return
	}
	lines, endsLine := strings.CutSuffix(lastLine(before)+selected, "\n")
	if rest, _, _ := strings.Cut(after, "\n"); !endsLine {
		lines += rest
	}
	moved := script.Indent(lines, indentUnit())
	if out {
		moved = script.Outdent(lines, indentUnit())
	}
	if moved == lines {
		return
	}
	from := lengthInBox(before) - lengthInBox(lastLine(before))
	box.Do("setSelectionRange", from, from+lengthInBox(lines))
	typeInBox(moved)
	if selected != "" {
		box.Do("setSelectionRange", from, from+lengthInBox(moved))
		return
	}
	caret := max(from, lengthInBox(before)+len(moved)-len(lines))
	box.Do("setSelectionRange", caret, caret)
}
