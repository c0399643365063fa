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

// OpenTrial asks p's question of another text.
func OpenTrial(ctx context.Context, p *player.Player, text string) (*Trial, error) {
	opened, err := player.Open(ctx, p.Puzzle, text, p.Question)
	if err != nil {
		return nil, err
	}
	return NewTrial(ctx, opened)
}

// Judge gives the verdict on an answer, without solving again.
func (t *Trial) Judge(ctx context.Context, theirs string) (puzzle.Verdict, error) {
	known := func(context.Context) (puzzle.Answer, error) { return puzzle.Answer{Text: t.Right}, nil }
	return judge(ctx, t.Player, theirs, known)
}

// IsFair reports whether it has an answer that a plain program can be expected to reach.
func (t *Trial) IsFair() bool {
	tooSlow := t.Puzzle.Trials.TooSlow
	return t.Right != "" && (tooSlow == nil || !tooSlow(t.Input, t.Settings))
}

// FairTrials asks p's question of those that are fair among some inputs, which may be nil.
func FairTrials(ctx context.Context, p *player.Player, inputs puzzle.Texts) iter.Seq2[*Trial, error] {
	return func(yield func(*Trial, error) bool) {
		if inputs == nil {
			return
		}
		for text := range inputs(ctx) {
			trial, err := OpenTrial(ctx, p, text)
			if (err != nil || trial.IsFair()) && !yield(trial, err) {
				return
			}
		}
	}
}

// Passes reports whether a program with that verdict has done all that is asked of it.
func Passes(verdict puzzle.Verdict) bool {
	return verdict.Right && !verdict.Partial || verdict.Enough
}
