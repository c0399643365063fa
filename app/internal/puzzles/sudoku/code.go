package sudoku

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strconv"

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
		const note = "The listing has the %d simplest of the %d rules. These steps go on down the same list."
		aside.Note = fmt.Sprintf(note, listedRules, len(ruleSet(s.Options)))
		aside.Offer = &puzzle.Button{Label: "Use only those three", Set: map[string]string{"rules": "three"}}
	}
	return aside
}

func visit(line string, values ...puzzle.Value) puzzle.Visit {
	return puzzle.Visit{Line: line, Values: puzzle.Holding(values...)}
}

// pass gives the step before the pass that a step is in, and the last step of it.
func (r *ruleRun) pass(at int) (before, last int) {
	inPass := func(step sudoku.Step) bool { return step.Pass == r.steps[at].Pass }
	last = at
	for last+1 < len(r.steps) && inPass(r.steps[last+1]) {
		last++
	}
	return max(slices.IndexFunc(r.steps, inPass)-1, 0), last
}

func (r *ruleRun) snapshot(name string, at int) puzzle.Value {
	return puzzle.Value{Name: name, Text: words.Count(candidatesIn(r.steps[at].Board), "candidate")}
}

func (r *ruleRun) visits(at int) (visits []puzzle.Visit) {
	if at == 0 {
		return []puzzle.Visit{visit(puzzle.StartLine)}
	}
	previous, last := r.pass(at)
	before, after := r.snapshot("before", previous), r.snapshot("after", last)
	untried := r.rules
	if at == previous+1 {
		visits = append(visits, visit("before", before), visit("step", before))
	} else {
		untried = untried[r.rungOf(at-1)+1:]
	}
	found := r.steps[at].Deduction
	for _, rule := range untried {
		value := puzzle.Value{Name: "rule", Text: rule.Name}
		visits = append(visits, visit("try", value, before))
		if found == nil || rule.ID != found.Rule {
			continue
		}
		value.Spots = spotsOf(cellsOf(found.Pattern)...)
		visits = append(visits, visit("fired", value, before))
		if at < last {
			return visits
		}
		if chosenOrder(r.Options) == fixpoint.Priority {
			break
		}
	}
	visits = append(visits, visit("after", after, before), visit("compare", after, before))
	if found == nil {
		visits = append(visits, visit("settled", after, before))
	}
	return visits
}

func (r *ruleRun) code(at int) puzzle.Code {
	previous, last := r.pass(at)
	pass := puzzle.Pass{Number: r.steps[at].Pass, Of: "candidates"}
	pass.Before = candidatesIn(r.steps[previous].Board)
	pass.After = candidatesIn(r.steps[last].Board)
	return puzzle.Code{Visits: r.visits(at), Facts: pass.Facts("pass")}
}

func (r *ruleRun) NextOn(ctx context.Context, line string, from *big.Int) *big.Int {
	return puzzle.Scan(ctx, r, line, from, r.visits)
}

func lineOf(step sudoku.SearchStep) string {
	switch {
	case step.Outcome == sudoku.Solved:
		return "solved"
	case step.Outcome == sudoku.Contradictory:
		return "dead-end"
	case step.Move == sudoku.Begin:
		return "choose"
	}
	return "guess"
}

func choiceValue(c sudoku.Candidate, counting puzzle.Counting) puzzle.Value {
	text := counting.Say(fmt.Sprintf("%d in %v", c.Digit, c.Cell))
	return puzzle.Value{Name: "choice", Text: text, Spots: spotsOf(c.Cell)}
}

func (r *searchRun) visits(at int, counting puzzle.Counting) (visits []puzzle.Visit) {
	step := r.steps[at]
	var inForce []puzzle.Value
	add := func(line string, values ...puzzle.Value) {
		visits = append(visits, visit(line, append(values, inForce...)...))
	}
	count := func(name string, n int) puzzle.Value { return puzzle.Value{Name: name, Text: strconv.Itoa(n)} }
	switch {
	case step.line == puzzle.StartLine:
		return []puzzle.Visit{visit(step.line)}
	case step.line == puzzle.AnswerLine:
		return []puzzle.Visit{visit(step.line, count("solutions", step.solutions))}
	case step.Move != sudoku.Begin:
		inForce = []puzzle.Value{choiceValue(step.Guess, counting)}
		add("guess")
	}
	add("singles")
	switch next := r.steps[at+1]; {
	case step.Outcome == sudoku.Solved:
		add("solved")
	case step.Outcome == sudoku.Contradictory:
		add("choose", count("choices", 0))
		add("dead-end", count("choices", 0))
	case next.line == puzzle.AnswerLine:
		add("choose") // the steps are cut here
	default:
		add("choose", count("choices", next.Choices))
	}
	return visits
}

func (r *searchRun) code(at int, counting puzzle.Counting) puzzle.Code {
	step := r.steps[at]
	guesses := puzzle.List{Title: "Guesses in force, newest first", More: max(step.Depth-puzzle.ListLength, 0)}
	for _, guess := range step.guesses()[:step.Depth-guesses.More] {
		guesses.Items = append(guesses.Items, choiceValue(guess, counting))
	}
	made := max(min(at, len(r.steps)-2)-1, 0) // neither the first two steps nor the last is one
	return puzzle.Code{Visits: r.visits(at, counting), Lists: []puzzle.List{guesses}, Facts: []puzzle.Value{
		{Name: "guesses made", Text: words.Int(made)},
		{Name: "solutions", Text: words.Int(step.solutions)},
	}}
}

func (r *searchRun) NextOn(ctx context.Context, line string, from *big.Int) *big.Int {
	visits := func(step int) []puzzle.Visit { return r.visits(step, puzzle.Counting{}) }
	return puzzle.Scan(ctx, r, line, from, visits)
}
