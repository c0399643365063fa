package advice

import (
	"context"
	"math/big"
	"slices"

	"example.com/workings/solver/whodunit"
)

// knowing is the game with one more card seen.
func knowing(g *whodunit.Game, holder, card int) *whodunit.Game {
	more := *g
	seen := whodunit.Event{
		Kind:   whodunit.Sighting,
		Holder: holder,
		Cards:  1 << card,
		Shower: whodunit.None,
		Shown:  whodunit.None,
	}
	more.Events = append(slices.Clone(g.Events), seen)
	return &more
}

// Likeliest finds an envelope that the most deals have, and exactly how many. It fixes one
// category at a time, and drops any card that is in fewer envelopes than the best so far.
func Likeliest(
	ctx context.Context,
	g *whodunit.Game,
	odds whodunit.Odds,
) (best whodunit.Cards, most *big.Int, err error) {
	most = new(big.Int)
	var extend func(g *whodunit.Game, odds whodunit.Odds, category int, fixed whodunit.Cards) error
	extend = func(g *whodunit.Game, odds whodunit.Odds, category int, fixed whodunit.Cards) error {
		deals := func(card int) *big.Int { return odds.Holding[card][g.Envelope()] }
		for _, card := range slices.SortedStableFunc(g.Categories[category].Cards.All(), func(a, b int) int { return deals(b).Cmp(deals(a)) }) {
			if deals(card).Cmp(most) <= 0 {
				break
			}
			if category == len(g.Categories)-1 {
				best, most = fixed|1<<card, deals(card)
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
	err = extend(g, odds, 0, 0)
	return best, most, err
}
