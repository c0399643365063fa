package sudoku_test

import (
	"strings"
	"testing"

	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/conformance"
	"example.com/workings/app/internal/puzzles/sudoku"
)

const describeRules = `
case Rule:
	return map[string]string{"main.hiddenSingle": "Hidden single", "main.nakedSingle": "Naked single", "main.pointing": "Pointing"}[functionName(v)]
case Board:
	count := 0
	for cell := range 81 {
		count += len(v.candidates(cell))
	}
	if count == 1 {
		return "1 candidate"
	}
	return fmt.Sprint(count, " candidates")`

const describeSearch = `case Choice: return fmt.Sprintf("%d in r%dc%d", v.digit, v.cell/9, v.cell%9)`

func TestListings(t *testing.T) {
	inputs := []link.State{
		{Seed: "1"},
		{Seed: "2", Options: map[string]string{"grade": "hard"}},
		{Text: "130070000600195000098000060800060003400803001700020006060000280000419005000080079"}, // no solution
	}
	for _, example := range sudoku.Puzzle.Examples {
		inputs = append(inputs, link.State{Example: example.ID})
	}
	untidy := []string{"Puzzle 1\n" + sudoku.Puzzle.Examples[0].Text, strings.ReplaceAll(sudoku.Puzzle.Examples[0].Text, ".", "-")}
	allButThree := strings.Join(puzzle.IDs(offOption().Choices)[3:], ",")
	conformance.Listings(t, sudoku.Puzzle, sudoku.Listing, describeRules, []conformance.Trial{
		{Question: link.State{Part: 1, Options: map[string]string{"off": allButThree}}, Inputs: inputs},
		{Question: link.State{Part: 1, Options: map[string]string{"rules": "three", "order": "rounds"}}, Inputs: inputs},
		{Question: link.State{Part: 1, Options: map[string]string{"rules": "three", "off": "hidden-single"}}, Inputs: inputs[:3]},
	})
	conformance.Listings(t, sudoku.Puzzle, sudoku.Listing, describeSearch, []conformance.Trial{{Question: link.State{Part: 2}, Inputs: inputs, Untidy: untidy}})
}

func offOption() puzzle.Option {
	option, _ := sudoku.Puzzle.Option("off")
	return option
}

func TestWhatIsSaidAroundTheCode(t *testing.T) {
	for _, c := range []struct {
		state link.State
		step  string
		visit int
		want  string
	}{
		{link.State{Example: "three-rules"}, "5", 0, "fired; pass: 5; candidates: 31 → 30; next: go again"},
		{link.State{Example: "three-rules"}, "6", 0, "settled; pass: 6; candidates: 30 → 30; next: stop"},
		{link.State{Example: "beyond", Part: 2}, "3", 0, "dead-end; guesses made: 2; solutions: 0; [8 in r2c8 5 in r2c4]+0"},
		{link.State{Example: "beyond", Part: 2}, "4", 0, "dead-end; guesses made: 3; solutions: 0; [9 in r2c8 5 in r2c4]+0"},
	} {
		if got := conformance.Told(t, conformance.Open(t, sudoku.Puzzle, c.state), c.step, c.visit); got != c.want {
			t.Errorf("step %s: got\n%s, want\n%s", c.step, got, c.want)
		}
	}
}
