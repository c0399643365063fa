package sudoku

import (
	"fmt"
	"slices"
	"strings"
)

// An almostLocked set is n cells of a house with n+1 digits among them. Take
// away any one digit and it must hold all the rest.
type almostLocked struct {
	cells  cellSet
	digits Digits
	seenBy [10]cellSet // for each digit, the outside places that see all of it in the set
}

// almostLockedSets lists them smallest first.
func (p *position) almostLockedSets() []*almostLocked {
	if p.sets != nil {
		return p.sets
	}
	listed := map[cellSet]bool{}
	for size := 1; size <= 7; size++ {
		for house := range houseCount {
			for cells, digits := range p.subsets(house, size) {
				if digits.Len() != size+1 || listed[cells] {
					continue
				}
				listed[cells] = true
				set := &almostLocked{cells: cells, digits: digits}
				for _, digit := range digits.list() {
					set.seenBy[digit] = p.seeing(cells, digit)
				}
				p.sets = append(p.sets, set)
			}
		}
	}
	return p.sets
}

// almostLockedPairs finds two such sets with a digit x that only one of them can
// hold. The other is then locked, so any further digit z of both is in one of
// them. With two such digits x, both sets are locked.
func almostLockedPairs(p *position) {
	sets := p.almostLockedSets()
	for i, b := range sets {
		for _, a := range sets[:i] {
			common, restricted := a.digits&b.digits, Digits(0)
			if common.Len() < 2 || p.done {
				continue
			}
			for _, digit := range common.list() {
				if b.cells.and(p.places[digit]).within(a.seenBy[digit]) {
					restricted |= only(digit)
				}
			}
			if restricted != 0 {
				p.reportPair(a, b, restricted)
			}
		}
	}
}

func (p *position) reportPair(a, b *almostLocked, restricted Digits) {
	var d Deduction
	bothLocked := restricted.Len() > 1
	for _, digit := range (a.digits | b.digits).list() {
		lost := a.seenBy[digit].and(b.seenBy[digit])
		if bothLocked && !restricted.Has(digit) {
			lost = a.seenBy[digit].or(b.seenBy[digit])
		}
		if !lost.empty() && (bothLocked || !restricted.Has(digit)) {
			d.Remove = append(d.Remove, p.candidates(lost, only(digit))...)
		}
	}
	if d.Remove == nil {
		return
	}
	d.Pattern = p.candidates(a.cells.or(b.cells), allDigits)
	d.Sets = [][]Cell{a.cells.list(), b.cells.list()}
	for _, x := range restricted.list() {
		d.Links = append(d.Links, Link{From: p.candidates(a.cells, only(x)), To: p.candidates(b.cells, only(x))})
	}
	const premise = "Two sets each have one digit more than they have cells: %v with %v, and %v with %v. "
	why := "Only one can hold the %s, so the other holds all its remaining digits."
	if bothLocked {
		why = "They must share out %s, so each holds all its other digits."
	}
	p.report(d, premise+why, a.cells, a.digits, b.cells, b.digits, spokenDigits(restricted))
}

// deathBlossoms finds a stem cell, each of whose digits would lock a set: its
// petal. If every petal then holds z, a cell that sees all their zs cannot.
func deathBlossoms(p *position) {
	for stem := range p.open.all {
		var petals [10][]*almostLocked // by the stem's digit
		for _, set := range p.almostLockedSets() {
			for _, digit := range p.marks[stem].list() {
				if set.seenBy[digit].has(stem) {
					petals[digit] = append(petals[digit], set)
				}
			}
		}
		for _, z := range (allDigits &^ p.marks[stem]).list() {
			var removed cellSet
			for target := range p.places[z].all {
				if !removed.has(target) {
					removed = removed.or(p.reportBlossom(stem, &petals, z, target))
				}
			}
		}
	}
}

// reportBlossom takes the smallest petals that rule z out of a target, if there are any. It returns all that lose z.
func (p *position) reportBlossom(stem Cell, petals *[10][]*almostLocked, z int, target Cell) cellSet {
	var chosen [10]*almostLocked
	for _, digit := range p.marks[stem].list() {
		at := slices.IndexFunc(petals[digit], func(set *almostLocked) bool { return set.seenBy[z].has(target) })
		if at < 0 {
			return cellSet{}
		}
		chosen[digit] = petals[digit][at]
	}
	var d Deduction
	var cases []string
	lost, cells := p.places[z], setOf(stem)
	for _, digit := range p.marks[stem].list() {
		set := chosen[digit]
		lost = lost.and(set.seenBy[z])
		cells = cells.or(set.cells)
		d.Sets = append(d.Sets, set.cells.list())
		d.Links = append(d.Links, Link{From: []Candidate{{stem, digit}}, To: p.candidates(set.cells, only(digit))})
		cases = append(cases, fmt.Sprintf("%s leaves %v with only %v", one(digit), set.cells, set.digits&^only(digit)))
	}
	d.Pattern = p.candidates(cells, allDigits)
	d.Remove = p.candidates(lost, only(z))
	p.report(d, "In %v, %s. Whichever it holds, one of those sets has %s.", stem, strings.Join(cases, "; "), one(z))
	return lost
}
