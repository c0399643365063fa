package sudoku

import (
	"context"
	"fmt"
	"slices"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/fixpoint"
	"example.com/workings/solver/sudoku"
)

// A wrongChange leaves no solution to a board, which has the sound changes before it.
type wrongChange struct {
	change
	board sudoku.Board
}

func (c wrongChange) takeBack() puzzle.Button {
	return puzzle.Button{Label: "Take it back", Edit: takeBackKey + " " + listOf(c.Candidate)}
}

func (c wrongChange) explain(ctx context.Context, rules []sudoku.Rule) string {
	if c.isMark {
		return fmt.Sprintf("%v needs its %d back. %s", c.Cell, c.Digit, c.why(ctx, rules))
	}
	return fmt.Sprintf("%v is not %d. %s", c.Cell, c.Digit, c.why(ctx, rules))
}

// why follows the change to the contradiction that it leads to.
func (c wrongChange) why(ctx context.Context, rules []sudoku.Rule) string {
	board, supposing := c.board, "Without it"
	if c.isMark {
		board.Removed[c.Cell] |= digitSet(c.Digit)
	} else {
		if why := ruledOut(&board, c.Candidate); why != "" {
			return why
		}
		supposing = fmt.Sprintf("With %d there", c.Digit)
		board.Grid[c.Cell] = uint8(c.Digit)
	}
	var moves []*sudoku.Deduction
	for step := range sudoku.Deduce(board, fixpoint.Priority, rules) {
		if step.Deduction == nil || ctx.Err() != nil {
			break
		}
		board = step.Board
		moves = append(moves, step.Deduction)
	}
	if contradiction := board.Contradiction(); contradiction != nil {
		return supposing + ", " + forced(moves) + contradiction.Reason + "."
	}
	return supposing + ", a search of every way to fill the board finds none that works."
}

// ruledOut says what forbids a digit at first sight, or is "".
func ruledOut(board *sudoku.Board, c sudoku.Candidate) string {
	for _, house := range c.Cell.Houses() {
		for _, other := range others(c.Cell, house) {
			if int(board.Grid[other]) == c.Digit {
				return words.Sentence(fmt.Sprintf("%v already has its %d, at %v", house, c.Digit, other))
			}
		}
	}
	if board.Removed[c.Cell].Has(c.Digit) {
		return "This position has already ruled it out there."
	}
	return ""
}

// forced tells a few moves in full, and counts a longer run of them.
func forced(moves []*sudoku.Deduction) string {
	const mostTold = 3
	var placed []string
	for _, move := range moves {
		for _, c := range move.Place {
			placed = append(placed, fmt.Sprintf("%v must be %d", c.Cell, c.Digit))
		}
	}
	switch {
	case moves == nil:
		return ""
	case len(placed) == len(moves) && len(moves) <= mostTold:
		return words.List(placed, "and") + ", and then "
	}
	return "after " + words.Count(len(moves), "forced move") + ", "
}

// finder is the easiest of some rules that makes a change in one move.
func finder(board sudoku.Board, change sudoku.Candidate, rules []sudoku.Rule) (move sudoku.Deduction, found bool) {
	for _, rule := range rules {
		if rule.Grade > sudoku.Hard {
			break // chains find nearly anything, and take long
		}
		for move := range rule.Find(board) {
			if slices.Contains(changesOf(move), change) {
				return move, true
			}
		}
	}
	return move, false
}
