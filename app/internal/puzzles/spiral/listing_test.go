package spiral_test

import (
	"testing"

	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle/conformance"
	"example.com/workings/app/internal/puzzles/spiral"
)

const describe = `case Point: return fmt.Sprintf("(%d, %d)", v.x, v.y)`

func numbers(texts ...string) (inputs []link.State) {
	for _, text := range texts {
		inputs = append(inputs, link.State{Text: text + "\n"})
	}
	return inputs
}

func TestListings(t *testing.T) {
	usual := append(numbers("1", "2", "25"), link.State{Example: "small"}, link.State{Example: "ulam"}, link.State{Seed: "1", Options: map[string]string{"digits": "4"}})
	asked := func(part int, options map[string]string) link.State { return link.State{Part: part, Options: options} }
	conformance.Listings(t, spiral.Puzzle, spiral.Listing, describe, []conformance.Trial{
		{Question: asked(1, nil), Inputs: usual},
		{Question: asked(2, nil), Inputs: append(numbers("314159", "9000000000000000000", "1180591620717411303424"), usual...), Untidy: []string{"277,678", "277 678", "1. 747", "0", "-3"}},
		{Question: asked(1, map[string]string{"rule": "fibonacci", "stop": "at-least"}), Inputs: usual},
		{Question: asked(2, map[string]string{"rule": "count"}), Inputs: numbers("1", "9")},
		{Question: asked(2, map[string]string{"stop": "equals"}), Inputs: numbers("1", "747")},
		{Question: asked(2, map[string]string{"mask": "nw,n,w,e,s"}), Inputs: numbers("70", "1000")},
	})
}

func TestWhatIsSaidAroundTheCode(t *testing.T) {
	for _, c := range []struct {
		state link.State
		step  string
		visit int
		want  string
	}{
		{link.State{}, "3", 1, "move; pull: waits; squares pulled so far: 3"},
		{link.State{}, "3", 0, "test; yield: paused; pull: pulls; squares pulled so far: 3"},
	} {
		if got := conformance.Told(t, conformance.Open(t, spiral.Puzzle, c.state), c.step, c.visit); got != c.want {
			t.Errorf("step %s: got\n%s, want\n%s", c.step, got, c.want)
		}
	}
}
