package splitter

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strconv"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

// A store is an entry of someone's cache.
type store struct {
	line  int
	cell  splitter.Cell
	paths *big.Int
}

// readStores reads a trace as a cell and its paths on each line, or as a whole cache on one, in any order.
func readStores(ctx context.Context, grid *splitter.Grid, lines []puzzle.TraceLine) (readings []puzzle.Reading) {
	var triples []puzzle.TraceLine
	for _, line := range puzzle.Usual(lines) {
		if len(line.Numbers)%3 != 0 {
			return nil
		}
		for numbers := range slices.Chunk(line.Numbers, 3) {
			triples = append(triples, puzzle.TraceLine{Line: line.Line, Numbers: numbers})
		}
	}
	for rowAt, order := range []string{"row and column", "column and row"} {
		for base := range 2 {
			var stores []store
			for _, t := range triples {
				cell := cellAt(int(t.Numbers[rowAt].Int64())-base, int(t.Numbers[1-rowAt].Int64())-base)
				stores = append(stores, store{t.Line, cell, t.Numbers[2]})
			}
			reading := compareStores(grid, stores, pathsFrom(ctx, grid, stores))
			reading.How = fmt.Sprintf("a cache's entries, by %s from %d", order, base)
			readings = append(readings, reading)
		}
	}
	return readings
}

func compareStores(grid *splitter.Grid, stores []store, ours map[splitter.Cell]*big.Int) puzzle.Reading {
	reading := puzzle.Reading{Entries: len(stores)}
	for _, s := range stores {
		reading.Where = fmt.Sprintf("on line %d", s.line)
		paths := ours[s.cell]
		if paths == nil {
			reading.Where += ", whose cell is not in the grid"
			break
		}
		if paths.Cmp(s.paths) != 0 {
			reading.Difference = *sideBySide(s.paths, paths, s.cell.Column, s.cell.Row)
			reading.Tells = s.cell.Row < firstSplit(grid) && s.cell.Column == grid.Start().Column
			reading.Step = strconv.Itoa(min(max(s.cell.Row, grid.Start().Row), grid.Rows()-1) - grid.Start().Row)
			reading.Figures = fmt.Sprintf(
				"From row %d, column %d you have %s, and we have %s.",
				s.cell.Row+1,
				s.cell.Column+1,
				words.BigCount(s.paths, "path"),
				words.Big(paths),
			)
			break
		}
		reading.Agree++
	}
	return reading
}

// firstSplit is the row below the first splitter that is hit. From any cell of the beam above it, the paths are the answer.
func firstSplit(grid *splitter.Grid) int {
	at := grid.Start()
	for grid.Contains(at) && !grid.IsSplitter(at) {
		at.Row++
	}
	return at.Row + 1
}

// pathsFrom counts the paths that lead down from each store's cell, which may be a splitter, or just outside the grid.
func pathsFrom(ctx context.Context, grid *splitter.Grid, stores []store) map[splitter.Cell]*big.Int {
	wanted := map[int][]int{}
	for _, s := range stores {
		if s.cell.Column >= -1 && s.cell.Column <= grid.Columns() {
			wanted[s.cell.Row] = append(wanted[s.cell.Row], s.cell.Column)
		}
	}
	paths := map[splitter.Cell]*big.Int{}
	// It is of a beam that comes into each column of the row, with one more at each side.
	entering := slices.Repeat([]*big.Int{big.NewInt(1)}, grid.Columns()+2)
	for row := grid.Rows(); row >= 0 && len(wanted) > 0 && ctx.Err() == nil; row-- {
		below := slices.Clone(entering)
		for column := range grid.Columns() {
			if grid.IsSplitter(cellAt(row, column)) {
				entering[column+1] = new(big.Int).Add(below[column], below[column+2])
			}
		}
		for _, column := range wanted[row] {
			paths[cellAt(row, column)] = entering[column+1]
		}
		delete(wanted, row)
	}
	return paths
}
