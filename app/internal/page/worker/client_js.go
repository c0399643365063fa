package worker

import (
	"time"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/engine"
)

// A Client is the page's end. It starts a worker when one is first needed.
type Client struct {
	replied func(reply engine.Reply, attachment js.Value)
	died    func()
	start   func() js.Value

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

// NewClient passes on each reply, with its painting or file if it has one. If the
// worker dies, its requests die with it, and the next request starts another.
func NewClient(start func() js.Value, replied func(engine.Reply, js.Value), died func()) *Client {
	c := &Client{start: start, replied: replied, died: died, busy: map[engine.Kind]int{}}
	c.onMessage = js.Callback(c.receive)
	c.onError = js.Callback(func(event js.Value) {
		event.Do("preventDefault")
		c.abandon()
	})
	return c
}

// Send makes a call, in place of any earlier one of its kind.
func (c *Client) Send(call engine.Call) {
	packet, err := c.sender.Pack(call)
	if err != nil {
		js.OnError(err)
		return
	}
	c.busy[packet.Kind] = call.ID
	c.post(packet)
	if c.watchdog == nil {
		c.watchdog = time.AfterFunc(pingEvery, c.watch)
	}
}

// Stop cancels the request of a kind.
func (c *Client) Stop(kind engine.Kind) {
	if _, busy := c.busy[kind]; busy {
		delete(c.busy, kind)
		c.post(engine.Packet{Kind: kind})
	}
}

func (c *Client) post(packet engine.Packet) {
	if !c.worker.Truthy() {
		c.worker = c.start()
		c.worker.Set("onmessage", c.onMessage)
		c.worker.Set("onerror", c.onError)
	}
	input := js.Pack(packet.Input)
	var transfer []any
	if bytes, isLong := input.(js.Value); isLong {
		transfer = append(transfer, bytes.Get("buffer"))
	}
	c.worker.Do("postMessage", message(packet, input), transfer)
}

func (c *Client) receive(event js.Value) {
	data := event.Get("data")
	if data.IsText() { // the worker's last word
		c.abandon()
		return
	}
	c.silentPings = 0
	packet := readPacket(data)
	if packet.Kind == "" { // to a ping
		return
	}
	reply, err := packet.Reply()
	if err != nil {
		c.abandon()
		return
	}
	if reply.Done && c.busy[reply.Kind] == reply.ID {
		delete(c.busy, reply.Kind)
	}
	attachment := data.Get("3")
	c.replied(reply, attachment)
	if _, isFrame := reply.Body.(*engine.FrameReply); isFrame {
		attachment.Get("bitmap").Do("close")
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
	c.post(engine.Packet{})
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
