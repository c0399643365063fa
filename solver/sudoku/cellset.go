package sudoku

import (
	"iter"
	"math/bits"
	"slices"
)

// A cellSet has a bit for each cell.
type cellSet struct{ low, high uint64 }

func setOf(cells ...Cell) (s cellSet) {
	for _, cell := range cells {
		if cell < 64 {
			s.low |= 1 << cell
		} else {
			s.high |= 1 << (cell - 64)
		}
	}
	return s
}

func (s cellSet) and(t cellSet) cellSet     { return cellSet{s.low & t.low, s.high & t.high} }
func (s cellSet) or(t cellSet) cellSet      { return cellSet{s.low | t.low, s.high | t.high} }
func (s cellSet) with(cell Cell) cellSet    { return s.or(setOf(cell)) }
func (s cellSet) without(t cellSet) cellSet { return cellSet{s.low &^ t.low, s.high &^ t.high} }
func (s cellSet) empty() bool               { return s.low|s.high == 0 }
func (s cellSet) within(t cellSet) bool     { return s.without(t).empty() }
func (s cellSet) meets(t cellSet) bool      { return !s.and(t).empty() }
func (s cellSet) has(cell Cell) bool        { return s.meets(setOf(cell)) }
func (s cellSet) len() int                  { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }
func (s cellSet) list() []Cell              { return slices.Collect(s.all) }

func (s cellSet) first() Cell {
	if s.low != 0 {
		return Cell(bits.TrailingZeros64(s.low))
	}
	return Cell(64 + bits.TrailingZeros64(s.high))
}

func (s cellSet) all(yield func(Cell) bool) {
	for !s.empty() && yield(s.first()) {
		if s.low != 0 {
			s.low &= s.low - 1
		} else {
			s.high &= s.high - 1
		}
	}
}

// seenByAll returns the cells that see every cell of s.
func (s cellSet) seenByAll() cellSet {
	seen := cellSet{1<<64 - 1, 1<<17 - 1}
	for cell := range s.all {
		seen = seen.and(peers[cell])
	}
	return seen
}

var (
	cellsOf   [houseCount]cellSet
	housesOf  [81][3]House
	houseBits [81]uint32 // housesOf, as a set
	peers     [81]cellSet
)

func init() {
	for house := range houseCount {
		cells := house.Cells()
		cellsOf[house] = setOf(cells[:]...)
		for _, cell := range cells {
			housesOf[cell][house/9] = house
			houseBits[cell] |= 1 << house
			peers[cell] = peers[cell].or(cellsOf[house]).without(setOf(cell))
		}
	}
}

// nineBits is a set of up to nine things: lines, or places in a house.
type nineBits = Digits

// subsetsBySize lists the sets of nine things by how many they hold.
var subsetsBySize = func() (subsets [10][]nineBits) {
	for subset := range allDigits + 1 {
		subsets[subset.Len()] = append(subsets[subset.Len()], subset)
	}
	return subsets
}()

// choose yields the subsets of pool with size members.
func choose(pool nineBits, size int) iter.Seq[nineBits] {
	return func(yield func(nineBits) bool) {
		if pool.Len() < size {
			return
		}
		for _, subset := range subsetsBySize[size] {
			if subset&^pool == 0 && !yield(subset) {
				return
			}
		}
	}
}
