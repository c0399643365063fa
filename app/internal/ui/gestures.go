//go:build js

package ui

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/scene"
	"example.com/workings/app/internal/words"
	"example.com/workings/app/internal/worker"
)

type gestures struct {
	down    map[float64]scene.Point // pointers on the canvas, by ID
	stroke  []scene.Point
	dragged bool
	queue   []gesture
}

// A gesture selects or edits. Each needs the outcome of the one before, so quick
// ones wait in a queue.
type gesture struct {
	pointer *scene.Point
	nudge   *[2]int
	edit    *player.Edit
}

func (p *page) enqueue(g gesture) {
	if p.result.fault == "" {
		p.gestures.queue = append(p.gestures.queue, g)
		p.drain()
	}
}

func (p *page) drain() {
	if len(p.gestures.queue) == 0 || !p.stage.current || p.worker.Busy(worker.Frame) || p.worker.Busy(worker.Edit) {
		return
	}
	g := p.gestures.queue[0]
	if p.gestures.queue = p.gestures.queue[1:]; g.edit == nil {
		p.stage.pointer, p.stage.nudge, p.stage.pinned = g.pointer, g.nudge, true
		p.redraw()
		p.update()
		return
	}
	if g.edit.Stroke == nil {
		g.edit.Cursor = p.stage.cursor
	}
	p.worker.Send(worker.Request{Kind: worker.Edit, Edit: *g.edit}, "", func(reply worker.Reply, _ js.Value) {
		if reply.Err == nil {
			p.edit(reply.Text, false)
			return
		}
		p.say(words.Sentence(reply.Err.Message))
		p.redraw()
	})
}

func (p *page) drawing() bool { return p.stage.tool != nil && p.stage.tool.Keys == nil }

func pointOf(event js.Value) scene.Point {
	return scene.Point{X: event.Get("offsetX").Number(), Y: event.Get("offsetY").Number()}
}

func (p *page) listenToPointer() {
	g, canvas := &p.gestures, p.stage.canvas
	g.down = map[float64]scene.Point{}
	canvas.On("pointerdown", func(event js.Value) {
		if event.Get("button").Number() == 0 {
			g.down[event.Get("pointerId").Number()] = pointOf(event)
			g.stroke, g.dragged = []scene.Point{pointOf(event)}, len(g.down) > 1
			_ = canvas.Call("setPointerCapture", event.Get("pointerId")) // refused only if the pointer has already gone
		}
	})
	canvas.On("pointermove", p.pointerMoved)
	canvas.On("pointerup", p.pointerLifted)
	canvas.On("pointercancel", func(event js.Value) { delete(g.down, event.Get("pointerId").Number()) })
	canvas.On("pointerleave", func(js.Value) {
		if !p.stage.pinned && p.stage.cursor != "" {
			p.stage.pointer = &scene.Point{X: -player.MaxSide, Y: -player.MaxSide}
			p.stage.cursor = ""
			p.redraw()
		}
	})
	// Two fingers are ours even while one finger scrolls the page.
	canvas.On("touchmove", func(event js.Value) {
		if event.Get("touches").Get("length").Number() > 1 && event.Get("cancelable").Truthy() {
			event.Do("preventDefault")
		}
	})
	// A plain wheel scrolls the page. A trackpad's pinch comes as a wheel with Ctrl.
	canvas.On("wheel", func(event js.Value) {
		if event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy() {
			event.Do("preventDefault")
			p.move(player.Move{Still: pointOf(event), Doublings: max(-0.5, min(0.5, -event.Get("deltaY").Number()/80))})
		}
	})
	canvas.On("dblclick", func(event js.Value) {
		if p.stage.tool == nil {
			p.move(player.Move{Still: pointOf(event), Doublings: 1})
		}
	})
}

func distance(a, b scene.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func (p *page) pointerMoved(event js.Value) {
	g, id, at := &p.gestures, event.Get("pointerId").Number(), pointOf(event)
	before, down := g.down[id]
	switch {
	case !down:
		if !p.stage.pinned && (p.stage.tool == nil || p.drawing()) {
			p.stage.pointer = &at
			p.redraw()
		}
		return
	case len(g.down) > 1:
		for otherID, other := range g.down {
			if spread := distance(before, other); otherID != id && spread > 0 && at != other {
				p.move(player.Move{
					Pan:   scene.Point{X: (at.X - before.X) / 2, Y: (at.Y - before.Y) / 2},
					Still: scene.Point{X: (at.X + other.X) / 2, Y: (at.Y + other.Y) / 2}, Doublings: math.Log2(distance(at, other) / spread),
				})
			}
		}
	case p.drawing():
		g.stroke = append(g.stroke, at)
		p.traceStroke(before, at)
	case event.Get("pointerType").Text() == "touch" && p.state.View == "":
		g.dragged = g.dragged || distance(g.stroke[0], at) > 8 // the page is scrolling
	case g.dragged || distance(g.stroke[0], at) > 4:
		g.dragged = true
		p.move(player.Move{Pan: scene.Point{X: at.X - before.X, Y: at.Y - before.Y}})
	default:
		return
	}
	g.down[id] = at
}

// traceStroke shows a drag as it is made. The next frame paints over it.
func (p *page) traceStroke(from, to scene.Point) {
	pen, density := p.stage.context, p.stage.canvas.Get("width").Number()/p.stage.width
	pen.Set("strokeStyle", "#e0642a")
	pen.Set("lineWidth", 3*density)
	pen.Do("beginPath")
	pen.Do("moveTo", from.X*density, from.Y*density)
	pen.Do("lineTo", to.X*density, to.Y*density)
	pen.Do("stroke")
}

func (p *page) pointerLifted(event js.Value) {
	g, id, at := &p.gestures, event.Get("pointerId").Number(), pointOf(event)
	if _, down := g.down[id]; !down {
		return
	}
	switch delete(g.down, id); {
	case g.dragged:
	case p.drawing():
		p.enqueue(gesture{edit: &player.Edit{Tool: p.stage.tool.ID, Stroke: g.stroke}})
	default:
		p.enqueue(gesture{pointer: &at})
	}
}

func (p *page) useTool(tool *exhibit.Tool) {
	if p.stage.tool = tool; tool != nil && tool.AtStart {
		p.seek("0")
	}
	p.update()
}

func (p *page) renderTools() app.UI {
	var buttons []app.UI
	for i := range p.exhibit.Tools {
		tool := &p.exhibit.Tools[i]
		buttons = append(buttons, p.toggle("tool-"+tool.ID, tool.Label, tool == p.stage.tool, func() {
			if tool == p.stage.tool {
				p.useTool(nil)
			} else {
				p.useTool(tool)
			}
		}))
	}
	if p.stage.tool != nil || p.figure.on && len(p.source.undo) > 0 {
		buttons = append(buttons, p.button("undo-edit", "Undo", p.undo), p.button("redo-edit", "Redo", p.redo))
	}
	return el("div", "row", buttons...)
}

func (p *page) renderKeypad() app.UI {
	var keys []app.UI
	for _, key := range p.stage.tool.Keys {
		keys = append(keys, p.button("key-"+key.ID, key.Label, func() { p.enqueue(gesture{edit: &player.Edit{Tool: p.stage.tool.ID, Key: key.ID}}) }))
	}
	return el("div", "row keypad", keys...).Attr("role", "group").Attr("aria-label", "Keys for the selected cell")
}
