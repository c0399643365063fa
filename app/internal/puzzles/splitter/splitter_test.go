package splitter_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/conformance"
	"example.com/workings/app/internal/puzzles/splitter"
)

func TestRandomGridsInEveryMethod(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 12 {
		width, height := 1+random.IntN(7), 2+random.IntN(7)
		start, text := random.IntN(width*min(height, 2)), ""
		for cell := range width * height {
			if character := ".^"[random.IntN(2):][:1]; cell == start {
				text += "S"
			} else {
				text += character
			}
			text += strings.Repeat("\n", (cell%width+1)/width)
		}
		conformance.State(t, splitter.Puzzle, oracle, link.State{Text: text})
		for _, method := range splitter.Puzzle.Methods() {
			conformance.State(t, splitter.Puzzle, oracle, link.State{Text: text, Part: 2, Method: method})
		}
		var last puzzle.Sheet
		if err := conformance.Open(t, splitter.Puzzle, link.State{Text: text, Part: 2}).Live(t.Context(), "race", func(s puzzle.Sheet) { last = s }); err != nil {
			t.Fatal(err)
		}
		counted, computed, paths := last.Details.Rows[0][1:], last.Details.Rows[3][1:], last.Details.Rows[5]
		if fmt.Sprint(counted) != fmt.Sprint(computed) || paths[1] != "the right answer" || paths[2] != paths[1] {
			t.Errorf("the race on\n%s\nended as %v", text, last.Details.Rows)
		}
	}
}

func TestSentencesAndInspection(t *testing.T) {
	p := conformance.Open(t, splitter.Puzzle, link.State{Example: "pascal", Part: 2})
	for line, err := range p.Trace(t.Context(), big.NewInt(1), big.NewInt(1)) {
		if want := "Row 2: 1 path hits the splitter in column 7, so 1 goes left and 1 goes right. That makes 2 paths."; line.Sentence != want {
			t.Errorf("got %q, %v", line.Sentence, err)
		}
	}
	frame, _ := p.Frame(t.Context(), player.FrameRequest{Cursor: "6,6"})
	if want := "Row 7, column 7: 10 + 10 = 20 paths."; frame.Inspection != want {
		t.Errorf("got %q, want %q", frame.Inspection, want)
	}
}

func TestEdits(t *testing.T) {
	p := conformance.Open(t, splitter.Puzzle, link.State{Text: "S..\n.^.\n"})
	for edit, want := range map[[2]string]string{{"splitters", "0,1"}: "S..\n^^.\n", {"splitters", "1,1"}: "S..\n...\n", {"start", "2,1"}: "...\n.^S\n", {"start", "1,1"}: "", {"splitters", "0,0"}: "S..\n.^.\n"} {
		if got, err := p.Edit(player.Edit{Tool: edit[0], Cursor: edit[1]}); got != want {
			t.Errorf("%v: got %q, %v", edit, got, err)
		}
	}
}

func TestDrawingChangesOnlyTheCellsDrawnOn(t *testing.T) {
	for text, want := range map[string]string{
		"Splits\r\n> s.. # top\r\n> .\\|\r\n\r\nthanks": "Splits\r\n> s.. # top\r\n> ^\\|\r\n\r\nthanks",
		"S,.,.\n.,^,.": "S..\n^^.\n",
	} {
		p := conformance.Open(t, splitter.Puzzle, link.State{Text: text})
		if got, err := p.Edit(player.Edit{Tool: "splitters", Cursor: "0,1"}); got != want {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}
