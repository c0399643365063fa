//go:build js

package ui

import (
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/session"
)

// listenToScreen tells the model of the canvas's size, the system's preferences, and whether the page is seen.
func (p *page) listenToScreen() {
	canvas := byID("scene")
	dark := js.Self().Call("matchMedia", "(prefers-color-scheme: dark)")
	still := js.Self().Call("matchMedia", "(prefers-reduced-motion: reduce)")
	measure := func(js.Value) {
		send(session.Measured{
			Width:         canvas.Get("clientWidth").Number(),
			Height:        canvas.Get("clientHeight").Number(),
			Density:       js.Global("devicePixelRatio").Number(),
			Dark:          dark.Get("matches").Truthy(),
			ReducedMotion: still.Get("matches").Truthy(),
		})
	}
	js.Global("ResizeObserver").New(js.Callback(measure)).Do("observe", canvas)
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
