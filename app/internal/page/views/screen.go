//go:build js

package views

import (
	"strings"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
)

const panelPadding = 28

// layoutInUse asks the style sheet, so that its widths are the only ones.
func layoutInUse() session.Layout {
	name := js.Self().
		Call("getComputedStyle", document().Get("documentElement")).
		Call("getPropertyValue", "--layout").
		Text()
	return map[string]session.Layout{"medium": session.Medium, "narrow": session.Narrow}[strings.TrimSpace(name)]
}

// fillScreen asks for the whole screen. Where that is refused, as on an iPhone, the picture fills the window.
func fillScreen(fill bool) {
	switch filled := document().Get("fullscreenElement").Truthy(); {
	case fill && !filled:
		go document().Get("documentElement").Call("requestFullscreen").Await()
	case !fill && filled:
		go document().Call("exitFullscreen").Await()
	}
}

// listenToScreen tells the model of the canvas's size, the system's preferences, and whether the page is seen.
func (p *page) listenToScreen() {
	canvas, panels := byID("scene"), byID("panels")
	dark := js.Self().Call("matchMedia", "(prefers-color-scheme: dark)")
	still := js.Self().Call("matchMedia", "(prefers-reduced-motion: reduce)")
	measure := func(js.Value) {
		p.written.code.width = 0
		send(session.Measured{
			Width:         canvas.Get("clientWidth").Number(),
			Height:        canvas.Get("clientHeight").Number(),
			PanelWidth:    max(panels.Get("clientWidth").Number()-panelPadding, 0),
			Layout:        layoutInUse(),
			Density:       js.Global("devicePixelRatio").Number(),
			Dark:          dark.Get("matches").Truthy(),
			ReducedMotion: still.Get("matches").Truthy(),
		})
	}
	sizes := js.Global("ResizeObserver").New(js.Callback(measure))
	sizes.Do("observe", canvas)
	sizes.Do("observe", panels)
	document().On("fullscreenchange", func(js.Value) {
		if !document().Get("fullscreenElement").Truthy() {
			send(session.SetFullScreen{})
		}
	})
	js.Self().On("resize", measure) // a zoom changes the density alone
	dark.On("change", measure)
	still.On("change", measure)

	document().On("visibilitychange", func(js.Value) {
		p.sendVisibility()
		if !document().Get("hidden").Truthy() {
			send(session.StorageChanged{}) // a tab that the browser froze has heard nothing from the others
		}
	})
	p.rendered = append(p.rendered, func() {
		p.sendVisibility()
		measure(js.Value{}) // a frame that is not on screen gets no word from the observer
	})
}

func (p *page) sendVisibility() {
	send(session.VisibilityChanged{PageHidden: document().Get("hidden").Truthy(), OffScreen: p.host.offScreen})
}
