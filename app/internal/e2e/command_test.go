//go:build unix

package e2e

import (
	"cmp"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/evanw/esbuild/pkg/api"

	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/program/shell"
	"example.com/workings/app/internal/program/trial"
	"example.com/workings/app/internal/puzzle/conformance"
	"example.com/workings/app/internal/puzzles"
)

// The samples that need Bun, Deno, or files of their owner's, are left to the page.
func TestTheCommandJudgesAsThePageDoes(t *testing.T) {
	const fewest = 18
	judged := 0
	for _, s := range samples(t) {
		isForThePage := strings.Contains(s.source, "Bun.") || strings.Contains(s.source, "Deno.") ||
			strings.Contains(s.source, `"\r\n"`) || strings.Contains(s.source, "assert") || strings.Contains(s.source, "glob")
		if isForThePage || s.verdict != trial.NoFault && s.verdict != string(trial.Wrong) {
			continue
		}
		judged++
		t.Run(s.name, func(t *testing.T) {
			p, _ := puzzles.Find(s.puzzle)
			part, _ := strconv.Atoi(s.part)
			program := shell.Program{Command: save(t, s.source), Limit: time.Minute}
			result, err := program.Test(t.Context(), conformance.Open(t, p, link.State{Part: part}), trial.Options{Progress: func(string) {}})
			if got := cmp.Or(string(result.Outcome), trial.NoFault); err != nil || got != s.verdict {
				t.Errorf("got %q, %v: %+v", got, err, result)
			}
		})
	}
	if judged < fewest {
		t.Errorf("only %d were judged", judged)
	}
}

// save puts a program in a new current folder, and returns its command. Not every Node strips types.
func save(t *testing.T, source string) (command string) {
	t.Chdir(t.TempDir())
	language := script.Recognise(source)
	if language == script.TypeScript {
		source = string(api.Transform(source, api.TransformOptions{Loader: api.LoaderTS}).Code)
	}
	file, command := "main.cjs", "node "
	if language == script.Python {
		file, command = "main.py", "python3 "
	} else if strings.Contains(source, "import ") {
		file = "main.mjs"
	}
	if err := os.WriteFile(file, []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
	return command + file
}
