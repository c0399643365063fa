package layers

import (
	"context"
	"slices"

	"example.com/workings/app/internal/program/trace"
)

// A history is all that the samples show of one variable.
type history struct {
	id
	states []variable    // those that hold something, in order
	uses   map[int][]use // by sample
	recent map[int][]key // by sample: the keys at its ends, which it has just been given or is about to give
	met    int           // how many variables were met before it

	isRow          bool // of a grid
	isIndexedTwice bool // as in grid[r][c]
	leaning        int
	factors        map[int]int // how often each was seen
}

// survey follows each variable through some snapshots.
func survey(ctx context.Context, samples []*trace.Snapshot, outline *trace.Outline) ([]*history, error) {
	const mostVariables = 150
	var histories []*history
	byID := map[id]*history{}
	lookups := newUser(outline)
	for sample, s := range samples {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		variables := variablesOf(s, outline)
		uses := lookups.uses(s, variables)
		for _, v := range variables {
			if byID[v.id] == nil && len(histories) < mostVariables {
				byID[v.id] = &history{id: v.id, uses: map[int][]use{}, recent: map[int][]key{}, factors: map[int]int{}, met: len(histories)}
				histories = append(histories, byID[v.id])
			}
			if h := byID[v.id]; h != nil {
				h.add(sample, v, uses)
				h.isRow = h.isRow || sample%8 == 0 && isRowOfGrid(v, variables)
			}
		}
	}
	return slices.DeleteFunc(histories, func(h *history) bool { return h.states == nil || h.isRow }), nil
}

// isRowOfGrid tells a name for a part of something that is drawn whole.
func isRowOfGrid(v variable, variables []variable) bool {
	grid, row := rowAmong(v.value, variables)
	return row >= 0 && grid.value.Len() > 2 && (v.value.Kind == trace.Text || v.value.Item(0).Kind < trace.Complex)
}

func (h *history) add(sample int, v variable, uses []use) {
	for _, u := range uses {
		if u.container != v.value.Identity() {
			continue
		}
		h.uses[sample] = append(h.uses[sample], u)
		h.isIndexedTwice = h.isIndexedTwice || len(u.keys) > 1 && u.keys[1].Form != "number" && u.keys[1].Form != "text"
		h.leaning += leaningOfKeys(u.keys) + leaning(u.names)
		for _, factor := range u.factors {
			h.factors[factor]++
		}
	}
	if size(v.value) == 0 {
		return
	}
	isNew := h.states == nil || !h.states[len(h.states)-1].value.Is(v.value)
	h.states = append(h.states, v)
	if !isNew || v.value.Kind < trace.List {
		return
	}
	stride := 1
	if v.value.IsKeyed() {
		stride = 2
	}
	for _, at := range []int{0, v.value.Len() - stride, v.value.Len() - 2*stride} {
		if at >= 0 {
			h.recent[sample] = append(h.recent[sample], keyOf(v.value.Item(at)))
		}
	}
}

// size is rough, and cheap.
func size(v trace.Value) int {
	count := v.Len() + len(v.Text())
	if v.Kind == trace.List && count > 0 {
		last := v.Item(count - 1)
		return count*1000 + min(last.Len()+len(last.Text()), 999)
	}
	return count * 1000
}

// telling picks the states that say most: the largest, where it first stops growing, where it is first so large, and two more.
func (h *history) telling() []variable {
	largest, settled := 0, 0
	for i, state := range h.states {
		if size(state.value) >= size(h.states[largest].value) {
			largest = i
		}
		if i == settled+1 && !h.hasSettled(settled) {
			settled = i
		}
	}
	first := slices.IndexFunc(h.states, func(v variable) bool { return size(v.value) == size(h.states[largest].value) })
	return []variable{h.states[largest], h.states[settled], h.states[first], h.states[len(h.states)/2], h.states[len(h.states)-1]}
}

// hasSettled reports whether a variable has stopped growing for a while, as one does once the input has been read.
func (h *history) hasSettled(at int) bool {
	const while, least = 4, 4000
	now := size(h.states[at].value)
	later := h.states[at+1 : min(at+while, len(h.states))]
	return now >= least && !slices.ContainsFunc(later, func(v variable) bool { return size(v.value) > now })
}

// likeliestFactor is the width by which it is indexed, or 0.
func (h *history) likeliestFactor() (best int) {
	for factor, count := range h.factors {
		if count > h.factors[best] || count == h.factors[best] && factor > best {
			best = factor
		}
	}
	return best
}
