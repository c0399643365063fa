package sudoku

import (
	"cmp"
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

// A ruleRun is part 1: a deduction a step, and last the pass that changed nothing.
type ruleRun struct {
	question
	rules      []sudoku.Rule
	steps      []sudoku.Step
	comparison []string // of the two orders, once asked for

	// These are kept for the hints.
	myMove    *sudoku.Step
	moves     []sudoku.Deduction
	movesFrom int // the step that they are open at
}

// A view is a sentence with its picture.
type view struct {
	sentence string
	picture  picture
	rule     string // that it names, if any
}

func (r *ruleRun) Steps() *big.Int { return big.NewInt(int64(len(r.steps) - 1)) }
func (r *ruleRun) Columns() []string {
	return []string{"pass", "rule", "placed", "removed", "rule_runs", "grid"}
}

func (r *ruleRun) ruleNamed(id string) sudoku.Rule { return r.rules[ruleIndex(r.rules, id)] }

// rungOf is the index of the rule that fired in a step, or -1.
func (r *ruleRun) rungOf(at int) int {
	if d := r.steps[at].Deduction; d != nil {
		return ruleIndex(r.rules, d.Rule)
	}
	return -1
}

// notable is the name of any rule but the singles, which make most steps.
func (r *ruleRun) notable(at int) string {
	if rung := r.rungOf(at); rung >= 0 && r.rules[rung].Grade > sudoku.Easy {
		return r.rules[rung].Name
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

// view is what a step shows when no hint has been asked for, and its line of the listing.
func (r *ruleRun) view(at int) (v view, line string) {
	step := r.steps[at]
	switch d := step.Deduction; {
	case at == 0 && r.work != work{}:
		v.sentence = "This is your board, with your own digits and marks. The steps start from the givens."
		return v, puzzle.StartLine
	case at == 0:
		v.sentence = "Each open cell starts with the digits that it cannot see in its row, column or box."
		return v, puzzle.StartLine
	case d != nil:
		return r.viewOfMove(picture{board: r.steps[at-1].Board}, *d), "fired"
	}
	v = view{sentence: outcome(step.Board), picture: picture{board: step.Board}}
	if contradiction := step.Board.Contradiction(); contradiction != nil {
		v.picture.alarm = contradiction.Cells
	} else {
		v.sentence = fmt.Sprintf("Pass %d changed nothing, so the rules are finished. %s", step.Pass, v.sentence)
	}
	return v, "settled"
}

func (r *ruleRun) viewOfMove(before picture, move sudoku.Deduction) view {
	before.deduction = move
	return view{r.ruleNamed(move.Rule).Name + ". " + move.Reason, before, move.Rule}
}

func (r *ruleRun) At(ctx context.Context, number *big.Int, look puzzle.Look) (puzzle.Step, error) {
	at := int(number.Int64())
	step, help := r.steps[at], r.hintAt(at, look).help(ctx)
	v, line := r.view(at)
	if help.sentence != "" {
		v = help.view
	} else if look.Hidden || at == 0 {
		v.picture = help.picture
	}
	after := step.Board
	if at == 0 {
		after = r.work.on(r.start)
	}
	shown := r.stepOf(v.picture, after, look)
	shown.Sentence = v.sentence
	shown.Tells = r.tells(step.Board)
	if look.Hidden {
		shown.SafeSentence = help.sentence
	}
	if v.rule != "" {
		shown.Lesson = lessonOn(r.ruleNamed(v.rule))
	}
	shown.Notable = r.notable(at)
	shown.Line = line
	shown.Code = func() (puzzle.Code, error) { return r.code(at), nil }
	shown.Fields = func() []string { return fieldsOf(step) }
	shown.Inspect = func(spot scene.Spot) puzzle.Inspection { return r.explain(&after, spot, at) }
	shown.Sheets["hints"] = func() puzzle.Sheet { return help.sheet }
	shown.Sheets["ladder"] = func() puzzle.Sheet { return r.ladderSheet(at) }
	shown.Sheets["choices"] = func() puzzle.Sheet { return puzzle.Sheet{Notes: r.compareOrders(ctx)} }
	return shown, nil
}

func fieldsOf(step sudoku.Step) []string {
	d := cmp.Or(step.Deduction, &sudoku.Deduction{})
	pass, runs := strconv.Itoa(step.Pass), strconv.Itoa(step.Runs)
	return []string{pass, d.Rule, listOf(d.Place...), listOf(d.Remove...), runs, step.Board.Grid.String()}
}

// explain adds the steps so far that changed a cell.
func (r *ruleRun) explain(board *sudoku.Board, spot scene.Spot, at int) puzzle.Inspection {
	cell, _ := cellAt(spot)
	inspection := r.inspect(board, spot)
	for i, step := range r.steps[:at+1] {
		d := step.Deduction
		if d == nil || !slices.Contains(cellsOf(changesOf(*d)), cell) {
			continue
		}
		inspection.Because = append(inspection.Because, fmt.Sprintf("Step %d: %s", i, d.Reason))
		if d.Place != nil {
			inspection.Sources = append(inspection.Sources, spotsOf(others(cell, d.Houses...)...)...)
		}
	}
	return inspection
}

func (r *ruleRun) compareOrders(ctx context.Context) (notes []string) {
	if r.comparison != nil {
		return r.comparison
	}
	for order, name := range [...]string{fixpoint.Rounds: "Plain rounds", fixpoint.Priority: "Cheapest first"} {
		end := lastStep(ctx, r.start, fixpoint.Order(order), r.rules)
		if ctx.Err() != nil {
			return nil
		}
		runs, passes := words.Count(end.Runs, "rule run"), words.Count(end.Pass, "pass")
		notes = append(notes, fmt.Sprintf("%s: %s in %s.", name, runs, passes))
	}
	r.comparison = notes
	return notes
}
