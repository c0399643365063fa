package spiral_test

import (
	"slices"
	"testing"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/conformance"
	"example.com/workings/app/internal/puzzles/spiral"
)

func TestNumbersNeverCollide(t *testing.T) {
	for _, state := range []link.State{{Text: "153"}, {Example: "six-digits", Part: 2}, {Example: "huge"}, {Example: "huge", Part: 2}} {
		p := conformance.Open(t, spiral.Puzzle, state)
		for _, side := range []float64{240, 344, 564, 900} {
			for _, step := range []string{"9", "26", ""} {
				for _, doublings := range []float64{0, 1, 2, 50} {
					for _, unfinished := range []float64{0, 0.6} {
						conformance.NoLabelsCollide(t, p, player.FrameRequest{
							Step: step, Width: side, Height: side, Unfinished: unfinished,
							Moves: []player.Move{{Doublings: doublings, Still: scene.Point{X: side / 2, Y: side / 2}}},
							Marks: []puzzle.Mark{{Spot: "1,0", Text: "yours 5, ours 4"}},
						})
					}
				}
			}
		}
	}
}

func TestTheRibbonIsOnePiece(t *testing.T) {
	frame, err := conformance.Open(t, spiral.Puzzle, link.State{Text: "70"}).Frame(t.Context(), player.FrameRequest{Width: 400, Height: 400})
	if err != nil {
		t.Fatal(err)
	}
	type pixel struct{ x, y int }
	onward := map[pixel]pixel{}
	var ends []pixel
	for _, item := range frame.Scene.Items {
		if shape, ok := item.(scene.Shape); ok && shape.Width > 20 {
			for _, line := range shape.Path {
				end := pixel{int(line[1].X + 0.01), int(line[1].Y + 0.01)}
				onward[pixel{int(line[0].X + 0.01), int(line[0].Y + 0.01)}] = end
				ends = append(ends, end)
			}
		}
	}
	var lengths []int
	for at := range onward {
		if slices.Contains(ends, at) {
			continue
		}
		length := 0
		for next, more := onward[at]; more; next, more = onward[next] {
			length++
		}
		lengths = append(lengths, length)
	}
	if !slices.Equal(lengths, []int{69}) {
		t.Errorf("the ribbon's pieces have %v moves, where the walk has 69", lengths)
	}
}

func TestPrimesAreDrawnAtTheScreensDensity(t *testing.T) {
	for name, c := range map[string]struct {
		text    string
		hurried bool
		columns int
	}{
		"Ulam's example":      {"40401", true, 201},
		"a million":           {"1002001", false, 1001},
		"a million, in haste": {"1002001", true, 334},
	} {
		p := conformance.Open(t, spiral.Puzzle, link.State{Text: c.text, Options: map[string]string{"colour": "primes"}})
		frame, err := p.Frame(t.Context(), player.FrameRequest{Width: 372, Height: 380, Density: 3, Hurried: c.hurried})
		if err != nil {
			t.Fatal(err)
		}
		if block := frame.Scene.Items[0].(scene.Pixels); block.Columns != c.columns || frame.Draft != (c.columns == 334) {
			t.Errorf("%s has %d columns, and Draft is %t", name, block.Columns, frame.Draft)
		}
	}
}
