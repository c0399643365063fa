package sudoku

import (
	"fmt"
	"iter"
	"strings"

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
	mostTitles  = 20
	nearlyAGrid = 60 // so many cells in a run were meant for a puzzle
	advice      = "give 81 cells on a line, or nine rows of nine, with . or 0 for a blank"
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
	case p.inXML || isXML(line.Text):
		p.readXML(line)
	case !isComment(line.Text) && p.readLink(line):
	case len(raw.Text) > longestLine && !isListOnALine(line.Text):
		p.closeRows()
		p.fail(raw, 0, "the line is too long to be a Sudoku; %s", advice)
	case isComment(line.Text):
		p.notes.Add("set aside comment lines")
		p.addGap(blankGap)
	case p.readOneLiner(line):
	case isDate(line.Text) && len(p.rows.waiting)%9 == 0:
		p.readProse(line, 0)
	case isRule(line.Text):
		p.addRule(line)
	case (p.count > 0 || len(p.rows.waiting) > 0) && isSavedMove(line.Text):
		p.closeRows()
		p.notes.Add("set aside the moves of the saved game")
	default:
		p.readRow(raw, line)
	}
}

func (p *parser) readRow(raw, line tidy.Line) {
	raw.Text = blankOut(raw.Text)
	entries, err := readEntries(raw)
	start, run := longestRun(line.Text, &cellValue)
	if dashedStart, dashed := longestDashedRun(line.Text); run < nearlyAGrid && dashed > run {
		start, run = dashedStart, dashed
	}
	switch count := len(entries); {
	case run == allMarks:
		p.startOneLiner()
		p.readAllMarks(line.From(start))
	case run >= nearlyAGrid && count != 81 && (err == nil || standsAlone(line.Text, start, run)):
		p.startOneLiner()
		p.failCount(line.From(start+min(run, 81)), run)
	case err != nil && isProse(raw):
		p.readProse(line, run)
	case err != nil && len(raw.Text) >= 72 && run > 9:
		p.startOneLiner()
		p.emit(Puzzle{Line: line.Number}, err)
	case err == nil && count == 0: // only brackets
		p.addGap(ruleGap)
	case count == 81:
		p.startOneLiner()
		p.emitEntries(entries)
	case count > 27:
		p.startOneLiner()
		p.failCount(entries[min(count-1, 81)].at, count)
	default:
		p.addRows(row{line: raw, entries: entries, err: err}, line.Text)
	}
}

// startOneLiner settles whatever lies above a puzzle that has a line to itself.
func (p *parser) startOneLiner() {
	p.closeRows()
	p.settleProse(false)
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
		if !p.hasReports {
			const remark = "set aside what is said of each puzzle, such as line %d: %s"
			p.notes.Add(fmt.Sprintf(remark, line.Number, tidy.Quote(line.Text)))
		}
		p.hasReports = true
		p.settleSolution()
		return
	}
	p.prose = append(p.prose, line)
	if len(p.prose) > mostTitles {
		p.settleProse(false)
	}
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
			p.failProse(line)
		}
	}
	p.prose = p.prose[:0]
}

func (p *parser) finish() {
	p.closeRows()
	p.settleSolution()
	switch {
	case p.count == 0 && len(p.prose) > 0:
		p.failProse(p.prose[0])
	case p.count == 0 && p.inXML:
		p.fail(tidy.Start, 0, "the file has no <game> in it")
	case p.count == 0:
		p.fail(tidy.Start, 0, "the input is empty; %s", advice)
	case p.count == 1 && len(p.prose) > 0:
		p.notes.Add("set aside the words below the puzzle")
	default:
		p.settleProse(false)
	}
}

// emitRun takes a line that starts with 81 cells.
func (p *parser) emitRun(line tidy.Line) {
	puzzle := Puzzle{Board{Grid: gridAt(line.Text)}, line.Number}
	p.emitBoard(puzzle, func(cell Cell) tidy.Line { return line.From(int(cell)) })
}

// emitEntries takes 81 of them.
func (p *parser) emitEntries(entries []entry) {
	puzzle := Puzzle{Line: entries[0].at.Number}
	for cell, e := range entries {
		if e.digits.Len() == 1 {
			puzzle.Board.Grid[cell] = uint8(e.digits.first())
		} else if e.digits != 0 {
			puzzle.Board.Removed[cell] = allDigits &^ e.digits
			p.notes.Add("kept the pencil marks, and read a cell with one mark as filled")
		}
	}
	p.emitBoard(puzzle, func(cell Cell) tidy.Line { return entries[cell].at })
}

func (p *parser) emitBoard(puzzle Puzzle, placeOf func(Cell) tidy.Line) {
	switch clash := puzzle.Board.Grid.clash(); {
	case p.allowClashes:
		p.emit(puzzle, nil)
	case clash != nil:
		p.fail(placeOf(clash.Cells[1]), 0, "%s; correct one of them", clash.Reason)
	case completes(puzzle.Board.Grid, p.last):
		p.solution = new(puzzle)
		p.last = Grid{}
	default:
		p.emit(puzzle, nil)
	}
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

func (p *parser) fail(line tidy.Line, offset int, format string, args ...any) {
	err := line.Errorf(offset, format, args...)
	p.emit(Puzzle{Line: err.Line}, err)
}

func (p *parser) failProse(line tidy.Line) {
	if isAddress(line.Text) {
		p.fail(line, 0, "this address does not hold its puzzle, and nothing is fetched; %s", advice)
	} else {
		p.fail(line, 0, "%s is not a Sudoku%s; %s", tidy.Quote(line.Text), tidy.DownloadHint(line.Text), advice)
	}
}

func (p *parser) failCount(at tidy.Line, cells int) {
	const miscount = "the puzzle has %d cells, not 81: "
	switch {
	case cells > (81+allMarks)/2:
		p.fail(at, 0, miscount+"nor is it %d pencil marks, nine for each cell", cells, allMarks)
	case cells > 81:
		p.fail(at, 0, miscount+"remove the %d after r9c9, or look for one typed twice", cells, cells-81)
	default:
		p.fail(at, 0, miscount+"it stops before %v; look for a missed digit or blank", cells, Cell(cells))
	}
}
