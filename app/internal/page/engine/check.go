package engine

import (
	"context"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/program/check"
)

// A CheckRequest judges the person's answer, or their trace.
type CheckRequest struct {
	Theirs  string `json:"-" wire:"long"`
	IsTrace bool
	Hidden  player.Hidden
}

func (r CheckRequest) answer(ctx context.Context, t *Task) (*check.Report, error) {
	q := t.player
	if q.report == nil || q.reported.Theirs != r.Theirs || q.reported.IsTrace != r.IsTrace {
		judge := check.Answer
		if r.IsTrace {
			judge = check.Trace
		}
		report, err := judge(ctx, q.Player, r.Theirs)
		if err != nil {
			return nil, err
		}
		q.report, q.reported = &report, r
	}
	report, err := q.report.Hiding(ctx, q.Player, r.Hidden)
	return &report, err
}

// A ShrinkRequest asks for a small input that shows a mistake. Its reply is nil if there is none.
type ShrinkRequest struct {
	Answer, Mistake string
	Hide            bool
}

func (r ShrinkRequest) answer(ctx context.Context, t *Task) (*check.Failure, error) {
	return check.Smallest(ctx, t.player.Player, r.Mistake, r.Answer, r.Hide)
}

// A ClimbRequest asks for the ladder's next input, given the answers to those before.
type ClimbRequest struct{ Answers []string }

func (r ClimbRequest) answer(ctx context.Context, t *Task) (*check.Rung, error) {
	q := t.player
	if q.ladder == nil {
		ladder, err := check.NewLadder(ctx, q.Player)
		if err != nil {
			return nil, err
		}
		q.ladder = ladder
	}
	rung, err := q.ladder.Climb(ctx, r.Answers)
	return &rung, err
}
