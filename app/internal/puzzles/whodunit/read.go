package whodunit

import (
	"errors"
	"sort"
	"strings"
	"unicode/utf8"

	"example.com/workings/app/internal/words/accents"
	"example.com/workings/solver/input"
	"example.com/workings/solver/whodunit"
)

// read takes a name for the same whichever way its accents are spelt, as keyboards and systems differ in that.
func read(text string) (*whodunit.Game, []string, error) {
	text = strings.TrimLeft(text, "\ufeff")
	composed := accents.Compose(text)
	game, remarks, err := whodunit.Parse(composed)
	if fault, placed := errors.AsType[*input.Error](err); placed && composed != text {
		fault.Column = columnBeforeComposing(linesOf(text), fault)
	}
	return game, remarks, err
}

func columnBeforeComposing(lines []string, fault *input.Error) int {
	line := []rune(lines[min(fault.Line, len(lines))-1])
	return sort.Search(len(line), func(last int) bool {
		return utf8.RuneCountInString(accents.Compose(string(line[:last+1]))) >= fault.Column
	}) + 1
}
