//go:build !js

package cli_test

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/workings/app/internal/player/link"
)

// TestVersion1Links must pass for ever: add lines to its file, and never change one.
// Each link's answer is there, and a sum of what its first 300 steps do, which
// leaves the wording of their sentences free.
func TestVersion1Links(t *testing.T) {
	for _, row := range rowsOf(t, "testdata/links-v1.tsv") {
		answer, _ := exec.CommandContext(t.Context(), "workings", "solve", row[2]).Output() // "no answer" is an error status
		trace, err := exec.CommandContext(t.Context(), "workings", "trace", "--json", "--to", "300", row[2]).Output()
		steps := link.Sum(regexp.MustCompile(`,"sentence":.*`).ReplaceAllString(string(trace), ""))
		if got := strings.TrimSpace(string(answer)); err != nil || got != row[0] || steps != row[1] {
			t.Errorf("%s\ngot %q and steps %s, %v; want %q and %s", row[2], got, steps, err, row[0], row[1])
		}
	}
}

// TestDocs runs each console block of the docs in a shell, and opens each link that they show.
func TestDocs(t *testing.T) {
	pages, _ := filepath.Glob("../../../docs/*.md")
	articles, _ := filepath.Glob("../puzzles/*/article.md")
	commands, links := 0, 0
	for _, page := range append(append(pages, articles...), "../../../README.md") {
		text, folder := read(t, page), t.TempDir()
		for _, block := range regexp.MustCompile("(?s)```console\n(.*?)```").FindAllStringSubmatch(text, -1) {
			for _, exchange := range strings.Split("\n"+block[1], "\n$ ")[1:] {
				line, want, _ := strings.Cut(exchange, "\n")
				shell := exec.CommandContext(t.Context(), "sh", "-c", line)
				shell.Dir = folder
				got, _ := shell.CombinedOutput() // some are shown failing
				if commands++; strings.TrimSpace(string(got)) != strings.TrimSpace(want) {
					t.Errorf("%s: $ %s\n%s\nbut the page shows\n%s", page, line, got, want)
				}
			}
		}
		for _, fragment := range regexp.MustCompile("#v=1&[^\\s)`…]+[\\s)`]").FindAllString(text, -1) {
			links++
			if out, err := exec.CommandContext(t.Context(), "workings", "trace", "--to", "0", fragment[:len(fragment)-1]).CombinedOutput(); err != nil {
				t.Errorf("%s: %s: %s", page, fragment, out)
			}
		}
	}
	if commands < 10 || links < 6 {
		t.Errorf("found only %d commands and %d links", commands, links)
	}
}
