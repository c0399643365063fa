package splitter

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

// A naiveRun is plain recursion, a call a step, reached by arithmetic.
type naiveRun struct {
	pathRun
	cached  *memoRun // which knows what each call returns
	tree    *splitter.CallTree
	repeats []*big.Int // the calls that a cache would have answered
}

// plain returns the same recursion without its cache.
func (r *memoRun) plain(ctx context.Context) (*naiveRun, error) {
	if r.naive != nil {
		return r.naive, nil
	}
	tree, err := r.grid.CallTree(ctx)
	if err != nil {
		return nil, err
	}
	r.naive = &naiveRun{pathRun: r.pathRun, cached: r, tree: tree}
	for step, event := range r.events {
		if event.Event == splitter.Hit {
			r.naive.repeats = append(r.naive.repeats, r.plainCall(step))
		}
	}
	return r.naive, nil
}

// plainCall is the number that plain recursion gives to the call of a step.
func (r *memoRun) plainCall(step int) *big.Int {
	before := r.events[step-1].plainCalls()
	return before.Add(before, big.NewInt(1))
}

func (r *naiveRun) Notables(context.Context) (puzzle.Notables, error) {
	return puzzle.Listed("repeat", r.repeats), nil
}

func (r *naiveRun) Steps() *big.Int   { return r.tree.Calls() }
func (r *naiveRun) Columns() []string { return []string{"row", "column", "paths"} }

// A call is the state of the recursion as one call is made.
type call struct {
	*naiveRun
	number   *big.Int
	stack    []splitter.Cell // nil if there is no such call
	paths    *big.Int        // completed
	finished heatMap         // read it through returned
}

func (r *naiveRun) call(number *big.Int) *call {
	c := &call{naiveRun: r, number: number}
	if number.Sign() > 0 && number.Cmp(r.Steps()) <= 0 {
		c.stack, c.paths = r.tree.Stack(number)
	}
	return c
}

func (c *call) onStack(row, column int) bool {
	depth := row - c.grid.Start().Row
	return depth >= 0 && depth < len(c.stack) && c.stack[depth].Column == column
}

// returned is the heat of the visits by branches that have returned. It takes a sweep, made when first needed.
func (c *call) returned(row, column int) float64 {
	if c.finished == nil && c.stack != nil {
		c.finished = make(heatMap, c.grid.Rows())
		for front := range c.tree.Visits(c.number) {
			begun := -1 // where a finished left branch begins
			if depth := front.Row() - c.grid.Start().Row; depth < len(c.stack) {
				begun = c.stack[depth].Column - 2
			}
			c.finished.record(front, c.grid.Columns(), begun)
		}
	}
	return c.finished.at(row, column)
}

func (c *call) visits(row, column int) float64 {
	heat := c.returned(row, column)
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
	return c.returned(row, column)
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

func (c *call) draw(look puzzle.Look) puzzle.Step {
	pic := c.picture(c.final().log2Most, look)
	pic.calls = openCalls{cells: c.stack, unfinished: look.Unfinished}
	pic.heat = c.visits
	pic.beam = c.beam
	pic.hit = func(row, column int) bool { return c.visits(row-1, column) != 0 }
	pic.holds = func(cell splitter.Cell) (string, []splitter.Cell) {
		if c.visits(cell.Row, cell.Column) == 0 {
			return "not visited", nil
		}
		return words.BigCount(c.exactVisits(cell), "visit") + " so far", pic.feeders(cell)
	}
	return pic.step("visits", scene.Key{Symbol: scene.Stroke, Role: scene.Warn, Text: "this path"})
}

func (r *naiveRun) At(ctx context.Context, number *big.Int, look puzzle.Look) (puzzle.Step, error) {
	return comparison{memoRun: r.cached, calls: number, look: look}.show(ctx, r.onGrid(number, look))
}

func (r *naiveRun) onGrid(number *big.Int, look puzzle.Look) puzzle.Step {
	c := r.call(number)
	step := c.draw(look)
	step.Code = func() (puzzle.Code, error) { return c.code(look.Options.Counting()), nil }
	if c.stack == nil {
		step.Sentence = "Recursion alone remembers nothing, so it will make " + words.BigCount(r.Steps(), "call") +
			". That number is computed; no call has been made."
		step.Line = puzzle.StartLine
		step.Fields = func() []string { return fields("", "", 0) }
		return step
	}

	cell := c.stack[len(c.stack)-1]
	step.Fields = func() []string { return fields(cell.Row+1, cell.Column+1, c.paths) }
	step.Line = "branch"
	then := "and will call the cell below"
	if r.grid.Ends(cell) {
		step.Line = "end"
		then = "where the path ends"
	} else if len(r.grid.After(cell)) == 2 {
		then = "above a splitter, so it will call left and then right"
	}
	step.Sentence = fmt.Sprintf("Call %s reaches %s, %s. So far: %s.",
		words.Big(number), place(r.grid, cell), then, words.BigCount(c.paths, "whole path"))
	if _, isRepeat := slices.BinarySearchFunc(r.repeats, number, (*big.Int).Cmp); isRepeat {
		step.Notable = "repeat"
		step.Sentence = "It has been here before, and will do all the work below again. " + step.Sentence
	}
	return step
}
