package check_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// These are the programs that people write, each with one fault. They share no
// code with the mistakes that they check.

type grid []string

func (g grid) splits(row, column int) bool { return g[row][column] == '^' }
func (g grid) start() int                  { return strings.Index(g[0], "S") }
func (g grid) inside(column int) bool      { return column >= 0 && column < len(g[0]) }

func (g grid) beams() (hits int, lit map[int]bool) {
	lit = map[int]bool{g.start(): true}
	for row := 1; row < len(g); row++ {
		next := map[int]bool{}
		for column := range lit {
			if g.splits(row, column) {
				hits, next[column-1], next[column+1] = hits+1, true, true
			} else {
				next[column] = true
			}
		}
		delete(next, -1)
		delete(next, len(g[0]))
		lit = next
	}
	return hits, lit
}

func (g grid) unmerged(row, column int) int {
	switch {
	case row == len(g) || !g.inside(column):
		return 0
	case g.splits(row, column):
		return 1 + g.unmerged(row+1, column-1) + g.unmerged(row+1, column+1)
	}
	return g.unmerged(row+1, column)
}

func sweep[T int | int32 | uint32 | float32 | float64](g grid, fault string) (total T) {
	counts := make([]T, len(g[0]))
	counts[g.start()] = 1
	for row := 1; row < len(g); row++ {
		next := make([]T, len(counts))
		if fault == "in-place" {
			next = counts
		}
		for column := range counts {
			count, targets := counts[column], []int{column}
			if g.splits(row, column) {
				targets = []int{column - 1, column + 1}
			}
			counts[column] = 0
			for _, target := range targets {
				if fault == "wrapping-sides" {
					target = (target + len(counts)) % len(counts)
				}
				switch {
				case count == 0, !g.inside(target) && fault == "dropping-sides":
				case !g.inside(target):
					total += count
				case fault == "overwriting":
					next[target] = count
				default:
					next[target] += count
				}
			}
		}
		counts = next
	}
	for _, count := range counts {
		total += count
	}
	return total
}

func (g grid) cachedByColumn(row, column int, cache map[int]int) int {
	if row == len(g)-1 || !g.inside(column) {
		return 1
	}
	if paths, known := cache[column]; known {
		return paths
	}
	if g.splits(row+1, column) {
		cache[column] = g.cachedByColumn(row+1, column-1, cache) + g.cachedByColumn(row+1, column+1, cache)
	} else {
		cache[column] = g.cachedByColumn(row+1, column, cache)
	}
	return cache[column]
}

func (g grid) withoutLastSplitters() grid {
	for row := range slices.Backward(g) {
		if strings.Contains(g[row], "^") {
			return g[:row]
		}
	}
	return g
}

type faulty struct {
	id   string
	part int
	run  func(text string) any
}

func onGrid(run func(g grid) any) func(string) any {
	return func(text string) any { return run(strings.Fields(text)) }
}

func sweepWith(fault string) faulty {
	return faulty{fault, 2, onGrid(func(g grid) any { return sweep[int](g, fault) })}
}

var faultySplitters = []faulty{
	{"every-splitter", 1, func(text string) any { return strings.Count(text, "^") }},
	{"never-merging", 1, onGrid(func(g grid) any {
		if len(g) > 16 { // the program itself would never finish
			return sweep[int](g, "") - 1
		}
		return g.unmerged(1, g.start())
	})},
	{"counting-beams", 1, onGrid(func(g grid) any { hits, _ := g.beams(); return 2 * hits })},
	{"exit-columns", 2, onGrid(func(g grid) any { _, lit := g.beams(); return len(lit) })},
	sweepWith("overwriting"), sweepWith("in-place"), sweepWith("dropping-sides"), sweepWith("wrapping-sides"),
	{"last-row", 1, onGrid(func(g grid) any { hits, _ := g.withoutLastSplitters().beams(); return hits })},
	{"last-row", 2, onGrid(func(g grid) any { return sweep[int](g.withoutLastSplitters(), "") })},
	{"column-cache", 2, onGrid(func(g grid) any { return g.cachedByColumn(0, g.start(), map[int]int{}) })},
	{"first-path", 2, onGrid(func(g grid) any { return lessOne(g) })},
	{"both-branches", 2, onGrid(func(g grid) any { return 2 * lessOne(g) })},
	{"int32", 2, onGrid(func(g grid) any { return sweep[int32](g, "") })},
	{"float32", 2, onGrid(func(g grid) any { return sweep[float32](g, "") })},
	{"float64", 2, onGrid(func(g grid) any { return strconv.FormatFloat(sweep[float64](g, ""), 'f', 0, 64) })},
	{"other-part", 1, onGrid(func(g grid) any {
		if len(g) > 142 {
			hits, _ := g.beams()
			return hits
		}
		return sweep[int](g, "")
	})},
}

// walk calls visit for each square until it returns false.
func walk(visit func(n, x, y int) bool) {
	x, y, dx, dy, n := 0, 0, 1, 0, 1
	for leg := 0; ; leg++ {
		for range leg/2 + 1 {
			if !visit(n, x, y) {
				return
			}
			x, y, n = x+dx, y+dy, n+1
		}
		dx, dy = -dy, dx
	}
}

func placeOf(target int) (ax, ay int) {
	walk(func(n, x, y int) bool { ax, ay = max(x, -x), max(y, -y); return n < target })
	return ax, ay
}

func sumsUntil(diagonals bool, stop func(int) bool) (values []int) {
	filled := map[[2]int]int{}
	walk(func(n, x, y int) bool {
		sum := max(2-n, 0)
		for i := range 9 {
			if diagonals || i%2 == 1 {
				sum += filled[[2]int{x + i%3 - 1, y + i/3 - 1}]
			}
		}
		filled[[2]int{x, y}], values = sum, append(values, sum)
		return !stop(sum)
	})
	return values
}

func onNumber(run func(n int) int) func(string) any {
	return func(text string) any {
		n, _ := strconv.Atoi(strings.TrimSpace(text))
		return run(n)
	}
}

func above(n int) func(int) bool         { return func(value int) bool { return value > n } }
func fromEnd(values []int, back int) int { return values[len(values)-back] }

var faultySpirals = []faulty{
	{"from-zero", 1, onNumber(func(n int) int { x, y := placeOf(n + 1); return x + y })},
	{"ring", 1, onNumber(func(n int) int { x, y := placeOf(n); return max(x, y) + 1 + min(x, y) })},
	{"larger-coordinate", 1, onNumber(func(n int) int { return max(placeOf(n)) })},
	{"at-least", 2, onNumber(func(n int) int { return fromEnd(sumsUntil(true, above(n-1)), 1) })},
	{"four-neighbours", 2, onNumber(func(n int) int { return fromEnd(sumsUntil(false, above(n)), 1) })},
	{"number-for-value", 2, onNumber(func(n int) int { return len(sumsUntil(true, above(n))) })},
	{"value-before", 2, onNumber(func(n int) int { return fromEnd(sumsUntil(true, above(n)), 2) })},
	{"other-part", 2, onNumber(func(n int) int { x, y := placeOf(n); return x + y })},
}

// latinSquare fills rows and columns, and looks at boxes only if asked.
func latinSquare(cells []byte, boxes bool) bool {
	at := slices.Index(cells, '.')
	for digit := byte('1'); at >= 0 && digit <= '9'; digit++ {
		free := true
		for other, held := range cells {
			free = free && (held != digit || other/9 != at/9 && other%9 != at%9 && (!boxes || other/27 != at/27 || other%9/3 != at%9/3))
		}
		if cells[at] = digit; free && latinSquare(cells, boxes) {
			return true
		}
		cells[at] = '.'
	}
	return at < 0
}

func filled(text string, boxes bool) []byte {
	cells := []byte(strings.Join(strings.Fields(text), ""))
	latinSquare(cells, boxes)
	return cells
}

var faultySudokus = []faulty{
	{"no-boxes", 2, func(text string) any { return string(filled(text, false)) }},
	{"transposed", 2, func(text string) any {
		cells, out := filled(text, true), ""
		for i := range cells {
			out += fmt.Sprintf("%c", cells[i%9*9+i/9])
		}
		return out
	}},
}

// countDeals enumerates the small game of tinyLog, reading each turn with one fault.
func countDeals(fault string) func(string) any {
	return func(text string) any {
		deals := 0
		for code := range 4 * 4 * 4 * 4 * 4 * 4 {
			hands := map[string]string{}
			for i, card := range "abcdef" {
				hands["PQRE"[code>>(2*i)&3:][:1]] += string(card)
			}
			fits := len(hands["P"]) == 2 && len(hands["Q"]) == 1 && len(hands["E"]) == 2 && hands["E"][0] <= 'c' && hands["E"][1] > 'c'
			for _, turn := range strings.Split(strings.TrimSpace(text), "\n")[4:] {
				fits = fits && turnFits(strings.Fields(turn), hands, fault)
			}
			if fits {
				deals++
			}
		}
		return deals
	}
}

func turnFits(turn []string, hands map[string]string, fault string) bool {
	if turn[1] == "accuses" {
		return fault == "no-accusations" || hands["E"] != turn[2]+turn[3]
	}
	cards, shower := turn[1]+turn[2], turn[3]
	if shower == "nobody" && fault == "asker-holds" {
		return hands["E"] == cards
	}
	order := "PQRPQ"[strings.Index("PQR", turn[0])+1:][:2]
	for _, player := range strings.Split(order, "") {
		holds := strings.ContainsAny(hands[player], cards)
		switch {
		case shower != "nobody" && fault == "unseen-shows":
		case player == shower:
			return holds
		case holds && fault != "no-passes":
			return false
		}
	}
	return true
}

var faultyNotebooks = []faulty{
	{"no-passes", 2, countDeals("no-passes")}, {"unseen-shows", 2, countDeals("unseen-shows")},
	{"no-accusations", 2, countDeals("no-accusations")}, {"asker-holds", 2, countDeals("asker-holds")},
}

func lessOne(g grid) int { return sweep[int](g, "") - 1 }
