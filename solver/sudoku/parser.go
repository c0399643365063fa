package sudoku

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"example.com/workings/solver/input"
	"example.com/workings/solver/internal/tidy"
)

// A parser sorts lines into puzzles, rows of puzzles, and what is neither.
type parser struct {
	notes        *tidy.Remarks
	allowClashes bool
	yield        func(Puzzle, error) bool

	stopped bool
	count   int // puzzles and faults yielded
	rows    rows

	prose     []tidy.Line // words since the last puzzle: titles, or bad lines of a list
	lastTitle string      // without its digits
	inXML     bool

	last       Grid    // the puzzle before
	solution   *Puzzle // of that one, held until the next line shows whose it is
	hasReports bool    // the text is a solver's output
}

const (
	mostTitles = 20
	advice     = "give 81 cells on a line, or nine rows of nine, with . or 0 for a blank"
)

func (p *parser) readLines(lines iter.Seq[tidy.Line]) {
	for line := range lines {
		if strings.EqualFold(line.Text, "[State]") { // an .sdk file's saved game
			p.notes.Add("set aside the saved game after [State]")
			return
		}
		p.readLine(line)
		if p.stopped {
			return
		}
	}
}

func (p *parser) readLine(raw tidy.Line) {
	line, filled := raw.Trim()
	switch {
	case !filled && (strings.Count(raw.Text, "\t") < 8 || line.Text != ""):
		if line.Text != "" {
			p.notes.Add("set aside a code fence")
		}
		p.addGap(blankGap)
	case p.inXML || isOpenSudoku(line.Text):
		p.readXML(line)
	case len(raw.Text) > longestLine && !isListOnALine(line.Text):
		p.closeRows()
		p.fail(raw.Errorf(0, "the line is too long to be a Sudoku; %s", advice))
	case isComment(line.Text):
		p.notes.Add("set aside comment lines")
		p.addGap(blankGap)
	case p.readOneLiner(line):
	case isDate(line.Text) && len(p.rows.waiting)%9 == 0:
		p.readProse(line, 0)
	case isRule(line.Text):
		p.addRule(line)
	case p.hasBegun() && isSavedMove(line.Text):
		p.closeRows()
		p.notes.Add("set aside the moves of the saved game")
	default:
		p.readRow(raw, line)
	}
}

func (p *parser) hasBegun() bool { return p.count > 0 || len(p.rows.waiting) > 0 }

func (p *parser) readRow(raw, line tidy.Line) {
	raw.Text = blankOut(raw.Text)
	entries, err := readEntries(raw)
	start, run := longestRun(line.Text, &cellValue)
	if dashedStart, dashed := longestDashedRun(line.Text); run < 60 && dashed > run {
		start, run = dashedStart, dashed
	}
	switch count := len(entries); {
	case run == allMarks:
		p.readAllMarks(line.From(start))
	case run >= 60 && count != 81 && (err == nil || standsAlone(line.Text, start, run)):
		p.startOneLiner()
		p.fail(line.Errorf(start+min(run, 81), "the puzzle has %d cells, not 81: %s", run, miscount(run)))
	case err != nil && isProse(raw.Text):
		p.readProse(line, run)
	case err != nil && len(raw.Text) >= 72 && run > 9:
		p.startOneLiner()
		p.emit(Puzzle{Line: line.Number}, err)
	case err == nil && count == 0: // only brackets
		p.addGap(ruleGap)
	case count == 81:
		p.startOneLiner()
		p.emitEntries(entries, func(Cell) tidy.Line { return raw })
	case count > 27:
		p.startOneLiner()
		p.fail(
			raw.Errorf(entries[min(count-1, 81)].offset, "the puzzle has %d cells, not 81: %s", count, miscount(count)),
		)
	default:
		p.addRows(raw, line.Text, entries, err)
	}
}

// standsAlone tells a run of cells beside an id from one that a stray letter has cut.
func standsAlone(text string, start, length int) bool {
	return !tidy.HasLetter(text[max(start-1, 0):start] + text[start+length:min(start+length+1, len(text))])
}

// readProse takes a line of words, and the length of its longest run of cells.
func (p *parser) readProse(line tidy.Line, run int) {
	const longestFigure = 12
	p.closeRows()
	if p.count > 0 && run <= longestFigure && isReport(line.Text) {
		p.noteReport(line)
		return
	}
	p.prose = append(p.prose, line)
	if len(p.prose) > mostTitles {
		p.settleProse(false)
	}
}

func (p *parser) noteReport(line tidy.Line) {
	if !p.hasReports {
		p.notes.Add(
			fmt.Sprintf(
				"set aside what is said of each puzzle, such as line %d: %s",
				line.Number,
				tidy.Quote(line.Text),
			),
		)
	}
	p.hasReports = true
	p.settleSolution()
}

// settleProse decides what the lines of words were. Above the first puzzle, or
// above one in rows, they are titles. Between the lines of a list they are bad
// lines, unless they follow the pattern of an earlier title.
func (p *parser) settleProse(aboveRows bool) {
	titles := (aboveRows || p.count == 0) && len(p.prose) <= mostTitles
	for _, line := range p.prose {
		pattern := strings.Join(strings.FieldsFunc(line.Text, tidy.IsDigit), "0")
		if titles || pattern == p.lastTitle && !isAddress(line.Text) {
			p.notes.Title(line)
			p.lastTitle = pattern
		} else {
			p.fail(notASudoku(line))
		}
	}
	p.prose = p.prose[:0]
}

func notASudoku(line tidy.Line) *input.Error {
	if isAddress(line.Text) {
		return line.Errorf(0, "this address does not hold its puzzle, and nothing is fetched; %s", advice)
	}
	return line.Errorf(0, "%s is not a Sudoku%s; %s", tidy.Quote(line.Text), tidy.DownloadHint(line.Text), advice)
}

func (p *parser) finish() {
	p.closeRows()
	p.settleSolution()
	switch {
	case p.count == 0 && len(p.prose) > 0:
		p.fail(notASudoku(p.prose[0]))
	case p.count == 0 && p.inXML:
		p.fail(tidy.Start.Errorf(0, "the file has no <game> in it"))
	case p.count == 0:
		p.fail(tidy.Start.Errorf(0, "the input is empty; %s", advice))
	case p.count == 1 && len(p.prose) > 0:
		p.notes.Add("set aside the words below the puzzle")
	default:
		p.settleProse(false)
	}
}

// emitEntries takes 81 of them.
func (p *parser) emitEntries(entries []entry, lineOf func(Cell) tidy.Line) {
	puzzle := Puzzle{Line: lineOf(0).Number}
	for cell, e := range entries {
		if e.digits.Len() == 1 {
			puzzle.Board.Grid[cell] = uint8(e.digits.first())
		} else if e.digits != 0 {
			puzzle.Board.Removed[cell] = allDigits &^ e.digits
			p.notes.Add("kept the pencil marks, and read a cell with one mark as filled")
		}
	}
	p.emitChecked(puzzle, func(cell Cell) (tidy.Line, int) { return lineOf(cell), entries[cell].offset })
}

func (p *parser) emitChecked(puzzle Puzzle, where func(Cell) (tidy.Line, int)) {
	grid := &puzzle.Board.Grid
	if earlier, later, house, found := grid.Clash(); found && !p.allowClashes {
		line, offset := where(later)
		p.fail(
			line.Errorf(
				offset,
				"%v and %v both hold %d in %v; correct one of them",
				earlier,
				later,
				grid[later],
				house,
			),
		)
		return
	}
	if completes(grid, &p.last) && !p.allowClashes {
		p.solution = new(puzzle)
		p.last = Grid{}
		return
	}
	p.emit(puzzle, nil)
}

// completes reports whether a grid is full, and fills in a puzzle that has both givens and blanks.
func completes(grid, puzzle *Grid) bool {
	return !slices.Contains(grid[:], 0) && agrees(*grid, *puzzle) && *puzzle != *grid && *puzzle != Grid{}
}

// settleSolution sets it aside in a solver's output. In a bare list it is an entry,
// since a program may count on an answer for each line.
func (p *parser) settleSolution() {
	solution := p.solution
	p.solution = nil
	switch {
	case solution == nil:
	case p.hasReports:
		p.notes.Add("set aside the solution that follows a puzzle")
	default:
		p.notes.Add("read the solution that follows a puzzle as another entry")
		p.emit(*solution, nil)
	}
}

func (p *parser) emit(puzzle Puzzle, err error) {
	p.settleSolution()
	p.count++
	p.last = puzzle.Board.Grid
	p.stopped = p.stopped || !p.yield(puzzle, err)
}

func (p *parser) fail(err *input.Error) { p.emit(Puzzle{Line: err.Line}, err) }
