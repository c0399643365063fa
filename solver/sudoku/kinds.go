package sudoku

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"example.com/workings/solver/internal/tidy"
)

// matcher compiles its expression when it is first used, so that a program starts at once.
func matcher(expression string) func(string) bool {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
	return func(text string) bool { return compiled().MatchString(text) }
}

// These tell kinds of line, and of word.
var (
	isDate      = matcher(`^20\d\d(-\d\d-|/\d\d/)\d\d$`)
	isSavedMove = matcher(`^[IE]\d{3,6}$`) // in Simple Sudoku's files
	isBold      = matcher(`^(\*\*\d\*\*|__\d__)$`)
	// A bullet stands apart, and the cells after it do not.
	startsWithBullet = matcher(`^[^-.*\w]*[-*] [^-.*\w]*[-.*\w]{3}`)

	isDrawn = matcher(`^[-=+|!*.:' \t─-╿]*$`)
	hasLine = matcher(`--|==|- -|\|-\|-\||[─━═]`)

	isStatistic = matcher(`^(givens|clues|difficulty|rating|time|(hidden )?singles|guesses|backtracks)$`)
	namesPuzzle = matcher(`puzzle|grid|board|quiz`)
	isVerdict   = matcher(`Puzzle (has no solution|is not possible)|No solve instructions|` +
		` to the puzzle| (solved|generated) in `)
)

// isRule reports whether text is a line drawn between rows.
func isRule(text string) bool { return isDrawn(text) && hasLine(text) }

func isComment(text string) bool {
	return strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//") || strings.HasPrefix(text, "%")
}

func isXML(text string) bool {
	return strings.HasPrefix(text, "<") && (strings.Contains(text, "<opensudoku") || strings.Contains(text, "<game "))
}

func isAddress(text string) bool {
	return strings.Contains(text, "://") || strings.HasPrefix(text, "www.")
}

// isReport reports whether some words are what a solver such as qqwing says of a puzzle, or a field beside one in JSON.
func isReport(text string) bool {
	name, _, hasValue := strings.Cut(strings.ToLower(text), ": ")
	switch {
	case !hasValue:
		return isVerdict(text)
	case strings.HasPrefix(name, `"`):
		return !namesPuzzle(name)
	}
	return isStatistic(name) || strings.HasPrefix(name, "number of ") || strings.HasSuffix(name, ". round")
}

// isProse tells a title from a row with a typo in it.
func isProse(line tidy.Line) bool {
	for _, field := range fieldsOf(line) {
		if cell := strings.Trim(field.Text, ` "`); len(cell) == 1 && tidy.IsDigit(cell[0]) {
			return false // a spreadsheet's row, with a word such as NaN in it
		}
	}
	cells, letters := 0, 0
	for _, r := range line.Text {
		if r < utf8.RuneSelf && cellValue[r] != notACell {
			cells++
		} else if unicode.IsLetter(r) {
			letters++
		}
	}
	return isAddress(line.Text) || letters > 0 && (cells <= 2*letters || cells < 5)
}
