package watcher

import (
	"context"
	"encoding/json"
	"io"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/program/trace"
)

// InSandbox is a trace.Runner. It has the page run the program, as only the page can.
func InSandbox(ctx context.Context, order trace.Order) (io.ReadCloser, error) {
	text, err := json.Marshal(order)
	if err != nil {
		return nil, err
	}
	s := &stream{ctx: ctx, arrived: make(chan struct{}, 1)}
	hear, release := js.Func(s.hear)
	end := js.Self().Call("workingsRun", string(text), hear)
	s.close = func() {
		end.Do("call")
		release()
	}
	return s, end.Err()
}

// A stream is what a run writes. Its pieces stay in JavaScript until they are read.
type stream struct {
	ctx     context.Context
	pieces  []js.Value // the last is null
	arrived chan struct{}
	unread  []byte
	close   func()
}

func (s *stream) hear(piece js.Value) {
	s.pieces = append(s.pieces, piece)
	select {
	case s.arrived <- struct{}{}:
	default:
	}
}

func (s *stream) Read(into []byte) (count int, err error) {
	for len(s.unread) == 0 {
		if len(s.pieces) == 0 {
			select {
			case <-s.arrived:
				continue
			case <-s.ctx.Done():
				return 0, s.ctx.Err()
			}
		}
		if !s.pieces[0].Truthy() {
			return 0, io.EOF
		}
		if s.unread, err = s.pieces[0].Bytes(); err != nil {
			return 0, err
		}
		s.pieces[0] = js.Value{}
		s.pieces = s.pieces[1:]
	}
	count = copy(into, s.unread)
	s.unread = s.unread[count:]
	return count, nil
}

func (s *stream) Close() error {
	s.close()
	return nil
}
