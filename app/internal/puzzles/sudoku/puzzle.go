// Package sudoku shows named rules repeated to a fixed point, and the search
// that takes over when they are stuck.
package sudoku

import (
	"context"
	"embed"
	"slices"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/solver/sudoku"
)

// Puzzle is Sudoku's declaration.
var Puzzle = &puzzle.Puzzle{
	ID: "sudoku",
	About: puzzle.About{
		Name:      "Sudoku",
		Idea:      "rules to a fixed point",
		Statement: "Fill the grid so that each row, column and 3\u00a0×\u00a03 box holds the digits 1 to 9.",
		InputHelp: "81 cells on a line or in nine rows, with . or 0 for a blank. A list works too, and so does a link from f-puzzles or SudokuPad.",
	},
	Parts: []puzzle.Part{
		{
			Title:    "By rules",
			Question: "How far do named rules get, with no guessing?",
		},
		{Title: "By search", Question: "What is the solution, and is it the only one?"},
	},
	Inputs: puzzle.Inputs{
		Examples:  examples,
		Parse:     parse,
		Recognise: recognise,
		Explains:  explains,
		Mend:      mend,
		Generate:  generate,
	},
	Controls: puzzle.Controls{Options: options, Panels: panels, Tools: tools, Aside: aside, Boards: true, OpensAtStart: true},
	Checks: puzzle.Checks{
		Mistakes:   mistakes,
		Trials:     trials,
		TraceForms: []string{"a digit placed on each line: r4c2 = 7", "as row, column and digit: (3, 1, 7)"},
	},
}

// Listing holds the programs that are shown beside the picture.
//
//go:embed listing/main.*
var Listing embed.FS

var examples = []puzzle.Example{
	example("wings", "Needs fish and wings",
		"8..7.9........341..37.......1.....29..46.....2...5...47......3.925.1.........4..."),
	example("singles", "Singles are enough",
		"3..6..95.72.8....6.5.....4..7..96..3....3..8....1.....2.1.6....8...7..9..4......8"),
	example("three-rules", "Three rules, then stuck",
		".42.8957.5.8.2.49.967435821..4.63159..6.9.348..9.54267871546932695312784.23978615"),
	example("chains", "Needs chains",
		".....13......5..4.1.3...96.62.4..8...8.73.....9......1..86..........5.76........."),
	example("beyond", "Beyond version 1 of the rules",
		"3..97.46.2.4.3.7...9..4......17.......8.14..3.....6....1.....47..............39.2"),
	example("one-given", "One given, so stuck", strings.Repeat(".", 40)+"5"+strings.Repeat(".", 40)),
	example("blank", "A blank board to type on", strings.Repeat(".", 81)),
}

func example(id, label, cells string) puzzle.Example {
	return puzzle.Example{ID: id, Label: label, Text: inRows(cells)}
}

func generate(ctx context.Context, seed uint64, options puzzle.Values) (string, error) {
	grid, err := sudoku.Generate(ctx, seed, sudoku.Grade(slices.Index(puzzle.IDs(gradeChoices), options["grade"])))
	return inRows(grid.String()), err
}

var panels = []puzzle.Panel{
	{
		ID: "list", Title: "The list", Tab: "List", Options: []string{puzzle.PickKey},
		Occasional: true, Open: true, Safe: true, Live: true,
	},
	{ID: "hints", Title: "Hints", Tab: "Hints", Parts: []int{1}, Open: true, Safe: true, Helps: true},
	{ID: "ladder", Title: "The rules used, easiest first", Tab: "Rules", Parts: []int{1}, Open: true, Recordable: true},
	{ID: "choices", Title: "Choose the rules", Tab: "Choose the rules", Parts: []int{1}, Options: ruleOptions},
	{ID: "board", Title: "The board as a table", Tab: "Table", Recordable: true},
}

var tools = []puzzle.Tool{
	{
		ID: givensTool, Label: "Type the givens", Short: "Givens", Shortcut: "t",
		Keys: append(digitKeys(), puzzle.Choice{ID: puzzle.EraseKey, Label: "Blank"}), AtStart: true, MovesOn: 9,
	},
	{
		ID: digitsTool, Label: "Fill in my digits", Short: "Fill", Shortcut: "d",
		Keys: keypad, AtStart: true, PageOnly: true,
	},
	{
		ID: marksTool, Label: "Take my marks out, or put them back", Short: "Marks", Shortcut: "m",
		Keys: keypad, AtStart: true, PageOnly: true,
	},
	{
		ID: "highlight", Label: "Highlight a digit", Short: "Highlight", Shortcut: "h",
		Keys: keypad, Sets: "highlight", PageOnly: true,
	},
}

var keypad = append(digitKeys(), puzzle.Choice{ID: puzzle.EraseKey, Label: "Erase"})

func digitKeys() (keys []puzzle.Choice) {
	for digit := range strings.SplitSeq("123456789", "") {
		keys = append(keys, puzzle.Choice{ID: digit, Label: digit})
	}
	return keys
}
