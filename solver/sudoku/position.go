package sudoku

import (
	"iter"
)

// A position is a board's candidates, indexed both ways for the rule that is looking at it.
type position struct {
	marks   [81]Digits
	places  [10]cellSet // by digit
	open    cellSet
	bivalue cellSet         // cells with two candidates
	sets    []*almostLocked // once a rule has needed them

	rule  string
	yield func(Deduction) bool
	done  bool // no more findings are wanted, so a costly rule may stop early
}

// A finder reports every instance of one pattern.
type finder func(p *position)

func newPosition(b *Board) *position {
	p := &position{marks: b.Candidates()}
	for cell := range Cell(81) {
		set := setOf(cell)
		for _, digit := range p.marks[cell].list() {
			p.places[digit] = p.places[digit].or(set)
		}
		if p.marks[cell] != 0 {
			p.open = p.open.or(set)
		}
		if p.marks[cell].Len() == 2 {
			p.bivalue = p.bivalue.or(set)
		}
	}
	return p
}

// in returns the cells of a house that may hold digit.
func (p *position) in(house House, digit int) cellSet { return p.places[digit].and(cellsOf[house]) }

// seeing returns the places of a digit that see all its places among some cells.
func (p *position) seeing(cells cellSet, digit int) cellSet {
	return cells.and(p.places[digit]).seenByAll().and(p.places[digit])
}

// candidates lists those of digits that cells still have.
func (p *position) candidates(cells cellSet, digits Digits) []Candidate {
	var list []Candidate
	for cell := range cells.all {
		for _, digit := range (p.marks[cell] & digits).list() {
			list = append(list, Candidate{cell, digit})
		}
	}
	return list
}

func (p *position) digitsOf(cells cellSet) (digits Digits) {
	for cell := range cells.all {
		digits |= p.marks[cell]
	}
	return digits
}

// subsets yields each way to take some of a house's open cells, with the digits that they have among them.
func (p *position) subsets(house House, size int) iter.Seq2[cellSet, Digits] {
	return func(yield func(cellSet, Digits) bool) {
		members := house.Cells()
		var open nineBits
		for i, cell := range members {
			if p.marks[cell] != 0 {
				open |= 1 << i
			}
		}
		for places := range choose(open, size) {
			var cells cellSet
			for _, place := range places.list() {
				cells = cells.with(members[place-1])
			}
			if !yield(cells, p.digitsOf(cells)) {
				return
			}
		}
	}
}
