package splitter

import (
	"context"
	"math/big"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/solver/splitter"
)

// A rowRun goes down a row a step. Part 1 carries beams down, and the sweep carries counts of paths.
type rowRun struct {
	rowMethod
	grid    *splitter.Grid
	notable string                         // what a notable row has
	count   func(row, column int) *big.Int // nil in part 1
}

// A rowMethod is what differs between the two.
type rowMethod interface {
	Columns() []string
	facts(row int) rowFacts
	// hasBeam is also asked about the columns beside the grid.
	hasBeam(row, column int) bool
	// step gives the picture and the words.
	step(row int, look puzzle.Look) puzzle.Step
	codeFacts(row, beamsAbove int) []puzzle.Value
}

type rowFacts struct {
	hits      int
	total     *big.Int // the answer, were this the last row
	isNotable bool
}

func (r *rowRun) Steps() *big.Int { return big.NewInt(int64(r.grid.Rows() - 1 - r.grid.Start().Row)) }

func (r *rowRun) label(step int) string {
	if r.facts(r.grid.Start().Row + step).isNotable {
		return r.notable
	}
	return ""
}

func (r *rowRun) Notables(context.Context) (puzzle.Notables, error) {
	return puzzle.Labelled(r.notable, r, r.label), nil
}

func (r *rowRun) At(_ context.Context, number *big.Int, look puzzle.Look) (puzzle.Step, error) {
	row := r.grid.Start().Row + int(number.Int64())
	step := r.step(row, look)
	step.Tells = r.facts(row).total.Cmp(r.facts(r.grid.Rows()-1).total) == 0
	step.Notable = r.label(int(number.Int64()))
	step.Focus = func(near scene.Spot) scene.Spot { return r.nearestBeam(row, near) }
	step.Lag.Y = -look.Unfinished
	step.Line = r.line(row)
	step.Code = func() (puzzle.Code, error) {
		code := r.code(row, look.Options.Counting())
		return puzzle.Code{Visits: code.visits(), Facts: r.codeFacts(row, len(code.above))}, nil
	}
	return step, nil
}

func (r *rowRun) nearestBeam(row int, near scene.Spot) scene.Spot {
	middle, _ := near.Ints()
	middle = max(0, min(middle, r.grid.Columns()-1))
	for distance := range r.grid.Columns() {
		for _, column := range [...]int{middle - distance, middle + distance} {
			if r.grid.Contains(cellAt(row, column)) && r.hasBeam(row, column) {
				return scene.At(column, row)
			}
		}
	}
	return scene.At(middle, row)
}
