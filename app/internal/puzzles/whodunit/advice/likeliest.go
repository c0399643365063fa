package advice

import (
	"context"
	"math/big"
	"slices"

	"example.com/workings/solver/whodunit"
)

// knowing is the game with one more card seen.
func knowing(g *whodunit.Game, holder, card int) *whodunit.Game {
	const none = whodunit.None
	more := *g
	seen := whodunit.Event{Kind: whodunit.Sighting, Holder: holder, Cards: 1 << card, Shower: none, Shown: none}
	more.Events = append(slices.Clone(g.Events), seen)
	return &more
}

// byChance lists some cards, with the one that a holder is likeliest to have first.
func byChance(odds whodunit.Odds, holder int, cards whodunit.Cards) []int {
	likelier := func(a, b int) int { return odds.Holding[b][holder].Cmp(odds.Holding[a][holder]) }
	return slices.SortedStableFunc(cards.All(), likelier)
}

// Likeliest finds an envelope that the most deals have, and exactly how many. It fixes one
// category at a time, and drops any card that is in fewer envelopes than the best so far.
func Likeliest(ctx context.Context, g *whodunit.Game, odds whodunit.Odds) (whodunit.Cards, *big.Int, error) {
	var best whodunit.Cards
	most := new(big.Int)
	var extend func(g *whodunit.Game, odds whodunit.Odds, category int, fixed whodunit.Cards) error
	extend = func(g *whodunit.Game, odds whodunit.Odds, category int, fixed whodunit.Cards) error {
		for _, card := range byChance(odds, g.Envelope(), g.Categories[category].Cards) {
			deals := odds.Holding[card][g.Envelope()]
			if deals.Cmp(most) <= 0 {
				break
			}
			if category == len(g.Categories)-1 {
				best, most = fixed|1<<card, deals
				break
			}
			narrowed := knowing(g, g.Envelope(), card)
			given, err := narrowed.Count(ctx, nil)
			if err == nil {
				err = extend(narrowed, given, category+1, fixed|1<<card)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	err := extend(g, odds, 0, 0)
	return best, most, err
}
