package engine

import (
	"cmp"
	"context"
	"time"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/program/check"
	"example.com/workings/app/internal/puzzles"
)

// A heldText is one revision of the input.
type heldText struct {
	revision int
	text     string // for a link or a seed, empty until it has been fetched
	question *heldQuestion
}

// A heldQuestion is the last question about a text, and what is known of it.
type heldQuestion struct {
	*player.Player
	key      string
	parsing  time.Duration
	isFaulty bool // its text is open only to be mended
	answer   *Answer

	report   *check.Report
	reported CheckRequest // what the report is of
	ladder   check.Ladder
}

// open returns the task's question, parsing the input only if that is new.
func (t *Task) open(ctx context.Context) (*heldQuestion, error) {
	chosen, err := puzzles.Find(t.Question.Puzzle)
	if err != nil {
		return nil, err
	}
	question, err := t.Question.Resolve(chosen)
	if err != nil {
		return nil, err
	}
	key := question.Key(chosen) + " " + question.Method

	q := t.held.question
	switch {
	case q == nil || q.Puzzle != chosen:
		began := time.Now()
		p, isFaulty, err := player.OpenToMend(ctx, chosen, t.held.text, question)
		// A task cancelled meanwhile must not displace the question of a newer one.
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		q = &heldQuestion{Player: p, key: key, parsing: time.Since(began), isFaulty: isFaulty}
	case q.key != key:
		q = &heldQuestion{Player: q.With(question), key: key, parsing: q.parsing, isFaulty: q.isFaulty}
	}
	t.held.question = q
	return q, nil
}
