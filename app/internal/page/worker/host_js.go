package worker

import (
	"encoding/json"

	"example.com/workings/app/internal/draw/paint"
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player"
)

// A browserHost is a Web Worker.
type browserHost struct {
	canvas  paint.Canvas
	port    js.Value
	waiting []chan struct{}
}

// Serve answers the page's requests, for ever.
func Serve() {
	channel := js.Global("MessageChannel").New()
	host := &browserHost{port: channel.Get("port2")}
	channel.Get("port1").Set("onmessage", js.Callback(func(js.Value) {
		close(host.waiting[0])
		host.waiting = host.waiting[1:]
	}))

	// A callback must not block, and Receive waits its turn, so a queue lies between them.
	server, inbox := NewServer(host), make(chan js.Value, 4096)
	js.Self().Do("workingsListen", js.Callback(func(message js.Value) { inbox <- message }))
	for message := range inbox {
		input, err := message.Get("1").Unpack()
		if err == nil {
			err = server.Receive(message.Get("0").Text(), input, message.Get("2").Text())
		}
		if err != nil {
			js.OnError(err)
		}
	}
}

// Yield waits for a message to go round a channel, since timers are clamped.
func (h *browserHost) Yield() {
	resumed := make(chan struct{})
	h.waiting = append(h.waiting, resumed)
	h.port.Do("postMessage", nil)
	<-resumed
}

func (h *browserHost) NewCanvas() player.Canvas { return new(paint.Canvas) }

func (h *browserHost) Post(request engine.Request, reply engine.Reply) error {
	header, err := json.Marshal(reply)
	if err != nil {
		return err
	}
	var attachment js.Value
	var transfer []any
	if reply.Scene != nil {
		if err := h.canvas.Paint(
			reply.Scene,
			paint.ThemeNamed(request.Picture.Theme).WithAccent(request.Picture.Accent),
			max(reply.Scene.Density, 0.25),
		); err != nil {
			return err
		}
		attachment = h.canvas.Bitmap()
		transfer = []any{attachment}
	} else if reply.File != nil {
		attachment = js.ByteArray(reply.File)
	}
	return js.Self().Call("postMessage", []any{string(header), reply.Text, attachment}, transfer).Err()
}
