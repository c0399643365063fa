package sudoku

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"iter"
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
// with pencil marks. A blank is ., 0, _, * or x.
type Reader struct {
	source       io.Reader
	notes        tidy.Remarks
	allowClashes bool

	yield   func(Puzzle, error) bool
	stopped bool
	count   int         // puzzles and faults yielded
	prose   []tidy.Line // words since the last puzzle: titles, or bad lines of a list
	rows    *block      // the puzzle being gathered
	held    *block      // a whole one, kept until it is clear that no stray row follows
}

// NewReader reads from r, which may be UTF-8 or UTF-16.
func NewReader(r io.Reader) *Reader { return &Reader{source: r} }

// Remarks says what has been set aside so far.
func (r *Reader) Remarks() []string { return r.notes }

const (
	longestLine = 4096
	mostTitles  = 20
	advice      = "give 81 cells on a line, or nine rows of nine, with . or 0 for a blank"
)

// All yields each puzzle in order. For a bad one it yields an *input.Error and
// goes on; any other error is the source's, and ends the sequence.
func (r *Reader) All() iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		r.yield = yield
		scanner := bufio.NewScanner(input.NewReader(r.source))
		scanner.Buffer(make([]byte, 0, 16*longestLine), 16*longestLine)
		scanner.Split(splitLines)
		for number := 1; !r.stopped && scanner.Scan(); number++ {
			if len(scanner.Bytes()) > longestLine {
				r.closeRows()
				r.fail(tidy.Line{Number: number}.Errorf(0, "the line is too long to be a Sudoku; %s", advice))
				for !r.stopped && len(scanner.Bytes()) > longestLine && scanner.Scan() {
				}
				continue
			}
			text := input.Decode(scanner.Text())
			if strings.EqualFold(text, "[State]") { // an .sdk file's saved game
				r.notes.Add("set aside the saved game after [State]")
				break
			}
			r.readLine(tidy.Line{Text: text, Number: number})
		}
		if err := scanner.Err(); err != nil {
			r.emit(Puzzle{}, err)
			return
		}
		r.finish()
	}
}

// splitLines ends lines at LF, CRLF or CR. It gives an overlong line in pieces
// of more than longestLine bytes, and then the rest.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := min(len(data), longestLine+1)
	for _, ending := range [...]byte{'\n', '\r'} {
		if at := bytes.IndexByte(data[:end], ending); at >= 0 {
			end = at
		}
	}
	switch rest := data[end:]; {
	case end > longestLine:
		return end, data[:end], nil
	case len(data) == 0, len(rest) < 3 && !atEOF:
		return 0, nil, nil
	case bytes.HasPrefix(rest, []byte("\r\r\n")):
		return end + 3, data[:end], nil
	case bytes.HasPrefix(rest, []byte("\r\n")):
		return end + 2, data[:end], nil
	}
	return min(end+1, len(data)), data[:end], nil
}

func (r *Reader) emit(puzzle Puzzle, err error) {
	r.count++
	r.stopped = r.stopped || !r.yield(puzzle, err)
}

func (r *Reader) fail(err *input.Error) { r.emit(Puzzle{Line: err.Line}, err) }

func (r *Reader) readLine(raw tidy.Line) {
	line, ok := tidy.Trim(raw.Text, raw.Number)
	switch {
	case !ok && (strings.Count(raw.Text, "\t") < 8 || line.Text != ""):
		if line.Text != "" {
			r.notes.Add("set aside a code fence")
		}
		if r.rows == nil {
			r.closeRows()
		}
	case isComment(line.Text):
		r.notes.Add("set aside comment lines")
	default:
		if start, length := longestRun(line.Text); length == 81 {
			r.closeRows()
			r.settleProse(false)
			r.readOneLiner(line, start)
		} else if !isRule(line.Text) {
			r.readRow(raw, line)
		}
	}
}

func (r *Reader) readOneLiner(line tidy.Line, start int) {
	puzzle := Puzzle{Line: line.Number}
	for i := range puzzle.Board.Grid {
		puzzle.Board.Grid[i] = cellValue[line.Text[start+i]]
	}
	if len(line.Text) > 81 {
		r.notes.Add("set aside the text beside the 81 cells")
	}
	r.emitChecked(puzzle, func(cell Cell) (tidy.Line, int) { return line, start + int(cell) })
}

func (r *Reader) emitChecked(puzzle Puzzle, where func(Cell) (tidy.Line, int)) {
	if earlier, later, house, found := puzzle.Board.Grid.Clash(); found && !r.allowClashes {
		line, offset := where(later)
		r.fail(line.Errorf(offset, "%v and %v both hold %d in %v; correct one of them", earlier, later, puzzle.Board.Grid[later], house))
		return
	}
	r.emit(puzzle, nil)
}

func (r *Reader) readRow(raw, line tidy.Line) {
	raw.Text = blankOut(raw.Text)
	entries, err := readEntries(raw)
	start, run := longestRun(line.Text)
	switch {
	case run >= 60 && len(entries) != 81 && (err == nil || standsAlone(line.Text, start, run)):
		r.closeRows()
		r.settleProse(false)
		r.fail(line.Errorf(start+min(run, 81), "the puzzle has %d cells, not 81: %s", run, miscount(run)))
	case err != nil && isProse(raw.Text):
		r.closeRows()
		if r.prose = append(r.prose, line); len(r.prose) > mostTitles {
			r.settleProse(false)
		}
	case err == nil && len(entries) == 0: // only brackets
	default:
		r.addRow(raw, entries, err)
	}
}

// standsAlone tells a run of cells beside an id from one that a stray letter has cut.
func standsAlone(text string, start, length int) bool {
	return !tidy.HasLetter(text[max(start-1, 0):start] + text[start+length:min(start+length+1, len(text))])
}

func miscount(cells int) string {
	if cells > 81 {
		return fmt.Sprintf("remove the %d after r9c9, or look for one typed twice", cells-81)
	}
	return fmt.Sprintf("it stops before %v; look for a missed digit or blank", Cell(cells))
}

// settleProse decides what the lines of words were. Above the first puzzle, or
// above one in rows, they are titles; between the lines of a list, bad lines.
func (r *Reader) settleProse(aboveRows bool) {
	titles := (aboveRows || r.count == 0) && len(r.prose) <= mostTitles
	for _, line := range r.prose {
		if titles {
			r.notes.Title(line)
		} else {
			r.fail(notASudoku(line))
		}
	}
	r.prose = r.prose[:0]
}

func notASudoku(line tidy.Line) *input.Error {
	return line.Errorf(0, "%s is not a Sudoku%s; %s", tidy.Quote(line.Text), tidy.DownloadHint(line.Text), advice)
}

func (r *Reader) finish() {
	r.closeRows()
	switch {
	case r.count == 0 && len(r.prose) > 0:
		r.fail(notASudoku(r.prose[0]))
	case r.count == 0:
		r.fail(tidy.Start.Errorf(0, "the input is empty; %s", advice))
	case r.count == 1 && len(r.prose) > 0:
		r.notes.Add("set aside the words below the puzzle")
	default:
		r.settleProse(false)
	}
}

// Parse reads a text that holds one puzzle, in any form that [Reader] knows.
// The remarks say what was set aside. An error is an *input.Error.
func Parse(text string) (board Board, remarks []string, err error) {
	reader := NewReader(strings.NewReader(text))
	board, err = reader.only()
	return board, reader.notes, err
}

// ParseAttempt is [Parse] for someone's try at a solution, whose digits may clash.
func ParseAttempt(text string) (Grid, error) {
	board, err := (&Reader{source: strings.NewReader(text), allowClashes: true}).only()
	return board.Grid, err
}

func (r *Reader) only() (board Board, err error) {
	for puzzle, err := range r.All() {
		if err == nil && r.count > 1 {
			err = tidy.Line{Number: puzzle.Line}.Errorf(0, "a second puzzle; give only one")
		}
		if err != nil {
			return Board{}, err
		}
		board = puzzle.Board
	}
	return board, nil
}
