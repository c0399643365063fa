package sudoku

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/workings/solver/internal/tidy"
)

// An entry is one cell as it was written.
type entry struct {
	digits Digits    // none for a blank, one for a given, more for pencil marks
	at     tidy.Line // starts with it
}

// numpyFraction follows each digit that numpy.savetxt writes.
const numpyFraction = ".000000000000000000e+00"

// blankOut hides source code around the cells, and keeps their offsets: a
// declaration, a closing comment, and words for an empty cell.
func blankOut(text string) string {
	spaces := func(n int) string { return strings.Repeat(" ", n) }
	for _, mark := range []string{" #", " //"} {
		text, _, _ = strings.Cut(text, mark)
	}
	if _, value, assigned := strings.Cut(text, "="); assigned && strings.ContainsAny(value, "[{(") {
		head := len(text) - len(value) + strings.IndexAny(value, "[{(")
		if brace := strings.IndexByte(text[head:], '{'); brace > 0 { // after a type, as in [9][9]int{
			head += brace
		}
		text = spaces(head) + text[head:]
	}
	blanks := []string{"None", "null", "nil", "NaN", "nan", "·", "□", `""`, "''"}
	if strings.Contains(text, ",") { // or else these are what lies between two quoted cells
		blanks = append(blanks, `" "`, "' '")
	}
	for _, word := range blanks {
		text = strings.ReplaceAll(text, word, "0"+spaces(len(word)-1))
	}
	text = strings.ReplaceAll(text, numpyFraction, spaces(len(numpyFraction)))
	return strings.ReplaceAll(text, "…", "...")
}

// readEntries takes a line's cells to be its fields, or else its words, or else
// its characters. Its spaces are still there, since a spreadsheet's empty cells are tabs.
func readEntries(line tidy.Line) ([]entry, error) {
	if entries := oneCellEach(fieldsOf(line)); len(entries) > 0 {
		return entries, nil
	}
	words := wordsOf(line)
	if entries := oneCellEach(words); len(entries) > 0 && len(entries)%9 == 0 {
		return entries, nil
	}
	if marks := pencilMarks(words); marks != nil {
		return marks, nil
	}
	entries := make([]entry, 0, 9)
	for _, word := range words {
		for ; word.Text != ""; word = word.From(1) {
			if withDashes[word.Text[0]] == notACell {
				const advice = "write 1 to 9 for a digit, and . or 0 for a blank"
				return nil, word.Errorf(0, "unknown character %q; %s", []rune(word.Text)[0], advice)
			}
			entries = append(entries, entry{digitOf(word.Text[0]), word})
		}
	}
	if len(entries) == 11 && entries[3].isDash() && entries[7].isDash() { // they stand between boxes
		return slices.Concat(entries[:3], entries[4:7], entries[8:]), nil
	}
	return entries, nil
}

func (e entry) isDash() bool { return strings.HasPrefix(e.at.Text, "-") }

// split cuts a line at each separator, into pieces that know their places.
func split(line tidy.Line, isSeparator func(rune) bool) []tidy.Line {
	pieces := make([]tidy.Line, 0, 9)
	for {
		end := strings.IndexFunc(line.Text, isSeparator)
		pieces = append(pieces, line)
		if end < 0 {
			return pieces
		}
		pieces[len(pieces)-1].Text = line.Text[:end]
		_, size := utf8.DecodeRuneInString(line.Text[end:])
		line = line.From(end + size)
	}
}

func splitAt(line tidy.Line, separator rune) []tidy.Line {
	return split(line, func(r rune) bool { return r == separator })
}

// fieldsOf cuts up a row of a spreadsheet or a table, and returns nil for any other line.
func fieldsOf(line tidy.Line) []tidy.Line {
	for _, delimiter := range "\t,;|" {
		if strings.Count(line.Text, string(delimiter)) < 8 || strings.ContainsAny(line.Text, "[]{}()") {
			continue
		}
		fields := splitAt(line, delimiter)
		if delimiter == '|' && len(fields) > 10 { // it has a border
			fields = fields[1:]
		}
		for len(fields) > 9 && len(fields) != 81 && strings.Trim(fields[len(fields)-1].Text, " ") == "" {
			fields = fields[:len(fields)-1]
		}
		return fields
	}
	return nil
}

func isBetweenCells(r rune) bool {
	isBoxDrawing := r >= '─' && r <= '╿'
	return tidy.IsSpace(r) || isBoxDrawing || strings.ContainsRune("|!+:,;[]{}()\"'`/", r)
}

// wordsOf leaves out a list's bullet, the u of an .sdx file's u7, and the points of numbers that all have one.
func wordsOf(line tidy.Line) []tidy.Line {
	words := slices.DeleteFunc(split(line, isBetweenCells), func(word tidy.Line) bool { return word.Text == "" })
	if len(words)%9 != 0 && (words[0].Text == "-" || words[0].Text == "*") && startsWithBullet(line.Text) {
		words = words[1:]
	}
	fractions := 0
	for i, word := range words {
		switch {
		case word.Text[0] == 'u' && isPlacedDigit(word.Text, line.Text):
			words[i] = word.From(1)
		case tidy.IsDigit(word.Text[0]) && (word.Text[1:] == "." || word.Text[1:] == ".0"):
			fractions++
		}
	}
	if fractions == len(words) && fractions%9 == 0 {
		for i, word := range words {
			words[i].Text = word.Text[:1]
		}
	}
	return words
}

func isPlacedDigit(word, text string) bool {
	return len(word) == 2 && tidy.IsDigit(word[1]) && strings.Count(text, " ") >= 8 &&
		strings.Contains(" "+text+" ", " "+word+" ")
}

// oneCellEach returns nil unless each piece is a cell, or is empty.
func oneCellEach(pieces []tidy.Line) []entry {
	entries := make([]entry, 0, len(pieces))
	for _, piece := range pieces {
		written := strings.TrimFunc(piece.Text, func(r rune) bool { return tidy.IsSpace(r) || isQuote(r) })
		cell := plainCell(written)
		if len(cell) != 1 || withDashes[cell[0]] == notACell {
			return nil
		}
		entries = append(entries, entry{digitOf(cell[0]), piece.From(strings.Index(piece.Text, written))})
	}
	return entries
}

// plainCell takes the bold off a cell, and writes -1 and 5.0 as one character.
func plainCell(cell string) string {
	switch {
	case cell == "", cell == "-1", cell == "-1.", cell == "-1.0":
		return "0"
	case cell[1:] == ".0" && tidy.IsDigit(cell[0]):
		return cell[:1]
	case len(cell) == len("**5**") && isBold(cell):
		return cell[2:3]
	}
	return cell
}

// pencilMarks returns nil unless there are nine words, each of digits in rising order.
func pencilMarks(words []tidy.Line) (entries []entry) {
	for _, word := range words {
		digits := digitsIn(word.Text)
		if len(words) != 9 || digits.String() != word.Text {
			return nil
		}
		entries = append(entries, entry{digits, word})
	}
	return entries
}
