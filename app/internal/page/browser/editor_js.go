package browser

import (
	"cmp"
	"strconv"
	"strings"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/program/script"
)

// editor is what was last put into it, past go-app.
var editor struct {
	// full is what web/editor/main.js offers. Until that has been fetched, #program is a plain box.
	full js.Value

	text, language, run   string
	faultyLine, attention int
}

func writeEditor() {
	if changed(&editor.text, model.Editor.Text) {
		writeProgram()
	}
	if editor.full.Truthy() && changed(&editor.language, cmp.Or(model.Editor.Language, &script.Language{}).ID) {
		editor.full.Do("setLanguage", editor.language)
	}
	editor.faultyLine = 0
	if model.Test.Report != nil && !model.Test.Outdated {
		editor.faultyLine = model.Test.Report.Line
	}
	if frame := model.Stage.Frame; frame != nil && frame.Watched != nil && !model.Watch.Outdated {
		showRun(withFault(frame.Watched.Editor, editor.faultyLine))
	} else {
		showRun(withFault("{}", editor.faultyLine))
	}
	if changed(&editor.attention, model.Editor.Attention) {
		afterRender(showEditor)
	}
}

func writeProgram() {
	if editor.full.Truthy() {
		editor.full.Do("setText", editor.text)
		return
	}
	byID("program").Set("value", editor.text)
	selectIn(byID("program"), "", "")
}

// showRun marks a run on the program's lines, or none for "null". web/editor/run.js describes it.
func showRun(json string) {
	if changed(&editor.run, json) && editor.full.Truthy() {
		editor.full.Do("showRun", json)
	}
}

// withFault adds the line on which a test has crashed. Of two keys alike, JSON keeps the later.
func withFault(run string, line int) string {
	if line == 0 {
		return run
	}
	return strings.Replace(strings.TrimSuffix(run, "}")+`,"crashed":`+strconv.Itoa(line)+"}", "{,", "{", 1)
}

func showEditor() {
	scrollForTabs()
	byID("panels").Set("scrollTop", byID("programs").Number("offsetTop")-28)
}

func focusEditor() {
	showEditor()
	byID("program").Do("focus")
	if editor.full.Truthy() {
		editor.full.Do("focus") // which puts the selection back
	}
}

func goToProgramLine(number int) {
	focusEditor()
	if editor.full.Truthy() {
		editor.full.Do("selectLine", number)
		return
	}
	before, line := aroundLine(editor.text, number)
	selectIn(byID("program"), before, line)
}

// replacesProgram reports whether a paste would leave nothing of the program but space.
func replacesProgram() bool {
	if editor.full.Truthy() {
		return editor.full.Call("isAllSelected").Truthy()
	}
	return replacesAll(byID("program"))
}

func programTyped(typed typing) {
	editor.text = typed.text // writing it back would move the caret
	send(session.ProgramTyped{Text: typed.text, ReplacesAll: typed.replacesAll, Undoes: typed.undoes})
}

func listenToEditor() {
	onTyping(byID("program"), programTyped)
	onFirst(byID("editor"), "keydown", func(press js.Value) {
		if press.Get("key").Text() == "Enter" && (held(press, "ctrl") || held(press, "meta")) && !press.Get("isComposing").Truthy() {
			sendInstead(press, session.RunProgram{})
		}
	})
	go fetchEditor()
}

// onFirst hears an event before the editor does, which leaves alone one that has been cancelled.
func onFirst(target js.Value, event string, handle func(js.Value)) {
	target.Do("addEventListener", event, js.Callback(handle), map[string]any{"capture": true})
}

func fetchEditor() {
	fetched := loader().Call("editorOnceShown", byID("editor")).Await()
	if fetched.Err() != nil {
		byID("editor-note").Set("textContent", "The editor could not be downloaded. This plain box works too; reload to try again.")
		return
	}
	editor.full = fetched.Call("replace", byID("program"), map[string]any{
		"limit":       link.MaxProgram,
		"refused":     js.Callback(func(text js.Value) { send(session.ProgramTyped{Text: text.Text()}) }),
		"linePressed": js.Callback(func(line js.Value) { send(session.SeekProgramLine{Line: int(line.Float())}) }),
		"typed": js.Callback(func(edit js.Value) {
			programTyped(typing{
				text:        edit.Get("text").Text(),
				replacesAll: edit.Get("replacesAll").Truthy(),
				undoes:      edit.Get("undoes").Truthy(),
			})
		}),
	})
	editor.full.Do("showRun", cmp.Or(editor.run, "null"))
	writeEditor()
}
