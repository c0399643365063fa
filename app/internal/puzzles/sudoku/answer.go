package sudoku

import (
	"context"
	"fmt"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/fixpoint"
	"example.com/workings/solver/sudoku"
)

const noSolution = "The puzzle has no solution."

func (p *parsed) Solve(ctx context.Context, s puzzle.Settings) (answer puzzle.Answer, err error) {
	q, err := p.ask(ctx, s)
	if err != nil {
		return answer, err
	}
	if s.Part == 1 {
		answer, err = q.byRules(ctx)
	} else {
		answer, err = q.bySearch(ctx)
	}
	answer.Board = inBoxes(answer.Text)
	switch {
	case p.fault != "":
		answer.Alert = p.fault
		answer.Notes = []string{p.fault, q.typos.sentence()}
	case q.solutions == 0:
		answer.Alert = noSolution
	case q.solutions > 1 && q.start.Grid.Filled() > 0:
		answer.Alert = "The puzzle has many solutions. Is a given missing?"
	}
	if p.isList() { // first, since a phone shows one note
		which := fmt.Sprintf("This is puzzle %s of %s", words.Int(p.picked(s.Options)+1), words.Int(len(p.boards)))
		if p.badLines > 0 {
			which += "; " + words.Count(p.badLines, "bad line") + " skipped"
		}
		answer.Notes = append([]string{which + "."}, answer.Notes...)
	}
	return answer, err
}

func (q question) byRules(ctx context.Context) (puzzle.Answer, error) {
	steps, err := q.deduce(ctx)
	if err != nil {
		return puzzle.Answer{}, err
	}
	rules, hardest := chosenRules(q.Options), -1
	for _, step := range steps[1 : len(steps)-1] {
		hardest = max(hardest, ruleIndex(rules, step.Deduction.Rule))
	}
	end := steps[len(steps)-1].Board
	answer := puzzle.Answer{Text: end.Grid.String(), Brief: "Solved"}
	note := func(text string) { answer.Notes = append(answer.Notes, text) }
	note(outcome(end))
	switch {
	case end.Outcome() == sudoku.Contradictory:
		answer.Text = ""
		answer.Brief = "No solution"
		note(q.typos.sentence())
	case end.Outcome() == sudoku.Stuck:
		answer.Brief = fmt.Sprintf("Stuck, %d open", 81-end.Grid.Filled())
		answer.Offer = &puzzle.Button{Label: "Finish by search", Set: map[string]string{"part": "2"}}
		note(q.whyStuck())
	case hardest >= 0 && chosenOrder(q.Options) == fixpoint.Priority:
		// A rule that version 1 lacks has the grade of a puzzle on which that is stuck.
		note(fmt.Sprintf("Grade: %v. Hardest rule needed: %s.", rules[hardest].Grade, rules[hardest].Name))
	}
	if len(sudoku.Usable(q.start, rules)) < len(rules) {
		note("The rules that need one solution did not run, since this puzzle does not have just one.")
	}
	return answer, nil
}

func outcome(board sudoku.Board) string {
	switch board.Outcome() {
	case sudoku.Contradictory:
		return "A contradiction: " + board.Contradiction().Reason + ", so the puzzle has no solution."
	case sudoku.Solved:
		return "Solved with no guessing."
	}
	open := words.Count(81-board.Grid.Filled(), "open cell")
	return fmt.Sprintf("Stuck, with %s and %s left.", open, words.Count(candidatesIn(board), "candidate"))
}

func (q question) whyStuck() string {
	return [...]string{
		noSolution + " " + q.typos.sentence(),
		"The puzzle has one solution, which needs more than these rules.",
		"The puzzle has many solutions, and no rule can choose between them. Is a given missing?",
	}[q.solutions]
}

func (q question) bySearch(ctx context.Context) (puzzle.Answer, error) {
	if q.solutions == 0 {
		return puzzle.Answer{Brief: "No solution", Notes: []string{noSolution, q.typos.sentence()}}, nil
	}
	result, err := sudoku.Solve(ctx, q.start)
	answer := puzzle.Answer{Text: result.First.String(), Brief: "One solution"}
	answer.Notes = []string{"This is the only solution."}
	if result.Count < 2 {
		return answer, err
	}
	count, err := sudoku.Count(ctx, q.start, q.Options.Int("cap"))
	how := "exactly "
	if count == q.Options.Int("cap") {
		how = "at least "
	}
	answer.Brief = "Many solutions"
	answer.Notes = []string{
		"There are more solutions: " + how + words.Int(count) + " in all. This is the first in dictionary order.",
		"Another is " + result.Second.String() + ".",
	}
	return answer, err
}
