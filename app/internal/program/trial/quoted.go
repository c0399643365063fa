package trial

import (
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// A Quoted is a program's source, cut wherever it quotes an input.
type Quoted struct {
	Input  string // as it is laid out there
	pieces []string
}

// FindQuoted looks in a source for the person's input or, failing that, for any of the puzzle's.
func FindQuoted(p *puzzle.Puzzle, source, own string) (Quoted, bool) {
	const shortest = 3 // a shorter number is likelier to be something else
	source = withLF(source)
	inputs := []string{Bare(own)}
	if p.Trials.Quoted != nil {
		inputs = append(inputs, p.Trials.Quoted(source))
	}
	for _, input := range inputs {
		if len(input) < shortest {
			continue
		}
		if pieces := splitAtWord(ungrouped(source, input), input); len(pieces) > 1 {
			return Quoted{Input: input, pieces: pieces}, true
		}
	}
	return Quoted{}, false
}

// With is the source with another input.
func (q Quoted) With(input string) string { return strings.Join(q.pieces, Bare(input)) }

// LineOf gives the line of the original that a line of With(input) stands for.
func (q Quoted) LineOf(line int, input string) int {
	added := strings.Count(Bare(input), "\n") - strings.Count(q.Input, "\n")
	start := 1
	for _, piece := range q.pieces {
		start += strings.Count(piece, "\n")
		if line <= start {
			break
		}
		line = max(start, line-added)
		start += strings.Count(q.Input, "\n")
	}
	return line
}

// Bare is a text without what differs between editors.
func Bare(text string) string { return strings.TrimSpace(withLF(strings.TrimPrefix(text, "\ufeff"))) }

var groupedLiteral = words.Pattern(`\b\d+(_\d+)+\b`)

// ungrouped takes the underscores out of a number wherever a source has it, as in 347_991.
func ungrouped(source, number string) string {
	return groupedLiteral().ReplaceAllStringFunc(source, func(literal string) string {
		if strings.ReplaceAll(literal, "_", "") == number {
			return number
		}
		return literal
	})
}

// splitAtWord cuts a text wherever a word stands with no digit on either side.
func splitAtWord(text, word string) []string {
	const digits = "0123456789"
	all := strings.Split(text, word)
	pieces := all[:1:1]
	for _, next := range all[1:] {
		last := &pieces[len(pieces)-1]
		if strings.TrimRight(*last, digits) != *last || strings.TrimLeft(next, digits) != next {
			*last += word + next
		} else {
			pieces = append(pieces, next)
		}
	}
	return pieces
}
