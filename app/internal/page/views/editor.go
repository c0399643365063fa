//go:build js

package views

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/program/script"
)

const editorHelp = "Paste or drop a program in JavaScript, TypeScript or Python, unchanged. We look for the smallest input on which it fails."

// writtenEditor is what was last put into the editor, past go-app.
type writtenEditor struct {
	text              string
	lines, faultyLine int
	attention         int
	verdict           any
	// takesTab is false until they type or click there, so that Tab passes through on its way elsewhere.
	takesTab bool
}

func editorBox() app.UI {
	box := el(
		"textarea",
		"",
	).Attr("id", "program").
		Attr("rows", "10").
		Attr("wrap", "off").
		Attr("placeholder", editorHelp).
		Attr("spellcheck", "false").
		Attr("autocapitalize", "off").
		Attr("autocorrect", "off").
		Attr("autocomplete", "off").
		Attr("aria-description", "Once you have typed, Tab indents. Press Escape and then Tab to leave.")
	return el(
		"div",
		"editor",
		el("div", "gutter").Attr("id", "program-lines").Attr("aria-hidden", "true"),
		box,
	).Attr("translate", "no")
}

func (p *page) writeEditor() {
	m, w := p.model, &p.written.editor
	source := m.Program().Text
	if changed(&w.text, source) {
		box := byID("program")
		box.Set("value", source)
		box.Do("setSelectionRange", 0, 0)
		box.Do("scrollTo", 0, 0)
	}
	if changed(&w.lines, strings.Count(source, "\n")+1) {
		var numbers []byte
		for line := range w.lines {
			numbers = append(strconv.AppendInt(numbers, int64(line+1), 10), '\n')
		}
		byID("program-lines").Set("textContent", string(numbers))
		followEditor()
	}
	faulty := 0
	if hunt := m.Hunt(); hunt.Hunted != nil && !hunt.Outdated {
		faulty = hunt.Hunted.Line
	}
	if changed(&w.faultyLine, faulty) {
		byID("program").Get("style").Do("setProperty", "--faulty", strconv.Itoa(faulty))
		byID("program").Get("classList").Do("toggle", "faulty", faulty > 0)
		scrollEditorTo(faulty)
	}
	if changed(&w.attention, m.EditorAttention()) {
		p.rendered = append(p.rendered, showEditor)
	}
}

func followEditor() { byID("program-lines").Set("scrollTop", byID("program").Get("scrollTop")) }

func showEditor() {
	current.scrollForTabs()
	byID("panels").Set("scrollTop", byID("programs").Get("offsetTop").Number()-28)
}

func focusEditor() {
	showEditor()
	byID("program").Do("focus")
}

// scrollEditorTo returns where a line starts and ends, as a selection counts.
func scrollEditorTo(line int) (start, end int) {
	lines := strings.SplitAfterN(current.model.Program().Text, "\n", line+1)
	if line < 1 || line > len(lines) {
		return 0, 0
	}
	before := strings.Join(lines[:line-1], "")
	scrollBoxTo(byID("program"), before)
	start = lengthInBox(before)
	return start, start + lengthInBox(strings.TrimSuffix(lines[line-1], "\n"))
}

func goToLine(line int) {
	focusEditor()
	start, end := scrollEditorTo(line)
	byID("program").Do("setSelectionRange", start, end)
}

func (p *page) listenToEditor() {
	box, w := byID("program"), &p.written.editor
	allSelected := false
	box.On("beforeinput", func(js.Value) { allSelected = replacesAll(box) })
	box.On("input", func(event js.Value) {
		undoes := strings.HasPrefix(event.Get("inputType").Text(), "history")
		replaces := allSelected && !undoes
		allSelected = false
		w.takesTab = true
		w.text = box.Get("value").Text() // writing it back would move the caret, and end the browser's undo
		send(session.ProgramTyped{Text: w.text, ReplacesAll: replaces, Undoes: undoes})
	})
	box.On("scroll", func(js.Value) { followEditor() })
	box.On("pointerdown", func(js.Value) { w.takesTab = true })
	box.On("blur", func(js.Value) { w.takesTab = false })
	box.On("keydown", func(press js.Value) {
		if !press.Get("isComposing").Truthy() && p.editorKey(box, press) {
			press.Do("preventDefault")
		}
	})
}

// editorKey reports whether it has dealt with a key.
func (p *page) editorKey(box, press js.Value) bool {
	held := func(name string) bool { return press.Get(name + "Key").Truthy() }
	program := p.model.Program()
	switch key := press.Get("key").Text(); {
	case key == "Escape":
		p.written.editor.takesTab = false
	case key == "Enter" && (held("ctrl") || held("meta")):
		send(session.RunProgram{})
		return true
	case held("ctrl") || held("meta") || held("alt"):
	case key == "Enter":
		before, _, _ := aroundSelection(box)
		return typeInBox(
			script.NewLine(before[strings.LastIndex(before, "\n")+1:], script.Unit(program.Text, program.Language)),
		)
	case key == "Tab" && p.written.editor.takesTab:
		indentSelection(box, script.Unit(program.Text, program.Language), held("shift"))
		return true
	}
	return false
}

// typeInBox keeps the browser's undo, which setting the value would end. Nothing newer than execCommand does that.
func typeInBox(typed string) bool {
	if typed == "" {
		return document().Call("execCommand", "delete").Truthy()
	}
	return document().Call("execCommand", "insertText", false, typed).Truthy()
}

func indentSelection(box js.Value, unit string, out bool) {
	before, selected, after := aroundSelection(box)
	if !out && !strings.Contains(selected, "\n") {
		typeInBox(unit)
		return
	}
	start := strings.LastIndex(before, "\n") + 1
	rest, _, _ := strings.Cut(after, "\n")
	lines := before[start:] + selected + rest
	if strings.HasSuffix(selected, "\n") {
		lines = before[start:] + strings.TrimSuffix(selected, "\n")
	}
	moved := script.Indent(lines, unit)
	if out {
		moved = script.Outdent(lines, unit)
	}
	if moved == lines {
		return
	}
	from := lengthInBox(before[:start])
	box.Do("setSelectionRange", from, from+lengthInBox(lines))
	typeInBox(moved)
	if selected != "" {
		box.Do("setSelectionRange", from, from+lengthInBox(moved))
		return
	}
	caret := max(from, lengthInBox(before)+len(moved)-len(lines))
	box.Do("setSelectionRange", caret, caret)
}

// pastedInEditor leaves a piece of a program to the browser.
func pastedInEditor(event js.Value, clip string) {
	box := byID("program")
	if file := event.Get("clipboardData").Get("files").Get("0"); file.Truthy() && clip == "" {
		event.Do("preventDefault")
		go readFile(file)
		return
	}
	switch {
	case replacesAll(box) && script.Recognise(clip) == nil && session.IsLongInput(clip):
		event.Do("preventDefault")
		send(session.Pasted{Text: clip})
		send(session.Remarked{Text: "That looks like an input and not a program, so it has been opened as one."})
	case replacesAll(box) && strings.TrimSpace(clip) != "" || tooBigForBox(clip):
		event.Do("preventDefault")
		send(session.ProgramPasted{Text: clip})
	}
}
