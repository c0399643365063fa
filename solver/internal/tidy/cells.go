package tidy

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Cells says how to write a row that came as separate cells.
type Cells struct {
	Between rune   // 0 for nothing
	Empty   rune   // 0 for nothing
	Blank   string // one more way to write an empty cell
	Side    int    // the number in a row, if that is fixed
}

// A row is a grid's row, put together as the parser wants it.
type row struct {
	*Cells
	builder
	count int
}

// noValues are what programs write for an empty cell.
var noValues = []string{"", " ", "None", "null", "nil", "nan", "NaN", "NA"}

// addCell reports false, and adds nothing, unless a value is one cell of a grid.
func (r *row) addCell(value Line) bool {
	text := value.Text
	cell, size := utf8.DecodeRuneInString(text)
	switch {
	case r.Cells == nil:
		return false
	case slices.Contains(noValues, text), text == r.Blank:
		cell = r.Empty
	case size == len(text):
	case !IsDigit(cell) || strings.TrimRight(text[1:], "0") != ".": // as in 5.0
		return false
	}
	if r.count > 0 && r.Between != 0 {
		r.add(value.with(string(r.Between)))
	}
	if cell != 0 {
		r.add(value.with(string(cell)))
	}
	r.count++
	return true
}
