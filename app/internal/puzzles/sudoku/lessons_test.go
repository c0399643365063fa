package sudoku_test

import (
	"cmp"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/workings/app/internal/build/site"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/conformance"
	"example.com/workings/app/internal/puzzles/sudoku"
	"example.com/workings/solver/fixpoint"
	solver "example.com/workings/solver/sudoku"
)

func TestEachRuleHasALessonWhosePositionsNeedIt(t *testing.T) {
	markdown, err := os.ReadFile("lessons.md")
	_, lessons := site.ReadLessons(string(markdown))
	rules := solver.RulesV2()
	if err != nil || len(lessons) != len(rules) {
		t.Fatalf("%d lessons for %d rules: %v", len(lessons), len(rules), err)
	}
	for i, lesson := range lessons {
		t.Run(lesson.ID, func(t *testing.T) {
			allowed := slices.DeleteFunc(slices.Clone(rules), func(r solver.Rule) bool { return r.NeedsUnique && !rules[i].NeedsUnique })
			var move *solver.Deduction
			for position := range strings.Lines(lesson.Position) {
				move = easiestMove(t, position, allowed)
				if move.Rule != rules[i].ID || lesson.ID != rules[i].ID || lesson.Title != rules[i].Name {
					t.Fatalf("the easiest move is %s, on %s", move.Rule, position)
				}
			}
			_, practice := sudoku.Lesson(lesson.ID, lesson.Position)
			checkPractice(t, practice, move)
		})
	}
}

// easiestMove also holds that the position has one solution, which the move keeps.
func easiestMove(t *testing.T, position string, rules []solver.Rule) *solver.Deduction {
	board, _, err := solver.Parse(position)
	for step := range solver.Deduce(board, fixpoint.Priority, rules) {
		ofDigits, _ := solver.Count(t.Context(), solver.Board{Grid: board.Grid}, 2)
		afterMove, _ := solver.Count(t.Context(), step.Board, 2)
		if err != nil || ofDigits != 1 || afterMove != 1 || step.Deduction == nil {
			t.Fatalf("%d solutions, and %d after the move: %v", ofDigits, afterMove, err)
		}
		return step.Deduction
	}
	return nil
}

func checkPractice(t *testing.T, practice map[string]string, move *solver.Deduction) {
	verdictOn := func(work string) string {
		p := conformance.Open(t, sudoku.Puzzle, link.State{Text: practice["input"] + work, Options: map[string]string{"rules": practice["rules"], "unique": cmp.Or(practice["unique"], "off")}})
		options := p.Question.With(puzzle.Draft{Key: "hint"}.To("", "0", "check").Set).Options
		frame, err := p.Frame(t.Context(), player.FrameRequest{Step: "0", Options: options, Hidden: player.HideSteps})
		if err != nil {
			t.Fatal(err)
		}
		return frame.Sentence
	}
	const digits, marks = "# my digits:", "# marks taken out:"
	items := ""
	for _, c := range slices.Concat(move.Place, move.Remove) {
		items += " " + c.Cell.String() + "=" + string(rune('0'+c.Digit))
	}
	right, wrong := marks, digits
	if move.Place != nil {
		right, wrong = digits, marks
	}
	const why = `^r\dc\d (is not \d|needs its \d back)\. \w.{20,}\.$`
	for work, want := range map[string]string{"": "^You have not", right + items: `^Right\. `, wrong + items: why} {
		if got := verdictOn(work); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%q is told %q", work, got)
		}
	}
}
