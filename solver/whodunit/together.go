package whodunit

import (
	"context"
	"math/big"
	"math/bits"
	"slices"
)

// A wide is an unsigned 256-bit count, least word first. Twelve holders can
// share 64 cards in at most 12⁶⁴ < 2²³⁰ ways, so it cannot overflow.
type wide [4]uint64

func (w *wide) add(v *wide) {
	var carry uint64
	for i := range w {
		w[i], carry = bits.Add64(w[i], v[i], carry)
	}
}

func (w *wide) addProduct(a, b *wide) {
	for i, x := range a {
		for j := 0; x != 0 && i+j < len(w); j++ {
			if b[j] == 0 {
				continue
			}
			var term wide
			high, low := bits.Mul64(x, b[j])
			term[i+j] = low
			if i+j+1 < len(term) {
				term[i+j+1] = high
			}
			w.add(&term)
		}
	}
}

func (w *wide) big() *big.Int {
	n := new(big.Int)
	for i := len(w) - 1; i >= 0; i-- {
		n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(w[i]))
	}
	return n
}

// A joint state has a state for each machine.
type joint [maxHolders]uint16

// A layer is the joint states before one card, and who can take it from each.
type layer struct {
	ways  []wide // to reach each state
	moves []move
}

type move struct{ from, to, taker int32 }

// A joining runs the machines side by side, with exactly one taking each card.
type joining struct {
	machines    []machine
	layers      []layer
	stateBudget int
}

// count also gives the deals in which each machine takes each card. Counting forward gives the ways
// into each joint state and counting back the ways out; their product is the number that use a move.
func (j *joining) count(ctx context.Context, cards int) (total wide, taking [][maxHolders]wide, err error) {
	states := make([]joint, 1)
	for i := range j.machines {
		states[0][i] = 1
	}
	j.layers = make([]layer, cards+1)
	j.layers[0].ways = []wide{{1}}
	for card := range cards {
		states, err = j.advance(ctx, card, states)
		if err != nil {
			return total, nil, err
		}
		j.stateBudget -= len(states)
	}
	taking, out := make([][maxHolders]wide, cards), []wide{{1}}
	for card, layer := range slices.Backward(j.layers[:cards]) {
		before := make([]wide, len(layer.ways))
		for n, m := range layer.moves {
			if n%8192 == 0 && ctx.Err() != nil {
				return total, nil, ctx.Err()
			}
			if out[m.to] != (wide{}) {
				before[m.from].add(&out[m.to])
				taking[card][m.taker].addProduct(&layer.ways[m.from], &out[m.to])
			}
		}
		out = before
	}
	return out[0], taking, nil
}

// advance deals one card from each state, filling the moves of its layer and the ways of the next.
func (j *joining) advance(ctx context.Context, card int, states []joint) (next []joint, err error) {
	here, there := &j.layers[card], &j.layers[card+1]
	index := make(map[joint]int32, len(states))
	for from, state := range states {
		if from%1024 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		var left joint
		mustTake := 0
		for i, m := range j.machines {
			left[i] = m[card][state[i]].leave
			if left[i] == 0 {
				mustTake++
			}
		}
		for taker, m := range j.machines {
			to := left
			to[taker] = m[card][state[taker]].take
			if to[taker] == 0 || mustTake > 1 || mustTake == 1 && left[taker] != 0 {
				continue
			}
			at, known := index[to]
			if !known {
				if len(next) >= j.stateBudget {
					return nil, errTooManyStates
				}
				at = int32(len(next))
				index[to] = at
				next = append(next, to)
				there.ways = append(there.ways, wide{})
			}
			there.ways[at].add(&here.ways[from])
			here.moves = append(here.moves, move{int32(from), at, int32(taker)})
		}
	}
	return next, nil
}
