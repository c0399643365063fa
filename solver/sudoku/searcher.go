package sudoku

import (
	"context"
	"math/bits"
)

// A searcher is the fast search: settle what the bands force, guess, repeat.
type searcher struct {
	ctx          context.Context
	limit, count int
	found        [2]Grid
	guesses      int
	err          error
}

func (s *searcher) run(board *Board) {
	var b bands
	if b.load(board) {
		s.search(&b, wholeBand)
	}
}

// search recurses at most once for each cell. Bit i of changed says that
// places[i] has not been looked at since it changed.
func (s *searcher) search(b *bands, changed uint32) {
	for s.count < s.limit && s.err == nil {
		var pairs [3]uint32
		if !b.settle(changed, &pairs) {
			return
		}
		if b.open[0]|b.open[1]|b.open[2] == 0 {
			if s.count < len(s.found) {
				s.found[s.count] = b.grid()
			}
			s.count++
			return
		}
		s.countGuess()
		at, cell := b.chooseGuess(&pairs)
		tried := *b
		tried.places[at&31] &^= rivals[cell&31]
		s.search(&tried, 1<<at)
		b.places[at&31] &^= 1 << cell
		changed = 1 << at
	}
}

func (s *searcher) countGuess() {
	s.guesses++
	if s.guesses%4096 == 0 {
		s.err = s.ctx.Err()
	}
}

// settle applies the band tables and naked singles until neither changes
// anything. It reports false at a contradiction, and otherwise leaves in pairs
// the cells that have two candidates.
func (b *bands) settle(changed uint32, pairs *[3]uint32) bool {
	for {
		if !b.updateBands(changed) {
			return false
		}
		changed = 0
		for band := range 3 {
			if b.open[band] == 0 {
				pairs[band] = 0
				continue
			}
			places := (*[9]uint32)(b.places[9*band:])
			var once, twice, thrice uint32
			for _, cells := range places {
				thrice |= twice & cells
				twice |= once & cells
				once |= cells
			}
			if once != wholeBand {
				return false
			}
			pairs[band] = twice &^ thrice
			singles := b.open[band] &^ twice
			for digit := 0; singles != 0; digit++ {
				mine := places[digit] & singles
				singles &^= mine
				for ; mine != 0; mine &= mine - 1 {
					cell := bits.TrailingZeros32(mine)
					if places[digit]>>cell&1 == 0 {
						return false
					}
					places[digit] &^= rivals[cell&31]
					changed |= 1 << (9*band + digit)
				}
			}
		}
		if changed == 0 {
			return true
		}
	}
}

// differs is 1 if x is not 0. It has no branch, which would be unpredictable.
func differs(x uint32) uint32 { return -x >> 31 }

func (b *bands) updateBands(changed uint32) bool {
	// Going round in turn lets changes gather, so each band is updated fewer times.
	for at := uint(0); changed != 0; {
		at = (at + uint(bits.TrailingZeros64(uint64(changed)*(1<<32+1)>>(at&31)))) & 31
		cells := b.places[at&31]
		triples := uint(triplesOfRow[cells&oneRow]) | uint(triplesOfRow[cells>>9&oneRow])<<3 |
			uint(triplesOfRow[cells>>18&oneRow])<<6
		fact := &tripleFacts[triples&511]
		if cells &= fact.keep; cells == 0 {
			return false
		}

		// A column alone in its box takes the digit from the other two bands.
		lone := loneColumns[columnsOf(cells)]
		n := &neighbours[at&31]
		above, below := b.places[n.above&31], b.places[n.below&31]
		b.places[n.above&31], b.places[n.below&31] = above&^lone, below&^lone
		changed |= differs(above&lone)<<(n.above&31) | differs(below&lone)<<(n.below&31)

		// A lone column in a lone triple is a settled cell, which no other digit has.
		if settled := cells & lone & fact.alone & b.open[n.band&3]; settled != 0 {
			b.open[n.band&3] &^= settled
			p := (*[9]uint32)(b.places[9*n.band:])
			changed |= (differs(p[0]&settled) | differs(p[1]&settled)<<1 | differs(p[2]&settled)<<2 |
				differs(p[3]&settled)<<3 | differs(p[4]&settled)<<4 | differs(p[5]&settled)<<5 |
				differs(p[6]&settled)<<6 | differs(p[7]&settled)<<7 | differs(p[8]&settled)<<8) << (9 * n.band & 31)
			keep := ^settled
			p[0], p[1], p[2], p[3], p[4] = p[0]&keep, p[1]&keep, p[2]&keep, p[3]&keep, p[4]&keep
			p[5], p[6], p[7], p[8] = p[5]&keep, p[6]&keep, p[7]&keep, p[8]&keep
		}
		b.places[at&31] = cells
		changed &^= 1 << (at & 31)
	}
	return true
}

// neighbours spares updateBands a division: for each index of places, its band
// and the same digit's indexes in the other two.
var neighbours = func() (table [32]struct{ band, above, below, _ uint8 }) {
	for at := range uint8(27) {
		table[at].band, table[at].above, table[at].below = at/9, (at+18)%27, (at+9)%27
	}
	return table
}()

// chooseGuess returns an index of places and a cell of that band. Of the cells
// with two candidates it takes the one that sees the most open cells.
func (b *bands) chooseGuess(pairs *[3]uint32) (at, cell int) {
	best, band := -1, 0
	for i, cells := range pairs {
		for ; cells != 0; cells &= cells - 1 {
			c := bits.TrailingZeros32(cells)
			column := columnOf[c&31]
			score := bits.OnesCount64(uint64(b.open[i]&rivals[c&31])<<32|uint64(b.open[(i+1)%3]&column)) +
				bits.OnesCount32(b.open[(i+2)%3]&column)
			if score > best {
				best, band, cell = score, i, c
			}
		}
	}
	if best < 0 {
		band, cell = b.fewestCandidates()
	}
	for at = 9 * band; b.places[at&31]>>cell&1 == 0; at++ {
	}
	return at, cell
}

func (b *bands) fewestCandidates() (band, cell int) {
	fewest := uint32(10)
	for i := range 3 {
		for cells := b.open[i]; cells != 0 && fewest > 3; cells &= cells - 1 {
			c, count := bits.TrailingZeros32(cells), uint32(0)
			for _, places := range b.places[9*i : 9*i+9] {
				count += places >> c & 1
			}
			if count < fewest {
				fewest, band, cell = count, i, c
			}
		}
	}
	return band, cell
}
