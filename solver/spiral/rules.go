package spiral

import (
	"math/big"
	"slices"
)

// CountUp is the [Rule] that gives each square its own number.
func CountUp(_ Point, soFar *Board) *big.Int { return big.NewInt(int64(soFar.Len()) + 1) }

// Fibonacci is the [Rule] that starts 1, 1 and then adds the two squares before.
func Fibonacci(_ Point, soFar *Board) *big.Int {
	n := soFar.Len()
	if n < 2 {
		return big.NewInt(1)
	}
	return new(big.Int).Add(soFar.Value(n), soFar.Value(n-1))
}

var neighbourSum = SumOf(
	Point{-1, 1}, Point{0, 1}, Point{1, 1},
	Point{-1, 0}, Point{1, 0},
	Point{-1, -1}, Point{0, -1}, Point{1, -1},
)

// NeighbourSum is the [Rule] of part 2: square 1 holds 1, and each later square
// holds the sum of its eight neighbours filled so far.
func NeighbourSum(at Point, soFar *Board) *big.Int { return neighbourSum(at, soFar) }

// SumOf is like [NeighbourSum], but adds only the squares at the given offsets.
func SumOf(offsets ...Point) Rule {
	offsets = slices.Clone(offsets)
	return func(at Point, soFar *Board) *big.Int {
		if soFar.Len() == 0 {
			return big.NewInt(1)
		}
		sum := new(big.Int)
		for _, offset := range offsets {
			if value := soFar.At(at.Add(offset)); value != nil {
				sum.Add(sum, value)
			}
		}
		return sum
	}
}

// Nearby wraps a rule that looks no further back than one turn of the spiral,
// so that [Fill] and [Find] run in the memory of one ring. See [Board.Trim].
func Nearby(rule Rule) Rule {
	return func(at Point, soFar *Board) *big.Int {
		soFar.Trim()
		return rule(at, soFar)
	}
}
