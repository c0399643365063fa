package wasm

import (
	"cmp"
	"slices"
)

// An item is a node, or a loop that starts with that node. In a list of items, each jump
// goes to a later one, or to the start of a loop that it is in, or through the table.
type item struct {
	head *node
	body []item // nil if it is no loop
}

// arrange puts the nodes that can be reached in order. A loop that can be resumed in its
// middle has two ways in, which WebAssembly forbids, so it goes round by the table.
func (f *function) arrange() []item {
	for {
		f.simplify()
		a := arranger{sources: map[*node][]*node{}}
		for _, n := range f.nodes {
			for _, to := range successors(n) {
				a.sources[to] = append(a.sources[to], n)
			}
		}
		items := a.order(f.nodes, nil)
		if !a.changed {
			return items
		}
	}
}

// simplify skips empty nodes, and forgets those that nothing leads to.
func (f *function) simplify() {
	reached := map[*node]bool{}
	var visit func(n *node)
	visit = func(n *node) {
		if reached[n] {
			return
		}
		reached[n] = true
		for _, e := range n.edges() {
			for hops := 0; hops < 4 && !e.byTable && e.to.isEmpty(); hops++ {
				*e = *e.to.next
			}
			visit(e.to)
		}
	}
	for _, n := range f.nodes {
		if n.resumes {
			visit(n)
		}
	}
	f.nodes = slices.DeleteFunc(f.nodes, func(n *node) bool { return !reached[n] })
}

func (n *node) isEmpty() bool {
	return len(n.code) == 0 && n.taken == nil && n.next != nil && !n.resumes
}

func successors(n *node) (nodes []*node) {
	for _, e := range n.edges() {
		if !e.byTable {
			nodes = append(nodes, e.to)
		}
	}
	return nodes
}

type arranger struct {
	sources map[*node][]*node
	changed bool // some edge now goes by the table, so all must be arranged again
}

// order arranges the nodes of the whole function, or of a loop with some head.
// It keeps to the linker's order where it can.
func (a *arranger) order(nodes []*node, head *node) (items []item) {
	cycleOf := cycles(nodes, head)
	placed := map[*node]bool{}
	var place func(n *node)
	place = func(n *node) {
		cycle := cycleOf[n]
		if cycle == nil || placed[cycle[0]] {
			return
		}
		placed[cycle[0]] = true
		for _, member := range cycle {
			for _, source := range a.sources[member] {
				if member != head {
					place(source)
				}
			}
		}
		if len(cycle) == 1 && (n == head || !slices.Contains(successors(n), n)) {
			items = append(items, item{head: n})
		} else {
			items = append(items, a.loop(cycle))
		}
	}
	place(head)
	for _, n := range nodes {
		place(n)
	}
	return items
}

func (a *arranger) loop(cycle []*node) item {
	isOutside := func(n *node) bool { return !slices.Contains(cycle, n) }
	var jumpedTo, resumed []*node
	for _, n := range cycle {
		if slices.ContainsFunc(a.sources[n], isOutside) {
			jumpedTo = append(jumpedTo, n)
		} else if n.resumes {
			resumed = append(resumed, n)
		}
	}
	waysIn := append(jumpedTo, resumed...)
	head := waysIn[0]
	if len(waysIn) == 1 {
		return item{head: head, body: a.order(cycle, head)}
	}
	for _, n := range cycle {
		for _, e := range n.edges() {
			e.byTable = e.byTable || e.to == head
		}
	}
	head.resumes = true
	a.changed = true
	return item{}
}

// cycles gives each node its strongly connected component, by Tarjan's method, leaving out edges to head.
func cycles(nodes []*node, head *node) map[*node][]*node {
	cycleOf, lowest := map[*node][]*node{}, map[*node]int{}
	for _, n := range nodes {
		lowest[n] = 0
	}
	var stack []*node
	var visit func(n *node)
	visit = func(n *node) {
		stack = append(stack, n)
		height := len(stack)
		lowest[n] = height
		for _, to := range successors(n) {
			low, isAmong := lowest[to]
			if !isAmong || to == head {
				continue
			}
			if low == 0 {
				visit(to)
			}
			if cycleOf[to] == nil {
				lowest[n] = min(lowest[n], lowest[to])
			}
		}
		if lowest[n] == height {
			cycle := slices.Clone(stack[height-1:])
			slices.SortFunc(cycle, func(a, b *node) int { return cmp.Compare(a.index, b.index) })
			stack = stack[:height-1]
			for _, member := range cycle {
				cycleOf[member] = cycle
			}
		}
	}
	for _, n := range nodes {
		if lowest[n] == 0 {
			visit(n)
		}
	}
	return cycleOf
}
