package sudoku

// A fish is n base lines whose places for a digit lie in n cover lines across
// them. Fins are base places outside the cover; if they share a box, the fish
// still works on the cells that see them all. A sashimi fish is a finned one
// with a base line that has one place left without its fins.
type fishKind int

const (
	plain fishKind = iota
	finned
	sashimi
)

func fish(n int, kind fishKind) finder {
	return func(p *position) {
		for digit := 1; digit <= 9 && !p.done; digit++ {
			p.fishOn(0, digit, n, kind)
			p.fishOn(firstColumn, digit, n, kind)
		}
	}
}

// fishOn looks for base lines among the rows, or among the columns.
func (p *position) fishOn(firstBase House, digit, n int, kind fishKind) {
	firstCover := firstColumn - firstBase
	var crossings [10]nineBits // for each base line, from 1, the cover lines where it has the digit
	var usable nineBits
	for cell := range p.places[digit].all {
		line, across := cell.Row(), cell.Column()
		if firstBase == firstColumn {
			line, across = across, line
		}
		crossings[line+1] |= 1 << across
		usable |= 1 << line
	}
	for bases := range choose(usable, n) {
		var reach nineBits
		for _, line := range bases.list() {
			reach |= crossings[line]
		}
		// Fins in one box reach at most three more lines.
		if extra := reach.Len() - n; extra > 3 || (extra == 0) != (kind == plain) {
			continue
		}
		body := p.places[digit].and(linesOf(firstBase, bases))
		for covers := range choose(reach, n) {
			if finLines := reach &^ covers; finLines&^0o7 != 0 && finLines&^0o70 != 0 && finLines&^0o700 != 0 {
				continue // the fins are not in one box
			}
			fewest := n
			for _, line := range bases.list() {
				fewest = min(fewest, (crossings[line] & covers).Len())
			}
			if fewest == 0 || kind != plain && (fewest == 1) != (kind == sashimi) {
				continue
			}
			cover := linesOf(firstCover, covers)
			fins := body.without(cover)
			lost := p.places[digit].and(cover).without(body).and(fins.seenByAll())
			if lost.empty() {
				continue
			}
			d := p.removal(lost, body, only(digit), housesAt(firstBase, bases)...)
			d.Cover = housesAt(firstCover, covers)
			d.Fins = p.candidates(fins, only(digit))
			why := "The %[1]ds of %[2]s all lie in %[3]s, so those have no other %[1]d."
			if kind != plain {
				why = "Either the fin at %[4]v holds %[5]s, or the %[1]ds of %[2]s use up %[3]s. " +
					"Both ways rule out the same cells."
			}
			p.report(d, why, digit, spoken(d.Houses), spoken(d.Cover), fins, one(digit))
		}
	}
}

func linesOf(first House, lines nineBits) (cells cellSet) {
	for _, line := range lines.list() {
		cells = cells.or(cellsOf[first+House(line-1)])
	}
	return cells
}

func housesAt(first House, lines nineBits) (houses []House) {
	for _, line := range lines.list() {
		houses = append(houses, first+House(line-1))
	}
	return houses
}
