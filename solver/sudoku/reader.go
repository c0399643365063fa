package sudoku

import (
	"cmp"
	"io"
	"iter"
	"slices"
	"strings"

	"example.com/workings/solver/input"
	"example.com/workings/solver/internal/tidy"
)

// A Puzzle is one board of a text.
type Puzzle struct {
	Board Board
	Line  int // where it starts, from 1
}

// A Reader reads any number of puzzles in constant memory. Each is a line of 81
// cells, or nine rows: plain, ruled, from a spreadsheet, from source code, or
// with pencil marks. A blank is ., 0, _, *, -, x or -1. It also reads the links and
// files of some other programs, and undoes the wrappers that package input lists.
type Reader struct {
	source       io.Reader
	notes        tidy.Remarks
	allowClashes bool
}

// NewReader reads UTF-8 from r.
func NewReader(r io.Reader) *Reader { return &Reader{source: r} }

// Remarks says what has been set aside so far.
func (r *Reader) Remarks() []string { return r.notes }

// All yields each puzzle in order. For a bad one it yields an *input.Error and
// goes on; any other error is the source's, and ends the sequence.
func (r *Reader) All() iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		source := newScanner(r.source)
		head := tidy.Sample(source.head)
		lines := func(yield func(tidy.Line) bool) {
			for _, line := range head {
				if !yield(line) {
					return
				}
			}
			source.lines(yield)
		}
		best := r.bestUnwrapping(head)
		if err := findOtherLayout(head, best.boards); err != nil {
			yield(Puzzle{Line: err.Line}, err)
			return
		}
		p := parser{notes: &r.notes, allowClashes: r.allowClashes, yield: yield}
		p.readLines(best.unwrapping.Apply(lines, &r.notes))
		if err := source.Err(); err != nil {
			p.emit(Puzzle{}, err)
			return
		}
		p.finish()
	}
}

// findOtherLayout reports a text that is not nine rows of nine, given how many boards were read from its head.
func findOtherLayout(head []tidy.Line, boards int) *input.Error {
	if boards == 0 {
		if side, _ := otherSide(head); side > 0 {
			return tidy.Start.Errorf(0, "this Sudoku is %d × %[1]d, and only 9 × 9 is read", side)
		}
	}
	return tidy.FindColumns(slices.DeleteFunc(slices.Clone(head), func(line tidy.Line) bool {
		_, isWhole := findPuzzle(line.Text) // so a label such as C1 is only its id
		return isWhole
	}))
}

// shape describes the input to the step that undoes wrappers.
var shape = tidy.Shape{Starts: startsRow, Cells: &tidy.Cells{Between: ',', Blank: "-1", Side: 9}, NotesBeside: true}

func startsRow(text string) bool {
	text = strings.TrimLeft(text, "| ")
	return len(text) > 1 && withDashes[text[0]] != notACell &&
		(!tidy.HasLetter(text[:1]) || withDashes[text[1]] != notACell)
}

// A trial is how well one unwrapping reads the head of a text.
type trial struct {
	unwrapping tidy.Unwrapping
	boards     int
	fault      error // the first
}

func (t *trial) count(_ Puzzle, err error) bool {
	if err == nil {
		t.boards++
	}
	t.fault = cmp.Or(t.fault, err)
	return true
}

func (t trial) beats(other trial) bool {
	switch {
	case t.boards != other.boards:
		return t.boards > other.boards
	case t.fault == nil || other.fault == nil:
		return other.fault != nil
	}
	return t.boards == 0 && tidy.IsFurther(t.fault, other.fault)
}

// bestUnwrapping is the first that reads the head without fault, or else the one that reads most of it.
func (r *Reader) bestUnwrapping(head []tidy.Line) (best trial) {
	for unwrapping := range tidy.Unwrappings(slices.Values(head), shape) {
		t := trial{unwrapping: unwrapping}
		p := parser{notes: new(tidy.Remarks), allowClashes: r.allowClashes, yield: t.count}
		p.readLines(unwrapping.Apply(slices.Values(head), p.notes))
		p.finish()
		if unwrapping == nil || t.beats(best) {
			best = t
		}
		if best.fault == nil || p.inXML {
			break
		}
	}
	return best
}

// Parse reads a text that holds one puzzle, in any form that [Reader] knows.
// The remarks say what was set aside. An error is an *input.Error.
func Parse(text string) (board Board, remarks []string, err error) {
	reader := NewReader(strings.NewReader(text))
	board, err = reader.only()
	return board, reader.notes, err
}

// ParseUnchecked is [Parse] for a board whose digits may clash.
func ParseUnchecked(text string) (Board, error) {
	return (&Reader{source: strings.NewReader(text), allowClashes: true}).only()
}

// ParseAttempt is [ParseUnchecked] for someone's try at a solution, of which only the digits matter.
func ParseAttempt(text string) (Grid, error) {
	board, err := ParseUnchecked(text)
	return board.Grid, err
}

func (r *Reader) only() (Board, error) {
	var first Puzzle
	for puzzle, err := range r.All() {
		switch {
		case err != nil:
			return Board{}, err
		case first.Line > 0:
			return Board{}, tidy.Line{Number: puzzle.Line}.Errorf(0, "a second puzzle; give only one")
		}
		first = puzzle
	}
	return first.Board, nil
}
