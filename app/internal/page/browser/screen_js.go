package browser

import (
	"strings"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
)

// listenToScreen tells the model of the canvas's size, the system's preferences, and whether the page is seen.
func listenToScreen() {
	const panelPadding = 28
	layouts := map[string]session.Layout{"medium": session.Medium, "narrow": session.Narrow}
	canvas, panels := byID("scene"), byID("panels")
	dark := js.Self().Call("matchMedia", "(prefers-color-scheme: dark)")
	still := js.Self().Call("matchMedia", "(prefers-reduced-motion: reduce)")
	measure := func(js.Value) {
		lit.width = 0
		send(session.Measured{
			Width:         canvas.Number("clientWidth"),
			Height:        canvas.Number("clientHeight"),
			PanelWidth:    max(panels.Number("clientWidth")-panelPadding, 0),
			Layout:        layouts[strings.TrimSpace(styleOf(root(), "--layout"))], // so its widths are the only ones
			Density:       js.Self().Number("devicePixelRatio"),
			Dark:          dark.Get("matches").Truthy(),
			ReducedMotion: still.Get("matches").Truthy(),
		})
	}
	sizes := js.Global("ResizeObserver").New(js.Callback(measure))
	sizes.Do("observe", canvas)
	sizes.Do("observe", panels)
	js.Self().On("resize", measure) // a zoom changes the density alone
	dark.On("change", measure)
	still.On("change", measure)

	document().On("fullscreenchange", func(js.Value) {
		if !document().Get("fullscreenElement").Truthy() {
			send(session.SetFullScreen{})
		}
	})
	document().On("visibilitychange", func(js.Value) {
		sendVisibility()
		if !document().Get("hidden").Truthy() {
			send(session.StorageChanged{}) // a tab that the browser froze has heard nothing from the others
		}
	})
	afterRender(func() {
		sendVisibility()
		measure(js.Value{}) // a frame that is not on screen gets no word from the observer
	})
}

func sendVisibility() {
	send(session.VisibilityChanged{PageHidden: document().Get("hidden").Truthy(), OffScreen: host.offScreen})
}

// fillScreen asks for the whole screen. Where that is refused, as on an iPhone, the picture fills the window.
func fillScreen(fill bool) {
	switch filled := document().Get("fullscreenElement").Truthy(); {
	case fill && !filled:
		go root().Call("requestFullscreen").Await()
	case !fill && filled:
		go document().Call("exitFullscreen").Await()
	}
}
