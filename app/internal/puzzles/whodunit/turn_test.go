package whodunit_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/conformance"
	"example.com/workings/app/internal/puzzles/whodunit"
)

func TestTheButtonsChangeOnlyTheirOwnLine(t *testing.T) {
	const players, turn = "players: Red, Green, Blue\n", "Red: b a m - Green shows, Blue shows"
	for _, c := range []struct{ text, key, want string }{
		{players, "add:Blue has Axe", players + "Blue has Axe\n"},
		{players + "# Any ideas?\n\n", "add:Blue has Axe", players + "# Any ideas?\nBlue has Axe\n"},
		{players + "Blue has Axe\r\nBlue has Mill", "replace:2:Red has Axe", players + "Red has Axe\nBlue has Mill"},
		{players + "Turn 2: Blue has Axe # slowly", "replace:2:Red has Axe", players + "Turn 2: Red has Axe # slowly\n"},
		{players + "2. Blue has Axe", "replace:2:Red has Axe", players + "2. Red has Axe\n"},
		{"> " + players + "> " + turn + "\n", "replace:2:", "> " + players},
		{`["players: Red, Green, Blue", "` + turn + `"]`, "replace:2:", "refused"},
	} {
		in, err := whodunit.Puzzle.Parse(t.Context(), c.text)
		if err != nil {
			t.Fatal(err)
		}
		got, err := in.(puzzle.Editor).Edit(puzzle.Gesture{Key: c.key}, puzzle.Settings{})
		if err != nil {
			got = "refused"
		}
		if got != c.want {
			t.Errorf("%s on %q: got %q", c.key, c.text, got)
		}
	}
}

// correct presses Correct on the last line, and then Keep at every question but the first that offers a choice.
func correct(t *testing.T, text, choice string) string {
	p := conformance.Open(t, whodunit.Puzzle, link.State{Text: text, Part: 1})
	options := map[string]string{}
	sheet := func() *puzzle.Sheet {
		frame, err := p.Frame(t.Context(), player.FrameRequest{Width: 400, Height: 400, Options: options, Panels: []string{"turn"}})
		if err != nil {
			t.Fatal(err)
		}
		return frame.Sheets["turn"]
	}
	button := sheet().Items[0].Buttons[0]
	for maps.Copy(options, button.Set); options["mended-line"] != ""; maps.Copy(options, button.Set) {
		choices := sheet().Buttons[0]
		at := slices.IndexFunc(choices, func(b puzzle.Button) bool { return b.Label == choice })
		if at < 0 && !strings.HasPrefix(choices[0].Label, "Keep: ") {
			t.Fatalf("there is nothing to keep among %v", choices)
		}
		if at >= 0 {
			choice = ""
		}
		button = choices[max(at, 0)]
	}
	if button.Edit == "" {
		return text
	}
	edited, err := p.Input.(puzzle.Editor).Edit(puzzle.Gesture{Key: button.Edit}, p.Settings)
	if err != nil {
		t.Fatal(err)
	}
	return edited
}

func TestCorrectingATurnChangesOnlyWhatIsChosen(t *testing.T) {
	for _, c := range []struct{ name, line, choice, want string }{
		{"a card seen between two others", "Bo: Doctor, Ladder, Well - Cy shows Well", "Clerk", "Bo suggests Clerk, Ladder, Well - Cy shows Well\n"},
		{"a card shown to me", "Ann: Doctor, Ladder, Well - Cy shows Well", "Hammer", "Ann suggests Doctor, Hammer, Well - Cy shows Well\n"},
		{"a card that my hand rules out", "Ann: Baker, Ladder, Well - Cy shows Baker", "Hammer", "Ann suggests Baker, Hammer, Well - Cy shows Baker\n"},
		{"an unseen card", "Turn 1: bo doc lad well, cy # slowly", "Clerk", "Turn 1: Bo suggests Clerk, Ladder, Well - Cy shows # slowly\n"},
		{"nobody", "bo doc lad well - nobody", "Clerk", "Bo suggests Clerk, Ladder, Well - nobody\n"},
		{"an accusation", "bo accuses doc lad well", "Clerk", "Bo accuses Clerk, Ladder, Well\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := correct(t, opening+c.line, ""); got != opening+c.line {
				t.Errorf("keeping everything gives %q", got)
			}
			if got := correct(t, opening+c.line, c.choice); got != opening+c.want {
				t.Errorf("choosing %s gives %q", c.choice, got)
			}
		})
	}
}

func TestAFaultKeepsItsColumnAfterASeparateAccent(t *testing.T) {
	_, err := whodunit.Puzzle.Parse(t.Context(), "players: Zo\u00e9, Bo\nZoe\u0301 has Zebra")
	if err == nil || !strings.HasPrefix(err.Error(), "2:10: unknown card") {
		t.Errorf("got %v", err)
	}
}
