//go:build js

package ui

import (
	"math"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/scene"
	"example.com/workings/app/internal/worker"
)

// stage is the canvas. The worker paints each frame, and at most one is on its
// way at a time: whatever changes meanwhile goes into the next.
type stage struct {
	canvas, context js.Value
	width, height   float64
	frame           player.Frame // the last shown
	current         bool         // it is of the present input
	dirty           bool
	sentAt          time.Time
	panelsAt        time.Time

	moves   []player.Move
	pointer *scene.Point
	nudge   *[2]int
	cursor  string
	pinned  bool // the selection stays when the pointer leaves
	tool    *exhibit.Tool
	// viewSet counts the times that the view was set outright, which outdates the view in a frame on its way.
	viewSet int
}

func (s *stage) forget() {
	s.current, s.frame.Inspection, s.frame.Because = false, "", nil
	byID("narration").Set("textContent", "")
}

func media(query string) js.Value { return js.Self().Call("matchMedia", query) }

const prefersDark = "(prefers-color-scheme: dark)"

func (p *page) theme() string {
	if p.state.Theme == "dark" || p.state.Theme != "light" && p.darkSystem {
		return "dark"
	}
	return "light"
}

func (p *page) applyTheme() {
	js.Global("document").Get("documentElement").Do("setAttribute", "data-theme", p.state.Theme)
}

func (p *page) listenToStage() {
	s := &p.stage
	s.canvas = byID("scene")
	s.context = s.canvas.Call("getContext", "2d")
	measure := func(js.Value) {
		s.width, s.height = s.canvas.Get("clientWidth").Number(), s.canvas.Get("clientHeight").Number()
		p.redraw()
	}
	js.Global("ResizeObserver").New(js.Callback(measure)).Do("observe", s.canvas)
	js.Self().On("resize", measure) // a zoom changes the density alone
	dark := media(prefersDark)
	p.darkSystem = dark.Get("matches").Truthy()
	dark.On("change", func(event js.Value) {
		p.darkSystem = event.Get("matches").Truthy()
		p.redraw()
	})
	js.Global("document").On("visibilitychange", func(js.Value) { p.seenChanged() })
}

func pageHidden() bool { return js.Global("document").Get("hidden").Truthy() }

func (p *page) shot() player.Shot {
	return player.Shot{
		Step: p.state.Step, View: p.state.View, Width: p.stage.width, Height: p.stage.height, Options: p.state.Options,
		VeilPicture: p.veiled(veilPicture), VeilSteps: p.veiled(veilSteps),
	}
}

// redraw asks for a frame, now or once the one on its way has come.
func (p *page) redraw() {
	s := &p.stage
	const patience = 400 * time.Millisecond // then a slow frame is given up for the newer one
	waiting := p.worker.Busy(worker.Frame) && (p.playback.playing || time.Since(s.sentAt) < patience)
	if s.dirty = true; waiting || p.playback.total == nil || s.width == 0 || pageHidden() {
		return
	}
	shot, viewSet := p.shot(), s.viewSet
	shot.Moves, shot.Pointer, shot.Nudge, shot.Cursor, shot.Marks = s.moves, s.pointer, s.nudge, s.cursor, p.checking.marksAt(p.state.Step)
	// Panels cost a render, so in motion they follow only a few times a second.
	if moving := p.playback.playing || s.moves != nil; !moving || time.Since(s.panelsAt) > 200*time.Millisecond {
		shot.Panels, s.panelsAt = p.openPanels(), time.Now()
	}
	s.dirty, s.moves, s.pointer, s.nudge, s.sentAt = false, nil, nil, nil, time.Now()
	picture := player.Export{Shot: shot, Theme: p.theme(), Density: js.Global("devicePixelRatio").Number()}
	p.worker.Send(worker.Request{Kind: worker.Frame, Picture: picture}, "", func(reply worker.Reply, bitmap js.Value) {
		if reply.Err != nil {
			p.fail(describe(reply.Err))
		} else if reply.Frame != nil {
			p.showFrame(shot, *reply.Frame, bitmap, viewSet == s.viewSet)
		}
	})
}

func (p *page) showFrame(shot player.Shot, frame player.Frame, bitmap js.Value, keepView bool) {
	s := &p.stage
	// A frame asked for before spoilers were hidden must not be seen.
	if shot.VeilPicture == p.veiled(veilPicture) && shot.VeilSteps == p.veiled(veilSteps) {
		changed := !s.current || frame.Inspection != s.frame.Inspection || (frame.View == "") != (s.frame.View == "")
		if shot.Panels != nil {
			changed = p.panels.take(frame.Sheets) || changed
		}
		if keepView {
			p.state.View = frame.View
		}
		if shot.Pointer != nil || shot.Nudge != nil {
			s.cursor = frame.Cursor
		}
		if shot.Nudge != nil {
			announce(frame.Inspection)
		}
		s.frame, s.current = frame, true
		if s.dirty && len(p.gestures.queue) == 0 {
			p.redraw() // the worker draws the next frame while this one is shown
		}
		for _, side := range []string{"width", "height"} {
			if size := bitmap.Get(side); !size.Same(s.canvas.Get(side)) {
				s.canvas.Set(side, size)
			}
		}
		s.context.Do("drawImage", bitmap, 0, 0)
		if p.showStep(); changed {
			p.update()
		}
	}
	if p.drain(); s.dirty {
		p.redraw()
	}
}

func (p *page) move(move player.Move) {
	p.stage.moves = append(p.stage.moves, move)
	p.redraw()
}

func (p *page) zoom(doublings float64) {
	p.move(player.Move{Still: scene.Point{X: p.stage.width / 2, Y: math.Max(p.stage.height-28, 0) / 2}, Doublings: doublings})
}

func (p *page) look(view string) {
	p.state.View, p.stage.moves = view, nil
	p.stage.viewSet++
	p.redraw()
}

func (p *page) renderStage() app.UI {
	s, class := &p.stage, "canvas"
	if !s.current {
		class += " stale"
	}
	if p.state.View != "" || s.tool != nil && s.tool.Keys == nil {
		class += " grabs" // one finger pans or draws, and no longer scrolls the page
	}
	return el("section", "stage",
		el("div", "row spread toolbar", when(p.offers(controlEdit), p.renderTools), when(p.offers(controlZoom), p.renderZoom)),
		el("div", class,
			el("canvas", "").Attr("id", "scene").Attr("tabindex", "0").Attr("role", "application").Attr("aria-describedby", "narration").
				Attr("aria-label", "The picture. Arrow keys inspect cells; plus and minus zoom."),
		),
		when(s.tool != nil && s.tool.Keys != nil, p.renderKeypad),
		p.renderTransport(),
		el("div", "telling",
			el("p", "narration").Attr("id", "narration"),
			el("p", "inspection", text(s.frame.Inspection)).Attr("id", "inspection"),
			when(s.pinned && s.frame.Because != nil, func() app.UI { return paragraphs("because", s.frame.Because) }),
			el("div", "row", p.renderReveal(veilPicture, "Reveal the picture"), p.renderReveal(veilSteps, "Reveal the steps")),
		),
		el("p", "notice", text(p.notice)).Attr("id", "notice").Attr("role", "status"),
	).Attr("aria-label", "Picture and steps")
}

func (p *page) renderZoom() app.UI {
	var buttons []app.UI
	for _, place := range p.stage.frame.Places {
		buttons = append(buttons, p.button("", place.Label, func() { p.look(place.View) }))
	}
	return el("div", "row end",
		el("div", "row", buttons...),
		p.button("fit", "Fit", func() { p.look("") }).Attr("title", "Show the whole picture (F)"),
		p.icon("zoom-out", "minus", "Zoom out", "−", func() { p.zoom(-1) }),
		p.icon("zoom-in", "plus", "Zoom in", "+", func() { p.zoom(1) }),
	)
}
