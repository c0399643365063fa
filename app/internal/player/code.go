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
	number    string
	request   CodeRequest
	counting  puzzle.Counting
	placeless bool
}

func (p *Player) code(step puzzle.Step, key codeKey) (*listing.State, []scene.Spot, error) {
	if p.lastCode == nil || p.lastCode.key != key {
		state, lit, err := codeState(step, key.request)
		if err != nil {
			return nil, nil, err
		}
		p.lastCode = &madeCode{key, state, lit}
	}
	return p.lastCode.state, p.lastCode.lit, nil
}

// codeState also gives the cells to light: those pointed at or, on a walk through the lines, those of the line.
func codeState(step puzzle.Step, request CodeRequest) (state *listing.State, lit []scene.Spot, err error) {
	code, err := step.Code()
	if err != nil {
		return nil, nil, err
	}
	index := min(request.Visit, len(code.Visits)) - 1
	resting := puzzle.VisitTo(step.Line, code.Visits)
	switch {
	case request.Visit == RestingVisit:
		index = resting
	case request.Visit < 0:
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
	if step.Placeless {
		return state, nil, nil
	}

	if request.Visit != RestingVisit && state.Values != nil {
		lit = state.Values[0].Spots
	}
	offer := func(value *puzzle.Value, key string) {
		if value.Spots != nil {
			value.Key = key
		}
		if value.Spots != nil && key == request.Pointed {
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
	number := p.stepNamed(after)
	for range mostPassed {
		number = nearest(ctx, listed, lines, plus(number, 1))
		if number == nil {
			number = nearest(ctx, listed, lines, new(big.Int))
		}
		if number == nil || first != nil && first.Step == number.String() {
			break
		}
		step, err := p.At(ctx, number)
		if err != nil || slices.Contains(lines, step.Line) {
			return &Stop{Step: number.String()}, err
		}
		if first == nil {
			code, err := step.Code()
			if err != nil {
				return nil, err
			}
			isOnLine := func(visit puzzle.Visit) bool { return slices.Contains(lines, visit.Line) }
			first = &Stop{Step: number.String(), Visit: slices.IndexFunc(code.Visits, isOnLine) + 1}
		}
	}
	return first, ctx.Err()
}

func nearest(ctx context.Context, run puzzle.ListedRun, lines []string, from *big.Int) (number *big.Int) {
	for _, line := range lines {
		if next := run.NextOn(ctx, line, from); next != nil && (number == nil || next.Cmp(number) < 0) {
			number = next
		}
	}
	return number
}
