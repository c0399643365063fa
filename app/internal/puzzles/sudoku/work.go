package sudoku

import (
	"context"
	"slices"
	"strings"

	"example.com/workings/solver/sudoku"
)

// work is what the person has done on a board. It is kept in comments under the
// givens, so it is saved, undone and shared with them, and other readers skip it:
//
//	# my digits: r1c3=4 r1c4=6
//	# marks taken out: r2c2=4 r2c2=7
type work struct {
	digits     sudoku.Grid
	removed    [81]sudoku.Digits
	practising string // a rule's ID
}

const (
	digitsLine   = "# my digits:"
	marksLine    = "# marks taken out:"
	practiceLine = "# practising:"
)

func digitSet(digit int) sudoku.Digits { return 1 << (digit - 1) }

// splitWork leaves a line in the place of each, so that the others keep their numbers.
func splitWork(text string) (rest string, w work) {
	isInText := func(title string) bool { return strings.Contains(text, title) }
	if !slices.ContainsFunc([]string{digitsLine, marksLine, practiceLine}, isInText) {
		return text, w
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		title, items, _ := strings.Cut(strings.TrimSpace(line), ":")
		candidates, otherWords := candidatesOf(items)
		switch title + ":" {
		case digitsLine:
			w.apply(sudoku.Deduction{Place: candidates})
		case marksLine:
			w.apply(sudoku.Deduction{Remove: candidates})
		case practiceLine:
			w.practising = strings.TrimSpace(items)
			otherWords = nil
		default:
			continue
		}
		lines[i] = ""
		if otherWords != nil {
			lines[i] = "# " + strings.Join(otherWords, " ")
		}
	}
	return strings.Join(lines, "\n"), w
}

// candidatesOf reads what listOf writes.
func candidatesOf(items string) (list []sudoku.Candidate, otherWords []string) {
	for item := range strings.FieldsSeq(items) {
		if c, ok := candidateOf(item); ok {
			list = append(list, c)
		} else {
			otherWords = append(otherWords, item)
		}
	}
	return list, otherWords
}

func candidateOf(item string) (sudoku.Candidate, bool) {
	if len(item) != len("r1c1=1") || item[0] != 'r' || item[2] != 'c' || item[4] != '=' {
		return sudoku.Candidate{}, false
	}
	row := int(item[1] - '1')
	column := int(item[3] - '1')
	digit := int(item[5] - '1')
	return sudoku.Candidate{Cell: sudoku.Cell(9*row + column), Digit: digit + 1}, max(row, column, digit) < 9
}

func (w *work) apply(d sudoku.Deduction) {
	board := sudoku.Board{Grid: w.digits, Removed: w.removed}
	board.Apply(d)
	w.digits = board.Grid
	w.removed = board.Removed
}

// changes leaves out whatever lies under a digit.
func (w *work) changes(givens sudoku.Grid) (d sudoku.Deduction) {
	for cell := range sudoku.Cell(81) {
		switch {
		case givens[cell] != 0:
		case w.digits[cell] != 0:
			d.Place = append(d.Place, sudoku.Candidate{Cell: cell, Digit: int(w.digits[cell])})
		default:
			d.Remove = append(d.Remove, w.removedIn(cell)...)
		}
	}
	return d
}

func (w *work) removedIn(cell sudoku.Cell) (list []sudoku.Candidate) {
	for digit := range w.removed[cell].All() {
		list = append(list, sudoku.Candidate{Cell: cell, Digit: digit})
	}
	return list
}

func (w *work) lines() (text string) {
	var removed []sudoku.Candidate
	for cell := range sudoku.Cell(81) {
		removed = append(removed, w.removedIn(cell)...)
	}
	add := func(title, items string) {
		if items != "" {
			text += title + " " + items + "\n"
		}
	}
	add(practiceLine, w.practising)
	add(digitsLine, listOf(w.changes(sudoku.Grid{}).Place))
	add(marksLine, listOf(removed))
	return text
}

// on is a board with the work done on it.
func (w *work) on(board sudoku.Board) sudoku.Board {
	board.Apply(w.changes(board.Grid))
	return board
}

// A wrongChange is a digit of the person's, or a mark that they have taken out, which leaves no solution.
type wrongChange struct {
	sudoku.Candidate
	isMark bool
}

// wrongChanges judges each change together with the sound ones before it, so that any of several solutions will do.
func (w *work) wrongChanges(ctx context.Context, board sudoku.Board) (wrong []wrongChange) {
	changes := w.changes(board.Grid)
	for i, c := range slices.Concat(changes.Place, changes.Remove) {
		tried, isMark := board, i >= len(changes.Place)
		if isMark {
			tried.Removed[c.Cell] |= digitSet(c.Digit)
		} else {
			tried.Grid[c.Cell] = uint8(c.Digit)
		}
		count, _ := sudoku.Count(ctx, tried, 1) // only the context can fail it, and the caller asks that
		if count == 0 || !isMark && board.Removed[c.Cell].Has(c.Digit) {
			wrong = append(wrong, wrongChange{c, isMark})
		} else {
			board = tried
		}
	}
	return wrong
}
