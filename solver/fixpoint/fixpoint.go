// Package fixpoint repeats work until it changes nothing. The insight is that
// rules which only ever add to what is known need no plan: keep trying them, and
// the first pass that changes nothing proves that no more can.
//
//	┌─ repeat ──────────────────────────────┐
//	│  ┌ repeat ┐   ┌ repeat ┐   ┌ repeat ┐ │
//	│  │ rule A │ → │ rule B │ → │ rule C │ │
//	│  └────────┘   └────────┘   └────────┘ │
//	└───────────────────────────────────────┘
//
// A sentinel is any value that changes whenever the work makes progress: a
// count, a bit set, a whole board. [Repeat] runs a step until its sentinel
// stands still. A step may itself call Repeat, so loops nest. [Run] does the same
// with named rules, in [Rounds] or by [Priority], and lets the caller watch each pass.
//
// Work that can undo itself may never settle. [RepeatAtMost] and [Settle] put a
// bound on it, and report a cycle or a bound reached as an error.
package fixpoint

import "errors"

var (
	// ErrUnsettled reports that the work was still changing at its bound.
	ErrUnsettled = errors.New("fixpoint: still changing at the limit")
	// ErrCycle reports that the sentinel came back to an earlier value.
	ErrCycle = errors.New("fixpoint: going round in a cycle")
)

// Repeat runs step until a run leaves the sentinel as it was, and returns the
// number of runs, which is at least 1.
func Repeat[S comparable](step func(), sentinel func() S) int {
	return RepeatFunc(step, sentinel, func(a, b S) bool { return a == b })
}

// RepeatFunc is [Repeat] with an equality function. The sentinel must be a
// copy: a slice or map that step goes on to change always equals itself.
func RepeatFunc[S any](step func(), sentinel func() S, equal func(a, b S) bool) int {
	before := sentinel()
	for runs := 1; ; runs++ {
		step()
		after := sentinel()
		if equal(before, after) {
			return runs
		}
		before = after
	}
}

// RepeatAtMost is [Repeat] with a limit on the runs; step still runs once. The
// error is [ErrCycle] if the sentinel is seen to return to an earlier value, and
// [ErrUnsettled] if the limit comes first.
func RepeatAtMost[S comparable](limit int, step func(), sentinel func() S) (runs int, err error) {
	return RepeatFuncAtMost(limit, step, sentinel, func(a, b S) bool { return a == b })
}

// RepeatFuncAtMost is [RepeatAtMost] with an equality function.
func RepeatFuncAtMost[S any](limit int, step func(), sentinel func() S, equal func(a, b S) bool) (runs int, err error) {
	before := sentinel()
	// Brent's method finds any cycle with one landmark, moved at each power of two.
	landmark := before
	for runs = 1; ; runs++ {
		step()
		after := sentinel()
		switch {
		case equal(before, after):
			return runs, nil
		case equal(landmark, after):
			return runs, ErrCycle
		case runs >= limit:
			return runs, ErrUnsettled
		case runs&(runs-1) == 0:
			landmark = after
		}
		before = after
	}
}
