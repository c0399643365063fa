//go:build js

// Probe lets a benchmark page call the solvers, compiled just as the playground's are.
// Each function takes its input and leaves [milliseconds, result] in self.probed.
package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"example.com/workings/app/internal/js"
	"example.com/workings/solver/spiral"
	"example.com/workings/solver/splitter"
	"example.com/workings/solver/sudoku"
	"example.com/workings/solver/whodunit"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parsed[T any](value T, _ []string, err error) T { return must(value, err) }

// offer times the mean of some runs, leaving out what prepare does.
func offer(name string, runs int, prepare func(input string) func() any) {
	js.Self().Set(name, js.Callback(func(input js.Value) {
		run := prepare(input.Text())
		began, result := time.Now(), any(nil)
		for range runs {
			result = run()
		}
		js.Self().Set("probed", []any{time.Since(began).Seconds() * 1000 / float64(runs), fmt.Sprint(result)})
	}))
}

func main() {
	ctx := context.Background()
	offer("goPaths", 1000, func(text string) func() any {
		return func() any { return must(parsed(splitter.Parse(text)).Paths(ctx)) }
	})
	offer("goPlain", 1, func(text string) func() any {
		return func() any { return must(parsed(splitter.Parse(text)).PathsPlain(ctx, nil)) }
	})
	offer("goSpiral", 20000, func(text string) func() any {
		return func() any { return spiral.Distance(parsed(spiral.Parse(text))) }
	})
	offer("goSudoku", 1, func(text string) func() any {
		var boards []sudoku.Board
		for puzzle, err := range sudoku.NewReader(strings.NewReader(text)).All() {
			boards = append(boards, must(puzzle, err).Board)
		}
		return func() any {
			unique := 0
			for _, board := range boards {
				unique += must(sudoku.Solve(ctx, board)).Count % 2
			}
			return unique
		}
	})
	// The result is the slowest turn, in milliseconds, of the games that the solver's tests play.
	offer("goWhodunit", 1, func(string) func() any {
		return func() any {
			var slowest time.Duration
			for seed := range 1000 {
				log, _, err := whodunit.Simulate(uint64(seed), 3+seed%4, 5+seed%45)
				game := *parsed(whodunit.Parse(must(log, err)))
				for ; len(game.Events) > 0; game.Events = game.Events[:len(game.Events)-1] {
					began := time.Now()
					must(game.Count(ctx, nil))
					slowest = max(slowest, time.Since(began))
				}
			}
			return slowest.Milliseconds()
		}
	})
	select {}
}
