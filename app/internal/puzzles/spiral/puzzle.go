// Package spiral shows one lazy walk answering any question made of a value
// rule and a stop test.
package spiral

import (
	"context"
	"math/rand/v2"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/kit"
	"example.com/workings/solver/spiral"
)

const allNeighbours = "nw,n,ne,w,e,sw,s,se"

// Puzzle is the spiral's declaration.
var Puzzle = &puzzle.Puzzle{
	ID: "spiral",
	About: puzzle.About{
		Name:         "Spiral",
		Idea:         "one lazy walk, any rule",
		Statement:    "Squares are numbered in a spiral, outwards from 1 at the centre.",
		InputHelp:    "One whole number from 1 up, of at most 1,000 digits.",
		Origin:       puzzle.Origin{Name: "Advent of Code 2017, day 3", Address: "https://adventofcode.com/2017/day/3"},
		ShareWarning: "Advent of Code asks that its inputs not be republished.",
	},
	Parts: []puzzle.Part{
		{
			Title:    "Distance",
			Question: "How many moves up, down, left or right is your number from the centre?",
		},
		{
			Title:    "First value above",
			Question: "If each holds the sum of its neighbours so far, what is the first value above your number?",
		},
	},
	Inputs: puzzle.Inputs{
		Examples: []puzzle.Example{
			{ID: "small", Label: "A few rings", Text: "70\n"},
			{ID: "six-digits", Label: "Six digits, like a real input", Text: "314159\n"},
			{ID: "ulam", Label: "Big enough for Ulam's primes", Text: "40401\n"},
			{ID: "huge", Label: "Thirty digits", Text: "123456789012345678901234567890\n"},
		},
		Parse: func(_ context.Context, text string) (puzzle.Input, error) {
			n, remarks, err := spiral.Parse(text)
			return &parsed{n, remarks}, err
		},
		Recognise: recognise,
		Explains:  func(line puzzle.Mix) bool { return line.Digits > 0 },
		Generate: func(_ context.Context, seed uint64, options puzzle.Values) (string, error) {
			random := rand.NewPCG(seed, seed) // only the raw output, which the algorithm fixes for ever
			digits := []byte{byte('1' + random.Uint64()%9)}
			for len(digits) < options.Int("digits") {
				digits = append(digits, byte('0'+random.Uint64()%10))
			}
			return string(digits) + "\n", nil
		},
	},
	Controls: puzzle.Controls{
		OffersMine: true,
		Options: []puzzle.Option{
			{
				Key: "rule", Label: "Value rule", Presets: map[int]string{1: "count", 2: "sum"},
				Choices: []puzzle.Choice{
					{ID: "count", Label: "Count up"},
					{ID: "sum", Label: "Sum of neighbours"},
					{ID: "fibonacci", Label: "Fibonacci"},
				},
				Lifetime: puzzle.WithInput, ShapesCode: true,
			},
			{
				Key: "stop", Label: "Stop at a value", Presets: map[int]string{1: "equals", 2: "greater"},
				Choices: []puzzle.Choice{
					{ID: "equals", Label: "equal to the input"},
					{ID: "greater", Label: "greater than the input"},
					{ID: "at-least", Label: "at least the input"},
				},
				Lifetime: puzzle.WithInput, ShapesCode: true,
			},
			{
				Key: "colour", Label: "Colour by", Default: "size",
				Choices: []puzzle.Choice{
					{ID: "size", Label: "Size"},
					{ID: "parity", Label: "Odd or even"},
					{ID: "primes", Label: "Primes"},
				},
				Effect: puzzle.OnLook, Lifetime: puzzle.WithPuzzle,
			},
			{
				Key: "mask", Label: "Neighbours to add", Presets: map[int]string{1: allNeighbours, 2: allNeighbours},
				Kind: puzzle.Switches, Columns: 3, Needs: puzzle.Condition{Key: "rule", Value: "sum"},
				Choices: []puzzle.Choice{
					{ID: "nw", Label: "up left"}, {ID: "n", Label: "up"}, {ID: "ne", Label: "up right"},
					{ID: "w", Label: "left"}, {}, {ID: "e", Label: "right"},
					{ID: "sw", Label: "down left"}, {ID: "s", Label: "down"}, {ID: "se", Label: "down right"},
				},
				Lifetime: puzzle.WithInput, ShapesCode: true,
			},
			{
				Key: "digits", Label: "Digits",
				Kind: puzzle.Number, Min: 1, Max: spiral.MaxDigits, Default: "6",
				Effect: puzzle.OnGenerator, Lifetime: puzzle.WithPuzzle,
			},
		},
		Panels: []puzzle.Panel{
			{
				ID:      "choices",
				Title:   "Choose the rule",
				Tab:     "Change the rule",
				Options: []string{"rule", "stop", "colour", "mask"},
				Safe:    true,
				Plain:   true,
			},
		},
		Aside: func(puzzle.Settings) puzzle.Aside {
			return puzzle.Aside{
				Options: []string{"rule", "stop"},
				Note:    "A + marks each line that differs from those of part 1.",
			}
		},
	},
	Checks: puzzle.Checks{
		Mistakes: mistakes,
		Trials: puzzle.Trials{
			Inputs:     trialNumbers,
			Quantities: kit.Asking(quantities),
			Smaller:    kit.Smaller(smallerNumbers),
			Plain:      kit.Asking(plainNumber),
			Quoted:     quotedNumber,

			LargerSpoils: []int{2},
		},
		TraceForms: []string{
			"a place for each square: (1, -1)",
			"with its number, its value or both: square 9 at (1, -1) holds 25",
			"values alone: 1, 1, 2, 4, 5, 10",
		},
	},
}
