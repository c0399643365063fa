package splitter

import (
	"context"
	"math/big"
	"slices"

	"example.com/workings/solver/splitter"
)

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

// A fault is what is wrong with a sweep. The zero fault is nothing.
type fault struct {
	setFalling, setSplit bool // = in place of +=
	splitsWin            bool // a row's splits are added up apart, and then replace what has fallen
	inPlace              bool
	dropSides            bool
	wrapLeft, wrapRight  bool
	skipLast             bool
}

// A faultyFront is such a sweep at one row.
type faultyFront[N comparable] struct {
	fault
	arithmetic[N]
	counts, next    []N
	ended           N
	hits, splitters int // so far
}

// sweep returns a total for each row from the start's down, or nil as soon as one is nil.
// If the context ends it stops early, and the caller must throw the totals away.
func (a arithmetic[N]) sweep(
	ctx context.Context, grid *splitter.Grid, f fault, total func(*faultyFront[N]) *big.Int,
) (totals []*big.Int) {
	width := grid.Columns()
	front := &faultyFront[N]{fault: f, arithmetic: a, counts: make([]N, width), next: make([]N, width)}
	front.counts[grid.Start().Column] = a.one
	all := grid.Splitters()
	for row := range grid.Rows() {
		splitters := grid.SplittersIn(row)
		front.splitters += splitters
		isSkipped := f.skipLast && front.splitters == all
		if row > grid.Start().Row && splitters > 0 && !isSkipped {
			front.fall(grid, row)
		}
		if row < grid.Start().Row {
			continue
		}
		totals = append(totals, total(front))
		if last(totals) == nil {
			return nil
		}
		if ctx.Err() != nil {
			break
		}
	}
	return totals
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
		case f.splitsWin && f.isSplitInto(grid, row, column):
		default:
			f.put(column, count, f.setFalling)
		}
		f.counts[column] = none
	}
	f.counts, f.next = f.next, f.counts
}

// isSplitInto is asked on the way from left to right, so a split from the left has landed already.
func (f *faultyFront[N]) isSplitInto(grid *splitter.Grid, row, column int) bool {
	var none N
	return f.next[column] != none || grid.IsSplitter(cellAt(row, column+1)) && f.counts[column+1] != none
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

// pathsFrom sweeps upward, and so adds in the order that recursion does. It counts the paths of a beam that comes
// into each of some cells, which may be splitters or just outside the grid. For any other the count is the zero N.
func (a arithmetic[N]) pathsFrom(ctx context.Context, grid *splitter.Grid, cells ...splitter.Cell) []N {
	wanted := map[int][]int{} // indexes of the cells, by row
	for i, cell := range cells {
		if cell.Column >= -1 && cell.Column <= grid.Columns() {
			wanted[cell.Row] = append(wanted[cell.Row], i)
		}
	}
	found := make([]N, len(cells))
	paths := slices.Repeat([]N{a.one}, grid.Columns()+2)
	for row := grid.Rows(); row >= 0 && len(wanted) > 0 && ctx.Err() == nil; row-- {
		below := slices.Clone(paths)
		for column := range grid.Columns() {
			if grid.IsSplitter(cellAt(row, column)) {
				paths[column+1] = a.add(below[column], below[column+2])
			}
		}
		for _, i := range wanted[row] {
			found[i] = paths[cells[i].Column+1]
		}
		delete(wanted, row)
	}
	return found
}
