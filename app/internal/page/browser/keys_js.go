package browser

import (
	"strings"
	"unicode/utf8"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/puzzle"
)

// Plain keys work only while the focus is on the picture, its controls or its
// steps, so they take nothing from the page, a host page or a screen reader.
const keyedParts = "#stage, #player, #sheet-steps, #sheet-code"

var playerKeys = map[string]session.Event{
	" ":          session.TogglePlay{},
	"k":          session.TogglePlay{},
	".":          session.StepBy{Count: 1},
	"ArrowRight": session.StepBy{Count: 1},
	",":          session.StepBy{Count: -1},
	"ArrowLeft":  session.StepBy{Count: -1},
	"n":          session.SeekNotable{Way: 1},
	"p":          session.SeekNotable{Way: -1},
	"Escape":     session.Deselect{},
	"Home":       session.Seek{Step: "0"},
	"End":        session.Seek{},
	"+":          session.Zoom{Doublings: 1},
	"=":          session.Zoom{Doublings: 1},
	"-":          session.Zoom{Doublings: -1},
	"f":          session.LookAt{},
	"0":          session.LookAt{},
}

var arrows = map[string]session.Nudged{
	"ArrowLeft":  {Right: -1},
	"ArrowRight": {Right: 1},
	"ArrowUp":    {Down: -1},
	"ArrowDown":  {Down: 1},
}

func listenToKeys() {
	document().On("keydown", func(press js.Value) {
		key := press.Get("key").Text() // autofill sends none
		// The focus moves on to the next question's button, so each repeat would answer one.
		isHeld := key == "Enter" && press.Get("repeat").Truthy()
		if isHeld && matches(press.Get("target"), "#panels :is(button, input)") {
			press.Do("preventDefault")
		} else if key != "" && !isWriting(press) {
			sendInstead(press, keyEvent(press, key))
		}
	})
}

// sendInstead sends an event, if there is one, in place of what the browser would do.
func sendInstead(original js.Value, event session.Event) {
	if event != nil {
		original.Do("preventDefault")
		send(event)
	}
}

func held(press js.Value, modifier string) bool { return press.Get(modifier + "Key").Truthy() }

func keyEvent(press js.Value, key string) session.Event {
	if utf8.RuneCountInString(key) == 1 {
		key = strings.ToLower(key)
	}
	target, arrow, shift := press.Get("target"), arrows[key], held(press, "shift")
	// Some layouts need Option for a bracket, or AltGr, which Windows reports as Ctrl and Alt.
	typedWithAlt := held(press, "alt") && !held(press, "meta") && (key == "[" || key == "]")
	isCommand := (held(press, "ctrl") || held(press, "meta")) && !typedWithAlt
	switch {
	case held(press, "alt") && !typedWithAlt:
	case isCommand && (key == "y" || key == "z") && matches(target, "#apply-edit"): // the program, and not the input
		if _, isApplied := model.EditState(); isApplied == (key == "z" && !shift) {
			return session.ToggleEdit{}
		}
	case isCommand && (key == "y" || key == "z" && shift):
		return session.Redo{}
	case isCommand && key == "z":
		return session.Undo{}
	case isCommand:
	case key == "Escape" && model.Screen.Full:
		return session.SetFullScreen{}
	case matches(target, "[role=tab]") && arrow.Right != 0:
		press.Do("preventDefault")
		focusNextTab(target, arrow.Right)
	case !within(target, keyedParts) || matches(target, "select"):
	case key == " " && matches(target, "button") && !isTypingOn(): // which presses it
	case arrow.Down != 0 && within(target, "#sheet-code") && model.Stage.CodeState() != nil:
		return session.WalkLines{Way: arrow.Down}
	case key == "g" && !model.Display.Figure:
		press.Do("preventDefault")
		afterRender(func() { selectText(byID("step")) })
		send(session.ShowMore{On: true})
		selectText(byID("step"))
	default:
		return plainKey(key, shift, matches(target, "#scene"))
	}
	return nil
}

func focusNextTab(tab js.Value, way int) {
	next := tab.Get("nextElementSibling")
	if way < 0 {
		next = tab.Get("previousElementSibling")
	}
	if next.Truthy() {
		next.Do("focus")
	}
}

// isTypingOn reports whether each key moves on to the next cell, so that a space must too.
func isTypingOn() bool { return model.Stage.Tool != nil && model.Stage.Tool.MovesOn > 0 }

func plainKey(key string, shift, onCanvas bool) session.Event {
	const pan = -60 // pixels
	typed := session.PressedKey{Key: key, Back: key == "Backspace" || key == "Delete"}
	if typed.Back || key == "0" || isTypingOn() && (key == "." || key == " ") {
		typed.Key = puzzle.EraseKey
	}
	switch arrow, isArrow := arrows[key]; {
	case onCanvas && isArrow && shift:
		return session.Moved{Pan: scene.Point{X: pan * float64(arrow.Right), Y: pan * float64(arrow.Down)}}
	case onCanvas && isArrow:
		return arrow
	case onCanvas && key == "Enter" && model.Stage.Drawing():
		return session.Drew{}
	case model.ToolFor(typed.Key) != nil:
		return typed
	case key == "[":
		return session.SetSpeed{Speed: model.Playback.Speed - 1}
	case key == "]":
		return session.SetSpeed{Speed: model.Playback.Speed + 1}
	}
	for _, tool := range model.Tools() {
		if tool.Shortcut == key {
			return session.ToggleTool{ID: tool.ID}
		}
	}
	return playerKeys[key]
}
