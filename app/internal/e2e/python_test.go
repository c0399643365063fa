//go:build !js

package e2e

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/workings/app/internal/program/sandbox"
	"example.com/workings/app/internal/program/script"
)

// pythonRan is the part of Ran, in web/runner/messages.d.ts, that these tests read.
type pythonRan struct {
	End, Cause, Missing, Output string
	Line                        int
}

func TestPythonRunsAsPython3Does(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/python.txtar")
	if err != nil {
		t.Fatal(err)
	}
	shared := newTab(t).open("").loadRunner()
	for _, file := range archive.Files {
		fields := append(strings.Split(file.Name, " | "), "", "", "")
		name, end, line, cause, missing := fields[0], fields[1], cmp.Or(fields[2], "0"), fields[3], fields[4]
		t.Run(name, func(t *testing.T) {
			b := *shared
			b.t = t
			order := sandbox.Order{Language: "python", Input: "3 4\n#.é\n..#\n", Arguments: []string{"input.txt", "2"}, Seconds: 60}
			order.Source, order.Files = script.Split(string(file.Data))
			var ran pythonRan
			b.must(json.Unmarshal([]byte(b.eval(`workingsRunner.run(%s, () => {})`, quote(order))), &ran))
			if ran.End != end || strconv.Itoa(ran.Line) != line || !strings.Contains(ran.Cause, cause) || ran.Missing != missing {
				t.Errorf("got %+v\nwant %s", ran, file.Name)
			}
			if end == "lacking" {
				return
			}
			if !strings.Contains(order.Source, "builtins.len =") { // the tracer is in Python too
				b.doesTheSameWatched(order, ran.End, ran.Output, ran.Line)
			}
			output, succeeded := runInPython3(t, order)
			if ran.Output != output || (ran.End == "ended") != succeeded {
				t.Errorf("the page printed %q and %s\npython3 printed %q; succeeded: %t", ran.Output, ran.End, output, succeeded)
			}
		})
	}
}

func runInPython3(t *testing.T, order sandbox.Order) (output string, succeeded bool) {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "day")
	ours := map[string]string{"main.py": order.Source, "input.txt": order.Input, "example.txt": order.Input, "data/day.in": order.Input}
	for _, files := range []map[string]string{ours, order.Files} {
		for name, text := range files {
			path := filepath.Join(folder, name)
			if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
				t.Fatal(err)
			}
		}
	}
	command := exec.CommandContext(t.Context(), "python3", append([]string{"main.py"}, order.Arguments...)...)
	command.Dir = folder
	command.Env = append(os.Environ(), "PYTHONHASHSEED=0", "PYTHONUTF8=1")
	command.Stdin = strings.NewReader(order.Input)
	printed, err := command.Output()
	if err != nil && command.ProcessState == nil {
		t.Fatal(err)
	}
	return string(printed), err == nil
}
