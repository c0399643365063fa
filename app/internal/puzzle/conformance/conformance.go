// Package conformance is the test suite that every puzzle passes.
package conformance

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"example.com/workings/app/internal/draw/paint"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/program/check"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/solver/input"
)

// Run checks a puzzle's declarations, and each example in each part and method.
func Run(t *testing.T, p *puzzle.Puzzle, oracle Oracle) {
	t.Run("declarations", func(t *testing.T) { declarations(t, p) })
	for _, example := range p.Examples {
		for i, part := range p.Parts {
			for _, method := range part.MethodIDs() {
				t.Run(fmt.Sprint(example.ID, " ", i+1, " ", method), func(t *testing.T) {
					State(t, p, oracle, link.State{Example: example.ID, Part: i + 1, Method: method})
				})
			}
		}
	}
	if p.Generate != nil {
		t.Run("generated", func(t *testing.T) { State(t, p, oracle, link.State{Seed: "1", Part: len(p.Parts)}) })
	}
}

// Open fails the test unless a link's state opens.
func Open(t testing.TB, chosen *puzzle.Puzzle, state link.State) *player.Player {
	t.Helper()
	p, _ := open(t, chosen, state)
	return p
}

func open(t testing.TB, chosen *puzzle.Puzzle, state link.State) (*player.Player, doc.Doc) {
	t.Helper()
	state.HasText = state.HasText || state.Text != ""
	d, _, err := doc.FromLink(state, chosen)
	must(t, err)
	p, err := player.OpenDoc(t.Context(), chosen, &d)
	must(t, err)
	return p, d
}

// A subject is one question about one input, under test.
type subject struct {
	*testing.T
	*player.Player
	run    puzzle.Run
	answer puzzle.Answer
}

func newSubject(t *testing.T, p *player.Player) subject {
	run, err := p.Run(t.Context())
	must(t, err)
	answer, err := p.Solve(t.Context())
	must(t, err)
	return subject{t, p, run, answer}
}

// length is how many steps the run has, counting step 0, or some most.
func (s subject) length(most int) int {
	if s.run.Steps().Cmp(big.NewInt(int64(most))) >= 0 {
		return most
	}
	return int(s.run.Steps().Int64()) + 1
}

func (s subject) step(number int) puzzle.Step {
	step, err := s.At(s.Context(), big.NewInt(int64(number)))
	must(s, err)
	return step
}

func (s subject) frame(request player.FrameRequest) player.Frame {
	frame, err := s.Frame(s.Context(), request)
	must(s, err)
	return frame
}

func svgOf(frame player.Frame) string {
	return paint.SVG(frame.Scene, paint.ThemeNamed(""), frame.Sentence)
}

// everything asks for all that can be sent of a step.
func (s subject) everything(step string, width float64, hidden player.Hidden) player.FrameRequest {
	request := player.FrameRequest{Step: step, Width: width, Height: 0.75 * width, Hidden: hidden, Traced: true}
	request.Code = &player.CodeRequest{}
	for _, panel := range s.Puzzle.Panels {
		request.Panels = append(request.Panels, panel.ID)
	}
	return request
}

// someSteps are the first, a middle one, one near the end and the last, which the page asks for as "".
func (s subject) someSteps() []string {
	middle := new(big.Int).Rsh(s.run.Steps(), 1)
	nearEnd := new(big.Int).Sub(s.run.Steps(), big.NewInt(2))
	if nearEnd.Sign() < 0 {
		nearEnd = middle
	}
	return []string{"0", middle.String(), nearEnd.String(), ""}
}

func shuffled(count, most int) []int {
	return rand.New(rand.NewPCG(1, 1)).Perm(count)[:min(count, most)]
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// State checks one question about one input.
func State(t *testing.T, chosen *puzzle.Puzzle, oracle Oracle, state link.State) {
	p, d := open(t, chosen, state)
	s := newSubject(t, p)
	if s.answer.Text == "" && s.answer.Notes == nil {
		t.Error("there is no answer, and no note says why")
	}
	if verdict, err := check.Judge(t.Context(), p, s.answer.Text); s.answer.Text != "" && !verdict.Right {
		t.Errorf("our own answer is judged %+v, %v", verdict, err)
	}
	s.stepsAreTheSolvers(oracle)
	s.seekingDrawsTheSame(newSubject(t, Open(t, chosen, state)))
	s.framesAreSound()
	s.notablesAreFound()
	s.outlinesHaveNoGaps()
	s.linesAreFound()
	s.spoilersStayHidden()
	s.theAnswerStaysHidden()

	pairs, err := link.Pairs(t.Context(), d.State(chosen, doc.Display{}))
	must(t, err)
	decoded, err := link.Decode(link.Fragment(pairs))
	must(t, err)
	if again := Open(t, chosen, decoded); again.Text != p.Text || !maps.Equal(again.Settings.Options, p.Settings.Options) {
		t.Errorf("its link opens as %+v", decoded)
	}
}

var pagesTabs = []string{session.InputTab, session.CodeTab, session.StepsTab, session.CheckTab, session.OptionsTab}

func declarations(t *testing.T, p *puzzle.Puzzle) {
	if p.Name == "" || p.Idea == "" || p.Statement == "" || p.InputHelp == "" || len(p.Parts) == 0 ||
		len(p.Examples) == 0 {
		t.Error("a name, an idea, a statement, help, a part and an example are all needed")
	}
	key, seen := regexp.MustCompile(`^[a-z][a-z-]*$`), map[string]bool{}
	for _, option := range p.Options {
		// A key is also an attribute of <workings-figure>, which keeps some for itself.
		if !key.MatchString(option.Key) || seen[option.Key] || link.Reserved(option.Key) ||
			!link.IsParameter(option.Key) {
			t.Errorf("the key %q cannot be used", option.Key)
		}
		seen[option.Key] = true
		lifetime(t, option)
		for part := range p.Parts {
			value := option.DefaultIn(part + 1)
			if clean, err := option.Clean(value); value != "" && (err != nil || clean != value) {
				t.Errorf("the default of %s is not in its standard spelling: %v", option.Key, err)
			}
		}
	}
	for _, panel := range p.Panels {
		if panel.Tab == "" && panel.Within == "" || slices.Contains(pagesTabs, panel.ID) {
			t.Errorf("the panel %q needs a tab, and an ID that is not one of the page's own", panel.ID)
		}
	}
	for _, example := range p.Examples {
		if p.Recognise(example.Text) == puzzle.Unlike {
			t.Errorf("the example %s is not recognised", example.ID)
		}
	}
	if _, err := p.Parse(t.Context(), " \n"); !errors.As(err, new(*input.Error)) {
		t.Errorf("an empty input gives %v, which has no line and column", err)
	}
}

func lifetime(t *testing.T, option puzzle.Option) {
	switch {
	case option.Lifetime == 0:
		t.Errorf("%s has no lifetime", option.Key)
	case option.Effect == puzzle.OnAnswer && option.Lifetime != puzzle.WithInput:
		t.Errorf("%s changes the answer, so it must live with the input", option.Key)
	case option.Kind != puzzle.Scratch && (option.Lifetime == puzzle.UntilChange || option.Lifetime == puzzle.WithPerson):
		t.Errorf("%s: only scratch options last until a change or stay with the person", option.Key)
	}
}
