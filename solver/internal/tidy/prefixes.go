package tidy

import (
	"strconv"
	"strings"
)

// cutting cuts from each line as many bytes as prefix says. It is nil if no line of a sample has any.
func cutting(sample []Line, remark string, prefix func(text string) int) Unwrapping {
	if !anyLine(sample, func(text string) bool { return prefix(text) > 0 }) {
		return nil
	}
	return eachLine(remark, func(line Line) Line { return line.From(prefix(line.Text)) })
}

// indentOf leaves tabs alone, since they may be a spreadsheet's empty cells.
func indentOf(text string) int { return len(text) - len(strings.TrimLeft(text, " \u00a0\ufeff")) }

// withOneSpace adds the space that follows a prefix, if there is one.
func withOneSpace(text string, size int) int {
	if strings.HasPrefix(text[size:], " ") {
		return size + 1
	}
	return size
}

func findQuoting(sample []Line, _ Shape) Unwrapping {
	return cutting(sample, "set aside the marks of a quotation", func(text string) int {
		if indent := indentOf(text); strings.HasPrefix(text[indent:], ">") {
			return withOneSpace(text, indent+1)
		}
		return 0
	})
}

func findListMarkers(sample []Line, _ Shape) Unwrapping {
	for _, marker := range []string{"-", "*", "+", "•"} {
		found := cutting(sample, "set aside list markers", func(text string) int {
			indent := indentOf(text)
			if word, _, _ := strings.Cut(text[indent:], " "); word == marker {
				return withOneSpace(text, indent+len(marker))
			}
			return 0
		})
		if found != nil {
			return found
		}
	}
	return nil
}

// numberMarks are what may follow a line's number. A plain space is the least sure, so it is last.
var numberMarks = []string{"\t", ".", ")", ":", " |", "|", " │", " "}

// lineNumber reads a number and its mark, and returns their size.
func lineNumber(text, mark string) (number, size int) {
	indent := indentOf(text)
	end := indent + CountDigits(text[indent:])
	number, err := strconv.Atoi(text[indent:end])
	rest, marked := strings.CutPrefix(text[end:], mark)
	switch {
	case err != nil || number > 99_999:
		return 0, 0
	case trim(text[end:]) == "" && (mark == "\t" || mark == " "): // a blank line, whose mark has been trimmed
		return number, end + withOneSpace(text[end:], len(text[end:])-len(rest))
	case !marked || mark == "." && rest != "" && rest[0] != ' ':
		return 0, 0
	case mark == "\t" || mark == " ":
		return number, end + 1
	}
	return number, withOneSpace(text, end+len(mark))
}

func findLineNumbers(sample []Line, shape Shape) Unwrapping {
	if len(shape.lead(sample)) == 0 {
		return nil // the input's own lines are numbered, which is for its parser to read
	}
	lacksCorner := func(text string) bool { return strings.HasPrefix(text[indentOf(text):], "\t") && trim(text) != "" }
	for _, mark := range numberMarks {
		// Under a heading with an empty corner, they label a table's rows, and must stay in line with it.
		if mark == "\t" && anyLine(sample, lacksCorner) {
			continue
		}
		var numbers []int
		filled, spaced := false, false
		for _, line := range sample {
			if number, size := lineNumber(line.Text, mark); size > 0 {
				numbers = append(numbers, number)
				filled = filled || trim(line.Text[size:]) != ""
				spaced = IsSpace(rune(line.Text[size-1])) || CountDigits(line.Text[size:]) == 0
			}
		}
		// Alone, 1:30 is no numbered line.
		if countsLines(numbers, mark) && filled && (spaced || len(numbers) > 1) {
			return cutting(sample, "set aside line numbers", func(text string) int {
				_, size := lineNumber(text, mark)
				return size
			})
		}
	}
	return nil
}

// countsLines reports whether numbers go up by one. They may start again, and Markdown lets them all be 1.
func countsLines(numbers []int, mark string) bool {
	if len(numbers) < 2 {
		return len(numbers) == 1 && (numbers[0] == 1 && mark != " " || mark == ")")
	}
	for i, number := range numbers[1:] {
		again := number == numbers[0] && (i > 0 || mark == ".")
		if number != numbers[i]+1 && !again {
			return false
		}
	}
	return true
}
