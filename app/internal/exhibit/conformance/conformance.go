// Package conformance is the test suite that every exhibit passes.
package conformance

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math/big"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"example.com/workings/app/internal/check"
	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/paint"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/scene"
	"example.com/workings/solver/input"
)

// Run checks an exhibit's declarations, and each example in each part and method.
func Run(t *testing.T, ex *exhibit.Exhibit) {
	t.Run("declarations", func(t *testing.T) { declarations(t, ex) })
	for _, example := range ex.Examples {
		for part := range ex.Parts {
			for _, method := range append(exhibit.IDs(ex.Parts[part].Methods), "")[:max(len(ex.Parts[part].Methods), 1)] {
				t.Run(fmt.Sprint(example.ID, " ", part+1, " ", method), func(t *testing.T) {
					State(t, ex, link.State{Example: example.ID, Part: part + 1, Method: method})
				})
			}
		}
	}
	if ex.Generate != nil {
		t.Run("generated", func(t *testing.T) { State(t, ex, link.State{Seed: "1", Part: len(ex.Parts)}) })
	}
}

// Open fails the test unless a state opens.
func Open(t testing.TB, ex *exhibit.Exhibit, state link.State) *player.Player {
	t.Helper()
	state.HasText = state.HasText || state.Text != ""
	state, err := player.Resolve(t.Context(), ex, state)
	must(t, err)
	p, err := player.Open(t.Context(), ex, state)
	must(t, err)
	return p
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func declarations(t *testing.T, ex *exhibit.Exhibit) {
	if ex.Name == "" || ex.Idea == "" || ex.Statement == "" || ex.InputHelp == "" || len(ex.Parts) == 0 || len(ex.Examples) == 0 {
		t.Error("a name, an idea, a statement, help, a part and an example are all needed")
	}
	key, seen := regexp.MustCompile(`^[a-z][a-z-]*$`), map[string]bool{}
	for _, option := range ex.Options {
		// A key is also an attribute of <workings-figure>, which keeps some for itself.
		if !key.MatchString(option.Key) || seen[option.Key] || link.Reserved(option.Key) ||
			regexp.MustCompile(`^(id|class|style|title|hidden|label|height|poster|sandbox|data-.*|aria-.*|on.*)$`).MatchString(option.Key) {
			t.Errorf("the key %q cannot be used", option.Key)
		}
		seen[option.Key] = true
		for part := range ex.Parts {
			value := option.DefaultIn(part + 1)
			if clean, err := option.Clean(value); value != "" && (err != nil || clean != value) {
				t.Errorf("the default of %s is not in its standard spelling: %v", option.Key, err)
			}
		}
	}
	for _, example := range ex.Examples {
		if ex.Recognise(example.Text) == exhibit.Unlike {
			t.Errorf("the example %s is not recognised", example.ID)
		}
	}
	if _, err := ex.Parse(t.Context(), " \n"); !errors.As(err, new(*input.Error)) {
		t.Errorf("an empty input gives %v, which has no line and column", err)
	}
}

// State checks one question about one input.
func State(t *testing.T, ex *exhibit.Exhibit, state link.State) {
	p := Open(t, ex, state)
	answer, err := p.Solve(t.Context())
	must(t, err)
	if answer.Text == "" && answer.Notes == nil {
		t.Error("there is no answer, and no note says why")
	}
	if answer.Text != "" {
		if verdict, err := check.Judge(t.Context(), p, answer.Text); !verdict.Right {
			t.Errorf("our own answer is judged %+v, %v", verdict, err)
		}
	}
	seekingEqualsStepping(t, p, Open(t, ex, state))
	framesAreSound(t, p, answer)

	pairs, err := player.Pairs(t.Context(), ex, p.State)
	must(t, err)
	decoded, err := link.Decode(link.Fragment(pairs))
	must(t, err)
	if again := Open(t, ex, decoded); again.State.Text != p.State.Text || !reflect.DeepEqual(again.Settings.Options, p.Settings.Options) {
		t.Errorf("its link opens as %+v", again.State)
	}
}

func picture(t *testing.T, p *player.Player, shot player.Shot) (player.Frame, string) {
	frame, err := p.Frame(t.Context(), shot)
	must(t, err)
	return frame, paint.SVG(frame.Scene, paint.ThemeNamed(""), frame.Sentence)
}

func seekingEqualsStepping(t *testing.T, stepped, sought *player.Player) {
	run, err := stepped.Run(t.Context())
	must(t, err)
	var lines, pictures []string
	for line, err := range stepped.Trace(t.Context(), new(big.Int), big.NewInt(120)) {
		must(t, err)
		if line.Sentence == "" || len(line.Fields()) != len(run.Columns()) {
			t.Fatalf("step %s has the sentence %q and the fields %q", line.Step, line.Sentence, line.Fields())
		}
		_, svg := picture(t, stepped, player.Shot{Step: line.Step, Width: 200, Height: 200})
		lines, pictures = append(lines, fmt.Sprint(line.Sentence, line.Fields())), append(pictures, svg)
	}
	for _, step := range rand.New(rand.NewPCG(1, 1)).Perm(len(lines))[:min(len(lines), 25)] {
		for line, err := range sought.Trace(t.Context(), big.NewInt(int64(step)), big.NewInt(int64(step))) {
			must(t, err)
			got := fmt.Sprint(line.Sentence, line.Fields())
			if _, svg := picture(t, sought, player.Shot{Step: line.Step, Width: 200, Height: 200}); got != lines[step] || svg != pictures[step] {
				t.Fatalf("step %d is %s when sought, but %s when stepped to, or its picture differs", step, got, lines[step])
			}
		}
	}
}

// framesAreSound looks at the first, a middle and the last step from near and
// far, at each corner, with every panel open, and with spoilers hidden.
func framesAreSound(t *testing.T, p *player.Player, answer exhibit.Answer) {
	run, err := p.Run(t.Context())
	must(t, err)
	shot := player.Shot{Width: 320, Height: 360, Panels: []string{}}
	for _, panel := range p.Exhibit.Panels {
		shot.Panels = append(shot.Panels, panel.ID)
	}
	for _, shot.Step = range []string{"0", new(big.Int).Rsh(run.Steps(), 1).String(), ""} {
		for _, move := range []player.Move{{}, {Doublings: -9}, {Doublings: 3, Still: scene.Point{X: 160, Y: 160}}, {Doublings: 5000}, {Pan: scene.Point{X: 3000, Y: -3000}}} {
			for _, at := range []scene.Point{{X: 12, Y: 12}, {X: 160, Y: 160}, {X: 308, Y: 300}} {
				shot.Moves, shot.Pointer = []player.Move{move}, &at
				frame, svg := picture(t, p, shot)
				if len(frame.Scene.Items) > 5000 || strings.Contains(svg, "NaN") || strings.Contains(svg+frame.Inspection, "%!") {
					t.Fatalf("step %q after %+v has %d items, or a number gone wrong", shot.Step, move, len(frame.Scene.Items))
				}
			}
		}
	}
	frame, svg := picture(t, p, player.Shot{Width: 720, Height: 540, VeilPicture: true, VeilSteps: true})
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		must(t, err)
		if text, ok := token.(xml.CharData); ok && len(answer.Text) > 1 && strings.Contains(string(text)+frame.Sentence, answer.Text) {
			t.Errorf("with spoilers hidden, the picture says %q", text)
		}
	}
}
