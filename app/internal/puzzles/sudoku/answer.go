package sudoku

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/fixpoint"
	"example.com/workings/solver/sudoku"
)

// knowledge is what has been worked out of one board. It outlasts the person's own digits and marks.
type knowledge struct {
	start     sudoku.Board
	solutions int // up to 2
	typos     typos

	deduced atomic.Pointer[deduction] // by the last rules that were asked for
}

type deduction struct {
	rules string
	steps []sudoku.Step
}

// lastKnown is of the last board that was asked about. Each move of the person's is a new text, with the same board.
var lastKnown atomic.Pointer[knowledge]

func (p *parsed) knowledgeOf(ctx context.Context, s puzzle.Settings) (known *knowledge, err error) {
	if pick := s.Options.Int(puzzle.PickKey); pick > len(p.boards) {
		return nil, puzzle.PastTheEnd(pick, len(p.boards))
	}
	board := p.board(s)
	if known := lastKnown.Load(); known != nil && known.start == board {
		return known, nil
	}
	known = &knowledge{start: board}
	known.solutions, err = sudoku.Count(ctx, board, 2)
	if err == nil && known.solutions == 0 {
		known.typos, err = typosIn(ctx, board)
	}
	if err == nil {
		lastKnown.Store(known)
	}
	return known, err
}

func ruleKey(options puzzle.Values) string {
	return fmt.Sprintln(options["rules"], options["order"], options["off"], options["unique"])
}

func (k *knowledge) deduce(ctx context.Context, options puzzle.Values) ([]sudoku.Step, error) {
	if last := k.deduced.Load(); last != nil && last.rules == ruleKey(options) {
		return last.steps, nil
	}
	steps, err := deduce(ctx, k.start, chosenOrder(options), chosenRules(options))
	if err == nil {
		k.deduced.Store(&deduction{ruleKey(options), steps})
	}
	return steps, err
}

func names[T fmt.Stringer](things []T) (all []string) {
	for _, thing := range things {
		all = append(all, thing.String())
	}
	return all
}

func (k *knowledge) alert() string {
	switch {
	case k.solutions == 0:
		return "The puzzle has no solution."
	case k.solutions > 1 && k.start.Grid.Filled() > 0:
		return "The puzzle has many solutions. Is a given missing?"
	}
	return ""
}

func (k *knowledge) whyStuck() string {
	return [...]string{
		"The puzzle has no solution. " + k.typos.sentence(),
		"The puzzle has one solution, which needs more than these rules.",
		"The puzzle has many solutions, and no rule can choose between them. Is a given missing?",
	}[k.solutions]
}

func (k *knowledge) byRules(ctx context.Context, options puzzle.Values) (puzzle.Answer, error) {
	rules := chosenRules(options)
	steps, err := k.deduce(ctx, options)
	if err != nil {
		return puzzle.Answer{}, err
	}
	end := steps[len(steps)-1].Board
	answer := puzzle.Answer{Text: end.Grid.String(), Brief: "Solved", Notes: []string{outcome(&end)}}
	hardest := -1
	for _, step := range steps[:len(steps)-1] {
		hardest = max(hardest, ruleIndex(rules, step.Deduction.Rule))
	}
	switch {
	case end.Outcome() == sudoku.Contradictory:
		answer.Text = ""
		answer.Brief = "No solution"
		answer.Notes = append(answer.Notes, k.typos.sentence())
	case end.Outcome() == sudoku.Stuck:
		answer.Brief = fmt.Sprintf("Stuck, %d open", 81-end.Grid.Filled())
		answer.Notes = append(answer.Notes, k.whyStuck())
		answer.Offer = &puzzle.Button{Label: "Finish by search", Set: map[string]string{"part": "2"}}
	case hardest >= 0 && chosenOrder(options) == fixpoint.Priority:
		// A rule that version 1 lacks has the grade of a puzzle on which that is stuck.
		answer.Notes = append(
			answer.Notes,
			fmt.Sprintf("Grade: %v. Hardest rule needed: %s.", rules[hardest].Grade, rules[hardest].Name),
		)
	}
	if len(sudoku.Usable(k.start, rules)) < len(rules) {
		answer.Notes = append(
			answer.Notes,
			"The rules that need one solution did not run, since this puzzle does not have just one.",
		)
	}
	return answer, nil
}

func ruleIndex(rules []sudoku.Rule, id string) int {
	return slices.IndexFunc(rules, func(r sudoku.Rule) bool { return r.ID == id })
}

func outcome(board *sudoku.Board) string {
	if contradiction := board.Contradiction(); contradiction != nil {
		return "A contradiction: " + contradiction.Reason + ", so the puzzle has no solution."
	}
	if board.Grid.Filled() == 81 {
		return "Solved with no guessing."
	}
	return fmt.Sprintf(
		"Stuck, with %s and %s left.",
		words.Count(81-board.Grid.Filled(), "open cell"),
		words.Count(candidatesIn(*board), "candidate"),
	)
}

func (k *knowledge) bySearch(ctx context.Context, limit int) (puzzle.Answer, error) {
	result, err := sudoku.Solve(ctx, k.start)
	switch {
	case err != nil:
		return puzzle.Answer{}, err
	case result.Count == 0:
		return puzzle.Answer{
			Brief: "No solution",
			Notes: []string{"The puzzle has no solution.", k.typos.sentence()},
		}, nil
	case result.Count == 1:
		return puzzle.Answer{
			Text:  result.First.String(),
			Brief: "One solution",
			Notes: []string{"This is the only solution."},
		}, nil
	}
	count, err := sudoku.Count(ctx, k.start, limit)
	how := "exactly "
	if count == limit {
		how = "at least "
	}
	return puzzle.Answer{Text: result.First.String(), Brief: "Many solutions", Notes: []string{
		"There are more solutions: " + how + words.Int(
			count,
		) + " in all. This is the first in dictionary order.",
		"Another is " + result.Second.String() + ".",
	}}, err
}
