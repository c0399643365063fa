package splitter

import (
	"context"
	"fmt"
	"math/big"
	"strconv"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/kit"
	"example.com/workings/solver/splitter"
)

// columnCaches runs the recursion with a cache by column: one that holds every
// cell, and one that holds only the cells above splitters.
func columnCaches(ctx context.Context, p *parsed, s puzzle.Settings) []puzzle.WrongAnswer {
	grid := p.cut(s)
	return []puzzle.WrongAnswer{columnCache(ctx, grid, true), columnCache(ctx, grid, false)}
}

func columnCache(ctx context.Context, grid *splitter.Grid, everyCell bool) puzzle.WrongAnswer {
	type frame struct {
		cell   splitter.Cell
		called int
		paths  *big.Int
	}
	cache, parting := map[int]frame{}, puzzle.Difference{}
	stack, returned := []frame{{cell: grid.Start(), paths: new(big.Int)}}, new(big.Int)
	cancelled := kit.Watch(ctx, 4096)
	for len(stack) > 0 && !cancelled() {
		top := &stack[len(stack)-1]
		row, column := top.cell.Row, top.cell.Column
		forks := grid.IsSplitter(cellAt(row+1, column))
		stored, known := cache[column]
		top.paths.Add(top.paths, returned)
		switch {
		case row == grid.Rows()-1 || !grid.Contains(top.cell):
			returned = big.NewInt(1)
		case top.called == 0 && known && (everyCell || forks):
			returned = stored.paths
			if parting.Step == "" && stored.cell.Row != row {
				parting.Step = strconv.Itoa(row - grid.Start().Row)
				parting.Figures = fmt.Sprintf(
					"In %s it reuses the count that it stored in row %d.",
					place(grid, top.cell),
					stored.cell.Row+1,
				)
			}
		case top.called == 0 || top.called == 1 && forks:
			if forks {
				column += 2*top.called - 1
			}
			top.called++
			stack = append(stack, frame{cell: cellAt(row+1, column), paths: new(big.Int)})
			returned = new(big.Int)
			continue
		default:
			returned = top.paths
			if everyCell || forks {
				cache[column] = *top
			}
		}
		stack = stack[:len(stack)-1]
	}
	return puzzle.WrongAnswer{Answer: returned.String(), Difference: func() puzzle.Difference { return parting }}
}
