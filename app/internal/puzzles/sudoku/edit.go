package sudoku

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/solver/sudoku"
)

// The tools.
const (
	givensTool = "type"
	digitsTool = "digit"
	marksTool  = "marks"
)

// A button's key is one of these, and then a list of candidates.
const (
	placeKey    = "place"
	removeKey   = "remove"
	takeBackKey = "take-back"
)

func moveKey(d *sudoku.Deduction) string {
	if d.Place != nil {
		return placeKey + " " + listOf(d.Place...)
	}
	return removeKey + " " + listOf(d.Remove...)
}

func (p *parsed) Edit(gesture puzzle.Gesture, _ puzzle.Settings) (string, error) {
	if p.isList() {
		return "", errors.New("a list cannot be typed on; open one puzzle by itself, from the List tab")
	}
	board, w := p.boards[0].board(), p.work
	if gesture.Tool == "" {
		w.press(gesture.Key)
		return p.withWork(w), nil
	}
	var cell sudoku.Cell
	found := false
	if len(gesture.Spots) > 0 {
		cell, found = cellAt(gesture.Spots[0])
	}
	digit, _ := strconv.Atoi(gesture.Key) // 0 erases
	var err error
	switch {
	case !found:
		return "", errors.New("pick a cell first")
	case gesture.Tool == givensTool:
		board.Grid[cell] = uint8(digit)
		board.Removed[cell] = 0
		w.Grid[cell] = 0
		w.Removed[cell] = 0
		return p.rewritten(board) + w.lines(), nil
	case board.Grid[cell] != 0:
		return "", fmt.Errorf("%v is a given; choose Givens to change it", cell)
	case gesture.Tool == digitsTool:
		w.Grid[cell] = uint8(digit)
	default:
		err = w.toggleMark(board, cell, digit)
	}
	return p.withWork(w), err
}

func (w *work) press(key string) {
	verb, items, _ := strings.Cut(key, " ")
	candidates, _ := candidatesOf(items)
	for _, c := range candidates {
		switch {
		case verb == placeKey:
			w.Grid[c.Cell] = uint8(c.Digit)
		case verb == removeKey:
			w.Removed[c.Cell] |= digitSet(c.Digit)
		case w.Grid[c.Cell] != 0:
			w.Grid[c.Cell] = 0
		default:
			w.Removed[c.Cell] &^= digitSet(c.Digit)
		}
	}
}

// toggleMark puts them all back if the digit is 0.
func (w *work) toggleMark(board sudoku.Board, cell sudoku.Cell, digit int) error {
	unmarked := (&work{Board: sudoku.Board{Grid: w.Grid}}).on(board)
	switch {
	case w.Grid[cell] != 0:
		return fmt.Errorf("%v has your %d, and so no marks; choose Fill to erase it", cell, w.Grid[cell])
	case digit == 0:
		w.Removed[cell] = 0
	case !unmarked.Candidates()[cell].Has(digit):
		return fmt.Errorf("%d is already ruled out of %v", digit, cell)
	default:
		w.Removed[cell] ^= digitSet(digit)
	}
	return nil
}

// withWork leaves the givens as the person wrote them, unless nothing can follow that.
func (p *parsed) withWork(w work) string {
	board := p.boards[0].board()
	if text := strings.TrimRight(p.text, "\r\n") + "\n" + w.lines(); readsAs(text, board) {
		return text
	}
	return p.rewritten(board) + w.lines()
}

// rewritten is a board under the comments that the text has.
func (p *parsed) rewritten(board sudoku.Board) string {
	var comments strings.Builder
	for line := range strings.Lines(p.text) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "#") {
			comments.WriteString(line + "\n")
		}
	}
	if text := comments.String() + written(board); readsAs(text, board) {
		return text
	}
	return written(board) // they were rows, with # for a blank
}

func readsAs(text string, board sudoku.Board) bool {
	grid, err := sudoku.ParseAttempt(text)
	return err == nil && grid == board.Grid
}
