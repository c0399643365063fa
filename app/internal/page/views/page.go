//go:build js

package views

import (
	"math/rand/v2"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/page/storage"
	"example.com/workings/app/internal/page/worker"
)

// A page joins one session to the browser.
type page struct {
	app.Compo
	ctx     app.Context
	model   *session.Model
	address string // as it was before go-app started

	events  []session.Event // not yet taken by the model
	sending bool

	worker     *worker.Client
	attachment js.Value // the bitmap or file of the reply being handled
	database   storage.Database
	onTick     js.Value
	onLeaving  js.Value

	components []*component
	rendered   []func() // to do once the components have rendered
	written    written
	attention  attention
	host       host
	preview    preview
}

// current is the one page, which every element's events go to.
var current *page

// Run shows the page, for ever.
func Run() {
	current = &page{model: session.New(), address: js.Global("location").Get("href").Text()}
	// go-app panics on an address with a malformed escape, which a cut link has.
	if _, err := url.Parse(current.address); err != nil {
		replaceAddress("#")
	}
	app.RouteWithRegexp(".*", func() app.Composer { return current })
	app.RunWhenOnBrowser()
}

// Render runs at the start. After that, only the components inside it do.
func (p *page) Render() app.UI {
	return el("div", "app",
		showing(readHeader),
		el("main", "layout",
			el("div", "rail", sourceSection(), answersSection()),
			stageSection(),
			playerSection(),
			sideSection(),
			showing(readFigureFoot),
		).Attr("id", "layout"),
		el("p", "notice").Attr("id", "notice").Attr("role", "status"),
		showing(readDialog),
		el("div", "unseen").Attr("id", "announcer").Attr("aria-live", "polite"),
	)
}

func (p *page) OnMount(ctx app.Context) {
	p.ctx = ctx
	logError := js.OnError
	js.OnError = func(err error) {
		logError(err)
		send(session.Remarked{Text: "The browser refused something: " + err.Error()})
	}
	// go-app's handlers would turn every link into a redraw, and panic on a cut fragment.
	for _, handler := range []string{"onclick", "onpopstate", "onresize"} {
		js.Self().Set(handler, nil)
	}
	loader().Do("mounted")
	if _, err := url.Parse(p.address); err != nil {
		replaceAddress(p.address)
	}

	p.worker = worker.NewClient(p.replied, func() { send(session.EngineStopped{}) })
	p.database.Changed = func() { send(session.StorageChanged{}) }
	p.onTick = js.Callback(func(now js.Value) {
		send(session.Tick{Now: time.Duration(now.Number() * float64(time.Millisecond))})
	})
	p.onLeaving = js.Callback(func(event js.Value) {
		event.Do("preventDefault")
		event.Set("returnValue", true) // what Chrome before 119 looks at
	})
	js.Self().On("hashchange", func(js.Value) { send(session.AddressChanged{Fragment: fragment()}) })
	listenToControls()
	p.listenToInput()
	p.listenToScreen()
	p.listenToPointer()
	p.listenToKeys()
	p.listenToCode()
	p.listenToEditor()
	p.listenToAttention()
	p.listenToHost()

	send(session.Started{
		Home:     ownAddress(),
		Fragment: fragment(),
		Figure:   loader().Get("figure").Truthy(),
		Tab:      strconv.FormatUint(rand.Uint64(), 36),
		Now:      time.Now().UnixMilli(),
	})
	p.takeEarlyInput()
}

func (p *page) replied(reply engine.Reply, attachment js.Value) {
	p.attachment = attachment
	send(session.Replied{Reply: reply})
	p.attachment = js.Value{}
}

// send gives an event to the model, and brings the page up to date. Doing so can
// raise more events, which wait their turn.
func send(event session.Event) {
	p := current
	p.events = append(p.events, event)
	if p.sending {
		return
	}
	p.sending = true
	for len(p.events) > 0 {
		next := p.events[0]
		p.events = p.events[1:]
		for _, effect := range p.model.Update(next) {
			p.perform(effect)
		}
		// A tick of play only asks for a frame, and the page is brought up to date when that comes.
		_, isTick := next.(session.Tick)
		if len(p.events) == 0 && (!isTick || !p.model.Playing()) {
			p.show()
		}
	}
	p.events = nil
	p.sending = false
}

func (p *page) show() {
	p.write()
	p.tellHost()
	for _, c := range p.components {
		c.refresh()
	}
	for _, then := range p.rendered {
		p.ctx.Dispatch(func(ctx app.Context) {
			ctx.PreventUpdate()
			ctx.Defer(func(app.Context) { then() })
		})
	}
	p.rendered = nil
}

// loader is what web/loader.js offers.
func loader() js.Value { return js.Global("workings") }

func fragment() string { return strings.TrimPrefix(js.Global("location").Get("hash").Text(), "#") }

// ownAddress is the page's address without a fragment.
func ownAddress() string {
	address, _, _ := strings.Cut(js.Global("location").Get("href").Text(), "#")
	return address
}

func replaceAddress(address string) { js.Global("history").Do("replaceState", nil, "", address) }
