package sudoku

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/solver/fixpoint"
	"example.com/workings/solver/sudoku"
)

// firstWrong places someone's digits for as long as a solution remains. It gives how
// many it placed and, if that is not all, why the next cannot be.
func (p *parsed) firstWrong(
	ctx context.Context, s puzzle.Settings, digits []sudoku.Candidate,
) (placed int, why string, difference puzzle.Difference) {
	board := p.board(s)
	for i, c := range digits {
		if (change{Candidate: c}).tryOn(ctx, &board) {
			continue
		}
		result, _ := sudoku.Solve(ctx, board) // only the context can fail it, and the caller asks that
		ours := result.First[c.Cell]
		return i, whyWrong(c, board.Grid, p.board(s).Grid), puzzle.Difference{
			Figures: fmt.Sprintf("You have %d in %v, where we have %d.", c.Digit, c.Cell, ours),
			Step:    p.stepThatFills(ctx, s, c.Cell),
			Marks:   []puzzle.Mark{{Spot: spotOf(c.Cell).String(), Text: fmt.Sprintf("yours %d, ours %d", c.Digit, ours)}},
		}
	}
	return len(digits), "", difference
}

func whyWrong(c sudoku.Candidate, grid, givens sudoku.Grid) string {
	held := grid[c.Cell]
	grid[c.Cell] = uint8(c.Digit)
	switch earlier, later, house, clash := grid.Clash(); {
	case givens[c.Cell] != 0 && held != grid[c.Cell]:
		return fmt.Sprintf("the puzzle gives %d there", held)
	case held != 0 && held != grid[c.Cell]:
		return fmt.Sprintf("it already holds %d", held)
	case clash:
		return fmt.Sprintf("%v already has its %d, in %v", house, c.Digit, earlier+later-c.Cell)
	}
	return fmt.Sprintf("with %d there, the rest cannot be filled", c.Digit)
}

func (p *parsed) Judge(ctx context.Context, s puzzle.Settings, text string) (puzzle.Verdict, error) {
	theirs, err := sudoku.ParseAttempt(text)
	if err != nil {
		return puzzle.Verdict{}, fmt.Errorf("your answer is not a board: %s", err.Error())
	}
	verdict := puzzle.Verdict{Word: "wrong", Theirs: theirs.String()}
	if count, err := sudoku.Count(ctx, p.board(s), 1); count == 0 {
		verdict.Notes = []string{"This puzzle has no solution."}
		return verdict, err
	}
	digits := filled(theirs)
	if placed, why, difference := p.firstWrong(ctx, s, digits); why != "" {
		verdict.Notes = []string{fmt.Sprintf("The first wrong cell is %v: %s.", digits[placed].Cell, why)}
		verdict.Difference = difference
		return verdict, ctx.Err()
	}
	ours, err := p.Solve(ctx, s)
	verdict.Word, verdict.Right = "right", true
	if len(digits) < 81 && ours.Text != verdict.Theirs {
		verdict.Word, verdict.Partial = "right so far", true
		verdict.Enough = s.Part == 1 && len(digits) >= filledByAnyRules(ctx, p.board(s))
	}
	return verdict, cmp.Or(err, ctx.Err())
}

// filledByAnyRules is how far the weaker kind of single gets. A program need not have all our rules.
func filledByAnyRules(ctx context.Context, board sudoku.Board) int {
	filledBy := func(rule ...sudoku.Rule) int {
		return lastStep(ctx, board, fixpoint.Priority, rule).Board.Grid.Filled()
	}
	singles := sudoku.RulesV1()
	return min(filledBy(singles[0]), filledBy(singles[1]))
}

// stepThatFills is the first step at which we have a digit in a cell, or else the last.
func (p *parsed) stepThatFills(ctx context.Context, s puzzle.Settings, cell sudoku.Cell) string {
	run, err := p.Show(ctx, s)
	if err != nil {
		return ""
	}
	if byRules, ok := run.(*ruleRun); ok {
		for i, step := range byRules.steps {
			if step.Board.Grid[cell] != 0 {
				return strconv.Itoa(i)
			}
		}
	}
	return run.Steps().String()
}

func (p *parsed) Compare(ctx context.Context, s puzzle.Settings, trace string) (puzzle.Verdict, error) {
	lines := puzzle.Usual(puzzle.TraceLines(trace))
	if len(lines) == 0 {
		return puzzle.Verdict{}, puzzle.ErrUnreadable
	}
	var readings []puzzle.Reading
	for _, base := range []int{1, 0} {
		digits, err := placedDigits(lines, base)
		placed, why, difference := p.firstWrong(ctx, s, digits)
		reading := puzzle.Reading{Entries: len(lines), Agree: placed, Difference: difference}
		reading.How = fmt.Sprintf("digits placed, with rows and columns from %d", base)
		switch {
		case why != "":
			reading.Where = fmt.Sprintf("on line %d, at %v: %s", lines[placed].Line, digits[placed].Cell, why)
		case err != nil:
			return puzzle.Verdict{}, err
		case placed < len(lines):
			reading.Where = fmt.Sprintf("on line %d, which is off the board", lines[placed].Line)
		}
		readings = append(readings, reading)
	}
	return puzzle.BestReading(readings)
}

// placedDigits reads a row, a column and a digit at the end of each line, up to one that is off the board.
func placedDigits(lines []puzzle.TraceLine, base int) (digits []sudoku.Candidate, _ error) {
	for _, line := range lines {
		n := line.Numbers[max(len(line.Numbers)-3, 0):]
		if len(n) < 3 || max(n[0].BitLen(), n[1].BitLen(), n[2].BitLen()) > 4 {
			return digits, puzzle.ErrUnreadable
		}
		cell, onBoard := cellAt(scene.Spot{X: n[1], Y: n[0]}.Plus(-base, -base))
		digit := int(n[2].Int64())
		if !onBoard || digit < 1 || digit > 9 {
			break
		}
		digits = append(digits, sudoku.Candidate{Cell: cell, Digit: digit})
	}
	return digits, nil
}
