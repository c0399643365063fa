// Package sudoku shows named rules repeated to a fixed point, and the search
// that takes over when they are stuck.
package sudoku

import (
	"context"
	"slices"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/solver/sudoku"
)

// Puzzle is Sudoku's declaration.
var Puzzle = &puzzle.Puzzle{
	ID: "sudoku",
	About: puzzle.About{
		Name: "Sudoku",
		Idea: "rules to a fixed point",
		Statement: "Fill the grid so that each row, column and 3 × 3 box holds the digits 1 to 9. " +
			"Named rules are tried cheapest first, and any change starts again from the top.",
		InputHelp: "81 cells on a line or in nine rows, with . or 0 for a blank. A list works too.",
	},
	Parts: []puzzle.Part{
		{
			Title:    "By rules",
			Question: "How far do the rules get, with no guessing? A dot is a cell that they leave open.",
		},
		{Title: "By search", Question: "What is the solution, and is it the only one?"},
	},
	Inputs: puzzle.Inputs{
		Examples: []puzzle.Example{
			{
				ID:    "wings",
				Label: "Needs fish and wings",
				Text:  inRows("8..7.9........341..37.......1.....29..46.....2...5...47......3.925.1.........4..."),
			},
			{
				ID:    "singles",
				Label: "Singles are enough",
				Text:  inRows("3..6..95.72.8....6.5.....4..7..96..3....3..8....1.....2.1.6....8...7..9..4......8"),
			},
			{
				ID:    "three-rules",
				Label: "Three rules, then stuck",
				Text:  inRows(".42.8957.5.8.2.49.967435821..4.63159..6.9.348..9.54267871546932695312784.23978615"),
			},
			{
				ID:    "chains",
				Label: "Needs chains",
				Text:  inRows(".....13......5..4.1.3...96.62.4..8...8.73.....9......1..86..........5.76........."),
			},
			{
				ID:    "beyond",
				Label: "Beyond version 1 of the rules",
				Text:  inRows("3..97.46.2.4.3.7...9..4......17.......8.14..3.....6....1.....47..............39.2"),
			},
			{
				ID:    "one-given",
				Label: "One given, so stuck",
				Text:  inRows(strings.Repeat(".", 40) + "5" + strings.Repeat(".", 40)),
			},
			{ID: "blank", Label: "A blank board to type on", Text: inRows(strings.Repeat(".", 81))},
		},
		Parse:     parse,
		Recognise: recognise,
		Explains:  explains,
		Mend:      mend,
		Generate: func(ctx context.Context, seed uint64, options puzzle.Values) (string, error) {
			grid, err := sudoku.Generate(ctx, seed, sudoku.Grade(slices.Index(puzzle.IDs(gradeChoices), options["grade"])))
			return inRows(grid.String()), err
		},
	},
	Controls: puzzle.Controls{
		Options: []puzzle.Option{
			{
				Key: "rules", Label: "Set of rules", Parts: []int{1},
				Choices: []puzzle.Choice{
					{
						ID:    "v1",
						Label: "Version 1",
					},
					{ID: "v2", Label: "Version 2, with forcing chains"},
					{ID: "three", Label: "Only the three simplest"},
				},
				Default:  "v2",
				Lifetime: puzzle.WithInput, ShapesCode: true,
			},
			{
				Key:     "order",
				Label:   "Order",
				Parts:   []int{1},
				Default: "priority",
				Choices: []puzzle.Choice{
					{ID: "priority", Label: "Cheapest first"},
					{ID: "rounds", Label: "Plain rounds"},
				},
				Lifetime:   puzzle.WithInput,
				ShapesCode: true,
			},
			{
				Key: "unique", Label: "Use the rules that need one solution", Parts: []int{1},
				Kind: puzzle.Switch, Default: "off",
				Lifetime: puzzle.WithInput,
			},
			{
				Key: "off", Label: "Rules", Parts: []int{1},
				Kind: puzzle.Switches, Inverted: true, Choices: ruleChoices(), Default: "none",
				Lifetime: puzzle.WithInput, ShapesCode: true,
			},
			{
				Key: "cap", Label: "Count solutions up to", Parts: []int{2},
				Kind: puzzle.Number, Min: 2, Max: 100_000_000, Default: "2",
				Lifetime: puzzle.WithInput,
			},
			{
				Key: puzzle.PickKey, Label: "Puzzle",
				Kind: puzzle.Number, Min: 1, Max: 2_000_000_000, Default: "1",
				Lifetime: puzzle.WithInput,
			},
			puzzle.CountFrom,
			{
				Key:        "highlight",
				Label:      "Pick out a digit",
				Choices:    append([]puzzle.Choice{{ID: "none", Label: "None"}}, digitKeys()...),
				Default:    "none",
				Effect:     puzzle.OnLook,
				Lifetime:   puzzle.WithInput,
				OwnControl: true,
			},
			{Key: "bad-line", Kind: puzzle.Scratch, Effect: puzzle.OnLook, Lifetime: puzzle.UntilChange},
			{Key: "hint", Kind: puzzle.Scratch, Effect: puzzle.OnLook, Lifetime: puzzle.UntilChange},
			{
				Key: "grade", Label: "Grade", Choices: gradeChoices, Default: "medium",
				Effect: puzzle.OnGenerator, Lifetime: puzzle.WithPuzzle,
			},
		},
		Panels: []puzzle.Panel{
			{
				ID:         "list",
				Title:      "The list",
				Tab:        "List",
				Options:    []string{puzzle.PickKey},
				Occasional: true,
				Open:       true,
				Safe:       true,
				Live:       true,
			},
			{ID: "ladder", Title: "The ladder of rules", Tab: "Ladder", Parts: []int{1}, Open: true, Recordable: true},
			{ID: "hints", Title: "Hints", Tab: "Hints", Parts: []int{1}, Open: true, Safe: true},
			{
				ID:      "choices",
				Title:   "Choose the rules",
				Tab:     "Rules",
				Parts:   []int{1},
				Options: []string{"rules", "order", "unique", "off"},
			},
			{ID: "board", Title: "The board as a table", Tab: "Table", Recordable: true},
		},
		Tools: []puzzle.Tool{
			{ID: givensTool, Label: "Type the givens", Short: "Givens", Shortcut: "t", AtStart: true, Keys: keypad()},
			{
				ID:       digitsTool,
				Label:    "Fill in my digits",
				Short:    "Fill",
				Shortcut: "d",
				AtStart:  true,
				Keys:     keypad(),
				PageOnly: true,
			},
			{
				ID:       marksTool,
				Label:    "Take my marks out, or put them back",
				Short:    "Marks",
				Shortcut: "m",
				AtStart:  true,
				Keys:     keypad(),
				PageOnly: true,
			},
			{
				ID:       "highlight",
				Label:    "Pick out a digit",
				Short:    "Pick",
				Shortcut: "h",
				Sets:     "highlight",
				Keys:     keypad(),
				PageOnly: true,
			},
		},
		Aside:  aside,
		Boards: true,
	},
	Checks: puzzle.Checks{
		Mistakes:   mistakes,
		Trials:     trials,
		TraceForms: []string{"a digit placed on each line: r4c2 = 7", "as row, column and digit: (3, 1, 7)"},
	},
}

var gradeChoices = []puzzle.Choice{
	{
		ID:    "easy",
		Label: "Easy",
	},
	{ID: "medium", Label: "Medium"},
	{ID: "hard", Label: "Hard"},
	{ID: "expert", Label: "Expert"},
	{ID: "extreme", Label: "Extreme"},
}

func ruleChoices() (choices []puzzle.Choice) {
	first := sudoku.RulesV1() // their order is that in which a link lists them
	for _, rule := range append(first, sudoku.RulesV2()[len(first):]...) {
		choices = append(choices, puzzle.Choice{ID: rule.ID, Label: rule.Name})
	}
	return choices
}

func keypad() []puzzle.Choice {
	return append(digitKeys(), puzzle.Choice{ID: puzzle.EraseKey, Label: "Erase"})
}

func digitKeys() (keys []puzzle.Choice) {
	for _, digit := range strings.Split("123456789", "") {
		keys = append(keys, puzzle.Choice{ID: digit, Label: digit})
	}
	return keys
}

func inRows(cells string) string {
	var text strings.Builder
	for row := range slices.Chunk([]byte(cells), 9) {
		text.Write(row)
		text.WriteByte('\n')
	}
	return text.String()
}
