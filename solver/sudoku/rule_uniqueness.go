package sudoku

// A rectangle is four open cells in two rows, two columns and two boxes. Were
// they to hold only two digits, those could be swapped for a second solution,
// so some corner must hold another. Floors are the corners that have no other
// candidate, and roofs the rest.
type rectangle struct {
	*position
	corners, floors, roofs cellSet
	pair, extra            Digits
}

func uniqueRectangles(p *position) {
	for topLeft := range p.open.all {
		for bottomRight := range p.open.all {
			if bottomRight.Row() <= topLeft.Row() || bottomRight.Column() <= topLeft.Column() ||
				(topLeft.Row()/3 == bottomRight.Row()/3) == (topLeft.Column()/3 == bottomRight.Column()/3) {
				continue
			}
			width := Cell(bottomRight.Column() - topLeft.Column())
			corners := setOf(topLeft, topLeft+width, bottomRight-width, bottomRight)
			var tried cellSet
			for floor := range corners.and(p.bivalue).all {
				r := rectangle{position: p, corners: corners, pair: p.marks[floor]}
				if !tried.has(floor) && r.classify() {
					tried = tried.or(r.floors)
					r.fewExtras()
					r.roofsInOneHouse()
					r.confinedDigit()
				}
			}
		}
	}
}

// classify sorts the corners, and reports whether all can hold one of the pair.
func (r *rectangle) classify() bool {
	for corner := range r.corners.all {
		if r.marks[corner]&r.pair == 0 {
			return false
		}
		if r.marks[corner]&^r.pair == 0 {
			r.floors = r.floors.with(corner)
		}
	}
	r.roofs = r.corners.without(r.floors)
	r.extra = r.digitsOf(r.roofs) &^ r.pair
	return !r.roofs.empty()
}

// remove reports a removal that rests on the rectangle, and perhaps on some other cells.
func (r *rectangle) remove(lost []Candidate, helpers cellSet, why string, args ...any) {
	const premise = "If %v held only %s, the two could swap for a second solution. "
	d := Deduction{Remove: lost, Pattern: append(r.candidates(r.corners, r.pair), r.candidates(helpers, allDigits)...)}
	r.report(d, premise+why, append([]any{r.corners, spokenDigits(r.pair)}, args...)...)
}

// fewExtras is known as type 1, with one roof, and as types 2 and 5, with one extra digit.
func (r *rectangle) fewExtras() {
	if r.roofs.len() == 1 {
		r.remove(r.candidates(r.roofs, r.pair), cellSet{}, "So %v holds something else.", r.roofs)
	} else if r.extra.Len() == 1 {
		r.remove(r.candidates(r.roofs.seenByAll(), r.extra), cellSet{}, "So one of %v is %v.", r.roofs, r.extra)
	}
}

// roofsInOneHouse is types 3 and 4.
func (r *rectangle) roofsInOneHouse() {
	for _, house := range housesOf[r.roofs.first()] {
		if r.roofs.len() != 2 || !r.roofs.within(cellsOf[house]) {
			continue
		}
		for _, digit := range r.pair.list() {
			if places := r.in(house, digit); !places.empty() && places.within(r.roofs) {
				lost := r.candidates(r.roofs, r.pair&^only(digit))
				r.remove(lost, cellSet{}, "One of %v is the %d of %v.", r.roofs, digit, house)
			}
		}
		for size := 1; size <= 4; size++ {
			r.subsetWithRoofs(house, size)
		}
	}
}

// subsetWithRoofs treats the roofs' extra digits as one cell of a naked subset.
func (r *rectangle) subsetWithRoofs(house House, size int) {
	for helpers, digits := range r.subsets(house, size) {
		digits |= r.extra
		if helpers.meets(r.roofs) || digits.Len() != size+1 || digits&r.pair != 0 {
			continue
		}
		cells := helpers.or(r.roofs)
		var lost []Candidate
		for _, digit := range digits.list() {
			lost = append(lost, r.candidates(r.seeing(cells, digit).without(cells), only(digit))...)
		}
		r.remove(lost, helpers, "So one of %v joins %v in using up %s.", r.roofs, helpers, spokenDigits(digits))
	}
}

// confinedDigit is type 6 and the hidden rectangle: some lines have no place for
// one of the pair outside the corners.
func (r *rectangle) confinedDigit() {
	const why = "The row and column of %v have no %d outside those corners."
	linesThrough := func(cell Cell) cellSet { return cellsOf[housesOf[cell][0]].or(cellsOf[housesOf[cell][1]]) }
	for _, digit := range r.pair.list() {
		for floor := range r.floors.all {
			opposite := r.corners.without(linesThrough(floor)).first()
			if !r.marks[opposite].Has(digit) || !linesThrough(opposite).and(r.places[digit]).within(r.corners) {
				continue
			}
			r.remove(r.candidates(setOf(opposite), r.pair&^only(digit)), cellSet{}, why, opposite, digit)
			if r.floors.has(opposite) {
				r.remove(r.candidates(r.roofs, only(digit)), cellSet{}, why, opposite, digit)
			}
		}
	}
}

// bugPlusOne finds a board that is one candidate away from a "bivalue universal
// grave": two candidates in each open cell and two places for each digit in
// each house, which never has just one solution.
func bugPlusOne(p *position) {
	const why = "Without the %d in %v, each open cell would have two candidates and each digit two places in a house, " +
		"which never gives just one solution. So %[2]v is %[1]d."
	odd := p.open.without(p.bivalue)
	if odd.len() != 1 || p.digitsOf(odd).Len() != 3 {
		return
	}
	for _, extra := range p.digitsOf(odd).list() {
		places := p.places
		places[extra] = places[extra].without(odd)
		grave := true
		for _, house := range cellsOf {
			for _, cells := range places {
				grave = grave && (!cells.meets(house) || cells.and(house).len() == 2)
			}
		}
		if grave {
			d := Deduction{Remove: p.candidates(odd, ^only(extra)), Pattern: p.candidates(odd, only(extra))}
			p.report(d, why, extra, odd)
		}
	}
}
