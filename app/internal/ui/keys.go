//go:build js

package ui

import (
	"slices"
	"strings"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/scene"
)

var arrows = map[string][2]int{"ArrowLeft": {-1, 0}, "ArrowRight": {1, 0}, "ArrowUp": {0, -1}, "ArrowDown": {0, 1}}

// Keys work only while the focus is on the picture or its controls, so they take
// nothing from the page, a host page or a screen reader.
func (p *page) listenToKeys() {
	p.stage.canvas.Call("closest", ".stage").On("keydown", func(event js.Value) {
		target, key := event.Get("target"), event.Get("key").Text()
		if target.Call("matches", "select, input:not([type=range])").Truthy() || event.Get("altKey").Truthy() {
			return
		}
		shift, onCanvas := event.Get("shiftKey").Truthy(), target.Same(p.stage.canvas)
		var handled bool
		if event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy() {
			handled = p.historyKey(strings.ToLower(key), shift)
		} else if key != " " || onCanvas || target.Call("matches", "input").Truthy() { // space presses a button
			handled = onCanvas && p.canvasKey(key, shift) || p.toolKey(key) || p.playerKey(key)
		}
		if handled {
			event.Do("preventDefault")
			p.update()
		}
	})
}

func (p *page) historyKey(key string, shift bool) bool {
	switch {
	case key == "y" || key == "z" && shift:
		p.redo()
	case key == "z":
		p.undo()
	default:
		return false
	}
	return true
}

func (p *page) canvasKey(key string, shift bool) bool {
	arrow, isArrow := arrows[key]
	switch {
	case isArrow && shift:
		p.move(player.Move{Pan: scene.Point{X: -60 * float64(arrow[0]), Y: -60 * float64(arrow[1])}})
	case isArrow:
		p.enqueue(gesture{nudge: &arrow})
	case key == "Enter" && p.drawing():
		p.enqueue(gesture{edit: &player.Edit{Tool: p.stage.tool.ID}})
	case key == "Escape":
		p.stage.cursor, p.stage.pinned = "", false
		p.redraw()
	default:
		return false
	}
	return true
}

// toolKey types into the selected cell, and picks up the tool for that if need be.
func (p *page) toolKey(key string) bool {
	if key == "Backspace" || key == "Delete" || key == "0" {
		key = exhibit.EraseKey
	}
	for i := range p.exhibit.Tools {
		if tool := &p.exhibit.Tools[i]; slices.Contains(exhibit.IDs(tool.Keys), key) && p.offers(controlEdit) {
			p.useTool(tool)
			p.enqueue(gesture{edit: &player.Edit{Tool: tool.ID, Key: key}})
			return true
		}
	}
	return false
}

func (p *page) playerKey(key string) bool {
	switch key {
	case " ", "k":
		p.togglePlay()
	case ".", "ArrowRight":
		p.stepBy(1)
	case ",", "ArrowLeft":
		p.stepBy(-1)
	case "Home":
		p.seek("0")
	case "End":
		p.seek("")
	case "[":
		p.setSpeed(p.playback.speed - 1)
	case "]":
		p.setSpeed(p.playback.speed + 1)
	case "g":
		byID("step").Do("focus")
		byID("step").Do("select")
	case "+", "=":
		p.zoom(1)
	case "-":
		p.zoom(-1)
	case "f", "0":
		p.look("")
	default:
		return false
	}
	return true
}
