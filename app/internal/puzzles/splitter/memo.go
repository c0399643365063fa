package splitter

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"sort"
	"strconv"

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
	both   *recursions
	events []memoEvent // by step
	cells  []memoCell
}

type memoEvent struct {
	splitter.MemoStep
	caller      int32 // the step of the Miss whose call is in progress above this one
	calls, hits int32
}

type memoCell struct {
	entered, stored, reused int32    // steps; 0 for never
	returned                [2]int32 // the steps at which its calls did, the left one first
	heat                    float32
}

func (r *memoRun) cell(row, column int) *memoCell { return &r.cells[row*r.grid.Columns()+column] }

// branch is 1 for a call to the right, and otherwise 0.
func branch(column, toColumn int) int { return max(toColumn-column, 0) }

func newMemoRun(ctx context.Context, both *recursions) (*memoRun, error) {
	r := &memoRun{pathRun: both.pathRun, both: both, events: make([]memoEvent, 1)}
	r.cells = make([]memoCell, r.grid.Rows()*r.grid.Columns())
	var event memoEvent
	cancelled := kit.Watch(ctx, 4096)
	for step := range r.grid.Memo() {
		number, cell := int32(len(r.events)), &memoCell{}
		if r.grid.Contains(step.Cell) {
			cell = r.cell(step.Cell.Row, step.Cell.Column)
		}
		event.MemoStep = step
		switch {
		case step.Event == splitter.Store:
			event.caller = r.events[event.caller].caller
			cell.stored = number
			cell.heat = float32(words.Log2(step.Paths) + 1)
		case step.Event == splitter.Miss:
			cell.entered = number
		case step.Event == splitter.End && cell.entered == 0:
			cell.entered = number
			cell.stored = number
			cell.heat = 1
		case step.Event == splitter.Hit:
			event.hits++
			if cell.reused == 0 {
				cell.reused = number
			}
		}
		if step.Event != splitter.Store {
			event.calls++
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

func (r *memoRun) Steps() *big.Int { return big.NewInt(int64(len(r.events) - 1)) }
func (r *memoRun) Columns() []string {
	return []string{"event", "row", "column", "paths", "calls", "cache_hits"}
}

func (r *memoRun) notable(step int) string {
	if step > 0 && r.events[step].Event == splitter.Hit {
		return "cache hit"
	}
	return ""
}

func (r *memoRun) Notables(context.Context) (puzzle.Notables, error) {
	return puzzle.Labelled("cache hit", r, r.notable), nil
}

// pictureAt colours a beam once its call has returned, by what it returned.
func (r *memoRun) pictureAt(now int32, look puzzle.Look) *picture {
	if look.Unfinished > 0 && now > 0 && r.events[now].Event != splitter.Store {
		now-- // the call has yet to arrive
	}
	by := func(step int32) bool { return step != 0 && step <= now }
	pic := r.picture(words.Log2(r.final().paths), look)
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

func (r *memoRun) openCalls(now int32, look puzzle.Look) openCalls {
	calls := openCalls{unfinished: look.Unfinished}
	if now > 0 && r.events[now].Event == splitter.Store && look.Unfinished > 0 {
		calls.cells = []splitter.Cell{r.events[now-1].Cell}
		calls.returning = true
	}
	for at := now; at != 0; at = r.events[at].caller {
		calls.cells = append(calls.cells, r.events[at].Cell)
	}
	slices.Reverse(calls.cells)
	return calls
}

// lastStepOf is the last step at which no more than some calls have been made.
func (r *memoRun) lastStepOf(calls *big.Int) int32 {
	return int32(
		sort.Search(
			len(r.events),
			func(step int) bool { return big.NewInt(int64(r.events[step].calls)).Cmp(calls) > 0 },
		) - 1,
	)
}

func (r *memoRun) At(ctx context.Context, step *big.Int, look puzzle.Look) (puzzle.Step, error) {
	now := int32(step.Int64())
	return r.both.compare(ctx, r.onGrid(ctx, now, look), big.NewInt(int64(r.events[now].calls)), true, look)
}

func (r *memoRun) onGrid(ctx context.Context, now int32, look puzzle.Look) puzzle.Step {
	event := r.events[now]
	pic := r.pictureAt(now, look)
	calls := r.openCalls(now, look)
	by := func(step int32) bool { return step != 0 && step <= now }

	m := r.moment(look)
	m.Sentence = r.sentence(now)
	m.Tells = event.Event == splitter.Store && event.Paths.Cmp(r.final().paths) == 0
	m.Notable = r.notable(int(now))
	m.Line = r.line(now)
	m.Code = func() (puzzle.Code, error) { return r.code(ctx, now, look.Options.Counting()) }
	m.Legend = pic.legend("paths",
		scene.Key{Symbol: scene.Stroke, Role: scene.Warn, Text: "calls open"},
		scene.Key{Symbol: scene.Circled, Role: scene.Warn, Text: "cache hit", From: roomForSymbols},
	)
	m.Draw = func(s *scene.Scene, camera scene.Camera) { pic.draw(s, camera, calls) }
	calls.aim(&m)
	m.Fields = func() []string {
		if now == 0 {
			return []string{"start", "", "", "", "0", "0"}
		}
		paths := ""
		if event.Paths != nil {
			paths = event.Paths.String()
		}
		return []string{
			[...]string{"miss", "hit", "end", "store"}[event.Event],
			strconv.Itoa(event.Cell.Row + 1),
			strconv.Itoa(event.Cell.Column + 1),
			paths,
			strconv.Itoa(int(event.calls)),
			strconv.Itoa(int(event.hits)),
		}
	}
	m.Inspect = pic.inspector(func(c splitter.Cell) (string, []splitter.Cell) {
		switch cell := r.cell(c.Row, c.Column); {
		case by(cell.stored):
			return words.BigCount(r.events[cell.stored].Paths, "path") + " from here down", below(r.grid, c)
		case by(cell.entered):
			return "called, and waiting for the cells below", below(r.grid, c)
		}
		return "not in the cache", nil
	})
	return m
}

func (r *memoRun) sentence(step int32) string {
	if step == 0 {
		return "The cache is empty. The first call will ask how many paths lead down from S."
	}
	e := r.events[step]
	where := place(r.grid, e.Cell)
	switch e.Event {
	case splitter.Miss:
		return fmt.Sprintf("Call %s: %s is not in the cache, so ask below it.", words.Int(int(e.calls)), where)
	case splitter.Hit:
		return fmt.Sprintf("Call %s: a cache hit. %s is known to have %s, so nothing below it runs again.",
			words.Int(int(e.calls)), "R"+where[1:], words.BigCount(e.Paths, "path"))
	case splitter.End:
		return fmt.Sprintf("Call %s: the path ends at %s, and counts as 1.", words.Int(int(e.calls)), where)
	default:
		return fmt.Sprintf(
			"The calls below %s have returned, so the cache stores %s for it. So far: %s and %s.",
			where,
			words.BigCount(e.Paths, "path"),
			words.Count(int(e.calls), "call"),
			words.Count(int(e.hits), "cache hit"),
		)
	}
}
