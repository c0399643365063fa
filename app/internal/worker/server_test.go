package worker_test

import (
	"encoding/json"
	"runtime"
	"testing"
	"time"

	"example.com/workings/app/internal/catalog"
	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/paint/raster"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/worker"
)

type host struct{ post func(worker.Reply) }

func (h host) Yield()                   { runtime.Gosched() }
func (h host) NewCanvas() player.Canvas { return new(raster.Canvas) }
func (h host) Post(_ worker.Request, reply worker.Reply) error {
	h.post(reply)
	_, err := json.Marshal(reply)
	return err
}

func header(request worker.Request) string {
	text, _ := json.Marshal(request)
	return string(text)
}

func send(t *testing.T, server *worker.Server, request worker.Request, text string) {
	t.Helper()
	if err := server.Receive(header(request), text); err != nil {
		t.Fatal(err)
	}
}

func TestANewInputCancelsTheRace(t *testing.T) {
	replies := make(chan worker.Reply, 1000)
	server := worker.NewServer(host{func(reply worker.Reply) { replies <- reply }})
	send(t, server, worker.Request{ID: 1, Kind: worker.Open, States: []link.State{{Puzzle: "splitter", Part: 2, Seed: "1"}}}, "")
	server.Wait()
	send(t, server, worker.Request{ID: 2, Kind: worker.Live, Name: "race"}, "")
	for reply := <-replies; reply.Sheet == nil; reply = <-replies {
	}
	send(t, server, worker.Request{ID: 3, Kind: worker.Open, NewText: true, States: []link.State{{Puzzle: "spiral", HasText: true}}}, "1024")
	server.Wait() // the race alone would take days
	close(replies)
	answer, opened := "", false
	for reply := range replies {
		if opened = opened || reply.ID == 3; opened && reply.ID != 3 {
			t.Errorf("a stale reply: %+v", reply)
		}
		if reply.Answer != nil {
			answer = reply.Answer.Text
		}
	}
	if answer != "31" {
		t.Errorf("got %q", answer)
	}
}

// FuzzMessages sends any message to a worker that has a puzzle open, and then asks for a frame.
func FuzzMessages(f *testing.F) {
	frame := worker.Request{Kind: worker.Frame, Picture: player.Export{Format: "svg", Shot: player.Shot{
		Step: "3", View: "500,500,3", Width: 300, Height: 300, Cursor: "1,1", Nudge: &[2]int{1, 0}, Moves: []player.Move{{Doublings: 1}},
		Panels: []string{"turn", "hints", "chart"}, Options: map[string]string{"turn": "Red\nAxe", "hint": "3:2"},
	}}}
	for puzzle := range uint8(2 * len(catalog.All)) {
		f.Add(puzzle, header(frame), "")
		f.Add(puzzle, header(worker.Request{Kind: worker.Check}), "12")
		f.Add(puzzle, header(worker.Request{Kind: worker.Shrink, Name: "other-part"}), "12")
		f.Add(puzzle, header(worker.Request{Kind: worker.Edit, Edit: player.Edit{Tool: "start", Key: "undo", Cursor: "1,1"}}), "")
		f.Add(puzzle, header(worker.Request{Kind: worker.Link}), "puzzle=spiral&input=9&rule=sum&mask=n")
		f.Add(puzzle, header(worker.Request{Kind: worker.Open, NewText: true, States: []link.State{{Puzzle: "splitter", Part: 2, Method: "memo", HasText: true}}}), ".S\n^^")
	}
	f.Fuzz(func(t *testing.T, puzzle uint8, message, text string) {
		var last worker.Reply
		server := worker.NewServer(host{func(reply worker.Reply) { last = reply }})
		state := link.State{Puzzle: catalog.All[int(puzzle/2)%len(catalog.All)].ID, Part: 1 + int(puzzle%2)}
		send(t, server, worker.Request{Kind: worker.Open, States: []link.State{state}}, "")
		server.Wait()
		if server.Receive(message, text) != nil {
			return
		}
		// Some sound requests take days, so they are cancelled as the page would.
		cancel := time.AfterFunc(200*time.Millisecond, func() { send(t, server, worker.Request{Kind: worker.Open, Stop: true}, "") })
		server.Wait()
		if !cancel.Stop() {
			return
		}
		frame.ID = 99
		send(t, server, frame, "")
		if server.Wait(); last.ID != 99 || !last.Done || (last.Frame == nil) == (last.Err == nil) {
			t.Fatalf("the next request got %+v", last)
		}
	})
}
