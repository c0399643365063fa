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

// visits gives those of each step, from the first, up to some number.
func (s subject) visits(most int) (steps [][]puzzle.Visit, whole bool) {
	look := puzzle.Look{Options: s.Question.With(map[string]string{puzzle.CountFrom.Key: "0"}).Values(s.Puzzle)}
	var facts int
	for number := range s.length(most) {
		step, err := s.run.At(s.Context(), big.NewInt(int64(number)), look)
		must(s, err)
		code, err := step.Code()
		must(s, err)
		if puzzle.VisitTo(step.Line, code.Visits) < 0 {
			s.Fatalf("step %d rests on %q, which it does not visit", number, step.Line)
		}
		if number > 0 && len(code.Facts) != facts {
			s.Fatalf("step %d has %d facts, and the one before has %d", number, len(code.Facts), facts)
		}
		facts = len(code.Facts)
		steps = append(steps, code.Visits)
	}
	return steps, len(steps) < most
}

// linesAreFound holds the way to each line equal to a look through the steps.
func (s subject) linesAreFound() {
	if s.Puzzle.Aside == nil {
		return
	}
	steps, whole := s.visits(400)
	lines := map[string]bool{"no-such-line": true}
	for _, visit := range slices.Concat(steps...) {
		lines[visit.Line] = true
	}
	for _, line := range slices.Sorted(maps.Keys(lines)) {
		passesThrough := func(visits []puzzle.Visit) bool { return puzzle.VisitTo(line, visits) >= 0 }
		for _, from := range append(shuffled(len(steps), 12), 0, len(steps)) {
			ahead := slices.IndexFunc(steps[from:], passesThrough)
			if ahead < 0 && !whole {
				continue
			}
			got := s.run.(puzzle.ListedRun).NextOn(s.Context(), line, big.NewInt(int64(from)))
			if (got == nil) != (ahead < 0) || got != nil && got.Int64() != int64(from+ahead) {
				s.Fatalf("from step %d, the next on %q is said to be %v, and is %d ahead", from, line, got, ahead)
			}
		}
	}
}

// Told is all that is said around the code at one visit of a step, on one line.
func Told(t *testing.T, p *player.Player, step string, visit int) string {
	frame := subject{T: t, Player: p}.frame(player.FrameRequest{Step: step, Code: &player.CodeRequest{Visit: visit}})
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
