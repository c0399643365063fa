package splitter

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

// readStores reads a trace as a cell and its paths on each line, or as a whole cache on one, in any order.
func readStores(ctx context.Context, grid *splitter.Grid, lines []puzzle.TraceLine) (readings []puzzle.Reading) {
	var stores []puzzle.TraceLine
	for _, line := range puzzle.Usual(lines) {
		if len(line.Numbers)%3 != 0 {
			return nil
		}
		for numbers := range slices.Chunk(line.Numbers, 3) {
			stores = append(stores, puzzle.TraceLine{Line: line.Line, Numbers: numbers})
		}
	}
	for rowAt, order := range []string{"row and column", "column and row"} {
		for base := range 2 {
			var cells []splitter.Cell
			for _, s := range stores {
				cells = append(cells, cellAt(int(s.Numbers[rowAt].Int64())-base, int(s.Numbers[1-rowAt].Int64())-base))
			}
			reading := compareStores(ctx, grid, stores, cells)
			reading.How = fmt.Sprintf("a cache's entries, by %s from %d", order, base)
			readings = append(readings, reading)
		}
	}
	return readings
}

func compareStores(
	ctx context.Context, grid *splitter.Grid, stores []puzzle.TraceLine, cells []splitter.Cell,
) puzzle.Reading {
	reading := puzzle.Reading{Entries: len(stores)}
	start := grid.Start()
	for i, ours := range exactly.pathsFrom(ctx, grid, cells...) {
		cell, theirs := cells[i], stores[i].Numbers[2]
		reading.Where = fmt.Sprintf("on line %d", stores[i].Line)
		if ours == nil {
			reading.Where += ", whose cell is not in the grid"
			break
		}
		if ours.Cmp(theirs) != 0 {
			reading.Marks = marks(cell, theirs, ours)
			reading.Tells = cell.Column == start.Column && cell.Row <= firstHitRow(grid) // its paths are the answer
			reading.Step = strconv.Itoa(min(max(cell.Row, start.Row), grid.Rows()-1) - start.Row)
			reading.Figures = fmt.Sprintf("From row %d, column %d you have %s, and we have %s.",
				cell.Row+1, cell.Column+1, words.BigCount(theirs, "path"), words.Big(ours))
			break
		}
		reading.Agree++
	}
	return reading
}

// firstHitRow is the row of the first splitter that is hit, or the one after the last.
func firstHitRow(grid *splitter.Grid) int {
	at := grid.Start()
	for grid.Contains(at) && !grid.IsSplitter(at) {
		at.Row++
	}
	return at.Row
}
