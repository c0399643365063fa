//go:build js

package ui

import (
	"strings"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/scene"
	"example.com/workings/app/internal/session"
)

// Keys work only while the focus is on the picture or its controls, so they take
// nothing from the page, a host page or a screen reader.
func (p *page) listenToKeys() {
	byID("stage").On("keydown", func(press js.Value) {
		target, key := press.Get("target"), press.Get("key").Text()
		if target.Call("matches", "select, input:not([type=range])").Truthy() || press.Get("altKey").Truthy() {
			return
		}
		shift := press.Get("shiftKey").Truthy()
		var event session.Event
		switch {
		case press.Get("ctrlKey").Truthy() || press.Get("metaKey").Truthy():
			event = historyKey(strings.ToLower(key), shift)
		case key == " " && target.Call("matches", "button").Truthy(): // which presses it
		case key == "g":
			press.Do("preventDefault")
			selectText(byID("step"))
		default:
			event = p.plainKey(key, shift, target.Same(byID("scene")))
		}
		if event != nil {
			press.Do("preventDefault")
			send(event)
		}
	})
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
		typed = exhibit.EraseKey
	}
	if p.model.ToolFor(typed) != nil {
		return session.PressedKey{Key: typed}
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
	case key == "Escape":
		return session.Deselect{}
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
