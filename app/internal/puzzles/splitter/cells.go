package splitter

import (
	"fmt"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

func bounds(grid *splitter.Grid) scene.Bounds {
	return scene.Bounds{From: scene.At(0, 0), To: scene.At(grid.Columns(), grid.Rows())}
}

func cellAt(row, column int) splitter.Cell { return splitter.Cell{Row: row, Column: column} }

func place(grid *splitter.Grid, c splitter.Cell) string {
	if !grid.Contains(c) {
		return fmt.Sprintf("the side in row %d", c.Row+1)
	}
	return fmt.Sprintf("row %d, column %d", c.Row+1, c.Column+1)
}

func spotOf(c splitter.Cell) scene.Spot { return scene.At(c.Column, c.Row) }

func ends(grid *splitter.Grid, c splitter.Cell) bool {
	return !grid.Contains(c) || c.Row == grid.Rows()-1
}

// below returns the cells to which a beam goes from one, left first.
func below(grid *splitter.Grid, c splitter.Cell) []splitter.Cell {
	switch {
	case c.Row == grid.Rows()-1:
		return nil
	case grid.IsSplitter(cellAt(c.Row+1, c.Column)):
		return []splitter.Cell{cellAt(c.Row+1, c.Column-1), cellAt(c.Row+1, c.Column+1)}
	}
	return []splitter.Cell{cellAt(c.Row+1, c.Column)}
}

// feeders returns the cells above from which a beam comes into a cell.
func feeders(grid *splitter.Grid, c splitter.Cell, reached func(row, column int) bool) (cells []splitter.Cell) {
	for column := c.Column - 1; column <= c.Column+1; column++ {
		above := cellAt(c.Row-1, column)
		if grid.Contains(above) && reached(above.Row, column) &&
			grid.IsSplitter(cellAt(c.Row, column)) == (column != c.Column) {
			cells = append(cells, above)
		}
	}
	return cells
}

func spotsOf(cells []splitter.Cell) (spots []scene.Spot) {
	for _, cell := range cells {
		spots = append(spots, spotOf(cell))
	}
	return spots
}

// inspector puts a cell's place, and any splitter in it, before what it holds.
func (pic *picture) inspector(holds func(splitter.Cell) (string, []splitter.Cell)) func(scene.Spot) puzzle.Inspection {
	return func(spot scene.Spot) puzzle.Inspection {
		column, row := spot.Ints()
		cell := cellAt(row, column)
		text, sources := holds(cell)
		switch {
		case !pic.grid.IsSplitter(cell):
		case pic.hit(row, column):
			text = "a splitter, hit from above; " + text
			sources = append(sources, cellAt(row-1, column))
		default:
			text = "a splitter, not hit; " + text
		}
		return puzzle.Inspection{Text: words.Sentence(place(pic.grid, cell) + ": " + text), Sources: spotsOf(sources)}
	}
}

// nearestInRow is the Focus of a step that happens all along a row.
func (pic *picture) nearestInRow(row int) func(scene.Spot) scene.Spot {
	return func(near scene.Spot) scene.Spot {
		columns := pic.grid.Columns()
		middle, _ := near.Ints()
		middle = max(0, min(middle, columns-1))
		for distance := range columns {
			for _, column := range [...]int{middle - distance, middle + distance} {
				if column >= 0 && column < columns && pic.track(row, column) {
					return scene.At(column, row)
				}
			}
		}
		return scene.At(middle, row)
	}
}
