package splitter

import (
	"context"
	"fmt"
	"math/big"
	"strconv"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/solver/splitter"
)

// A series is a solver's running total after each row from the start's down. If
// its context ends it stops early, and the caller must throw it away.
type series func(ctx context.Context, grid *splitter.Grid) []*big.Int

func last(totals []*big.Int) *big.Int { return totals[len(totals)-1] }

func beamSeries(ctx context.Context, grid *splitter.Grid, next func(before int, step splitter.BeamRow) int) (totals []*big.Int) {
	total := 0
	for step := range grid.Beams() {
		total = next(total, step)
		if totals = append(totals, big.NewInt(int64(total))); step.Row%16 == 0 && ctx.Err() != nil {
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

// A fault is a sweep with something wrong with it. The zero fault is right.
type fault struct {
	setFalling, setSplit bool // = in place of +=
	inPlace              bool
	dropSides            bool
	wrapLeft, wrapRight  bool
	skipLast             bool
	precision            int // bits of a float, or 0 for exact
}

func (f fault) hits(ctx context.Context, grid *splitter.Grid) []*big.Int {
	hits, _ := f.sweep(ctx, grid)
	return hits
}

func (f fault) paths(ctx context.Context, grid *splitter.Grid) []*big.Int {
	_, paths := f.sweep(ctx, grid)
	return paths
}

// pathHits counts a hit for each path, without following them: each adds one path.
func (f fault) pathHits(ctx context.Context, grid *splitter.Grid) []*big.Int {
	return changed(f.paths, func(n *big.Int) { n.Sub(n, big.NewInt(1)) })(ctx, grid)
}

// round goes to the nearest float, and to the even one from half way.
func (f fault) round(n *big.Int) {
	if f.precision == 0 || n.BitLen() <= f.precision {
		return
	}
	extra := n.BitLen() - f.precision
	up := n.Bit(extra-1) == 1 && (int(n.TrailingZeroBits()) < extra-1 || n.Bit(extra) == 1)
	if n.Rsh(n, uint(extra)); up {
		n.Add(n, big.NewInt(1))
	}
	n.Lsh(n, uint(extra))
}

func (f fault) put(into, count *big.Int, overwrite bool) {
	if overwrite {
		into.Set(count)
	} else if count.Sign() != 0 {
		f.round(into.Add(into, count))
	}
}

func (f fault) sweep(ctx context.Context, grid *splitter.Grid) (hits, paths []*big.Int) {
	width, skipped := grid.Columns(), -1
	for row := grid.Rows() - 1; f.skipLast && skipped < 0 && row >= 0; row-- {
		if grid.SplittersIn(row) > 0 {
			skipped = row
		}
	}
	counts, next, ended, hit := make([]big.Int, width), make([]big.Int, width), new(big.Int), int64(0)
	counts[grid.Start().Column].SetInt64(1)
	unchanged := false
	for row := grid.Start().Row + 1; ; row++ {
		total := new(big.Int).Set(ended)
		if unchanged {
			total.Set(last(paths))
		}
		for column := 0; column < width && !unchanged; column++ {
			if counts[column].Sign() != 0 {
				f.put(total, &counts[column], false)
			}
		}
		if hits, paths = append(hits, big.NewInt(hit)), append(paths, total); row == grid.Rows() || ctx.Err() != nil {
			return hits, paths
		}
		if unchanged = row == skipped || grid.SplittersIn(row) == 0; unchanged {
			continue
		}
		if f.inPlace {
			next = counts
		}
		for column := range counts {
			count := &counts[column]
			switch {
			case count.Sign() == 0:
				continue
			case grid.IsSplitter(cellAt(row, column)):
				hit++
				f.split(count, column, next, ended)
			case f.inPlace:
				continue
			default:
				f.put(&next[column], count, f.setFalling)
			}
			count.SetInt64(0)
		}
		counts, next = next, counts
	}
}

func (f fault) split(count *big.Int, column int, next []big.Int, ended *big.Int) {
	for _, side := range [...]int{column - 1, column + 1} {
		if side < 0 && f.wrapLeft || side == len(next) && f.wrapRight {
			side = (side + len(next)) % len(next)
		}
		if side >= 0 && side < len(next) {
			f.put(&next[side], count, f.setSplit)
		} else if !f.dropSides {
			f.put(ended, count, false)
		}
	}
}

// pathsFromBelow adds in the order that recursion does, which matters only to
// floats. Recursion has no total until the end, so the rows before are exact.
func (f fault) pathsFromBelow(ctx context.Context, grid *splitter.Grid) []*big.Int {
	below := make([]*big.Int, grid.Columns()+2)
	for i := range below {
		below[i] = big.NewInt(1)
	}
	for row := grid.Rows() - 1; row > grid.Start().Row && ctx.Err() == nil; row-- {
		left := below[0]
		for column := range grid.Columns() {
			here := below[column+1]
			if grid.IsSplitter(cellAt(row, column)) {
				below[column+1] = new(big.Int).Add(left, below[column+2])
				f.round(below[column+1])
			}
			left = here
		}
	}
	totals := fault{}.paths(ctx, grid)
	totals[len(totals)-1] = below[grid.Start().Column+1]
	return totals
}

// columnCaches runs the recursion with a cache by column: one that holds every
// cell, and one that holds only the cells above splitters.
func columnCaches(ctx context.Context, in exhibit.Input, s exhibit.Settings) []exhibit.Slip {
	grid := in.(*puzzle).cut(s)
	return []exhibit.Slip{columnCache(ctx, grid, true), columnCache(ctx, grid, false)}
}

func columnCache(ctx context.Context, grid *splitter.Grid, everyCell bool) exhibit.Slip {
	type frame struct {
		cell   splitter.Cell
		called int
		paths  *big.Int
	}
	cache, parting := map[int]frame{}, exhibit.Parting{}
	stack, returned := []frame{{cell: grid.Start(), paths: new(big.Int)}}, new(big.Int)
	for turn := 1; len(stack) > 0 && (turn%4096 != 0 || ctx.Err() == nil); turn++ {
		top := &stack[len(stack)-1]
		row, column := top.cell.Row, top.cell.Column
		forks := grid.IsSplitter(cellAt(row+1, column))
		stored, known := cache[column]
		switch top.paths.Add(top.paths, returned); {
		case row == grid.Rows()-1 || !grid.Contains(top.cell):
			returned = big.NewInt(1)
		case top.called == 0 && known && (everyCell || forks):
			if returned = stored.paths; parting.Step == "" && stored.cell.Row != row {
				parting.Step = strconv.Itoa(row - grid.Start().Row)
				parting.Figures = fmt.Sprintf("In %s it reuses the count that it stored in row %d.", place(grid, top.cell), stored.cell.Row+1)
			}
		case top.called == 0 || top.called == 1 && forks:
			if forks {
				column += 2*top.called - 1
			}
			top.called++
			stack, returned = append(stack, frame{cell: cellAt(row+1, column), paths: new(big.Int)}), new(big.Int)
			continue
		default:
			if returned = top.paths; everyCell || forks {
				cache[column] = *top
			}
		}
		stack = stack[:len(stack)-1]
	}
	return exhibit.Slip{Answer: returned.String(), Parting: func() exhibit.Parting { return parting }}
}
