package puzzles

import (
	"cmp"
	"slices"
	"strings"

	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
)

// headSize is how much of a text is looked at.
const headSize = 16 << 10

// Head is the start of a text, in whole lines if it has any.
func Head(text string) string {
	text = strings.TrimLeft(text, "\ufeff\r\n")
	head := text[:min(len(text), headSize)]
	if end := strings.LastIndexAny(head, "\r\n"); len(text) > headSize && end > 0 {
		return head[:end]
	}
	return head
}

// weights says what explaining a line is worth, by how well the whole text reads.
var weights = [...]float64{puzzle.Maybe: 0.01, puzzle.Sure: 0.75, puzzle.Reads: 1}

// Recognise returns the puzzle that explains most of a text, or nil. The text
// need not be free of errors: those are for that puzzle to report.
func Recognise(text string) (best *puzzle.Puzzle, certainty puzzle.Certainty) {
	head := Head(text)
	explained := explainedBy(head)
	rivals := slices.SortedStableFunc(
		slices.Values(All),
		func(a, b *puzzle.Puzzle) int { return cmp.Compare(explained[b], explained[a]) },
	)

	bestScore := 0.0
	for _, p := range rivals {
		if explained[p] <= bestScore {
			break // so the others need not read it
		}
		c := p.Recognise(head)
		if score := explained[p] * weights[c]; score > bestScore {
			best = p
			certainty = c
			bestScore = score
		}
	}
	return best, certainty
}

// explainedBy counts, for each puzzle, the characters of the lines that could be its own.
func explainedBy(head string) map[*puzzle.Puzzle]float64 {
	const longLine = 100 // counts for no more, so that one long title is not most of a text
	explained := map[*puzzle.Puzzle]float64{}
	for _, p := range All {
		explained[p] = 0.1 // it may still be the only one that can read the text
	}
	for line := range strings.FieldsFuncSeq(head, func(r rune) bool { return r == '\n' || r == '\r' }) {
		mix := puzzle.MixOf(line)
		for _, p := range All {
			if p.Explains == nil || p.Explains(mix) {
				explained[p] += float64(min(mix.Letters+mix.Digits+mix.Others, longLine))
			}
		}
	}
	return explained
}

// LinkIn returns the fragment of a link that a text is meant for. One beside an input, even a faulty one, is only a note on it.
func LinkIn(text string) (fragment string, found bool) {
	fragment, around, found := link.Find(text)
	if !found {
		return "", false
	}
	_, certainty := Recognise(around)
	return fragment, certainty < puzzle.Sure
}
