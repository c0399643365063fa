package wasm

import (
	"bytes"
	"slices"
)

// A writer knows where each open block or loop leads, the innermost last. Nil is the table.
type writer struct {
	out    []byte
	labels []*node
	// branchedTo is what the first of two passes learns: only those nodes need a block.
	branchedTo map[*node]bool
	lacksLabel bool
}

func (f *function) write() (body []byte, ok bool) {
	items := f.arrange()
	f.renumberTable()
	w := &writer{branchedTo: map[*node]bool{}}
	w.function(f, items)
	w.out = bytes.Clone(f.prologue)
	w.lacksLabel = false
	w.function(f, items)
	return w.out, !w.lacksLabel
}

func (w *writer) function(f *function, items []item) {
	hasTable := slices.ContainsFunc(f.nodes, func(n *node) bool { return n.resumes && n != items[0].head })
	goesRound := slices.ContainsFunc(f.nodes, func(n *node) bool { return len(successors(n)) < len(n.edges()) })
	if goesRound {
		w.open(opLoop, nil)
	}
	w.openBlocks(items)
	if hasTable {
		w.open(opBlock, items[0].head)
		w.table(f.table)
		w.close()
	}
	w.items(items, nil)
	if goesRound {
		w.close()
	}
	w.out = append(w.out, opUnreachable, opEnd)
}

func (w *writer) open(op byte, to *node) {
	w.out = append(w.out, op, noResult)
	w.labels = append(w.labels, to)
}

func (w *writer) close() {
	w.out = append(w.out, opEnd)
	w.labels = w.labels[:len(w.labels)-1]
}

func (w *writer) openBlocks(items []item) {
	for _, it := range slices.Backward(items[1:]) {
		if w.branchedTo[it.head] {
			w.open(opBlock, it.head)
		}
	}
}

func (w *writer) label(to *node) {
	for i, label := range slices.Backward(w.labels) {
		if label == to {
			w.out = appendNumber(w.out, len(w.labels)-1-i)
			return
		}
	}
	w.branchedTo[to] = true
	w.lacksLabel = true
}

// table sends a place at which nothing resumes where the one before goes, which compresses best.
func (w *writer) table(table []*node) {
	for !table[len(table)-1].resumes || len(table) > 1 && table[len(table)-1] == table[len(table)-2] {
		table = table[:len(table)-1]
	}
	w.out = append(w.out, opLocalGet, 0, opBrTable)
	w.out = appendNumber(w.out, len(table)-1)
	to := table[0]
	for _, n := range table {
		if n.resumes {
			to = n
		}
		w.label(to)
	}
}

// items is told which node follows the last of them.
func (w *writer) items(items []item, after *node) {
	for i, it := range items {
		if i > 0 && len(w.labels) > 0 && w.labels[len(w.labels)-1] == it.head {
			w.close()
		}
		following := after
		if i+1 < len(items) {
			following = items[i+1].head
		}
		if it.body == nil {
			w.node(it.head, following)
			continue
		}
		w.open(opLoop, it.head)
		w.openBlocks(it.body)
		w.items(it.body, following)
		w.close()
	}
}

func (w *writer) node(n, following *node) {
	w.out = append(w.out, n.code...)
	taken, next := n.taken, n.next
	runsOn := func(e *edge) bool { return e == nil || e.to == following && !e.byTable }
	if taken != nil && runsOn(taken) {
		w.out = append(w.out, opI32Eqz)
		taken, next = next, taken
	}
	switch {
	case taken == nil:
	case taken.byTable:
		w.open(opIf, &node{})
		w.jump(taken)
		w.close()
	default:
		w.out = append(w.out, opBrIf)
		w.label(taken.to)
	}
	if !runsOn(next) {
		w.jump(next)
	}
}

func (w *writer) jump(e *edge) {
	to := e.to
	if e.byTable {
		w.out = append(appendConstant(w.out, to.place), opLocalSet, 0)
		to = nil
	}
	w.out = append(w.out, opBr)
	w.label(to)
}
