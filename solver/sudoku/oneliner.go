package sudoku

import (
	"strings"

	"example.com/workings/solver/internal/tidy"
)

func (p *parser) startOneLiner() {
	p.closeRows()
	p.settleProse(false)
}

// readOneLiner reports false for a line that holds no whole puzzle as one word.
func (p *parser) readOneLiner(line tidy.Line) bool {
	if len(line.Text) < 81 {
		return false
	}
	if len(line.Text) > 81 && (p.readHoDoKu(line) || p.readPacked(line)) {
		return true
	}
	start, found := findPuzzle(line.Text)
	if !found {
		return false
	}
	p.startOneLiner()
	if len(line.Text) > 81 {
		p.notes.Add("set aside the text beside the 81 cells")
	}
	switch second := secondPuzzle(line.Text, start); {
	case isListOnALine(line.Text):
		p.readList(line)
	case second > 0 && completes(new(gridAt(line.Text[start:])), new(gridAt(line.Text[second:]))) && secondPuzzle(line.Text, second) == 0:
		p.emitRun(line, second) // its solution came first
	case second > 0:
		p.fail(line.Errorf(second, "a second puzzle on this line; give each a line of its own"))
	default:
		p.emitRun(line, start)
	}
	return true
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

// holdsPuzzle reports whether a line has all of one, so that a label such as C1 is only its id.
func holdsPuzzle(line tidy.Line) bool {
	_, found := findPuzzle(line.Text)
	return found
}

// findPuzzle tries the surest blanks first: a dash may join an id to a puzzle, and a dot may follow one that has 0 for a blank.
func findPuzzle(text string) (start int, found bool) {
	if start, length := longestRun(text, &cellValue); length == 81 {
		return start, true
	}
	if start, length := longestDashedRun(text); length == 81 {
		return start, true
	}
	start, length := longestRun(text, &onlyDigits)
	_, withStop := nextRun(text, start, &cellValue)
	endsSentence := withStop == 82 && length == 81 && text[start+81] == '.' &&
		strings.Contains(text[start:start+81], "0")
	return start, length == 81 && (isAddress(text) || endsSentence)
}

// longestDashedRun finds none in a rule beside a title, which has too few digits.
func longestDashedRun(text string) (start, length int) {
	const fewestGivens = 4
	start, length = longestRun(text, &withDashes)
	givens := 0
	for _, cell := range []byte(text[start : start+length]) {
		givens += int(min(withDashes[cell], 1))
	}
	if givens < fewestGivens && (givens == 0 || length < len(text)) {
		return 0, 0
	}
	return start, length
}

func isAddress(text string) bool {
	return strings.Contains(text, "://") || strings.HasPrefix(text, "www.")
}

func gridAt(text string) (grid Grid) {
	for i := range grid {
		grid[i] = withDashes[text[i]]
	}
	return grid
}

func (p *parser) emitRun(line tidy.Line, start int) {
	puzzle := Puzzle{Line: line.Number, Board: Board{Grid: gridAt(line.Text[start:])}}
	p.emitChecked(puzzle, func(cell Cell) (tidy.Line, int) { return line, start + int(cell) })
}

// isListOnALine reports whether a line is code with whole puzzles in strings.
func isListOnALine(text string) bool {
	start, length := longestRun(text, &withDashes)
	return length == 81 && start > 0 && strings.ContainsAny(text[start-1:start], `"'`) &&
		strings.Contains(text[:start], "[")
}

// isMeantForPuzzle tells a run of cells from an id or a date.
func isMeantForPuzzle(text string, start, length int) bool {
	isWholeString := start > 0 && start+length < len(text) && strings.ContainsRune(`"'`, rune(text[start-1])) &&
		text[start+length] == text[start-1]
	return length >= 60 || length >= 20 && isWholeString
}

func (p *parser) readList(line tidy.Line) {
	for !p.stopped {
		start, length := nextRun(line.Text, 0, &withDashes)
		for length > 0 && !isMeantForPuzzle(line.Text, start, length) {
			start, length = nextRun(line.Text, start+length, &withDashes)
		}
		if length == 0 {
			return
		}
		line = line.From(start)
		switch {
		case length != 81:
			p.fail(line.Errorf(min(length, 81), "the puzzle has %d cells, not 81: %s", length, miscount(length)))
		case completes(new(gridAt(line.Text)), &p.last):
			p.notes.Add("set aside the solution that follows a puzzle")
		default:
			p.emitRun(line, 0)
		}
		line = line.From(length)
	}
}
