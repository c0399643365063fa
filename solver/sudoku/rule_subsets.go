package sudoku

// hiddenSingles looks in boxes first, as people do.
func hiddenSingles(p *position) {
	for i := range houseCount {
		house := (firstBox + i) % houseCount
		for digit := 1; digit <= 9 && !p.done; digit++ {
			if cells := p.in(house, digit); cells.len() == 1 {
				placed := []Candidate{{cells.first(), digit}}
				d := Deduction{Place: placed, Pattern: placed, Houses: []House{house}}
				p.report(d, "%v is %d: no other cell in %v can hold %s.", cells.first(), digit, house, one(digit))
			}
		}
	}
}

func nakedSingles(p *position) {
	for cell := range p.open.all {
		if marks := p.marks[cell]; marks.Len() == 1 {
			placed, houses := []Candidate{{cell, marks.first()}}, cell.Houses()
			d := Deduction{Place: placed, Pattern: placed, Houses: houses[:]}
			p.report(d, "%v is %v: every other digit is ruled out there.", cell, marks)
		}
	}
}

// intersections finds a digit that one of some houses confines to where it
// crosses another. From a box that is pointing; from a line, claiming.
func intersections(from, to House) finder {
	const why = "The %d of %v must lie in %v, so the rest of %[3]v has no %[1]d."
	return func(p *position) {
		for house := from; house < to; house++ {
			for digit := 1; digit <= 9; digit++ {
				cells := p.in(house, digit)
				if cells.len() < 2 {
					continue
				}
				for _, other := range housesOf[cells.first()] {
					if rest := p.in(other, digit).without(cells); cells.within(cellsOf[other]) && !rest.empty() {
						p.report(p.removal(rest, cells, only(digit), house, other), why, digit, house, other)
					}
				}
			}
		}
	}
}

// nakedSubsets finds n cells of a house with only n digits among them.
func nakedSubsets(n int) finder {
	return func(p *position) {
		for house := range houseCount {
			for cells, digits := range p.subsets(house, n) {
				if digits.Len() == n {
					// The cells may share a second house, which loses the digits too.
					d := p.removal(cells.seenByAll(), cells, digits, house)
					p.report(d, "%v can hold only %s, so they use those digits up.", cells, spokenDigits(digits))
				}
			}
		}
	}
}

// hiddenSubsets finds n digits with only n cells of a house among them.
func hiddenSubsets(n int) finder {
	const why = "In %v, %s fit only in %v, which leaves those cells no room for more."
	return func(p *position) {
		for house := range houseCount {
			for digits := range choose(p.digitsOf(cellsOf[house]), n) {
				var cells cellSet
				for _, digit := range digits.list() {
					cells = cells.or(p.in(house, digit))
				}
				if cells.len() == n && p.digitsOf(cells) != digits {
					d := Deduction{Remove: p.candidates(cells, ^digits), Houses: []House{house}}
					d.Pattern = p.candidates(cells, digits)
					p.report(d, why, house, spokenDigits(digits), cells)
				}
			}
		}
	}
}
