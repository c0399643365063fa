package whodunit

import (
	"context"
	"errors"
	"math/big"
	"slices"
)

// Odds counts the deals that fit a log. If each is taken as equally likely, the
// chance that a holder has a card is Holding[card][holder] over Deals.
type Odds struct {
	Deals   *big.Int
	Holding [][]*big.Int
}

// Certain is the notebook of all that is true in every deal.
func (o Odds) Certain() (n Notebook) {
	for card, holding := range o.Holding {
		for holder, deals := range holding {
			if deals.Cmp(o.Deals) == 0 {
				n.Has[holder] |= just(card)
			}
			if deals.Sign() == 0 {
				n.Lacks[holder] |= just(card)
			}
		}
	}
	return n
}

// Count answers part 2 exactly. A large game can take longer than anyone will
// wait, though never much memory; progress, unless nil, is told the share of the
// cases done. The only error is the context's.
func (g *Game) Count(ctx context.Context, progress func(share float64)) (Odds, error) {
	return g.count(ctx, progress, 1<<20)
}

func (g *Game) count(ctx context.Context, progress func(float64), stateBudget int) (Odds, error) {
	c := counter{ctx: ctx, progress: progress, stateBudget: stateBudget, odds: Odds{Deals: new(big.Int)}}
	for range g.Cards {
		row := make([]*big.Int, len(g.Holders))
		for holder := range row {
			row[holder] = new(big.Int)
		}
		c.odds.Holding = append(c.odds.Holding, row)
	}
	// What the rules prove changes no count, and makes the work far smaller.
	demands := g.constraints(g.Events)
	for step := range g.Deduce(RulesV1()) {
		for holder, lacking := range step.Notebook.Lacks {
			demands.may[holder] &^= lacking
		}
	}
	if err := c.add(demands, 1); err != nil {
		return Odds{}, err
	}
	return c.odds, nil
}

type counter struct {
	ctx         context.Context
	progress    func(float64)
	stateBudget int
	done        float64
	odds        Odds
}

var errTooManyStates = errors.New("too many states")

// add counts the deals that meet demands. If that needs too much memory it
// splits on who holds one card, and counts each case by itself.
func (c *counter) add(demands constraints, share float64) error {
	if c.progress != nil {
		c.progress(c.done)
	}
	possible, err := demands.satisfiable(c.ctx)
	if err != nil || !possible {
		c.done += share
		return err
	}
	t := newTally(demands)
	err = t.run(c.ctx, c.stateBudget, c.odds)
	if !errors.Is(err, errTooManyStates) {
		c.done += share
		return err
	}
	card := t.order[0]
	holders := t.holdersOf(card)
	for _, holder := range holders {
		narrowed := demands
		narrowed.give(holder, just(card))
		if err := c.add(narrowed, share/float64(len(holders))); err != nil {
			return err
		}
	}
	return nil
}

// A tally is one count, laid out as hands that read the undecided cards in order.
type tally struct {
	constraints
	decided [maxHolders]Cards
	order   []int
	hands   []*hand
}

// A hand is what one holder still needs. Players of whom the log says exactly
// the same are pooled into one hand, and shared out by arithmetic afterwards.
type hand struct {
	holders []int
	may     Cards
	room    int
	clauses []clause
}

func (t *tally) holdersOf(card int) (holders []int) {
	for holder, may := range t.may {
		if may.Has(card) {
			holders = append(holders, holder)
		}
	}
	return holders
}

func (t *tally) room(holder int) int { return t.game.Holders[holder].Size - t.decided[holder].Len() }

func newTally(demands constraints) *tally {
	t := &tally{constraints: demands}
	for card := range t.game.Cards {
		if holders := t.holdersOf(card); len(holders) == 1 {
			t.decided[holders[0]] |= just(card)
		} else {
			t.order = append(t.order, card)
		}
	}
	clauses := slices.Clone(t.clauses)
	for _, category := range t.game.Categories {
		clauses = append(clauses, clause{t.game.Envelope(), category.Cards, true})
	}
	var mentions [MaxCards]int
	for holder := range t.game.Holders {
		h := &hand{holders: []int{holder}, may: t.may[holder] &^ t.decided[holder], room: t.room(holder)}
		for _, k := range clauses {
			met := k.has && k.metBy(t.decided[holder]) || !k.has && k.metBy(t.may[holder])
			k.cards &= h.may
			if k.holder == holder && !met && !slices.Contains(h.clauses, k) {
				h.clauses = append(h.clauses, k)
				for card := range k.cards.All() {
					mentions[card]++
				}
			}
		}
		t.pool(h)
	}
	// Once the cards of the clauses are read, only the room in each hand matters.
	slices.SortStableFunc(t.order, func(a, b int) int { return mentions[b] - mentions[a] })
	return t
}

func (t *tally) pool(h *hand) {
	for _, other := range t.hands {
		if h.clauses == nil && other.clauses == nil && h.may == other.may {
			other.holders, other.room = append(other.holders, h.holders...), other.room+h.room
			return
		}
	}
	t.hands = append(t.hands, h)
}

// run adds this count to odds, or leaves them alone if it fails.
func (t *tally) run(ctx context.Context, stateBudget int, odds Odds) error {
	machines := make([]machine, len(t.hands))
	for i, h := range t.hands {
		var err error
		machines[i], err = newMachine(ctx, h, t.order)
		if err != nil {
			return err
		}
	}
	together := joining{machines: machines, stateBudget: stateBudget}
	total, taking, err := together.count(ctx, len(t.order))
	if err != nil {
		return err
	}
	ways := big.NewInt(1) // to share out the pooled hands
	for _, h := range t.hands {
		left := h.room
		for _, holder := range h.holders {
			ways.Mul(ways, new(big.Int).Binomial(int64(left), int64(t.room(holder))))
			left -= t.room(holder)
		}
	}
	deals := new(big.Int).Mul(total.big(), ways)
	odds.Deals.Add(odds.Deals, deals)
	for i, h := range t.hands {
		for _, holder := range h.holders {
			for card := range t.decided[holder].All() {
				odds.Holding[card][holder].Add(odds.Holding[card][holder], deals)
			}
			for position, card := range t.order {
				part := taking[position][i].big()
				part.Mul(part, ways).
					Mul(part, big.NewInt(int64(t.room(holder)))).
					Quo(part, big.NewInt(int64(max(h.room, 1))))
				odds.Holding[card][holder].Add(odds.Holding[card][holder], part)
			}
		}
	}
	return nil
}
