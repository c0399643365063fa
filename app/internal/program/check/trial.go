package check

import (
	"context"
	"iter"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzle"
)

// A Trial is an input for someone's program, with its right answer.
type Trial struct {
	*player.Player
	Right string
}

// NewTrial solves a question.
func NewTrial(ctx context.Context, p *player.Player) (*Trial, error) {
	answer, err := p.Solve(ctx)
	return &Trial{p, answer.Text}, err
}

// IsFair reports whether it has an answer that a plain program can be expected to reach.
func (t *Trial) IsFair() bool {
	tooSlow := t.Puzzle.Trials.TooSlow
	return t.Right != "" && (tooSlow == nil || !tooSlow(t.Input, t.Settings))
}

// FairTrials asks p's question of some inputs, which may be nil.
func FairTrials(
	ctx context.Context,
	p *player.Player,
	inputs func(context.Context) iter.Seq[string],
) iter.Seq2[*Trial, error] {
	return func(yield func(*Trial, error) bool) {
		if inputs == nil {
			return
		}
		for text := range inputs(ctx) {
			opened, err := player.Open(ctx, p.Puzzle, text, p.Question)
			var trial *Trial
			if err == nil {
				trial, err = NewTrial(ctx, opened)
			}
			if err != nil {
				yield(nil, err)
				return
			}
			if trial.IsFair() && !yield(trial, nil) {
				return
			}
		}
	}
}

// Passes reports whether a program with that verdict has done all that is asked of it.
func Passes(verdict puzzle.Verdict) bool {
	return verdict.Right && !verdict.Partial || verdict.Enough
}
