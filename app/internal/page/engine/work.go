package engine

import (
	"cmp"
	"context"
	"errors"
	"time"

	"example.com/workings/app/internal/draw/paint"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/program/check"
	"example.com/workings/app/internal/puzzle"
)

// solve says what was read as soon as it knows, since the answer may take a while.
func (t *Task) solve(ctx context.Context) (reply Reply, err error) {
	q, err := t.open(ctx)
	if err != nil {
		return reply, err
	}
	reply.Read = new(q.Input.Summary())

	if q.answer == nil {
		t.tell(Reply{Read: reply.Read})
		shown := q.With(q.Question)
		shown.Settings.Progress = q.Settings.Progress
		shown.Settings.WillShow = true
		q.answer, err = answer(ctx, shown, q.parsing)
		if err != nil {
			return reply, err
		}
	}
	reply.Answer = q.answer
	if t.Hidden != player.HideNothing {
		reply.Answer = q.answer.Hide()
	}
	return reply, nil
}

func answer(ctx context.Context, p *player.Player, parsing time.Duration) (*Answer, error) {
	began := time.Now()
	found, err := p.Solve(ctx)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	answer := &Answer{
		Text:  found.Text,
		Brief: found.Brief,
		Board: found.Board,
		Notes: found.Notes,
		Alert: found.Alert,
		Offer: found.Offer,
		Took:  parsing + time.Since(began),
	}
	if found.Headline == nil {
		return answer, nil
	}
	answer.Headline, err = found.Headline(ctx)
	answer.Notes = append([]string{answer.Headline.Sentence}, answer.Notes...)
	if err != nil {
		return nil, err
	}
	return answer, nil
}

// glanceTime is the most that is spent on an answer that nobody has asked for.
const glanceTime = 3 * time.Second

// An impatient context still asks the one under it, which context.WithTimeout's
// would not. That is what lets other requests in.
type impatient struct {
	context.Context
	until time.Time
}

func (c impatient) Err() error {
	if time.Now().After(c.until) {
		return context.DeadlineExceeded
	}
	return c.Context.Err()
}

func (t *Task) glance(ctx context.Context, q *heldQuestion) (Reply, error) {
	question, err := t.Question.InPart(q.Puzzle, t.Part).Resolve(q.Puzzle)
	if err != nil {
		return Reply{}, err
	}
	found, err := answer(impatient{ctx, time.Now().Add(glanceTime)}, q.With(question), q.parsing)
	return Reply{Answer: found}, err
}

func (t *Task) steps(ctx context.Context, q *heldQuestion) (Reply, error) {
	run, err := q.Run(ctx)
	if err != nil {
		return Reply{}, err
	}
	last, err := q.LastStep(ctx, t.Hidden)
	return Reply{Steps: run.Steps().String(), LastStep: last.String()}, err
}

func (t *Task) frame(ctx context.Context, q *heldQuestion) (Reply, error) {
	shot := t.Picture.FrameRequest
	shot.Options = t.Question.With(nil).Options // never nil, which would mean the options that q was opened with
	frame, err := q.Frame(ctx, shot)
	for _, sheet := range frame.Sheets {
		if sheet.Scene != nil {
			sheet.SVG = paint.SVG(sheet.Scene, paint.ThemeNamed(t.Picture.Theme), sheet.Alt)
		}
	}
	return Reply{Frame: &frame, Scene: frame.Scene}, err
}

// live repeats the latest sheet in its last reply.
func (t *Task) live(ctx context.Context, q *heldQuestion) (reply Reply, err error) {
	if panel, _ := q.Puzzle.Panel(t.Name); t.Hidden.Covers(panel) {
		return reply, errors.New("this is hidden with the answer")
	}
	err = q.Live(ctx, t.Name, func(sheet puzzle.Sheet) {
		reply.Sheet = &sheet
		t.tell(reply)
	})
	return reply, err
}

func (t *Task) edit(ctx context.Context, q *heldQuestion) (Reply, error) {
	text, err := q.Edit(t.Edit)
	if err != nil {
		return Reply{}, err
	}
	reply := Reply{Text: text}
	if before := q.Input.Summary().Remarks; before != nil {
		if edited, _, err := player.OpenToMend(ctx, q.Puzzle, text, q.Question); err == nil {
			reply.Rewritten = len(edited.Input.Summary().Remarks) < len(before)
		}
	}
	return reply, nil
}

func (t *Task) check(ctx context.Context, q *heldQuestion) (Reply, error) {
	if asked := string(t.Kind) + t.Text; q.reported != asked {
		judge := check.Answer
		if t.Kind == Compare {
			judge = check.Trace
		}
		report, err := judge(ctx, q.Player, t.Text)
		if err != nil {
			return Reply{}, err
		}
		q.report, q.reported = report, asked
	}
	report, err := q.report.Hiding(ctx, q.Player, t.Hidden)
	return Reply{Report: &report}, err
}

func (t *Task) shrink(ctx context.Context, q *heldQuestion) (Reply, error) {
	failure, err := check.Smallest(ctx, q.Player, t.Name, t.Text, t.Hidden != player.HideNothing)
	return Reply{Failure: failure}, err
}

func (t *Task) climb(ctx context.Context, q *heldQuestion) (Reply, error) {
	if q.ladder == nil {
		ladder, err := check.NewLadder(ctx, q.Player)
		if err != nil {
			return Reply{}, err
		}
		q.ladder = ladder
	}
	rung, err := q.ladder.Climb(ctx, t.Answers)
	return Reply{Rung: &rung}, err
}
