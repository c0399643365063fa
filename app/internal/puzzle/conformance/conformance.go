// Package conformance is the test suite that every puzzle passes.
package conformance

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"testing"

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
			methods := puzzle.IDs(part.Methods)
			if methods == nil {
				methods = []string{""}
			}
			for _, method := range methods {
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
	d := resolve(t, chosen, state)
	p, err := player.Open(t.Context(), chosen, d.Source.Text, d.Question)
	must(t, err)
	return p
}

func resolve(t testing.TB, p *puzzle.Puzzle, state link.State) doc.Doc {
	t.Helper()
	state.HasText = state.HasText || state.Text != ""
	d, _, err := doc.FromLink(state, p)
	must(t, err)
	d, err = d.Resolve(t.Context(), p)
	must(t, err)
	return d
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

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
		if panel.Tab == "" ||
			slices.Contains(
				[]string{session.InputTab, session.CodeTab, session.StepsTab, session.CheckTab, session.OptionsTab},
				panel.ID,
			) {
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

// State checks one question about one input.
func State(t *testing.T, chosen *puzzle.Puzzle, oracle Oracle, state link.State) {
	p := Open(t, chosen, state)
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
	stepsAreTheSolvers(t, p, oracle, answer)
	seekingDrawsTheSame(t, p, Open(t, chosen, state))
	framesAreSound(t, p)
	notablesAreFound(t, p)
	outlinesHaveNoGaps(t, p)
	linesAreFound(t, p)
	spoilersStayHidden(t, p, answer)
	theAnswerStaysHidden(t, p, answer)

	pairs, err := link.Pairs(t.Context(), resolve(t, chosen, state).State(chosen, doc.Display{}))
	must(t, err)
	decoded, err := link.Decode(link.Fragment(pairs))
	must(t, err)
	if again := Open(
		t,
		chosen,
		decoded,
	); again.Text != p.Text ||
		!reflect.DeepEqual(again.Settings.Options, p.Settings.Options) {
		t.Errorf("its link opens as %+v", decoded)
	}
}
