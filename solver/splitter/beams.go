package splitter

import (
	"iter"
	"math/bits"
	"slices"
)

// A BeamRow is one step of part 1: the beams have fallen into Row. Its slices
// are reused by the next step.
type BeamRow struct {
	Row    int
	Hits   []int  // columns of the splitters hit
	Merges []int  // columns where two or more beams became one
	Lit    []bool // for each column, whether a beam is there
}

// Beams yields a step for each row from the start's down.
func (g *Grid) Beams() iter.Seq[BeamRow] {
	return func(yield func(BeamRow) bool) {
		step := BeamRow{Row: g.start.Row, Lit: make([]bool, g.Columns())}
		step.light(g.start.Column)
		for yield(step) && step.Row+1 < g.Rows() {
			step.fall(g.rows[step.Row+1])
		}
	}
}

func (b *BeamRow) fall(row string) {
	b.Row++
	b.Hits, b.Merges = b.Hits[:0], b.Merges[:0]
	for column, lit := range b.Lit {
		if lit && splits(row[column]) {
			b.Hits = append(b.Hits, column)
			b.Lit[column] = false
		}
	}
	for _, hit := range b.Hits {
		b.light(hit - 1)
		b.light(hit + 1)
	}
}

func (b *BeamRow) light(column int) {
	if column < 0 || column >= len(b.Lit) {
		return
	}
	// A third beam can join a merge that one of the last two hits made.
	if b.Lit[column] && !slices.Contains(b.Merges[max(len(b.Merges)-3, 0):], column) {
		b.Merges = append(b.Merges, column)
	}
	b.Lit[column] = true
}

// Hits answers part 1: how many splitters are hit. It is the total of the hits of [Grid.Beams],
// found eight cells at a time, which is ten times as fast.
func (g *Grid) Hits() int {
	if g.Rows() == 0 {
		return 0
	}
	total := 0
	lit := make([]uint64, (g.Columns()+7)/8+1) // a byte for each beam; the first word is off the left side
	lit[1+g.start.Column/8] = 1 << (g.start.Column % 8 * 8)
	for _, row := range g.rows[g.start.Row+1:] {
		var fromLeft uint64
		for word := 1; word < len(lit); word++ {
			hits := lit[word] & splittersAt(row[8*word-8:])
			total += bits.OnesCount64(hits)
			lit[word] = lit[word]&^hits | hits<<8 | hits>>8 | fromLeft
			lit[word-1] |= hits << 56
			fromLeft = hits >> 56
		}
	}
	return total
}
