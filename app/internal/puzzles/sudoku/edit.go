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
		return placeKey + " " + listOf(d.Place)
	}
	return removeKey + " " + listOf(d.Remove)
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
		w.digits[cell] = 0
		w.removed[cell] = 0
		return p.rewritten(board) + w.lines(), nil
	case board.Grid[cell] != 0:
		return "", fmt.Errorf("%v is a given; choose Givens to change it", cell)
	case gesture.Tool == digitsTool:
		w.digits[cell] = uint8(digit)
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
			w.digits[c.Cell] = uint8(c.Digit)
		case verb == removeKey:
			w.removed[c.Cell] |= digitSet(c.Digit)
		case w.digits[c.Cell] != 0:
			w.digits[c.Cell] = 0
		default:
			w.removed[c.Cell] &^= digitSet(c.Digit)
		}
	}
}

// toggleMark puts them all back if the digit is 0.
func (w *work) toggleMark(board sudoku.Board, cell sudoku.Cell, digit int) error {
	unmarked := (&work{digits: w.digits}).on(board)
	switch {
	case w.digits[cell] != 0:
		return fmt.Errorf("%v has your %d, and so no marks; choose Fill to erase it", cell, w.digits[cell])
	case digit == 0:
		w.removed[cell] = 0
	case !unmarked.Candidates()[cell].Has(digit):
		return fmt.Errorf("%d is already ruled out of %v", digit, cell)
	default:
		w.removed[cell] ^= digitSet(digit)
	}
	return nil
}

// withWork leaves the givens as the person wrote them, unless nothing can follow that.
func (p *parsed) withWork(w work) string {
	board := p.boards[0].board()
	text := strings.TrimRight(p.text, "\r\n") + "\n"
	if grid, err := sudoku.ParseAttempt(text + w.lines()); err != nil || grid != board.Grid {
		text = p.rewritten(board)
	}
	return text + w.lines()
}

// rewritten is a board under the comments that the text has.
func (p *parsed) rewritten(board sudoku.Board) string {
	var comments strings.Builder
	for line := range strings.Lines(p.text) {
		if isComment(line) {
			comments.WriteString(strings.TrimSpace(line) + "\n")
		}
	}
	text := comments.String() + written(board)
	if grid, err := sudoku.ParseAttempt(text); err != nil || grid != board.Grid {
		return written(board) // they were rows, with # for a blank
	}
	return text
}

func isComment(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "#") }

// written is a board in nine rows, with its pencil marks if it has any.
func written(board sudoku.Board) string {
	if board.Removed == [81]sudoku.Digits{} {
		return inRows(board.Grid.String())
	}
	var text strings.Builder
	for cell, digit := range board.Grid {
		marks := (^board.Removed[cell]).String()
		if digit != 0 {
			marks = fmt.Sprint(digit)
		}
		if cell%9 == 8 {
			text.WriteString(marks + "\n")
		} else {
			fmt.Fprintf(&text, "%-10s", marks)
		}
	}
	return text.String()
}

// marksIn reads back what written has written of the marks, which the solver's reader gives only for a sound board.
func marksIn(text string) *[81]sudoku.Digits {
	var cells []string
	for line := range strings.Lines(text) {
		if !isComment(line) {
			cells = append(cells, strings.FieldsFunc(line, func(r rune) bool { return r < '1' || r > '9' })...)
		}
	}
	if len(cells) != 81 {
		return nil
	}
	var removed [81]sudoku.Digits
	for cell, marks := range cells {
		for digit := 1; digit <= 9 && len(marks) > 1; digit++ {
			if !strings.Contains(marks, strconv.Itoa(digit)) {
				removed[cell] |= digitSet(digit)
			}
		}
	}
	return &removed
}
