package sudoku

import (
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
	boardRun
	steps  []searchStep
	result sudoku.Result
	cut    bool
}

type searchStep struct {
	sudoku.SearchStep
	parent    int // index of the guess that this one builds on
	solutions int // found so far
}

func newSearchRun(ctx context.Context, base boardRun) (r *searchRun, err error) {
	r = &searchRun{boardRun: base}
	r.result, err = sudoku.Solve(ctx, r.start)
	if err != nil {
		return nil, err
	}
	var open []int
	solutions := 0
	for step := range sudoku.Search(r.start) {
		open = append(open[:step.Depth], len(r.steps))
		if step.Outcome == sudoku.Solved {
			solutions++
		}
		r.steps = append(r.steps, searchStep{step, open[max(step.Depth-1, 0)], solutions})
		r.cut = len(r.steps) == mostGuesses
		if r.cut || solutions == 2 || ctx.Err() != nil {
			break
		}
	}
	return r, ctx.Err()
}

func (r *searchRun) Steps() *big.Int   { return big.NewInt(int64(len(r.steps) + 1)) }
func (r *searchRun) Columns() []string { return []string{"move", "guess", "depth", "grid"} }

func (r *searchRun) notable(step int) string {
	if step > 0 && step <= len(r.steps) && r.steps[step-1].Move == sudoku.Retry {
		return "backtrack"
	}
	return ""
}

func (r *searchRun) Notables(context.Context) (puzzle.Notables, error) {
	return puzzle.Labelled("backtrack", r, r.notable), nil
}

func (r *searchRun) At(_ context.Context, number *big.Int, look puzzle.Look) (puzzle.Step, error) {
	pic, fields := picture{board: r.start}, []string{"start", "", "0"}
	sentence := "The search fills whatever singles force, guesses where there are fewest choices, and backs up from a dead end."
	if at := int(number.Int64()) - 1; at == len(r.steps) {
		sentence, fields[0] = r.conclude(&pic), "result"
	} else if at >= 0 {
		step := r.steps[at]
		pic.board.Grid = step.Grid
		for i := at; i > 0; i = r.steps[i].parent {
			pic.guesses = append(pic.guesses, r.steps[i].Guess.Cell)
		}
		sentence = describe(step.SearchStep, &pic)
		fields = []string{[...]string{"begin", "guess", "retry"}[step.Move], "", strconv.Itoa(step.Depth)}
		if step.Move != sudoku.Begin {
			fields[1] = listOf([]sudoku.Candidate{step.Guess})
		}
	}
	after := pic.board
	if look.Hidden || number.Sign() == 0 {
		pic = r.myPicture()
	}
	m := r.moment(pic, after, look)
	m.Sentence = sentence
	m.Tells = number.Sign() > 0 && r.steps[min(int(number.Int64()), len(r.steps))-1].solutions > 0
	m.Notable = r.notable(int(number.Int64()))
	m.Line = r.line(int(number.Int64()))
	m.Code = func() (puzzle.Code, error) { return r.code(int(number.Int64()), look.Options.Counting()), nil }
	m.Fields = func() []string { return append(fields, after.Grid.String()) }
	return m, nil
}

func describe(step sudoku.SearchStep, pic *picture) string {
	text := [...]string{
		sudoku.Begin: "Before any guess, singles",
		sudoku.Guess: fmt.Sprintf("Guess %d: try %d in %v, one of %d choices. Singles then", step.Depth, step.Guess.Digit, step.Guess.Cell, step.Choices),
		sudoku.Retry: fmt.Sprintf("Back up to guess %d, and try %d in %v instead. Singles then", step.Depth, step.Guess.Digit, step.Guess.Cell),
	}[step.Move] + " fill " + words.Count(step.Forced, "cell")
	if contradiction := pic.board.Contradiction(); contradiction != nil {
		pic.alarm = contradiction.Cells
		return text + ", but " + contradiction.Reason + ": a dead end."
	}
	if step.Outcome == sudoku.Solved {
		return text + ", and that is a solution."
	}
	return text + "."
}

func (r *searchRun) conclude(pic *picture) string {
	text := [...]string{
		"Every choice leads to a dead end, so there is no solution.",
		"Every other choice leads to a dead end, so this solution is the only one.",
		"There is more than one solution. This is the first in dictionary order, and the small digits show where another differs.",
	}[r.result.Count]
	if r.result.Count > 0 {
		pic.board.Grid, pic.second = r.result.First, r.result.Second
	}
	for cell, digit := range r.result.Second {
		if digit != 0 && digit != r.result.First[cell] {
			pic.alarm = append(pic.alarm, sudoku.Cell(cell))
		}
	}
	if r.cut {
		return "Only the first " + words.Int(mostGuesses) + " guesses are shown. " + text
	}
	return text
}
