package whodunit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/workings/solver/whodunit"
)

// facts says what a log's events are, with no regard to their lines.
func facts(g *whodunit.Game) string {
	var said []string
	for _, e := range g.Events {
		verb := map[whodunit.EventKind]string{
			whodunit.Sighting: "has", whodunit.Denial: "lacks", whodunit.Choice: "has one of", whodunit.Accusation: "misses", whodunit.Suggestion: "asks",
		}[e.Kind]
		fact := g.Holders[e.Holder].Name + " " + verb + " " + g.Names(e.Cards)
		if e.Shower != whodunit.None {
			fact += " of " + g.Holders[e.Shower].Name
		}
		if e.Shown != whodunit.None {
			fact += " for " + g.Cards[e.Shown]
		}
		said = append(said, fact)
	}
	return strings.Join(said, "; ")
}

func TestWording(t *testing.T) {
	const four, asks = "players: Red, Green, Blue, Pink\nhands: 5, 5, 4, 4\nme: Red\n", "Red asks Baker, Axe and Mill"
	for want, lines := range map[string][]string{
		"Green has Tower":                      {"Green has a Tower", "Green has the Tower", "Turn 4: Green has Tower", "Green has got tow", "Green has Tower!", "Green has *Tower*", "Green showed me the Tower", "- Green has **Tower**", "#4 Green has Tower", "Turn #4 - Green has t"},
		"Green has Axe and Tower":              {"Green has ax t", "Green has Axe Tower", "Green has a, Tower", "Green has an Axe & a Tower", "Green has both Axe and Tower"},
		"Green has Orchard":                    {"Green has or", "Green has o"},
		"Blue has Greenhouse":                  {"Blue has green"},
		"Green has one of Tower and Vault":     {"Green has Tower or Vault", "Green has either the Tower or the Vault", "Green has one of Tower, Vault", "g has t or v"},
		"Green lacks Tower":                    {"Green does not have Tower", "Green doesn’t have the Tower", "Green lacks Tower", "Green has no Tower", "Green hasn't got Tower"},
		"Green lacks Tower and Vault":          {"Green has neither Tower nor Vault", "Green does not have Tower or Vault", "Green has none of Tower, Vault"},
		"Red misses Baker, Axe and Mill":       {"Red accuses Baker, Axe, Mill", "Red accuses Baker, Axe, Mill and is wrong", "Red wrongly accuses b a m", "Red accuses b a m\nWrong!"},
		"the envelope has Baker, Axe and Mill": {"Red accuses Baker, Axe, Mill and wins", "Red correctly accuses b a m", "Red accused Baker, Axe, Mill - correct", "Red wins with b a m"},
		asks + " of Blue": {
			"Red: Baker, Axe, Mill - Blue shows one", "Red: Baker with an Axe in the Mill, Blue shows me a card", "Turn 1: Red: b a m, Blue shows a card to Red",
			"Red: b a m, Green shows nothing, Blue shows", "**Red:** b a m - Green cannot show, Blue shows",
			"Red: Baker/Axe/Mill (Blue shows)", "| Red | Baker | Axe | Mill | Blue |", "Round 2\nRed: b a m, Green passes, Blue shows",
		},
		asks + " of Blue for Mill":                                                                   {"Red: Baker, Axe, Mill - Blue shows a Mill", "Red: b a m - Blue shows Red the Mill"},
		asks + " of Green; Blue has one of Baker, Axe and Mill":                                      {"Red: b a m - Green shows, Blue shows", "Red: b a m - Blue and Green show", "Red: b a m - Green and Blue both show one"},
		asks + " of Green for Axe; Blue lacks Baker, Axe and Mill; Pink has Mill":                    {"Red: b a m - Green shows Axe, Pink shows Mill", "Red: b a m, Green shows Axe, Blue passes, Pink shows Mill"},
		asks + " of Blue; Pink lacks Baker, Axe and Mill":                                            {"Red: b a m - Blue shows, Pink passes", "Red: b a m - Blue shows, everyone else passes"},
		asks + " of Green; Blue has one of Baker, Axe and Mill; Pink has one of Baker, Axe and Mill": {"Red: b a m - everyone shows one", "Red: b a m - Green shows, the others show"},
		"Red asks Baker, Axe and Orchard of Green":                                                   {"Red or b a green"},
		"": {"# Red: Baker, Axe, Mill - nobody", "// Green has Tower", "-----", "Thanks for any help!", "Good game everyone"},
	} {
		for _, line := range lines {
			if got := facts(parse(t, four+line)); got != want {
				t.Errorf("%q: got %q", line, got)
			}
		}
	}
	for line, want := range map[string]string{
		"Green has Baker and Tower or Vault":    `4:11: "and" with "or"`,
		"hand: Baker, Judge, Axe, Rake or Mill": `4:31: unexpected "or"`,
		"Green does not have both Axe and Mill": "4:21: a line cannot say",
		"Red: b a m - Blue shows, Blue shows":   "4:26: Blue has replied already",
		"Green has Zebra":                       `"cards pets: Cat, Dog"`,
		"pets: Cat, Dog, Newt":                  `begin it with "cards"`,
		"Blue wins!":                            "4:6: to record a win",
		"Teal got Towr":                         "4:1: unknown player",
		"Red: b a m - Green, Blue shows Axe":    "4:14: say whether Green passes or shows",
		"Gren has Towr":                         "4:1: unknown player",
	} {
		if _, _, err := whodunit.Parse(four + line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", line, err, want)
		}
	}
}

func TestWhatMayMeanTwoThingsIsRefused(t *testing.T) {
	const classic = "players: Ida, Joe, Kim\nme: Ida\n"
	for log, want := range map[string]string{
		setUp + "Green has !Tower":                        "3:11: it is not clear what !",
		setUp + "Green has Tower?":                        "3:16: it is not clear what ?",
		setUp + "Green has Tower...":                      "3:16: it is not clear what ..",
		setUp + "Green has Tower*":                        "3:16: it is not clear what *",
		setUp + "Green has Tower -":                       "3:17: it is not clear what -",
		setUp + "Green has -Tower":                        "3:11: it is not clear what -",
		setUp + "Green has Tower/Vault":                   "3:16: it is not clear what /",
		setUp + "Green has Tower | Vault":                 "3:17: it is not clear what |",
		setUp + "Green has Tower (Vault)":                 "3:17: it is not clear what (",
		setUp + "Green has Tower // Vault":                "3:17: it is not clear what //",
		setUp + "(Green has Tower)":                       "3:1: it is not clear what (",
		setUp + "-- Green has Tower":                      "3:1: it is not clear what -",
		setUp + "; Green has Tower":                       "3:1: it is not clear what ;",
		setUp + "[ ] Green has Tower":                     "3:1: it is not clear what [",
		setUp + "Red: b a m - Blue shows Axe?":            "3:28: it is not clear what ?",
		setUp + "Red: b a m - Blue shows -Axe":            "3:25: it is not clear what -",
		setUp + "hand: b j a r m p?":                      "3:18: it is not clear what ?",
		setUp + "1. -Green has Tower":                     "3:4: it is not clear what -",
		setUp + "1. (Green has Tower)":                    "3:4: it is not clear what (",
		setUp + "Green has Tower :(":                      "3:18: it is not clear what (",
		setUp + "Thanks, and Green has Tower":             "3:1: unknown player",
		setUp + "Green has a t":                           `3:13: it is not clear whether "t"`,
		setUp + "Blue has Tower, Green Vault":             `3:23: it is not clear whether "vault"`,
		classic + "Joe has dining hall":                   `3:16: it is not clear whether "hall"`,
		classic + "Joe has Colonel Plum":                  `3:17: it is not clear whether "plum"`,
		classic + "Joe has Green":                         "3:1: these cards fit both",
		setUp + "Green has Tower or Vault, Well":          `3:11: "and" with "or"`,
		setUp + "Green has Tower nor Vault":               `3:17: unexpected "nor"`,
		setUp + "Red: Baker, Axe, to - nobody":            `3:18: unexpected "to"`,
		setUp + "Red: b a m - nobody passes":              `3:21: unexpected "passes"`,
		setUp + "Red: b a m - everyone":                   `3:14: unknown player "everyone"`,
		setUp + "Blue accuses b a m\nCorrect!":            "4:1: to record a win",
		setUp + "Green has Tower\nScratch that":           "4:1: unknown player",
		setUp + `Not so: "Green has Tower"`:               "3:1: unknown player",
		setUp + "#1 Red: Baker, Hamer, Mill - nobody":     `3:16: unknown card "hamer"`,
		setUp + "1. Green has Tower\n#2. Blue has Vault":  "4:1: this # may number the turn",
		"Face-up card is Tower\n" + setUp:                 "1:1: this is no turn, but it speaks",
		"I am Green\nplayers: Red, Green, Blue":           "1:1: this is no turn, but it speaks",
		"pets: Cat, Dog, Newt\n" + setUp:                  `1:1: this is no turn; if it lists cards`,
		"players: Red, Green, Blue\nme: Red or Green":     `2:9: unexpected "or"`,
		setUp + "Green has Tower; Vault or Well":          `3:11: "and" with "or"`,
		setUp + "Green has Tower\nWrong!":                 "4:1: unknown player",
		setUp + "Green and Blue do not have Tower":        "3:7: a line is about one player",
		"players: Ann, Nadia, Cy\nAnn: b a m - NA":        `2:14: "na" may mean that nobody showed`,
		"players: Ann, Bo, Cy (anticlockwise)":            "1:19: \"Cy (anticlockwise)\" is more than a name",
		"players: Ann, Bo, Cy, in that order":             "1:23: \"in that order\" is more than a name",
		"players: Ann, You, Me\nhand: b j a r m p":        "1:1: it is not clear which player you are",
		"players: G, H, I\nhand: b j a r m p":             "1:1: it is not clear which player you are",
		"players: Red Green (away)":                       "1:20: it is not clear whether (away)",
		"players: Al, Bo, Mum and Dad\nhand: b j a r m p": "join their names with +",
	} {
		if _, _, err := whodunit.Parse(log); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", log, err, want)
		}
	}
}

func TestNamesKeepTheirOwnMarks(t *testing.T) {
	g := parse(t, "cards x: Who?, Al/Bo, (Old) Mill, Yes!\nplayers: Jo-Ann, Eh?, Cy\nEh? has who?, Al/Bo\nJoAnn lacks (old) mill")
	if got, want := facts(g), "Eh? has Who? and Al/Bo; Jo-Ann lacks (Old) Mill"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestTheLogHoldsOnlyWhatWasRead(t *testing.T) {
	g := parse(t, "> From someone@example.org\n> players: A, B # at home\n> // a secret\n> A has Tower")
	if got, want := g.Log(), "\nplayers: A, B\n\nA has Tower\n"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestWhatIsAssumedIsSaid(t *testing.T) {
	for log, want := range map[string]string{
		"**players:** Red, Green, Blue\n**hand:** b j a r m p":             "[took you to be Red",
		"Our game on Friday\n" + setUp:                                     "[set aside line 1 as a title",
		"players: Al, Bo, Mum and Dad\nhands: 6, 6, 6":                     `[read "Mum and Dad" as one name`,
		"cards toys: Kite, Top, Ball and Chain\nplayers: A, B\nhands: 1 1": `[read "Ball and Chain" as one name`,
		"players: Al and Bo, Cy and Di\n":                                  "[]",
	} {
		if _, remarks, err := whodunit.Parse(log); err != nil || !strings.HasPrefix(fmt.Sprint(remarks), want) {
			t.Errorf("%q: got %q, %v", log, remarks, err)
		}
	}
	for _, list := range []string{"Red, Green and Blue", "Red, Green, and Blue", "Red Green & Blue", "Red and Green Blue"} {
		if g := parse(t, "players: "+list); g.Players != 3 || g.Holders[2].Name != "Blue" {
			t.Errorf("%q: got %v", list, g.Holders)
		}
	}
	if _, _, err := whodunit.Parse("players: Red, Green, Blue and Pink"); err == nil || !strings.Contains(err.Error(), "to 4 players") {
		t.Errorf("four players were read as three: %v", err)
	}
}

func TestTheClassicDeck(t *testing.T) {
	for turn, want := range map[string]string{
		"Ann: Miss Scarlet, Wrench, Billiard Room - Bo shows":                 "American: Ann asks Scarlet, Wrench and Billiard Room of Bo",
		"Ann suggests Col. Mustard with the lead piping in the Hall - nobody": "British: Ann asks Mustard, Lead Pipe and Hall",
		"Ann: Rev Green, Dagger, dining - Bo shows the knife":                 "British: Ann asks Green, Dagger and Dining Room of Bo for Dagger",
		"Bo has Ms. White":                        "American: Bo has White",
		"Bo has DiningRoom, lead_pipe and MrPlum": "American: Bo has Plum, Lead Pipe and Dining Room",
		"Bo has Dr Orchid or a Spanner":           "British: Bo has one of Orchid and Spanner",
	} {
		g, remarks, err := whodunit.Parse("players: Ann, Bo, Cy\n" + turn)
		if err != nil {
			t.Fatalf("%q: %v", turn, err)
		}
		form, _, _ := strings.Cut(want, ":")
		if got := form + ": " + facts(g); len(g.Cards) != 21 || !strings.Contains(remarks[0], form) || got != want {
			t.Errorf("%q: got %q, %q", turn, got, remarks)
		}
	}
	if _, _, err := whodunit.Parse("players: Ann, Bo, Cy\nAnn: Plum, Rope, Lunge - nobody"); err == nil || !strings.Contains(err.Error(), "2:18: unknown card \"lunge\"; did you mean Lounge?") {
		t.Errorf("got %v", err)
	}
}

func TestNoCardIsInNoSet(t *testing.T) {
	if all := ^whodunit.Cards(0); all.Has(whodunit.None) || all.Has(whodunit.MaxCards) {
		t.Error("the set has what is no card")
	}
}

// Threes of shows that share cards hide from the count of disjoint ones, so the search must give up.
func TestTheSearchForASmallerClashIsBounded(t *testing.T) {
	log := largeLog(64, 3) + "hands: 15, 24, 24\n"
	for first := 0; first < 24; first += 3 {
		for i := range 3 {
			log += fmt.Sprintf("p0 has x%d or x%d\n", first+i, first+(i+1)%3)
		}
	}
	g := parse(t, log+strings.Repeat("p1 has x40 or x41\n", 900))
	clash, err := g.Clash(t.Context())
	if err != nil || clash == nil {
		t.Fatalf("got %v, %v", clash, err)
	}
	g.Events = slices.DeleteFunc(g.Events, func(e whodunit.Event) bool { return !slices.Contains(clash.Lines, e.Line) })
	if again, _ := g.Clash(t.Context()); again == nil {
		t.Errorf("lines %v do not clash", clash.Lines)
	}
}

func TestThePlayerWhoIsCalledMeHoldsTheHand(t *testing.T) {
	for players, want := range map[string]int{
		"Ann, You, Cy": 1, "Ann, Cy and I": 2, "Ann, Myself, Cy": 1, "Ann, Bo (me), Cy": 1, "Ann, Mini Me, Cy": 0,
	} {
		if got := parse(t, "players: "+players+"\nhand: b j a r m p").Me; got != want {
			t.Errorf("%s: got player %d, want %d", players, got, want)
		}
	}
}
