package sudoku

import (
	"fmt"
	"strconv"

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

func (r *ruleRun) hintAt(step int, look exhibit.Look) hint {
	if step+1 >= len(r.steps) || r.steps[step+1].Deduction == nil {
		return hint{ruleRun: r} // nothing follows, so hints begin from the board as given
	}
	for stage := 1; stage <= 3; stage++ {
		if h := (hint{r, step, stage}); look.Options["hint"] == h.key() {
			return h
		}
	}
	return hint{r, step, 0}
}

func (h hint) key() string { return fmt.Sprintf("%d:%d", h.from, h.stage) }

func (h hint) button(label string) exhibit.Button {
	return exhibit.Button{Label: label, Step: strconv.Itoa(h.from), Set: map[string]string{"hint": h.key()}}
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
	switch h.stage {
	case 2:
		pic.deduction.Houses = h.houses()
	case 3:
		pic.deduction = *h.steps[h.from+1].Deduction
	}
	return pic
}

func (h hint) sheet() exhibit.Sheet {
	next := h.steps[h.from+1]
	if next.Deduction == nil {
		return exhibit.Sheet{Notes: []string{"The rules have no move on this board. " + outcome(&next.Board)}}
	}
	var places []string
	for _, house := range h.houses() {
		places = append(places, house.String())
	}
	sheet := exhibit.Sheet{Notes: []string{"The rule: " + h.ruleOf(next).Name + ".", "The place: look at " + words.List(places, "and") + ".", "The move: " + next.Deduction.Reason}[:h.stage]}
	if h.stage < 3 {
		sheet.Buttons = [][]exhibit.Button{{hint{h.ruleRun, h.from, h.stage + 1}.button([...]string{"Which rule?", "Where?", "Show the move"}[h.stage])}}
	} else if h.steps[h.from+2].Deduction != nil {
		sheet.Buttons = [][]exhibit.Button{{hint{h.ruleRun, h.from + 1, 1}.button("Next hint")}}
	}
	return sheet
}
