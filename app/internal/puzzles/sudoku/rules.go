package sudoku

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/fixpoint"
	"example.com/workings/solver/sudoku"
)

// A ruleRun is part 1: a deduction a step, and last the pass that changed nothing.
type ruleRun struct {
	boardRun
	rules      []sudoku.Rule
	steps      []sudoku.Step
	comparison []string // of the two orders, once asked for

	// These are kept for the hints.
	myMove    *sudoku.Step
	moves     []sudoku.Deduction
	movesFrom int // the step that they are open at
}

func (r *ruleRun) Steps() *big.Int { return big.NewInt(int64(len(r.steps) - 1)) }
func (r *ruleRun) Columns() []string {
	return []string{"pass", "rule", "placed", "removed", "rule_runs", "grid"}
}

func (r *ruleRun) ruleNamed(id string) sudoku.Rule { return r.rules[ruleIndex(r.rules, id)] }

func (r *ruleRun) ruleOf(step sudoku.Step) sudoku.Rule { return r.ruleNamed(step.Deduction.Rule) }

// notable is the name of any rule but the singles, which make most steps.
func (r *ruleRun) notable(at int) string {
	if step := r.steps[at]; step.Deduction != nil && r.ruleOf(step).Grade > sudoku.Easy {
		return r.ruleOf(step).Name
	}
	return ""
}

func (r *ruleRun) Notables(context.Context) (puzzle.Notables, error) {
	return puzzle.Labelled("technique", r, r.notable), nil
}

// tells reports whether a board has all the digits of the answer, if only as the one mark of each open cell.
func (r *ruleRun) tells(board sudoku.Board) bool {
	isLast := board.Grid == r.steps[len(r.steps)-1].Board.Grid
	return isLast && board.Grid != r.start.Grid || candidatesIn(board) <= 81-board.Grid.Filled()
}

func (r *ruleRun) At(ctx context.Context, number *big.Int, look puzzle.Look) (puzzle.Step, error) {
	at := int(number.Int64())
	step, help := r.steps[at], r.hintAt(at, look).help(ctx)
	pic := picture{board: step.Board}
	sentence := "Each open cell starts with the digits that it cannot see in its row, column or box."
	deduction := sudoku.Deduction{}
	switch {
	case step.Deduction != nil:
		deduction = *step.Deduction
		pic = picture{board: r.steps[at-1].Board, deduction: deduction}
		sentence = r.ruleOf(step).Name + ". " + deduction.Reason
	case at > 0:
		sentence = fmt.Sprintf(
			"Pass %d changed nothing, so the rules are finished. %s",
			step.Pass,
			outcome(&step.Board),
		)
		if contradiction := step.Board.Contradiction(); contradiction != nil {
			pic.alarm, sentence = contradiction.Cells, outcome(&step.Board)
		}
	}
	after, rule := step.Board, deduction.Rule
	if at == 0 && r.work != (work{}) {
		after = r.work.on(r.start)
		sentence = "This is your board, with your own digits and marks. The steps start from the givens."
	}
	if help.sentence != "" {
		sentence, rule = help.sentence, help.rule
	}
	if help.sentence != "" || look.Hidden || at == 0 {
		pic = help.picture
	}
	m := r.moment(pic, after, look)
	m.Sentence = sentence
	m.Tells = r.tells(step.Board)
	if look.Hidden {
		m.SafeSentence = help.sentence
	}
	if rule != "" {
		m.Lesson = lessonOn(r.ruleNamed(rule))
	}
	m.Notable = r.notable(at)
	m.Line = r.line(at)
	m.Code = func() (puzzle.Code, error) { return r.code(at), nil }
	m.Fields = func() []string {
		return []string{
			strconv.Itoa(step.Pass),
			deduction.Rule,
			listOf(deduction.Place),
			listOf(deduction.Remove),
			strconv.Itoa(step.Runs),
			step.Board.Grid.String(),
		}
	}
	plain := m.Inspect
	m.Inspect = func(spot scene.Spot) puzzle.Inspection { return r.explain(plain(spot), spot, at) }
	m.Sheets["hints"] = func() puzzle.Sheet { return help.sheet }
	m.Sheets["ladder"] = func() puzzle.Sheet { return r.ladderSheet(at) }
	m.Sheets["choices"] = func() puzzle.Sheet { return puzzle.Sheet{Notes: r.compareOrders(ctx)} }
	return m, nil
}

func listOf(candidates []sudoku.Candidate) string {
	var items []string
	for _, c := range candidates {
		items = append(items, fmt.Sprintf("%v=%d", c.Cell, c.Digit))
	}
	return strings.Join(items, " ")
}

// explain adds the steps so far that changed a cell.
func (r *ruleRun) explain(inspection puzzle.Inspection, spot scene.Spot, at int) puzzle.Inspection {
	cell, _ := cellAt(spot)
	here := func(c sudoku.Candidate) bool { return c.Cell == cell }
	for i, step := range r.steps[:at+1] {
		d := step.Deduction
		if d == nil || !slices.ContainsFunc(d.Place, here) && !slices.ContainsFunc(d.Remove, here) {
			continue
		}
		inspection.Because = append(inspection.Because, fmt.Sprintf("Step %d: %s", i, d.Reason))
		for _, house := range d.Houses {
			for _, other := range house.Cells() {
				if len(d.Place) > 0 && other != cell {
					inspection.Sources = append(inspection.Sources, spotOf(other))
				}
			}
		}
	}
	return inspection
}

func (r *ruleRun) compareOrders(ctx context.Context) (notes []string) {
	if r.comparison != nil {
		return r.comparison
	}
	for order, name := range [...]string{fixpoint.Rounds: "Plain rounds", fixpoint.Priority: "Cheapest first"} {
		steps, err := deduce(ctx, r.start, fixpoint.Order(order), r.rules)
		if err != nil {
			return nil
		}
		end := steps[len(steps)-1]
		notes = append(
			notes,
			fmt.Sprintf("%s: %s in %s.", name, words.Count(end.Runs, "rule run"), words.Count(end.Pass, "pass")),
		)
	}
	r.comparison = notes
	return notes
}
