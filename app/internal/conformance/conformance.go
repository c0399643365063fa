// Package conformance is the test suite that every exhibit passes.
package conformance

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"example.com/workings/app/internal/check"
	"example.com/workings/app/internal/doc"
	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/session"
	"example.com/workings/solver/input"
)

// Run checks an exhibit's declarations, and each example in each part and method.
func Run(t *testing.T, ex *exhibit.Exhibit, oracle Oracle) {
	t.Run("declarations", func(t *testing.T) { declarations(t, ex) })
	for _, example := range ex.Examples {
		for i, part := range ex.Parts {
			methods := exhibit.IDs(part.Methods)
			if methods == nil {
				methods = []string{""}
			}
			for _, method := range methods {
				t.Run(fmt.Sprint(example.ID, " ", i+1, " ", method), func(t *testing.T) {
					State(t, ex, oracle, link.State{Example: example.ID, Part: i + 1, Method: method})
				})
			}
		}
	}
	if ex.Generate != nil {
		t.Run("generated", func(t *testing.T) { State(t, ex, oracle, link.State{Seed: "1", Part: len(ex.Parts)}) })
	}
}

// Open fails the test unless a link's state opens.
func Open(t testing.TB, ex *exhibit.Exhibit, state link.State) *player.Player {
	t.Helper()
	d := resolve(t, ex, state)
	p, err := player.Open(t.Context(), ex, d.Source.Text, d.Question)
	must(t, err)
	return p
}

func resolve(t testing.TB, ex *exhibit.Exhibit, state link.State) doc.Doc {
	t.Helper()
	state.HasText = state.HasText || state.Text != ""
	d, _, err := doc.FromLink(state, ex)
	must(t, err)
	d, err = d.Resolve(t.Context(), ex)
	must(t, err)
	return d
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func declarations(t *testing.T, ex *exhibit.Exhibit) {
	if ex.Name == "" || ex.Idea == "" || ex.Statement == "" || ex.InputHelp == "" || len(ex.Parts) == 0 ||
		len(ex.Examples) == 0 {
		t.Error("a name, an idea, a statement, help, a part and an example are all needed")
	}
	key, seen := regexp.MustCompile(`^[a-z][a-z-]*$`), map[string]bool{}
	for _, option := range ex.Options {
		// A key is also an attribute of <workings-figure>, which keeps some for itself.
		if !key.MatchString(option.Key) || seen[option.Key] || link.Reserved(option.Key) ||
			!link.IsParameter(option.Key) {
			t.Errorf("the key %q cannot be used", option.Key)
		}
		seen[option.Key] = true
		lifetime(t, option)
		for part := range ex.Parts {
			value := option.DefaultIn(part + 1)
			if clean, err := option.Clean(value); value != "" && (err != nil || clean != value) {
				t.Errorf("the default of %s is not in its standard spelling: %v", option.Key, err)
			}
		}
	}
	for _, panel := range ex.Panels {
		if panel.Tab == "" ||
			slices.Contains(
				[]string{session.InputTab, session.CodeTab, session.StepsTab, session.CheckTab, session.OptionsTab},
				panel.ID,
			) {
			t.Errorf("the panel %q needs a tab, and an ID that is not one of the page's own", panel.ID)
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

func lifetime(t *testing.T, option exhibit.Option) {
	switch {
	case option.Lifetime == 0:
		t.Errorf("%s has no lifetime", option.Key)
	case option.Effect == exhibit.OnAnswer && option.Lifetime != exhibit.WithInput:
		t.Errorf("%s changes the answer, so it must live with the input", option.Key)
	case option.Kind != exhibit.Scratch && (option.Lifetime == exhibit.UntilChange || option.Lifetime == exhibit.WithPerson):
		t.Errorf("%s: only scratch options last until a change or stay with the person", option.Key)
	}
}

// State checks one question about one input.
func State(t *testing.T, ex *exhibit.Exhibit, oracle Oracle, state link.State) {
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
	stepsAreTheSolvers(t, p, oracle, answer)
	seekingDrawsTheSame(t, p, Open(t, ex, state))
	framesAreSound(t, p)
	notablesAreFound(t, p)
	outlinesHaveNoGaps(t, p)
	linesAreFound(t, p)
	spoilersStayHidden(t, p, answer)
	theAnswerStaysHidden(t, p, answer)

	pairs, err := link.Pairs(t.Context(), resolve(t, ex, state).State(ex, doc.Display{}))
	must(t, err)
	decoded, err := link.Decode(link.Fragment(pairs))
	must(t, err)
	if again := Open(
		t,
		ex,
		decoded,
	); again.Text != p.Text ||
		!reflect.DeepEqual(again.Settings.Options, p.Settings.Options) {
		t.Errorf("its link opens as %+v", decoded)
	}
}
