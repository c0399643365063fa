package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"example.com/workings/app/internal/player"
	"example.com/workings/solver/input"
)

// A Host is the place where a Server runs.
type Host interface {
	Post(Request, Reply) error
	// Yield returns once any waiting messages have been delivered.
	Yield()
	NewCanvas() player.Canvas
}

// A Server answers requests. Each runs in its own goroutine, but only one at a
// time, and gives way only when it asks its context for an error.
type Server struct {
	host    Host
	turn    sync.Mutex
	running map[Kind]*job
	jobs    sync.WaitGroup
	session session
}

// NewServer returns a server with nothing open.
func NewServer(host Host) *Server { return &Server{host: host, running: map[Kind]*job{}} }

// slice is how long a job runs before it lets messages in.
const slice = 8 * time.Millisecond

// A job is a request at work. It is its own context: Go's WebAssembly has no
// preemption, so the checks that solvers make for cancellation are also the only
// moments at which a message can arrive.
type job struct {
	context.Context
	Request
	server          *Server
	text            string
	cancel          context.CancelFunc
	began, reported time.Time
}

func (j *job) Err() error {
	if time.Since(j.began) > slice {
		j.server.turn.Unlock()
		j.server.host.Yield()
		j.server.turn.Lock()
		j.began = time.Now()
	}
	return j.Context.Err()
}

func (j *job) post(reply Reply) error {
	if err := j.Context.Err(); err != nil {
		return err
	}
	reply.ID, reply.Kind = j.ID, j.Kind
	return j.server.host.Post(j.Request, reply)
}

func (j *job) progress(share float64, text string) {
	if time.Since(j.reported) > 100*time.Millisecond {
		j.reported = time.Now()
		_ = j.post(Reply{Progress: &Progress{share, text}}) // the next one will do as well
	}
}

// Receive starts a request. Calls must come in the order that they were sent.
func (s *Server) Receive(header, text string) error {
	j := &job{server: s, text: text, reported: time.Now()}
	if err := json.Unmarshal([]byte(header), &j.Request); err != nil {
		return err
	}
	j.Context, j.cancel = context.WithCancel(context.Background())
	s.turn.Lock()
	defer s.turn.Unlock()
	for kind, older := range s.running {
		if kind == j.Kind || j.Kind == Open || j.Kind == Link {
			older.cancel()
			delete(s.running, kind)
		}
	}
	if j.NewText { // kept even if this request is cancelled, since the page sends it only once
		s.session.text = text
	}
	if !j.Stop {
		s.running[j.Kind] = j
		s.jobs.Go(j.run)
	}
	return nil
}

// Wait returns when no request is at work.
func (s *Server) Wait() { s.jobs.Wait() }

func (j *job) run() {
	j.server.turn.Lock()
	defer j.server.turn.Unlock()
	defer func() {
		if j.cancel(); j.server.running[j.Kind] == j {
			delete(j.server.running, j.Kind)
		}
	}()
	if j.began = time.Now(); j.Context.Err() != nil {
		return
	}
	reply, err := j.server.session.handle(j)
	if reply.Done = true; err == nil {
		err = j.post(reply)
	}
	if err != nil {
		fault := &Fault{Message: err.Error()}
		if placed, ok := errors.AsType[*input.Error](err); ok {
			fault = &Fault{placed.Line, placed.Column, placed.Message}
		}
		_ = j.post(Reply{Done: true, Err: fault}) // if even this fails, the page's pings will find out
	}
}

var errNothingOpen = errors.New("there is no input to work on")

func unknownKind(kind Kind) error { return fmt.Errorf("unknown request %q", kind) }
