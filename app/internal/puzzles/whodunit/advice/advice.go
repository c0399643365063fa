// Package advice tells the keeper of a log what to ask and what to show, and which envelope is likeliest.
package advice

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"slices"

	"example.com/workings/solver/whodunit"
)

// A Question is one card of each category.
type Question struct {
	Cards whodunit.Cards
	Worth float64 // the doubt that its reply is expected to remove
}

// samples is how many deals a question is judged on, about.
const samples = 3000

// A candidate is a card that may be in the envelope, with a sample of the deals in which it is.
// Each has its own, since one of all deals would miss an unlikely card, which must still be ruled out.
type candidate struct {
	card     int
	category int
	chance   float64
	deals    []hands
}

// Questions ranks them all, best first, on a sample of the deals that fit the log.
// It returns none if the envelope is certain. The game must have a Me, and be possible.
func Questions(ctx context.Context, g *whodunit.Game) ([]Question, error) {
	candidates, err := candidatesOf(ctx, g)
	if candidates == nil || err != nil {
		return nil, err
	}
	var questions []Question
	for _, cards := range oneOfEach(g.Categories) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		questions = append(questions, Question{cards, worth(g, candidates, cards)})
	}
	slices.SortStableFunc(questions, func(a, b Question) int { return cmp.Compare(b.Worth, a.Worth) })
	return questions, nil
}

func candidatesOf(ctx context.Context, g *whodunit.Game) (candidates []candidate, err error) {
	odds, err := g.Count(ctx, nil)
	if err != nil {
		return nil, err
	}
	for i, category := range g.Categories {
		for card := range category.Cards.All() {
			if deals := odds.Holding[card][g.Envelope()]; deals.Sign() > 0 && deals.Cmp(odds.Deals) < 0 {
				chance, _ := new(big.Rat).SetFrac(deals, odds.Deals).Float64()
				candidates = append(candidates, candidate{card: card, category: i, chance: chance})
			}
		}
	}
	for i, c := range candidates {
		candidates[i].deals, err = sample(ctx, knowing(g, g.Envelope(), c.card), samples/len(candidates))
		if err != nil {
			return nil, err
		}
	}
	return candidates, nil
}

func oneOfEach(categories []whodunit.Category) (all []whodunit.Cards) {
	if len(categories) == 0 {
		return []whodunit.Cards{0}
	}
	for _, rest := range oneOfEach(categories[1:]) {
		for card := range categories[0].Cards.All() {
			all = append(all, rest|1<<card)
		}
	}
	return all
}

// worth is how much doubt about the envelope the reply to a question is expected to remove.
func worth(g *whodunit.Game, candidates []candidate, asked whodunit.Cards) (removed float64) {
	before := make([][]float64, len(g.Categories))
	after := make([][][]float64, len(g.Categories)) // by category and reply, the chance of that and each card
	for _, c := range candidates {
		chances := c.replies(g, asked)
		if after[c.category] == nil {
			after[c.category] = make([][]float64, len(chances))
		}
		before[c.category] = append(before[c.category], c.chance)
		for reply, chance := range chances {
			if chance > 0 {
				after[c.category][reply] = append(after[c.category][reply], chance*c.chance)
			}
		}
	}
	for category := range g.Categories {
		removed += weightedDoubt(before[category])
		for _, chances := range after[category] {
			removed -= weightedDoubt(chances)
		}
	}
	return removed
}

// replies gives the chance that each player shows each card. Nobody showing takes the asker's
// own place. A player who has a choice is taken to show any card alike.
func (c candidate) replies(g *whodunit.Game, asked whodunit.Cards) []float64 {
	cards := slices.Collect(asked.All())
	chances := make([]float64, g.Players*len(cards))
	share := 1 / float64(len(c.deals))
	for i := range c.deals {
		shower, held := c.deals[i].reply(g, asked)
		if held == 0 {
			chances[shower*len(cards)] += share
		}
		for index, card := range cards {
			if held.Has(card) {
				chances[shower*len(cards)+index] += share / float64(held.Len())
			}
		}
	}
	return chances
}

// weightedDoubt is the doubt among some chances, times their sum. Doubt is the sum of the square roots
// of their shares. Entropy would all but ignore an unlikely card, which takes a turn to rule out like any other.
func weightedDoubt(chances []float64) float64 {
	var total, roots float64
	for _, chance := range chances {
		total += chance
		roots += math.Sqrt(chance)
	}
	return math.Sqrt(total) * roots
}

// CardToShow picks, of some cards in the keeper's hand, the one that the asker could best have guessed
// from what was said and shown to them. isKnown says that they could be sure of it.
func CardToShow(ctx context.Context, g *whodunit.Game, asker int, held whodunit.Cards) (_ int, isKnown bool, _ error) {
	seen := *g
	seen.Events = nil
	for _, e := range g.Events {
		if e.Kind == whodunit.Suggestion && e.Holder != asker && e.Shower != asker {
			e.Shown = whodunit.None
		}
		if e.Kind != whodunit.Sighting || e.Holder == asker || e.Holder > g.Envelope() {
			seen.Events = append(seen.Events, e)
		}
	}
	odds, err := seen.Count(ctx, nil)
	if err != nil {
		return 0, false, err
	}
	best := byChance(odds, g.Me, held)[0]
	return best, odds.Certain().Has[g.Me].Has(best), nil
}
