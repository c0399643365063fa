package splitter_test

import (
	"fmt"
	"math/big"
	"slices"
	"testing"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle/conformance"
	"example.com/workings/app/internal/puzzles/splitter"
	solver "example.com/workings/solver/splitter"
)

func drawn(t *testing.T, state link.State, request player.FrameRequest) (beams []scene.Shape, words []string) {
	frame, err := conformance.Open(t, splitter.Puzzle, state).Frame(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	for item := range frame.Scene.Plain {
		if shape, ok := item.(scene.Shape); ok && shape.Width > 0 && shape.Role >= scene.Heat(0) {
			beams = append(beams, shape)
		}
		if label, ok := item.(scene.Label); ok && label.Align == scene.Left {
			words = append(words, label.Text)
		}
	}
	return beams, words
}

func TestARealGridIsLinesThatGrowWithTheirCount(t *testing.T) {
	for _, method := range splitter.Puzzle.Methods() {
		beams, _ := drawn(t, link.State{Seed: "1", Part: 2, Method: method}, player.FrameRequest{Width: 372, Height: 344, Density: 3, Hurried: true})
		if len(beams) < 8 || !slices.IsSortedFunc(beams, func(a, b scene.Shape) int { return int(1000 * (a.Width - b.Width)) }) || beams[len(beams)-1].Width < 2*beams[0].Width {
			t.Errorf("%s is drawn in %d weights of line", method, len(beams))
		}
	}
}

func TestTheLegendFollowsTheZoom(t *testing.T) {
	for doublings, want := range map[float64]string{-2: "[beam not hit]", 0: "[beam never hit]", 2: "[beam merge hit not hit so far]"} {
		_, words := drawn(t, link.State{Seed: "1"}, player.FrameRequest{Width: 648, Height: 564, Moves: []player.Move{{Doublings: doublings}}})
		if got := fmt.Sprint(words); got != want {
			t.Errorf("after %v doublings the legend is %s, not %s", doublings, got, want)
		}
	}
}

func TestABeamFallsBetweenSteps(t *testing.T) {
	lowest := func(step string, unfinished float64) (y float64) {
		beams, _ := drawn(t, link.State{Example: "tiny"}, player.FrameRequest{Step: step, Width: 400, Height: 400, Unfinished: unfinished})
		for _, point := range slices.Concat(beams[0].Path...) {
			y = max(y, point.Y)
		}
		return y
	}
	if before, during, after := lowest("1", 0), lowest("2", 0.5), lowest("2", 0); during <= before || during >= after {
		t.Errorf("the beams reach %v, then %v, and then %v", before, during, after)
	}
}

// A repeat is a call to a cell that has been called before, from a cell that has not.
func TestRepeatsAreThoseOfPlainRecursion(t *testing.T) {
	for _, example := range splitter.Puzzle.Examples {
		grid, _, _ := solver.Parse(example.Text)
		var want []string
		calls, callerIsNew, number := map[solver.Cell]int{}, map[int]bool{}, 0
		for cell := range grid.PlainCalls() {
			if number++; number > 100_000 {
				break
			}
			calls[cell]++
			callerIsNew[cell.Row+1] = calls[cell] == 1
			if calls[cell] > 1 && callerIsNew[cell.Row] && grid.Contains(cell) && cell.Row < grid.Rows()-1 {
				want = append(want, fmt.Sprint(number))
			}
		}
		p := conformance.Open(t, splitter.Puzzle, link.State{Example: example.ID, Part: 2, Method: "naive"})
		var got []string
		for step := "0"; len(got) < len(want); got = append(got, step) {
			frame, _ := p.Frame(t.Context(), player.FrameRequest{Step: step})
			step = frame.Next
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: the repeats are %v, not %v", example.ID, got, want)
		}
	}
}

func TestTheStepsOfAVeryLongRunAreListed(t *testing.T) {
	p := conformance.Open(t, splitter.Puzzle, link.State{Seed: "1", Part: 2, Method: "naive"})
	outline, err := p.Outline(t.Context(), player.Page{Around: "100000000000000"}, p.Settings.Options, player.HideNothing)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.ContainsFunc(outline.Rows, func(row player.Row) bool {
		from, _ := new(big.Int).SetString(row.Step, 10)
		to, folded := new(big.Int).SetString(row.Last, 10)
		return folded && from.Int64() <= 1e14 && to.Int64() >= 1e14
	}) {
		t.Errorf("no folded stretch holds step 10^14 in %+v", outline)
	}
}
