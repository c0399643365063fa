package splitter

import (
	"context"
	"math/big"
	"slices"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

// A trail is the lines of the recursion's listing that one step passes through.
type trail struct {
	grid     *splitter.Grid
	counting puzzle.Counting
	paths    func(splitter.Cell) *big.Int
	visits   []puzzle.Visit
}

func (t *trail) cell(name string, cell splitter.Cell) puzzle.Value {
	text := "(" + t.counting.Number(cell.Row) + ", " + t.counting.Number(cell.Column) + ")"
	return puzzle.Value{Name: name, Text: text, Spots: []scene.Spot{spotOf(cell)}}
}

func (t *trail) visit(line string, at splitter.Cell) {
	t.visits = append(
		t.visits,
		puzzle.Visit{Line: line, Values: func() []puzzle.Value { return []puzzle.Value{t.cell("at", at)} }},
	)
}

// visitWith is a line at which n holds the paths from some cell.
func (t *trail) visitWith(line string, at, counted splitter.Cell) {
	t.visits = append(t.visits, puzzle.Visit{Line: line, Values: func() []puzzle.Value {
		n := puzzle.Value{Name: "n", Text: puzzle.Digits(t.paths(counted)), Spots: []scene.Spot{spotOf(counted)}}
		return []puzzle.Value{n, t.cell("at", at)}
	}})
}

func (t *trail) start() {
	t.visits = append(
		t.visits,
		puzzle.Visit{Line: puzzle.StartLine, Values: puzzle.Holding(t.cell("start", t.grid.Start()))},
	)
}

func (t *trail) branch(at, next splitter.Cell) {
	t.visits = append(t.visits, puzzle.Visit{Line: "branch", Values: func() []puzzle.Value {
		return []puzzle.Value{t.cell("next", next), t.cell("at", at)}
	}})
}

// add takes what a call has returned. A left branch is only part of the sum.
func (t *trail) add(at, returned splitter.Cell) {
	if returned.Column < at.Column {
		t.visitWith("add", at, returned)
	} else {
		t.visitWith("add", at, at)
	}
}

// unwind returns from the end of a path, up to the first of some calls.
func (t *trail) unwind(calls []splitter.Cell) {
	for depth := len(calls) - 1; depth > 0; depth-- {
		t.add(calls[depth-1], calls[depth])
		if depth > 1 {
			t.visitWith("return", calls[depth-1], calls[depth-1])
		}
	}
}

func (t *trail) stack(calls []splitter.Cell) puzzle.List {
	list := puzzle.List{Title: "Call stack", More: max(len(calls)-puzzle.ListLength, 0)}
	for _, cell := range slices.Backward(calls[list.More:]) {
		item := t.cell("", cell)
		item.Text = "paths" + item.Text
		list.Items = append(list.Items, item)
	}
	return list
}

func (r *memoRun) line(step int32) string {
	if step == 0 {
		return puzzle.StartLine
	}
	return [...]string{splitter.Miss: "branch", splitter.Hit: "hit", splitter.End: "end", splitter.Store: "store"}[r.events[step].Event]
}

func (r *memoRun) paths(cell splitter.Cell) *big.Int {
	if ends(r.grid, cell) {
		return big.NewInt(1)
	}
	return r.events[r.cell(cell.Row, cell.Column).stored].Paths
}

func (r *memoRun) trail(step int32, counting puzzle.Counting) *trail {
	t := &trail{grid: r.grid, counting: counting, paths: r.paths}
	if step == 0 {
		t.start()
		return t
	}
	now, before := r.events[step], r.events[step-1]
	if step > 1 && before.Event != splitter.Miss {
		caller := r.events[before.caller].Cell
		if before.Event == splitter.Store {
			t.visitWith("return", before.Cell, before.Cell)
		}
		t.add(caller, before.Cell)
		if now.Event != splitter.Store {
			t.branch(caller, now.Cell)
		}
	}
	switch at := now.Cell; now.Event {
	case splitter.End:
		t.visit("call", at)
		t.visit("end", at)
	case splitter.Hit:
		t.visit("call", at)
		t.visit("lookup", at)
		t.visitWith("hit", at, at)
	case splitter.Miss:
		t.visit("call", at)
		t.visit("lookup", at)
		t.branch(at, below(r.grid, at)[0])
	case splitter.Store:
		t.visitWith("store", at, at)
		if now.caller == 0 {
			t.visitWith("return", at, at)
		}
	}
	return t
}

func (r *memoRun) code(ctx context.Context, step int32, counting puzzle.Counting) (puzzle.Code, error) {
	now, t := r.events[step], r.trail(step, counting)
	stack := r.openCalls(step, puzzle.Look{}).cells
	saved, err := r.plainCallsBy(ctx, step, stack)
	if err != nil {
		return puzzle.Code{}, err
	}
	stored := int(step - now.calls)
	cache := puzzle.List{Title: "Cache, newest first", More: max(stored-puzzle.ListLength, 0)}
	for at := step; len(cache.Items)+cache.More < stored; at-- {
		if event := r.events[at]; event.Event == splitter.Store {
			item := t.cell("", event.Cell)
			item.Text += ": " + puzzle.Digits(event.Paths)
			cache.Items = append(cache.Items, item)
		}
	}
	return puzzle.Code{Visits: t.visits, Lists: []puzzle.List{t.stack(stack), cache}, Facts: []puzzle.Value{
		{Name: "calls", Text: words.Int(int(now.calls))},
		{Name: "cache hits", Text: words.Int(int(now.hits))},
		{Name: "calls saved", Text: words.Big(saved.Sub(saved, big.NewInt(int64(now.calls))))},
	}}, nil
}

// plainCallsBy is how many calls plain recursion makes to come as far as a step.
func (r *memoRun) plainCallsBy(ctx context.Context, step int32, stack []splitter.Cell) (*big.Int, error) {
	calls := big.NewInt(int64(len(stack)))
	for depth, cell := range stack {
		if depth > 0 && cell.Column > stack[depth-1].Column {
			size, err := r.both.callsFrom(ctx, cellAt(cell.Row, cell.Column-2))
			if err != nil {
				return nil, err
			}
			calls.Add(calls, size)
		}
	}
	if step == 0 || r.events[step].Event == splitter.Miss {
		return calls, nil
	}
	size, err := r.both.callsFrom(ctx, r.events[step].Cell)
	if err != nil {
		return nil, err
	}
	return calls.Add(calls, size).Sub(calls, big.NewInt(1)), nil
}

func (r *memoRun) NextOn(ctx context.Context, line string, from *big.Int) *big.Int {
	return puzzle.Scan(
		ctx,
		r,
		line,
		from,
		func(step int) []puzzle.Visit { return r.trail(int32(step), puzzle.Counting{}).visits },
	)
}

func (r *naiveRun) line(stack []splitter.Cell) string {
	switch {
	case stack == nil:
		return puzzle.StartLine
	case ends(r.grid, stack[len(stack)-1]):
		return "end"
	}
	return "branch"
}

// follow gives a trail the lines of the newest call of a stack.
func (r *naiveRun) follow(t *trail, stack []splitter.Cell, isLast bool) {
	if stack == nil {
		t.start()
		return
	}
	depth := len(stack) - 1
	at := stack[depth]
	if depth > 0 && at.Column > stack[depth-1].Column {
		// The left branch has just come to the end of its last path.
		finished := []splitter.Cell{stack[depth-1], cellAt(at.Row, at.Column-2)}
		for last := finished[1]; !ends(r.grid, last); last = finished[len(finished)-1] {
			next := below(r.grid, last)
			finished = append(finished, next[len(next)-1])
		}
		t.unwind(finished)
		t.branch(stack[depth-1], at)
	}
	t.visit("call", at)
	if !ends(r.grid, at) {
		t.branch(at, below(r.grid, at)[0])
		return
	}
	t.visit("end", at)
	if isLast && depth > 0 {
		t.unwind(stack)
		t.visitWith("return", stack[0], stack[0])
	}
}

func (r *naiveRun) code(ctx context.Context, c *call, counting puzzle.Counting) (puzzle.Code, error) {
	cached, err := r.both.cached(ctx) // it knows what each call returns
	if err != nil {
		return puzzle.Code{}, err
	}
	t := &trail{grid: r.grid, counting: counting, paths: cached.paths}
	r.follow(t, c.stack, c.number.Cmp(r.Steps()) == 0)
	return puzzle.Code{Visits: t.visits, Lists: []puzzle.List{t.stack(c.stack)}, Facts: []puzzle.Value{
		{Name: "calls", Text: words.Big(c.number)},
		{Name: "calls in all with a cache", Text: words.Int(r.final().cachedCalls)},
	}}, nil
}

// NextOn makes the calls one by one. Each line comes round within a few paths.
func (r *naiveRun) NextOn(ctx context.Context, line string, from *big.Int) *big.Int {
	if from.Sign() == 0 && line == puzzle.StartLine {
		return from
	}
	step, last := new(big.Int).Set(from), r.Steps()
	if from.Sign() == 0 {
		step.SetInt64(1)
	}
	if step.Cmp(last) > 0 || !slices.Contains([]string{"call", "end", "branch", "add", "return"}, line) {
		return nil
	}
	for stack, _ := r.tree.Stack(step); ctx.Err() == nil; stack = r.nextCall(stack) {
		t, isLast := &trail{grid: r.grid}, step.Cmp(last) == 0
		r.follow(t, stack, isLast)
		if puzzle.VisitTo(line, t.visits) >= 0 {
			return step
		}
		if isLast {
			break
		}
		step.Add(step, big.NewInt(1))
	}
	return nil
}

// nextCall moves on a stack that is not the last.
func (r *naiveRun) nextCall(stack []splitter.Cell) []splitter.Cell {
	depth := len(stack) - 1
	if !ends(r.grid, stack[depth]) {
		return append(stack, below(r.grid, stack[depth])[0])
	}
	for stack[depth].Column >= stack[depth-1].Column {
		depth--
	}
	stack[depth].Column += 2
	return stack[:depth+1]
}
