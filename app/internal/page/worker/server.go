// Package worker carries calls from the page to the engine, which runs in a Web
// Worker, and replies back. A packet with no JSON only cancels the call of its
// kind, and one with no kind either only asks for a sign of life.
package worker

import (
	"context"
	"sync"
	"time"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzle"
)

// A Host is the place where a Server runs.
type Host interface {
	Post(engine.Reply) error
	// Yield returns once any waiting messages have been delivered.
	Yield()
	NewCanvas() player.Canvas
}

// A Server runs requests. Each has its own goroutine, but only one runs at a
// time, and gives way only when it asks its context for an error. A newer
// request cancels an older one of its kind.
type Server struct {
	host    Host
	engine  engine.Engine
	turn    sync.Mutex
	running map[engine.Kind]*job
	jobs    sync.WaitGroup
}

// NewServer returns a server of an engine that has nothing open.
func NewServer(host Host, e engine.Engine) *Server {
	e.NewCanvas = host.NewCanvas
	return &Server{host: host, engine: e, running: map[engine.Kind]*job{}}
}

// Receive starts a call. Packets must come in the order that they were sent.
func (s *Server) Receive(packet engine.Packet) error {
	s.turn.Lock()
	defer s.turn.Unlock()
	if packet.Kind == "" {
		return s.host.Post(engine.Reply{})
	}
	if older := s.running[packet.Kind]; older != nil {
		older.end()
	}
	if packet.JSON == "" {
		return nil
	}
	task, err := s.engine.Accept(packet)
	if err != nil {
		return err
	}
	j := &job{server: s, kind: packet.Kind, task: task}
	j.Context, j.cancel = context.WithCancel(context.Background())
	s.running[packet.Kind] = j
	s.jobs.Go(j.run)
	return nil
}

// Wait returns when no request is at work.
func (s *Server) Wait() { s.jobs.Wait() }

// slice is how long a job runs before it lets messages in.
const slice = 8 * time.Millisecond

// A job is a request at work. It is its own context: Go's WebAssembly has no
// preemption, so the checks that solvers make for cancellation are also the only
// moments at which a message can arrive.
type job struct {
	context.Context
	server *Server
	kind   engine.Kind
	task   *engine.Task
	cancel context.CancelFunc
	began  time.Time
}

func (j *job) Err() error {
	if time.Since(j.began) > slice {
		j.idle(j.server.host.Yield)
	}
	return j.Context.Err()
}

func (j *job) Value(key any) any {
	if key == (puzzle.IdleKey{}) {
		return j.idle
	}
	return j.Context.Value(key)
}

// idle gives up the turn for as long as a wait.
func (j *job) idle(wait func()) {
	j.server.turn.Unlock()
	wait()
	j.server.turn.Lock()
	j.began = time.Now()
}

func (j *job) post(reply engine.Reply) error {
	if j.Context.Err() != nil {
		return nil //nolint:nilerr // nobody waits for a cancelled job
	}
	return j.server.host.Post(reply)
}

func (j *job) run() {
	j.server.turn.Lock()
	defer j.server.turn.Unlock()
	defer j.end()
	if j.Context.Err() != nil {
		return
	}
	j.began = time.Now()
	reply := j.task.Run(j, func(news engine.Reply) {
		_ = j.post(news) // the last reply will do as well
	})
	if err := j.post(reply); err != nil {
		_ = j.post(j.task.Failure(err)) // if even this fails, the page's pings will find out
	}
}

func (j *job) end() {
	j.cancel()
	if j.server.running[j.kind] == j {
		delete(j.server.running, j.kind)
	}
}
