package worker_test

import (
	"encoding/json"
	"runtime"
	"testing"
	"time"

	"example.com/workings/app/internal/draw/raster"
	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/page/worker"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzles"
	"example.com/workings/solver/splitter"
)

type host struct{ post func(engine.Reply) }

func (h host) Yield()                   { runtime.Gosched() }
func (h host) NewCanvas() player.Canvas { return new(raster.Canvas) }
func (h host) Post(_ engine.Request, reply engine.Reply) error {
	h.post(reply)
	_, err := json.Marshal(reply)
	return err
}

func header(h worker.Header) string {
	text, _ := json.Marshal(h)
	return string(text)
}

func send(t *testing.T, server *worker.Server, request engine.Request) {
	t.Helper()
	if err := server.Receive(header(worker.Header{Request: request}), request.Source.Text, request.Text); err != nil {
		t.Fatal(err)
	}
}

func stop(t *testing.T, server *worker.Server, kind engine.Kind) {
	if err := server.Receive(header(worker.Header{Request: engine.Request{Kind: kind}, Stop: true}), "", ""); err != nil {
		t.Error(err)
	}
}

func about(revision int, puzzle string, part int, text string) engine.Request {
	return engine.Request{
		Source:   doc.Source{Revision: revision, HasText: true, Text: text},
		Question: doc.Question{Puzzle: puzzle, Part: part},
	}
}

func as(id int, kind engine.Kind, request engine.Request) engine.Request {
	request.ID, request.Kind = id, kind
	return request
}

func TestAStoppedRaceSaysNoMore(t *testing.T) {
	replies := make(chan engine.Reply, 1000)
	server := worker.NewServer(host{func(reply engine.Reply) { replies <- reply }})
	grid, _ := splitter.Generate(1, 142, 141)
	race := as(1, engine.Live, about(1, "splitter", 2, grid.String()))
	race.Name = "race"
	send(t, server, race)
	if reply := <-replies; reply.Sheet == nil {
		t.Fatalf("got %+v", reply)
	}
	stop(t, server, engine.Live)
	send(t, server, as(2, engine.Solve, about(2, "spiral", 1, "1024")))
	server.Wait() // the race alone would take days
	close(replies)
	answer, solving := "", false
	for reply := range replies {
		solving = solving || reply.ID == 2
		if solving && reply.ID != 2 {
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

func TestATextCrossesOnceEvenIfItsRequestIsCancelled(t *testing.T) {
	var last engine.Reply
	var sender engine.Sender
	server := worker.NewServer(host{func(reply engine.Reply) { last = reply }})
	send(t, server, sender.Pack(as(1, engine.Solve, about(1, "spiral", 1, "1024"))))
	second := sender.Pack(as(2, engine.Solve, about(1, "spiral", 2, "1024")))
	send(t, server, second)
	server.Wait()
	if second.Source.Text != "" || last.Answer == nil || last.Answer.Text != "1968" {
		t.Errorf("sent %q again, and got %+v", second.Source.Text, last)
	}
}

// FuzzMessages sends any message to a worker that has a puzzle open, and then asks for a frame.
func FuzzMessages(f *testing.F) {
	const otherRevision = 12345
	opened := func(puzzle uint8) engine.Request {
		p := puzzles.All[int(puzzle/2)%len(puzzles.All)]
		request := about(1, p.ID, 1+int(puzzle%2), p.Examples[0].Text)
		request.Question.Options = map[string]string{"turn": "Red\nAxe", "hint": "3:2"}
		request.Picture = player.Export{Format: "svg", FrameRequest: player.FrameRequest{
			Step: "3", View: "500,500,3", Width: 300, Height: 300, Cursor: "1,1", Nudge: &[2]int{1, 0},
			Moves: []player.Move{{Doublings: 1}}, Panels: []string{"turn", "hints", "chart"},
		}}
		request.Edit = player.Edit{Tool: "start", Key: "undo", Cursor: "1,1"}
		request.Name = "other-part"
		request.Displays = []doc.Display{{}}
		return request
	}
	for puzzle := range uint8(2 * len(puzzles.All)) {
		for _, kind := range []engine.Kind{engine.Frame, engine.Check, engine.Shrink, engine.Edit, engine.Share, engine.Export} {
			f.Add(puzzle, header(worker.Header{Request: as(1, kind, opened(puzzle))}), "12")
		}
		f.Add(puzzle, header(worker.Header{Request: engine.Request{Kind: engine.Link}}), "puzzle=spiral&input=9&rule=sum&mask=n")
	}
	race := as(1, engine.Live, about(2, "splitter", 2, ""))
	race.Name = "race"
	grid, _ := splitter.Generate(1, 142, 141)
	f.Add(uint8(1), header(worker.Header{Request: race}), grid.String())

	f.Fuzz(func(t *testing.T, puzzle uint8, message, text string) {
		var last engine.Reply
		server := worker.NewServer(host{func(reply engine.Reply) { last = reply }})
		send(t, server, as(1, engine.Steps, opened(puzzle)))
		server.Wait()
		var sent worker.Header
		if json.Unmarshal([]byte(message), &sent) != nil || sent.Source.Revision == otherRevision {
			t.Skip("the page never sends this")
		}
		if err := server.Receive(message, text, text); err != nil {
			t.Fatal(err)
		}
		// Some sound requests take days, so they are stopped as the page would.
		stopped := make(chan struct{})
		timer := time.AfterFunc(200*time.Millisecond, func() {
			stop(t, server, sent.Kind)
			close(stopped)
		})
		server.Wait()
		if !timer.Stop() {
			<-stopped
		}

		frame := as(99, engine.Frame, opened(puzzle))
		if sent.Source.Revision != 1 || sent.Kind == engine.Link || sent.Kind == engine.Generate {
			frame.Source.Revision = otherRevision
		}
		send(t, server, frame)
		server.Wait()
		if last.ID != 99 || !last.Done || last.Frame == nil || last.Err != nil {
			t.Fatalf("the next request got %+v", last)
		}
	})
}
