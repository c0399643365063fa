package splitter

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"time"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

// A racer is a recursion that is really run. All but needed is counted as it goes.
type racer struct {
	name      string
	needed    *big.Int // calls
	calls     uint64
	cacheHits int
	spent     time.Duration
	// outcome says whether it found the sweep's answer, once it has finished. The race never says what that is.
	outcome string
}

func (r racer) made() string       { return words.Group(strconv.FormatUint(r.calls, 10)) }
func (r racer) log2Share() float64 { return math.Log2(float64(r.calls)) - words.Log2(r.needed) }
func (r racer) share() float64     { return min(math.Exp2(r.log2Share()), 1) }
func (r racer) percent() string    { return words.Percent(r.log2Share()) }
func (r racer) callsLeft() *big.Int {
	return new(big.Int).Sub(r.needed, new(big.Int).SetUint64(r.calls))
}

// rate allows for a browser's clock, which may tick only each tenth of a millisecond.
func (r racer) rate() float64 { return float64(max(r.calls, 1)) / max(r.spent.Seconds(), 1e-4) }

func (r racer) timeLeft() string {
	if r.callsLeft().Sign() <= 0 {
		return "none"
	}
	return words.Duration(words.Log2(r.callsLeft()) - math.Log2(r.rate()))
}

func (r racer) lane() puzzle.Meter {
	lane := puzzle.Meter{Label: r.name, Figure: r.made() + " calls", Share: r.share()}
	switch {
	case r.calls == 0:
		lane.Status = "It will need " + words.BigCount(r.needed, "call") + "."
	case r.outcome == "":
		lane.Status = fmt.Sprintf("%s to go, at %s done.", r.timeLeft(), r.percent())
	default:
		lane.Status = fmt.Sprintf("Finished in %s, with %s.", words.Elapsed(r.spent), r.outcome)
	}
	return lane
}

// runPlain runs plain recursion by itself, to its end.
func runPlain(ctx context.Context, grid *splitter.Grid, progress func(float64, string)) (*big.Int, error) {
	needed, began := new(big.Int), time.Now()
	for front := range grid.Sweep() {
		needed.Add(needed, front.Alive())
	}
	return grid.PathsPlain(ctx, func(calls uint64) {
		r := racer{needed: needed, calls: calls, spent: time.Since(began)}
		text := fmt.Sprintf("%s of %s calls, %s done, %s left", r.made(), words.Big(needed), r.percent(), r.timeLeft())
		progress(r.share(), text)
	})
}

// raceSheet is the starting line.
func (r pathRun) raceSheet() puzzle.Sheet {
	plain, cached := r.racers()
	return puzzle.Sheet{
		Live:   r.race,
		Replay: r.replay,
		Meters: []puzzle.Meter{plain.lane(), cached.lane()},
	}
}

func (r pathRun) racers() (plain, cached racer) {
	plain = racer{name: "Recursion", needed: r.final().plainCalls}
	cached = racer{name: "With memoisation", needed: big.NewInt(int64(r.final().cachedCalls))}
	return plain, cached
}

const foundIt = "the right answer"

func (r pathRun) outcome(paths *big.Int) string {
	if paths.Cmp(r.final().paths) != 0 {
		return "another answer"
	}
	return foundIt
}

// replay is three seconds of the race, at a speed that browsers reach.
func (r pathRun) replay() (sheets []puzzle.Sheet) {
	const callsASecond, tenths = 200_000_000, 30
	note := "A replay, worked out for " + words.Int(callsASecond) + " calls a second. Nothing is running."
	for tenth := range tenths + 1 {
		sheet := puzzle.Sheet{Notes: []string{note}}
		plain, cached := r.racers()
		for _, racer := range []racer{plain, cached} {
			racer.calls = uint64(tenth) * callsASecond / 10
			if racer.callsLeft().Sign() <= 0 {
				racer.calls = racer.needed.Uint64()
				racer.outcome = foundIt
			}
			racer.spent = time.Duration(racer.calls) * (time.Second / callsASecond)
			sheet.Meters = append(sheet.Meters, racer.lane())
		}
		sheets = append(sheets, sheet)
	}
	return sheets
}

// race gives the two recursions slices of time in turn, and times each alone.
func (r pathRun) race(ctx context.Context, report func(puzzle.Sheet)) error {
	if err := checkSize(r.grid, "memo"); err != nil {
		return err
	}
	plain, cached := r.racers()
	recursion, running := r.grid.NewRecursion(), true
	var reported time.Time
	plainTurn := func() error {
		if began := time.Now(); running {
			running = recursion.Advance(1 << 18)
			plain.calls, plain.spent = recursion.Calls(), plain.spent+time.Since(began)
			if !running {
				plain.outcome = r.outcome(new(big.Int).SetUint64(recursion.Paths()))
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
		paths = step.Paths
		if step.Event != splitter.Store {
			cached.calls++
		}
		if step.Event == splitter.Hit {
			cached.cacheHits++
		}
		steps++
		if steps%8192 == 0 {
			cached.spent += time.Since(began)
			if err := plainTurn(); err != nil {
				return err
			}
			began = time.Now()
		}
	}
	cached.spent += time.Since(began)
	cached.outcome = r.outcome(paths)
	for running {
		if err := plainTurn(); err != nil {
			return err
		}
	}
	report(standings(plain, cached))
	return nil
}

func standings(plain, cached racer) puzzle.Sheet {
	table := &puzzle.Table{Head: []string{"Measure", plain.name, cached.name}}
	row := func(title string, value func(racer) string) {
		table.Rows = append(table.Rows, []string{title, value(plain), value(cached)})
	}
	row("Calls made (counted)", racer.made)
	row("Cache hits (counted)", func(r racer) string { return words.Int(r.cacheHits) })
	row("Calls a second (measured)", func(r racer) string { return words.Int(int(r.rate())) })
	row("Calls needed (computed)", func(r racer) string { return words.Big(r.needed) })
	row("Time left (at that rate)", racer.timeLeft)
	row("Found", func(r racer) string { return cmp.Or(r.outcome, "not yet") })
	return puzzle.Sheet{Meters: []puzzle.Meter{plain.lane(), cached.lane()}, Details: table}
}
