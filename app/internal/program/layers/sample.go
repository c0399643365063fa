package layers

import (
	"slices"

	"example.com/workings/app/internal/program/trace"
)

// A sample is some of the entries of one state, read in one form.
type sample struct {
	keys   []key
	values []trace.Value
	count  int // of all its entries
	width  int // the numbers in most of its keys
}

func newSample(v variable, f form) (s sample) {
	const most = 2500
	v.each(f, func(*key, trace.Value) { s.count++ })
	var widths [len(key{}.numbers) + 1]int
	stride, at := s.count/most|1, 0
	for stride > 1 && (stride%3 == 0 || stride%5 == 0 || stride%7 == 0) { // so that it is unlikely to keep to some columns
		stride += 2
	}
	v.each(f, func(k *key, value trace.Value) {
		if at%stride == 0 {
			s.keys = append(s.keys, *k)
			s.values = append(s.values, value)
			widths[k.count]++
		}
		at++
	})
	for width, count := range widths {
		if count > widths[s.width] {
			s.width = width
		}
	}
	return s
}

// each visits the entries that a reading can place.
func (s sample) each(r reading, visit func(Cell, trace.Value)) {
	for i := range s.keys {
		if c, isPlaced := r.cell(&s.keys[i]); isPlaced {
			visit(c, s.values[i])
		}
	}
}

// eachOfSome visits few enough to look around each.
func (s sample) eachOfSome(r reading, visit func(Cell)) {
	const most = 150
	for i := 0; i < len(s.keys); i += 1 + len(s.keys)/most {
		if c, isPlaced := r.cell(&s.keys[i]); isPlaced {
			visit(c)
		}
	}
}

// label tells values apart, and is the same for a number and its digits.
func label(v trace.Value) string { return trace.Dialect{True: "true", False: "false"}.Bare(v, 24) }

func (s sample) hasOneNone() bool {
	isNone := func(v trace.Value) bool { return v.Kind == trace.None }
	first := slices.IndexFunc(s.values, isNone)
	return first >= 0 && !slices.ContainsFunc(s.values[first+1:], isNone)
}
