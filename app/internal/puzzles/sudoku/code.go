package sudoku

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strconv"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/fixpoint"
	"example.com/workings/solver/sudoku"
)

// listedRules is how many of the rules, from the first, the listing has.
const listedRules = 3

func aside(s puzzle.Settings) puzzle.Aside {
	if s.Part == 2 {
		return puzzle.Aside{Options: []string{puzzle.CountFrom.Key}}
	}
	aside := puzzle.Aside{Options: []string{"order", puzzle.CountFrom.Key}}
	if s.Options["rules"] != "three" {
		aside.Note = fmt.Sprintf(
			"The listing has the %d simplest of the %d rules. These steps go on down the same list.",
			listedRules,
			len(ruleSet(s.Options)),
		)
		aside.Offer = &puzzle.Button{Label: "Use only those three", Set: map[string]string{"rules": "three"}}
	}
	return aside
}

func candidatesIn(board sudoku.Board) (count int) {
	for _, marks := range board.Candidates() {
		count += marks.Len()
	}
	return count
}

func snapshot(name string, board sudoku.Board) puzzle.Value {
	return puzzle.Value{Name: name, Text: words.Count(candidatesIn(board), "candidate")}
}

func (r *ruleRun) line(at int) string {
	switch {
	case at == 0:
		return puzzle.StartLine
	case r.steps[at].Deduction == nil:
		return "settled"
	}
	return "fired"
}

// pass gives the first and the last step of the pass that a step is in.
func (r *ruleRun) pass(at int) (first, last int) {
	first, last = at, at
	for r.steps[first-1].Pass == r.steps[at].Pass {
		first--
	}
	for last+1 < len(r.steps) && r.steps[last+1].Pass == r.steps[at].Pass {
		last++
	}
	return first, last
}

func (r *ruleRun) visits(at int) (visits []puzzle.Visit) {
	visit := func(line string, values ...puzzle.Value) {
		visits = append(visits, puzzle.Visit{Line: line, Values: puzzle.Holding(values...)})
	}
	if at == 0 {
		visit(puzzle.StartLine)
		return visits
	}
	first, last := r.pass(at)
	before := snapshot("before", r.steps[first-1].Board)
	after := snapshot("after", r.steps[last].Board)
	try := func(rules []sudoku.Rule) {
		for _, rule := range rules {
			visit("try", puzzle.Value{Name: "rule", Text: rule.Name}, before)
		}
	}

	untried := r.rules
	if at == first {
		visit("before", before)
		visit("step", before)
	} else {
		untried = untried[ruleIndex(untried, r.steps[at-1].Deduction.Rule)+1:]
	}
	found := r.steps[at].Deduction
	if found != nil {
		tried := ruleIndex(untried, found.Rule) + 1
		try(untried[:tried])
		visit("fired", puzzle.Value{Name: "rule", Text: untried[tried-1].Name, Spots: spotsOf(found.Pattern)}, before)
		untried = untried[tried:]
	}
	if at < last {
		return visits
	}
	if found == nil || chosenOrder(r.settings.Options) == fixpoint.Rounds {
		try(untried)
	}
	visit("after", after, before)
	visit("compare", after, before)
	if found == nil {
		visit("settled", after, before)
	}
	return visits
}

func spotsOf(candidates []sudoku.Candidate) (spots []scene.Spot) {
	for _, candidate := range candidates {
		spots = append(spots, spotOf(candidate.Cell))
	}
	return spots
}

func (r *ruleRun) code(at int) puzzle.Code {
	first, last := 1, 0
	if at > 0 {
		first, last = r.pass(at)
	}
	pass := puzzle.Pass{Number: r.steps[at].Pass, Of: "candidates"}
	pass.Before = candidatesIn(r.steps[first-1].Board)
	pass.After = candidatesIn(r.steps[last].Board)
	return puzzle.Code{Visits: r.visits(at), Facts: pass.Facts("pass")}
}

func (r *ruleRun) NextOn(ctx context.Context, line string, from *big.Int) *big.Int {
	return puzzle.Scan(ctx, r, line, from, r.visits)
}

func (r *searchRun) line(at int) string {
	switch {
	case at == 0:
		return puzzle.StartLine
	case at > len(r.steps):
		return puzzle.AnswerLine
	case r.steps[at-1].Outcome == sudoku.Solved:
		return "solved"
	case r.steps[at-1].Outcome == sudoku.Contradictory:
		return "dead-end"
	case at == 1:
		return "choose"
	}
	return "guess"
}

func choiceValue(c sudoku.Candidate, counting puzzle.Counting) puzzle.Value {
	return puzzle.Value{
		Name:  "choice",
		Text:  counting.Say(fmt.Sprintf("%d in %v", c.Digit, c.Cell)),
		Spots: []scene.Spot{spotOf(c.Cell)},
	}
}

func (r *searchRun) visits(at int, counting puzzle.Counting) (visits []puzzle.Visit) {
	var inForce []puzzle.Value
	visit := func(line string, values ...puzzle.Value) {
		visits = append(visits, puzzle.Visit{Line: line, Values: puzzle.Holding(slices.Concat(values, inForce)...)})
	}
	count := func(name string, n int) puzzle.Value { return puzzle.Value{Name: name, Text: strconv.Itoa(n)} }
	if at == 0 {
		visit(puzzle.StartLine)
		return visits
	}
	if at > len(r.steps) {
		visit(puzzle.AnswerLine, count("solutions", r.result.Count))
		return visits
	}
	step := r.steps[at-1]
	if step.Move != sudoku.Begin {
		inForce = []puzzle.Value{choiceValue(step.Guess, counting)}
		visit("guess")
	}
	visit("singles")
	switch {
	case step.Outcome == sudoku.Solved:
		visit("solved")
	case step.Outcome == sudoku.Contradictory:
		visit("choose", count("choices", 0))
		visit("dead-end", count("choices", 0))
	case at < len(r.steps):
		visit("choose", count("choices", r.steps[at].Choices))
	default:
		visit("choose") // the steps are cut here
	}
	return visits
}

func (r *searchRun) code(at int, counting puzzle.Counting) puzzle.Code {
	guesses := puzzle.List{Title: "Guesses in force, newest first"}
	shown := min(at, len(r.steps))
	solutions := 0
	for i := at - 1; i > 0 && at <= len(r.steps); i = r.steps[i].parent {
		if len(guesses.Items) < puzzle.ListLength {
			guesses.Items = append(guesses.Items, choiceValue(r.steps[i].Guess, counting))
		} else {
			guesses.More++
		}
	}
	if at > len(r.steps) {
		solutions = r.result.Count
	} else if at > 0 {
		solutions = r.steps[at-1].solutions
	}
	return puzzle.Code{Visits: r.visits(at, counting), Lists: []puzzle.List{guesses}, Facts: []puzzle.Value{
		{Name: "guesses made", Text: words.Int(max(shown-1, 0))},
		{Name: "solutions", Text: words.Int(solutions)},
	}}
}

func (r *searchRun) NextOn(ctx context.Context, line string, from *big.Int) *big.Int {
	return puzzle.Scan(
		ctx,
		r,
		line,
		from,
		func(step int) []puzzle.Visit { return r.visits(step, puzzle.Counting{}) },
	)
}
