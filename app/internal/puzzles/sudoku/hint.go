package sudoku

import (
	"context"
	"strconv"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/fixpoint"
	"example.com/workings/solver/sudoku"
)

// A hint is help with the board on show, which at step 0 and while the steps are hidden is the
// person's own. Its draft names the step too, so moving on puts it away:
//
//	step, "hint", stage         the rule, the place, and then the move
//	step, "moves", shown, one   every move that is open
//	0, "check"                  the verdict on a practice
type hint struct {
	*ruleRun
	draft  puzzle.Draft
	from   int
	hidden bool
}

// help is all that a hint has to show. Its sentence is "" until something has been asked.
type help struct {
	view
	sheet puzzle.Sheet
}

const hintPrompt = "A hint tells only as much as you ask for: the rule, the place, and then the move."

func (r *ruleRun) hintAt(step int, look puzzle.Look) hint {
	h := hint{ruleRun: r, draft: look.Options.Draft("hint"), hidden: look.Hidden}
	if look.Hidden {
		step = 0
	}
	if h.draft.Tap(0) != strconv.Itoa(step) {
		h.draft.Taps = nil
	}
	if r.hasMoveAfter(step) {
		h.from = step // or else nothing follows, so hints begin from the person's board
	}
	return h
}

func (r *ruleRun) hasMoveAfter(step int) bool {
	return step+2 < len(r.steps) // the last step is none
}

// ask is a button that goes to the hint's board, with some taps.
func (h hint) ask(label string, taps ...string) puzzle.Button {
	step := strconv.Itoa(h.from)
	button := h.draft.To(label, append([]string{step}, taps...)...)
	button.Step = step
	return button
}

func (h hint) board() picture {
	if h.from == 0 {
		return h.myPicture()
	}
	return picture{board: h.steps[h.from].Board}
}

func (h hint) tell(sentence string, sheet puzzle.Sheet) help {
	return help{view{sentence: sentence, picture: h.board()}, sheet}
}

func (h hint) help(ctx context.Context) help {
	asked, stage := h.draft.Tap(1), max(1, min(h.draft.Number(2), 3))
	if asked == "" {
		return h.tell("", h.invitation())
	}
	if h.solutions == 0 {
		return h.remark(h.whyStuck())
	}
	if h.from == 0 {
		if wrong := h.work.wrongChanges(ctx, h.start); wrong != nil && asked == "check" {
			return h.judgeWrongPractice(ctx, wrong[0])
		} else if wrong != nil {
			return h.aboutWrongChanges(ctx, wrong, stage)
		}
	}
	if asked == "check" {
		return h.judgePractice()
	}
	move := h.easiestMove()
	switch board := h.board().board; {
	case board.Grid.Filled() == 81:
		return h.remark("The board is full, and every digit is right.")
	case move == nil:
		return h.remark("The rules have no move on this board. " + h.whyStuck())
	case asked == "moves":
		return h.listMoves(ctx)
	}
	return h.aboutMove(move, stage)
}

func (h hint) invitation() puzzle.Sheet {
	buttons := []puzzle.Button{h.ask("Which rule?", "hint", "1"), h.ask("List every move", "moves")}
	if rule, found := h.practisedRule(); found && h.from == 0 {
		return h.inviteToPractise(rule, buttons)
	}
	return puzzle.Sheet{Prompt: hintPrompt, Buttons: [][]puzzle.Button{buttons}}
}

func (h hint) remark(sentence string) help {
	sheet := h.invitation()
	sheet.Prompt = sentence
	return h.tell(sentence, sheet)
}

func (h hint) easiestMove() *sudoku.Deduction {
	if h.from != 0 {
		return h.steps[h.from+1].Deduction
	}
	if h.myMove == nil {
		for step := range sudoku.Deduce(h.board().board, fixpoint.Priority, h.rules) {
			h.myMove = &step
			break
		}
	}
	return h.myMove.Deduction
}

func (h hint) inStages(stages [3]string, stage int, last ...puzzle.Button) help {
	buttons := [][]puzzle.Button{{h.ask("Where?", "hint", "2")}, {h.ask("Show it", "hint", "3")}, last}[stage-1]
	sheet := puzzle.Sheet{Prompt: hintPrompt, Buttons: [][]puzzle.Button{buttons}, Notes: stages[:stage]}
	return h.tell(stages[stage-1], sheet)
}

func (h hint) aboutWrongChanges(ctx context.Context, wrong []wrongChange, stage int) help {
	first := wrong[0]
	box := first.Cell.Houses()[2]
	stages := [3]string{
		"First, a digit of yours is wrong.",
		"The place: look at " + box.String() + ".",
	}
	if stage == 3 {
		stages[2] = first.explain(ctx, h.rules)
	}
	if first.isMark {
		stages[0] = "First, you have taken out a mark that is needed."
	}
	if len(wrong) > 1 {
		stages[0] += " There are " + words.Count(len(wrong), "wrong change") + " in all."
	}
	told := h.inStages(stages, stage, first.takeBack())
	switch stage {
	case 2:
		told.picture.deduction.Houses = []sudoku.House{box}
	case 3:
		told.picture.wrong = append(told.picture.wrong, first.Cell)
	}
	return told
}

func (h hint) aboutMove(move *sudoku.Deduction, stage int) help {
	houses := move.Houses
	if houses == nil || len(move.Place) > 0 && len(houses) > 1 {
		houses = []sudoku.House{move.Pattern[0].Cell.Houses()[2]}
	}
	stages := [3]string{
		"The rule: " + h.ruleNamed(move.Rule).Name + ".",
		"The place: look at " + spoken(houses, "and") + ".",
		"The move: " + move.Reason,
	}
	told := h.inStages(stages, stage, h.goOn(move)...)
	told.rule = move.Rule
	switch stage {
	case 2:
		told.picture.deduction.Houses = houses
		told.sheet.Buttons[0][0].Label = "Show the move"
	case 3:
		told.picture.deduction = *move
	}
	aside := h.ask("List every move", "moves")
	if _, practising := h.practisedRule(); practising && h.from == 0 {
		aside = h.askToCheck()
	}
	told.sheet.Buttons[0] = append(told.sheet.Buttons[0], aside, *lessonOn(h.ruleNamed(move.Rule)))
	return told
}

// goOn makes a move on the person's board. Any other board is the solver's, and has a next step.
func (h hint) goOn(move *sudoku.Deduction) []puzzle.Button {
	if h.from == 0 && !h.isList() {
		return []puzzle.Button{{Label: "Make the move", Edit: moveKey(move)}}
	}
	if h.hidden || !h.hasMoveAfter(h.from+1) {
		return nil
	}
	h.from++
	return []puzzle.Button{h.ask("Next hint", "hint", "1")}
}
