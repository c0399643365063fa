package advice

import (
	"context"
	"math/big"
	"math/rand/v2"
	"slices"

	"example.com/workings/solver/whodunit"
)

type hands [whodunit.MaxPlayers + 2]whodunit.Cards

// reply gives the first player who holds any of the keeper's question, or else the keeper and no cards.
func (h *hands) reply(g *whodunit.Game, asked whodunit.Cards) (shower int, held whodunit.Cards) {
	for i := 1; i < g.Players; i++ {
		shower = (g.Me + i) % g.Players
		held = h[shower] & asked
		if held != 0 {
			return shower, held
		}
	}
	return g.Me, 0
}

// A walk goes from deal to deal by passing a few cards round, and stays put if that
// breaks the log. Each move is as likely as its reverse, so in time all deals are too.
type walk struct {
	game   *whodunit.Game
	random *rand.Rand
	lacks  hands // in every deal
	loose  []int // the cards that have more than one place
	holder [whodunit.MaxCards]int
	hands  hands
}

func sample(ctx context.Context, g *whodunit.Game, count int) (deals []hands, err error) {
	const movesApart, warmUp = 60, 20
	w, err := newWalk(ctx, g)
	for i := 0; i < warmUp+count && err == nil; i++ {
		for range movesApart {
			w.move()
		}
		if i >= warmUp {
			deals = append(deals, w.hands)
		}
		err = ctx.Err()
	}
	return deals, err
}

// newWalk starts from the deal that gives each card in turn to its likeliest holder.
func newWalk(ctx context.Context, g *whodunit.Game) (*walk, error) {
	odds, err := g.Count(ctx, nil)
	if err != nil {
		return nil, err
	}
	w := &walk{game: g, random: rand.New(rand.NewPCG(1, 1))} // the same log always gets the same advice
	w.lacks = odds.Certain().Lacks
	for card, holding := range odds.Holding {
		if slices.MaxFunc(holding, (*big.Int).Cmp).Cmp(odds.Deals) != 0 {
			w.loose = append(w.loose, card)
		}
	}
	for card := range g.Cards {
		most := slices.MaxFunc(odds.Holding[card], (*big.Int).Cmp)
		holder := slices.Index(odds.Holding[card], most)
		w.holder[card] = holder
		w.hands[holder] |= 1 << card
		if most.Cmp(odds.Deals) == 0 {
			continue
		}
		g = knowing(g, holder, card)
		odds, err = g.Count(ctx, nil)
		if err != nil {
			return nil, err
		}
	}
	return w, nil
}

func (w *walk) move() {
	const most = 5
	count := min(2+w.random.IntN(most-1), len(w.loose))
	for i := range count {
		other := i + w.random.IntN(len(w.loose)-i)
		w.loose[i], w.loose[other] = w.loose[other], w.loose[i]
	}
	var takers [most]int
	next := w.hands
	for i, card := range w.loose[:count] {
		takers[i] = w.holder[w.loose[(i+1)%count]]
		if w.lacks[takers[i]].Has(card) {
			return
		}
		next[w.holder[card]] &^= 1 << card
		next[takers[i]] |= 1 << card
	}
	if !w.fits(&next) {
		return
	}
	w.hands = next
	for i, card := range w.loose[:count] {
		w.holder[card] = takers[i]
	}
}

// fits checks all that is not about one card and one holder.
func (w *walk) fits(h *hands) bool {
	envelope := h[w.game.Envelope()]
	for _, category := range w.game.Categories {
		if envelope&category.Cards == 0 {
			return false
		}
	}
	for _, e := range w.game.Events {
		switch {
		case e.Kind == whodunit.Suggestion && e.Shower != whodunit.None && h[e.Shower]&e.Cards == 0,
			e.Kind == whodunit.Choice && h[e.Holder]&e.Cards == 0,
			e.Kind == whodunit.Accusation && e.Cards&^envelope == 0:
			return false
		}
	}
	return true
}
