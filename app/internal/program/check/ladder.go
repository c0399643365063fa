package check

import (
	"context"
	"errors"

	"example.com/workings/app/internal/player"
)

// A Ladder is inputs of growing size, for a program that its owner runs by hand.
type Ladder []*Trial

// A Rung is the next input to try, or the end of a climb.
type Rung struct {
	Input string // "" at the end
	// LastWasRight is about the answer that was given last.
	LastWasRight bool
	Smallest     *Failure `json:",omitempty"` // so far
}

// NewLadder leaves out any input whose answer is that of the person's own.
func NewLadder(ctx context.Context, p *player.Player) (Ladder, error) {
	own, err := p.Solve(ctx)
	if err != nil {
		return nil, err
	}
	var ladder Ladder
	for trial, err := range FairTrials(ctx, p, p.Puzzle.Trials.Inputs) {
		if err != nil {
			return nil, err
		}
		if trial.Right != own.Text {
			ladder = append(ladder, trial)
		}
	}
	if ladder == nil && ctx.Err() == nil {
		return nil, errors.New("this puzzle has no inputs to try")
	}
	return ladder, ctx.Err()
}

// Climb replays the answers given so far. Each halves the inputs that are left:
// a right one leads to a larger input, and a wrong one to a smaller.
func (l Ladder) Climb(ctx context.Context, answers []string) (rung Rung, err error) {
	for _, theirs := range answers {
		if len(l) == 0 {
			break
		}
		middle := len(l) / 2
		trial := l[middle]
		verdict, err := trial.Judge(ctx, theirs)
		if err != nil {
			return rung, err
		}
		rung.LastWasRight = Passes(verdict)
		if rung.LastWasRight {
			l = l[middle+1:]
			continue
		}
		rung.Smallest = &Failure{trial.Text, trial.Right, verdict.Theirs}
		l = l[:middle]
	}
	if len(l) > 0 {
		rung.Input = l[len(l)/2].Text
	}
	return rung, nil
}
