package browser

import (
	"strings"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/page/views"
	"example.com/workings/app/internal/program/script"
)

func writeInput(content string) {
	isHeld := views.TooBigForBox(content)
	if isHeld {
		content = startOf(content) + "…"
	}
	box := byID("input")
	before := box.Get("value").Text()
	box.Set("value", content)
	box.Set("readOnly", isHeld)
	if hasFocus(box) {
		selectIn(box, upToChange(before, box.Get("value").Text()), "")
	}
}

// upToChange is the text before the caret. That goes after what an undo has put back, and to the top of a new input.
func upToChange(before, now string) string {
	const smallEdit = 200
	start, kept := 0, 0
	for start < min(len(before), len(now)) && before[start] == now[start] {
		start++
	}
	for kept < min(len(before), len(now))-start && before[len(before)-1-kept] == now[len(now)-1-kept] {
		kept++
	}
	if len(now)-kept-start > smallEdit {
		return ""
	}
	return strings.ToValidUTF8(now[:len(now)-kept], "?")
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

func listenToInput() {
	box := byID("input")
	onTyping(box, func(typed typing) {
		if !views.TooBigForBox(typed.text) {
			written.input = typed.text // writing it back would move the caret
		}
		if typed.pastes && typed.replacesAll {
			send(session.Pasted{Text: typed.text})
		} else {
			send(session.Typed{Text: typed.text, ReplacesAll: typed.replacesAll})
		}
	})

	// An example is readied to be replaced, as an address bar is. A second click gives a caret.
	selectExample := func(js.Value) {
		if !model.Doc.Source.HasText {
			box.Do("select")
		}
	}
	firstClick := false
	box.On("focus", selectExample)
	box.On("mousedown", func(js.Value) { firstClick = !hasFocus(box) })
	box.On("click", func(event js.Value) {
		if _, selected, _ := aroundSelection(box); firstClick && selected == "" {
			selectExample(event)
		}
	})
}

func goToInput(before, selected string) {
	showTab(session.InputTab, "input")
	if views.TooBigForBox(model.Doc.Source.Text) {
		remark("This input is too long for the box. Mend it in an editor, and open it again.")
	} else {
		selectIn(byID("input"), script.WithPlainLineEnds(before), selected)
	}
}

// takeEarlyInput goes on from the box that stood in while the program was on its way.
func takeEarlyInput() {
	early := loader().Call("takeEarlyInput")
	content, caret := early.Get("text").Text(), early.Number("caret")
	if content != "" {
		send(session.Pasted{Text: content})
	}
	if caret < 0 {
		return
	}
	afterRender(func() {
		showTab(session.InputTab, "input")
		if content != "" {
			byID("input").Do("setSelectionRange", caret, caret)
		} else {
			byID("input").Do("select")
		}
	})
	show(false)
}
