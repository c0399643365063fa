package sudoku

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"strconv"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/sudoku"
)

// mostGuesses is as many steps of a search as are shown. The answer does not depend on it.
const mostGuesses = 20_000

// A searchRun is part 2: the board, a step for each guess, and then the result.
type searchRun struct {
	question
	steps  []*searchStep
	second sudoku.Grid // another solution
}

type searchStep struct {
	sudoku.SearchStep
	line      string      // of the listing
	parent    *searchStep // that this guess builds on
	solutions int         // found so far
}

func newSearchRun(ctx context.Context, q question) (*searchRun, error) {
	result, err := sudoku.Solve(ctx, q.start)
	if err != nil {
		return nil, err
	}
	start := &searchStep{line: puzzle.StartLine}
	start.Grid = q.start.Grid
	r := &searchRun{question: q, steps: []*searchStep{start}, second: result.Second}
	open := []*searchStep{nil} // the parent of a step at each depth
	solutions := 0
	for found := range sudoku.Search(q.start) {
		if found.Outcome == sudoku.Solved {
			solutions++
		}
		step := &searchStep{found, lineOf(found), open[found.Depth], solutions}
		open = append(open[:found.Depth+1], step)
		r.steps = append(r.steps, step)
		if len(r.steps) > mostGuesses || solutions == 2 || ctx.Err() != nil {
			break
		}
	}
	end := &searchStep{line: puzzle.AnswerLine, solutions: result.Count}
	end.Grid = cmp.Or(result.First, q.start.Grid)
	r.steps = append(r.steps, end)
	return r, ctx.Err()
}

// guesses are those in force, newest first.
func (s *searchStep) guesses() (guesses []sudoku.Candidate) {
	for ; s.parent != nil; s = s.parent {
		guesses = append(guesses, s.Guess)
	}
	return guesses
}

func (r *searchRun) Steps() *big.Int   { return big.NewInt(int64(len(r.steps) - 1)) }
func (r *searchRun) Columns() []string { return []string{"move", "guess", "depth", "grid"} }

func (r *searchRun) notable(at int) string {
	if r.steps[at].Move == sudoku.Retry {
		return "backtrack"
	}
	return ""
}

func (r *searchRun) Notables(context.Context) (puzzle.Notables, error) {
	return puzzle.Labelled("backtrack", r, r.notable), nil
}

func (r *searchRun) At(_ context.Context, number *big.Int, look puzzle.Look) (puzzle.Step, error) {
	at := int(number.Int64())
	step := r.steps[at]
	board := sudoku.Board{Grid: step.Grid, Removed: r.start.Removed}
	pic := picture{board: board, guesses: cellsOf(step.guesses())}
	move, sentence := r.describe(step, &pic)
	if look.Hidden || at == 0 {
		pic = r.myPicture()
	}
	shown := r.stepOf(pic, board, look)
	shown.Sentence = sentence
	shown.Tells = step.solutions > 0
	shown.Notable = r.notable(at)
	shown.Line = step.line
	shown.Code = func() (puzzle.Code, error) { return r.code(at, look.Options.Counting()), nil }
	shown.Fields = func() []string {
		newest := step.guesses()[:min(step.Depth, 1)]
		return []string{move, listOf(newest...), strconv.Itoa(step.Depth), step.Grid.String()}
	}
	return shown, nil
}

// describe also points out on the picture what its sentence speaks of.
func (r *searchRun) describe(step *searchStep, pic *picture) (move, text string) {
	try := fmt.Sprintf("try %d in %v", step.Guess.Digit, step.Guess.Cell)
	switch {
	case step.line == puzzle.StartLine:
		return "start", "The search fills whatever singles force, guesses where there are fewest choices, " +
			"and backs up from a dead end."
	case step.line == puzzle.AnswerLine:
		return "result", r.conclude(pic)
	case step.Move == sudoku.Begin:
		move, text = "begin", "Before any guess, singles"
	case step.Move == sudoku.Guess:
		move, text = "guess", fmt.Sprintf("Guess %d: %s, one of %d choices. Singles then", step.Depth, try, step.Choices)
	default:
		move, text = "retry", fmt.Sprintf("Back up to guess %d, and %s instead. Singles then", step.Depth, try)
	}
	text += " fill " + words.Count(step.Forced, "cell")
	if contradiction := pic.board.Contradiction(); contradiction != nil {
		pic.alarm = contradiction.Cells
		text += ", but " + contradiction.Reason + ": a dead end"
	} else if step.Outcome == sudoku.Solved {
		text += ", and that is a solution"
	}
	return move, text + "."
}

func (r *searchRun) conclude(pic *picture) (text string) {
	for _, c := range filled(r.second) {
		if c.Digit != int(pic.board.Grid[c.Cell]) {
			pic.alarm = append(pic.alarm, c.Cell)
		}
	}
	pic.second = r.second
	if len(r.steps)-2 == mostGuesses {
		text = "Only the first " + words.Int(mostGuesses) + " guesses are shown. "
	}
	return text + [...]string{
		"Every choice leads to a dead end, so there is no solution.",
		"Every other choice leads to a dead end, so this solution is the only one.",
		"There is more than one solution. This is the first in dictionary order, " +
			"and the small digits show where another differs.",
	}[r.solutions]
}
