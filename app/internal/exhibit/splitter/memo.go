package splitter

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strconv"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/scene"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

// A memoRun is the cached recursion, an event a step. Each cell knows the steps
// at which things happened to it, so any step can be drawn directly.
type memoRun struct {
	pathRun
	events []memoEvent // by step
	cells  []memoCell
}

type memoEvent struct {
	splitter.MemoStep
	caller      int32 // the step of the Miss whose call is in progress above this one
	calls, hits int32
}

type memoCell struct {
	entered, stored, reused int32 // steps; 0 for never
	heat                    float32
}

func (r *memoRun) cell(row, column int) *memoCell { return &r.cells[row*r.grid.Columns()+column] }

func newMemoRun(ctx context.Context, base pathRun) (*memoRun, error) {
	r := &memoRun{pathRun: base, events: make([]memoEvent, 1), cells: make([]memoCell, base.grid.Rows()*base.grid.Columns())}
	var event memoEvent
	for step := range r.grid.Memo() {
		number, cell := int32(len(r.events)), &memoCell{}
		if r.grid.Contains(step.Cell) {
			cell = r.cell(step.Cell.Row, step.Cell.Column)
		}
		switch event.MemoStep = step; {
		case step.Event == splitter.Store:
			event.caller, cell.stored, cell.heat = r.events[event.caller].caller, number, float32(words.Log2(step.Paths)+1)
		case step.Event == splitter.Miss:
			cell.entered = number
		case step.Event == splitter.End && cell.entered == 0:
			cell.entered, cell.stored, cell.heat = number, number, 1
		case step.Event == splitter.Hit:
			if event.hits++; cell.reused == 0 {
				cell.reused = number
			}
		}
		if step.Event != splitter.Store {
			event.calls++
		}
		if r.events = append(r.events, event); step.Event == splitter.Miss {
			event.caller = number
		}
		if number%4096 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return r, nil
}

func (r *memoRun) Steps() *big.Int { return big.NewInt(int64(len(r.events) - 1)) }
func (r *memoRun) Columns() []string {
	return []string{"event", "row", "column", "paths", "calls", "cache_hits"}
}

func (r *memoRun) At(_ context.Context, step *big.Int, look exhibit.Look) (exhibit.Moment, error) {
	now := int32(step.Int64())
	event, log2Most := r.events[now], words.Log2(r.final().paths)
	by := func(step int32) bool { return step != 0 && step <= now }
	pic := r.heatPicture(func(row, column int) float64 {
		if cell := r.cell(row, column); by(cell.stored) {
			return float64(cell.heat)
		}
		return 0
	}, log2Most, look)
	pic.hit = func(row, column int) bool { return row > 0 && by(r.cell(row-1, column).entered) }
	pic.under = func(s *scene.Scene, p scene.Plane) {
		var reused scene.Path
		for row := p.Top; row < p.Bottom; row++ {
			for column := p.Left; column < p.Right; column++ {
				if by(r.cell(row, column).reused) {
					reused.Circle(p.Middle(column, row), 0.46*p.Height)
				}
			}
		}
		s.Stroke(reused, scene.Warn, 1.25)
	}

	m := r.moment(look)
	m.Sentence = r.sentence(now)
	m.Legend = append(rampLegend("cached paths", log2Most, look),
		scene.Key{Symbol: scene.Stroke, Role: scene.Warn, Text: "calls open"}, scene.Key{Symbol: scene.Circled, Role: scene.Warn, Text: "cache hit"})
	m.Fields = func() []string {
		if now == 0 {
			return []string{"start", "", "", "", "0", "0"}
		}
		paths := ""
		if event.Paths != nil {
			paths = event.Paths.String()
		}
		return []string{
			[...]string{"miss", "hit", "end", "store"}[event.Event], strconv.Itoa(event.Cell.Row + 1), strconv.Itoa(event.Cell.Column + 1),
			paths, strconv.Itoa(int(event.calls)), strconv.Itoa(int(event.hits)),
		}
	}
	m.Draw = func(s *scene.Scene, camera scene.Camera) {
		var stack []splitter.Cell
		for at := now; at != 0; at = r.events[at].caller {
			stack = append(stack, r.events[at].Cell)
		}
		slices.Reverse(stack)
		markStack(s, pic.draw(s, camera), stack)
	}
	m.Inspect = pic.inspector(func(c splitter.Cell) (string, []splitter.Cell) {
		switch cell := r.cell(c.Row, c.Column); {
		case by(cell.stored):
			return words.BigCount(r.events[cell.stored].Paths, "path") + " from here down", r.below(c)
		case by(cell.entered):
			return "called, and waiting for the cells below", r.below(c)
		}
		return "not in the cache", nil
	})
	return m, nil
}

func (r *memoRun) below(c splitter.Cell) []splitter.Cell {
	if c.Row == r.grid.Rows()-1 {
		return nil
	}
	if r.grid.IsSplitter(cellAt(c.Row+1, c.Column)) {
		return []splitter.Cell{cellAt(c.Row+1, c.Column-1), cellAt(c.Row+1, c.Column+1)}
	}
	return []splitter.Cell{cellAt(c.Row+1, c.Column)}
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
		return fmt.Sprintf("The calls below %s have returned, so the cache stores %s for it. So far: %s and %s.",
			where, words.BigCount(e.Paths, "path"), words.Count(int(e.calls), "call"), words.Count(int(e.hits), "cache hit"))
	}
}
