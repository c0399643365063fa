package splitter

import (
	"context"
	"fmt"
	"math/big"
	"time"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

func (r pathRun) raceSheet() exhibit.Sheet {
	return exhibit.Sheet{Notes: []string{fmt.Sprintf("By computation, plain recursion needs %s on this grid, and recursion with a cache needs %s. Start runs both for real.",
		words.BigCount(r.final().plainCalls, "call"), words.Int(r.final().cachedCalls))}}
}

// A racer is one side of the race. All but needed is counted as it runs.
type racer struct {
	pace
	cacheHits int
	answer    string
}

// Live gives the two recursions slices of time in turn, and times each alone.
func (r pathRun) Live(ctx context.Context, _ string, report func(exhibit.Sheet)) error {
	if err := checkSize(r.grid, "memo"); err != nil {
		return err
	}
	plain := racer{pace: pace{needed: r.final().plainCalls}, answer: "not yet"}
	cached := racer{pace: pace{needed: big.NewInt(int64(r.final().cachedCalls))}, answer: "not yet"}
	recursion, running := r.grid.NewRecursion(), true
	var reported time.Time
	plainTurn := func() error {
		if began := time.Now(); running {
			running = recursion.Advance(1 << 18)
			if plain.calls, plain.spent = recursion.Calls(), plain.spent+time.Since(began); !running {
				plain.answer = words.Big(new(big.Int).SetUint64(recursion.Paths()))
			}
		}
		if time.Since(reported) > 100*time.Millisecond {
			report(standings(plain, cached))
			reported = time.Now()
		}
		return ctx.Err()
	}

	began, steps := time.Now(), 0
	var paths *big.Int
	for step := range r.grid.Memo() {
		if paths = step.Paths; step.Event != splitter.Store {
			cached.calls++
		}
		if step.Event == splitter.Hit {
			cached.cacheHits++
		}
		if steps++; steps%8192 == 0 {
			cached.spent += time.Since(began)
			if err := plainTurn(); err != nil {
				return err
			}
			began = time.Now()
		}
	}
	cached.spent, cached.answer = cached.spent+time.Since(began), words.Big(paths)
	for running {
		if err := plainTurn(); err != nil {
			return err
		}
	}
	report(standings(plain, cached))
	return nil
}

func standings(plain, cached racer) exhibit.Sheet {
	table := &exhibit.Table{Head: []string{"Measure", "Plain recursion", "With a cache"}}
	row := func(title string, value func(racer) string) {
		table.Rows = append(table.Rows, []string{title, value(plain), value(cached)})
	}
	row("Calls made (counted)", racer.made)
	row("Cache hits (counted)", func(r racer) string { return words.Int(r.cacheHits) })
	row("Calls a second (measured)", func(r racer) string { return words.Int(int(r.rate())) })
	row("Calls needed (computed)", func(r racer) string { return words.Big(r.needed) })
	row("Time left (at that rate)", racer.timeLeft)
	row("Paths found", func(r racer) string { return r.answer })
	return exhibit.Sheet{Table: table, Meters: []exhibit.Meter{
		{Label: "Plain recursion: " + plain.percent() + " done", Share: plain.share()},
		{Label: "With a cache: " + cached.percent() + " done", Share: cached.share()},
	}}
}
