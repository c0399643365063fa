package player

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"strconv"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/listing"
	"example.com/workings/app/internal/scene"
)

// A CodeShot asks where the listing stands.
type CodeShot struct {
	Visit   int    `json:",omitempty"` // from 1, or RestingVisit or LastVisit
	Pointed string `json:",omitempty"` // the key of a value whose cells are to be lit
}

// The visits that have no number until the step is known.
const (
	RestingVisit = 0
	LastVisit    = -1
)

// codeState also gives the cells to light: those pointed at or, on a walk through the lines, those of the line.
func codeState(moment exhibit.Moment, shot CodeShot) (state *listing.State, lit []scene.Spot, err error) {
	code, err := moment.Code()
	if err != nil {
		return nil, nil, err
	}
	index := min(shot.Visit, len(code.Visits)) - 1
	switch {
	case shot.Visit == RestingVisit:
		index = exhibit.VisitTo(moment.Line, code.Visits)
	case shot.Visit < 0:
		index = len(code.Visits) - 1
	}
	visit := code.Visits[index]
	state = &listing.State{Line: visit.Line, Visit: index + 1, Visits: len(code.Visits), Waiting: visit.Waiting, Facts: code.Facts, Lists: code.Lists}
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
	offer := func(value *exhibit.Value, key string) {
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

// NextOn finds the next step that passes through any of some lines, going round at the end. It is nil if none does.
func (p *Player) NextOn(ctx context.Context, lines []string, after string) (*Stop, error) {
	run, err := p.Run(ctx)
	if err != nil {
		return nil, err
	}
	listed, ok := run.(exhibit.ListedRun)
	if !ok {
		return nil, errors.New("this puzzle has no listing")
	}
	for _, from := range []*big.Int{plus(p.stepNamed(after), 1), {}} {
		var nearest *big.Int
		for _, line := range lines {
			if step := listed.NextOn(ctx, line, from); step != nil && (nearest == nil || step.Cmp(nearest) < 0) {
				nearest = step
			}
		}
		if nearest != nil {
			return p.stopOn(ctx, lines, nearest)
		}
	}
	return nil, ctx.Err()
}

func (p *Player) stopOn(ctx context.Context, lines []string, step *big.Int) (*Stop, error) {
	moment, err := p.run.At(ctx, step, exhibit.Look{Options: p.Settings.Options})
	if err != nil || slices.Contains(lines, moment.Line) {
		return &Stop{Step: step.String()}, err
	}
	code, err := moment.Code()
	first := slices.IndexFunc(code.Visits, func(visit exhibit.Visit) bool { return slices.Contains(lines, visit.Line) })
	return &Stop{Step: step.String(), Visit: first + 1}, err
}
