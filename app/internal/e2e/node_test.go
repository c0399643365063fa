//go:build !js

package e2e

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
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

func TestJavaScriptRunsAsNodeDoes(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/node.txtar")
	if err != nil {
		t.Fatal(err)
	}
	shared := newTab(t).open("").loadRunner()
	for _, file := range archive.Files {
		fields := append(strings.Split(file.Name, " | "), "", "", "")
		name, end, line, says, missing := fields[0], fields[1], cmp.Or(fields[2], "0"), fields[3], fields[4]
		t.Run(name, func(t *testing.T) {
			b := *shared
			b.t = t
			order := sandbox.Order{Language: "javascript", Input: "3 4\n#.é\r\n..#", Arguments: []string{"input.txt", "2"}, Seconds: 60}
			if strings.HasPrefix(name, "TypeScript") {
				order.Language = "typescript"
			}
			order.Source, order.Files = script.Split(string(file.Data))
			var ran sandbox.Ran
			b.must(json.Unmarshal([]byte(b.eval(`workingsRunner.run(%s, () => {})`, quote(order))), &ran))
			isBeyondNode := strings.HasPrefix(name, "beyond Node")
			said := ran.Cause
			if isBeyondNode {
				said += ran.Output
			}
			if ran.End != end || strconv.Itoa(ran.Line) != line || !strings.Contains(said, says) || ran.Missing != missing {
				t.Errorf("got %+v\nwant %s", ran, file.Name)
			}
			if end == "lacking" || isBeyondNode {
				return
			}
			b.doesTheSameWatched(order, ran.End, ran.Output, ran.Line)
			if output, status := runInNode(t, order); ran.Output != output || statusOf(ran) != status {
				t.Errorf("the page gave status %d, and printed\n%s\nnode gave status %d, and printed\n%s", statusOf(ran), ran.Output, status, output)
			}
		})
	}
}

func statusOf(ran sandbox.Ran) (status int) {
	if ran.End == "ended" {
		return 0
	}
	_, number, _ := strings.Cut(ran.Cause, "exit status ")
	if _, err := fmt.Sscanf(number, "%d", &status); err != nil {
		return 1
	}
	return status
}

func runInNode(t *testing.T, order sandbox.Order) (output string, status int) {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "day")
	ours := map[string]string{script.Find(order.Language).File: order.Source}
	for _, name := range []string{"input.txt", "example.txt", "data/day.in"} {
		ours[name] = order.Input
	}
	for _, files := range []map[string]string{ours, order.Files} {
		for name, text := range files {
			path := filepath.Join(folder, name)
			if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
				t.Fatal(err)
			}
		}
	}
	if order.Language == "typescript" && !compileWithTsc(t, folder) {
		return "", 1
	}
	input, err := os.Open(filepath.Join(folder, "input.txt"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = input.Close() }()
	command := exec.CommandContext(t.Context(), "node", append([]string{"main.js"}, order.Arguments...)...)
	command.Dir = folder
	command.Stdin = input
	printed, err := command.Output()
	if command.ProcessState == nil {
		t.Fatal(err)
	}
	return string(printed), command.ProcessState.ExitCode()
}

// compileWithTsc makes CommonJS, and so shares nothing with the page's way of importing.
func compileWithTsc(t *testing.T, folder string) (isReadable bool) {
	t.Helper()
	tsc, err := filepath.Abs(root + "/.tools/node_modules/.bin/tsc")
	if err != nil {
		t.Fatal(err)
	}
	arguments := []string{"--noCheck", "--target", "es2022", "--module", "commonjs", "main.ts"}
	if strings.Contains(t.Name(), "older_decorators") {
		arguments = append(arguments, "--experimentalDecorators")
	}
	command := exec.CommandContext(t.Context(), tsc, arguments...)
	command.Dir = folder
	if said, err := command.CombinedOutput(); err != nil && !strings.Contains(string(said), "main.ts(") {
		t.Fatalf("tsc: %v: %s", err, said)
	}
	return command.ProcessState.Success()
}
