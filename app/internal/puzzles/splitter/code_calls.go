package splitter

import (
	"context"
	"math/big"
	"slices"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

// A callCode is the lines of the recursion's listing that one step passes through.
type callCode struct {
	*memoRun
	counting puzzle.Counting
	visits   []puzzle.Visit
}

func (c *callCode) cellValue(name string, cell splitter.Cell) puzzle.Value {
	text := "(" + c.counting.Number(cell.Row) + ", " + c.counting.Number(cell.Column) + ")"
	return puzzle.Value{Name: name, Text: text, Spots: spotsOf(cell)}
}

// visit adds a line of the call at one cell. The line is about another: that of next, or the one whose paths n holds.
func (c *callCode) visit(line string, at, about splitter.Cell) {
	c.visits = append(c.visits, puzzle.Visit{Line: line, Values: func() []puzzle.Value {
		switch line {
		case puzzle.StartLine:
			return []puzzle.Value{c.cellValue("start", at)}
		case "call", "lookup", "end":
			return []puzzle.Value{c.cellValue("at", at)}
		case "branch":
			return []puzzle.Value{c.cellValue("next", about), c.cellValue("at", at)}
		}
		n := puzzle.Value{Name: "n", Text: puzzle.Digits(c.paths(about)), Spots: spotsOf(about)}
		return []puzzle.Value{n, c.cellValue("at", at)}
	}})
}

// pass adds lines that are about the call's own cell.
func (c *callCode) pass(at splitter.Cell, lines ...string) {
	for _, line := range lines {
		c.visit(line, at, at)
	}
}

// unwind returns from the last of some calls to the first.
func (c *callCode) unwind(calls ...splitter.Cell) {
	for depth := len(calls) - 1; depth > 0; depth-- {
		caller, called := calls[depth-1], calls[depth]
		if called.Column < caller.Column {
			c.visit("add", caller, called) // a left branch is only part of the sum
		} else {
			c.pass(caller, "add")
		}
		if depth > 1 {
			c.pass(caller, "return")
		}
	}
}

func (c *callCode) stackList(calls []splitter.Cell) puzzle.List {
	list := puzzle.List{Title: "Call stack", More: max(len(calls)-puzzle.ListLength, 0)}
	for _, cell := range slices.Backward(calls[list.More:]) {
		item := c.cellValue("", cell)
		item.Text = "paths" + item.Text
		list.Items = append(list.Items, item)
	}
	return list
}

func (c *callCode) cacheList(step int32) puzzle.List {
	stored := int(step - c.events[step].calls)
	list := puzzle.List{Title: "Cache, newest first", More: max(stored-puzzle.ListLength, 0)}
	for ; len(list.Items)+list.More < stored; step-- {
		if event := c.events[step]; event.Event == splitter.Store {
			item := c.cellValue("", event.Cell)
			item.Text += ": " + puzzle.Digits(event.Paths)
			list.Items = append(list.Items, item)
		}
	}
	return list
}

func (r *memoRun) lines(step int32, counting puzzle.Counting) *callCode {
	c := &callCode{memoRun: r, counting: counting}
	if step == 0 {
		c.pass(r.grid.Start(), puzzle.StartLine)
		return c
	}
	now, before := r.events[step], r.events[step-1]
	if step > 1 && before.Event != splitter.Miss {
		caller := r.events[before.caller].Cell
		if before.Event == splitter.Store {
			c.pass(before.Cell, "return")
		}
		c.unwind(caller, before.Cell)
		if now.Event != splitter.Store {
			c.visit("branch", caller, now.Cell)
		}
	}
	switch at := now.Cell; now.Event {
	case splitter.End:
		c.pass(at, "call", "end")
	case splitter.Hit:
		c.pass(at, "call", "lookup", "hit")
	case splitter.Miss:
		c.pass(at, "call", "lookup")
		c.visit("branch", at, r.grid.After(at)[0])
	case splitter.Store:
		c.pass(at, "store")
		if now.caller == 0 {
			c.pass(at, "return")
		}
	}
	return c
}

func (r *memoRun) code(step int32, counting puzzle.Counting) puzzle.Code {
	c := r.lines(step, counting)
	return puzzle.Code{
		Visits: c.visits,
		Lists:  []puzzle.List{c.stackList(r.stack(step)), c.cacheList(step)},
		Facts: []puzzle.Value{
			{Name: "calls", Text: words.Int(int(r.events[step].calls))},
			{Name: "cache hits", Text: words.Int(int(r.events[step].hits))},
			{Name: "calls saved", Text: words.Big(r.events[step].saved)},
		},
	}
}

func (r *memoRun) NextOn(ctx context.Context, line string, from *big.Int) *big.Int {
	return puzzle.Scan(ctx, r, line, from, func(step int) []puzzle.Visit {
		return r.lines(int32(step), puzzle.Counting{}).visits
	})
}

// pathFrom is the cells of the path that always takes one branch: 0 for the left, and 1 for the right.
func pathFrom(grid *splitter.Grid, cell splitter.Cell, branch int) []splitter.Cell {
	path := []splitter.Cell{cell}
	for !grid.Ends(cell) {
		next := grid.After(cell)
		cell = next[min(branch, len(next)-1)]
		path = append(path, cell)
	}
	return path
}

func (c *call) lines(counting puzzle.Counting) *callCode {
	code := &callCode{memoRun: c.cached, counting: counting}
	if c.stack == nil {
		code.pass(c.grid.Start(), puzzle.StartLine)
		return code
	}
	depth := len(c.stack) - 1
	at := c.stack[depth]
	if caller := c.stack[max(depth-1, 0)]; at.Column > caller.Column {
		// The left branch has just come to the end of its last path.
		code.unwind(slices.Insert(pathFrom(c.grid, c.grid.After(caller)[0], 1), 0, caller)...)
		code.visit("branch", caller, at)
	}
	code.pass(at, "call")
	if !c.grid.Ends(at) {
		code.visit("branch", at, c.grid.After(at)[0])
		return code
	}
	code.pass(at, "end")
	if depth > 0 && c.number.Cmp(c.Steps()) == 0 {
		code.unwind(c.stack...)
		code.pass(c.grid.Start(), "return")
	}
	return code
}

func (c *call) code(counting puzzle.Counting) puzzle.Code {
	code := c.lines(counting)
	return puzzle.Code{Visits: code.visits, Lists: []puzzle.List{code.stackList(c.stack)}, Facts: []puzzle.Value{
		{Name: "calls", Text: words.Big(c.number)},
		{Name: "calls in all with a cache", Text: words.Int(c.final().cachedCalls)},
	}}
}

// NextOn can look through the calls, since each line comes round within a few paths.
func (r *naiveRun) NextOn(ctx context.Context, line string, from *big.Int) *big.Int {
	if from.Sign() == 0 && line == puzzle.StartLine {
		return from
	}
	if !slices.Contains([]string{"call", "end", "branch", "add", "return"}, line) {
		return nil
	}
	for c := r.call(from); c.number.Cmp(r.Steps()) <= 0 && ctx.Err() == nil; {
		if puzzle.VisitTo(line, c.lines(puzzle.Counting{}).visits) >= 0 {
			return c.number
		}
		skipped := 1
		if c.stack != nil { // the calls on the way to the path's end have no line that this one lacks
			skipped = max(len(pathFrom(r.grid, c.stack[len(c.stack)-1], 0))-1, 1)
		}
		c = r.call(new(big.Int).Add(c.number, big.NewInt(int64(skipped))))
	}
	return nil
}
