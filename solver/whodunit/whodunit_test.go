package whodunit_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/workings/solver/internal/seededtest"
	"example.com/workings/solver/whodunit"
)

func TestMain(m *testing.M) { seededtest.Main(m) }

func parse(t rapid.TB, log string) *whodunit.Game {
	game, _, err := whodunit.Parse(log)
	if err != nil {
		t.Fatalf("%v in\n%s", err, log)
	}
	return game
}

// allDeals hands out the cards in every possible way.
func allDeals(g *whodunit.Game, deal []int) (deals [][]int) {
	if len(deal) == len(g.Cards) {
		for _, category := range g.Categories {
			if !holdsAny(deal, g.Envelope(), category.Cards) {
				return nil
			}
		}
		return [][]int{slices.Clone(deal)}
	}
	for holder, hand := range g.Holders {
		if len(slices.DeleteFunc(slices.Clone(deal), func(h int) bool { return h != holder })) < hand.Size {
			deals = append(deals, allDeals(g, append(deal, holder))...)
		}
	}
	return deals
}

func holdsAny(deal []int, holder int, cards whodunit.Cards) bool {
	return slices.ContainsFunc(slices.Collect(cards.All()), func(card int) bool { return deal[card] == holder })
}

func holdsAll(deal []int, holder int, cards whodunit.Cards) bool {
	return !slices.ContainsFunc(slices.Collect(cards.All()), func(card int) bool { return deal[card] != holder })
}

// couldHappen replays one event against a deal.
func couldHappen(g *whodunit.Game, deal []int, e whodunit.Event) bool {
	switch e.Kind {
	case whodunit.Sighting:
		return holdsAll(deal, e.Holder, e.Cards)
	case whodunit.Accusation:
		return !holdsAll(deal, g.Envelope(), e.Cards)
	case whodunit.Denial:
		return !holdsAny(deal, e.Holder, e.Cards)
	case whodunit.Choice:
		return holdsAny(deal, e.Holder, e.Cards)
	}
	for i := 1; i < g.Players; i++ {
		if player := (e.Holder + i) % g.Players; holdsAny(deal, player, e.Cards) {
			return player == e.Shower && (e.Shown == whodunit.None || deal[e.Shown] == player)
		}
	}
	return e.Shower == whodunit.None
}

// smallLog makes logs at random, so many cannot be true.
func smallLog(t *rapid.T) string {
	log := "cards x: a, b, c\ncards y: d, e, f, g\nplayers: P, Q, R\n" +
		rapid.SampledFrom([]string{"hands: 2 2 1\n", "hands: 1 1 3\n", "hands: 3 0 2\n", "hands: 2 1 1\nface up: g\n"}).Draw(t, "deal")
	for range rapid.IntRange(0, 7).Draw(t, "turns") {
		players := rapid.Permutation([]string{"P", "Q", "R"}).Draw(t, "players")
		x, y := rapid.SampledFrom([]string{"a", "b", "c"}).Draw(t, "x"), rapid.SampledFrom([]string{"d", "e", "f", "g"}).Draw(t, "y")
		asks := players[0] + ": " + x + " " + y + ", "
		log += rapid.SampledFrom([]string{
			asks + players[1] + " shows", asks + players[2] + " shows", asks + players[1] + " shows " + y, asks + "nobody",
			players[0] + " accuses " + x + " " + y, players[0] + " has " + x,
			players[0] + " has " + x + " or " + y, players[0] + " lacks " + y, players[0] + " accuses " + x + " " + y + " and wins",
		}).Draw(t, "turn") + "\n"
	}
	return log
}

func TestSmallGamesAgainstEnumeration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := parse(t, smallLog(t))
		var fitting [][]int
		var eventsMet []uint // by each deal
		for _, deal := range allDeals(g, nil) {
			met := uint(0)
			for i, e := range g.Events {
				if couldHappen(g, deal, e) {
					met |= 1 << i
				}
			}
			if eventsMet = append(eventsMet, met); bits.OnesCount(met) == len(g.Events) {
				fitting = append(fitting, deal)
			}
		}
		checkCounts(t, g, fitting)
		checkClash(t, g, eventsMet)
		for _, deal := range fitting {
			checkDeductions(t, g, deal)
		}
	})
}

func checkCounts(t *rapid.T, g *whodunit.Game, fitting [][]int) {
	for _, count := range []func(context.Context, func(float64)) (whodunit.Odds, error){g.Count, g.CountInPieces} {
		odds, err := count(t.Context(), nil)
		if err != nil || odds.Deals.Int64() != int64(len(fitting)) {
			t.Fatalf("counted %v, %v; want %d", odds.Deals, err, len(fitting))
		}
		certain := odds.Certain()
		for card, row := range odds.Holding {
			for holder, got := range row {
				want := len(slices.DeleteFunc(slices.Clone(fitting), func(deal []int) bool { return deal[card] != holder }))
				if got.Int64() != int64(want) {
					t.Fatalf("card %d, holder %d: %v deals, want %d", card, holder, got, want)
				}
				if certain.Has[holder].Has(card) != (want == len(fitting)) || certain.Lacks[holder].Has(card) != (want == 0) {
					t.Fatalf("card %d, holder %d: in %d of %d deals, but %+v is certain", card, holder, want, len(fitting), certain)
				}
			}
		}
	}
}

func checkClash(t *rapid.T, g *whodunit.Game, eventsMet []uint) {
	clashes := func(events uint) bool {
		return !slices.ContainsFunc(eventsMet, func(met uint) bool { return met&events == events })
	}
	fewest := -1
	for events := range uint(1) << len(g.Events) {
		if clashes(events) && (fewest < 0 || bits.OnesCount(events) < fewest) {
			fewest = bits.OnesCount(events)
		}
	}
	clash, err := g.Clash(t.Context())
	if err != nil || (clash == nil) != (fewest < 0) {
		t.Fatalf("got %v, %v; the smallest clash has %d lines", clash, err, fewest)
	}
	if clash != nil {
		var named uint
		for _, line := range clash.Lines {
			named |= 1 << slices.IndexFunc(g.Events, func(e whodunit.Event) bool { return e.Line == line })
		}
		if !clashes(named) || len(clash.Lines) != fewest || !clash.Smallest {
			t.Fatalf("got %+v; the smallest clash has %d lines", clash, fewest)
		}
	}
}

func checkDeductions(t rapid.TB, g *whodunit.Game, deal []int) (rulesUsed uint) {
	for _, step := range slices.Concat(slices.Collect(g.Deduce(whodunit.RulesV1())), slices.Collect(g.Deduce(whodunit.RulesV2()))) {
		for _, mark := range slices.Concat(step.Marks, step.Premises) {
			if mark.Has && !holdsAll(deal, mark.Holder, mark.Cards) || !mark.Has && holdsAny(deal, mark.Holder, mark.Cards) {
				t.Fatalf("%q contradicts the deal %v", step.Reason, deal)
			}
			rulesUsed |= 1 << step.Rule
		}
	}
	return rulesUsed
}

func TestDeduceUsesOnlyTheRulesThatItIsGiven(t *testing.T) {
	g := parse(t, setUp+"Red: b a m - Blue shows Axe")
	steps := slices.Collect(g.Deduce([]whodunit.Rule{{}, whodunit.RulesV1()[3]}))
	if len(steps) != 2 || steps[0].Rule != 1 || !strings.Contains(steps[0].Reason, "Green passed") {
		t.Errorf("got %+v", steps)
	}
}

func TestOnlyVersion2FindsTheCardThatACrowdedHandNeeds(t *testing.T) {
	g := parse(t, `players: A, B, C, D, E, F
A: Baker, Axe, Mill - B shows
A: Baker, Hammer, Pier - B shows
A: Baker, Rake, Well - B shows
A: Baker, Needle, Tower - B shows`)
	for want, steps := range map[string][]whodunit.Step{"": slices.Collect(g.Deduce(whodunit.RulesV1())), "Baker": slices.Collect(g.Deduce(whodunit.RulesV2()))} {
		if got := g.Names(steps[len(steps)-1].Notebook.Has[1]); got != want {
			t.Errorf("B has %q, want %q", got, want)
		}
	}
}

func TestSimulatedGamesAreDeducedSoundly(t *testing.T) {
	var used uint
	for seed := range 1000 {
		log, deal, err := whodunit.Simulate(uint64(seed), 3+seed%4, 5+seed%45)
		if err != nil {
			t.Fatal(err)
		}
		g := parse(t, log)
		used |= checkDeductions(t, g, deal)
		if clash, _ := g.Clash(t.Context()); clash != nil {
			t.Fatalf("seed %d: a true log clashes at %v", seed, clash.Lines)
		}
	}
	if bits.OnesCount(used) != len(whodunit.RulesV2()) {
		t.Errorf("only rules %b ever fired", used)
	}
}

func largeLog(cards, players int) string {
	log := "cards x: x0"
	for i := 1; i < cards; i++ {
		log += fmt.Sprintf(", x%d", i)
	}
	log += "\nplayers: p0"
	for i := 1; i < players; i++ {
		log += fmt.Sprintf(", p%d", i)
	}
	return log + "\n"
}

func TestCountsPastMachineWords(t *testing.T) {
	log := largeLog(64, 9)
	want := new(big.Int).MulRange(1, 64)
	want.Quo(want, new(big.Int).Exp(big.NewInt(5040), big.NewInt(9), nil))
	if odds, _ := parse(t, log).Count(t.Context(), nil); odds.Deals.Cmp(want) != 0 {
		t.Errorf("got %v, want 64!/7!⁹ = %v", odds.Deals, want)
	}
	// A pass keeps three players from being pooled, so the wide counts carry.
	log = largeLog(64, 3) + "p0: x1, p2 shows\np1: x2, p0 shows\n"
	want = new(big.Int).Binomial(62, 20)
	want.Mul(want, new(big.Int).Binomial(42, 20)).Mul(want, big.NewInt(22))
	if odds, _ := parse(t, log).Count(t.Context(), nil); odds.Deals.Cmp(want) != 0 {
		t.Errorf("got %v, want %v", odds.Deals, want)
	}
}

func TestCountReportsProgressAndStops(t *testing.T) {
	log, _, _ := whodunit.Simulate(1, 6, 6)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := parse(t, log).CountInPieces(ctx, func(share float64) {
		if share > 0 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

const setUp = "players: Red, Green, Blue\nme: Red\n"

func TestWaysToWriteATurn(t *testing.T) {
	want := parse(t, setUp+"Red: Baker, Axe, Mill - Blue shows Axe").Events
	for _, turn := range []string{
		"red b a m blue a", "RED suggests mill, AXE, bak; Green passes; Blue shows me the axe.", "3. I ask Baker with the Axe in the Mill → Bl: Axe",
		"r: b, a, m, g passed, b showed axe # at last", "Me: Baker, Axe, Mill, Blue Axe",
	} {
		if got := parse(t, setUp+turn).Events; !slices.Equal(got, want) {
			t.Errorf("%q: got %+v, want %+v", turn, got, want)
		}
	}
	want = parse(t, setUp+"Red: b a m nobody").Events
	for _, turn := range []string{"Red: b a m, Green and Blue pass", "Red: b a m - no one shows", "Red: b a m, Green, Blue pass", "Red: b a m all pass"} {
		if got := parse(t, setUp+turn).Events; !slices.Equal(got, want) {
			t.Errorf("%q: got %+v, want %+v", turn, got, want)
		}
	}
}

func TestErrors(t *testing.T) {
	for log, want := range map[string]string{
		"":              "1:1: the input is empty",
		"404 Not Found": "1:1: no players are listed (this looks like a failed download)",
		setUp + "Red: Baker, Hamer, Mill, nobody":        `3:13: unknown card "hamer"; did you mean Hammer?`,
		setUp + "Gren: b a m nobody":                     `3:1: unknown player "gren"; did you mean Green?`,
		setUp + "Red: Baker, Clerk, Mill, nobody":        "3:13: Clerk is a second card of its category",
		setUp + "Red: b a m":                             "3:11: say how the turn ended",
		setUp + "Red: b a m, Blue shows Well":            "3:24: Well was not suggested",
		setUp + "Red: b a m, Blue passes, Green shows":   "3:13: by the playing order Blue",
		setUp + "hand: b c":                              "3:6: 2 cards are listed, but the hand of Red holds 6",
		"players: A B C D":                               `1:1: 18 cards do not deal evenly to 4 players; add a line such as "hands: 5, 5, 4, 4"`,
		"players: Rose, Ruby\nr: b a m nobody":           `2:1: "r" could be Rose or Ruby`,
		largeLog(65, 2):                                  "more than 64 cards",
		largeLog(12, 11):                                 "more than 10 players",
		setUp + strings.Repeat("r b a m nobody\n", 1001): "1003:1: the log has more than 1,000 events",
	} {
		if _, _, err := whodunit.Parse(log); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %s", log, err, want)
		}
	}
	if g := parse(t, setUp+strings.Repeat("r b a m nobody\n", 1000)); len(g.Events) != 1000 {
		t.Errorf("read %d events at the limit", len(g.Events))
	}
}

func FuzzParse(f *testing.F) {
	f.Add("> players: Al, Bo and Cy\n> #1 Al: Col Mustard, a rope, Hall - Bo and Cy show\n> Turn 2: Bo has Plum or Knife\n> Cy does not have Study\n> thanks")
	f.Add(`["people: a, b and c", "items: d, e", "players: P, Q", "hands: 2 1", "P: a d - everyone shows", "Q accuses b e and wins"]`)
	log, _, _ := whodunit.Simulate(1, 4, 6)
	f.Add(log)
	f.Add("Title\ncards x: a b, c d, e\nplayers: P Q\nface up: e\nhands: 1 0\nP accuses a\nQ: c - P passes\nP has a")
	f.Fuzz(func(t *testing.T, text string) {
		g, _, err := whodunit.Parse(text)
		if seededtest.Placed(t, err) {
			return
		}
		for step := range g.Deduce(whodunit.RulesV1()) {
			if step.Reason == "" {
				t.Fatal("a step has no reason")
			}
		}
	})
}

func BenchmarkCountEveryTurn(b *testing.B) {
	for b.Loop() {
		for seed := range 8 {
			for turns := range 30 {
				log, _, _ := whodunit.Simulate(uint64(seed), 3+seed%4, turns)
				if _, err := parse(b, log).Count(b.Context(), nil); err != nil {
					b.Fatal(err)
				}
			}
		}
	}
}
