package sudoku

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/sudoku"
)

// A hint gives away the deduction after a step, in three stages: the rule, the
// place and the move. Its option names the step too, so moving on puts it away.
type hint struct {
	*ruleRun
	from, stage int
}

// hintAt starts from the board that the person can see. Under a veil that is not
// the step's, but the one that their hints have reached.
func (r *ruleRun) hintAt(step int, look exhibit.Look) hint {
	asked := r.parseHint(look.Options["hint"])
	if look.Veiled || asked.from == step {
		return asked
	}
	if !r.hasMoveAfter(step) {
		return hint{ruleRun: r} // nothing follows, so hints begin from the board as given
	}
	return hint{ruleRun: r, from: step}
}

func (r *ruleRun) parseHint(key string) hint {
	step, stage, _ := strings.Cut(key, ":")
	h := hint{ruleRun: r}
	h.from, _ = strconv.Atoi(step)
	h.stage, _ = strconv.Atoi(stage)
	if h.stage < 1 || h.stage > 3 || h.from != 0 && !r.hasMoveAfter(h.from) {
		return hint{ruleRun: r}
	}
	return h
}

func (r *ruleRun) hasMoveAfter(step int) bool {
	return step >= 0 && step < len(r.steps)-1 && r.steps[step+1].Deduction != nil
}

func offer(label string, from, stage int) [][]exhibit.Button {
	return [][]exhibit.Button{{{
		Label: label,
		Step:  strconv.Itoa(from),
		Set:   map[string]string{"hint": fmt.Sprintf("%d:%d", from, stage)},
	}}}
}

func (h hint) houses() []sudoku.House {
	d := h.steps[h.from+1].Deduction
	if d.Houses == nil || len(d.Place) > 0 && len(d.Houses) > 1 {
		return []sudoku.House{d.Pattern[0].Cell.Houses()[2]}
	}
	return d.Houses
}

func (h hint) picture() picture {
	pic := picture{board: h.steps[h.from].Board}
	if !h.hasMoveAfter(h.from) {
		return pic
	}
	switch h.stage {
	case 2:
		pic.deduction.Houses = h.houses()
	case 3:
		pic.deduction = *h.steps[h.from+1].Deduction
	}
	return pic
}

const hintPrompt = "A hint tells only as much as you ask for: the rule, the place, and then the move."

func (h hint) sheet() exhibit.Sheet {
	if h.stage == 0 {
		return exhibit.Sheet{Prompt: hintPrompt, Buttons: offer("Which rule?", h.from, 1)}
	}
	next := h.steps[h.from+1]
	if next.Deduction == nil {
		return exhibit.Sheet{Prompt: hintPrompt, Notes: []string{"The rules have no move on this board. " + outcome(&next.Board)}}
	}
	var places []string
	for _, house := range h.houses() {
		places = append(places, house.String())
	}
	stages := []string{
		"The rule: " + h.ruleOf(next).Name + ".",
		"The place: look at " + words.List(places, "and") + ".",
		"The move: " + next.Deduction.Reason,
	}
	sheet := exhibit.Sheet{Prompt: hintPrompt, Notes: stages[:h.stage]}
	switch {
	case h.stage == 1:
		sheet.Buttons = offer("Where?", h.from, 2)
	case h.stage == 2:
		sheet.Buttons = offer("Show the move", h.from, 3)
	case h.hasMoveAfter(h.from + 1):
		sheet.Buttons = offer("Next hint", h.from+1, 1)
	}
	return sheet
}
