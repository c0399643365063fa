package splitter

import (
	"context"
	"iter"
	"math"
	"math/big"
	"slices"
	"strconv"

	"example.com/workings/app/internal/puzzles/kit"
	"example.com/workings/solver/splitter"
)

// A series is a solver's running total after each row from the start's down. If
// its context ends it stops early, and the caller must throw it away.
type series func(ctx context.Context, grid *splitter.Grid) []*big.Int

func last(totals []*big.Int) *big.Int { return totals[len(totals)-1] }

func beamSeries(
	ctx context.Context,
	grid *splitter.Grid,
	next func(before int, step splitter.BeamRow) int,
) (totals []*big.Int) {
	total := 0
	cancelled := kit.Watch(ctx, 16)
	for step := range grid.Beams() {
		total = next(total, step)
		totals = append(totals, big.NewInt(int64(total)))
		if cancelled() {
			break
		}
	}
	return totals
}

func hitTotals(ctx context.Context, grid *splitter.Grid) []*big.Int {
	return beamSeries(ctx, grid, func(before int, step splitter.BeamRow) int { return before + len(step.Hits) })
}

func litColumns(ctx context.Context, grid *splitter.Grid) []*big.Int {
	return beamSeries(ctx, grid, func(_ int, step splitter.BeamRow) (count int) {
		for _, on := range step.Lit {
			if on {
				count++
			}
		}
		return count
	})
}

func everySplitter(ctx context.Context, grid *splitter.Grid) []*big.Int {
	return beamSeries(ctx, grid, func(before int, step splitter.BeamRow) int {
		if step.Row == grid.Start().Row {
			return grid.FirstRows(0).Splitters()
		}
		return before + grid.SplittersIn(step.Row)
	})
}

func pathTotals(ctx context.Context, grid *splitter.Grid) (totals []*big.Int) {
	for front := range grid.Sweep() {
		totals = append(totals, front.Paths())
		if ctx.Err() != nil {
			break
		}
	}
	return totals
}

// An arithmetic is a kind of number to count paths in. Its zero value means no path.
type arithmetic[N comparable] struct {
	one N
	// add is never given a zero, and changes neither number.
	add func(a, b N) N
}

var (
	exactly = arithmetic[*big.Int]{big.NewInt(1), func(a, b *big.Int) *big.Int { return new(big.Int).Add(a, b) }}
	// in32Bits keeps a higher bit set, to tell a count that has wrapped round to 0 from none.
	in32Bits  = arithmetic[uint64]{1, func(a, b uint64) uint64 { return uint64(uint32(a+b)) | 1<<32 }}
	inFloat32 = arithmetic[float64]{1, func(a, b float64) float64 { return float64(float32(a) + float32(b)) }}
	inFloat64 = arithmetic[float64]{1, func(a, b float64) float64 { return a + b }}
)

func (a arithmetic[N]) sum(into *N, count N) {
	var none N
	switch {
	case count == none:
	case *into == none:
		*into = count
	default:
		*into = a.add(*into, count)
	}
}

// A fault is a sweep with something wrong with it. The zero fault is right.
type fault struct {
	setFalling, setSplit bool // = in place of +=
	inPlace              bool
	dropSides            bool
	wrapLeft, wrapRight  bool
	skipLast             bool
}

// A faultyFront is such a sweep at one row.
type faultyFront[N comparable] struct {
	fault
	arithmetic[N]
	counts, next []N
	ended        N
	hits         int
}

// sweepWith yields the front at each row from the start's down.
func sweepWith[N comparable](
	ctx context.Context,
	grid *splitter.Grid,
	f fault,
	a arithmetic[N],
) iter.Seq[*faultyFront[N]] {
	return func(yield func(*faultyFront[N]) bool) {
		skipped := -1
		for row := grid.Rows() - 1; f.skipLast && skipped < 0 && row >= 0; row-- {
			if grid.SplittersIn(row) > 0 {
				skipped = row
			}
		}
		front := &faultyFront[N]{
			fault:      f,
			arithmetic: a,
			counts:     make([]N, grid.Columns()),
			next:       make([]N, grid.Columns()),
		}
		front.counts[grid.Start().Column] = a.one
		for row := grid.Start().Row + 1; yield(front) && row < grid.Rows() && ctx.Err() == nil; row++ {
			if row != skipped && grid.SplittersIn(row) > 0 {
				front.fall(grid, row)
			}
		}
	}
}

func (f *faultyFront[N]) fall(grid *splitter.Grid, row int) {
	var none N
	if f.inPlace {
		f.next = f.counts
	}
	for column, count := range f.counts {
		switch {
		case count == none:
			continue
		case grid.IsSplitter(cellAt(row, column)):
			f.hits++
			f.send(column, column-1)
			f.send(column, column+1)
		case f.inPlace:
			continue
		default:
			f.put(column, count, f.setFalling)
		}
		f.counts[column] = none
	}
	f.counts, f.next = f.next, f.counts
}

func (f *faultyFront[N]) send(from, to int) {
	width := len(f.next)
	if to < 0 && f.wrapLeft || to == width && f.wrapRight {
		to = (to + width) % width
	}
	if to >= 0 && to < width {
		f.put(to, f.counts[from], f.setSplit)
	} else if !f.dropSides {
		f.sum(&f.ended, f.counts[from])
	}
}

func (f *faultyFront[N]) put(column int, count N, overwrite bool) {
	if overwrite {
		f.next[column] = count
	} else {
		f.sum(&f.next[column], count)
	}
}

func (f *faultyFront[N]) paths() N {
	total := f.ended
	for _, count := range f.counts {
		f.sum(&total, count)
	}
	return total
}

func (f fault) hits(ctx context.Context, grid *splitter.Grid) (totals []*big.Int) {
	for front := range sweepWith(ctx, grid, f, in32Bits) {
		totals = append(totals, big.NewInt(int64(front.hits)))
	}
	return totals
}

func (f fault) paths(ctx context.Context, grid *splitter.Grid) (totals []*big.Int) {
	if f == (fault{}) {
		return pathTotals(ctx, grid)
	}
	for front := range sweepWith(ctx, grid, f, exactly) {
		total := new(big.Int) // added to in place, which spares half of all the allocations
		for _, count := range append(slices.Clip(front.counts), front.ended) {
			if count != nil {
				total.Add(total, count)
			}
		}
		totals = append(totals, total)
	}
	return totals
}

// lowPaths gives only the last total, and only its low 32 bits. It needs no big numbers.
func (f fault) lowPaths(ctx context.Context, grid *splitter.Grid) []*big.Int {
	var final *faultyFront[uint64]
	for front := range sweepWith(ctx, grid, f, in32Bits) {
		final = front
	}
	return []*big.Int{new(big.Int).SetUint64(final.paths())}
}

// floatPaths is nil if the floats overflow, since no answer is then printed.
func floatPaths(ctx context.Context, grid *splitter.Grid, a arithmetic[float64]) (totals []*big.Int) {
	for front := range sweepWith(ctx, grid, fault{}, a) {
		total := wholeNumber(front.paths())
		if total == nil {
			return nil
		}
		totals = append(totals, total)
	}
	return totals
}

// wholeNumber is nil for infinity.
func wholeNumber(x float64) *big.Int {
	if math.IsInf(x, 0) {
		return nil
	}
	n, _ := new(big.Int).SetString(strconv.FormatFloat(x, 'f', 0, 64), 10)
	return n
}

// floatPathsFromBelow adds in the order that recursion does.
func floatPathsFromBelow(ctx context.Context, grid *splitter.Grid, a arithmetic[float64]) float64 {
	below := slices.Repeat([]float64{1}, grid.Columns()+2)
	for row := grid.Rows() - 1; row > grid.Start().Row && ctx.Err() == nil; row-- {
		left := below[0]
		for column := range grid.Columns() {
			here := below[column+1]
			if grid.IsSplitter(cellAt(row, column)) {
				below[column+1] = a.add(left, below[column+2])
			}
			left = here
		}
	}
	return below[grid.Start().Column+1]
}
