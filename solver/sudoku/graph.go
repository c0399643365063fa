package sudoku

import (
	"fmt"
	"slices"
	"strings"
)

// linkKinds says which strong links a chain may use.
type linkKinds int

const (
	inHouses linkKinds = 1 << iota // between a digit's two places in a house
	inCells                        // between a cell's two candidates
	ofGroups                       // a place may be two or three cells, where a line crosses a box
	// An almost locked set can do without only one of its digits, so of any two it holds at least one:
	//
	//	r1c1 {1,2}  r1c2 {2,3}      no 1 in the set, so a 3 in r1c2
	inSets
)

// A claim says that one of some cells holds a digit.
type claim struct {
	cells cellSet
	digit int
}

func (c claim) where() string {
	var names []string
	for cell := range c.cells.all {
		names = append(names, cell.String())
	}
	return strings.Join(names, "/")
}

func (c claim) String() string { return fmt.Sprintf("%s is %d", c.where(), c.digit) }

// A node is a claim with its links.
type node struct {
	claim
	clashes      [10]cellSet // by digit, what it rules out when true
	digits       Digits      // those of which it may rule any out
	strong, weak []int
}

// A graph is the links of a position. The order of its nodes and links decides
// which chain is found first, so it is as fixed as the rules are.
type graph struct {
	*position
	kinds   linkKinds
	nodes   []node
	indexOf map[claim]int      // only sets name a claim twice
	setOf   map[[2]int]cellSet // for a link in a set, the smallest that makes it
}

func newGraph(p *position, kinds linkKinds) *graph {
	g := &graph{position: p, kinds: kinds, indexOf: map[claim]int{}, setOf: map[[2]int]cellSet{}}
	g.addNodes()
	for i := range g.nodes {
		for j := range i {
			if a, b := &g.nodes[i], &g.nodes[j]; (a.digit == b.digit || a.cells == b.cells) && g.isStrong(a, b) {
				a.strong = append(a.strong, j)
				b.strong = append(b.strong, i)
			}
		}
	}
	if g.uses(inSets) {
		for _, set := range p.almostLockedSets() {
			g.addSet(set)
		}
	}
	g.joinWeakly()
	return g
}

func (g *graph) uses(kinds linkKinds) bool { return g.kinds&kinds == kinds }

// nodeOf adds a node if it is new, and returns its index.
func (g *graph) nodeOf(c claim) int {
	if i, found := g.indexOf[c]; found {
		return i
	}
	n := node{claim: c, digits: only(c.digit)}
	if c.cells.len() == 1 && g.uses(inCells) {
		n.digits = g.digitsOf(c.cells)
	}
	for _, digit := range n.digits.list() {
		n.clashes[digit] = c.cells
	}
	n.clashes[c.digit] = g.seeing(c.cells, c.digit)
	if g.uses(inSets) {
		g.indexOf[c] = len(g.nodes)
	}
	g.nodes = append(g.nodes, n)
	return len(g.nodes) - 1
}

func (g *graph) addNodes() {
	candidates := g.candidates(g.open, allDigits)
	g.nodes = make([]node, 0, 2*len(candidates))
	for _, c := range candidates {
		if g.uses(inHouses) || g.uses(inCells) && g.bivalue.has(c.Cell) {
			g.nodeOf(claim{setOf(c.Cell), c.Digit})
		}
	}
	for digit := 1; digit <= 9 && g.uses(ofGroups); digit++ {
		for box := firstBox; box < houseCount; box++ {
			for line := range firstBox {
				if cells := g.in(box, digit).and(cellsOf[line]); cells.len() > 1 {
					g.nodeOf(claim{cells, digit})
				}
			}
		}
	}
}

// isStrong takes nodes that have the same digit, or the same cells.
func (g *graph) isStrong(a, b *node) bool {
	if a.digit != b.digit {
		return g.uses(inCells) && a.cells.len() == 1 && a.cells.within(g.bivalue)
	}
	both := a.cells.or(b.cells)
	for _, house := range &housesOf[both.first()] {
		if g.in(house, a.digit) == both {
			return g.uses(inHouses) && both != a.cells && both != b.cells
		}
	}
	return false
}

func (g *graph) addSet(set *almostLocked) {
	var ends []int
	for _, digit := range set.digits.list() {
		// A node that rules nothing out can neither end a chain nor carry it on.
		if cells := set.cells.and(g.places[digit]); !set.seenBy[digit].empty() || g.uses(inCells) && cells.len() == 1 {
			ends = append(ends, g.nodeOf(claim{cells, digit}))
		}
	}
	for _, a := range ends {
		for _, b := range ends {
			if a != b && !slices.Contains(g.nodes[a].strong, b) {
				g.nodes[a].strong = append(g.nodes[a].strong, b)
				g.setOf[[2]int{a, b}] = set.cells
			}
		}
	}
}

// joinWeakly leaves out nodes that have no strong link, since no chain can pass through them.
func (g *graph) joinWeakly() {
	var linked [10][]int // by digit
	for i := range g.nodes {
		if n := &g.nodes[i]; n.strong != nil {
			linked[n.digit] = append(linked[n.digit], i)
		}
	}
	for _, i := range slices.Concat(linked[:]...) {
		a := &g.nodes[i]
		for _, digit := range a.digits.list() {
			for _, j := range linked[digit] {
				if g.nodes[j].cells.within(a.clashes[digit]) && (digit == a.digit || g.uses(inHouses|inCells)) {
					a.weak = append(a.weak, j)
				}
			}
		}
		if !g.uses(inSets) {
			slices.Sort(a.weak) // chains through sets try them by digit
		}
	}
}
