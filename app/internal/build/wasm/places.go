package wasm

import "slices"

// Go numbers a place for each line and each call. Only those that the runtime can
// ever see are kept, and they are numbered again with no gaps.
//
// Nil keeps them all. Assembly may be entered in its middle, and a wrapper's tree of inlined calls names places.
type places []int // the old numbers, in order

// keptPlaces takes the place at which a function goes on after recover, or 0.
func keptPlaces(calls []call, recovery int) places {
	kept := places{0}
	if recovery != 0 {
		kept = append(kept, recovery, recovery+1) // the collector asks about the second
	}
	for _, c := range calls {
		kept = append(kept, c.place)
	}
	slices.Sort(kept)
	return slices.Compact(kept)
}

func (p places) renumber(old int) int {
	if p == nil {
		return old
	}
	place, _ := slices.BinarySearch(p, old)
	return place
}

// at picks the values of the places that are kept.
func (p places) at(values []int) []int { return pick(p, 0, values) }

// before is for what the runtime looks up one place before a return address.
func (p places) before(values []int) []int { return pick(p[min(len(p), 1):], -1, values) }

func pick(from places, shift int, values []int) []int {
	if len(from) == 0 || values == nil {
		return values
	}
	var picked []int
	for _, old := range from {
		picked = append(picked, values[min(old+shift, len(values)-1)])
	}
	return picked
}

// renumberTable is for a function that has been arranged. A loop that goes round by the table may need a place of its own.
func (f *function) renumberTable() {
	if f.kept == nil {
		return
	}
	var table []*node
	for _, old := range f.kept {
		table = append(table, f.table[min(old, len(f.table)-1)])
	}
	for _, n := range f.nodes {
		if n.resumes && !slices.Contains(table, n) {
			table = append(table, n)
		}
		n.place = slices.Index(table, n)
	}
	f.table = table
}
