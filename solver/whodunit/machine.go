package whodunit

import (
	"context"
	"math"
)

// A machine reads the cards in order for one hand, and takes or leaves each.
// machine[i][s] is what state s can do with card i. Two histories with the same
// possible futures share a state, and one with no future has none. State 0 is
// that dead end, and reading starts in state 1.
type machine [][]choice

type choice struct{ leave, take uint16 }

// A history is all that a hand's future depends on.
type history struct {
	room int
	met  string // a byte for each clause
}

func newMachine(ctx context.Context, h *hand, order []int) (machine, error) {
	m := make(machine, len(order))
	histories := []history{{}, {h.room, string(make([]byte, len(h.clauses)))}}
	later := h.may
	for i, card := range order {
		later &^= just(card)
		next, states := []history{{}}, map[history]uint16{}
		follow := func(from history, take bool) uint16 {
			to, alive := h.read(from, card, take, later)
			if _, known := states[to]; alive && !known {
				states[to], next = uint16(len(next)), append(next, to)
			}
			return states[to]
		}
		m[i] = make([]choice, len(histories))
		for state := 1; state < len(histories); state++ {
			if len(next) >= math.MaxUint16-2 {
				return nil, errTooManyStates
			}
			if state%512 == 1 && ctx.Err() != nil {
				return nil, ctx.Err()
			}
			m[i][state] = choice{follow(histories[state], false), follow(histories[state], true)}
		}
		histories = next
	}
	m.merge()
	return m, nil
}

// read gives the history after one card, when only the cards in later remain.
func (h *hand) read(from history, card int, take bool, later Cards) (to history, alive bool) {
	const unmet, met = 0, 1
	room, clauses := from.room, []byte(from.met)
	if take {
		room--
	}
	if take && !h.may.Has(card) || room < 0 || room > later.Len() {
		return history{room: -1}, false
	}
	for i, k := range h.clauses {
		if k.cards.Has(card) && k.has == take {
			clauses[i] = met
		}
		if clauses[i] == unmet && (k.cards&later == 0 || k.has && room == 0) {
			return history{room: -1}, false
		}
	}
	return history{room, string(clauses)}, true
}

// merge works back from the end, joining states that have the same choices.
// After the last card only one history is alive: full, with every clause met.
func (m machine) merge() {
	renamed := []uint16{0, 1}
	for i := len(m) - 1; i >= 0; i-- {
		merged, states := []choice{{}}, map[choice]uint16{{}: 0}
		names := make([]uint16, len(m[i]))
		for state, c := range m[i] {
			c = choice{renamed[c.leave], renamed[c.take]}
			if _, known := states[c]; !known {
				states[c], merged = uint16(len(merged)), append(merged, c)
			}
			names[state] = states[c]
		}
		m[i], renamed = merged, names
	}
}
