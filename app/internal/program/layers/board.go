package layers

import (
	"strings"
	"unicode"

	"example.com/workings/app/internal/program/trace"
)

// A Board is the grid that an input holds.
type Board struct {
	Box
	Symbols []string // each different cell's text, in the order met
	cells   []int32  // indexes of those, row by row
	counts  []int    // of the cells that have each
}

// At is the index of a cell's symbol, or -1 outside.
func (b *Board) At(c Cell) int {
	if !b.Has(c) {
		return -1
	}
	return int(b.cells[c.Row*b.Columns()+c.Column])
}

// mostBoardCells is what a tracer can tell of a copy.
const mostBoardCells = 4_000_000

// findBoard returns the largest block of lines that have as many cells each, or nil. An input may have other parts.
func findBoard(input string) *Board {
	if len(input) > 4*mostBoardCells {
		return nil
	}
	var best [][]string
	size := func(rows [][]string) int { return len(rows) * len(rows[0]) }
	for _, split := range []func(string) []string{spacedCells, characters} {
		var block [][]string
		for line := range strings.Lines(input + "\n\n") {
			row := split(strings.TrimRight(line, "\r\n"))
			if len(block) > 0 && len(row) != len(block[0]) {
				// Characters come second, and must beat what cutting at spaces has found by more than those spaces.
				if len(block) > 1 && len(block[0]) > 1 && (best == nil || len(block) > len(best) && size(block) > size(best)) {
					best = block
				}
				block = nil
			}
			block = append(block, row)
		}
	}
	if best == nil {
		return nil
	}
	return newBoard(best)
}

func characters(line string) []string { return strings.Split(line, "") }

// spacedCells reads a row of numbers, or of single characters.
func spacedCells(line string) []string {
	cells := strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || r == ',' || r == '\t' })
	for _, cell := range cells {
		if len(cell) > 1 && strings.Trim(cell, "-0123456789") != "" {
			return nil
		}
	}
	return cells
}

func newBoard(rows [][]string) *Board {
	b := &Board{Box: Box{To: Cell{len(rows), len(rows[0])}}}
	indexes := map[string]int32{}
	for _, row := range rows {
		for _, symbol := range row {
			index, isKnown := indexes[symbol]
			if !isKnown {
				index = int32(len(b.Symbols))
				indexes[symbol] = index
				b.Symbols = append(b.Symbols, symbol)
				b.counts = append(b.counts, 0)
			}
			b.cells = append(b.cells, index)
			b.counts[index]++
		}
	}
	return b
}

// isDrawing tells a map, which is plainly a grid, from lines of words or numbers that happen to be as long.
func (b *Board) isDrawing() bool {
	drawn := 0
	for i, symbol := range b.Symbols {
		if !strings.ContainsFunc(symbol, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
			drawn += b.counts[i]
		}
	}
	return min(b.Rows(), b.Columns()) > 2 && 10*drawn > 6*b.area()
}

// holdsLines reports whether a program is ever seen with a line of the input. One that is not may never have read it.
func holdsLines(samples []*trace.Snapshot, input string) bool {
	lines := map[string]bool{}
	for line := range strings.Lines(input) {
		lines[strings.TrimSpace(line)] = true
	}
	isLine := func(v trace.Value) bool {
		first, _, _ := strings.Cut(strings.TrimSpace(v.Text()), "\n")
		return len(first) > 2 && lines[strings.TrimSpace(first)]
	}
	for _, s := range samples {
		for _, call := range s.Calls {
			for _, each := range call.Variables {
				if v := each.Value; isLine(v) || v.Kind == trace.List && v.Len() > 0 && isLine(v.Item(0)) {
					return true
				}
			}
		}
	}
	return false
}
