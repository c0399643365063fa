package whodunit_test

import (
	"context"
	"iter"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/conformance"
	"example.com/workings/app/internal/puzzles/whodunit"
	solver "example.com/workings/solver/whodunit"
)

type fields = conformance.Fields

func TestConformance(t *testing.T) { conformance.Run(t, whodunit.Puzzle, oracle) }

var oracle = conformance.Oracle{
	Steps: func(text string, s puzzle.Settings) iter.Seq[fields] {
		game, _, _ := solver.Parse(text)
		if clash, _ := game.Clash(context.Background()); clash != nil {
			return slices.Values([]fields{{"marks": ""}})
		}
		if s.Part == 2 {
			return func(yield func(fields) bool) { deals(game, yield) }
		}
		rules := map[string][]solver.Rule{"v1": solver.RulesV1(), "v2": solver.RulesV2()}[s.Options["rules"]]
		return func(yield func(fields) bool) { findings(game, rules, yield) }
	},
	Answer: func(s puzzle.Settings, last fields, step puzzle.Step) string {
		if s.Part == 2 {
			return last["deals"]
		}
		return envelopeOf(step.Sheets["notebook"]().Table)
	},
}

func findings(game *solver.Game, rules []solver.Rule, yield func(fields) bool) {
	if !yield(fields{"marks": ""}) {
		return
	}
	for step := range game.Deduce(rules) {
		var marks []string
		for _, mark := range step.Marks {
			verb := map[bool]string{true: " has ", false: " lacks "}[mark.Has]
			marks = append(marks, game.Holders[mark.Holder].Name+verb+game.Names(mark.Cards))
		}
		if !yield(fields{"round": strconv.Itoa(step.Round), "pass": strconv.Itoa(step.Pass), "marks": strings.Join(marks, "; ")}) {
			return
		}
	}
}

func deals(game *solver.Game, yield func(fields) bool) {
	for count := range len(game.Events) + 1 {
		soFar := *game
		soFar.Events = game.Events[:count]
		odds, _ := soFar.Count(context.Background(), nil)
		if !yield(fields{"deals": odds.Deals.String()}) {
			return
		}
	}
}

// envelopeOf reads the notebook's column for the envelope. It knows the examples' two decks.
func envelopeOf(notebook *puzzle.Table) string {
	column := slices.Index(notebook.Head, "Envelope")
	sizes := map[int][]int{21: {6, 6, 9}, 8: {4, 4}}[len(notebook.Rows)]
	var cards []string
	rows := notebook.Rows
	for _, size := range sizes {
		card := "?"
		for _, row := range rows[:size] {
			if row[column] == "has" {
				card = row[0]
			}
		}
		cards, rows = append(cards, card), rows[size:]
	}
	return strings.Join(cards, ", ")
}
