// Package seeded draws random numbers that never change for a seed, because
// links name generated inputs by seed. It leans only on PCG's raw output, which
// the algorithm fixes.
package seeded

import "math/rand/v2"

// A Source is one repeatable stream of numbers.
type Source struct{ pcg *rand.PCG }

// New starts the stream for a seed.
func New(seed uint64) Source { return Source{rand.NewPCG(seed, 0x776f726b696e6773)} }

// Below returns a number from 0 to n-1.
func (s Source) Below(n int) int { return int(s.pcg.Uint64() % uint64(n)) }

// Order returns the numbers 0 to n-1, shuffled.
func (s Source) Order(n int) []int {
	order := make([]int, n)
	for i := range order {
		j := s.Below(i + 1)
		order[i] = order[j]
		order[j] = i
	}
	return order
}
