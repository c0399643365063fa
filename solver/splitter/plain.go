package splitter

import (
	"context"
	"iter"
	"math/big"
)

// A Recursion is plain recursion, left branch first, that can pause between
// calls. It makes one call for each cell a path enters, the start included, and
// one for each side exit.
//
// Its counters are machine words: they rise by one at a time, so filling one
// would take centuries.
type Recursion struct {
	cells        []byte // the grid, with a column of ends at each side
	stride       int
	pending      []int // calls not yet made, the next one last
	calls, paths uint64
}

const (
	falls byte = iota
	forks
	stops
)

// NewRecursion returns plain recursion before its first call.
func (g *Grid) NewRecursion() *Recursion {
	rows, stride := max(g.Rows(), 1), g.Columns()+2
	r := &Recursion{cells: make([]byte, rows*stride), stride: stride, pending: make([]int, 1, rows+1)}
	for i := range r.cells {
		if cell := r.cell(i); g.Ends(cell) {
			r.cells[i] = stops
		} else if g.IsSplitter(Cell{cell.Row + 1, cell.Column}) {
			r.cells[i] = forks
		}
	}
	r.pending[0] = g.start.Row*stride + g.start.Column + 1
	return r
}

func (r *Recursion) cell(index int) Cell { return Cell{index / r.stride, index%r.stride - 1} }

// Advance makes up to n more calls, and reports whether any are left.
func (r *Recursion) Advance(n int) bool {
	if len(r.pending) == 0 {
		return false
	}
	cells := r.cells
	stride := r.stride
	stack := r.pending[:cap(r.pending)]
	depth := len(r.pending) - 1
	made := 0
	paths := r.paths
	at := stack[depth]
	for made < n {
		made++
		if kind := cells[at]; kind == falls {
			at += stride
		} else if kind == forks {
			stack[depth] = at + stride + 1
			depth++
			at += stride - 1
		} else {
			paths++
			depth--
			if depth < 0 {
				break
			}
			at = stack[depth]
		}
	}
	if depth >= 0 {
		stack[depth] = at
	}
	r.pending = stack[:depth+1]
	r.calls += uint64(made)
	r.paths = paths
	return depth >= 0
}

// Calls counts the calls made so far.
func (r *Recursion) Calls() uint64 { return r.calls }

// Paths counts the paths completed so far.
func (r *Recursion) Paths() uint64 { return r.paths }

// PlainCalls yields the cell of each call that plain recursion makes, in order.
func (g *Grid) PlainCalls() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for r := g.NewRecursion(); yield(r.cell(r.pending[len(r.pending)-1])) && r.Advance(1); {
		}
	}
}

// PathsPlain answers part 2 by plain recursion, which on a real input takes
// hours or days. It tells progress, unless that is nil, the calls made so far,
// often and at the end. The only error is the context's.
func (g *Grid) PathsPlain(ctx context.Context, progress func(calls uint64)) (*big.Int, error) {
	r := g.NewRecursion()
	for more := true; more; {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		more = r.Advance(1 << 18)
		if progress != nil {
			progress(r.calls)
		}
	}
	return new(big.Int).SetUint64(r.paths), nil
}
