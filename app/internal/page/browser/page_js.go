package browser

import (
	"math/rand/v2"
	"net/url"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/page/storage"
	"example.com/workings/app/internal/page/views"
	"example.com/workings/app/internal/page/worker"
)

// A program has one page.
var (
	model                   *session.Model
	thePage                 page
	client, watcher, tester *worker.Client
	database                storage.Database

	onTick, onMeasured js.Value // callbacks

	events     []session.Event // the one being handled, and those that it has raised
	attachment js.Value        // the painting or file of the reply being handled
	onRendered []func()        // to do once the components have rendered
)

// A page is go-app's root. It renders at the start, and after that only the components inside it do.
type page struct {
	app.Compo
	ctx     app.Context
	address string // as it was, if that had to be set aside
}

// Run shows the page, for ever.
func Run() {
	model = session.New()
	// go-app panics on an address with a malformed escape, which a cut link has.
	if _, err := url.Parse(location("href")); err != nil {
		thePage.address = location("href")
		replaceAddress("#")
	}
	app.RouteWithRegexp(".*", func() app.Composer { return &thePage })
	app.RunWhenOnBrowser()
}

func (p *page) Render() app.UI { return views.Page().UI(p) }

func (p *page) OnMount(ctx app.Context) {
	p.ctx = ctx
	logError := js.OnError
	js.OnError = func(err error) {
		logError(err)
		remark("The browser refused something: " + err.Error())
	}
	// go-app's handlers would turn every link into a redraw, and panic on a cut fragment.
	for _, handler := range []string{"onclick", "onpopstate", "onresize"} {
		js.Self().Set(handler, nil)
	}
	loader().Do("mounted")
	if p.address != "" {
		replaceAddress(p.address)
	}

	onFetching := js.Callback(func(fetched js.Value) { send(session.WatchFetching{Fetched: download(fetched)}) })
	startEngine := func() js.Value { return loader().Call("startWorker") }
	startWatcher := func() js.Value { return loader().Call("startWatcher", onFetching) }
	client = worker.NewClient(startEngine, replied, func() { send(session.EngineStopped{}) })
	watcher = worker.NewClient(startWatcher, replied, func() { send(session.WatcherStopped{}) })
	tester = worker.NewClient(startWatcher, replied, func() { send(session.TesterStopped{}) })
	database.Changed = func() { send(session.StorageChanged{}) }
	onTick = js.Callback(func(now js.Value) {
		send(session.Tick{Now: time.Duration(now.Float() * float64(time.Millisecond))})
	})
	onMeasured = js.Callback(func(height js.Value) { send(session.PreviewMeasured{Height: int(height.Float())}) })
	js.Self().On("hashchange", func(js.Value) { send(session.AddressChanged{Fragment: fragment()}) })
	// A listener in Go would let a render run between a control's input and its change.
	loader().Do("keepValues", views.GivenValue)
	listenToInput()
	listenToPastes()
	listenToScreen()
	listenToPointer()
	listenToSlider()
	listenToKeys()
	listenToCode()
	listenToEditor()
	listenToAttention()
	listenToHost()

	send(session.Started{
		Home:     ownAddress(),
		Fragment: fragment(),
		Figure:   loader().Get("figure").Truthy(),
		Afresh:   js.Global("performance").Call("getEntriesByType", "navigation").Get("0").Get("type").Text() == "navigate",
		Tab:      strconv.FormatUint(rand.Uint64(), 36),
		Now:      time.Now().UnixMilli(),
	})
	takeEarlyInput()
}

func replied(reply engine.Reply, attached js.Value) {
	attachment = attached
	send(session.Replied{Reply: reply})
	attachment = js.Value{}
}

func remark(text string) { send(session.Remarked{Text: text}) }

// send gives an event to the model, and brings the page up to date. Doing so can
// raise more events, which wait their turn.
func send(event session.Event) {
	events = append(events, event)
	if len(events) > 1 {
		return
	}
	for onlyFrame := true; len(events) > 0; events = events[1:] {
		for _, effect := range model.Update(events[0]) {
			perform(effect)
		}
		onlyFrame = onlyFrame && model.OnlyFrame
		// A tick of play only asks for a frame, and the page is brought up to date when that comes.
		_, isTick := events[0].(session.Tick)
		if len(events) == 1 && (!isTick || !model.Playing()) {
			show(onlyFrame)
		}
	}
	events = nil
}

func show(onlyFrame bool) {
	write()
	tellHost()
	refresh(onlyFrame)
	for _, then := range onRendered {
		onceRendered(then)
	}
	onRendered = nil
}

// onceRendered waits again if an event has put a region behind meanwhile.
func onceRendered(then func()) {
	thePage.ctx.Dispatch(func(ctx app.Context) {
		ctx.PreventUpdate()
		ctx.Defer(func(app.Context) {
			if isBehind() {
				onceRendered(then)
				return
			}
			writeIfRendered()
			then()
		})
	})
}

func afterRender(then func()) { onRendered = append(onRendered, then) }
