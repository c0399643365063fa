package splitter

import (
	"context"
	"math/big"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/kit"
	"example.com/workings/solver/splitter"
)

// A history is one sweep of the whole grid. A grid cut to its first rows has the
// same history as far as it goes. Cells keep only a logarithm, which is enough to
// draw; an exact count is swept again from the checkpoint above.
type history struct {
	heat   heatMap
	rows   []sweptRow // by row
	fronts kit.Checkpoints[*splitter.Front]
}

type sweptRow struct {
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

// record fills the front's row. It works out only the columns next to a hit, and one more in which a path may begin.
func (h heatMap) record(front *splitter.Front, columns, begun int) (log2Most float64) {
	row := front.Row()
	above := h[max(row-1, 0)]
	if above != nil && len(front.Hits()) == 0 && begun < 0 {
		h[row] = above
		return 0
	}
	h[row] = make([]float32, columns)
	copy(h[row], above)
	update := func(from, to int) {
		for column := max(from, 0); column <= min(to, columns-1); column++ {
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
	done := -1
	for _, hit := range front.Hits() {
		update(max(hit-1, done+1), hit+1)
		done = hit + 1
	}
	update(begun, begun)
	return log2Most
}

func newHistory(ctx context.Context, grid *splitter.Grid, progress func(float64, string)) (*history, error) {
	h := &history{heat: make(heatMap, grid.Rows()), rows: make([]sweptRow, grid.Rows())}
	h.fronts.Spacing = max(16, grid.Rows()/24)
	h.fronts.Advance = func(front *splitter.Front) { front.Fall() }
	now := sweptRow{exited: [2]*big.Int{{}, {}}, plainCalls: new(big.Int), cachedCalls: 1}
	begun := grid.Start().Column
	for front := range grid.Sweep() {
		if h.fronts.Offer(front.Row()-grid.Start().Row, front) {
			progress(float64(front.Row())/float64(grid.Rows()), "drawing the rows")
		}
		now.hits = len(front.Hits())
		if now.hits > 0 {
			now.firstHit = front.Hits()[0]
		}
		now.paths = front.Paths()
		now.plainCalls = new(big.Int).Add(now.plainCalls, front.Alive())
		for side, column := range [...]int{-1, grid.Columns()} {
			if count := front.Count(column); count.Sign() > 0 {
				now.exited[side] = count.Add(count, now.exited[side])
			}
		}
		now.log2Most = max(now.log2Most, h.heat.record(front, grid.Columns(), begun))
		begun = -1
		// With a cache, each cell that is reached makes one call, and one more if it hits.
		now.cachedCalls += now.hits
		h.rows[front.Row()] = now
		for _, heat := range h.heat[front.Row()] {
			if heat != 0 {
				now.cachedCalls++
			}
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return h, nil
}

// A pathRun is what the three methods of part 2 share.
type pathRun struct {
	*history
	grid *splitter.Grid // which may be only the first rows of the history's
}

func (r pathRun) final() sweptRow { return r.rows[r.grid.Rows()-1] }

// count is the exact number of paths in a cell. Those that leave by a side stay in the column beside the grid.
func (r pathRun) count(row, column int) *big.Int {
	switch column {
	case -1:
		return r.rows[row].exited[0]
	case r.grid.Columns():
		return r.rows[row].exited[1]
	}
	return r.fronts.At(row - r.grid.Start().Row).Count(column)
}

// picture is a picture with the parts that no method changes.
func (r pathRun) picture(log2Most float64, look puzzle.Look) *picture {
	return &picture{
		grid:     r.grid,
		look:     look,
		track:    func(row, column int) bool { return r.heat.at(row, column) != 0 },
		counts:   true,
		log2Most: log2Most,
		sheets: map[string]func() puzzle.Sheet{
			"compare": func() puzzle.Sheet { return r.compareSheet(look) },
			"race":    r.raceSheet,
			"chart":   func() puzzle.Sheet { return r.chartSheet(look.PanelWidth) },
		},
	}
}
