package check

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
)

// A Failure is an input on which a solver goes wrong.
type Failure struct{ Text, Right, Wrong string }

// A Solver stands for a suspect program. It returns a wrong answer that it gives
// for an input, or "" if it gives none.
type Solver func(p *player.Player) (wrong string, err error)

// Try asks p's question of another text, and returns the failure if there is one.
func Try(ctx context.Context, p *player.Player, text string, solver Solver) (*player.Player, *Failure, error) {
	trial, err := player.Open(ctx, p.Puzzle, text, p.Question)
	if err != nil {
		return nil, nil, err
	}
	wrong, err := solver(trial)
	if err != nil || wrong == "" {
		return trial, nil, errors.Join(err, ctx.Err())
	}
	right, err := trial.Solve(ctx)
	return trial, &Failure{text, right.Text, wrong}, err
}

// Shrink cuts a failing text down until no smaller one fails, or it has made
// budget tries. It returns nil if the text does not fail.
func Shrink(ctx context.Context, p *player.Player, text string, solver Solver, budget int) (*Failure, error) {
	p, smallest, err := Try(ctx, p, text, solver)
	if smallest == nil || err != nil || p.Puzzle.Trials.Smaller == nil {
		return smallest, err
	}
	tried := map[string]bool{link.Sum(text): true}
	for shrunk := true; shrunk; {
		shrunk = false
		for candidate := range p.Puzzle.Trials.Smaller(ctx, p.Input) {
			if len(tried) > budget {
				break
			}
			sum := link.Sum(candidate)
			if tried[sum] {
				continue
			}
			tried[sum] = true
			trial, failure, err := Try(ctx, p, candidate, solver)
			if err != nil {
				return nil, err
			}
			if failure != nil {
				p = trial
				smallest = failure
				shrunk = true
				break
			}
		}
	}
	return smallest, ctx.Err()
}

// Smallest finds a small input on which a mistake goes wrong, in the form that
// gave the person's answer. It is never their own input, nor one with the same
// answer. If theirs is hidden, it does not even hint at it. The result is nil if
// there is no such input.
func Smallest(ctx context.Context, p *player.Player, id, theirs string, hidden bool) (*Failure, error) {
	const budget = 1500
	mistaken, err := mistakenSolver(ctx, p, id, theirs)
	if err != nil {
		return nil, err
	}
	own, err := p.Solve(ctx)
	if err != nil {
		return nil, err
	}
	elsewhere := func(trial *player.Player) (string, error) {
		wrong, err := mistaken(trial)
		if wrong == "" || err != nil {
			return "", err
		}
		right, err := trial.Solve(ctx)
		if right.Text == own.Text {
			return "", err
		}
		return wrong, err
	}

	if !hidden || !p.Puzzle.Trials.SmallerSpoils {
		// Many cuts on the way down leave the answer as it is, so only the last is judged.
		failure, err := Shrink(ctx, p, p.Text, mistaken, budget)
		if err != nil || failure != nil && failure.Right != own.Text {
			return failure, err
		}
	}
	for text := range trialInputs(ctx, p.Puzzle) {
		failure, err := Shrink(ctx, p, text, elsewhere, budget)
		if err != nil || failure != nil {
			return failure, err
		}
	}
	return nil, ctx.Err()
}

func trialInputs(ctx context.Context, p *puzzle.Puzzle) iter.Seq[string] {
	if p.Trials.Inputs == nil {
		return slices.Values([]string{})
	}
	return p.Trials.Inputs(ctx)
}

func mistakenSolver(ctx context.Context, p *player.Player, id, theirs string) (Solver, error) {
	at := slices.IndexFunc(p.Puzzle.Mistakes, func(m puzzle.Mistake) bool { return m.ID == id })
	if at < 0 {
		return nil, fmt.Errorf("there is no mistake %q", id)
	}
	mistake := p.Puzzle.Mistakes[at]
	settings := p.Settings
	settings.Sought = theirs
	form, _ := formThatGives(mistake.Run(ctx, p.Input, settings), theirs)
	form = max(0, form)
	return func(trial *player.Player) (string, error) {
		slips := mistake.Run(ctx, trial.Input, trial.Settings)
		if form >= len(slips) || slips[form].Answer == "" {
			return "", nil
		}
		verdict, err := Judge(ctx, trial, slips[form].Answer)
		if verdict.Right {
			return "", err
		}
		return slips[form].Answer, err
	}, nil
}
