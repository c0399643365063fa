package splitter

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/big"
	"strconv"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

// A naiveRun is plain recursion, a call a step, reached by arithmetic.
type naiveRun struct {
	pathRun
	both      *recursions
	tree      *splitter.CallTree
	firstFrom []int8 // for each cell, the way across by which the first call came to it
}

func newNaiveRun(ctx context.Context, both *recursions) (*naiveRun, error) {
	base := both.pathRun
	tree, err := base.grid.CallTree(ctx)
	if err != nil {
		return nil, err
	}
	r := &naiveRun{base, both, tree, make([]int8, base.grid.Rows()*base.grid.Columns())}
	columns := make([]int, base.grid.Rows()) // of the open calls, by row
	for step := range base.grid.Memo() {
		if cell := step.Cell; step.Event == splitter.Miss {
			columns[cell.Row] = cell.Column
			r.firstFrom[r.index(cell)] = int8(cell.Column - columns[max(cell.Row-1, 0)])
		}
	}
	return r, nil
}

func (r *naiveRun) index(cell splitter.Cell) int { return cell.Row*r.grid.Columns() + cell.Column }

// repeats reports whether a cache would have answered the newest call of a stack.
func (r *naiveRun) repeats(stack []splitter.Cell) bool {
	for depth := 1; depth < len(stack) && !ends(r.grid, stack[depth]); depth++ {
		if int(r.firstFrom[r.index(stack[depth])]) != stack[depth].Column-stack[depth-1].Column {
			return depth == len(stack)-1
		}
	}
	return false
}

// Notables follows the cached recursion, and counts at each hit the calls that the plain one goes on to make.
func (r *naiveRun) Notables(ctx context.Context) (puzzle.Notables, error) {
	var repeats []*big.Int
	calls, one := new(big.Int), big.NewInt(1)
	for step := range r.grid.Memo() {
		if step.Event != splitter.Store {
			calls.Add(calls, one)
		}
		if step.Event != splitter.Hit {
			continue
		}
		repeats = append(repeats, new(big.Int).Set(calls))
		size, err := r.both.callsFrom(ctx, step.Cell)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return puzzle.Notables{}, err
		}
		calls.Add(calls, size).Sub(calls, one)
	}
	return puzzle.Listed("repeat", repeats), nil
}

func (r *naiveRun) Steps() *big.Int   { return r.tree.Calls() }
func (r *naiveRun) Columns() []string { return []string{"row", "column", "paths"} }

// A call is the state of the recursion as one call is made.
type call struct {
	*naiveRun
	number *big.Int
	stack  []splitter.Cell
	heat   heatMap // visits by branches that have returned; filled on demand
}

func (c *call) onStack(row, column int) bool {
	depth := row - c.grid.Start().Row
	return depth >= 0 && depth < len(c.stack) && c.stack[depth].Column == column
}

func (c *call) fillHeat() {
	if c.heat != nil || c.stack == nil {
		return
	}
	c.heat = make(heatMap, c.grid.Rows())
	for front := range c.tree.Visits(c.number) {
		begun := -1 // where a finished left branch begins
		if depth := front.Row() - c.grid.Start().Row; depth < len(c.stack) {
			begun = c.stack[depth].Column - 2
		}
		c.heat.record(front, c.grid.Columns(), begun)
	}
}

func (c *call) visits(row, column int) float64 {
	heat := c.heat.at(row, column)
	switch {
	case !c.onStack(row, column) || heat > 30:
		return heat
	case heat == 0:
		return 1
	}
	return math.Log2(math.Exp2(heat-1)+1) + 1
}

// beam is the heat of the calls that have gone one way from a cell, and returned.
func (c *call) beam(row, column, toColumn int) float64 {
	if toColumn < column && c.onStack(row, column) && c.onStack(row+1, column+1) {
		return c.visits(row, column)
	}
	return c.heat.at(row, column)
}

func (c *call) exactVisits(cell splitter.Cell) *big.Int {
	count := new(big.Int)
	for front := range c.tree.Visits(c.number) {
		if front.Row() == cell.Row {
			count = front.Count(cell.Column)
			break
		}
	}
	if c.onStack(cell.Row, cell.Column) {
		count.Add(count, big.NewInt(1))
	}
	return count
}

func (r *naiveRun) At(ctx context.Context, step *big.Int, look puzzle.Look) (puzzle.Step, error) {
	return r.both.compare(ctx, r.onGrid(ctx, step, look), step, false, look)
}

func (r *naiveRun) onGrid(ctx context.Context, step *big.Int, look puzzle.Look) puzzle.Step {
	c, m := &call{naiveRun: r, number: step}, r.moment(look)
	m.Sentence = fmt.Sprintf(
		"Plain recursion remembers nothing, so it will make %s. That number is computed; no call has been made.",
		words.BigCount(r.Steps(), "call"),
	)
	m.Fields = func() []string { return []string{"", "", "0"} }
	if step.Sign() > 0 {
		var paths *big.Int
		c.stack, paths = r.tree.Stack(step)
		cell := c.stack[len(c.stack)-1]
		m.Sentence = fmt.Sprintf(
			"Call %s reaches %s, %s. So far: %s.",
			words.Big(step),
			place(r.grid, cell),
			r.then(cell),
			words.BigCount(paths, "whole path"),
		)
		m.Fields = func() []string {
			return []string{strconv.Itoa(cell.Row + 1), strconv.Itoa(cell.Column + 1), paths.String()}
		}
	}
	reached := func(row, column int) bool { return c.heat.at(row, column) != 0 || c.onStack(row, column) }
	pic := r.picture(r.final().log2Most, look)
	pic.heat = c.visits
	pic.beam = c.beam
	pic.hit = func(row, column int) bool { return reached(row-1, column) }
	calls := openCalls{cells: c.stack, unfinished: look.Unfinished}
	calls.aim(&m)
	m.Line = r.line(c.stack)
	m.Code = func() (puzzle.Code, error) { return r.code(ctx, c, look.Options.Counting()) }
	m.Legend = pic.legend("visits", scene.Key{Symbol: scene.Stroke, Role: scene.Warn, Text: "this path"})
	m.Draw = func(s *scene.Scene, camera scene.Camera) {
		c.fillHeat()
		pic.draw(s, camera, calls)
	}
	if r.repeats(c.stack) {
		m.Notable = "repeat"
		m.Sentence = "It has been here before, and will do all the work below again. " + m.Sentence
	}
	inspect := pic.inspector(func(cell splitter.Cell) (string, []splitter.Cell) {
		if !reached(cell.Row, cell.Column) {
			return "not visited", nil
		}
		return words.BigCount(c.exactVisits(cell), "visit") + " so far", feeders(r.grid, cell, reached)
	})
	m.Inspect = func(spot scene.Spot) puzzle.Inspection {
		c.fillHeat()
		return inspect(spot)
	}
	return m
}

func (r *naiveRun) then(cell splitter.Cell) string {
	switch {
	case ends(r.grid, cell):
		return "where the path ends"
	case r.grid.IsSplitter(cellAt(cell.Row+1, cell.Column)):
		return "above a splitter, so it will call left and then right"
	}
	return "and will call the cell below"
}
