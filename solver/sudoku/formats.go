package sudoku

import (
	"slices"
	"strconv"
	"strings"

	"example.com/workings/solver/internal/tidy"
)

// readHoDoKu reads a line of HoDoKu's library format. A + marks a placed digit,
// and each deleted candidate is a digit, a row and a column:
//
//	:technique:candidates:7+6.4..8…:412 557:eliminations:placements:
func (p *parser) readHoDoKu(line tidy.Line) bool {
	if line.Text[0] != ':' {
		return false
	}
	fields := strings.SplitN(line.Text, ":", 6)
	if len(fields) < 5 {
		return false
	}
	cells := strings.ReplaceAll(fields[3], "+", "")
	if _, length := longestRun(cells, &cellValue); length != 81 || len(cells) != 81 {
		return false
	}
	p.startOneLiner()
	p.notes.Add("read HoDoKu's line as a position, with its placed digits and deleted candidates")

	puzzle := Puzzle{Line: line.Number, Board: Board{Grid: gridAt(cells)}}
	start := len(strings.Join(fields[:3], ":")) + 1
	offset := start + len(fields[3]) + 1
	for word := range strings.SplitSeq(fields[4], " ") {
		switch {
		case word == "":
		case len(word) != 3 || strings.Trim(word, "123456789") != "":
			p.fail(
				line.Errorf(
					offset,
					"%s is not a deleted candidate; write its digit, row and column, as in 412",
					tidy.Quote(word),
				),
			)
			return true
		default:
			puzzle.Board.Removed[9*(word[1]-'1')+word[2]-'1'] |= only(int(word[0] - '0'))
		}
		offset += len(word) + 1
	}
	p.emitChecked(puzzle, func(cell Cell) (tidy.Line, int) {
		at := start
		for passed := Cell(0); passed < cell || line.Text[at] == '+'; at++ {
			if line.Text[at] != '+' {
				passed++
			}
		}
		return line, at
	})
	return true
}

const packedLength = 2 * 81

// readPacked reads one of SudokuWiki's strings, which have two characters for each cell.
func (p *parser) readPacked(line tidy.Line) bool {
	if len(line.Text) < packedLength || len(line.Text) > longestLine {
		return false
	}
	for word := range strings.FieldsFuncSeq(line.Text, func(r rune) bool { return !isAlphanumeric(r) }) {
		cells, isVersionB := strings.CutPrefix(word, "S9B")
		if len(cells) != packedLength || !isVersionB && strings.Trim(cells, "0123456789") == "" {
			continue
		}
		if entries := unpack(cells, strings.Index(line.Text, cells), isVersionB); entries != nil {
			p.startOneLiner()
			p.notes.Add("read SudokuWiki's packed string as a position")
			p.emitEntries(entries, func(Cell) tidy.Line { return line })
			return true
		}
	}
	return false
}

func isAlphanumeric(r rune) bool {
	return tidy.IsDigit(r) || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
}

func unpack(cells string, offset int, isVersionB bool) (entries []entry) {
	unpackCell := unpackFirstVersion
	if isVersionB {
		unpackCell = unpackVersionB
	}
	for i := 0; i < len(cells); i += 2 {
		digits, ok := unpackCell(cells[i : i+2])
		if !ok {
			return nil
		}
		entries = append(entries, entry{digits, offset + i})
	}
	return entries
}

// In base 32, the lowest bit marks a given, and the rest are the cell's digits.
func unpackFirstVersion(pair string) (Digits, bool) {
	value, err := strconv.ParseUint(pair, 32, 16)
	digits, isGiven := Digits(value>>1), value&1 == 1
	return digits, err == nil && (!isGiven || digits.Len() == 1)
}

// In base 36, 1 to 9 are givens, 10 to 18 are placed digits, and the rest are 18 more than a set of candidates.
func unpackVersionB(pair string) (Digits, bool) {
	value, err := strconv.ParseUint(pair, 36, 16)
	switch {
	case err != nil || value > 18+uint64(allDigits):
		return 0, false
	case value > 18:
		return Digits(value - 18), true
	case value > 9:
		return only(int(value - 9)), true
	}
	return only(int(value)), true
}

func isOpenSudoku(text string) bool {
	return strings.HasPrefix(text, "<") && (strings.Contains(text, "<opensudoku") || strings.Contains(text, "<game "))
}

// readXML reads the data of each game in a line of an OpenSudoku file.
func (p *parser) readXML(line tidy.Line) {
	if !p.inXML {
		p.startOneLiner()
		p.notes.Add("read the games of an OpenSudoku file, without any moves made in them")
		p.inXML = true
	}
	if len(line.Text) > longestLine && strings.Trim(line.Text, "?") == "" {
		p.fail(line.Errorf(0, "the line is too long; put each <game> on a line of its own"))
	}
	for !p.stopped {
		at := strings.Index(line.Text, "data=")
		if at < 0 || len(line.Text) <= at+len("data=") {
			return
		}
		quote := line.Text[at+len("data="):][:1]
		line = line.From(at + len("data="))
		if quote == `"` || quote == "'" {
			line = line.From(1)
			data, _, _ := strings.Cut(line.Text, quote)
			p.readGame(line, data)
			line = line.From(len(data))
		}
	}
}

func (p *parser) readGame(line tidy.Line, data string) {
	p.last = Grid{} // no game is the solution of another
	if _, length := longestRun(data, &cellValue); length == 81 && len(data) == 81 {
		p.emitRun(line, 0)
		return
	}
	if grid, ok := savedGivens(data); ok {
		p.emitChecked(
			Puzzle{Line: line.Number, Board: Board{Grid: grid}},
			func(Cell) (tidy.Line, int) { return line, 0 },
		)
		return
	}
	p.fail(line.Errorf(0, "this game's data is not 81 digits"))
}

// savedGivens reads an exported game. After its version come each cell's digit, its
// notes, and 0 if it cannot be edited, each ended by a bar.
func savedGivens(data string) (grid Grid, ok bool) {
	version, cells, _ := strings.Cut(data, ";") // which ends &#10;
	fields := strings.Split(strings.TrimSuffix(cells, "|"), "|")
	each := len(fields) / 81
	if !strings.HasPrefix(version, "version:") || each < 3 || len(fields)%81 != 0 {
		return grid, false
	}
	for cell := range grid {
		digit, editable := fields[each*cell], fields[each*cell+each-1]
		if len(digit) != 1 || !tidy.IsDigit(digit[0]) {
			return grid, false
		}
		if editable == "0" {
			grid[cell] = digit[0] - '0'
		}
	}
	return grid, true
}

// isSavedMove reports whether a line is one of Simple Sudoku's, such as I024 or E05002.
func isSavedMove(text string) bool {
	return len(text) >= 4 && len(text) <= 7 && (text[0] == 'I' || text[0] == 'E') &&
		tidy.CountDigits(text[1:]) == len(text)-1
}

var (
	statistics = []string{
		"givens",
		"clues",
		"difficulty",
		"rating",
		"time",
		"singles",
		"hidden singles",
		"guesses",
		"backtracks",
	}
	verdicts = []string{
		" to the puzzle",
		"Puzzle has no solution",
		"Puzzle is not possible",
		" solved in ",
		" generated in ",
		"No solve instructions",
	}
)

// isReport reports whether some words are what a solver such as qqwing says of a puzzle, or a field beside one in JSON.
func isReport(text string) bool {
	name, _, hasValue := strings.Cut(strings.ToLower(text), ": ")
	mentions := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
	}
	switch {
	case !hasValue:
		return slices.ContainsFunc(verdicts, func(verdict string) bool { return strings.Contains(text, verdict) })
	case strings.HasPrefix(name, `"`):
		return !mentions("puzzle", "grid", "board", "quiz")
	}
	return slices.Contains(statistics, name) || strings.HasPrefix(name, "number of ") ||
		strings.HasSuffix(name, ". round")
}

const allMarks = 9 * 81

// readAllMarks reads nine characters for each cell: each digit in its own place, or a blank if it is ruled out.
func (p *parser) readAllMarks(line tidy.Line) {
	p.startOneLiner()
	entries := make([]entry, 81)
	for at := range allMarks {
		cell, digit := Cell(at/9), at%9+1
		written := int(withDashes[line.Text[at]])
		entries[cell] = entry{entries[cell].digits | only(written), at - at%9}
		if written != 0 && written != digit {
			p.fail(line.Errorf(at, "as one of %d pencil marks, this must be %d or a blank", allMarks, digit))
			return
		}
		if digit == 9 && entries[cell].digits == 0 {
			p.fail(line.Errorf(at-8, "%v has no pencil marks; give it all nine if it is open", cell))
			return
		}
	}
	p.emitEntries(entries, func(Cell) tidy.Line { return line })
}
