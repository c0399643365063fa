package worker

import (
	"encoding/json"
	"time"

	"example.com/workings/app/internal/js"
)

// A Handler is given each reply, with its bitmap or file if it has one.
type Handler func(reply Reply, attachment js.Value)

// A Client is the page's end. It passes on only replies to the latest request of
// each kind, so a stale answer can never be shown.
type Client struct {
	worker  js.Value
	waiting map[Kind]pending
	lastID  int
	died    func()

	onMessage, onError js.Value
	watchdog           *time.Timer
	silentPings        int
}

type pending struct {
	id      int
	handler Handler
}

// A worker that the browser kills says nothing, so a busy one is pinged.
const (
	pingEvery       = time.Second
	mostSilentPings = 12
)

// NewClient starts a worker. If it dies, its requests are dropped, died is
// called, and the next request starts another.
func NewClient(died func()) *Client {
	c := &Client{died: died, waiting: map[Kind]pending{}}
	c.onMessage = js.Callback(c.receive)
	c.onError = js.Callback(func(event js.Value) {
		event.Do("preventDefault")
		c.bury()
	})
	return c
}

// Alive reports whether the worker is the one that got the earlier requests.
func (c *Client) Alive() bool { return c.worker.Truthy() }

func (c *Client) bury() {
	if c.Alive() {
		c.worker.Set("onmessage", nil)
		c.worker.Do("terminate")
	}
	c.worker, c.silentPings = js.Value{}, 0
	clear(c.waiting)
	c.died()
}

// Send makes a request, in place of any earlier one of its kind.
func (c *Client) Send(request Request, text string, handler Handler) {
	if request.Kind == Open || request.Kind == Link {
		clear(c.waiting)
	}
	c.lastID++
	request.ID = c.lastID
	c.waiting[request.Kind] = pending{request.ID, handler}
	if c.post(request, text); c.watchdog == nil {
		c.watchdog = time.AfterFunc(pingEvery, c.watch)
	}
}

// Stop cancels the request of a kind.
func (c *Client) Stop(kind Kind) {
	if c.Busy(kind) {
		delete(c.waiting, kind)
		c.post(Request{Kind: kind, Stop: true}, "")
	}
}

// Busy reports whether a request of a kind has not finished.
func (c *Client) Busy(kind Kind) bool { return c.waiting[kind].handler != nil }

func (c *Client) post(request Request, text string) {
	if !c.Alive() {
		c.worker = js.Global("workings").Call("startWorker")
		c.worker.Set("onmessage", c.onMessage)
		c.worker.Set("onerror", c.onError)
	}
	header, err := json.Marshal(request)
	if err != nil {
		js.OnError(err)
		return
	}
	c.worker.Do("postMessage", []any{string(header), text})
}

func (c *Client) watch() {
	if c.watchdog = nil; len(c.waiting) == 0 {
		return
	}
	if c.silentPings++; c.silentPings > mostSilentPings {
		c.bury()
		return
	}
	c.post(Request{Kind: Ping}, "")
	c.watchdog = time.AfterFunc(pingEvery, c.watch)
}

func (c *Client) receive(event js.Value) {
	var reply Reply
	data := event.Get("data")
	if data.IsText() || json.Unmarshal([]byte(data.Get("0").Text()), &reply) != nil { // the worker's last word is a plain string
		c.bury()
		return
	}
	c.silentPings = 0
	attachment := data.Get("2")
	if request := c.waiting[reply.Kind]; request.id == reply.ID && request.handler != nil {
		if reply.Text = data.Get("1").Text(); reply.Done {
			delete(c.waiting, reply.Kind)
		}
		request.handler(reply, attachment)
	}
	if reply.Frame != nil {
		attachment.Do("close")
	}
}
