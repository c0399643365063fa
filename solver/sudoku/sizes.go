package sudoku

import (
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
	case length > 2*81 && misplacedMark(cells) < 0 && strings.Contains(cells, "9"):
		return true
	}
	return length >= 3*9 && fits(cells, 9)
}

func hasSpacesForBlanks(lines []tidy.Line) bool {
	filled := 0
	for _, line := range lines {
		if strings.TrimSpace(line.Text) == "" {
			continue
		}
		if len(line.Text) > 2*9 || strings.Trim(line.Text, " 123456789") != "" {
			return false
		}
		filled++
	}
	return len(lines) == 9 && filled > 1
}

// fits reports whether some cells could be the first rows of a Sudoku, with givens in more than one.
func fits(cells string, side int) bool {
	var rows, columns, boxes [25]Digits
	givens := 0
	for i := range min(len(cells), side*side) {
		digit := digitOf(cells[i])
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

// otherSide is that of a Sudoku of another size, such as 4 × 4, or else 0.
func otherSide(lines []tidy.Line) (_ int, rows [][]string) {
	const onlyInWords = "abcdefghijklmnopqrstuvwyzRSTUVWYZ" // the other letters are digits in a large Sudoku
	isBetween := func(r rune) bool { return !isAlphanumeric(r) && !strings.ContainsRune("._*-", r) }
	for _, line := range lines {
		for piece := range strings.SplitSeq(line.Text[:min(len(line.Text), longestLine)], "]") {
			if strings.ContainsAny(piece, "0123456789.") && !isRule(piece) && !strings.ContainsAny(piece, onlyInWords) {
				rows = append(rows, strings.FieldsFunc(piece, isBetween))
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
