package whodunit_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/conformance"
	"example.com/workings/app/internal/puzzles/whodunit"
)

const opening = "players: Ann, Bo, Cy\nhand: Baker, Judge, Axe, Rake, Mill, Pier\n"

func TestAnswers(t *testing.T) {
	for _, c := range []struct {
		name, turns string
		part        int
		want, note  string
	}{
		{"no turn yet", "", 1, "?, ?, ?", ""},
		{"the deals before any turn", "", 2, "103488", "equally likely"}, // 4 × 4 × 7 envelopes, and 6 of 12 cards for Bo
		{"nobody shows", "Ann: Clerk, Axe, Mill - nobody", 1, "Clerk, ?, ?", ""},
		{"a card in two hands", "Ann: Baker, Hammer, Well - Bo shows Baker", 1, "", "no deal fits lines 2 and 3"},
	} {
		t.Run(c.name, func(t *testing.T) {
			answer, err := conformance.Open(t, whodunit.Puzzle, link.State{Text: opening + c.turns, Part: c.part}).Solve(t.Context())
			if err != nil || answer.Text != c.want || !strings.Contains(strings.Join(answer.Notes, " "), c.note) {
				t.Errorf("got %q, %q, %v", answer.Text, answer.Notes, err)
			}
		})
	}
}

const proved = opening + "Ann: Clerk, Needle, Tower - nobody\nBo has Vault\n"

func TestAChanceIsRoundedOnce(t *testing.T) {
	p := conformance.Open(t, whodunit.Puzzle, link.State{Text: proved, Part: 2})
	frame, err := p.Frame(t.Context(), player.FrameRequest{Width: 720, Height: 540})
	if err != nil {
		t.Fatal(err)
	}
	shown := map[string]bool{}
	for _, item := range frame.Scene.Items {
		if label, isLabel := item.(scene.Label); isLabel {
			shown[label.Text] = true
		}
	}
	if !shown["45%"] || !shown["55%"] || shown["46%"] { // 5 in 11 is 45.45%
		t.Errorf("got %v", shown)
	}
}

func TestTheOddsOfAHiddenAnswerEndBeforeTheEnvelopeIsCertain(t *testing.T) {
	p := conformance.Open(t, whodunit.Puzzle, link.State{Text: proved + "Cy has Well", Part: 2})
	if last, err := p.LastStep(t.Context(), player.HideAnswer); err != nil || last.Int64() != 1 {
		t.Errorf("got step %v, %v", last, err)
	}
}

// Only version 2 proves the Ladder in this game, which has no accusation to skip.
func TestAMistakeUsesTheRulesThatAreAskedFor(t *testing.T) {
	options := map[string]string{"rules": "v2", "players": "5", "turns": "18"}
	p := conformance.Open(t, whodunit.Puzzle, link.State{Seed: "163", Part: 1, Options: options})
	at := slices.IndexFunc(whodunit.Puzzle.Mistakes, func(m puzzle.Mistake) bool { return m.ID == "no-accusations" })
	if got := whodunit.Puzzle.Mistakes[at].Run(t.Context(), p.Input, p.Settings)[0].Answer; got != "Sailor, Ladder, ?" {
		t.Errorf("got %q", got)
	}
}

func TestAPlayerCalledMeIsSpokenOfInTheFirstPerson(t *testing.T) {
	const game = "players: Me, Bo, Cy\nhand: Baker, Judge, Axe, Rake, Mill, Pier\n" +
		"Me: Clerk, Needle, Tower - Bo shows Clerk\nCy: Doctor, Ladder, Well - Bo\nBo: Baker, Ladder, Well - Me shows Baker\nMe accuses Doctor, Hammer, Well"
	said := ""
	for part := 1; part <= 2; part++ {
		p := conformance.Open(t, whodunit.Puzzle, link.State{Text: game, Part: part})
		last, _ := p.LastStep(t.Context(), 0)
		for step := range last.Int64() + 1 {
			frame, err := p.Frame(t.Context(), player.FrameRequest{Step: strconv.FormatInt(step, 10)})
			if err != nil {
				t.Fatal(err)
			}
			said += frame.Sentence + "\n"
		}
	}
	if regexp.MustCompile(`\bMe\b|\bI (has|is|\w+[^s]s)\b`).MatchString(said) || !strings.Contains(said, "I have") || !strings.Contains(said, "I ask") {
		t.Errorf("it says:\n%s", said)
	}
}
