package spiral

import (
	"iter"
	"math/big"
	"slices"
)

// A Square is one step of a filled walk. Its Value is shared: do not change it.
type Square struct {
	Number int
	At     Point
	Value  *big.Int
}

// A Rule gives the value of the square at a point, from the squares so far.
type Rule func(at Point, soFar *Board) *big.Int

// A Board is a spiral that is being filled. The zero Board is empty, and counts up.
type Board struct {
	rule      Rule
	next      Point
	values    []*big.Int
	forgotten int // squares before values[0]
}

// NewBoard returns an empty board. Most callers want [Fill]; a Board is for
// those who pause, copy or trim a run.
func NewBoard(rule Rule) *Board { return &Board{rule: rule} }

// Next fills one more square.
func (b *Board) Next() Square { return b.fill(b.next) }

func (b *Board) fill(at Point) Square {
	if b.rule == nil {
		b.rule = CountUp
	}
	square := Square{Number: b.Len() + 1, At: at, Value: b.rule(at, b)}
	b.values = append(b.values, square.Value)
	b.next = at.Next()
	return square
}

// Len is the number of squares filled.
func (b *Board) Len() int { return b.forgotten + len(b.values) }

// Value returns the value of a square, or nil if the board does not hold it.
func (b *Board) Value(number int) *big.Int {
	if number <= b.forgotten || number > b.Len() {
		return nil
	}
	return b.values[number-b.forgotten-1]
}

// At returns the value at a point, or nil if the board does not hold it.
func (b *Board) At(p Point) *big.Int { return b.Value(p.Number()) }

// Trim forgets the squares more than one turn of the spiral behind. The
// neighbours of the newest square and of all later ones are kept, so a rule
// that looks no further then runs in the memory of one ring.
func (b *Board) Trim() {
	turn := 8*max(abs(b.next.X), abs(b.next.Y)) + 8
	if extra := len(b.values) - turn; extra > 0 {
		clear(b.values[:extra])
		b.values = b.values[extra:]
		b.forgotten += extra
	}
}

// Clone returns a board that goes on from the same square by itself.
func (b *Board) Clone() *Board {
	clone := *b
	clone.values = slices.Clone(b.values)
	return &clone
}

// Fill yields the squares of the walk with their values, without end.
func Fill(rule Rule) iter.Seq[Square] {
	return func(yield func(Square) bool) {
		board := NewBoard(rule)
		for _, at := range Walk() {
			if !yield(board.fill(at)) {
				return
			}
		}
	}
}

// Find returns the first square that passes the stop test. It does not return
// if none ever does, so an open-ended test should also look at the Number.
func Find(rule Rule, stop func(Square) bool) Square {
	for square := range Fill(rule) {
		if stop(square) {
			return square
		}
	}
	panic("spiral: the walk has no end")
}

// FirstSumAbove answers part 2: the first [NeighbourSum] greater than limit.
func FirstSumAbove(limit *big.Int) *big.Int {
	isAbove := func(square Square) bool { return square.Value.Cmp(limit) > 0 }
	return Find(Nearby(NeighbourSum), isAbove).Value
}
