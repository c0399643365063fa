package splitter

import (
	"context"
	"iter"
	"math/big"
)

// An Event is what happens in one step of the cached recursion.
type Event uint8

// The first three events are calls; Store is the return from a Miss.
const (
	Miss  Event = iota // the cell is not in the cache, so the recursion goes below it
	Hit                // the cache has the cell
	End                // the last row or a side exit: one path, with no need of a cache
	Store              // the cell's count is known, and goes into the cache
)

// A MemoStep is one step of the cached recursion.
type MemoStep struct {
	Event Event
	Cell  Cell
	Paths *big.Int // from Cell down; nil for a Miss. It is shared: do not change it.
}

// Memo yields the steps of recursion with a cache on position, left branch
// first. The last step holds the answer.
func (g *Grid) Memo() iter.Seq[MemoStep] { return g.MemoBy(g.Rows()*g.Columns(), g.index) }

// MemoBy is Memo with a cache of some size, in which key picks a cell's slot, or is -1 to leave the cell out.
// If two cells share a slot the answer may be wrong, as that of a program with such a key would be.
func (g *Grid) MemoBy(slots int, key func(Cell) int) iter.Seq[MemoStep] {
	return func(yield func(MemoStep) bool) {
		type frame struct {
			cell  Cell
			next  []Cell // the calls that it has yet to make
			paths *big.Int
		}
		cache := make([]*big.Int, slots)
		var stack []frame

		call := func(cell Cell) MemoStep {
			if g.Ends(cell) {
				return MemoStep{End, cell, big.NewInt(1)}
			}
			if slot := key(cell); slot >= 0 && cache[slot] != nil {
				return MemoStep{Hit, cell, cache[slot]}
			}
			stack = append(stack, frame{cell: cell, next: g.After(cell)})
			return MemoStep{Miss, cell, nil}
		}

		for step := call(g.start); yield(step) && len(stack) > 0; {
			top := &stack[len(stack)-1]
			if top.paths == nil {
				top.paths = step.Paths
			} else {
				top.paths = new(big.Int).Add(top.paths, step.Paths)
			}
			if next := top.next; len(next) > 0 {
				top.next = next[1:]
				step = call(next[0])
				continue
			}
			if slot := key(top.cell); slot >= 0 {
				cache[slot] = top.paths
			}
			step = MemoStep{Store, top.cell, top.paths}
			stack = stack[:len(stack)-1]
		}
	}
}

func (g *Grid) index(c Cell) int { return c.Row*g.Columns() + c.Column }

// PathsCached answers part 2 by recursion with a cache, which holds a number
// for each cell reached. The only error is the context's.
func (g *Grid) PathsCached(ctx context.Context) (paths *big.Int, err error) {
	steps := 0
	for step := range g.Memo() {
		if steps%4096 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		steps++
		paths = step.Paths
	}
	return paths, nil
}
