package sudoku

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/fixpoint"
	"example.com/workings/solver/sudoku"
)

// ladderSheet lists the rules that fire in this run. Once that has begun, each leads to where it next does.
func (r *ruleRun) ladderSheet(at int) puzzle.Sheet {
	firings := make([][]int, len(r.rules))
	for step := range r.steps {
		if rule := r.rungOf(step); rule >= 0 {
			firings[rule] = append(firings[rule], step)
		}
	}
	rung, note := r.rung(at)
	table := &puzzle.Table{Head: []string{"Rule", "This pass", "Fired"}}
	for rule, steps := range firings {
		if steps == nil {
			continue
		}
		sofar, _ := slices.BinarySearch(steps, at+1)
		inPass := sofar > 0 && r.steps[steps[sofar-1]].Pass == r.steps[at].Pass
		fired := fmt.Sprintf("%d of %d", sofar, len(steps))
		table.Rows = append(table.Rows, []string{r.rules[rule].Name, r.standing(rule, rung, inPass), fired})
		next := ""
		if at > 0 {
			next = strconv.Itoa(steps[sofar%len(steps)])
		}
		table.Steps = append(table.Steps, next)
		if rule == rung {
			table.Current = len(table.Rows)
		}
	}
	if idle := len(r.rules) - len(table.Rows); idle > 0 {
		table.Rows = append(table.Rows, []string{words.Count(idle, "other rule"), "", "never"})
		table.Steps = append(table.Steps, "")
	}
	return puzzle.Sheet{Prompt: note, Table: table}
}

// rung is the index of the rule that a step's pass has come down to.
func (r *ruleRun) rung(at int) (rung int, note string) {
	step := r.steps[at]
	runs := words.Count(step.Runs, "rule run")
	switch {
	case at == 0:
		return -1, "No rule has run yet. They are tried from the top, and any change starts again from there."
	case step.Deduction != nil:
		return r.rungOf(at), fmt.Sprintf("Pass %d, after %s.", step.Pass, runs)
	case step.Board.Outcome() == sudoku.Contradictory:
		return -1, "The contradiction ends the run."
	}
	note = fmt.Sprintf("Pass %d tried every rule and none fired: the fixed point, after %s.", step.Pass, runs)
	return len(r.rules), note
}

func (r *ruleRun) standing(rule, rung int, firedInPass bool) string {
	switch {
	case rule > rung:
		return "not reached"
	case rule == rung && chosenOrder(r.Options) == fixpoint.Priority:
		return "fired: back to the top ↑"
	case rule == rung:
		return "fired: on to the next ↓"
	case firedInPass:
		return "fired"
	}
	return "tried"
}
