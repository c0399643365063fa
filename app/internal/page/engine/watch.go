package engine

import (
	"context"
	"errors"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles"
)

// A Watch is a run of the person's program. It is an interface so that its code stays out of the first download:
// only the watcher, a worker that is fetched on the first Run, can start one. It gets the calls that are Watched.
type Watch interface {
	// Follow tells how the run goes, and returns when all has been learnt of it.
	Follow(ctx context.Context, tell func(*WatchReply)) (*WatchReply, error)
	// Stop ends the program where it is, and End lets the whole run go.
	Stop()
	End()
	Player(layers string, hasKey bool) *player.Player
	Next(ctx context.Context, layers, from string, stride puzzle.Stride) (string, error)
	Writes(ctx context.Context, layers, step string, spot scene.Spot) ([]puzzle.Write, error)
}

// A WatchRequest runs a program on the call's input, in place of any other.
type WatchRequest struct {
	Program  string `json:"-" wire:"long"`
	Language string
}

// A WatchReply is how far it has come.
type WatchReply struct {
	Steps   int
	Running bool
	Ending  string // a sentence, once it has ended
	Failed  bool
	Missing string // a file that it has tried to import
}

func (r WatchRequest) answer(ctx context.Context, t *Task) (*WatchReply, error) {
	q, err := t.open(ctx)
	if err != nil {
		return nil, err
	}
	input := q.Text
	if q.Puzzle != puzzles.Code { // what was set aside would only trip the program
		if input, err = q.Shared(); err != nil {
			return nil, err
		}
	}
	if t.engine.watch != nil {
		t.engine.watch.End()
	}
	t.engine.watch = t.engine.StartWatch(r, input, q.Question.Part)
	return t.engine.watch.Follow(ctx, func(reply *WatchReply) { t.tell(reply) })
}

var errNoWatch = errors.New("the program has not been run; press Run")

// A StopRequest ends the program where it is.
type StopRequest struct{}

// A StopReply has nothing to say: the watch's own replies do.
type StopReply struct{}

func (StopRequest) answer(_ context.Context, t *Task) (*StopReply, error) {
	if t.engine.watch != nil {
		t.engine.watch.Stop()
	}
	return &StopReply{}, nil
}

// A StrideRequest finds the next step of some kind.
type StrideRequest struct {
	From   string
	Stride puzzle.Stride
}

// A StrideReply has no step if there is none.
type StrideReply struct{ Step string }

func (r StrideRequest) answer(ctx context.Context, t *Task) (*StrideReply, error) {
	step, err := t.engine.watch.Next(ctx, t.Layers, r.From, r.Stride)
	return &StrideReply{step}, err
}

// A WritesRequest asks which lines change a cell of a step's picture.
type WritesRequest struct{ Step, Cursor string }

// A WritesReply lists them.
type WritesReply struct{ Writes []puzzle.Write }

func (r WritesRequest) answer(ctx context.Context, t *Task) (*WritesReply, error) {
	spot, isSpot := scene.ParseSpot(r.Cursor)
	if !isSpot {
		return &WritesReply{}, nil
	}
	writes, err := t.engine.watch.Writes(ctx, t.Layers, r.Step, spot)
	return &WritesReply{writes}, err
}

// openWatched gives a task the watch's player. The page lists the layers of a frame, so that needs no legend.
func (t *Task) openWatched() (*heldQuestion, error) {
	if t.engine.watch == nil {
		return nil, errNoWatch
	}
	_, isFrame := t.Request.(*FrameRequest)
	p := t.engine.watch.Player(t.Layers, isFrame)
	t.Question = p.Question
	return &heldQuestion{Player: p}, nil
}
