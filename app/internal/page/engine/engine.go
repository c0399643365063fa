// Package engine answers the page's requests. It owns nothing: it keeps the last
// input and question only to spare working them out again. What a request asks
// to have hidden never leaves it.
package engine

import (
	"context"
	"fmt"
	"time"

	"example.com/workings/app/internal/player"
)

// An Engine runs one task at a time, though tasks may take turns whenever one
// asks its context for an error.
type Engine struct {
	NewCanvas func() player.Canvas
	held      *heldText
	hunt      *pausedHunt // waits to hear how a run went
}

// A Task is an accepted request.
type Task struct {
	Request
	engine *Engine
	held   *heldText

	tell     func(Reply)
	reported time.Time
}

// Accept takes requests in the order that their Sender packed them. It keeps a
// new text even if the task is never run, since that text will not come again.
func (e *Engine) Accept(request Request) *Task {
	if e.held == nil || e.held.revision != request.Source.Revision {
		e.held = &heldText{revision: request.Source.Revision, text: request.Source.Text}
	}
	return &Task{Request: request, engine: e, held: e.held}
}

// Run does the work, and returns the last reply. It gives any earlier ones to tell.
func (t *Task) Run(ctx context.Context, tell func(Reply)) Reply {
	t.reported = time.Now()
	t.tell = func(reply Reply) {
		reply.ID, reply.Kind = t.ID, t.Kind
		tell(reply)
	}
	reply, err := t.work(ctx)
	if err != nil {
		reply = Reply{Err: NewFault(err), Read: reply.Read}
	}
	reply.ID, reply.Kind = t.ID, t.Kind
	reply.Done = true
	return reply
}

func (t *Task) work(ctx context.Context) (Reply, error) {
	switch t.Kind {
	case Link:
		return t.link(ctx)
	case Generate:
		return t.generate(ctx)
	case Share:
		return t.share(ctx)
	case Solve:
		return t.solve(ctx)
	case Hunt:
		return t.hunt(ctx)
	}
	q, err := t.open(ctx)
	if err != nil {
		return Reply{}, err
	}
	switch t.Kind {
	case Glance:
		return t.glance(ctx, q)
	case Timeline:
		timeline, err := q.Timeline(ctx)
		return Reply{Timeline: &timeline}, err
	case Outline:
		outline, err := q.Outline(ctx, t.Page, t.Question.Values(q.Puzzle), t.Hidden)
		return Reply{Outline: &outline}, err
	case Steps:
		return t.steps(ctx, q)
	case Frame:
		return t.frame(ctx, q)
	case Line:
		stop, err := q.NextOn(ctx, t.Lines, t.Text)
		return Reply{Stop: stop}, err
	case Live:
		return t.live(ctx, q)
	case Edit:
		return t.edit(ctx, q)
	case Record:
		return t.record(ctx, q)
	case Export:
		return t.export(ctx, q)
	case Check, Compare:
		return t.check(ctx, q)
	case Shrink:
		return t.shrink(ctx, q)
	case Climb:
		return t.climb(ctx, q)
	}
	return Reply{}, fmt.Errorf("unknown request %q", t.Kind)
}

func (t *Task) progress(share float64, text string) {
	if time.Since(t.reported) > 100*time.Millisecond {
		t.reported = time.Now()
		t.tell(Reply{Progress: &Progress{Share: share, Text: text}})
	}
}
