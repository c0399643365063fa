//go:build js

package ui

import (
	"slices"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/worker"
)

// figure is the page when it is a figure in someone else's. It never touches
// history, storage or focus.
type figure struct {
	on        bool
	offScreen bool
	height    int    // last told to the host
	told      string // the last change told
	openLink  string
	linkTimer *time.Timer
}

// The controls that an author can choose, besides an exhibit's panels.
const (
	controlPlayer  = "player"
	controlParts   = "parts"
	controlMethods = "methods"
	controlZoom    = "zoom"
	controlEdit    = "edit"
	controlInput   = "input"
)

var controlChoices = []exhibit.Choice{
	{ID: controlPlayer, Label: "Player"}, {ID: controlParts, Label: "Parts"}, {ID: controlMethods, Label: "Methods"},
	{ID: controlZoom, Label: "Zoom"}, {ID: controlEdit, Label: "Editing"}, {ID: controlInput, Label: "Input box"},
}

func controlsOf(list string) []string {
	if list == "" {
		return []string{controlPlayer}
	}
	return exhibit.Values{"": list}.List("")
}

// offers reports whether a control or a panel is on show. The full page has them all.
func (p *page) offers(control string) bool {
	return !p.figure.on || slices.Contains(controlsOf(p.state.Controls), control)
}

func (p *page) becomeFigure(on bool) {
	p.figure.on = on
	js.Global("document").Get("documentElement").Get("classList").Do("toggle", "figure", on)
}

// Messages carry workings: 1, the version of their shape.
func postToHost(message map[string]any) {
	message["workings"] = 1
	// Go may not so much as look at a window of another origin, so the loader does the posting.
	loader().Do("tellHost", message)
}

func (p *page) listenToHost() {
	if !loader().Get("framed").Truthy() {
		return
	}
	loader().Do("hearHost", js.Callback(func(message js.Value) {
		if !p.figure.on || message.Get("workings").Number() != 1 {
			return
		}
		switch message.Get("type").Text() {
		case "step":
			if step := message.Get("step"); step.IsText() {
				if _, ok := player.ParseStep(step.Text()); ok || step.Text() == "" {
					p.seek(step.Text())
				}
			}
		case "play":
			p.play()
		case "pause":
			p.seek(p.state.Step)
		}
		p.update()
	}))
	whole := js.Global("document").Call("querySelector", ".app")
	js.Global("IntersectionObserver").New(js.Callback(func(entries js.Value) {
		p.figure.offScreen = !entries.Call("at", -1).Get("isIntersecting").Truthy()
		p.seenChanged()
	})).Do("observe", whole)
	sizes := js.Global("ResizeObserver").New(js.Callback(func(js.Value) { p.tellHeight() }))
	sizes.Do("observe", whole)
	sizes.Do("observe", p.stage.canvas)
}

// figureCanvas is the height that a figure would like its picture to have. The
// picture takes up the slack in a frame of any other height.
func (p *page) figureCanvas() float64 { return max(300, min(0.72*p.stage.width, 440)) }

func (p *page) tellHeight() {
	whole := js.Global("document").Call("querySelector", ".app").Get("offsetHeight").Number()
	height := int(whole - p.stage.canvas.Get("clientHeight").Number() + p.figureCanvas())
	if p.figure.on && (p.stage.current || p.result.fault != "") && max(height-p.figure.height, p.figure.height-height) > 1 {
		p.figure.height = height
		postToHost(map[string]any{"type": "height", "height": height})
	}
}

// tellHost reports the frame just shown, if it is news.
func (p *page) tellHost() {
	if !p.figure.on {
		return
	}
	frame, answer := &p.stage.frame, byID("answer").Get("textContent").Text()
	if news := frame.Step + frame.Sentence + answer; news != p.figure.told {
		if p.figure.told == "" {
			p.ctx.Defer(func(app.Context) { p.tellHeight() })
		}
		p.figure.told = news
		postToHost(map[string]any{"type": "change", "part": p.state.Part, "step": frame.Step, "steps": p.playback.total.String(), "sentence": frame.Sentence, "answer": answer})
	}
	if p.figure.linkTimer == nil {
		p.figure.linkTimer = time.AfterFunc(100*time.Millisecond, p.refreshOpenLink)
	}
}

func (p *page) refreshOpenLink() {
	if p.figure.linkTimer = nil; p.playback.playing || p.playback.total == nil {
		return
	}
	p.worker.Send(worker.Request{Kind: worker.Share, States: []link.State{p.sceneState()}}, "", func(reply worker.Reply, _ js.Value) {
		if reply.Links != nil {
			p.figure.openLink = ownAddress() + "#" + link.Fragment(reply.Links[0])
			p.update()
		}
	})
}

// ownAddress is the page's address without a fragment.
func ownAddress() string { return strings.SplitN(js.Global("location").Get("href").Text(), "#", 2)[0] }

func (p *page) renderFigureFoot() app.UI {
	return when(p.figure.on, func() app.UI {
		address := p.figure.openLink
		if address == "" {
			address = "./"
		}
		return el("div", "figure-foot",
			el("p", "", text(p.state.Caption)).Attr("id", "caption"),
			el("a", "", text("Open in Workings")).Attr("id", "open").Attr("href", address).Attr("target", "_blank").Attr("rel", "noopener"),
		)
	})
}
