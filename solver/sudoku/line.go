package sudoku

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/workings/solver/internal/tidy"
)

// An entry is one cell as it was written.
type entry struct {
	digits Digits // none for a blank, one for a given, more for pencil marks
	offset int    // in its line
}

// An alphabet maps a character to its digit, 0 for a blank, or notACell.
type alphabet [256]uint8

const notACell = 255

var (
	cellValue  = newAlphabet("._*xX")
	withDashes = newAlphabet("._*xX-")
	onlyDigits = newAlphabet("")
)

func newAlphabet(blanks string) (table alphabet) {
	for i := range table {
		table[i] = notACell
	}
	for _, blank := range []byte(blanks) {
		table[blank] = 0
	}
	for digit := range uint8(10) {
		table['0'+digit] = digit
	}
	return table
}

// nextRun finds the next run of cell characters. Its length is 0 if there is none.
func nextRun(text string, start int, cells *alphabet) (_, length int) {
	for start < len(text) && cells[text[start]] == notACell {
		start++
	}
	end := start
	for end < len(text) && cells[text[end]] != notACell {
		end++
	}
	return start, end - start
}

// longestRun finds the first run of 81 cell characters or, failing that, the longest.
func longestRun(text string, cells *alphabet) (start, length int) {
	for from := 0; from < len(text) && length != 81; {
		at, size := nextRun(text, from, cells)
		if size > length || size == 81 {
			start, length = at, size
		}
		from = at + size
	}
	return start, length
}

func isBoxDrawing(r rune) bool { return r >= 0x2500 && r <= 0x257f }

// isRule reports whether text is a line drawn between rows.
func isRule(text string) bool {
	return (strings.Contains(text, "--") || strings.Contains(text, "==") || strings.Contains(text, "- -") || strings.Contains(text, "|-|-|") || strings.ContainsAny(text, "─━═")) &&
		!strings.ContainsFunc(text, func(r rune) bool { return !strings.ContainsRune("-=+|!*.:' \t", r) && !isBoxDrawing(r) })
}

func isComment(text string) bool {
	return strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//") || strings.HasPrefix(text, "%")
}

// isProse tells a title from a row with a slip in it.
func isProse(text string) bool {
	if delimiter, found := delimiterOf(text); found {
		for field := range strings.SplitSeq(text, delimiter) {
			field = strings.Trim(field, ` "`)
			if len(field) == 1 && field >= "0" && field <= "9" {
				return false // a spreadsheet's row, with a word such as NaN in it
			}
		}
	}
	if isAddress(text) {
		return true
	}
	cells, letters := 0, 0
	for _, r := range text {
		if r < utf8.RuneSelf && cellValue[r] != notACell {
			cells++
		} else if unicode.IsLetter(r) {
			letters++
		}
	}
	return letters > 0 && (cells <= 2*letters || cells < 5)
}

// numpyFraction follows each digit that numpy.savetxt writes.
const numpyFraction = ".000000000000000000e+00"

// isDate reports whether a line is one such as 2024-01-15.
func isDate(text string) bool {
	return len(text) == 10 && tidy.CountDigits(text) == 4 && text[4] == text[7] && strings.Contains("-/", text[4:5]) &&
		tidy.CountDigits(text[5:]) == 2 && tidy.CountDigits(text[8:]) == 2 && strings.HasPrefix(text, "20")
}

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

// readEntries reads the cells of a line whose spaces are still there, since a
// spreadsheet's empty cells are tabs.
func readEntries(line tidy.Line) ([]entry, error) {
	if delimiter, found := delimiterOf(line.Text); found {
		if entries, ok := readFields(line.Text, delimiter); ok {
			return entries, nil
		}
	}
	if entries := readWords(line.Text); entries != nil {
		return entries, nil
	}
	entries, err := readCharacters(line)
	if hasBullet(line.Text, entries) {
		entries = entries[1:]
	}
	if whole := withoutFractions(line.Text, entries); whole != nil {
		return whole, nil
	}
	if isDash := func(i int) bool { return line.Text[entries[i].offset] == '-' }; len(entries) == 11 && isDash(3) &&
		isDash(7) {
		return slices.Concat(entries[:3], entries[4:7], entries[8:]), nil // they stand between boxes
	}
	return entries, err
}

// plainCell takes the bold off a cell, and writes -1 and 5.0 as one character.
func plainCell(cell string) string {
	if len(cell) == len("**5**") && cell[:2] == cell[3:] && (cell[:2] == "**" || cell[:2] == "__") && tidy.IsDigit(cell[2]) {
		return cell[2:3]
	}
	switch {
	case cell == "-1", cell == "-1.", cell == "-1.0":
		return "0"
	case len(cell) == 3 && cell[1:] == ".0" && tidy.IsDigit(cell[0]):
		return cell[:1]
	}
	return cell
}

// readWords reads whole rows whose cells all stand apart, and returns nil for anything else.
func readWords(text string) (entries []entry) {
	offset := 0
	for word := range strings.FieldsFuncSeq(text, isBetweenCells) {
		offset += strings.Index(text[offset:], word)
		cell := plainCell(word)
		if len(cell) != 1 || withDashes[cell[0]] == notACell {
			return nil
		}
		entries = append(entries, entry{only(int(withDashes[cell[0]])), offset})
		offset += len(word)
	}
	if len(entries)%9 != 0 {
		return nil
	}
	return entries
}

func isBetweenCells(r rune) bool {
	return tidy.IsSpace(r) || isBoxDrawing(r) || strings.ContainsRune("|!+:,;[]{}()\"'`/", r)
}

// hasBullet reports whether the first cell is a list's marker: it stands apart, and the rest do not.
func hasBullet(text string, entries []entry) bool {
	return len(entries) > 3 && strings.ContainsRune("-*", rune(text[entries[0].offset])) &&
		text[entries[0].offset+1] == ' ' && entries[3].offset == entries[1].offset+2
}

// withoutFractions reads numbers that are all written as 5. or 5.0, and returns nil for anything else.
func withoutFractions(text string, entries []entry) (whole []entry) {
	for i := 0; i < len(entries); {
		offset := entries[i].offset
		_, length := nextRun(text, offset, &withDashes)
		word := text[offset : offset+length]
		if !tidy.IsDigit(word[0]) || word[1:] != "." && word[1:] != ".0" {
			return nil
		}
		whole = append(whole, entries[i])
		i += length
	}
	if len(whole)%9 != 0 {
		return nil
	}
	return whole
}

func readCharacters(line tidy.Line) ([]entry, error) {
	var entries, words []entry
	ascending := true
	for offset, r := range line.Text {
		if r >= utf8.RuneSelf || withDashes[r] == notACell {
			if !isBetweenCells(r) && !marksPlacedDigit(line.Text, offset) {
				return nil, line.Errorf(
					offset,
					"unknown character %q; write 1 to 9 for a digit, and . or 0 for a blank",
					r,
				)
			}
			continue
		}
		e := entry{only(int(withDashes[r])), offset}
		if len(entries) > 0 && entries[len(entries)-1].offset == offset-1 {
			ascending = ascending && e.digits > words[len(words)-1].digits
			words[len(words)-1].digits |= e.digits
		} else {
			words = append(words, e)
		}
		entries = append(entries, e)
		ascending = ascending && e.digits != 0
	}
	if len(words) == 9 && ascending { // a row of pencil marks
		return words, nil
	}
	return entries, nil
}

// marksPlacedDigit reports whether a character is the u of an .sdx file's u7.
func marksPlacedDigit(text string, offset int) bool {
	word, _, _ := strings.Cut(text[offset:], " ")
	return len(word) == 2 && word[0] == 'u' && tidy.IsDigit(word[1]) && (offset == 0 || text[offset-1] == ' ') &&
		strings.Count(text, " ") >= 8
}

func delimiterOf(text string) (delimiter string, found bool) {
	for _, delimiter := range []string{"\t", ",", ";", "|"} {
		if strings.Count(text, delimiter) >= 8 && !strings.ContainsAny(text, "[]{}()") {
			return delimiter, true
		}
	}
	return "", false
}

// readFields reads a spreadsheet or table row, in which an empty field is a blank.
func readFields(text, delimiter string) (entries []entry, ok bool) {
	offset := 0
	if delimiter == "|" && strings.Count(text, "|") >= 10 {
		offset = strings.IndexByte(text, '|') + 1
	}
	for field := range strings.SplitSeq(text[offset:], delimiter) {
		cell := strings.TrimFunc(field, func(r rune) bool { return tidy.IsSpace(r) || r == '"' || r == '\'' })
		written := cell
		switch cell = plainCell(cell); {
		case cell == "":
			entries = append(entries, entry{0, offset})
		case len(cell) == 1 && withDashes[cell[0]] != notACell:
			entries = append(entries, entry{only(int(withDashes[cell[0]])), offset + strings.Index(field, written)})
		default:
			return nil, false
		}
		offset += len(field) + len(delimiter)
	}
	for len(entries) > 9 && len(entries) != 81 && strings.Trim(text[entries[len(entries)-1].offset:], delimiter+" ") == "" {
		entries = entries[:len(entries)-1]
	}
	return entries, true
}
