package splitter

import (
	"context"
	"iter"
	"math/big"
)

// A CallTree reaches any call of plain recursion without making the ones
// before it: the sizes of the subtrees tell which branch a call lies in.
type CallTree struct {
	grid         Grid
	calls, paths []*big.Int // under each cell reached, itself included
}

// CallTree measures every subtree, at the cost of one cached run. The only
// error is the context's.
func (g *Grid) CallTree(ctx context.Context) (*CallTree, error) {
	cells, steps := g.Rows()*g.Columns(), 0
	t := &CallTree{grid: *g, calls: make([]*big.Int, cells), paths: make([]*big.Int, cells)}
	for step := range g.Memo() {
		if steps%4096 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		steps++
		if step.Event == Store {
			calls := big.NewInt(1)
			for _, cell := range g.After(step.Cell) {
				calls.Add(calls, t.under(t.calls, cell))
			}
			t.calls[g.index(step.Cell)], t.paths[g.index(step.Cell)] = calls, step.Paths
		}
	}
	return t, nil
}

func (t *CallTree) under(sizes []*big.Int, cell Cell) *big.Int {
	if t.grid.Ends(cell) {
		return one
	}
	return sizes[t.grid.index(cell)]
}

// Calls is the number of calls that plain recursion makes in all.
func (t *CallTree) Calls() *big.Int { return new(big.Int).Set(t.under(t.calls, t.grid.start)) }

// Stack returns the call stack during call n, from the start down to the cell
// called, and the number of paths complete once that call is made. It panics
// unless n is from 1 to Calls.
func (t *CallTree) Stack(n *big.Int) (stack []Cell, paths *big.Int) {
	if n.Sign() <= 0 || n.Cmp(t.Calls()) > 0 {
		panic("splitter: no such call")
	}
	cell := t.grid.start
	rest := new(big.Int).Set(n)
	paths = new(big.Int)
	stack = append(stack, cell)
	for rest.Sub(rest, one).Sign() > 0 {
		next := t.grid.After(cell)
		cell = next[0]
		if size := t.under(t.calls, cell); rest.Cmp(size) > 0 {
			rest.Sub(rest, size)
			paths.Add(paths, t.under(t.paths, cell))
			cell = next[1]
		}
		stack = append(stack, cell)
	}
	if t.grid.Ends(cell) {
		paths.Add(paths, one)
	}
	return stack, paths
}

// Visits yields, row by row, how often each cell was entered by the branches
// that have returned before call n. The cells of [CallTree.Stack] have one visit
// more. It is a sweep in which each finished left branch starts a path.
func (t *CallTree) Visits(n *big.Int) iter.Seq[*Front] {
	stack, _ := t.Stack(n)
	return func(yield func(*Front) bool) {
		front := t.grid.emptyFront()
		for depth := 1; yield(front) && front.Fall(); depth++ {
			if depth < len(stack) && stack[depth].Column > stack[depth-1].Column {
				front.addPath(stack[depth].Column - 2)
			}
		}
	}
}
