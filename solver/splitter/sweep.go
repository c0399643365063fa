package splitter

import (
	"context"
	"iter"
	"math/big"
	"math/bits"
	"slices"
)

// A Front is the sweep at one row: how many paths are in each column.
type Front struct {
	grid *Grid
	row  int
	hits []int

	// Counts are indexed by column+1: the two end slots hold the paths that left by a side in this row.
	counts []big.Int
	moved  []big.Int // the count that made each hit
	ended  big.Int   // paths that left by a side in earlier rows
	paths  big.Int   // the sum of ended and the counts
}

var one = big.NewInt(1)

func (g *Grid) emptyFront() *Front {
	return &Front{grid: g, row: g.start.Row, counts: make([]big.Int, g.Columns()+2)}
}

// Sweep yields the front at each row from the start's down. It is the same
// Front each time, moved on; [Front.Clone] keeps one.
func (g *Grid) Sweep() iter.Seq[*Front] {
	return func(yield func(*Front) bool) {
		front := g.emptyFront()
		front.addPath(g.start.Column)
		for yield(front) && front.Fall() {
		}
	}
}

// Paths answers part 2 by sweeping. The only error is the context's.
func (g *Grid) Paths(ctx context.Context) (*big.Int, error) {
	var last *Front
	for last = range g.Sweep() {
		if last.row%16 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return last.Paths(), nil
}

// Fall moves the front down a row, and reports false if it is at the last.
func (f *Front) Fall() bool {
	if f.grid == nil || f.row+1 >= f.grid.Rows() {
		return false
	}
	f.row++
	for _, side := range [...]*big.Int{f.count(-1), f.count(f.grid.Columns())} {
		addTo(&f.ended, side)
		side.SetUint64(0)
	}

	// All are lifted out before any is added back, so that landing on a neighbouring splitter is no hit.
	f.liftHits(f.grid.rows[f.row])
	for i, column := range f.hits {
		moved := &f.moved[i]
		addTo(&f.paths, moved)
		addTo(&f.counts[column], moved)
		if right := &f.counts[column+2]; right.Sign() == 0 {
			*right, *moved = *moved, *right // which spares a copy
		} else {
			addTo(right, moved)
		}
	}
	return true
}

func (f *Front) liftHits(row string) {
	if f.moved == nil {
		f.moved = make([]big.Int, len(row))
	}
	f.hits = f.hits[:0]
	for from := 0; from < len(row); from += 8 {
		for cells := splittersAt(row[from:]); cells != 0; cells &= cells - 1 {
			column := from + bits.TrailingZeros64(cells)/8
			if count := &f.counts[column+1]; count.Sign() != 0 {
				moved := f.moved[len(f.hits)].SetUint64(0)
				*moved, *count = *count, *moved
				f.hits = append(f.hits, column)
			}
		}
	}
}

func (f *Front) addPath(column int) {
	addTo(f.count(column), one)
	addTo(&f.paths, one)
}

func (f *Front) count(column int) *big.Int {
	if f.grid == nil { // the zero Front
		return new(big.Int)
	}
	return &f.counts[column+1]
}

// Row is the row that the front has reached.
func (f *Front) Row() int { return f.row }

// Hits lists the columns of the splitters hit in this row, until the next Fall.
func (f *Front) Hits() []int { return f.hits }

// Count returns the number of paths in a column. Column -1 and the column after
// the last hold the paths that left by that side in this row.
func (f *Front) Count(column int) *big.Int { return new(big.Int).Set(f.count(column)) }

// Log2 approximates the base 2 logarithm of Count without allocating. It is
// -Inf where there is no path.
func (f *Front) Log2(column int) float64 { return log2Of(f.count(column)) }

// Alive counts the paths in this row, with those that have just left by a side.
// Plain recursion makes one call for each.
func (f *Front) Alive() *big.Int { return new(big.Int).Sub(&f.paths, &f.ended) }

// Ended counts the paths that left by a side above this row.
func (f *Front) Ended() *big.Int { return new(big.Int).Set(&f.ended) }

// Paths counts all paths so far: the answer, were this the last row.
func (f *Front) Paths() *big.Int { return new(big.Int).Set(&f.paths) }

// Clone returns a front that falls on from the same row by itself.
func (f *Front) Clone() *Front {
	clone := &Front{grid: f.grid, row: f.row, hits: slices.Clone(f.hits), counts: make([]big.Int, len(f.counts))}
	clone.ended.Set(&f.ended)
	clone.paths.Set(&f.paths)
	for i := range f.counts {
		clone.counts[i].Set(&f.counts[i])
	}
	return clone
}
