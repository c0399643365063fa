package sudoku_test

import (
	"iter"
	"strconv"
	"testing"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/conformance"
	"example.com/workings/app/internal/puzzles/sudoku"
	"example.com/workings/solver/fixpoint"
	solver "example.com/workings/solver/sudoku"
)

type fields = conformance.Fields

func TestConformance(t *testing.T) { conformance.Run(t, sudoku.Puzzle, oracle) }

var oracle = conformance.Oracle{
	Steps: func(text string, s puzzle.Settings) iter.Seq[fields] {
		board, _, _ := solver.Parse(text)
		steps := []func(solver.Board, func(fields) bool){deductions, guesses}[s.Part-1]
		return func(yield func(fields) bool) {
			if yield(fields{"grid": board.Grid.String()}) {
				steps(board, yield)
			}
		}
	},
	Answer: func(_ puzzle.Settings, last fields, _ puzzle.Step) string { return last["grid"] },
}

func deductions(board solver.Board, yield func(fields) bool) {
	for step := range solver.Deduce(board, fixpoint.Priority, solver.DefaultRules()) {
		want := fields{"pass": strconv.Itoa(step.Pass), "rule": "", "grid": step.Board.Grid.String()}
		if step.Deduction != nil {
			want["rule"] = step.Deduction.Rule
		}
		if !yield(want) {
			return
		}
	}
}

func guesses(board solver.Board, yield func(fields) bool) {
	solutions := 0
	for step := range solver.Search(board) {
		if !yield(fields{"depth": strconv.Itoa(step.Depth), "grid": step.Grid.String()}) {
			return
		}
		if step.Outcome == solver.Solved {
			solutions++
		}
		if solutions == 2 {
			break
		}
	}
	yield(fields{"move": "result"})
}
