package conformance

import (
	"bytes"
	"cmp"
	"fmt"
	"go/format"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/listing"
)

// A Trial is one question, and the inputs on which its listings are run.
type Trial struct {
	Question link.State
	Inputs   []link.State
	// Untidy inputs are ones that we read. A listing must be right for each, or refuse it.
	Untidy []string
}

// widestLine is what a phone has room for, with a tab as two.
const widestLine = 49

// Listings runs a puzzle's listings, as they are printed, against its solver.
// It holds the steps equal to what the one in Go does. For that, describe is Go
// for the cases of a type switch on v, which return what a step calls the value.
func Listings(t *testing.T, chosen *puzzle.Puzzle, files fs.FS, describe string, trials []Trial) {
	set, err := listing.Read(files)
	must(t, err)
	for _, trial := range trials {
		t.Run(fmt.Sprint(trial.Question.Part, trial.Question.Method, trial.Question.Options), func(t *testing.T) {
			t.Parallel()
			var players []*player.Player
			for _, state := range trial.Inputs {
				state.Part, state.Method = trial.Question.Part, trial.Question.Method
				state.Options = doc.Question{Options: state.Options}.With(trial.Question.Options).Options
				players = append(players, Open(t, chosen, state))
			}
			inGo := set["go"].For(players[0].Settings)
			for language, whole := range set {
				lines := whole.For(players[0].Settings)
				isFitToShow(t, language, lines, inGo)
				command := prepare(t, language, lines.Program())
				for _, p := range players {
					answersAgree(t, p, language, output(t, command, p.Text))
				}
				for _, text := range trial.Untidy {
					state := trial.Question
					state.Text = text
					if printed, err := attempt(t, command, text); err == nil {
						answersAgree(t, Open(t, chosen, state), language, printed)
					}
				}
			}
			probed := prepare(t, "go", withProbes(t, inGo, describe))
			for _, p := range players {
				stepsAreWhatTheProgramDoes(t, p, inGo, output(t, probed, p.Text))
			}
		})
	}
}

// namesIn lists each line's name with those of its values.
func namesIn(lines listing.Listing) (names []string) {
	for _, line := range lines {
		for _, name := range line.Names {
			names = append(names, fmt.Sprint(name, slices.Sorted(maps.Keys(line.Labels)), line.Shown, line.Added))
		}
	}
	slices.Sort(names)
	return names
}

func isFitToShow(t *testing.T, language string, lines, inGo listing.Listing) {
	if got, want := namesIn(lines), namesIn(inGo); !slices.Equal(got, want) {
		t.Errorf("%s names\n%v\nand Go names\n%v", language, got, want)
	}
	for _, line := range lines.Heart() {
		if len(line.Text)+strings.Count(line.Text, "\t") > widestLine {
			t.Errorf("%s is too wide for a phone: %s", language, line.Text)
		}
	}
	program := lines.Program()
	if strings.Contains(program, " @") || strings.Contains(program, "\n\n\n\n") {
		t.Errorf("%s is printed with marks or gaps:\n%s", language, program)
	}
	if tidy, err := format.Source([]byte(program)); language == "go" && string(tidy) != program {
		t.Errorf("gofmt would change this (%v):\n%s", err, program)
	}
}

// prepare returns the command that runs a program.
func prepare(t *testing.T, language, program string) []string {
	folder := t.TempDir()
	file := filepath.Join(folder, listing.FileName(language))
	if language == "typescript" {
		stripped := api.Transform(program, api.TransformOptions{Loader: api.LoaderTS})
		if stripped.Errors != nil {
			t.Fatal(stripped.Errors[0].Text)
		}
		file, program = filepath.Join(folder, "main.mjs"), string(stripped.Code)
	}
	must(t, os.WriteFile(file, []byte(program), 0o600))
	switch language {
	case "typescript":
		return []string{"node", file}
	case "python":
		return []string{"python3", file}
	}
	built := filepath.Join(folder, "main")
	output(t, []string{"go", "build", "-o", built, file}, "")
	return []string{built}
}

func attempt(t *testing.T, command []string, input string) (string, error) {
	var complaints bytes.Buffer
	run := exec.CommandContext(t.Context(), command[0], command[1:]...)
	run.Stdin, run.Stderr = strings.NewReader(input), &complaints
	printed, err := run.Output()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s\non\n%s", command[0], err, &complaints, input)
	}
	return string(printed), err
}

func output(t *testing.T, command []string, input string) string {
	printed, err := attempt(t, command, input)
	must(t, err)
	return printed
}

func answersAgree(t *testing.T, p *player.Player, language, printed string) {
	answer, err := p.Solve(t.Context())
	must(t, err)
	lines := strings.Split(strings.TrimSpace(printed), "\n")
	if got := lines[len(lines)-1]; got != cmp.Or(answer.Text, strings.ToLower(answer.Brief)) {
		t.Errorf("%s prints %q, where the solver has %q, on\n%s", language, got, answer.Text, p.Text)
	}
}
