package puzzles_test

import (
	"os"
	"strings"
	"testing"

	"example.com/workings/app/internal/puzzles"
)

// The suite needs an oracle, so it runs from each puzzle's own test.
func TestEachPuzzleRunsTheConformanceSuite(t *testing.T) {
	for _, p := range puzzles.All {
		source, err := os.ReadFile(p.ID + "/oracle_test.go")
		if !strings.Contains(string(source), "conformance.Run(t, "+p.ID+".Puzzle,") {
			t.Errorf("%s does not: %v", p.ID, err)
		}
	}
}

func TestExamplesAreRecognised(t *testing.T) {
	for _, p := range puzzles.All {
		for _, example := range p.Examples {
			if got, _ := puzzles.Recognise(example.Text); got != p && strings.Trim(example.Text, ".\n") != "" {
				t.Errorf("the example %s is taken for another puzzle", example.ID)
			}
		}
	}
}

func TestRecognise(t *testing.T) {
	const row = "530070000"
	for text, want := range map[string]string{
		"1024": "spiral", "Your puzzle input is 277678.": "spiral", "-5": "spiral", "1e6": "spiral", "12 34": "spiral", strings.Repeat("7", 71): "spiral",
		strings.Repeat("7", 72): "sudoku", strings.Repeat("7", 90): "sudoku", strings.Repeat("7", 91): "spiral", strings.Repeat(row+"\n", 8): "sudoku",
		strings.Repeat(".", 81): "sudoku", strings.Repeat("5,3,,,7,,,,\n", 5): "sudoku", "Players: A, B": "whodunit", "...\n...": "splitter", "S": "splitter",
		strings.Repeat(".", 40) + "S" + strings.Repeat(".", 40) + "\n" + strings.Repeat(".", 81): "splitter", "\ufeff.S": "splitter", "..X..\n..^..": "splitter",
		"Sudoku s\n" + strings.Repeat(".", 80) + "1": "sudoku", "404 Not Found": "", "": "", "Dear sir": "",
		"3\nplayers: Red, Green, Blue": "whodunit", "players: A, B\n" + strings.Repeat("A: x, y, z, B, C, D, E, F, G\n", 6): "whodunit", "hand: Baker, Axe": "whodunit",
		"# players: 2\n" + strings.Repeat(row+"\n", 8): "sudoku", `["..S..", "..^."]`: "splitter", strings.Repeat("> "+row+"\n", 5): "sudoku", "> 1024": "spiral",
		"Puzzle: " + strings.Repeat(row, 9)[1:]: "sudoku", "Input: 12\nAnswer: 3": "spiral",
		"." + strings.Repeat("0", 79) + "1\n" + strings.Repeat("1. Round: 1 - Mark given (Row: 1 - Column: 3 - Value: 7)\n", 81): "sudoku",
	} {
		got := ""
		if p, _ := puzzles.Recognise(text); p != nil {
			got = p.ID
		}
		if got != want {
			t.Errorf("%.30q is taken for %q, want %q", text, got, want)
		}
	}
}
