// Package whodunit shows a deduction notebook filled in by nested fixed points,
// and the exact odds of what is left.
package whodunit

import (
	"context"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/exhibit/kit"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/whodunit"
)

// Exhibit is whodunit's entry in the catalogue.
var Exhibit = &exhibit.Exhibit{
	ID:   "whodunit",
	Name: "Whodunit",
	Idea: "fixed points, nested",
	Statement: "One card of each category is hidden in an envelope, and the rest are dealt. A player suggests one of each. " +
		"The others pass in turn, holding none of them, until one shows a card to the asker alone.",
	InputHelp: "The players in order, your hand, then a line for each turn. Names can be cut short.",
	Parts: []exhibit.Part{
		{
			Title:    "Deduce",
			Question: "What do the rules prove about the envelope? A card not proved is a question mark.",
		},
		{
			Title:       "Odds",
			Question:    "How many deals fit the log? The picture gives each card's odds among them.",
			HasHeadline: true,
		},
	},
	Aside: func(exhibit.Settings) exhibit.Aside { return exhibit.Aside{Options: []string{"rules"}} },
	Options: []exhibit.Option{
		{
			Key:        "rules",
			Label:      "Set of rules",
			Choices:    []exhibit.Choice{{ID: "v1", Label: "Version 1"}, {ID: "v2", Label: "Version 2"}},
			Default:    "v2",
			Lifetime:   exhibit.WithInput,
			ShapesCode: true,
			OwnControl: true,
		},
		scratch(turnDraft, exhibit.WithInput),
		scratch(mendedDraft, exhibit.UntilChange),
		scratch(mendedLine, exhibit.UntilChange),
		scratch(lineToRemove, exhibit.UntilChange),
		scratch(adviceAsked, exhibit.UntilChange),
		scratch(setupDraft, exhibit.UntilChange),
		scratch(playersField.Key, exhibit.WithPerson),
		scratch(deckFields[0].Key, exhibit.WithPerson),
		scratch(deckFields[1].Key, exhibit.WithPerson),
		scratch(deckFields[2].Key, exhibit.WithPerson),
		{
			Key: "players", Label: "Players",
			Kind: exhibit.Number, Min: 2, Max: 6, Default: "4",
			Effect: exhibit.OnGenerator, Lifetime: exhibit.WithPuzzle,
		},
		{
			Key: "turns", Label: "Turns",
			Kind: exhibit.Number, Max: 999, Default: "16",
			Effect: exhibit.OnGenerator, Lifetime: exhibit.WithPuzzle,
		},
	},
	Panels: []exhibit.Panel{
		{ID: "turn", Title: "Enter a turn", Tab: "Enter a turn", Open: true, Safe: true, Roomy: true},
		{ID: "setup", Title: "Set up a game", Tab: "New game", Safe: true, Roomy: true},
		{ID: "notebook", Title: "The notebook as a table", Tab: "Table", Recordable: true},
	},
	Examples: []exhibit.Example{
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
	Recognise: recognise,
	Explains:  func(line exhibit.Mix) bool { return line.Letters > line.Digits && 2*line.Letters > line.Others },
	Parse: func(_ context.Context, text string) (exhibit.Input, error) {
		game, remarks, err := read(text)
		return &log{Game: game, text: text, remarks: remarks}, err
	},
	Mend: mend,
	Generate: func(_ context.Context, seed uint64, options exhibit.Values) (string, error) {
		text, _, err := whodunit.Simulate(seed, options.Int("players"), options.Int("turns"))
		return text, err
	},
	Mistakes: mistakes,
	Trials: exhibit.Trials{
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
}

func scratch(key string, lifetime exhibit.Lifetime) exhibit.Option {
	return exhibit.Option{Key: key, Kind: exhibit.Scratch, Effect: exhibit.OnLook, Lifetime: lifetime}
}

var (
	playersLine = words.Pattern(`(?i)\bplayers\s*:`)
	otherLine   = words.Pattern(`(?i)\b(hand\s*:|suggests|accuses)|,.*\bshows\b`)
)

func recognise(head string) exhibit.Certainty {
	switch _, _, err := read(head); {
	case err == nil:
		return exhibit.Reads
	case playersLine().MatchString(head):
		return exhibit.Sure
	case otherLine().MatchString(head):
		return exhibit.Maybe
	}
	return exhibit.Unlike
}
