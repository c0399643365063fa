package spiral

import (
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/spiral"
	"example.com/workings/solver/sudoku"
)

// beginsWithNumber matches one near the top that stands alone on its line, or before a note.
var beginsWithNumber = words.Pattern(`^\s*(.*\n){0,3}[-+−.]?\d[-+\d.,/eE ]*([(#].*)?\r?(\n|$)`)

func longestNumber(text string) (longest string) {
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return r < '0' || r > '9' }) {
		if len(run) > len(longest) {
			longest = run
		}
	}
	return longest
}

func recognise(head string) puzzle.Certainty {
	n, _, err := spiral.Parse(head)
	if err == nil && !sudoku.Resembles(head) {
		// About 81 digits is more likely a Sudoku with one missed.
		if digits := max(len(n.String()), len(longestNumber(head))); digits < 72 || digits > 90 {
			return puzzle.Reads
		}
	}
	first, _, _ := strings.Cut(strings.TrimSpace(head), "\n")
	isLabelled := strings.Contains(strings.ToLower(first), "input") && longestNumber(head) != ""
	if isLabelled || beginsWithNumber().MatchString(head) || strings.Contains(head, "puzzle input is") {
		return puzzle.Maybe
	}
	return puzzle.Unlike
}
