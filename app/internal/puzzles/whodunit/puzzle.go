// Package whodunit shows a deduction notebook filled in by nested fixed points,
// and the exact odds of what is left.
package whodunit

import (
	"context"
	"embed"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/kit"
	"example.com/workings/solver/whodunit"
)

// Listing holds the programs that are shown beside the picture.
//
//go:embed listing/main.*
var Listing embed.FS

// Puzzle is whodunit's declaration.
var Puzzle = &puzzle.Puzzle{
	ID: "whodunit",
	About: puzzle.About{
		Name:      "Whodunit",
		Idea:      "fixed points, nested",
		Statement: "One card of each kind is hidden in an envelope. Players ask about cards, and others pass or show one.",
		InputHelp: "The players in order, your hand, then a line for each turn. Names can be cut short.",
	},
	Parts: []puzzle.Part{
		{
			Title:    "Deduce",
			Question: "Which cards must be in the envelope?",
		},
		{
			Title:       "Odds",
			Question:    "Among all the deals that fit, how likely is each card?",
			HasHeadline: true,
		},
	},
	Inputs: puzzle.Inputs{
		Examples: []puzzle.Example{
			{ID: "mid-game", Label: "Two of three proved", Text: `players: Red, Green, Blue
me: Red
hand: Baker, Judge, Axe, Rake, Mill, Pier
Red: Clerk, Hammer, Tower - Green shows Tower
Green: Doctor, Ladder, Mill - Blue shows
Blue: Sailor, Needle, Well - Green shows
Red: Doctor, Axe, Mill - Green shows Doctor
Green: Baker, Umbrella, Vault - Blue shows
Blue: Florist, Hammer, Pier - Red shows Pier
Red: Florist, Rake, Pier - nobody
Green: Clerk, Needle, Quarry - Blue shows
Blue: Judge, Hammer, Orchard - Red shows Judge
Red: Baker, Needle, Mill - Green shows Needle
Green: Florist, Hammer, Embassy - nobody
Red: Judge, Umbrella, Pier - Blue shows Umbrella
`},
			{ID: "new-game", Label: "A new game to keep", Text: `players: Red, Green, Blue, Yellow
hands: 4, 4, 4, 4
face up: Well, Sailor
me: Red
hand: Baker, Axe, Mill, Pier
`},
			{ID: "own-deck", Label: "A deck of your own", Text: `cards pets: Cat, Dog, Newt, Owl
cards hats: Beret, Fez, Helmet, Wig
players: Red, Green, Blue
me: Red
hand: Cat, Fez
Green: Dog, Beret - Blue shows
Green: Owl, Wig - Blue shows
Red: Dog, Helmet - Green shows Helmet
Blue: Newt, Beret - nobody
`},
			{ID: "clash", Label: "A log that cannot be true", Text: `players: Red, Green, Blue
me: Red
hand: Baker, Judge, Axe, Rake, Mill, Pier
Red: Clerk, Hammer, Tower - Blue shows Clerk
Red: Doctor, Ladder, Well - Green shows Well
Blue: Florist, Needle, Vault - Green shows
Red: Baker, Hammer, Mill - Green shows Hammer
`},
		},
		Parse:     parse,
		Recognise: recognise,
		Explains:  func(line puzzle.Mix) bool { return line.Letters > line.Digits && 2*line.Letters > line.Others },
		Mend:      mend,
		Generate: func(_ context.Context, seed uint64, options puzzle.Values) (string, error) {
			text, _, err := whodunit.Simulate(seed, options.Int("players"), options.Int("turns"))
			return text, err
		},
	},
	Controls: puzzle.Controls{
		OpensAtStart: true,
		Options: []puzzle.Option{
			{
				Key:        "rules",
				Label:      "Set of rules",
				Choices:    []puzzle.Choice{{ID: "v1", Label: "Version 1"}, {ID: "v2", Label: "Version 2"}},
				Default:    "v2",
				Lifetime:   puzzle.WithInput,
				ShapesCode: true,
				OwnControl: true,
			},
			scratch(turnDraft, puzzle.WithInput),
			scratch(mendedDraft, puzzle.UntilChange),
			scratch(mendedLine, puzzle.UntilChange),
			scratch(lineToRemove, puzzle.UntilChange),
			scratch(adviceAsked, puzzle.UntilChange),
			scratch(setupDraft, puzzle.UntilChange),
			scratch(playersField.Key, puzzle.WithPerson),
			scratch(deckFields[0].Key, puzzle.WithPerson),
			scratch(deckFields[1].Key, puzzle.WithPerson),
			scratch(deckFields[2].Key, puzzle.WithPerson),
			{
				Key: "players", Label: "Players",
				Kind: puzzle.Number, Min: 2, Max: 6, Default: "4",
				Effect: puzzle.OnGenerator, Lifetime: puzzle.WithPuzzle,
			},
			{
				Key: "turns", Label: "Turns",
				Kind: puzzle.Number, Max: 999, Default: "16",
				Effect: puzzle.OnGenerator, Lifetime: puzzle.WithPuzzle,
			},
		},
		Panels: []puzzle.Panel{
			{ID: "turn", Title: "Enter a turn", Tab: "Enter a turn", Open: true, Safe: true, Roomy: true},
			{ID: "setup", Title: "Set up a game", Tab: "New game", Open: true, Safe: true, Roomy: true},
			{ID: "notebook", Title: "The notebook as a table", Tab: "Table", Recordable: true},
		},
		Aside: func(puzzle.Settings) puzzle.Aside { return puzzle.Aside{Options: []string{"rules"}} },
	},
	Checks: puzzle.Checks{
		Mistakes: mistakes,
		Trials: puzzle.Trials{
			Inputs:        trialLogs,
			Smaller:       kit.Smaller(shorterLogs),
			SmallerSpoils: true,
			TooSlow:       kit.Asking(tooManyDeals),
			Answer:        lastCards,
			AnswerParts:   []int{1},
		},
		TraceForms: []string{
			"for part 1, a mark on each line: Green has Tower, or Green lacks Axe",
			"for part 2, the deals that fit after each event: 4158",
		},
	},
}

func scratch(key string, lifetime puzzle.Lifetime) puzzle.Option {
	return puzzle.Option{Key: key, Kind: puzzle.Scratch, Effect: puzzle.OnLook, Lifetime: lifetime}
}
