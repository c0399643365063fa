//go:build js

package ui

import (
	"net/url"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/catalog"
	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/worker"
)

type page struct {
	app.Compo
	ctx             app.Context
	handlers        []func(js.Value) // of the elements last rendered
	worker          *worker.Client
	onPreviewHeight js.Value
	restore         func() // undoes what was done to get go-app started

	darkSystem bool

	exhibit *exhibit.Exhibit
	state   link.State
	notice  string

	source   source
	result   result
	stage    stage
	gestures gestures
	playback playback
	panels   panels
	spoilers spoilers
	checking checking
	sharing  sharing
	figure   figure
}

// Run shows the page, for ever.
func Run() {
	p := &page{exhibit: catalog.All[0], state: link.State{Part: 1}, restore: func() {}}
	p.worker = worker.NewClient(p.workerDied)
	p.figure.on = loader().Get("figure").Truthy()
	// go-app panics on an address with a malformed escape, which a cut link has.
	address := js.Global("location").Get("href").Text()
	if _, err := url.Parse(address); err != nil {
		replaceAddress("#")
		p.restore = func() { replaceAddress(address) }
	}
	app.RouteWithRegexp(".*", func() app.Composer { return p })
	app.RunWhenOnBrowser()
}

// loader is what web/loader.js offers.
func loader() js.Value { return js.Global("workings") }

func replaceAddress(address string) { js.Global("history").Do("replaceState", nil, "", address) }

func (p *page) OnMount(ctx app.Context) {
	p.ctx = ctx
	window, logError := js.Self(), js.OnError
	js.OnError = func(err error) {
		logError(err)
		p.say("The browser refused something: " + err.Error())
	}
	// go-app's handlers would turn every link into a redraw, and panic on a cut fragment.
	for _, handler := range []string{"onclick", "onpopstate", "onresize"} {
		window.Set(handler, nil)
	}
	loader().Do("mounted")
	p.restore()

	p.onPreviewHeight = js.Callback(p.previewMeasured)
	window.On("hashchange", func(js.Value) { p.openAddress(false) })
	p.listenToSource()
	p.listenToStage()
	p.listenToPointer()
	p.listenToKeys()
	p.listenToHost()
	p.openAddress(true)
}

func (p *page) update() { p.ctx.Update() }

// updateSoon waits a moment, so that a render does not hold up a reply that is about to come.
func (p *page) updateSoon() { time.AfterFunc(60*time.Millisecond, p.update) }

// say shows a passing remark, until the input next changes.
func (p *page) say(notice string) {
	p.notice = notice
	p.update()
}

func (p *page) Render() app.UI {
	p.handlers = p.handlers[:0]
	if p.panels.sheets != nil {
		p.ctx.Defer(settleSliders)
	}
	return el("div", "app",
		p.renderHeader(),
		el("main", "layout", p.renderQuestion(), p.renderStage(), p.renderSource(), p.renderPanels(), p.renderFigureFoot()),
		p.renderDialog(),
		el("div", "unseen").Attr("id", "announcer").Attr("aria-live", "polite"),
	)
}

func (p *page) renderHeader() app.UI {
	if p.figure.on {
		return el("header", "unseen", el("h1", "", text(p.exhibit.Name)))
	}
	var tabs []app.UI
	for _, ex := range catalog.All {
		tabs = append(tabs, p.toggle("puzzle-"+ex.ID, ex.Name, ex == p.exhibit, func() { p.switchPuzzle(ex) }))
	}
	return el("header", "top",
		el("h1", "brand", text("Workings")),
		el("nav", "tabs", tabs...).Attr("aria-label", "Puzzle"),
		el("div", "row actions",
			p.button("share", "Share", func() { p.openDialog(shareDialog) }),
			p.button("embed", "Embed", func() { p.openDialog(embedDialog) }),
			p.button("export", "Export", func() { p.openDialog(exportDialog) }),
		),
	)
}
