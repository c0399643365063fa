package sudoku

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// A chain alternates strong and weak links, and begins and ends with a strong
// one. If its first node is false, the second is true, the third false, and so
// on until the last is true. So one of the two ends is true, and any candidate
// that clashes with both goes.
type chain struct{ start, end, links int }

const anyLength = math.MaxInt

// chains finds a shortest chain between any two ends that remove something, those with fewest links first.
func chains(kinds linkKinds) finder {
	return func(p *position) {
		w := newWalk(newGraph(p, kinds))
		var found []chain
		w.eachChain(3, anyLength, func(c chain, _ int, _ cellSet) {
			found = append(found, c)
		})
		slices.SortStableFunc(found, func(a, b chain) int { return a.links - b.links })
		for _, c := range slices.Compact(found) {
			if !p.done {
				d := w.deduction(c)
				p.report(d, "%s", d.Reason)
			}
		}
	}
}

// setChains finds a shortest chain for each candidate that one removes.
func setChains(kinds linkKinds, fewestLinks, mostLinks int) finder {
	return func(p *position) {
		w := newWalk(newGraph(p, kinds))
		var shortest byCandidate[chain]
		w.eachChain(fewestLinks, mostLinks, func(c chain, digit int, lost cellSet) {
			for cell := range lost.all {
				if best := &shortest[cell][digit]; best.links == 0 || c.links < best.links {
					*best = c
				}
			}
		})
		var taken []chain
		var found []Deduction
		for _, candidate := range p.candidates(p.open, allDigits) {
			if c := *shortest.at(candidate); c.links > 0 && !slices.Contains(taken, c) {
				taken = append(taken, c)
				found = append(found, w.deduction(c))
			}
		}
		p.reportShortestFirst(found)
	}
}

// A walk is a breadth-first search over states: 2n says that node n is false, and 2n+1 that it is true.
type walk struct {
	*graph
	length, parent []int // by state; a length of -1 is not reached
	reached        []int // nearest first
}

func newWalk(g *graph) *walk {
	return &walk{graph: g, length: slices.Repeat([]int{-1}, 2*len(g.nodes)), parent: make([]int, 2*len(g.nodes))}
}

// from finds what follows if a node is false.
func (w *walk) from(start, mostLinks int) {
	for _, state := range w.reached {
		w.length[state] = -1
	}
	w.reached = append(w.reached[:0], 2*start)
	w.length[2*start] = 0
	for i := 0; i < len(w.reached) && w.length[w.reached[i]] < mostLinks; i++ {
		state := w.reached[i]
		neighbours := w.nodes[state/2].strong
		if state%2 == 1 {
			neighbours = w.nodes[state/2].weak
		}
		for _, neighbour := range neighbours {
			if next := 2*neighbour + 1 - state%2; w.length[next] < 0 {
				w.length[next] = w.length[state] + 1
				w.parent[next] = state
				w.reached = append(w.reached, next)
			}
		}
	}
}

// eachChain visits a shortest chain between each two nodes, once for each digit that it removes.
func (w *walk) eachChain(fewestLinks, mostLinks int, visit func(c chain, digit int, lost cellSet)) {
	for start := range w.nodes {
		w.from(start, mostLinks)
		for _, state := range w.reached {
			c := chain{start, state / 2, w.length[state]}
			if state%2 == 0 || c.end < start || c.links < fewestLinks {
				continue
			}
			first, last := &w.nodes[start], &w.nodes[c.end]
			for _, digit := range (first.digits & last.digits).list() {
				if lost := first.clashes[digit].and(last.clashes[digit]); !lost.empty() {
					visit(c, digit, lost)
				}
			}
		}
	}
}

// path lists the indices of a chain's nodes.
func (w *walk) path(c chain) []int {
	w.from(c.start, c.links)
	path := make([]int, c.links+1)
	state := 2*c.end + 1
	for i := range slices.Backward(path) {
		path[i] = state / 2
		state = w.parent[state]
	}
	return path
}

// deduction has only its argument for a Reason.
func (w *walk) deduction(c chain) (d Deduction) {
	first, last := &w.nodes[c.start], &w.nodes[c.end]
	for digit := 1; digit <= 9; digit++ {
		d.Remove = append(d.Remove, w.candidates(first.clashes[digit].and(last.clashes[digit]), only(digit))...)
	}
	members := func(index int) []Candidate { return w.candidates(w.nodes[index].cells, only(w.nodes[index].digit)) }
	d.Pattern = members(c.start)
	var truths, sets []string
	path := w.path(c)
	for i, to := range path[1:] {
		from, strong := path[i], i%2 == 0
		d.Pattern = append(d.Pattern, members(to)...)
		d.Links = append(d.Links, Link{members(from), members(to), strong})
		if strong {
			truths = append(truths, w.nodes[to].String())
		}
		if set := w.setOf[[2]int{from, to}]; strong && set.len() > 1 {
			d.Sets = append(d.Sets, set.list())
			sets = append(sets, fmt.Sprintf("%c is %v, with %v", 'A'+len(sets), set, w.digitsOf(set)))
		}
	}
	if sets != nil {
		d.Reason = "A set can do without only one of its digits. " + strings.Join(sets, "; ") + ". "
	}
	d.Reason += fmt.Sprintf("If %s is not %d, then %s. ", first.where(), first.digit, strings.Join(truths, ", so "))
	if first == last {
		d.Reason += "That defeats itself, so it is."
	} else {
		d.Reason += fmt.Sprintf("Either way, %v or %v.", first.claim, last.claim)
	}
	return d
}
