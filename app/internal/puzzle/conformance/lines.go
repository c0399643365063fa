package conformance

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"
	"testing"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzle"
)

// visitsOf gives those of each step, from the first, up to some number.
func visitsOf(t *testing.T, p *player.Player, mostSteps int64) (steps [][]puzzle.Visit, whole bool) {
	run, err := p.Run(t.Context())
	must(t, err)
	look := puzzle.Look{Options: p.Question.With(map[string]string{puzzle.CountFrom.Key: "0"}).Values(p.Puzzle)}
	var facts int
	for step := range mostSteps {
		if run.Steps().Cmp(big.NewInt(step)) < 0 {
			return steps, true
		}
		moment, err := run.At(t.Context(), big.NewInt(step), look)
		must(t, err)
		code, err := moment.Code()
		must(t, err)
		if puzzle.VisitTo(moment.Line, code.Visits) < 0 {
			t.Fatalf("step %d rests on %q, which it does not visit", step, moment.Line)
		}
		if step > 0 && len(code.Facts) != facts {
			t.Fatalf("step %d has %d facts, and the one before has %d", step, len(code.Facts), facts)
		}
		facts = len(code.Facts)
		steps = append(steps, code.Visits)
	}
	return steps, false
}

// linesAreFound holds the way to each line equal to a look through the steps.
func linesAreFound(t *testing.T, p *player.Player) {
	if p.Puzzle.Aside == nil {
		return
	}
	run, err := p.Run(t.Context())
	must(t, err)
	steps, whole := visitsOf(t, p, 400)
	lines := map[string]bool{"no-such-line": true}
	for _, visit := range slices.Concat(steps...) {
		lines[visit.Line] = true
	}
	for _, line := range slices.Sorted(maps.Keys(lines)) {
		for _, from := range append(shuffled(len(steps), 12), 0, len(steps)) {
			ahead := slices.IndexFunc(
				steps[from:],
				func(visits []puzzle.Visit) bool { return puzzle.VisitTo(line, visits) >= 0 },
			)
			if ahead < 0 && !whole {
				continue
			}
			got := run.(puzzle.ListedRun).NextOn(t.Context(), line, big.NewInt(int64(from)))
			if (got == nil) != (ahead < 0) || got != nil && got.Int64() != int64(from+ahead) {
				t.Fatalf("from step %d, the next on %q is said to be %v, and is %d ahead", from, line, got, ahead)
			}
		}
	}
}

// Told is all that is said around the code at one visit of a step, on one line.
func Told(t *testing.T, p *player.Player, step string, visit int) string {
	frame, err := p.Frame(t.Context(), player.FrameRequest{Step: step, Code: &player.CodeRequest{Visit: visit}})
	must(t, err)
	told := []string{frame.Code.Line}
	for _, value := range slices.Concat(frame.Code.Waiting, frame.Code.Facts) {
		told = append(told, value.Name+": "+value.Text)
	}
	for _, list := range frame.Code.Lists {
		var items []string
		for _, item := range list.Items {
			items = append(items, item.Text)
		}
		told = append(told, fmt.Sprint(items, "+", list.More))
	}
	return strings.Join(told, "; ")
}
