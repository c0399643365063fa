package check

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
)

// A Failure is an input on which a solver goes wrong.
type Failure struct {
	Text  string `json:"input"`
	Right string `json:"right"`
	Wrong string `json:"wrong"`
}

// Shrink cuts down an input that fails, until no smaller one does or it has made budget tries.
func Shrink(ctx context.Context, failed *Trial, budget int, fails func(*Trial) (bool, error)) (*Trial, error) {
	smaller := failed.Puzzle.Trials.Smaller
	tried := map[string]bool{link.Sum(failed.Text): true}
	for shrunk := smaller != nil; shrunk; {
		shrunk = false
		for text := range smaller(ctx, failed.Input) {
			sum := link.Sum(text)
			if len(tried) > budget {
				break
			} else if tried[sum] {
				continue
			}
			tried[sum] = true
			trial, err := OpenTrial(ctx, failed.Player, text)
			if err == nil {
				shrunk, err = fails(trial)
			}
			if err := cmp.Or(err, ctx.Err()); err != nil {
				return failed, err
			}
			if shrunk {
				failed = trial
				break
			}
		}
	}
	return failed, ctx.Err()
}

// Smallest finds a small input on which a mistake goes wrong, in the form that
// gave the person's answer. It is never their own input, nor one with the same
// answer. If theirs is hidden, it does not even hint at it. The result is nil if
// there is no such input.
func Smallest(ctx context.Context, p *player.Player, id, theirs string, hidden bool) (*Failure, error) {
	at := slices.IndexFunc(p.Puzzle.Mistakes, func(m puzzle.Mistake) bool { return m.ID == id })
	if at < 0 {
		return nil, fmt.Errorf("there is no mistake %q", id)
	}
	own, err := NewTrial(ctx, p)
	if err != nil {
		return nil, err
	}
	settings := p.Settings
	settings.Sought = theirs
	form, _ := formThatGives(p.Puzzle.Mistakes[at].Run(ctx, p.Input, settings), theirs)
	m := mistaken{Mistake: p.Puzzle.Mistakes[at], form: max(0, form)}

	if !hidden || !p.Puzzle.Trials.SmallerSpoils {
		// Many cuts on the way down leave the answer as it is, so only the last is judged.
		failure, err := m.shrink(ctx, own, func(*Trial) bool { return true })
		if err != nil || failure != nil && failure.Right != own.Right {
			return failure, err
		}
	}
	if p.Puzzle.Trials.Inputs == nil {
		return nil, nil
	}
	for text := range p.Puzzle.Trials.Inputs(ctx) {
		trial, err := OpenTrial(ctx, p, text)
		if err != nil {
			return nil, err
		}
		failure, err := m.shrink(ctx, trial, func(t *Trial) bool { return t.Right != own.Right })
		if err != nil || failure != nil {
			return failure, err
		}
	}
	return nil, ctx.Err()
}

// mistaken is one form of a mistake.
type mistaken struct {
	puzzle.Mistake
	form int
}

// shrink keeps to the inputs that suit. It returns nil unless the first suits, and fails.
func (m mistaken) shrink(ctx context.Context, first *Trial, suits func(*Trial) bool) (smallest *Failure, err error) {
	const budget = 1500
	fails := func(t *Trial) (bool, error) {
		if !suits(t) {
			return false, nil
		}
		forms := m.Run(ctx, t.Input, t.Settings)
		if m.form >= len(forms) || forms[m.form].Answer == "" {
			return false, nil
		}
		verdict, err := t.Judge(ctx, forms[m.form].Answer)
		if !verdict.Right {
			smallest = &Failure{t.Text, t.Right, forms[m.form].Answer}
		}
		return !verdict.Right, err
	}
	if failed, err := fails(first); !failed || err != nil {
		return nil, err
	}
	_, err = Shrink(ctx, first, budget, fails)
	return smallest, err
}
