package engine

import (
	"context"
	"errors"

	"example.com/workings/app/internal/draw/paint"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzle"
)

// A StepsRequest prepares the run.
type StepsRequest struct{ Hidden player.Hidden }

// A StepsReply is the number of its steps, and of the last that is not hidden.
type StepsReply struct{ Steps, Last string }

func (r StepsRequest) answer(ctx context.Context, t *Task) (*StepsReply, error) {
	t.player.Settings.Progress = t.progress
	run, err := t.player.Run(ctx)
	if err != nil {
		return nil, err
	}
	last, err := t.player.LastStep(ctx, r.Hidden)
	return &StepsReply{Steps: run.Steps().String(), Last: last.String()}, err
}

// A TimelineRequest asks where the notable steps are.
type TimelineRequest struct{}

func (TimelineRequest) answer(ctx context.Context, t *Task) (*player.Timeline, error) {
	timeline, err := t.player.Timeline(ctx)
	return &timeline, err
}

// An OutlineRequest asks for a page of the list of steps.
type OutlineRequest struct {
	Page   player.Page
	Hidden player.Hidden
}

func (r OutlineRequest) answer(ctx context.Context, t *Task) (*player.Outline, error) {
	outline, err := t.player.Outline(ctx, r.Page, t.Question.Values(t.player.Puzzle), r.Hidden)
	return &outline, err
}

// A FrameRequest asks for a step's picture and words.
type FrameRequest struct {
	player.FrameRequest
	Theme, Accent string
}

// A FrameReply has a Scene that is painted before it is sent, and crosses as a bitmap.
type FrameReply struct {
	player.Frame
	Theme *paint.Theme `json:"-"`
}

func (r FrameRequest) answer(ctx context.Context, t *Task) (*FrameReply, error) {
	r.Options = t.Question.With(nil).Options // never nil, which would mean those that the player was opened with
	frame, err := t.player.Frame(ctx, r.FrameRequest)
	theme := paint.ThemeNamed(r.Theme)
	for _, sheet := range frame.Sheets {
		if sheet.Scene != nil {
			sheet.SVG = paint.SVG(sheet.Scene, theme, sheet.Alt)
		}
	}
	return &FrameReply{Frame: frame, Theme: theme.WithAccent(r.Accent)}, err
}

// A LineRequest finds the next step on a line of the listing. Its reply is nil if there is none.
type LineRequest struct {
	Names []string // the line's
	After string
}

func (r LineRequest) answer(ctx context.Context, t *Task) (*player.Stop, error) {
	return t.player.NextOn(ctx, r.Names, r.After)
}

// A LiveRequest runs a panel that works in real time. Each reply is its latest sheet.
type LiveRequest struct {
	Panel  string
	Hidden player.Hidden
}

func (r LiveRequest) answer(ctx context.Context, t *Task) (latest *puzzle.Sheet, err error) {
	if panel, _ := t.player.Puzzle.Panel(r.Panel); r.Hidden.Covers(panel) {
		return nil, errors.New("this is hidden with the answer")
	}
	err = t.player.Live(ctx, r.Panel, func(sheet puzzle.Sheet) {
		latest = &sheet
		t.tell(latest)
	})
	return latest, err
}
