package sudoku

import (
	"context"
	"fmt"
	"strconv"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/solver/sudoku"
)

// An attempt adds someone's digits to a board for as long as a solution remains.
// That way any of several solutions is right, and so is an unfinished board.
type attempt struct {
	board  sudoku.Board
	givens sudoku.Grid
}

// place returns why a digit cannot go in a cell, or "" once it is there.
func (a *attempt) place(ctx context.Context, cell sudoku.Cell, digit uint8) (why string, parting puzzle.Difference) {
	tried := a.board
	tried.Grid[cell] = digit
	earlier, later, house, clash := tried.Grid.Clash()
	count, _ := sudoku.Count(ctx, tried, 1) // only the context can fail it, and the caller asks that
	switch held := a.board.Grid[cell]; {
	case held != 0 && held != digit && a.givens[cell] != 0:
		why = fmt.Sprintf("the puzzle gives %d there", held)
	case held != 0 && held != digit:
		why = fmt.Sprintf("it already holds %d", held)
	case clash:
		why = fmt.Sprintf("%v already has its %d, in %v", house, digit, earlier+later-cell)
	case count == 0 || held == 0 && a.board.Removed[cell].Has(int(digit)):
		why = fmt.Sprintf("with %d there, the rest cannot be filled", digit)
	default:
		a.board = tried
		return "", parting
	}
	result, _ := sudoku.Solve(ctx, a.board)
	return why, puzzle.Difference{
		Figures: fmt.Sprintf("You have %d in %v, where we have %d.", digit, cell, result.First[cell]),
		Marks: []puzzle.Mark{
			{Spot: spotOf(cell).String(), Text: fmt.Sprintf("yours %d, ours %d", digit, result.First[cell])},
		},
	}
}

func (p *parsed) Judge(ctx context.Context, s puzzle.Settings, text string) (puzzle.Verdict, error) {
	theirs, err := sudoku.ParseAttempt(text)
	if err != nil {
		return puzzle.Verdict{}, fmt.Errorf("your answer is not a board: %s", err.Error())
	}
	a := attempt{p.board(s), p.board(s).Grid}
	verdict := puzzle.Verdict{Word: "wrong", Theirs: theirs.String()}
	if count, err := sudoku.Count(ctx, a.board, 1); count == 0 {
		verdict.Notes = []string{"This puzzle has no solution."}
		return verdict, err
	}
	for cell := range sudoku.Cell(81) {
		if theirs[cell] == 0 {
			continue
		}
		if why, parting := a.place(ctx, cell, theirs[cell]); why != "" {
			verdict.Notes = []string{fmt.Sprintf("The first wrong cell is %v: %s.", cell, why)}
			verdict.Difference = parting
			verdict.Step = p.stepThatFills(ctx, s, cell)
			return verdict, ctx.Err()
		}
	}
	ours, err := p.Solve(ctx, s)
	verdict.Word, verdict.Right = "right", true
	if theirs.Filled() < 81 && ours.Text != verdict.Theirs {
		verdict.Word, verdict.Partial = "right so far", true
		verdict.Enough = s.Part == 1 && theirs.Filled() >= filledByAnyRules(ctx, p.board(s))
	}
	return verdict, err
}

// filledByAnyRules is how far the weaker kind of single gets. A program need not have all our rules.
func filledByAnyRules(ctx context.Context, board sudoku.Board) int {
	fewest := 81
	for _, single := range sudoku.RulesV1()[:2] {
		if steps, err := deduce(ctx, board, chosenOrder(nil), []sudoku.Rule{single}); err == nil {
			fewest = min(fewest, steps[len(steps)-1].Board.Grid.Filled())
		}
	}
	return fewest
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
	var readings []puzzle.Reading
	for _, base := range []int64{1, 0} {
		a := attempt{p.board(s), p.board(s).Grid}
		reading := puzzle.Reading{
			How:     fmt.Sprintf("digits placed, with rows and columns from %d", base),
			Entries: len(lines),
		}
		for _, line := range lines {
			n := line.Numbers[max(len(line.Numbers)-3, 0):]
			if len(n) < 3 || n[0].BitLen() > 4 || n[1].BitLen() > 4 || n[2].BitLen() > 4 {
				return puzzle.Verdict{}, puzzle.ErrUnreadable
			}
			row := n[0].Int64() - base
			column := n[1].Int64() - base
			digit := n[2].Int64()
			reading.Where = fmt.Sprintf("on line %d, which is off the board", line.Line)
			if min(row, column, digit-1) < 0 || max(row, column, digit-1) > 8 {
				break
			}
			cell := sudoku.Cell(9*row + column)
			if why, parting := a.place(ctx, cell, uint8(digit)); why != "" {
				reading.Where = fmt.Sprintf("on line %d, at %v: %s", line.Line, cell, why)
				reading.Difference = parting
				reading.Step = p.stepThatFills(ctx, s, cell)
				break
			}
			reading.Agree++
		}
		if len(lines) > 0 {
			readings = append(readings, reading)
		}
	}
	return puzzle.BestReading(readings)
}
