package player

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"strconv"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/listing"
)

// A CodeRequest asks where the listing stands.
type CodeRequest struct {
	Visit   int    `json:",omitempty"` // from 1, or RestingVisit or LastVisit
	Pointed string `json:",omitempty"` // the key of a value whose cells are to be lit
}

// The visits that have no number until the step is known.
const (
	RestingVisit = 0
	LastVisit    = -1
)

// madeCode is kept, since a wide row's costs more than a frame of a pan should.
type madeCode struct {
	key   codeKey
	state *listing.State
	lit   []scene.Spot
}

type codeKey struct {
	step      string
	shot      CodeRequest
	counting  puzzle.Counting
	placeless bool
}

func (p *Player) code(moment puzzle.Step, key codeKey) (*listing.State, []scene.Spot, error) {
	if p.lastCode == nil || p.lastCode.key != key {
		state, lit, err := codeState(moment, key.shot)
		if err != nil {
			return nil, nil, err
		}
		p.lastCode = &madeCode{key, state, lit}
	}
	return p.lastCode.state, p.lastCode.lit, nil
}

// codeState also gives the cells to light: those pointed at or, on a walk through the lines, those of the line.
func codeState(moment puzzle.Step, shot CodeRequest) (state *listing.State, lit []scene.Spot, err error) {
	code, err := moment.Code()
	if err != nil {
		return nil, nil, err
	}
	index := min(shot.Visit, len(code.Visits)) - 1
	resting := puzzle.VisitTo(moment.Line, code.Visits)
	switch {
	case shot.Visit == RestingVisit:
		index = resting
	case shot.Visit < 0:
		index = len(code.Visits) - 1
	}
	visit := code.Visits[index]
	state = &listing.State{
		Line:    visit.Line,
		Visit:   index + 1,
		Visits:  len(code.Visits),
		Waiting: visit.Waiting,
		Facts:   code.Facts,
		Lists:   code.Lists,
	}
	state.Walking = index != resting
	for _, other := range code.Visits {
		if !slices.Contains(state.Passed, other.Line) {
			state.Passed = append(state.Passed, other.Line)
		}
	}
	if visit.Values != nil {
		state.Values = slices.Clone(visit.Values())
	}
	if moment.Placeless {
		return state, nil, nil
	}

	if shot.Visit != RestingVisit && state.Values != nil {
		lit = state.Values[0].Spots
	}
	offer := func(value *puzzle.Value, key string) {
		if value.Spots != nil {
			value.Key = key
		}
		if value.Spots != nil && key == shot.Pointed {
			lit = value.Spots
		}
	}
	for i, value := range state.Values {
		offer(&state.Values[i], value.Name)
	}
	for l, list := range state.Lists {
		for i := range list.Items {
			offer(&list.Items[i], strconv.Itoa(l)+"."+strconv.Itoa(i))
		}
	}
	return state, lit, nil
}

// A Stop is one visit of one step.
type Stop struct {
	Step  string
	Visit int
}

// NextOn finds the next step that passes through any of some lines, going round at the end.
// One that rests there comes before those that only pass, unless it is far off. It is nil if none does.
func (p *Player) NextOn(ctx context.Context, lines []string, after string) (*Stop, error) {
	const mostPassed = 40
	run, err := p.Run(ctx)
	if err != nil {
		return nil, err
	}
	listed, ok := run.(puzzle.ListedRun)
	if !ok {
		return nil, errors.New("this puzzle has no listing")
	}
	var first *Stop
	step := p.stepNamed(after)
	for range mostPassed {
		step = nearest(ctx, listed, lines, plus(step, 1))
		if step == nil {
			step = nearest(ctx, listed, lines, new(big.Int))
		}
		if step == nil || first != nil && first.Step == step.String() {
			break
		}
		moment, err := run.At(ctx, step, puzzle.Look{Options: p.Settings.Options})
		if err != nil || slices.Contains(lines, moment.Line) {
			return &Stop{Step: step.String()}, err
		}
		if first == nil {
			code, err := moment.Code()
			if err != nil {
				return nil, err
			}
			visit := slices.IndexFunc(
				code.Visits,
				func(visit puzzle.Visit) bool { return slices.Contains(lines, visit.Line) },
			)
			first = &Stop{Step: step.String(), Visit: visit + 1}
		}
	}
	return first, ctx.Err()
}

func nearest(ctx context.Context, run puzzle.ListedRun, lines []string, from *big.Int) (step *big.Int) {
	for _, line := range lines {
		if next := run.NextOn(ctx, line, from); next != nil && (step == nil || next.Cmp(step) < 0) {
			step = next
		}
	}
	return step
}
