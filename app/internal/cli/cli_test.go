//go:build !js

package cli_test

import (
	"encoding/json"
	"fmt"
	"image/gif"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/workings/app/internal/cli"
	"example.com/workings/app/internal/puzzles"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"workings": func() { os.Exit(cli.Main()) }, "day7": day7})
}

// day7 is someone's program for the splitters, with the fault named by its first
// argument. Like most, it relies on the shape of real inputs.
func day7() {
	input, _ := io.ReadAll(os.Stdin)
	if len(os.Args) > 2 {
		input, _ = os.ReadFile(os.Args[2])
	}
	rows, fault := strings.Fields(string(input)), os.Args[1]
	counts, hits, paths := map[int]int{len(rows[0]) / 2: 1}, 0, 0
	for row := 2; row < len(rows); row += 2 {
		next := map[int]int{}
		for column := range len(rows[0]) {
			targets := []int{column}
			if rows[row][column] == '^' {
				targets, hits = []int{column - 1, column + 1}, hits+counts[column]
			}
			for _, target := range targets {
				if fault == "overwrite" && counts[column] > 0 {
					next[target] = 0
				}
				next[target] += counts[column]
			}
		}
		counts = next
	}
	for _, count := range counts {
		paths += count
	}
	switch {
	case fault == "unmerged":
		paths = hits
	case fault == "crash" && paths > 2:
		fmt.Fprintln(os.Stderr, "index out of range")
		os.Exit(3)
	case fault == "hang":
		time.Sleep(time.Hour)
	}
	fmt.Println("Day 7, total:", paths)
}

// shareGoCache spares each transcript compiling the standard library.
func shareGoCache(env *testscript.Env) error {
	folder, err := exec.Command("go", "env", "GOCACHE").Output()
	env.Setenv("GOCACHE", strings.TrimSpace(string(folder)))
	return err
}

func params(dir string) testscript.Params {
	return testscript.Params{Dir: dir, Setup: shareGoCache, Cmds: map[string]func(*testscript.TestScript, bool, []string){
		// status N COMMAND… is exec, with the exit status checked.
		"status": func(ts *testscript.TestScript, _ bool, args []string) {
			if got := fmt.Sprint(ts.Exec(args[1], args[2:]...)); got != "exit status "+args[0] {
				ts.Fatalf("got %s, want exit status %s", got, args[0])
			}
		},
		// within ROWS COLUMNS checks that each cell of a watched program's JSON is in such a grid.
		"within": func(ts *testscript.TestScript, _ bool, args []string) {
			var rows, columns float64
			_, err := fmt.Sscan(strings.Join(args, " "), &rows, &columns)
			ts.Check(err)
			var state struct{ Layers []struct{ Cells [][3]any } }
			ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &state))
			for _, layer := range state.Layers {
				for _, cell := range layer.Cells {
					if cell[0].(float64) > rows || cell[1].(float64) > columns {
						ts.Fatalf("%v is outside the grid", cell)
					}
				}
			}
		},
		// picture FILE prints a PNG's size, or a GIF's frames.
		"picture": func(ts *testscript.TestScript, _ bool, args []string) {
			file := strings.NewReader(ts.ReadFile(args[0]))
			if filepath.Ext(args[0]) == ".gif" {
				animation, err := gif.DecodeAll(file)
				ts.Check(err)
				_, err = fmt.Fprintln(ts.Stdout(), len(animation.Image), "frames")
				ts.Check(err)
				return
			}
			picture, err := png.Decode(file)
			ts.Check(err)
			_, err = fmt.Fprintln(ts.Stdout(), picture.Bounds().Max)
			ts.Check(err)
		},
	}}
}

func TestTranscripts(t *testing.T) { testscript.Run(t, params("testdata")) }

// runScript runs a transcript that the test has put together.
func runScript(t *testing.T, script string) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "script.txtar"), []byte(script), 0o644); err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, params(dir))
}

func read(t *testing.T, name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func rowsOf(t *testing.T, name string) (rows [][]string) {
	for _, line := range strings.Split(strings.TrimSpace(read(t, name)), "\n")[1:] {
		rows = append(rows, strings.Split(line, "\t"))
	}
	return rows
}

func TestOutsideAnswers(t *testing.T) {
	folder, script := os.Getenv("WORKINGS_CASES"), ""
	if folder == "" {
		t.Skip("set WORKINGS_CASES to run against outside files")
	}
	for _, row := range rowsOf(t, filepath.Join(folder, "splitter/answers.tsv")) {
		file := "'" + filepath.Join(folder, "splitter", row[0]) + "'"
		want := fmt.Sprintf("stdout '\\APart 1: %s\\nPart 2: %s\\n\\z'\n", row[1], row[2])
		script += "exec workings solve " + file + "\n" + want + "exec workings solve --method memo " + file + "\n" + want
		script += "exec workings link --part 2 --method memo --step 1000 --base https://example.com/workings " + file + "\n! stderr characters\n"
	}
	for _, row := range rowsOf(t, filepath.Join(folder, "spiral.tsv")) {
		script += fmt.Sprintf("exec workings solve --input %s\nstdout '\\APart 1: %s\\nPart 2: %s\\n\\z'\n", row[0], row[1], row[2])
	}
	runScript(t, script)
}

func TestEveryTraceThatWePrintAgreesWithItself(t *testing.T) {
	var script strings.Builder
	for _, p := range puzzles.All {
		for i, part := range p.Parts {
			question := fmt.Sprintf("--puzzle %s --example '' --part %d", p.ID, i+1)
			methods := []string{""}
			for _, method := range part.Methods {
				methods = append(methods, "--method "+method.ID)
			}
			for _, method := range methods {
				for _, format := range []string{"text", "csv", "jsonl"} {
					fmt.Fprintf(&script, "exec workings trace %s %s --format %s\ncp stdout trace\n", question, method, format)
					fmt.Fprintf(&script, "exec workings check %s --trace trace\nstdout 'Read as our own steps'\n", question)
				}
			}
		}
	}
	runScript(t, script.String())
}

func TestOutsideProgramsAreWatched(t *testing.T) {
	folder, script := filepath.Join(os.Getenv("WORKINGS_CASES"), "programs"), ""
	if folder == "programs" {
		t.Skip("set WORKINGS_CASES to run against outside files")
	}
	for _, row := range rowsOf(t, filepath.Join(folder, "index.tsv")) {
		name, input, prints, layers := row[0], row[1], row[2], strings.Fields(row[3])
		script += fmt.Sprintf("exec workings watch '%s' '%s'\n", filepath.Join(folder, name), filepath.Join(folder, input))
		if prints == "(never ends)" {
			script += "stderr '100,000,000 steps'\nstdout 'asked: values'\nstdout 'calls: path'\n"
			continue
		}
		script += `stdout '\A` + strings.ReplaceAll(prints, " ", `\s+`) + `\n\nStep '` + "\n"
		for _, layer := range layers {
			script += "stdout '^  " + layer + ": (grid|values|marks|path|dots|row|cursor),'\n"
		}
		// No grid among these is square, so a layer with its axes swapped would reach past the shorter side.
		if grid := strings.Fields(read(t, filepath.Join(folder, input))); len(grid) > 20 && len(grid[0]) > 20 && !strings.Contains(name, "post") {
			script += fmt.Sprintf("exec workings watch --json '%s' '%s'\n", filepath.Join(folder, name), filepath.Join(folder, input))
			script += fmt.Sprintf("within %d %d\n", len(grid), len(grid[0]))
		}
	}
	runScript(t, script)
}
