package sudoku

import (
	"context"
	"errors"
	"io"
	"iter"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/solver/input"
	"example.com/workings/solver/sudoku"
)

// List reads a file of many puzzles.
func List(r io.Reader) (iter.Seq[puzzle.Entry], func() []string) {
	reader := sudoku.NewReader(r)
	return func(yield func(puzzle.Entry) bool) {
		for one, err := range reader.All() {
			if !yield(puzzle.Entry{Line: one.Line, Err: err, Solve: listed(one.Board).solve}) {
				return
			}
		}
	}, reader.Remarks
}

// Pick takes one of them.
func Pick(r io.Reader, n int) (text string, count int, err error) {
	for one, err := range sudoku.NewReader(r).All() {
		if _, isBadLine := errors.AsType[*input.Error](err); isBadLine {
			continue
		}
		if err != nil {
			return "", count, err
		}
		count++
		if count == n {
			return oneLine(one.Board), count, nil
		}
	}
	return "", count, nil
}

// A listed board gets only a short answer.
type listed sudoku.Board

// The outcomes of a puzzle in a list. Only the unusual ones get a note.
const (
	usual    = ""
	stuck    = "stuck"
	several  = "more than one solution"
	unsolved = "no solution"
)

func (l listed) solve(ctx context.Context, s puzzle.Settings) (answer puzzle.Answer, err error) {
	grid, outcome, err := l.outcome(ctx, s)
	if outcome != unsolved {
		answer.Text = grid.String()
	}
	if outcome != usual {
		answer.Notes = []string{outcome}
	}
	return answer, err
}

func (l listed) outcome(ctx context.Context, s puzzle.Settings) (sudoku.Grid, string, error) {
	board := sudoku.Board(l)
	if s.Part == 2 {
		result, err := sudoku.Solve(ctx, board)
		return result.First, [...]string{unsolved, usual, several}[result.Count], err
	}
	end := lastStep(ctx, board, chosenOrder(s.Options), chosenRules(s.Options)).Board
	outcomes := [...]string{sudoku.Stuck: stuck, sudoku.Solved: usual, sudoku.Contradictory: unsolved}
	return end.Grid, outcomes[end.Outcome()], ctx.Err()
}
