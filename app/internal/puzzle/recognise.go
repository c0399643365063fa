package puzzle

import (
	"strings"
	"unicode"
)

// Certainty is how much a text looks like a puzzle's input.
type Certainty int

// The certainties, lowest first.
const (
	Unlike Certainty = iota
	Maybe
	Sure  // though it has a fault
	Reads // without one
)

// A Mix counts the kinds of character in a line.
type Mix struct {
	Text                    string
	Letters, Digits, Others int // spaces are none of these
}

// MixOf counts them.
func MixOf(line string) Mix {
	mix := Mix{Text: line}
	for _, r := range line {
		switch {
		case unicode.IsLetter(r):
			mix.Letters++
		case unicode.IsDigit(r):
			mix.Digits++
		case !unicode.IsSpace(r):
			mix.Others++
		}
	}
	return mix
}

// Count counts the line's characters that are among some.
func (m Mix) Count(some string) (count int) {
	for _, r := range some {
		count += strings.Count(m.Text, string(r))
	}
	return count
}
