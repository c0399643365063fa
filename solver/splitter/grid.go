// Package splitter follows a beam down a grid of splitters, and counts its paths.
// The insight is that the number of paths from a cell does not depend on how the
// cell was reached, so it need be worked out only once.
//
//	. . . S . . .      . . . 1 . . .
//	. . . ^ . . .      . . 1 ^ 1 . .
//	. . ^ . ^ . .      . 1 ^ 2 ^ 1 .      3 splitters hit, 4 paths
//
// A beam falls from the start, S. When the cell below holds a splitter, that is
// a hit: the beam goes on from the cells left and right of the splitter,
// whatever they hold, and falls again. Beams in one cell merge. A path is one
// choice of left or right at each hit. It ends in the last row or when it
// leaves by a side, and counts once either way.
//
// The paths from a cell are those of the cells after it, added up:
//
//	func plain(grid *splitter.Grid, at splitter.Cell) int {
//		if ends(grid, at) {
//			return 1
//		}
//		n := 0
//		for _, next := range after(grid, at) {
//			n += plain(grid, next)
//		}
//		return n
//	}
//
// On a real input that makes trillions of calls. With a cache it makes thousands:
//
//	func cached(grid *splitter.Grid, at splitter.Cell, cache map[splitter.Cell]int) int {
//		if ends(grid, at) {
//			return 1
//		}
//		if n, ok := cache[at]; ok {
//			return n
//		}
//		n := 0
//		for _, next := range after(grid, at) {
//			n += cached(grid, next, cache)
//		}
//		cache[at] = n
//		return n
//	}
//
// The example "Recursion" runs both. [Grid.PathsPlain] and [Grid.PathsCached]
// make the very same calls, but keep their own stacks, so that they can pause
// and go to any depth. A sweep ([Grid.Paths]) carries a count for each column
// down the rows, and makes no calls at all.
//
// Rows above the start play no part. Nothing else is assumed: not a centred
// start, blank alternate rows or separated splitters. Every count is exact, and
// no method uses the call stack. Rows and columns count from 0 here, and from 1
// in messages.
package splitter

import (
	"fmt"
	"math/bits"
	"strings"

	"example.com/workings/solver/internal/seeded"
	"example.com/workings/solver/internal/tidy"
)

// MaxSide is the most rows, and the most columns, that a grid may have.
const MaxSide = 5000

// A Cell is a place in a grid. A path that leaves by a side ends in column -1
// or in the column after the last.
type Cell struct{ Row, Column int }

// A Grid is a parsed input. It never changes. The zero Grid has no cells, so its one path ends at once.
type Grid struct {
	rows  []string // slices of the parsed text, so a large grid is held once
	start Cell
}

// splits reports whether a cell's character is ^ or \, which differ in one bit.
func splits(character byte) bool { return character|2 == '^' }

// splittersAt reads eight cells at once, as the bytes of a word, and sets the lowest bit of each that is a splitter.
// Of a grid's characters, only the two for a splitter have 0x08 and lack 0x20.
func splittersAt(row string) uint64 {
	if len(row) < 8 {
		row += "......."
	}
	cells := tidy.Word(row)
	return cells >> 3 &^ (cells >> 5) & tidy.EachByte
}

// Rows is the grid's height.
func (g *Grid) Rows() int { return len(g.rows) }

// Columns is the grid's width.
func (g *Grid) Columns() int {
	if len(g.rows) == 0 {
		return 0
	}
	return len(g.rows[0])
}

// Start is the cell of S.
func (g *Grid) Start() Cell { return g.start }

// Contains reports whether a cell is inside the grid.
func (g *Grid) Contains(c Cell) bool {
	return c.Row >= 0 && c.Row < g.Rows() && c.Column >= 0 && c.Column < g.Columns()
}

// IsSplitter reports whether a cell holds a splitter. None outside the grid does.
func (g *Grid) IsSplitter(c Cell) bool { return g.Contains(c) && splits(g.rows[c.Row][c.Column]) }

// Splitters counts the splitters, hit or not.
func (g *Grid) Splitters() int {
	count := 0
	for row := range g.rows {
		count += g.SplittersIn(row)
	}
	return count
}

// SplittersIn counts the splitters of one row. None outside the grid has any.
func (g *Grid) SplittersIn(row int) int {
	if row < 0 || row >= len(g.rows) {
		return 0
	}
	count := 0
	for from := 0; from < len(g.rows[row]); from += 8 {
		count += bits.OnesCount64(splittersAt(g.rows[row][from:]))
	}
	return count
}

// FirstRows returns the grid cut to n rows, or to the start's row if that is lower.
func (g *Grid) FirstRows(n int) *Grid {
	return &Grid{rows: g.rows[:min(max(n, g.start.Row+1), len(g.rows))], start: g.start}
}

// String writes the grid with ., ^ and S, a line for each row.
func (g *Grid) String() string {
	return strings.NewReplacer(`\`, "^", "|", ".", "s", "S").Replace(strings.Join(g.rows, "\n")) + "\n"
}

// Ends reports whether a path that reaches c is complete: it is in the last row, or has left by a side.
func (g *Grid) Ends(c Cell) bool { return c.Row == g.Rows()-1 || !g.Contains(c) }

// After returns the cells to which a beam falls from c: one, or two with the left first. The last row has none.
func (g *Grid) After(c Cell) []Cell {
	switch below := (Cell{c.Row + 1, c.Column}); {
	case below.Row >= g.Rows():
		return nil
	case g.IsSplitter(below):
		return []Cell{{below.Row, c.Column - 1}, {below.Row, c.Column + 1}}
	default:
		return []Cell{below}
	}
}

// New builds a grid from a function that tells which cells hold splitters. It
// asks once for each cell but the start, in reading order.
func New(rows, columns int, start Cell, isSplitter func(Cell) bool) (*Grid, error) {
	if rows < 1 || columns < 1 || rows > MaxSide || columns > MaxSide {
		return nil, fmt.Errorf("a grid has 1 to 5,000 rows and columns, not %d × %d", rows, columns)
	}
	grid := &Grid{rows: make([]string, rows), start: start}
	line := make([]byte, columns)
	for row := range rows {
		for column := range line {
			switch cell := (Cell{row, column}); {
			case cell == start:
				line[column] = 'S'
			case isSplitter(cell):
				line[column] = '^'
			default:
				line[column] = '.'
			}
		}
		grid.rows[row] = string(line)
	}
	if !grid.Contains(start) {
		return nil, fmt.Errorf("the start, in row %d and column %d, is outside the grid", start.Row+1, start.Column+1)
	}
	return grid, nil
}

// Generate makes a grid shaped like a real input, which has 142 rows of 141: a
// centred start, blank alternate rows, and a triangle of splitters with gaps in
// it. A seed and a size always give the same grid.
func Generate(seed uint64, rows, columns int) (*Grid, error) {
	random, centre := seeded.New(seed), columns/2
	return New(rows, columns, Cell{0, centre}, func(c Cell) bool {
		reach, offset := c.Row/2-1, max(c.Column-centre, centre-c.Column)
		if c.Row%2 == 1 || offset > reach || (reach-offset)%2 == 1 || c.Column == 0 || c.Column == columns-1 {
			return false
		}
		return offset == reach || random.Below(100) < 68
	})
}
