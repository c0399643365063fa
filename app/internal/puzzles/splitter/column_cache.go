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
	return []puzzle.WrongAnswer{columnCache(ctx, p.cut(s), true), columnCache(ctx, p.cut(s), false)}
}

func columnCache(ctx context.Context, grid *splitter.Grid, everyCell bool) puzzle.WrongAnswer {
	type call struct {
		cell   splitter.Cell
		called int
		paths  *big.Int
	}
	cache, first := map[int]call{}, puzzle.Difference{}
	stack, returned := []call{{cell: grid.Start(), paths: new(big.Int)}}, new(big.Int)
	for cancelled := kit.Watch(ctx, 4096); len(stack) > 0 && !cancelled(); {
		top := &stack[len(stack)-1]
		top.paths.Add(top.paths, returned)
		next := grid.After(top.cell)
		isCached := everyCell || len(next) == 2
		switch stored, known := cache[top.cell.Column]; {
		case grid.Ends(top.cell):
			returned = big.NewInt(1)
		case top.called == 0 && known && isCached:
			returned = stored.paths
			if first.Step == "" && stored.cell.Row != top.cell.Row {
				first.Step = strconv.Itoa(top.cell.Row - grid.Start().Row)
				first.Figures = fmt.Sprintf("In %s it reuses the count that it stored in row %d.",
					place(grid, top.cell), stored.cell.Row+1)
			}
		case top.called < len(next):
			top.called++
			stack = append(stack, call{cell: next[top.called-1], paths: new(big.Int)})
			returned = new(big.Int)
			continue
		default:
			returned = top.paths
			if isCached {
				cache[top.cell.Column] = *top
			}
		}
		stack = stack[:len(stack)-1]
	}
	return puzzle.WrongAnswer{Answer: returned.String(), Difference: func() puzzle.Difference { return first }}
}
