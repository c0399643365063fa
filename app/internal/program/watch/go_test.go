//go:build unix || windows

package watch_test

import (
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

func eachGoCase(t *testing.T, prefix string, test func(t *testing.T, source, want string)) {
	archive, err := txtar.ParseFile("testdata/go.txtar")
	if err != nil {
		t.Fatal(err)
	}
	count := 0
	for _, file := range archive.Files {
		if name, isOne := strings.CutPrefix(file.Name, prefix+": "); isOne {
			count++
			source, want, _ := strings.Cut(string(file.Data), "----\n")
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				test(t, source, strings.TrimSpace(want))
			})
		}
	}
	if count == 0 {
		t.Errorf("no case begins %q", prefix)
	}
}

func TestEachStepInGoSaysWhatItHasDone(t *testing.T) {
	eachGoCase(t, "steps", func(t *testing.T, source, want string) {
		view := run(t, source, "")
		var got []string
		for step := 1; step <= view.Trace.Status().Steps(); step++ {
			got = append(got, stateAt(t, view, step).Sentence())
		}
		if got := strings.Join(got, "\n"); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	})
}

func TestGoValuesAreToldAsTheyAre(t *testing.T) {
	eachGoCase(t, "variables", func(t *testing.T, source, want string) {
		view := run(t, source, "")
		var got []string
		for _, call := range lastState(t, view).Now.Calls {
			for _, variable := range call.Variables {
				got = append(got, variable.Name+" = "+view.Value(variable.Value))
			}
		}
		if got := strings.Join(got, "\n"); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	})
}

// Each of these folds the order of something into a number, by which it then goes.
func TestAGoProgramRepeats(t *testing.T) {
	eachGoCase(t, "repeats", func(t *testing.T, source, want string) {
		view := run(t, source, "")
		for _, share := range []int{3, 6, 9} {
			stateAt(t, view, view.Trace.Status().Steps()*share/10+1)
		}
		if got := lastState(t, view).Sentence(); !strings.HasSuffix(got, want) {
			t.Errorf("it says: %s", got)
		}
	})
}
