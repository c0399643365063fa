package sudoku_test

import (
	"math/big"
	"strings"
	"testing"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/conformance"
	"example.com/workings/app/internal/puzzles/sudoku"
)

const (
	solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	mistyped = "130070000600195000098000060800060003400803001700020006060000280000419005000080079"
)

func TestAnswers(t *testing.T) {
	for _, c := range []struct {
		name, text string
		part       int
		want, note string
	}{
		{"one blank", "." + solution[1:], 2, solution, ""},
		{"a typo", mistyped, 2, "", "r1c1, r2c4, r3c8"},
		{"an empty board", strings.Repeat(".", 81), 1, strings.Repeat(".", 81), "many solutions"},
		{"a list with a bad line", "." + solution[1:] + "\n" + solution[1:] + "\n" + mistyped, 2, solution, "puzzle 1 of 2; 1 bad line"},
	} {
		t.Run(c.name, func(t *testing.T) {
			answer, err := conformance.Open(t, sudoku.Puzzle, link.State{Text: c.text, Part: c.part}).Solve(t.Context())
			if err != nil || answer.Text != c.want || !strings.Contains(strings.Join(answer.Notes, " "), c.note) {
				t.Errorf("got %q, %q, %v", answer.Text, answer.Notes, err)
			}
		})
	}
}

func TestEdits(t *testing.T) {
	for _, c := range []struct{ name, tool, key, cell, want string }{
		{"a digit of mine", "digit", "5", "0,0", "# my digits: r1c1=5"},
		{"a digit on a given", "digit", "5", "1,0", "r1c2 is a given"},
		{"a mark that is not there", "marks", "3", "0,0", "3 is already ruled out of r1c1"},
		{"a given", "type", "0", "1,0", "..4678912"},
		{"no cell", "digit", "5", "", "pick a cell first"},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := conformance.Open(t, sudoku.Puzzle, link.State{Text: "." + solution[1:]})
			got, err := p.Edit(player.Edit{Tool: c.tool, Key: c.key, Cursor: c.cell})
			if err != nil {
				got = err.Error()
			}
			if !strings.Contains(got, c.want) {
				t.Errorf("got %q", got)
			}
		})
	}
}

func TestOnlyTheRepeatedDigitsAreDrawnAsWrong(t *testing.T) {
	// The two 3s share both a row and a box.
	in, _ := sudoku.Puzzle.Parse(t.Context(), "53."+solution[3:]+"\n# my digits: r1c3=3")
	run, err := in.Show(t.Context(), puzzle.Settings{Part: 1})
	if err != nil {
		t.Fatal(err)
	}
	step, _ := run.At(t.Context(), new(big.Int), puzzle.Look{})
	var drawn scene.Scene
	step.Draw(&drawn, scene.Fit(step.Bounds, 400, 400))
	wrong := ""
	for _, item := range drawn.Items {
		if label, ok := item.(scene.Label); ok && label.Role == scene.Warn {
			wrong += label.Text
		}
	}
	if wrong != "333" { // and one more is in the column
		t.Errorf("got %q", wrong)
	}
}

func TestAMendedBoardKeepsItsMarks(t *testing.T) {
	text := ":0000:x:55" + strings.Repeat(".", 79) + ":199::"
	_, fault := sudoku.Puzzle.Parse(t.Context(), text)
	if got := sudoku.Puzzle.Mend(text, fault).Plain(); got != text+"\n" {
		t.Errorf("got %q", got)
	}
}
