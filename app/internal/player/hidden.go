package player

import (
	"context"
	"math/big"

	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
)

// Hidden is how much is kept from a person. Each level includes the one before.
type Hidden int

// The levels.
const (
	HideNothing Hidden = iota
	HideAnswer         // and the steps that tell it
	HideSteps          // all of them, and the numbers in their pictures
)

// HiddenBy is the level that a display starts with.
func HiddenBy(display doc.Display) Hidden {
	switch {
	case display.Hide:
		return HideSteps
	case !display.Has(doc.Answer):
		return HideAnswer
	}
	return HideNothing
}

// Covers reports whether a panel is hidden.
func (h Hidden) Covers(panel puzzle.Panel) bool { return h == HideSteps && !panel.Safe }

// at is a step with all that is hidden left out of its picture. It also reports whether its words must be.
func (p *Player) at(ctx context.Context, number *big.Int, look puzzle.Look, hidden Hidden) (puzzle.Step, bool, error) {
	look.NoAnswer = hidden >= HideAnswer
	look.Hidden = hidden == HideSteps
	if hidden == HideAnswer {
		tells, err := p.Tells(ctx, number)
		if err != nil {
			return puzzle.Step{}, false, err
		}
		look.Hidden = tells
	}
	step, err := p.run.At(ctx, number, look)
	return step, look.Hidden, err
}

// Tells reports whether a step gives the answer away.
func (p *Player) Tells(ctx context.Context, number *big.Int) (bool, error) {
	run, err := p.Run(ctx)
	if err != nil || number.Cmp(run.Steps()) >= 0 {
		return true, err
	}
	step, err := run.At(ctx, number, puzzle.Look{Options: p.Settings.Options, NoAnswer: true})
	return step.Tells, err
}

// LastStep is the run's last or, if just the answer is hidden, the last that does not tell it. That may be step 0.
func (p *Player) LastStep(ctx context.Context, hidden Hidden) (*big.Int, error) {
	run, err := p.Run(ctx)
	if err != nil {
		return nil, err
	}
	if hidden != HideAnswer {
		return run.Steps(), nil
	}
	// The answer mostly comes near the end of what may be a very long run, so this works back in growing strides.
	telling, stride := run.Steps(), big.NewInt(1)
	for telling.Sign() > 0 {
		number := new(big.Int).Sub(telling, stride)
		if number.Sign() < 0 {
			number.SetInt64(0)
		}
		switch tells, err := p.Tells(ctx, number); {
		case err != nil:
			return nil, err
		case tells:
			telling = number
			stride.Lsh(stride, 1)
		case plus(number, 1).Cmp(telling) == 0:
			return number, nil
		default:
			stride.SetInt64(1)
		}
	}
	return telling, nil
}
