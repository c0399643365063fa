package whodunit_test

import (
	"slices"
	"strconv"
	"testing"

	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle/conformance"
	"example.com/workings/app/internal/puzzles/whodunit"
)

const describe = `case Event: return fmt.Sprint("line ", v.line)`

const crowdedHand = `players: A, B, C, D, E, F
A: Baker, Axe, Mill - B shows
A: Baker, Hammer, Pier - B shows
A: Baker, Rake, Well - B shows
A: Baker, Needle, Tower - B shows
`

// largeDeck has more deals than 64 bits can count.
const largeDeck = `cards x: a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, a1, b1, c1, d1, e1, f1, g1, h1, i1, j1, k1, l1, m1, n1, o1, p1, q1
players: A, B, C
`

var untidy = []string{
	"players: Ann, You, Cy\nhand: Baker, Judge, Axe, Mill, Pier, Rake\nAnn: Clerk, Needle, Tower - nobody\n",
	"players: Ann, Bo, Cy, Di\nhand: Baker, Judge, Axe, Mill\n",
	"players: Ann, Bo, Cy\nhand: Baker, Judge, Axe\n",
	"players: A, B, C\nB has Tower\n",
	"players: A, B, C\nA suggests Baker, Axe, Mill - B shows\n",
	"players: A, B, C\nA: Baker, Axe, Mill - B shows, C shows\n",
	"players: A, B, C\nA accuses Baker, Axe, Mill and wins\n",
	"players: A, B, C\n# A: Baker, Axe, Mill - nobody\n",
	"players: Mary Ann, Bo\n",
}

func games(count int, players, turns string) (inputs []link.State) {
	for seed := range count {
		inputs = append(inputs, link.State{Seed: strconv.Itoa(seed), Options: map[string]string{"players": players, "turns": turns}})
	}
	return inputs
}

func TestListings(t *testing.T) {
	examples := []link.State{{Example: "mid-game"}, {Example: "new-game"}, {Example: "own-deck"}}
	conformance.Listings(t, whodunit.Puzzle, whodunit.Listing, describe, []conformance.Trial{
		{Question: link.State{Part: 1}, Inputs: slices.Concat(examples, games(4, "3", "14"), games(6, "4", "30"), games(8, "6", "45"))},
		{Question: link.State{Part: 1, Options: map[string]string{"rules": "v2"}}, Inputs: append(games(8, "6", "45"), link.State{Text: crowdedHand})},
		{Question: link.State{Part: 2}, Inputs: slices.Concat(examples, games(3, "3", "20"), games(1, "4", "8"), []link.State{{Text: largeDeck}}), Untidy: untidy},
	})
}

func TestWhatIsSaidAroundTheCode(t *testing.T) {
	for _, c := range []struct {
		state link.State
		step  string
		visit int
		want  string
	}{
		{link.State{Example: "own-deck"}, "2", 0, "seen-cards; start: round 1; seen-cards: pass 1; pass: 1; marks: 0 → 3; next: go again"},
		{link.State{Example: "own-deck"}, "9", 0, "one-holder; start: round 2; one-holder: pass 1; pass: 1; marks: 20 → 21; next: go again"},
		{link.State{Example: "own-deck"}, "11", 0, "settled; start: round 3; round: 3; marks: 23 → 23; next: stop"},
		{link.State{Example: "own-deck", Part: 2}, "2", 0, "count; deals at first: 1,440; deals now: 32"},
	} {
		if got := conformance.Told(t, conformance.Open(t, whodunit.Puzzle, c.state), c.step, c.visit); got != c.want {
			t.Errorf("step %s: got\n%s, want\n%s", c.step, got, c.want)
		}
	}
}
