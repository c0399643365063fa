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

// A suspicion is a card that may be in the envelope, with a sample of the deals in which it is.
// Each has its own, since one of all deals would miss an unlikely card, which must still be ruled out.
type suspicion struct {
	category int
	chance   float64
	deals    []hands
}

// Questions ranks them all, best first, on a sample of the deals that fit the log.
// It returns none if the envelope is certain. The game must have a Me, and be possible.
func Questions(ctx context.Context, g *whodunit.Game) ([]Question, error) {
	suspicions, err := suspicionsOf(ctx, g)
	if suspicions == nil || err != nil {
		return nil, err
	}
	var questions []Question
	for _, cards := range oneOfEach(g.Categories) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		questions = append(questions, Question{cards, worth(g, suspicions, cards)})
	}
	slices.SortStableFunc(questions, func(a, b Question) int { return cmp.Compare(b.Worth, a.Worth) })
	return questions, nil
}

func suspicionsOf(ctx context.Context, g *whodunit.Game) (suspicions []suspicion, err error) {
	odds, err := g.Count(ctx, nil)
	if err != nil {
		return nil, err
	}
	var cards []int
	for i, category := range g.Categories {
		for card := range category.Cards.All() {
			if deals := odds.Holding[card][g.Envelope()]; deals.Sign() > 0 && deals.Cmp(odds.Deals) < 0 {
				chance, _ := new(big.Rat).SetFrac(deals, odds.Deals).Float64()
				suspicions = append(suspicions, suspicion{category: i, chance: chance})
				cards = append(cards, card)
			}
		}
	}
	for i, card := range cards {
		suspicions[i].deals, err = sample(ctx, knowing(g, g.Envelope(), card), samples/len(cards))
		if err != nil {
			return nil, err
		}
	}
	return suspicions, nil
}

// IsCertain reports whether every deal has the same envelope.
func IsCertain(g *whodunit.Game, odds whodunit.Odds) bool {
	return !slices.ContainsFunc(odds.Holding, func(holding []*big.Int) bool {
		deals := holding[g.Envelope()]
		return deals.Sign() != 0 && deals.Cmp(odds.Deals) != 0
	})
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
func worth(g *whodunit.Game, suspicions []suspicion, asked whodunit.Cards) (removed float64) {
	before := make([][]float64, len(g.Categories))
	after := make([][][]float64, len(g.Categories)) // by category and reply, the chance of that and each card
	for _, s := range suspicions {
		chances := s.replies(g, asked)
		if after[s.category] == nil {
			after[s.category] = make([][]float64, len(chances))
		}
		before[s.category] = append(before[s.category], s.chance)
		for reply, chance := range chances {
			if chance > 0 {
				after[s.category][reply] = append(after[s.category][reply], chance*s.chance)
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
func (s suspicion) replies(g *whodunit.Game, asked whodunit.Cards) []float64 {
	cards := slices.Collect(asked.All())
	chances := make([]float64, g.Players*len(cards))
	share := 1 / float64(len(s.deals))
	for i := range s.deals {
		shower, held := s.deals[i].reply(g, asked)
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
func CardToShow(
	ctx context.Context,
	g *whodunit.Game,
	asker int,
	held whodunit.Cards,
) (best int, isKnown bool, err error) {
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
	best = slices.MaxFunc(
		slices.Collect(held.All()),
		func(a, b int) int { return odds.Holding[a][g.Me].Cmp(odds.Holding[b][g.Me]) },
	)
	return best, odds.Holding[best][g.Me].Cmp(odds.Deals) == 0, nil
}
