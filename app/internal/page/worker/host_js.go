package worker

import (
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
func Serve(e engine.Engine) {
	channel := js.Global("MessageChannel").New()
	host := &browserHost{port: channel.Get("port2")}
	channel.Get("port1").Set("onmessage", js.Callback(func(js.Value) {
		close(host.waiting[0])
		host.waiting = host.waiting[1:]
	}))

	// A callback must not block, and Receive waits its turn, so a queue lies between them.
	server, inbox := NewServer(host, e), make(chan js.Value, 4096)
	js.Self().Do("workingsListen", js.Callback(func(message js.Value) { inbox <- message }))
	for message := range inbox {
		packet := readPacket(message)
		var err error
		if packet.Input, err = message.Get("3").Unpack(); err == nil {
			err = server.Receive(packet)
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

func (h *browserHost) Post(reply engine.Reply) error {
	packet, err := reply.Pack()
	if err != nil {
		return err
	}
	var attachment any
	var transfer []any
	switch body := reply.Body.(type) {
	case *engine.FrameReply:
		if err := h.canvas.Paint(body.Scene, body.Theme, max(body.Scene.Density, 0.25)); err != nil {
			return err
		}
		bitmap, marks := h.canvas.Take()
		attachment = map[string]any{"bitmap": bitmap, "marks": marks}
		transfer = []any{bitmap}
	case *engine.ExportReply:
		attachment = js.ByteArray(body.File)
	}
	return js.Self().Call("postMessage", message(packet, attachment), transfer).Err()
}

// message is a packet as JavaScript carries it. Last comes a call's input, or a reply's painting or file.
func message(packet engine.Packet, last any) []any {
	return []any{string(packet.Kind), packet.JSON, packet.Long, last}
}

func readPacket(message js.Value) engine.Packet {
	part := func(index string) string { return message.Get(index).Text() }
	return engine.Packet{Kind: engine.Kind(part("0")), JSON: part("1"), Long: part("2")}
}
