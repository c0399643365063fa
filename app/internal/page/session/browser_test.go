package session_test

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/workings/app/internal/draw/raster"
	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles"
)

// A browser is all that is around a model: the real engine, and storage that
// behaves as IndexedDB does. Nothing reaches a tab until the test lets it.
type browser struct {
	offline        bool
	lasting        map[string]string
	records, texts map[string]string
	full, denied   bool
	tabs           []*tab
	loads          int
}

// newBrowser has been to the site before.
func newBrowser() *browser {
	return &browser{lasting: map[string]string{"workings:puzzle": "splitter"}, records: map[string]string{}, texts: map[string]string{}}
}

// nextVisit has the same storage, and none of the tabs.
func (b *browser) nextVisit() *browser {
	return &browser{lasting: maps.Clone(b.lasting), records: maps.Clone(b.records), texts: maps.Clone(b.texts), loads: b.loads + 1000}
}

type tab struct {
	clipboard, saved string
	*session.Model
	browser  *browser
	own      map[string]string
	fragment string
	now      time.Duration

	watcher   *engine.Engine
	toWatcher engine.Sender
	watched   []string // each input that a program has been watched on
	engine    *engine.Engine
	sender    engine.Sender
	tasks     []*engine.Task
	inbox     []session.Event
	ticking   bool
	runs      int // of a program

	frameRequest    player.FrameRequest // the last asked for
	drawn           *scene.Scene
	scenes          map[*player.Frame]*scene.Scene
	hasAskedForHint bool              // whose words take the place of a step's
	crossed         []string          // each input's text, as it was sent to the engine
	refused         map[string]string // by key, the texts that storage has yet to take
}

func (b *browser) open() *tab {
	t := &tab{browser: b, own: map[string]string{}}
	b.tabs = append(b.tabs, t)
	t.load()
	return t
}

func (t *tab) load() { t.start(false) }

func (t *tab) start(afresh bool) {
	*t = tab{Model: session.New(), browser: t.browser, own: t.own, fragment: t.fragment, now: time.Second, refused: map[string]string{}}
	t.scenes = map[*player.Frame]*scene.Scene{}
	t.startEngine()
	t.startWatcher()
	t.browser.loads++
	t.send(session.Started{
		Home: "https://example.com/", Fragment: t.fragment, Figure: strings.Contains(t.fragment, "embed=1"), Afresh: afresh,
		Tab: fmt.Sprint("tab", t.browser.loads), Now: int64(1000 * t.browser.loads),
	})
	t.send(session.Measured{Width: 300, Height: 300, Density: 1})
}

func (t *tab) startEngine() {
	t.engine = &engine.Engine{NewCanvas: func() player.Canvas { return new(raster.Canvas) }}
	t.sender = engine.Sender{}
	t.tasks = nil
}

func (t *tab) follow(fragment string) {
	t.fragment = fragment
	t.send(session.AddressChanged{Fragment: fragment})
}

func (t *tab) send(event session.Event) {
	var recalled session.Event
	for _, effect := range t.Update(event) {
		switch e := effect.(type) {
		case session.Ask:
			t.accept(e.Call)
		case session.Stop: // a real engine may have replied already, so this one always does
		case session.EndRuns:
		case session.NextTick:
			t.ticking = true
		case session.SetAddress:
			t.fragment = e.Fragment
		case session.FetchListings:
			t.inbox = append(t.inbox, t.browser.listings(e.Puzzle))
		case session.FetchScript:
			t.inbox = append(t.inbox, session.ScriptFetched{Script: "script()"})
		case session.WriteClipboard:
			t.clipboard = e.Text
		case session.SaveText:
			t.saved = e.Name
		case session.SaveExport:
			t.saved = e.Name
		case session.Recall:
			recalled = session.Recalled{Tab: maps.Clone(t.own), Lasting: maps.Clone(t.browser.lasting)}
		default:
			t.store(effect)
		}
	}
	if recalled != nil {
		t.send(recalled)
	}
}

var listingsJSON = sync.OnceValue(func() map[string]string {
	all := map[string]string{}
	for _, p := range puzzles.All {
		set, err := puzzles.Listings(p)
		if err != nil {
			panic(err)
		}
		text, _ := json.Marshal(set)
		all[p.ID] = string(text)
	}
	return all
})

func (b *browser) listings(id string) session.Event {
	if b.offline {
		return session.ListingsFetched{Puzzle: id}
	}
	return session.ListingsFetched{Puzzle: id, JSON: listingsJSON()[id]}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func numberOf(item puzzle.Choice) int { return must(strconv.Atoi(item.ID)) }

func (t *tab) accept(call engine.Call) {
	if request, isFrame := call.Request.(engine.FrameRequest); isFrame {
		t.frameRequest = request.FrameRequest
		t.hasAskedForHint = t.hasAskedForHint || call.Question.Options["hint"] != ""
	}
	if call.Watched {
		t.tasks = append(t.tasks, must(t.watcher.Accept(must(t.toWatcher.Pack(call)))))
		return
	}
	packet := must(t.sender.Pack(call))
	if packet.Input != "" {
		t.crossed = append(t.crossed, packet.Input)
	}
	t.tasks = append(t.tasks, must(t.engine.Accept(packet)))
}

// work runs one of the waiting requests, and leaves its replies in the inbox.
func (t *tab) work(i int) {
	task := t.tasks[i]
	t.tasks = slices.Delete(t.tasks, i, i+1)
	post := func(reply engine.Reply) {
		arrived := must(must(reply.Pack()).Reply())
		if frame, isFrame := reply.Body.(*engine.FrameReply); isFrame {
			t.drawn = frame.Scene
			t.scenes[&arrived.Body.(*engine.FrameReply).Frame] = frame.Scene
		}
		t.inbox = append(t.inbox, session.Replied{Reply: arrived})
	}
	post(task.Run(context.Background(), post))
}

func (t *tab) deliver(i int) {
	event := t.inbox[i]
	t.inbox = slices.Delete(t.inbox, i, i+1)
	t.send(event)
}

func (t *tab) tick(after time.Duration) {
	if t.ticking {
		t.ticking = false
		t.now += after
		t.send(session.Tick{Now: t.now})
	}
}

// settle lets everything arrive, in order. Only the clock stands still.
func (b *browser) settle() {
	for round, busy := 0, true; busy; round++ {
		if round > 1000 {
			panic("the tabs never come to rest")
		}
		busy = false
		for _, t := range b.tabs {
			busy = busy || len(t.tasks)+len(t.inbox) > 0
			if len(t.tasks) > 0 {
				t.work(0)
			}
			for range len(t.inbox) {
				t.deliver(0)
			}
		}
	}
}

func (t *tab) store(effect session.Effect) {
	b := t.browser
	refuses := b.denied || b.full
	switch e := effect.(type) {
	case session.Remember:
		t.own[e.Key], b.lasting[e.Key] = e.Value, e.Value
		if b.full || e.ForTab {
			delete(b.lasting, e.Key)
		}
	case session.Forget:
		for _, values := range []map[string]string{t.own, b.lasting} {
			if values[e.Key] == e.Value {
				delete(values, e.Key)
			}
		}
	case session.List:
		t.inbox = append(t.inbox, session.Listed{ID: e.ID, Records: maps.Clone(b.records), Failed: b.denied})
	case session.Load:
		text, found := b.texts[e.Key]
		t.inbox = append(t.inbox, session.Loaded{Key: e.Key, Text: text, Found: found, Failed: b.denied})
	case session.Write:
		if !refuses {
			t.change(e.Replaces)
			b.records[e.Key], b.texts[e.Key] = e.Record, e.Text
		}
		for _, key := range append(slices.Clone(e.Replaces), e.Key) {
			delete(t.refused, key)
		}
		if refuses {
			t.refused[e.Key] = e.Text
		}
		t.inbox = append(t.inbox, session.Written{Key: e.Key, Failed: refuses})
	case session.Describe:
		if _, found := b.records[e.Key]; found && !refuses {
			t.change(nil)
			b.records[e.Key] = e.Record
		}
		t.inbox = append(t.inbox, session.Described{Key: e.Key, Failed: refuses})
	case session.Delete:
		if !b.denied {
			t.change(e.Keys)
		}
		for _, key := range e.Keys {
			delete(t.refused, key)
		}
		t.inbox = append(t.inbox, session.Deleted{Failed: b.denied})
	}
}

// change removes keys, and tells the other tabs.
func (t *tab) change(removed []string) {
	for _, key := range removed {
		delete(t.browser.records, key)
		delete(t.browser.texts, key)
	}
	for _, other := range t.browser.tabs {
		if other != t {
			other.inbox = append(other.inbox, session.StorageChanged{})
		}
	}
}
