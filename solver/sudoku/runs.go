package sudoku

import (
	"slices"
	"strings"
)

// An alphabet maps a character to its digit, 0 for a blank, or notACell.
type alphabet [256]uint8

const notACell = 255

var (
	cellValue  = newAlphabet("._*xX")
	withDashes = newAlphabet("._*xX-")
	onlyDigits = newAlphabet("")
)

func newAlphabet(blanks string) (table alphabet) {
	for i := range table {
		table[i] = notACell
	}
	for _, blank := range []byte(blanks) {
		table[blank] = 0
	}
	for digit := range uint8(10) {
		table['0'+digit] = digit
	}
	return table
}

// nextRun finds the next run of cell characters. Its length is 0 if there is none.
func nextRun(text string, start int, cells *alphabet) (_, length int) {
	for start < len(text) && cells[text[start]] == notACell {
		start++
	}
	end := start
	for end < len(text) && cells[text[end]] != notACell {
		end++
	}
	return start, end - start
}

// longestRun finds the first run of 81 cell characters or, failing that, the longest.
func longestRun(text string, cells *alphabet) (start, length int) {
	for from := 0; from < len(text) && length != 81; {
		at, size := nextRun(text, from, cells)
		if size > length || size == 81 {
			start, length = at, size
		}
		from = at + size
	}
	return start, length
}

// digitOf is empty for a blank, and for what is no cell.
func digitOf(character byte) Digits { return only(int(onlyDigits[character])) }

func digitsIn(cells string) (digits Digits) {
	for i := range len(cells) {
		digits |= digitOf(cells[i])
	}
	return digits
}

// gridAt reads the run that a text starts with.
func gridAt(text string) (grid Grid) {
	for i := range grid {
		grid[i] = withDashes[text[i]]
	}
	return grid
}

// isGrid reports whether a text is 81 cells and no more.
func isGrid(text string) bool {
	_, length := nextRun(text, 0, &cellValue)
	return length == 81 && len(text) == 81
}

// longestDashedRun finds none in a rule beside a title, which has too few digits.
func longestDashedRun(text string) (start, length int) {
	const fewestGivens = 4
	start, length = longestRun(text, &withDashes)
	givens := 0
	for _, cell := range []byte(text[start : start+length]) {
		givens += digitOf(cell).Len()
	}
	if givens < fewestGivens && (givens == 0 || length < len(text)) {
		return 0, 0
	}
	return start, length
}

// findPuzzle tries the surest blanks first: a dash may join an id to a
// puzzle, and a dot may follow one that has 0 for a blank.
func findPuzzle(text string) (start int, found bool) {
	if start, length := longestRun(text, &cellValue); length == 81 {
		return start, true
	}
	if start, length := longestDashedRun(text); length == 81 {
		return start, true
	}
	start, length := longestRun(text, &onlyDigits)
	_, withStop := nextRun(text, start, &cellValue)
	endsSentence := withStop == 82 && strings.Index(text[start:], ".") == 81 && strings.Contains(text[start:][:81], "0")
	return start, length == 81 && (isAddress(text) || endsSentence)
}

// secondPuzzle finds one after the first that is not its solution, or returns 0.
func secondPuzzle(text string, first int) int {
	for from := first + 81; from+81 <= len(text); {
		start, length := nextRun(text, from, &cellValue)
		if length == 81 && !agrees(gridAt(text[start:]), gridAt(text[first:])) {
			return start
		}
		from = start + length
	}
	return 0
}

// agrees reports whether a grid has all the givens of a puzzle.
func agrees(grid, puzzle Grid) bool {
	for cell, given := range puzzle {
		if given != 0 && grid[cell] != given {
			return false
		}
	}
	return true
}

// completes reports whether a grid is full, and fills in a puzzle that has both givens and blanks.
func completes(grid, puzzle Grid) bool {
	return !slices.Contains(grid[:], 0) && agrees(grid, puzzle) && puzzle != grid && puzzle != Grid{}
}

// isListOnALine reports whether a line is code with whole puzzles in strings.
func isListOnALine(text string) bool {
	start, length := longestRun(text, &withDashes)
	return length == 81 && strings.Contains(text[:start], "[") && isQuote(rune(text[start-1]))
}

func isQuote(r rune) bool { return r == '"' || r == '\'' }
