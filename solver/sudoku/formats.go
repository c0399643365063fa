package sudoku

import (
	"slices"
	"strconv"
	"strings"

	"example.com/workings/solver/internal/padlink"
	"example.com/workings/solver/internal/tidy"
)

// readOneLiner reports false for a line that holds no whole puzzle as one word.
func (p *parser) readOneLiner(line tidy.Line) bool {
	if len(line.Text) < 81 {
		return false
	}
	if p.readHoDoKu(line) || p.readPacked(line) {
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
	case second == 0:
		p.emitRun(line.From(start))
	case completes(gridAt(line.Text[start:]), gridAt(line.Text[second:])) && secondPuzzle(line.Text, second) == 0:
		p.emitRun(line.From(second)) // its solution came first
	default:
		p.fail(line, second, "a second puzzle on this line; give each a line of its own")
	}
	return true
}

func (p *parser) readList(line tidy.Line) {
	for !p.stopped && line.Text != "" {
		start, length := nextRun(line.Text, 0, &withDashes)
		before, after := line.Text[max(start-1, 0):start], line.Text[start+length:]
		isWholeString := strings.ContainsFunc(before, isQuote) && strings.HasPrefix(after, before)
		line = line.From(start)
		switch {
		case length < 20, length < nearlyAGrid && !isWholeString: // an id or a date
		case length != 81:
			p.failCount(line.From(min(length, 81)), length)
		case completes(gridAt(line.Text), p.last):
			p.notes.Add("set aside the solution that follows a puzzle")
		default:
			p.emitRun(line)
		}
		line = line.From(length)
	}
}

// readLink reads one from f-puzzles or SudokuPad.
func (p *parser) readLink(line tidy.Line) bool {
	link, found := padlink.Find(line.Text)
	if !found {
		return false
	}
	p.startOneLiner()
	if second, found := padlink.Find(line.Text[link.End:]); found {
		p.fail(line, link.End+second.Offset, "a second puzzle on this line; give each a line of its own")
		return true
	}
	puzzle, err := link.Read()
	if err != nil {
		p.fail(line, link.Offset, "%v", err)
		return true
	}
	p.notes.Add("read the givens in the link")
	if puzzle.HasMoves {
		p.notes.Add("set aside the digits that a player had filled in")
	}
	if puzzle.Rules != "" {
		p.notes.Add("solved it as a classic Sudoku, whatever else the link's rules say: " + tidy.Quote(puzzle.Rules))
	}
	p.emitBoard(Puzzle{Board{Grid: puzzle.Givens}, line.Number}, func(Cell) tidy.Line { return line.From(link.Offset) })
	return true
}

// readHoDoKu reads a line of HoDoKu's library format. A + marks a placed digit,
// and each deleted candidate is a digit, a row and a column:
//
//	:technique:candidates:7+6.4..8…:412 557:eliminations:placements:
func (p *parser) readHoDoKu(line tidy.Line) bool {
	if line.Text[0] != ':' || strings.Count(line.Text, ":") < 4 {
		return false
	}
	fields := splitAt(line, ':')
	cells := strings.ReplaceAll(fields[3].Text, "+", "")
	if !isGrid(cells) {
		return false
	}
	p.startOneLiner()
	p.notes.Add("read HoDoKu's line as a position, with its placed digits and deleted candidates")

	board := Board{Grid: gridAt(cells)}
	for _, word := range splitAt(fields[4], ' ') {
		switch text := word.Text; {
		case len(text) == 3 && strings.Trim(text, "123456789") == "":
			board.Removed[9*(text[1]-'1')+text[2]-'1'] |= digitOf(text[0])
		case text != "":
			p.fail(word, 0, "%s is not a deleted candidate; write its digit, row and column, as in 412", tidy.Quote(text))
			return true
		}
	}
	p.emitBoard(Puzzle{board, line.Number}, func(cell Cell) tidy.Line {
		before := split(fields[3], func(r rune) bool { return r != '+' })[cell]
		return before.From(len(before.Text))
	})
	return true
}

// readPacked reads one of SudokuWiki's strings, which have two characters for each cell.
func (p *parser) readPacked(line tidy.Line) bool {
	const length = 2 * 81
	if len(line.Text) < length || len(line.Text) > longestLine {
		return false
	}
	for word := range strings.FieldsFuncSeq(line.Text, func(r rune) bool { return !isAlphanumeric(r) }) {
		cells, isVersionB := strings.CutPrefix(word, "S9B")
		if len(cells) != length || !isVersionB && !tidy.HasLetter(cells) {
			continue
		}
		var entries []entry
		for at := line.From(strings.Index(line.Text, cells)); len(entries) < 81; at = at.From(2) {
			digits, ok := unpack(at.Text[:2], isVersionB)
			if !ok {
				break
			}
			entries = append(entries, entry{digits, at})
		}
		if len(entries) == 81 {
			p.startOneLiner()
			p.notes.Add("read SudokuWiki's packed string as a position")
			p.emitEntries(entries)
			return true
		}
	}
	return false
}

func isAlphanumeric(r rune) bool {
	return tidy.IsDigit(r) || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
}

func unpack(pair string, isVersionB bool) (_ Digits, ok bool) {
	if !isVersionB { // the lowest bit marks a given, and the rest are the cell's digits
		value, err := strconv.ParseUint(pair, 32, 16)
		digits, isGiven := Digits(value>>1), value&1 == 1
		return digits, err == nil && (!isGiven || digits.Len() == 1)
	}
	switch value, err := strconv.ParseUint(pair, 36, 16); {
	case value > 18: // candidates
		return Digits(value - 18), Digits(value-18) <= allDigits
	case value > 9: // a placed digit
		return only(int(value - 9)), true
	default: // a given
		return only(int(value)), err == nil
	}
}

// readXML reads the data of each game in a line of an OpenSudoku file.
func (p *parser) readXML(line tidy.Line) {
	if !p.inXML {
		p.startOneLiner()
		p.notes.Add("read the games of an OpenSudoku file, without any moves made in them")
		p.inXML = true
	}
	if line.Text == overlong {
		p.fail(line, 0, "the line is too long; put each <game> on a line of its own")
	}
	pieces := split(line, isQuote)
	for i, data := range pieces[1:] {
		if !strings.HasSuffix(pieces[i].Text, "data=") {
			continue
		}
		p.last = Grid{} // no game is the solution of another
		switch givens := savedGivens(data.Text); {
		case isGrid(data.Text):
			p.emitRun(data)
		case isGrid(givens):
			p.emitBoard(Puzzle{Board{Grid: gridAt(givens)}, data.Number}, func(Cell) tidy.Line { return data })
		default:
			p.fail(data, 0, "this game's data is not 81 digits")
		}
	}
}

// savedGivens reads an exported game. After its version come each cell's digit, its
// notes, and 0 if it cannot be edited, each ended by a bar.
func savedGivens(data string) (givens string) {
	version, cells, _ := strings.Cut(data, ";") // which ends &#10;
	fields := strings.Split(strings.TrimSuffix(cells, "|"), "|")
	if !strings.HasPrefix(version, "version:") || len(fields) < 3*81 || len(fields)%81 != 0 {
		return ""
	}
	for cell := range slices.Chunk(fields, len(fields)/81) {
		switch digit, editable := cell[0], cell[len(cell)-1]; {
		case len(digit) != 1 || !tidy.IsDigit(digit[0]):
			return ""
		case editable == "0":
			givens += digit
		default:
			givens += "."
		}
	}
	return givens
}

const allMarks = 9 * 81

// readAllMarks reads nine characters for each cell: each digit in its own place, or a blank if it is ruled out.
func (p *parser) readAllMarks(line tidy.Line) {
	var entries []entry
	for cell := range Cell(81) {
		marks := line.Text[:9]
		if at := misplacedMark(marks); at >= 0 {
			p.fail(line, at, "as one of %d pencil marks, this must be %d or a blank", allMarks, at+1)
			return
		}
		if digitsIn(marks) == 0 {
			p.fail(line, 0, "%v has no pencil marks; give it all nine if it is open", cell)
			return
		}
		entries = append(entries, entry{digitsIn(marks), line})
		line = line.From(9)
	}
	p.emitEntries(entries)
}

// misplacedMark finds a digit that is not in its own place among each nine, or returns -1.
func misplacedMark(marks string) int {
	for i := range len(marks) {
		if digitOf(marks[i])&^only(i%9+1) != 0 {
			return i
		}
	}
	return -1
}
