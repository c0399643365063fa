package sudoku

import (
	"fmt"
	"slices"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/solver/fixpoint"
	"example.com/workings/solver/sudoku"
)

var options = []puzzle.Option{
	{
		Key: "rules", Label: "Set of rules", Parts: []int{1}, Default: "v2",
		Choices: []puzzle.Choice{
			{ID: "v1", Label: "Version 1"},
			{ID: "v2", Label: "Version 2, with forcing chains"},
			{ID: "three", Label: "Only the three simplest"},
		},
		Lifetime: puzzle.WithInput, ShapesCode: true,
	},
	{
		Key: "order", Label: "Order", Parts: []int{1}, Default: "priority",
		Choices:  []puzzle.Choice{{ID: "priority", Label: "Cheapest first"}, {ID: "rounds", Label: "Plain rounds"}},
		Lifetime: puzzle.WithInput, ShapesCode: true,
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
		Key: "highlight", Label: "Highlight a digit", Default: "none",
		Choices: append([]puzzle.Choice{{ID: "none", Label: "None"}}, digitKeys()...),
		Effect:  puzzle.OnLook, Lifetime: puzzle.WithInput, OwnControl: true,
	},
	{Key: "bad-line", Kind: puzzle.Scratch, Effect: puzzle.OnLook, Lifetime: puzzle.UntilChange},
	{Key: "hint", Kind: puzzle.Scratch, Effect: puzzle.OnLook, Lifetime: puzzle.UntilChange},
	{
		Key: "grade", Label: "Grade", Choices: gradeChoices, Default: "medium",
		Effect: puzzle.OnGenerator, Lifetime: puzzle.WithPuzzle,
	},
}

// ruleOptions are those that change what the rules deduce.
var ruleOptions = []string{"rules", "order", "unique", "off"}

var gradeChoices = []puzzle.Choice{
	{ID: "easy", Label: "Easy"},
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

func ruleKey(options puzzle.Values) string {
	return fmt.Sprintln(options["rules"], options["order"], options["off"], options["unique"])
}

func ruleIndex(rules []sudoku.Rule, id string) int {
	return slices.IndexFunc(rules, func(r sudoku.Rule) bool { return r.ID == id })
}

func ruleSet(options puzzle.Values) []sudoku.Rule {
	switch options["rules"] {
	case "three":
		return sudoku.RulesV1()[:listedRules]
	case "v2":
		return sudoku.RulesV2()
	}
	return sudoku.RulesV1()
}

func chosenRules(options puzzle.Values) []sudoku.Rule {
	off := options.List("off")
	return slices.DeleteFunc(ruleSet(options), func(r sudoku.Rule) bool {
		return slices.Contains(off, r.ID) || r.NeedsUnique && !options.On("unique")
	})
}

func chosenOrder(options puzzle.Values) fixpoint.Order {
	if options["order"] == "rounds" {
		return fixpoint.Rounds
	}
	return fixpoint.Priority
}
