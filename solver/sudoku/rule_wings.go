package sudoku

import "slices"

// wings finds a pivot that sees two cells holding xz and yz. A pivot of xy
// makes an XY-wing, and one of xyz an XYZ-wing.
func wings(pivotSize int) finder {
	const why = "Whichever of %s goes in %v, one of %v is %v."
	return func(p *position) {
		for pivot := range p.open.all {
			if p.marks[pivot].Len() != pivotSize {
				continue
			}
			pincers := p.bivalue.and(peers[pivot]).list()
			for i, a := range pincers {
				for _, b := range pincers[i+1:] {
					z, cells := p.marks[a]&p.marks[b], setOf(pivot, a, b)
					if z.Len() != 1 || p.marks[pivot]&^z != p.marks[a]^p.marks[b] {
						continue
					}
					holders := cells.and(p.places[z.first()])
					d := Deduction{Remove: p.candidates(holders.seenByAll(), z), Pattern: p.candidates(cells, allDigits)}
					for _, pincer := range []Cell{a, b} {
						d.Links = append(d.Links, alternating((p.marks[pincer]&^z).first(), false, pivot, pincer)...)
					}
					p.report(d, why, spokenDigits(p.marks[pivot]), pivot, holders, z)
				}
			}
		}
	}
}

// wWings finds two cells with the same two candidates, and a house that stops
// both from being the same one of them.
func wWings(p *position) {
	const why = "If %v and %v were both %d, %v would have no place for %s. So one of them is %v."
	for digit := 1; digit <= 9; digit++ {
		for _, pair := range p.conjugates(digit, houseCount) {
			outside := p.bivalue.and(p.places[digit]).without(setOf(pair.near, pair.far))
			for a := range outside.and(peers[pair.near]).all {
				for b := range outside.and(peers[pair.far]).without(peers[a]).all {
					if a >= b || p.marks[a] != p.marks[b] {
						continue
					}
					other := p.marks[a] &^ only(digit)
					d := Deduction{Remove: p.candidates(peers[a].and(peers[b]), other), Houses: []House{pair.house}}
					d.Links = alternating(digit, false, a, pair.near, pair.far, b)
					d.Pattern = slices.Concat(p.candidates(setOf(a, b), allDigits), d.Links[1].From, d.Links[1].To)
					p.report(d, why, a, b, digit, pair.house, one(digit), other)
				}
			}
		}
	}
}
