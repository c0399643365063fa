package sudoku

import (
	"math"
	"slices"
)

// Where one grid ends and the next begins is a shortest path. Each way to cut
// the rows pays for whatever would be odd about it, and the cheapest is taken:
//
//	rows   ▒▒▒▒▒▒▒▒ ▒▒▒▒▒▒▒▒▒ ▒▒▒▒▒▒▒▒▒
//	       [  8   ] [   9   ] [   9   ]    one short grid
//	       [   9    ][   9    ][  8   ]    that, and two cuts that miss the gaps
const (
	clashCost      = 30
	emptyRowCost   = 4  // in a grid
	oddEmptyCost   = 20 // in one whose other blanks are written
	blankGridCost  = 20
	shortCost      = 40 // and 5 for each row missing
	longCost       = 50 // and 2 for each row over
	weakCutCost    = 30 // a grid has a wider gap in it than at its end
	bandCutCost    = 1  // that, but only between its bands
	crossingCost   = 100
	extraEmptyCost = 48 // more empty rows between two grids than is usual
	lostEmptyCost  = 60
	edgeCost       = 1 // for each empty row above the first grid or below the last

	longestSpan   = 13
	widestSpacing = 3 // in empty rows
)

// A span is the rows of one entry.
type span struct{ from, to int }

// A division is one way to cut some rows.
type division struct {
	rows  []row
	spans []span
	cost  int
	rival []span // another at the same cost, if there is one; otherwise the same
}

// cut tries each meaning that lines of dashes and empty rows may have. Unless
// these are all the rows, the last span may be unfinished.
func (r *rows) cut(all bool) division {
	best := division{cost: math.MaxInt}
	for _, rows := range r.readings(all) {
		c := cutter{rows: rows, all: all, midway: r.midway, separator: separatorOf(rows, r.separator)}
		c.priceSpans()
		spacings := 0
		if slices.ContainsFunc(rows, func(r row) bool { return r.empty }) {
			spacings = widestSpacing
		}
		for c.spacing = 0; c.spacing <= spacings; c.spacing++ {
			if spans, cost := c.cheapest(false); cost < best.cost {
				best = division{rows: rows, spans: spans, cost: cost}
				best.rival, _ = c.cheapest(true)
			}
		}
	}
	if !all && r.dashed { // the reading is chosen, for the rows that wait too
		for i := range best.rows {
			best.rows[i].dashes = nil
		}
	}
	return best
}

// readings takes lines of nine dashes as rules; then, unless blanks are written otherwise, as rows; then as both.
func (r *rows) readings(all bool) [][]row {
	readings := [][]row{r.waiting}
	hasBlank := func(r row) bool { return slices.ContainsFunc(r.entries, func(e entry) bool { return e.digits == 0 }) }
	if !r.dashed && (!all || slices.ContainsFunc(r.waiting, hasBlank)) {
		return readings
	}
	written := r.waiting
	if all {
		written = append(slices.Clip(written), r.next)
	}
	for _, ruledBands := range []bool{false, true} {
		var rows []row
		for i, next := range written {
			for j, line := range next.dashes {
				if isRule := ruledBands && j == 0 && len(rows)%3 == 0 && len(rows)%9 != 0; !isRule {
					rows = append(rows, row{line: line, entries: slices.Repeat([]entry{{at: line}}, 9)})
				}
			}
			// A blank line beside such a row may be on either side of it.
			if next.dashes != nil {
				next.gap = 0
			}
			if i < len(r.waiting) {
				rows = append(rows, next)
			}
		}
		readings = append(readings, rows)
	}
	return readings
}

// separatorOf finds the weakest gap that mostly comes a grid's height apart, or else keeps one that is known.
func separatorOf(rows []row, known int) int {
	const lowestGrid = 7 // two bands are not enough
	for strength := 1; strength <= widestGap(rows); strength++ {
		var heights []int
		top := 0
		for i := 1; i <= len(rows); i++ {
			if i == len(rows) || rows[i].gap >= strength {
				heights = append(heights, i-top)
				top = i
			}
		}
		slices.Sort(heights)
		if heights[(len(heights)-1)/2] >= lowestGrid {
			return strength
		}
	}
	return known
}

type cutter struct {
	rows        []row
	all, midway bool
	separator   int
	spacing     int // the empty rows that are usual between grids

	prices [][longestSpan + 1]int // of each span, by its first row and its height
}

const impossible = math.MaxInt / 4

func (c *cutter) priceSpans() {
	c.prices = make([][longestSpan + 1]int, len(c.rows))
	for from := range c.rows {
		widest, withinBands := 0, 0
		for height := 1; height <= min(longestSpan, len(c.rows)-from); height++ {
			gap := c.rows[from+height-1].gap
			if height > 1 {
				widest = max(widest, gap)
			}
			if height%3 != 1 {
				withinBands = max(withinBands, gap)
			}
			c.prices[from][height] = c.heightPrice(from, from+height) + c.gapPrice(from+height, widest, withinBands)
		}
	}
}

func (c *cutter) heightPrice(from, to int) int {
	grid, empties := c.rows[from:to], 0
	for _, r := range grid {
		if r.empty {
			empties++
		}
	}
	price := empties * emptyRowCost
	if empties > 0 && slices.ContainsFunc(grid, func(r row) bool { return r.writesBlanks }) {
		price = empties * oddEmptyCost
	}
	switch height := len(grid); {
	case height == 9 && empties == 9:
		return blankGridCost
	case height == 9 && clashes(grid):
		return price + clashCost
	case height == 9, height < 9 && to == len(c.rows) && !c.all:
		return price
	case height < 9:
		return price + shortCost + 5*(9-height)
	case grid[0].empty || grid[height-1].empty:
		return impossible
	default:
		return price + longCost + 2*(height-9)
	}
}

func (c *cutter) gapPrice(to, widest, withinBands int) int {
	switch {
	case c.separator > 0 && widest >= c.separator:
		return crossingCost
	case to == len(c.rows) || c.rows[to].gap >= widest:
		return 0
	case c.rows[to].gap >= withinBands:
		return bandCutCost
	}
	return weakCutCost
}

// skipPrice is for the empty rows between two spans.
func (c *cutter) skipPrice(from, to int) int {
	switch count := to - from; {
	case from == 0 && count > 0 && (c.midway || to == len(c.rows)):
		return impossible
	case from == 0, to == len(c.rows):
		return edgeCost * count
	case count > c.spacing:
		return extraEmptyCost
	case count < c.spacing:
		return lostEmptyCost
	}
	return 0
}

// cheapest settles ties for the first choice or the last, so two calls differ just if there is one.
func (c *cutter) cheapest(lastChoice bool) (spans []span, cost int) {
	type choice struct {
		cost int
		next span // empty at the end
	}
	end := len(c.rows)
	after := make([]choice, end+1) // by where the span before ended
	for at := end - 1; at >= 0; at-- {
		best := choice{cost: impossible}
		offer := func(option choice) {
			if option.cost < best.cost || lastChoice && option.cost == best.cost {
				best = option
			}
		}
		for from := at; from == at || from <= end && c.rows[from-1].empty; from++ {
			skip := c.skipPrice(at, from)
			if from == end {
				offer(choice{cost: skip})
			}
			for to := from + 1; to <= min(from+longestSpan, end); to++ {
				offer(choice{cost: skip + c.prices[from][to-from] + after[to].cost, next: span{from, to}})
			}
		}
		after[at] = best
	}
	for at := 0; after[at].next != (span{}); at = after[at].next.to {
		spans = append(spans, after[at].next)
	}
	return spans, after[0].cost
}
