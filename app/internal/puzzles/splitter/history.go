package splitter

import (
	"context"
	"math/big"

	"example.com/workings/app/internal/puzzles/kit"
	"example.com/workings/solver/splitter"
)

// A history is one sweep of the whole grid. A grid cut to its first rows has the
// same history as far as it goes. Cells keep only a logarithm, which is enough to
// draw; an exact count is swept again from the checkpoint above.
type history struct {
	grid   *splitter.Grid
	heat   heatMap
	rows   []rowFacts // by row
	fronts kit.Checkpoints[*splitter.Front]
}

type rowFacts struct {
	hits, firstHit int
	paths          *big.Int
	exited         [2]*big.Int // the paths that have left by each side
	plainCalls     *big.Int    // were this the last row
	cachedCalls    int
	log2Most       float64 // in any cell so far
}

// A heatMap has, for each cell, 1 more than the base 2 logarithm of its count,
// or 0 for none. Rows that nothing has reached are nil.
type heatMap [][]float32

func (h heatMap) at(row, column int) float64 {
	if row < 0 || row >= len(h) || h[row] == nil {
		return 0
	}
	return float64(h[row][column])
}

// record fills the front's row, working out only the columns next to a hit.
func (h heatMap) record(front *splitter.Front, columns int, alsoChanged int) (log2Most float64) {
	row := front.Row()
	if row > 0 && h[row-1] != nil && len(front.Hits()) == 0 && alsoChanged < 0 {
		h[row] = h[row-1]
		return 0
	}
	h[row] = make([]float32, columns)
	if row > 0 {
		copy(h[row], h[row-1])
	}
	done := -1
	update := func(column int) {
		if column >= 0 && column < columns {
			// Comparisons, since max of floats is a call in WebAssembly.
			log2 := front.Log2(column)
			h[row][column] = 0
			if log2 >= 0 {
				h[row][column] = float32(log2 + 1)
			}
			if log2 > log2Most {
				log2Most = log2
			}
		}
	}
	for _, hit := range front.Hits() {
		for column := max(hit-1, done+1); column <= hit+1; column++ {
			update(column)
		}
		done = hit + 1
	}
	update(alsoChanged)
	return log2Most
}

func newHistory(ctx context.Context, grid *splitter.Grid, progress func(float64, string)) (*history, error) {
	h := &history{grid: grid, heat: make(heatMap, grid.Rows()), rows: make([]rowFacts, grid.Rows())}
	h.fronts.Spacing = max(16, grid.Rows()/24)
	h.fronts.Advance = func(front *splitter.Front) { front.Fall() }
	facts := rowFacts{exited: [2]*big.Int{{}, {}}, plainCalls: new(big.Int), cachedCalls: 1}
	reachedAbove := 0
	start := grid.Start().Column
	for front := range grid.Sweep() {
		if h.fronts.Offer(front.Row()-grid.Start().Row, front) {
			progress(float64(front.Row())/float64(grid.Rows()), "drawing the rows")
		}
		alive := front.Alive()
		facts.hits = len(front.Hits())
		if facts.hits > 0 {
			facts.firstHit = front.Hits()[0]
		}
		facts.plainCalls = new(big.Int).Add(facts.plainCalls, alive)
		facts.paths = alive.Add(alive, front.Ended())
		for side, column := range [...]int{-1, grid.Columns()} {
			if count := front.Count(column); count.Sign() > 0 {
				facts.exited[side] = count.Add(count, facts.exited[side])
			}
		}
		facts.cachedCalls += reachedAbove + facts.hits
		facts.log2Most = max(facts.log2Most, h.heat.record(front, grid.Columns(), start))
		h.rows[front.Row()] = facts
		reachedAbove = 0
		start = -1
		for _, heat := range h.heat[front.Row()] {
			if heat != 0 {
				reachedAbove++
			}
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return h, nil
}

// front returns the exact counts of a row, good until the next call.
func (h *history) front(row int) *splitter.Front {
	return h.fronts.At(row - h.grid.Start().Row)
}
