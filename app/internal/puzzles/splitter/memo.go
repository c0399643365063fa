package splitter

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/kit"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

// A memoRun is the cached recursion, an event a step. Each cell knows the steps
// at which things happened to it, so any step can be drawn directly.
type memoRun struct {
	pathRun
	events []memoEvent // by step
	cells  []memoCell

	// These are made when they are first needed.
	naive *naiveRun
	trees *callTrees
}

type memoEvent struct {
	splitter.MemoStep
	caller      int32 // the step of the Miss whose call is in progress above this one
	calls, hits int32
	saved       *big.Int // the calls that plain recursion would have made below the hits
}

// plainCalls is how many calls plain recursion makes to come as far.
func (e memoEvent) plainCalls() *big.Int {
	return new(big.Int).Add(e.saved, big.NewInt(int64(e.calls)))
}

type memoCell struct {
	entered, stored, reused int32    // steps; 0 for never
	returned                [2]int32 // the steps at which its calls did, the left one first
	heat                    float32
}

func (r *memoRun) cell(row, column int) *memoCell { return &r.cells[row*r.grid.Columns()+column] }

// branch is 1 for a call to the right, and otherwise 0.
func branch(column, toColumn int) int { return max(toColumn-column, 0) }

func newMemoRun(ctx context.Context, base pathRun) (*memoRun, error) {
	event := memoEvent{saved: new(big.Int)}
	r := &memoRun{pathRun: base, events: []memoEvent{event}}
	r.cells = make([]memoCell, r.grid.Rows()*r.grid.Columns())
	cancelled := kit.Watch(ctx, 4096)
	for step := range r.grid.Memo() {
		number, cell := int32(len(r.events)), &memoCell{}
		if r.grid.Contains(step.Cell) {
			cell = r.cell(step.Cell.Row, step.Cell.Column)
		}
		event.MemoStep = step
		if step.Event != splitter.Store {
			event.calls++
			cell.entered = cmp.Or(cell.entered, number)
		}
		switch step.Event {
		case splitter.Store:
			event.caller = r.events[event.caller].caller
			fallthrough
		case splitter.End:
			cell.stored = cmp.Or(cell.stored, number)
			cell.heat = float32(words.Log2(step.Paths) + 1)
		case splitter.Hit:
			event.hits++
			cell.reused = cmp.Or(cell.reused, number)
			below := r.events[cell.stored].plainCalls()
			below.Sub(below, r.events[cell.entered].plainCalls())
			event.saved = below.Add(below, event.saved)
		}
		if caller := r.events[event.caller].Cell; step.Event != splitter.Miss && event.caller != 0 {
			r.cell(caller.Row, caller.Column).returned[branch(caller.Column, step.Cell.Column)] = number
		}
		r.events = append(r.events, event)
		if step.Event == splitter.Miss {
			event.caller = number
		}
		if cancelled() {
			return nil, ctx.Err()
		}
	}
	return r, nil
}

// paths is what a call returns.
func (r *memoRun) paths(cell splitter.Cell) *big.Int {
	if r.grid.Ends(cell) {
		return big.NewInt(1)
	}
	return r.events[r.cell(cell.Row, cell.Column).stored].Paths
}

func (r *memoRun) Steps() *big.Int { return big.NewInt(int64(len(r.events) - 1)) }
func (r *memoRun) Columns() []string {
	return []string{"event", "row", "column", "paths", "calls", "cache_hits"}
}

func (r *memoRun) notable(step int) string {
	if r.events[step].Event == splitter.Hit {
		return "cache hit"
	}
	return ""
}

func (r *memoRun) Notables(context.Context) (puzzle.Notables, error) {
	return puzzle.Labelled("cache hit", r, r.notable), nil
}

// pictureAt colours a beam once its call has returned, by what it returned.
func (r *memoRun) pictureAt(now int32, look puzzle.Look) *picture {
	pic := r.picture(words.Log2(r.final().paths), look)
	pic.holds = func(cell splitter.Cell) (string, []splitter.Cell) { return r.holds(cell, now) }
	pic.calls = openCalls{cells: r.stack(now), unfinished: look.Unfinished}
	drawn := now
	if look.Unfinished > 0 && r.events[now].Event == splitter.Store {
		pic.calls.cells = append(pic.calls.cells, r.events[now-1].Cell)
		pic.calls.returning = true
	} else if look.Unfinished > 0 {
		drawn-- // the call has yet to arrive
	}

	by := func(step int32) bool { return step != 0 && step <= drawn }
	pic.hit = func(row, column int) bool { return row > 0 && by(r.cell(row-1, column).entered) }
	pic.ringed = func(row, column int) bool { return by(r.cell(row, column).reused) }
	pic.heat = func(row, column int) float64 {
		if cell := r.cell(row, column); by(cell.stored) {
			return float64(cell.heat)
		}
		return 0
	}
	pic.beam = func(row, column, toColumn int) float64 {
		switch {
		case !by(r.cell(row, column).returned[branch(column, toColumn)]):
			return 0
		case toColumn < 0 || toColumn == r.grid.Columns():
			return 1
		}
		return float64(r.cell(row+1, toColumn).heat)
	}
	return pic
}

func (r *memoRun) holds(at splitter.Cell, now int32) (string, []splitter.Cell) {
	switch cell := r.cell(at.Row, at.Column); {
	case cell.entered == 0 || cell.entered > now:
		return "not in the cache", nil
	case cell.stored > now:
		return "called, and waiting for the cells below", r.grid.After(at)
	}
	return words.BigCount(r.paths(at), "path") + " from here down", r.grid.After(at)
}

// stack is the cells of the calls that are open at a step, from S down.
func (r *memoRun) stack(step int32) (cells []splitter.Cell) {
	for at := step; at != 0; at = r.events[at].caller {
		cells = append(cells, r.events[at].Cell)
	}
	slices.Reverse(cells)
	return cells
}

func (r *memoRun) At(ctx context.Context, number *big.Int, look puzzle.Look) (puzzle.Step, error) {
	now := int32(number.Int64())
	calls := big.NewInt(int64(r.events[now].calls))
	return comparison{memoRun: r, calls: calls, isCached: true, look: look}.show(ctx, r.onGrid(now, look))
}

func (r *memoRun) onGrid(now int32, look puzzle.Look) puzzle.Step {
	e := r.events[now]
	step := r.pictureAt(now, look).step("paths",
		scene.Key{Symbol: scene.Stroke, Role: scene.Warn, Text: "calls open"},
		scene.Key{Symbol: scene.Circled, Role: scene.Warn, Text: "cache hit", From: roomForSymbols},
	)
	step.Code = func() (puzzle.Code, error) { return r.code(now, look.Options.Counting()), nil }
	if now == 0 {
		step.Sentence = "The cache is empty. The first call will ask how many paths lead down from S."
		step.Line = puzzle.StartLine
		step.Fields = func() []string { return fields("start", "", "", "", 0, 0) }
		return step
	}
	step.Sentence = r.sentence(e)
	step.Tells = e.Event == splitter.Store && e.Paths.Cmp(r.final().paths) == 0
	step.Notable = r.notable(int(now))
	step.Line = [...]string{"branch", "hit", "end", "store"}[e.Event]
	step.Fields = func() []string {
		paths := ""
		if e.Paths != nil {
			paths = e.Paths.String()
		}
		name := [...]string{"miss", "hit", "end", "store"}[e.Event]
		return fields(name, e.Cell.Row+1, e.Cell.Column+1, paths, e.calls, e.hits)
	}
	return step
}

func (r *memoRun) sentence(e memoEvent) string {
	call, where := words.Int(int(e.calls)), place(r.grid, e.Cell)
	switch e.Event {
	case splitter.Miss:
		return fmt.Sprintf("Call %s: %s is not in the cache, so ask below it.", call, where)
	case splitter.Hit:
		return fmt.Sprintf("Call %s: a cache hit. %s is known to have %s, so nothing below it runs again.",
			call, "R"+where[1:], words.BigCount(e.Paths, "path"))
	case splitter.End:
		return fmt.Sprintf("Call %s: the path ends at %s, and counts as 1.", call, where)
	}
	soFar := words.Count(int(e.calls), "call") + " and " + words.Count(int(e.hits), "cache hit")
	return fmt.Sprintf("The calls below %s have returned, so the cache stores %s for it. So far: %s.",
		where, words.BigCount(e.Paths, "path"), soFar)
}
