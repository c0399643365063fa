package advice

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/workings/solver/whodunit"
)

func simulated(t testing.TB, seed uint64, players, turns int) (*whodunit.Game, []int, whodunit.Odds) {
	log, holders, _ := whodunit.Simulate(seed, players, turns)
	game, _, err := whodunit.Parse(log)
	if err != nil {
		t.Fatal(err)
	}
	odds, _ := game.Count(t.Context(), nil)
	return game, holders, odds
}

func TestTheSampleAgreesWithTheExactOdds(t *testing.T) {
	for seed := range uint64(12) {
		g, _, odds := simulated(t, seed, 3+int(seed)%4, 3*int(seed))
		deals, _ := sample(t.Context(), g, samples)
		for card, holding := range odds.Holding {
			for holder, exact := range holding {
				count := len(slices.DeleteFunc(slices.Clone(deals), func(h hands) bool { return !h[holder].Has(card) }))
				want, _ := new(big.Rat).SetFrac(exact, odds.Deals).Float64()
				if got := float64(count) / samples; math.Abs(got-want) > 0.15 || want == 0 && got != 0 {
					t.Errorf("game %d: %s has %s in %.2f of the sample, and %.2f of all deals", seed, g.Holders[holder].Name, g.Cards[card], got, want)
				}
			}
		}
	}
}

func TestNoEnvelopeIsLikelierThanTheLikeliest(t *testing.T) {
	for seed := range uint64(4) {
		g, _, odds := simulated(t, seed, 3, 5+int(seed))
		best, most, _ := Likeliest(t.Context(), g, odds)
		for _, envelope := range oneOfEach(g.Categories) {
			fixed := g
			for card := range envelope.All() {
				fixed = knowing(fixed, g.Envelope(), card)
			}
			counted, _ := fixed.Count(t.Context(), nil)
			if order := counted.Deals.Cmp(most); order > 0 || envelope == best && order != 0 {
				t.Errorf("game %d: %s has %v deals, and we gave %v for %s", seed, g.Names(envelope), counted.Deals, most, g.Names(best))
			}
		}
	}
}

func TestACardIsShownAgainOnlyToWhoeverHasSeenIt(t *testing.T) {
	g, _, _ := whodunit.Parse(`players: Red, Green, Blue
hand: Baker, Judge, Axe, Rake, Mill, Pier
Blue: Clerk, Hammer, Pier - Red shows Pier`)
	held := whodunit.Cards(1)<<slices.Index(g.Cards, "Baker") | 1<<slices.Index(g.Cards, "Pier")
	for asker, want := range map[int]bool{1: false, 2: true} {
		if card, isKnown, _ := CardToShow(t.Context(), g, asker, held); g.Cards[card] != "Pier" || isKnown != want {
			t.Errorf("to %s: got %s, and known is %t", g.Holders[asker].Name, g.Cards[card], isKnown)
		}
	}
}

// A strategy picks the keeper's question.
type strategy func(t testing.TB, g *whodunit.Game, odds whodunit.Odds, random *rand.Rand) whodunit.Cards

func advised(t testing.TB, g *whodunit.Game, _ whodunit.Odds, _ *rand.Rand) whodunit.Cards {
	questions, _ := Questions(t.Context(), g)
	return questions[0].Cards
}

// unproved asks about cards whose place is not certain or, in a category that has none, about any.
func unproved(_ testing.TB, g *whodunit.Game, odds whodunit.Odds, random *rand.Rand) (asked whodunit.Cards) {
	isProved := func(card int) bool { return slices.MaxFunc(odds.Holding[card], (*big.Int).Cmp).Cmp(odds.Deals) == 0 }
	for _, category := range g.Categories {
		open := slices.DeleteFunc(slices.Collect(category.Cards.All()), isProved)
		if len(open) == 0 {
			open = slices.Collect(category.Cards.All())
		}
		asked |= 1 << open[random.IntN(len(open))]
	}
	return asked
}

// suspected is a harder rival. It asks only about cards that could still be in the envelope.
func suspected(_ testing.TB, g *whodunit.Game, odds whodunit.Odds, random *rand.Rand) (asked whodunit.Cards) {
	for _, category := range g.Categories {
		open := slices.DeleteFunc(slices.Collect(category.Cards.All()), func(card int) bool { return odds.Holding[card][g.Envelope()].Sign() == 0 })
		asked |= 1 << open[random.IntN(len(open))]
	}
	return asked
}

// play counts the keeper's turns until the envelope is certain. The other three ask at random, the same for any strategy.
func play(t testing.TB, seed uint64, choose strategy) (turns int) {
	g, holders, odds := simulated(t, seed, 4, 0)
	theirs, mine := rand.New(rand.NewPCG(seed, 1)), rand.New(rand.NewPCG(seed, 2))
	every := oneOfEach(g.Categories)
	for turn := 0; odds.Certain().Has[g.Envelope()].Len() < len(g.Categories); turn++ {
		e := whodunit.Event{Kind: whodunit.Suggestion, Holder: turn % g.Players, Shower: whodunit.None, Shown: whodunit.None}
		e.Cards = every[theirs.IntN(len(every))]
		if e.Holder == g.Me {
			e.Cards = choose(t, g, odds, mine)
			turns++
		}
		for player := range g.Passers(e) {
			held := slices.DeleteFunc(slices.Collect(e.Cards.All()), func(card int) bool { return holders[card] != player })
			if len(held) > 0 && e.Shower == whodunit.None {
				e.Shower = player
				if e.Holder == g.Me {
					e.Shown = held[mine.IntN(len(held))]
				}
			}
		}
		g.Events = append(g.Events, e)
		odds, _ = g.Count(t.Context(), nil)
	}
	return turns
}

func meanTurns(t testing.TB, games int, choose strategy) (mean, standardError float64) {
	var sum, squares float64
	for seed := range uint64(games) {
		turns := float64(play(t, seed, choose))
		sum += turns
		squares += turns * turns
	}
	mean = sum / float64(games)
	return mean, math.Sqrt((squares/float64(games) - mean*mean) / float64(games))
}

func TestAdviceBeatsAskingAtRandom(t *testing.T) {
	const games = 12
	withAdvice, _ := meanTurns(t, games, advised)
	if without, _ := meanTurns(t, games, unproved); withAdvice >= without {
		t.Errorf("%.1f turns with advice, and %.1f without", withAdvice, without)
	}
}

func BenchmarkAdvice(b *testing.B) {
	for name, choose := range map[string]strategy{"advised": advised, "random-unproved": unproved, "random-suspected": suspected} {
		b.Run(name, func(b *testing.B) {
			mean, standardError := meanTurns(b, 500, choose)
			b.ReportMetric(mean, "turns")
			b.ReportMetric(standardError, "standard-error")
		})
	}
}
