//go:build wasip1

package tracer

import (
	"iter"
	"maps"
	"reflect"
	"slices"
)

// A map that is keyed by pointers has an order that depends on addresses, which differ between passes.
// Any order is right, so such a map is walked in that in which its keys were first used.
var firstUsed = map[any]int{}

// isLeaf is asked as the program runs, since generic code is probed once for all its types.
func isLeaf[K any]() bool { return shapeOf(reflect.TypeFor[K]()).isLeaf }

// Key is given each that is put in such a map.
func Key[K comparable](key K) K {
	if !isLeaf[K]() && firstUsed[key] == 0 {
		firstUsed[key] = len(firstUsed) + 1
	}
	return key
}

// All stands in for a range over such a map, and for maps.All.
func All[K comparable, V any](m map[K]V) iter.Seq2[K, V] {
	if isLeaf[K]() {
		return maps.All(m)
	}
	return func(yield func(K, V) bool) {
		keys := slices.SortedFunc(maps.Keys(m), func(a, b K) int { return firstUsed[a] - firstUsed[b] })
		for _, key := range keys {
			if value, isThere := m[key]; isThere && !yield(key, value) {
				return
			}
		}
	}
}

// Keys stands in for maps.Keys.
func Keys[K comparable, V any](m map[K]V) iter.Seq[K] {
	return func(yield func(K) bool) {
		All(m)(func(key K, _ V) bool { return yield(key) })
	}
}

// Values stands in for maps.Values.
func Values[K comparable, V any](m map[K]V) iter.Seq[V] {
	return func(yield func(V) bool) {
		All(m)(func(_ K, value V) bool { return yield(value) })
	}
}
