package splitter

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/workings/solver/internal/tidy"
)

const (
	advice     = "a grid is rows of . and ^ with one S"
	mostTitles = 3
)

// shape describes the input to the step that undoes wrappers.
var shape = tidy.Shape{
	Starts:      startsRow,
	Cells:       &tidy.Cells{Empty: '.'},
	NotesBeside: true,
	NotesBelow:  true,
	Rivals:      standsForRows,
}

func startsRow(text string) bool {
	first, _, _ := strings.Cut(text[:min(len(text), 200)], " ")
	return first != "" && !isTitle(first) && strings.ContainsAny(first[:1], `.^\Ss`) &&
		(len(first) > 1 || !isTitle(text))
}

// standsForRows reports a mistyped row, or words that say some were left out.
func standsForRows(words string) bool {
	return strings.Contains(words, "^") && len(strings.Fields(words)) == 1 || tidy.SaysCut(words)
}

// Parse reads a grid of ., one S, and splitters written ^ or \, as people paste
// it: fenced, indented, titled, with beams drawn in, or in any of the wrappers
// that package input lists. The remarks say what was set aside. An error is an
// *input.Error.
func Parse(text string) (grid *Grid, remarks []string, err error) {
	return tidy.Read(text, shape, parseLines)
}

func parseLines(lines iter.Seq[tidy.Line], notes *tidy.Remarks) (*Grid, error) {
	p := parser{grid: Grid{start: Cell{-1, -1}}, notes: notes}
	for line := range lines {
		switch isWords := isTitle(line.Text); {
		case isWords && len(p.grid.rows) == 0:
			p.titles = append(p.titles, line)
			if len(p.titles) > mostTitles {
				return nil, p.finish()
			}
			notes.Title(line)
		case isWords && tidy.SaysCut(line.Text):
			return nil, line.Errorf(0, "this says that rows were left out; paste the whole grid")
		default:
			if err := p.addRow(line); err != nil {
				return nil, err
			}
		}
	}
	if err := p.finish(); err != nil {
		return nil, err
	}
	return &p.grid, nil
}

// lacksBars reports whether a row is anything but cells between bars, as in |.|S|.|
func lacksBars(row string) bool {
	for i := 0; i < len(row); i += 2 {
		if row[i] != '|' {
			return true
		}
	}
	return len(row) < 3
}

func lacksLastBackslash(row string) bool { return !strings.HasSuffix(row, `\`) }

type parser struct {
	grid      Grid
	notes     *tidy.Remarks
	titles    []tidy.Line
	first     tidy.Line
	startLine int
	cut       bool // some row is not a whole line of the text
	// secondRow is a width error held back: the third row tells which of the
	// first two is the odd one.
	secondRow error
}

// isTitle tells a line of words from a row with a typing error in it.
func isTitle(text string) bool {
	head := text[:min(len(text), 200)]
	cells := 0
	others := 0
	for _, r := range head {
		if strings.ContainsRune(`.^\|…Ss`, r) {
			cells++
		} else if r != ' ' && r != ',' && r != '\t' {
			others++
		}
	}
	return others > cells && tidy.HasLetter(head)
}

func (p *parser) addRow(line tidy.Line) error {
	if len(p.grid.rows) == MaxSide {
		return line.Errorf(0, "the grid has more than 5,000 rows, which is the limit")
	}
	row, err := p.readCells(line)
	if err != nil {
		return err
	}
	p.cut = p.cut || !line.Whole()
	rows := p.grid.rows
	switch {
	case len(rows) == 0:
		p.first = line
	case p.secondRow != nil && len(row) == len(rows[1]):
		return widthError(p.first, len(rows[0]), len(row), "below")
	case p.secondRow != nil:
		return p.secondRow
	case len(row) != len(rows[0]):
		err := widthError(line, len(row), len(rows[0]), "above")
		if len(rows) > 1 {
			return err
		}
		p.secondRow = err
	}
	p.grid.rows = append(rows, row)
	return nil
}

func widthError(line tidy.Line, got, want int, where string) error {
	widths := fmt.Sprintf("row has %d cells, but the rows %s have %d", got, where, want)
	if got < want {
		return line.Errorf(len(line.Text), "%s; was the paste cut short?", widths)
	}
	extra := want // a byte is a cell, but this one may be within an ellipsis
	for extra < len(line.Text) && !utf8.RuneStart(line.Text[extra]) {
		extra++
	}
	return line.Errorf(extra, "%s; remove the extra cells, or put back a lost line break", widths)
}

// readCells checks a line, and returns it with one byte for each cell.
func (p *parser) readCells(line tidy.Line) (string, error) {
	text := line.Text
	ellipses := false
	beams := false
	for i := skipPlain(text, 0); i < len(text); i = skipPlain(text, i+1) {
		switch r, size := utf8.DecodeRuneInString(text[i:]); {
		case i >= MaxSide:
			return "", tooWide(line)
		case r == '\\':
		case r == '|':
			beams = true
		case r == '…': // three bytes for three cells, so offsets are still columns
			ellipses = true
			i += size - 1
		case r == 'S' || r == 's':
			if p.startLine != 0 {
				return "", line.Errorf(i, "a second S, after the one on line %d; keep only one start", p.startLine)
			}
			p.grid.start, p.startLine = Cell{len(p.grid.rows), i}, line.Number
			if r == 's' {
				p.notes.Add("read s as S")
			}
		case r == ' ':
			return "", line.Errorf(i, "a space in a row; remove it, or put back a lost line break")
		default:
			return "", line.Errorf(i, "unknown character %q; %s", r, advice)
		}
	}
	if len(text) > MaxSide {
		return "", tooWide(line)
	}
	if beams {
		p.notes.Add("read the drawn beams, |, as empty cells")
	}
	if ellipses {
		p.notes.Add("read … as three dots")
		text = strings.ReplaceAll(text, "…", "...")
	}
	return text, nil
}

func tooWide(line tidy.Line) error {
	return line.Errorf(MaxSide, "the row has more than 5,000 cells, which is the limit")
}

// skipPlain returns the offset of the first byte from i on that is not . or ^.
// Nearly all are, so it tests eight at a time.
func skipPlain(text string, i int) int {
	for ; i+8 <= len(text); i += 8 {
		// Each byte must differ from a dot by nothing, or by just what ^ does.
		difference := tidy.Word(text[i:]) ^ '.'*tidy.EachByte
		if difference != (difference>>4&tidy.EachByte)*('.'^'^') {
			break
		}
	}
	for i < len(text) && (text[i] == '.' || text[i] == '^') {
		i++
	}
	return i
}

func (p *parser) finish() error {
	switch {
	case p.secondRow != nil:
		return p.secondRow
	case len(p.grid.rows) == 0 && len(p.titles) > 0:
		title := p.titles[0]
		return title.Errorf(0, "%s is not a grid%s; %s", tidy.Quote(title.Text), tidy.DownloadHint(title.Text), advice)
	case len(p.grid.rows) == 0:
		return tidy.Start.Errorf(0, "the input is empty; %s", advice)
	case p.startLine == 0:
		return p.first.Errorf(0, "the grid has no S; put one where the beam starts, or paste again with the first row")
	case p.grid.Rows() == 1 && p.grid.Splitters() > 0:
		return p.first.Errorf(0, "the grid is one row, so its line breaks have been lost; paste it again with them")
	case !slices.ContainsFunc(p.grid.rows, lacksBars):
		return p.first.Errorf(0, "every other column is |, which may be a table's bars or drawn beams; leave them out")
	case p.grid.Rows() > 1 && !slices.ContainsFunc(p.grid.rows, lacksLastBackslash):
		const message = `every row ends in \, which may be Markdown's line break; remove them, or write ^`
		return p.first.Errorf(len(p.first.Text)-1, message)
	case p.grid.Columns() == 1 && p.cut:
		return p.first.Errorf(0, "the grid would be one column wide; write each row on a line, with . for an empty cell")
	}
	return nil
}
