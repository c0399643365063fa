//go:build js

package views

import (
	"math"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player"
)

// A pointers turns what fingers and mice do on the canvas into taps, strokes and moves.
type pointers struct {
	model   *session.Model
	canvas  js.Value
	down    map[float64]scene.Point // by ID
	stroke  []scene.Point
	dragged bool
}

// How far a pointer may slip, in pixels, and still have tapped.
const mouseSlip, fingerSlip = 4, 8

func (p *page) listenToPointer() {
	canvas := byID("scene")
	g := &pointers{model: p.model, canvas: canvas, down: map[float64]scene.Point{}}
	canvas.On("pointerdown", g.pressed)
	canvas.On("pointermove", g.moved)
	canvas.On("pointerup", g.lifted)
	canvas.On("pointercancel", func(event js.Value) { delete(g.down, idOf(event)) })
	canvas.On("pointerleave", func(js.Value) { send(session.Unhovered{}) })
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
			doublings := max(-0.5, min(0.5, -event.Get("deltaY").Number()/80))
			move(player.Move{Still: pointOf(event), Doublings: doublings})
		}
	})
	canvas.On("dblclick", func(event js.Value) {
		if p.model.Tool() == nil {
			move(player.Move{Still: pointOf(event), Doublings: 1})
		}
	})
}

func move(m player.Move) { send(session.Moved{Move: m}) }

func idOf(event js.Value) float64 { return event.Get("pointerId").Number() }

func pointOf(event js.Value) scene.Point {
	return scene.Point{X: event.Get("offsetX").Number(), Y: event.Get("offsetY").Number()}
}

func distance(a, b scene.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func (g *pointers) pressed(event js.Value) {
	if event.Get("button").Number() != 0 {
		return
	}
	at := pointOf(event)
	g.down[idOf(event)] = at
	g.stroke = []scene.Point{at}
	g.dragged = len(g.down) > 1
	_ = g.canvas.Call("setPointerCapture", idOf(event)) // refused only if the pointer has already gone
}

func (g *pointers) moved(event js.Value) {
	id, at := idOf(event), pointOf(event)
	before, isDown := g.down[id]
	switch {
	case !isDown:
		send(session.Hovered{At: at})
		return
	case len(g.down) > 1:
		g.pinch(id, before, at)
	case g.model.Drawing():
		g.stroke = append(g.stroke, at)
		g.trace(before, at)
	case event.Get("pointerType").Text() == "touch" && !g.model.Grabs():
		g.dragged = g.dragged || distance(g.stroke[0], at) > fingerSlip // the page is scrolling
	case g.dragged || distance(g.stroke[0], at) > mouseSlip:
		g.dragged = true
		move(player.Move{Pan: at.Plus(-before.X, -before.Y)})
	default:
		return
	}
	g.down[id] = at
}

func (g *pointers) pinch(id float64, before, at scene.Point) {
	for otherID, other := range g.down {
		spread := distance(before, other)
		if otherID == id || spread == 0 || at == other {
			continue
		}
		move(player.Move{
			Pan:       scene.Point{X: (at.X - before.X) / 2, Y: (at.Y - before.Y) / 2},
			Still:     scene.Point{X: (at.X + other.X) / 2, Y: (at.Y + other.Y) / 2},
			Doublings: math.Log2(distance(at, other) / spread),
		})
	}
}

// trace shows a stroke as it is made. The next frame paints over it.
func (g *pointers) trace(from, to scene.Point) {
	pen := g.canvas.Call("getContext", "2d")
	density := g.canvas.Get("width").Number() / g.canvas.Get("clientWidth").Number()
	pen.Set("strokeStyle", "#e0642a")
	pen.Set("lineWidth", 3*density)
	pen.Do("beginPath")
	pen.Do("moveTo", from.X*density, from.Y*density)
	pen.Do("lineTo", to.X*density, to.Y*density)
	pen.Do("stroke")
}

func (g *pointers) lifted(event js.Value) {
	if _, isDown := g.down[idOf(event)]; !isDown {
		return
	}
	delete(g.down, idOf(event))
	switch {
	case g.dragged:
	case g.model.Drawing():
		send(session.Drew{Stroke: g.stroke})
	default:
		send(session.Tapped{At: pointOf(event)})
	}
}
