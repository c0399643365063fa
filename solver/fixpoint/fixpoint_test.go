package fixpoint_test

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"example.com/workings/solver/fixpoint"
)

func ExampleRepeat() {
	n := 96
	runs := fixpoint.Repeat(func() {
		if n%2 == 0 {
			n /= 2
		}
	}, func() int { return n })
	fmt.Println(n, "after", runs, "runs")
	// Output: 3 after 6 runs
}

func ExampleRepeatFunc() {
	imports := map[string]string{"app": "net", "net": "io", "zip": "io"}
	needed := map[string]bool{"app": true}
	fixpoint.RepeatFunc(func() {
		for from, to := range imports {
			if needed[from] {
				needed[to] = true
			}
		}
	}, func() map[string]bool { return maps.Clone(needed) }, maps.Equal)
	fmt.Println(slices.Sorted(maps.Keys(needed)))
	// Output: [app io net]
}

func divider(n *int, by int) fixpoint.Rule {
	return fixpoint.Rule{Name: fmt.Sprint("÷", by), Apply: func() bool {
		divides := *n%by == 0
		if divides {
			*n /= by
		}
		return divides
	}}
}

func ExampleRun() {
	n := 60
	for pass := range fixpoint.Run(fixpoint.Priority, divider(&n, 2), divider(&n, 3)) {
		fmt.Println(pass.Number, pass.Tried, pass.Fired, n)
	}
	// Output:
	// 1 1 [÷2] 30
	// 2 1 [÷2] 15
	// 3 2 [÷3] 5
	// 4 2 [] 5
}

func TestRoundsTryEveryRule(t *testing.T) {
	n := 60
	got := slices.Collect(fixpoint.Run(fixpoint.Rounds, divider(&n, 2), divider(&n, 3)))
	want := []fixpoint.Pass{{Number: 1, Tried: 2, Fired: []string{"÷2", "÷3"}}, {Number: 2, Tried: 2, Fired: []string{"÷2"}}, {Number: 3, Tried: 2}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestRepeatsNestAndRunAtLeastOnce(t *testing.T) {
	n, inner := 5, 0
	value := func() int { return n }
	outer := fixpoint.Repeat(func() { inner += fixpoint.Repeat(func() { n = max(n-1, 0) }, value) }, value)
	if n != 0 || outer != 2 || inner != 7 {
		t.Errorf("n %d, outer %d, inner %d", n, outer, inner)
	}
}

func TestBounds(t *testing.T) {
	for name, c := range map[string]struct {
		next  func(int) int
		limit int
		want  error
	}{
		"settles at the limit": {func(n int) int { return min(n+1, 4) }, 5, nil},
		"one run short":        {func(n int) int { return min(n+1, 4) }, 4, fixpoint.ErrUnsettled},
		"no room at all":       {func(n int) int { return n }, 0, nil},
		"cycle after a lead":   {func(n int) int { return n + 1 - 7*(n/20) }, 1000, fixpoint.ErrCycle},
		"endless":              {func(n int) int { return n + 1 }, 1000, fixpoint.ErrUnsettled},
	} {
		n := 0
		runs, err := fixpoint.RepeatAtMost(c.limit, func() { n = c.next(n) }, func() int { return n })
		if !errors.Is(err, c.want) || runs < 1 || runs > max(c.limit, 1) {
			t.Errorf("%s: %d runs, %v", name, runs, err)
		}
	}
	for limit, want := range map[int]error{3: fixpoint.ErrUnsettled, 4: nil} {
		n := 8
		if passes, err := fixpoint.Settle(limit, fixpoint.Run(fixpoint.Rounds, divider(&n, 2))); passes != limit || !errors.Is(err, want) {
			t.Errorf("Settle(%d) = %d, %v", limit, passes, err)
		}
	}
}
