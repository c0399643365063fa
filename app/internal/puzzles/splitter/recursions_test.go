package splitter_test

import (
	"fmt"
	"slices"
	"testing"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle/conformance"
	"example.com/workings/app/internal/puzzles/splitter"
)

func TestThePicturesOfBothRecursions(t *testing.T) {
	for _, picture := range []string{"both", "trees"} {
		for _, method := range []string{"memo", "naive"} {
			for _, state := range []link.State{{Example: "edges"}, {Example: "tiny"}, {Text: "S"}, {Seed: "1"}} {
				state.Part, state.Method = 2, method
				state.Options = map[string]string{"picture": picture, "count-from": "0"}
				if state.Seed != "" {
					state.Options["grid-rows"] = "40"
				}
				conformance.State(t, splitter.Puzzle, oracle, state)
			}
		}
	}
}

func TestBothHaveMadeTheSameNumberOfCalls(t *testing.T) {
	for _, picture := range []string{"both", "trees"} {
		for _, c := range []struct{ method, step, plain, cached string }{
			{"naive", "90", "Recursion: call 90", "Memoised: call 90"},
			{"naive", "200", "Recursion: call 200", "Memoised: done in 121"},
			{"memo", "", "Recursion: call 121", "Memoised: done in 121"},
		} {
			p := conformance.Open(t, splitter.Puzzle, link.State{Part: 2, Method: c.method, Options: map[string]string{"picture": picture}})
			frame, err := p.Frame(t.Context(), player.FrameRequest{Step: c.step, Width: 600, Height: 500})
			for _, title := range []string{c.plain, c.cached} {
				if !slices.ContainsFunc(frame.Scene.Items, func(item scene.Item) bool { label, _ := item.(scene.Label); return label.Text == title }) {
					t.Errorf("%s, %v: no title %q, %v", picture, c, title, err)
				}
			}
		}
	}
}

func TestCallsSavedAreThoseThatPlainRecursionGoesOnToMake(t *testing.T) {
	p := conformance.Open(t, splitter.Puzzle, link.State{Part: 2, Method: "memo"})
	for step, want := range map[string]string{"0": "0 0 0", "26": "22 0 0", "27": "23 1 1", "": "121 17 195"} {
		frame, err := p.Frame(t.Context(), player.FrameRequest{Step: step, Code: &player.CodeRequest{}})
		if err != nil {
			t.Fatal(err)
		}
		facts := frame.Code.Facts
		if got := fmt.Sprint(facts[0].Text, " ", facts[1].Text, " ", facts[2].Text); got != want {
			t.Errorf("step %q has calls, hits and calls saved of %s, want %s", step, got, want)
		}
	}
}
