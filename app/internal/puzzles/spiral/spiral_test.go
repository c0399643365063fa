package spiral_test

import (
	"math/big"
	"reflect"
	"strings"
	"testing"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle/conformance"
	"example.com/workings/app/internal/puzzles/spiral"
	solver "example.com/workings/solver/spiral"
)

func TestEveryRuleAndColouring(t *testing.T) {
	for _, rule := range []string{"count", "sum", "fibonacci"} {
		for _, colour := range []string{"parity", "primes"} {
			conformance.State(t, spiral.Puzzle, oracle, link.State{Example: "huge", Part: 2, Options: map[string]string{"rule": rule, "colour": colour}})
		}
	}
	conformance.State(t, spiral.Puzzle, oracle, link.State{Text: strings.Repeat("9", 1000)})
}

func TestTheLargestInputIsWithinTheBudget(t *testing.T) {
	text := strings.Repeat("9", 1000)
	limit, _ := new(big.Int).SetString(text, 10)
	p := conformance.Open(t, spiral.Puzzle, link.State{Text: text, Part: 2})
	want := solver.FirstSumAbove(limit).String()
	if answer, err := p.Solve(t.Context()); answer.Text != want {
		t.Fatalf("got %+v, %v", answer, err)
	}
	// The last step is many checkpoints from the first.
	if frame, _ := p.Frame(t.Context(), player.FrameRequest{}); !strings.Contains(frame.Sentence, want[:6]+"…"+want[len(want)-6:]) {
		t.Errorf("got %q", frame.Sentence)
	}
}

func TestLegsAreNamedByDirectionAndLength(t *testing.T) {
	var legs []string
	for line, err := range conformance.Open(t, spiral.Puzzle, link.State{Text: "13"}).Trace(t.Context(), big.NewInt(2), big.NewInt(13)) {
		if err != nil {
			t.Fatal(err)
		}
		if _, rest, _ := strings.Cut(line.Sentence, "“"); strings.HasPrefix(line.Sentence, "Move 1 ") {
			legs = append(legs, rest[:strings.Index(rest+"”", "”")])
		}
	}
	if got := strings.Join(legs, ", "); got != "right 1, up 1, left 2, down 2, right 3, up 3" {
		t.Errorf("got %s", got)
	}
}

func TestANewColourDrawsAsIfItHadBeenAskedFor(t *testing.T) {
	for _, rule := range []string{"count", "sum"} {
		open := func(colour string) *player.Player {
			return conformance.Open(t, spiral.Puzzle, link.State{Text: "747", Part: 2, Options: map[string]string{"rule": rule, "colour": colour}})
		}
		changing := open("size")
		for _, colour := range []string{"primes", "parity", "size"} {
			fresh := open(colour)
			want, _ := fresh.Frame(t.Context(), player.FrameRequest{})
			got, err := changing.Frame(t.Context(), player.FrameRequest{Options: fresh.Question.Options})
			if err != nil || !reflect.DeepEqual(got.Scene, want.Scene) {
				t.Errorf("%s in %s differs: %v", rule, colour, err)
			}
		}
	}
}

func TestAHiddenFrameDoesNotLocateTheTarget(t *testing.T) {
	p := conformance.Open(t, spiral.Puzzle, link.State{Text: "1024"})
	for hidden, want := range map[player.Hidden]int{player.HideNothing: 2, player.HideAnswer: 1, player.HideSteps: 1} {
		if frame, _ := p.Frame(t.Context(), player.FrameRequest{Step: "1", Hidden: hidden}); len(frame.Places) != want {
			t.Errorf("at level %d: got %v", hidden, frame.Places)
		}
	}
}
