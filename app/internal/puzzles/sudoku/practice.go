package sudoku

import (
	"context"
	"slices"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/solver/sudoku"
)

func lessonOn(rule sudoku.Rule) *puzzle.Button {
	return &puzzle.Button{
		Label: "Lesson",
		Name:  "A lesson on the rule: " + rule.Name,
		Page:  "lessons/sudoku/" + rule.ID + ".html",
	}
}

// Lesson takes two lines, each a position on which the rule is the easiest move: the figure's, and one to practise on.
func Lesson(id, positions string) (figure, practice map[string]string) {
	all := slices.Collect(strings.Lines(positions))
	figure = map[string]string{"rules": "v2", "input": all[0], "from": "1", "to": "1", "step": "1"}
	practice = map[string]string{"rules": "v2", "step": "0", "panels": "hints", "hide": "1"}
	practice["input"] = all[len(all)-1] + practiceLine + " " + id + "\n"
	if rules := sudoku.RulesV2(); rules[ruleIndex(rules, id)].NeedsUnique {
		figure["unique"] = "on"
		practice["unique"] = "on"
	}
	return figure, practice
}

func (h hint) practisedRule() (sudoku.Rule, bool) {
	if at := ruleIndex(h.rules, h.work.practising); at >= 0 {
		return h.rules[at], true
	}
	return sudoku.Rule{}, false
}

func (h hint) inviteToPractise(rule sudoku.Rule, hints []puzzle.Button) puzzle.Sheet {
	how := "choose Marks, and take out what it removes."
	if rule.Grade == sudoku.Easy {
		how = "choose Fill, and put its digit in."
	}
	check := h.askToCheck()
	check.Primary = true
	return puzzle.Sheet{
		Prompt:  "Practice: " + rule.Name + ". Find one, " + how,
		Buttons: [][]puzzle.Button{{check, hints[0], *lessonOn(rule)}},
	}
}

func (h hint) askToCheck() puzzle.Button { return h.ask("Check my answer", "check") }

func (h hint) judgeWrongPractice(ctx context.Context, wrong wrongChange) help {
	why := wrong.explain(ctx, h.rules)
	rule, _ := h.practisedRule()
	told := h.tell(why, puzzle.Sheet{
		Prompt:  "Not quite.",
		Buttons: [][]puzzle.Button{{wrong.takeBack(), *lessonOn(rule)}},
		Notes:   []string{why},
	})
	told.picture.wrong = append(told.picture.wrong, wrong.Cell)
	return told
}

// judgePractice is for work that has no wrong change in it.
func (h hint) judgePractice() help {
	rule, _ := h.practisedRule()
	made := changesOf(h.work.changes(h.start.Grid))
	if made == nil {
		return h.remark("You have not changed the board yet.")
	}
	isMade := func(c sudoku.Candidate) bool { return slices.Contains(made, c) }
	begun := false
	for move := range rule.Find(h.start) {
		changes := changesOf(move)
		begun = begun || slices.ContainsFunc(changes, isMade)
		if len(slices.DeleteFunc(changes, isMade)) == 0 {
			told := h.remark("Right.")
			told.sentence += " " + move.Reason
			told.sheet.Notes = []string{move.Reason}
			told.picture = picture{board: h.start, deduction: move}
			return told
		}
	}
	if begun {
		return h.remark("Right so far, but the same pattern removes more.")
	}
	told := h.remark("That is true, but it is not what this rule finds here.")
	if move, found := finder(h.start, made[0], h.rules); found {
		told.sheet.Notes = []string{"It comes from another rule. " + h.ruleNamed(move.Rule).Name + ": " + move.Reason}
	}
	return told
}
