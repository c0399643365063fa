package sudoku

import (
	"fmt"
	"slices"
	"strings"

	"example.com/workings/solver/internal/tidy"
)

// otherSides are those of the Sudokus that are printed beside the usual one.
var otherSides = []int{4, 6, 8, 10, 12, 16, 25}

// Resembles reports whether a text that [Parse] may refuse was meant for a Sudoku: one
// of another size, one cut short, or several run together. Of digits picked at
// random that is all but never true, since they soon repeat in a row, a column or a box.
func Resembles(text string) bool {
	closedUp := strings.ReplaceAll(text, " ", "")
	start, length := longestRun(closedUp, &cellValue)
	cells := closedUp[start : start+length]
	sample := tidy.Sample(tidy.Split(text))
	switch side, rows := otherSide(sample); {
	case hasSpacesForBlanks(sample), tidy.FindColumns(sample) != nil && !strings.Contains(text, "^"):
		return true
	case side > 0 && (len(rows) > 1 || fits(strings.Join(rows[0], ""), side)):
		return true
	case side == 6 && digitsIn(cells).Len() > 3: // so many digits, and none over 6, though some clash
		return true
	case length > 2*81 && holdsOnlyMarks(cells):
		return true
	}
	return length >= 3*9 && fits(cells, 9)
}

func hasSpacesForBlanks(lines []tidy.Line) bool {
	isOther := func(line tidy.Line) bool { return len(line.Text) > 2*9 || strings.Trim(line.Text, " 123456789") != "" }
	filled := slices.DeleteFunc(slices.Clone(lines), func(line tidy.Line) bool { return strings.TrimSpace(line.Text) == "" })
	return len(lines) == 9 && len(filled) > 1 && !slices.ContainsFunc(filled, isOther)
}

// fits reports whether some cells could be the first rows of a Sudoku, with givens in more than one.
func fits(cells string, side int) bool {
	var rows, columns, boxes [25]Digits
	givens := 0
	for i := range min(len(cells), side*side) {
		digit := only(int(cellValue[cells[i]]))
		row, column := i/side, i%side
		box := row/3*3 + column/3
		if (rows[row]|columns[column])&digit != 0 || side == 9 && boxes[box]&digit != 0 {
			return false
		}
		rows[row] |= digit
		columns[column] |= digit
		boxes[box%9] |= digit
		givens += digit.Len()
	}
	return givens >= min(side, 6) && givens > rows[0].Len()
}

func digitsIn(cells string) (digits Digits) {
	for i := range len(cells) {
		digits |= only(int(cellValue[cells[i]]))
	}
	return digits
}

func holdsOnlyMarks(cells string) bool {
	for i := range len(cells) {
		if digit := int(cellValue[cells[i]]); digit != 0 && digit != i%9+1 {
			return false
		}
	}
	return strings.Contains(cells, "9")
}

// otherSide is that of a Sudoku of another size, such as 4 × 4, or else 0.
func otherSide(lines []tidy.Line) (_ int, rows [][]string) {
	for _, line := range lines {
		for piece := range strings.SplitSeq(line.Text[:min(len(line.Text), longestLine)], "]") {
			cells := strings.FieldsFunc(piece, func(r rune) bool { return !isAlphanumeric(r) && !strings.ContainsRune("._*-", r) })
			if strings.ContainsAny(piece, "0123456789.") && !isRule(piece) && !slices.ContainsFunc(cells, isWord) {
				rows = append(rows, cells)
			}
		}
	}
	for _, side := range otherSides {
		if len(rows) == side && allHold(rows, side, side) || len(rows) == 1 && allHold(rows, side*side, side) {
			return side, rows
		}
	}
	return 0, nil
}

// isWord allows for the letters that are digits in a large Sudoku.
func isWord(cells string) bool {
	return strings.ContainsAny(cells, "abcdefghijklmnopqrstuvwyzRSTUVWYZ")
}

// allHold reports whether each row has so many cells, as words or as characters, and some row has a given.
func allHold(rows [][]string, cells, side int) bool {
	hasGiven := false
	for _, row := range rows {
		joined := strings.Join(row, "")
		if len(row) != cells && len(joined) != cells || strings.ContainsAny(joined, "123456789"[min(side, 9):]) {
			return false
		}
		hasGiven = hasGiven || strings.ContainsAny(joined, "123456789")
	}
	return hasGiven
}

func miscount(cells int) string {
	switch {
	case cells > (81+allMarks)/2:
		return fmt.Sprintf("nor is it %d pencil marks, nine for each cell", allMarks)
	case cells > 81:
		return fmt.Sprintf("remove the %d after r9c9, or look for one typed twice", cells-81)
	}
	return fmt.Sprintf("it stops before %v; look for a missed digit or blank", Cell(cells))
}
