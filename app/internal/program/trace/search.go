package trace

import (
	"context"
	"errors"
	"slices"
)

// ErrDiffers says that a search could not be finished.
var ErrDiffers = errors.New("the program does not do the same each time, so this cannot be looked for")

// A Search looks for the steps at which something changes. If that changes and then changes back
// between two snapshots, it is missed; a count that only grows never is.
type Search struct {
	Key      func(*Snapshot) string // what is to change
	From, To int                    // the changes are after the first, and up to the second
	Most     int
	Latest   bool // those nearest to To are wanted, and not those nearest to From
}

// Changes narrows each change down to its step, by running the program again. They are in order.
func (t *Trace) Changes(ctx context.Context, search Search) ([]Moment, error) {
	const work, fewest, most = 12_000_000, 32, 600
	if err := t.Spread(ctx); err != nil {
		return nil, err
	}
	var seen []*Snapshot
	var count int
	t.change(func() {
		seen = t.samples()
		for _, window := range t.windows {
			seen = append(seen, window.snapshots...)
		}
		count = max(fewest, min(t.affordable(work), most))
	})
	keys := map[*Snapshot]string{}
	for {
		changes, err := search.among(ctx, inOrder(seen), keys)
		wanted := narrow(changes, count)
		if wanted == nil || err != nil {
			return changes, err
		}
		var p *pass
		t.change(func() { p = t.replay(wanted) })
		err = t.await(ctx, func() bool { return p.isOver })
		p.cancel()
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(wanted, func(step int) bool { return p.find(step) == nil }) {
			return nil, ErrDiffers
		}
		// Only the ends of each stretch are needed again.
		seen = slices.Clone(p.snapshots)
		for _, change := range changes {
			seen = append(seen, change.Before, change.Now)
		}
	}
}

// among returns the neighbouring snapshots whose keys differ.
func (s Search) among(ctx context.Context, seen []*Snapshot, keys map[*Snapshot]string) (changes []Moment, _ error) {
	key := func(snapshot *Snapshot) string {
		if _, isKnown := keys[snapshot]; !isKnown {
			keys[snapshot] = s.Key(snapshot)
		}
		return keys[snapshot]
	}
	seen = slices.DeleteFunc(seen, func(each *Snapshot) bool { return each.Step < s.From || each.Step > s.To })
	for i := 1; i < len(seen) && len(changes) < s.Most && ctx.Err() == nil; i++ {
		at := i
		if s.Latest {
			at = len(seen) - i
		}
		if key(seen[at-1]) != key(seen[at]) {
			changes = append(changes, Moment{Now: seen[at], Before: seen[at-1]})
		}
	}
	if s.Latest {
		slices.Reverse(changes)
	}
	return changes, ctx.Err()
}

// narrow shares some snapshots among the changes that are not yet down to one step.
func narrow(changes []Moment, count int) (steps []int) {
	isExact := func(m Moment) bool { return m.Now.Step == m.Before.Step+1 }
	wide := slices.DeleteFunc(slices.Clone(changes), isExact)
	for _, change := range wide {
		steps = append(steps, between(change.Before.Step, change.Now.Step, max(4, count/len(wide)))...)
	}
	return slices.Compact(steps)
}
