package worker

import (
	"encoding/json"
	"time"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/engine"
)

// A Client is the page's end. It starts a worker when one is first needed.
type Client struct {
	replied func(reply engine.Reply, attachment js.Value)
	died    func()

	worker js.Value
	sender engine.Sender
	busy   map[engine.Kind]int // the ID of each request at work

	onMessage, onError js.Value
	watchdog           *time.Timer
	silentPings        int
}

// A worker that the browser kills says nothing, so a busy one is pinged.
const (
	pingEvery       = time.Second
	mostSilentPings = 12
)

// NewClient passes on each reply, with its bitmap or file if it has one. If the
// worker dies, its requests die with it, and the next request starts another.
func NewClient(replied func(engine.Reply, js.Value), died func()) *Client {
	c := &Client{replied: replied, died: died, busy: map[engine.Kind]int{}}
	c.onMessage = js.Callback(c.receive)
	c.onError = js.Callback(func(event js.Value) {
		event.Do("preventDefault")
		c.abandon()
	})
	return c
}

// Send makes a request, in place of any earlier one of its kind.
func (c *Client) Send(request engine.Request) {
	c.busy[request.Kind] = request.ID
	c.post(Header{Request: c.sender.Pack(request)})
	if c.watchdog == nil {
		c.watchdog = time.AfterFunc(pingEvery, c.watch)
	}
}

// Stop cancels the request of a kind.
func (c *Client) Stop(kind engine.Kind) {
	if _, busy := c.busy[kind]; busy {
		delete(c.busy, kind)
		c.post(Header{Request: engine.Request{Kind: kind}, Stop: true})
	}
}

func (c *Client) post(header Header) {
	if !c.worker.Truthy() {
		c.worker = js.Global("workings").Call("startWorker")
		c.worker.Set("onmessage", c.onMessage)
		c.worker.Set("onerror", c.onError)
	}
	message, err := json.Marshal(header)
	if err != nil {
		js.OnError(err)
		return
	}
	input := js.Pack(header.Source.Text)
	var transfer []any
	if bytes, isLong := input.(js.Value); isLong {
		transfer = append(transfer, bytes.Get("buffer"))
	}
	c.worker.Do("postMessage", []any{string(message), input, header.Text}, transfer)
}

func (c *Client) receive(event js.Value) {
	var reply engine.Reply
	data := event.Get("data")
	// The worker's last word is a plain string.
	if data.IsText() || json.Unmarshal([]byte(data.Get("0").Text()), &reply) != nil {
		c.abandon()
		return
	}
	c.silentPings = 0
	if reply.Kind == "" { // to a ping
		return
	}
	if reply.Done && c.busy[reply.Kind] == reply.ID {
		delete(c.busy, reply.Kind)
	}
	reply.Text = data.Get("1").Text()
	attachment := data.Get("2")
	c.replied(reply, attachment)
	if reply.Frame != nil {
		attachment.Do("close")
	}
}

func (c *Client) watch() {
	c.watchdog = nil
	if len(c.busy) == 0 {
		return
	}
	c.silentPings++
	if c.silentPings > mostSilentPings {
		c.abandon()
		return
	}
	c.post(Header{Ping: true})
	c.watchdog = time.AfterFunc(pingEvery, c.watch)
}

func (c *Client) abandon() {
	if c.worker.Truthy() {
		c.worker.Set("onmessage", nil)
		c.worker.Set("onerror", nil)
		c.worker.Do("terminate")
	}
	c.worker = js.Value{}
	c.sender = engine.Sender{}
	c.silentPings = 0
	clear(c.busy)
	c.died()
}
