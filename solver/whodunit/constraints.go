package whodunit

import (
	"context"
	"errors"
	"slices"
)

// constraints is a log reduced to what it demands of a deal.
type constraints struct {
	game    *Game
	may     [maxHolders]Cards
	clauses []clause
	effort  *int // the branches that satisfiable may still try; nil for no limit
}

var errTooHard = errors.New("the search has used up its effort")

// A clause demands that a holder has at least one of some cards, or lacks one.
type clause struct {
	holder int
	cards  Cards
	has    bool
}

func (c clause) metBy(hand Cards) bool {
	if c.has {
		return c.cards&hand != 0
	}
	return c.cards&^hand != 0
}

func (g *Game) constraints(events []Event) constraints {
	c := constraints{game: g}
	for holder := range g.Holders {
		c.may[holder] = g.deck()
	}
	for _, e := range events {
		for player := range g.Passers(e) {
			c.may[player] &^= e.Cards
		}
		switch holder, seen := e.seen(); {
		case seen != 0:
			c.give(holder, seen)
		case e.Kind == Accusation:
			c.clauses = append(c.clauses, clause{g.Envelope(), e.Cards, false})
		case e.Kind == Denial:
			c.may[e.Holder] &^= e.Cards
		case e.promiser() != None:
			c.clauses = append(c.clauses, clause{e.promiser(), e.Cards, true})
		}
	}
	return c
}

func (c *constraints) give(holder int, cards Cards) {
	for other := range c.may {
		if other != holder {
			c.may[other] &^= cards
		}
	}
}

// satisfiable reports whether any deal fits. It deals without regard to the
// clauses, and branches on one that this deal breaks. Each level narrows may, so
// the recursion is no deeper than twice the deck.
func (c constraints) satisfiable(ctx context.Context) (bool, error) {
	if c.effort != nil {
		*c.effort--
		if *c.effort < 0 {
			return false, errTooHard
		}
	}
	hands, dealt := c.deal()
	if err := ctx.Err(); err != nil || !dealt {
		return false, err
	}
	broken := slices.DeleteFunc(slices.Clone(c.clauses), func(k clause) bool { return k.metBy(hands[k.holder]) })
	if len(broken) == 0 {
		return true, nil
	}
	if c.overfillsAHand() {
		return false, nil
	}
	choices := func(k clause) Cards { return k.cards & c.may[k.holder] }
	tightest := slices.MinFunc(broken, func(a, b clause) int { return choices(a).Len() - choices(b).Len() })
	for card := range choices(tightest).All() {
		with, without := c, c
		with.give(tightest.holder, just(card))
		without.may[tightest.holder] &^= just(card)
		if !tightest.has {
			with, without = without, with
		}
		if ok, err := with.satisfiable(ctx); ok || err != nil {
			return ok, err
		}
		c = without
	}
	return false, nil
}

// overfillsAHand reports whether some holder needs more cards than it has room for: its
// known ones, and one more for each of some clauses that share none.
func (c *constraints) overfillsAHand() bool {
	var anywhere, twice Cards
	for _, may := range c.may {
		twice |= anywhere & may
		anywhere |= may
	}
	var needed [maxHolders]int
	var claimed [maxHolders]Cards
	for holder, may := range c.may {
		claimed[holder] = may &^ twice
		needed[holder] = claimed[holder].Len()
	}
	for _, k := range c.clauses {
		if cards := k.cards & c.may[k.holder]; k.has && cards&claimed[k.holder] == 0 {
			claimed[k.holder] |= cards
			needed[k.holder]++
			if needed[k.holder] > c.game.Holders[k.holder].Size {
				return true
			}
		}
	}
	return false
}

// deal matches the cards to the places in the hands by augmenting paths.
func (c *constraints) deal() (hands [maxHolders]Cards, ok bool) {
	type place struct {
		holder, card int
		may          Cards
	}
	var places []place
	for holder, hand := range c.game.Holders {
		for i := range hand.Size {
			p := place{holder, None, c.may[holder]}
			if holder == c.game.Envelope() {
				p.may &= c.game.Categories[i].Cards
			}
			places = append(places, p)
		}
	}
	var owner [MaxCards]*place
	var taken, tried Cards
	var fill func(p *place) bool
	fill = func(p *place) bool {
		if free := p.may &^ taken; free != 0 {
			p.card, owner[free.first()], taken = free.first(), p, taken|just(free.first())
			return true
		}
		for p.may&^tried != 0 {
			card := (p.may &^ tried).first()
			tried |= just(card)
			if fill(owner[card]) {
				p.card, owner[card] = card, p
				return true
			}
		}
		return false
	}
	for i := range places {
		tried = 0
		if !fill(&places[i]) {
			return hands, false
		}
	}
	for _, p := range places {
		hands[p.holder] |= just(p.card)
	}
	return hands, true
}
