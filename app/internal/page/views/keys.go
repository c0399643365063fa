//go:build js

package views

import (
	"strings"
	"unicode/utf8"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzle"
)

func (p *page) listenToKeys() {
	document().On("keydown", func(press js.Value) {
		if isHeldOnButton(press) {
			press.Do("preventDefault")
			return
		}
		if isWriting(press) || !press.Get("key").IsText() { // autofill sends no key
			return
		}
		if event := p.keyEvent(press); event != nil {
			press.Do("preventDefault")
			send(event)
		}
	})
}

// isHeldOnButton reports a key that repeats on a panel's button. The focus moves on to the
// next question's, so each repeat would answer one.
func isHeldOnButton(press js.Value) bool {
	return press.Get("repeat").Truthy() && press.Get("key").Text() == "Enter" &&
		press.Get("target").Call("matches", "#panels :is(button, input)").Truthy()
}

// Plain keys work only while the focus is on the picture, its controls or its
// steps, so they take nothing from the page, a host page or a screen reader.
const keyedParts = "#stage, #player, #sheet-steps, #sheet-code"

func (p *page) keyEvent(press js.Value) session.Event {
	target, key := press.Get("target"), press.Get("key").Text()
	held := func(name string) bool { return press.Get(name + "Key").Truthy() }
	isCharacter := utf8.RuneCountInString(key) == 1
	if isCharacter {
		key = strings.ToLower(key)
	}
	// Some layouts need Option for a bracket, or AltGr, which Windows reports as Ctrl and Alt.
	typedWithAlt := held("alt") && (key == "[" || key == "]")

	switch {
	case held("meta") && held("alt"), held("alt") && !typedWithAlt:
	case (held("ctrl") || held("meta")) && !typedWithAlt:
		return historyKey(key, held("shift"))
	case key == "Escape" && p.model.FullScreen():
		return session.SetFullScreen{}
	case target.Call("matches", "[role=tab]").Truthy():
		moveAmongTabs(press)
	case !target.Call("closest", keyedParts).Truthy() || target.Call("matches", "select").Truthy():
	case key == " " && target.Call("matches", "button").Truthy(): // which presses it
	case (key == "ArrowUp" || key == "ArrowDown") && target.Call("closest", "#sheet-code").Truthy() && p.model.CodeState() != nil:
		return session.WalkLines{Back: key == "ArrowUp"}
	case key == "g" && !p.model.Display().Figure:
		press.Do("preventDefault")
		if !isShown(byID("step")) {
			showTab(session.StepsTab, "")
		}
		selectText(byID("step"))
	default:
		return p.plainKey(key, held("shift"), target.Same(byID("scene")))
	}
	return nil
}

func historyKey(key string, shift bool) session.Event {
	switch {
	case key == "y" || key == "z" && shift:
		return session.Redo{}
	case key == "z":
		return session.Undo{}
	}
	return nil
}

func (p *page) plainKey(key string, shift, onCanvas bool) session.Event {
	if event := p.canvasKey(key, shift); event != nil && onCanvas {
		return event
	}
	typed := key
	if key == "Backspace" || key == "Delete" || key == "0" {
		typed = puzzle.EraseKey
	}
	if p.model.ToolFor(typed) != nil {
		return session.PressedKey{Key: typed}
	}
	for _, tool := range p.model.Puzzle().Tools {
		if tool.Shortcut == key && p.model.OffersTool(tool) {
			return session.ToggleTool{ID: tool.ID}
		}
	}
	return p.playerKey(key)
}

var arrows = map[string]session.Nudged{
	"ArrowLeft":  {Right: -1},
	"ArrowRight": {Right: 1},
	"ArrowUp":    {Down: -1},
	"ArrowDown":  {Down: 1},
}

func (p *page) canvasKey(key string, shift bool) session.Event {
	const panPixels = 60
	arrow, isArrow := arrows[key]
	switch {
	case isArrow && shift:
		pan := scene.Point{X: -panPixels * float64(arrow.Right), Y: -panPixels * float64(arrow.Down)}
		return session.Moved{Move: player.Move{Pan: pan}}
	case isArrow:
		return arrow
	case key == "Enter" && p.model.Drawing():
		return session.Drew{}
	}
	return nil
}

func (p *page) playerKey(key string) session.Event {
	switch key {
	case " ", "k":
		return session.TogglePlay{}
	case ".", "ArrowRight":
		return session.StepBy{Count: 1}
	case ",", "ArrowLeft":
		return session.StepBy{Count: -1}
	case "n":
		return session.SeekNotable{}
	case "p":
		return session.SeekNotable{Back: true}
	case "Escape":
		return session.Deselect{}
	case "Home":
		return session.Seek{Step: "0"}
	case "End":
		return session.Seek{}
	case "[":
		return session.SetSpeed{Speed: p.model.Speed() - 1}
	case "]":
		return session.SetSpeed{Speed: p.model.Speed() + 1}
	case "+", "=":
		return session.Zoom{Doublings: 1}
	case "-":
		return session.Zoom{Doublings: -1}
	case "f", "0":
		return session.LookAt{}
	}
	return nil
}
