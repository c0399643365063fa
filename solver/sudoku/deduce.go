package sudoku

import (
	"context"
	"iter"
	"slices"

	"example.com/workings/solver/fixpoint"
)

// A Step is one deduction or, last of all, the pass that changed nothing.
type Step struct {
	Deduction *Deduction // nil in the last step
	Board     Board      // after the step
	Pass      int        // from 1
	Runs      int        // how many times a rule has run so far, fired or not
}

// Deduce applies rules, one deduction at a time, until a pass changes nothing
// or the board shows a contradiction. Rules that need a unique solution run only
// if search says that the board's digits have one; they never see it.
func Deduce(board Board, order fixpoint.Order, rules []Rule) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		now := Step{Board: board, Pass: 1}
		current := newPosition(&board)
		broken := board.Contradiction() != nil
		var found []Step
		takeFirst := func(deduction Deduction) bool {
			now.Board.Apply(deduction)
			current = newPosition(&now.Board)
			broken = now.Board.Contradiction() != nil
			found = append(found, Step{&deduction, now.Board, now.Pass, now.Runs})
			return false
		}
		var ladder []fixpoint.Rule
		for _, rule := range Usable(board, rules) {
			ladder = append(ladder, fixpoint.Rule{Name: rule.ID, Apply: func() bool {
				before := current
				if !broken {
					now.Runs++
					rule.findIn(current, takeFirst)
				}
				return current != before
			}})
		}
		for pass := range fixpoint.Run(order, ladder...) {
			if len(pass.Fired) == 0 {
				found = append(found, now)
			}
			for _, step := range found {
				if !yield(step) {
					return
				}
			}
			found = found[:0]
			now.Pass++
		}
	}
}

// Usable returns those of rules that [Deduce] would run on a board.
func Usable(board Board, rules []Rule) []Rule {
	needsUnique := func(r Rule) bool { return r.NeedsUnique }
	if slices.ContainsFunc(rules, needsUnique) && !hasOneSolution(board.Grid) {
		return slices.DeleteFunc(slices.Clone(rules), needsUnique)
	}
	return rules
}

// hasOneSolution leaves pencil marks out: a second solution that only they
// forbid would still make the uniqueness rules unsound.
func hasOneSolution(grid Grid) bool {
	count, err := Count(context.Background(), Board{Grid: grid}, 2)
	return err == nil && count == 1
}

// An Outcome is where deduction ends.
type Outcome int

// A stuck board's candidates are in [Board.Candidates], and a contradictory
// one's fault in [Board.Contradiction].
const (
	Stuck Outcome = iota
	Solved
	Contradictory
)

// Outcome says what it would mean for deduction to end at this board.
func (b *Board) Outcome() Outcome {
	switch {
	case b.Contradiction() != nil:
		return Contradictory
	case b.Grid.Filled() == 81:
		return Solved
	}
	return Stuck
}
