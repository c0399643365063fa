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
	sudoku.Board
	practising string // a rule's ID
}

const (
	digitsLine   = "# my digits:"
	marksLine    = "# marks taken out:"
	practiceLine = "# practising:"
)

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
			w.Apply(sudoku.Deduction{Place: candidates})
		case marksLine:
			w.Apply(sudoku.Deduction{Remove: candidates})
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

func (w *work) lines() (text string) {
	add := func(title, items string) {
		if items != "" {
			text += title + " " + items + "\n"
		}
	}
	add(practiceLine, w.practising)
	add(digitsLine, listOf(filled(w.Grid)...))
	add(marksLine, listOf(each(w.Removed)...))
	return text
}

// changes leaves out whatever lies under a digit.
func (w *work) changes(givens sudoku.Grid) sudoku.Deduction {
	isGiven := func(c sudoku.Candidate) bool { return givens[c.Cell] != 0 }
	isFilled := func(c sudoku.Candidate) bool { return isGiven(c) || w.Grid[c.Cell] != 0 }
	return sudoku.Deduction{
		Place:  slices.DeleteFunc(filled(w.Grid), isGiven),
		Remove: slices.DeleteFunc(each(w.Removed), isFilled),
	}
}

// on is a board with the work done on it.
func (w *work) on(board sudoku.Board) sudoku.Board {
	board.Apply(w.changes(board.Grid))
	return board
}

// A change is a digit of the person's, or a mark that they have taken out.
type change struct {
	sudoku.Candidate
	isMark bool
}

// tryOn makes the change if a solution remains. So any of several solutions is right, and so is an unfinished board.
func (c change) tryOn(ctx context.Context, board *sudoku.Board) bool {
	tried := *board
	switch held := int(board.Grid[c.Cell]); {
	case c.isMark:
		tried.Removed[c.Cell] |= digitSet(c.Digit)
	case held != 0 && held != c.Digit, held == 0 && board.Removed[c.Cell].Has(c.Digit):
		return false
	default:
		tried.Grid[c.Cell] = uint8(c.Digit)
	}
	count, _ := sudoku.Count(ctx, tried, 1) // only the context can fail it, and the caller asks that
	if count > 0 {
		*board = tried
	}
	return count > 0
}

// wrongChanges judges each change together with the sound ones before it.
func (w *work) wrongChanges(ctx context.Context, board sudoku.Board) (wrong []wrongChange) {
	changes := w.changes(board.Grid)
	for i, candidate := range changesOf(changes) {
		if c := (change{candidate, i >= len(changes.Place)}); !c.tryOn(ctx, &board) {
			wrong = append(wrong, wrongChange{c, board})
		}
	}
	return wrong
}
