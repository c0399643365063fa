package sudoku

// A conjugate is a house with just two places for a digit, so one must hold it.
type conjugate struct {
	house     House
	near, far Cell
}

// conjugates lists each such pair both ways round, in the houses before limit.
func (p *position) conjugates(digit int, limit House) (pairs []conjugate) {
	for house := range limit {
		if cells := p.in(house, digit); cells.len() == 2 {
			a := cells.first()
			b := cells.without(setOf(a)).first()
			pairs = append(pairs, conjugate{house, a, b}, conjugate{house, b, a})
		}
	}
	return pairs
}

// twoLinks finds two conjugate lines whose near ends see each other, so that
// one of the far ends holds the digit. Parallel lines joined by a third are a
// skyscraper; a row and a column joined in a box are a two-string kite.
func twoLinks(parallel bool) finder {
	const why = "Both %v and %v have two places for %s. %v and %v cannot both hold it, so %v or %v does."
	return func(p *position) {
		for digit := 1; digit <= 9; digit++ {
			pairs := p.conjugates(digit, firstBox)
			for _, a := range pairs {
				for _, b := range pairs {
					joined := a.near.Box() == b.near.Box()
					if parallel {
						joined = a.near.Row() == b.near.Row() || a.near.Column() == b.near.Column()
					}
					cells := setOf(a.near, a.far, b.near, b.far)
					if a.house >= b.house || (a.house/9 == b.house/9) != parallel || !joined || cells.len() < 4 {
						continue
					}
					d := p.removal(setOf(a.far, b.far).seenByAll().without(cells), cells, only(digit), a.house, b.house)
					d.Links = alternating(digit, true, a.far, a.near, b.near, b.far)
					p.report(d, why, a.house, b.house, one(digit), a.near, b.near, a.far, b.far)
				}
			}
		}
	}
}

// emptyRectangles finds a box whose places for a digit lie on one row and one
// column, and a conjugate line that meets one of the two.
func emptyRectangles(p *position) {
	const why = "The %d of %v is at %v or %v. If at %[4]v, then %v must put its %[1]d in %[6]v."
	for digit := 1; digit <= 9; digit++ {
		for _, pair := range p.conjugates(digit, firstBox) {
			along, across := pair.house/9, 1-pair.house/9
			ends := setOf(pair.near, pair.far)
			entry := cellsOf[housesOf[pair.near][across]]
			for lost := range p.in(housesOf[pair.far][across], digit).all {
				line := housesOf[lost][along]
				exit := cellsOf[line]
				box := housesOf[entry.and(exit).first()][2]
				cells := p.in(box, digit)
				needsBoth := cells.within(entry.or(exit)) && !cells.within(entry) && !cells.within(exit)
				if needsBoth && !cellsOf[box].meets(ends.with(lost)) {
					d := p.removal(setOf(lost), cells.or(ends), only(digit), box, pair.house)
					d.Links = alternating(digit, true, pair.far, pair.near)
					p.report(d, why, digit, pair.house, pair.far, pair.near, box, line)
				}
			}
		}
	}
}

// simpleColouring follows a digit's conjugate pairs and gives their cells two
// colours in turn. All of one colour hold the digit, and none of the other.
func simpleColouring(p *position) {
	const premise = "The %ds go either in %v, or in %v."
	for digit := 1; digit <= 9; digit++ {
		pairs := p.conjugates(digit, houseCount)
		var visited cellSet
		for _, pair := range pairs {
			if visited.has(pair.near) {
				continue
			}
			colours, seen, links := colourFrom(pair.near, pairs, digit)
			coloured := colours[0].or(colours[1])
			visited = visited.or(coloured)
			d := Deduction{Pattern: p.candidates(coloured, only(digit)), Links: links}
			for i, colour := range colours {
				if colour.meets(seen[i]) {
					d.Remove = p.candidates(colour, only(digit))
					p.report(d, premise+" Two of the first set see each other.", digit, colour, colours[1-i])
				}
			}
			d.Remove = p.candidates(seen[0].and(seen[1]).without(coloured), only(digit))
			p.report(d, premise+" A cell that sees both sets has no %[1]d.", digit, colours[0], colours[1])
		}
	}
}

// colourFrom gives the cells of each colour, and those that any of them sees.
func colourFrom(start Cell, pairs []conjugate, digit int) (colours, seen [2]cellSet, links []Link) {
	colours[0] = setOf(start)
	for queue := []Cell{start}; len(queue) > 0; queue = queue[1:] {
		colour := 0
		if colours[1].has(queue[0]) {
			colour = 1
		}
		seen[colour] = seen[colour].or(peers[queue[0]])
		for _, pair := range pairs {
			if pair.near == queue[0] && !colours[0].or(colours[1]).has(pair.far) {
				colours[1-colour] = colours[1-colour].with(pair.far)
				links = append(links, alternating(digit, true, pair.near, pair.far)...)
				queue = append(queue, pair.far)
			}
		}
	}
	return colours, seen, links
}
