package whodunit

import (
	"context"
	"errors"
	"fmt"
	"sort"
	"strings"
	"unicode/utf8"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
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

func parse(_ context.Context, text string) (puzzle.Input, error) {
	game, remarks, err := read(text)
	return newLog(game, text, remarks), err
}

// mend stands the game so far, or a blank one, in for a text that cannot be read, so that the panels still work.
func mend(text string, fault error) puzzle.Input {
	game, _, _ := read("players: Red, Green, Blue")
	l := newLog(game, text, nil)
	l.isBlank = true
	if placed, isPlaced := errors.AsType[*input.Error](fault); isPlaced && strings.TrimSpace(text) != "" {
		l.fault = *placed
		lines := linesOf(text)
		if above, _, err := read(strings.Join(lines[:min(placed.Line-1, len(lines))], "")); err == nil {
			l.Game = above
		}
	}
	return l
}

func (l *log) whyBlank() string {
	if l.fault.Line > 0 {
		return words.Sentence(fmt.Sprintf("line %d cannot be read: %s", l.fault.Line, l.fault.Message))
	}
	return "There is no game yet. Set one up under New game, or paste a log."
}

var (
	playersLine = words.Pattern(`(?i)\bplayers\s*:`)
	otherLine   = words.Pattern(`(?i)\b(hand\s*:|suggests|accuses)|,.*\bshows\b`)
)

func recognise(head string) puzzle.Certainty {
	switch _, _, err := read(head); {
	case err == nil:
		return puzzle.Reads
	case playersLine().MatchString(head):
		return puzzle.Sure
	case otherLine().MatchString(head):
		return puzzle.Maybe
	}
	return puzzle.Unlike
}
