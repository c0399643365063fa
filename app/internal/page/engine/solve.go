package engine

import (
	"cmp"
	"context"
	"time"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzle"
)

// An Answer is a puzzle's, or only the news that there is one.
type Answer struct {
	Hidden   bool
	Text     string
	Brief    string
	Board    [][]string
	Notes    []string
	Alert    string
	Offer    *puzzle.Button
	Headline puzzle.Headline
	Took     time.Duration // to parse and solve
}

// Hide keeps only what gives nothing away.
func (a *Answer) Hide() *Answer { return &Answer{Hidden: true, Alert: a.Alert, Took: a.Took} }

// A SolveRequest asks for the answer.
type SolveRequest struct{ Hide bool }

// A SolveReply may come first without its Answer, since that can take a while.
type SolveReply struct {
	Read   puzzle.Summary
	Answer *Answer
}

func (r SolveRequest) answer(ctx context.Context, t *Task) (reply *SolveReply, err error) {
	q := t.player
	read := q.Input.Summary()
	if q.answer == nil {
		t.tell(&SolveReply{Read: read})
		shown := q.With(q.Question)
		shown.Settings.Progress = t.progress
		shown.Settings.WillShow = true
		if q.answer, err = solve(ctx, shown, q.parsing); err != nil {
			return nil, err
		}
	}
	if r.Hide {
		return &SolveReply{Read: read, Answer: q.answer.Hide()}, nil
	}
	return &SolveReply{Read: read, Answer: q.answer}, nil
}

func solve(ctx context.Context, p *player.Player, parsing time.Duration) (*Answer, error) {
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
	if found.Headline != nil {
		if answer.Headline, err = found.Headline(ctx); err != nil {
			return nil, err
		}
		answer.Notes = append([]string{answer.Headline.Sentence}, answer.Notes...)
	}
	return answer, nil
}

// An OtherPartRequest solves another part, if that is quick.
type OtherPartRequest struct{ Part int }

func (r OtherPartRequest) answer(ctx context.Context, t *Task) (*Answer, error) {
	const patience = 3 * time.Second // for an answer that nobody has asked for
	q := t.player
	question, err := t.Question.InPart(q.Puzzle, r.Part).Resolve(q.Puzzle)
	if err != nil {
		return nil, err
	}
	return solve(impatient{ctx, time.Now().Add(patience)}, q.With(question), q.parsing)
}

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
