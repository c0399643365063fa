package splitter

import (
	"fmt"
	"slices"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

func cellAt(row, column int) splitter.Cell { return splitter.Cell{Row: row, Column: column} }

func cellUnder(spot scene.Spot) splitter.Cell {
	column, row := spot.Ints()
	return cellAt(row, column)
}

func spotsOf(cells ...splitter.Cell) (spots []scene.Spot) {
	for _, cell := range cells {
		spots = append(spots, scene.At(cell.Column, cell.Row))
	}
	return spots
}

func place(grid *splitter.Grid, c splitter.Cell) string {
	if !grid.Contains(c) {
		return fmt.Sprintf("the side in row %d", c.Row+1)
	}
	return fmt.Sprintf("row %d, column %d", c.Row+1, c.Column+1)
}

// fields writes a line of a trace.
func fields(values ...any) (texts []string) {
	for _, value := range values {
		texts = append(texts, fmt.Sprint(value))
	}
	return texts
}

// feeders returns the cells above from which a beam has come into a cell.
func (pic *picture) feeders(c splitter.Cell) (cells []splitter.Cell) {
	for column := c.Column - 1; column <= c.Column+1; column++ {
		above := cellAt(c.Row-1, column)
		if pic.grid.Contains(above) && pic.heat(above.Row, column) != 0 && slices.Contains(pic.grid.After(above), c) {
			cells = append(cells, above)
		}
	}
	return cells
}

// inspect puts a cell's place, and any splitter in it, before what it holds.
func (pic *picture) inspect(spot scene.Spot) puzzle.Inspection {
	cell := cellUnder(spot)
	text, sources := pic.holds(cell)
	switch {
	case !pic.grid.IsSplitter(cell):
	case pic.hit(cell.Row, cell.Column):
		text = "a splitter, hit from above; " + text
		sources = append(sources, cellAt(cell.Row-1, cell.Column))
	default:
		text = "a splitter, not hit; " + text
	}
	return puzzle.Inspection{Text: words.Sentence(place(pic.grid, cell) + ": " + text), Sources: spotsOf(sources...)}
}
