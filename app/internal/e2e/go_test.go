//go:build !js

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/workings/app/internal/program/sandbox"
)

func TestGoRunsAsGoRunDoes(t *testing.T) {
	eachLanguageCase(t, "testdata/go.txtar", func(b *tab, c languageCase) {
		order := c.order("go", "3 4\n#.é\n..#\n")
		ran := b.runPlainly(order)
		c.check(b.t, ran, ran.Cause)
		b.doesTheSameWatched(order, ran.End, ran.Output, ran.Line)
		if c.end == "lacking" || strings.HasPrefix(c.name, "beyond go run") {
			return
		}
		output, said, succeeded := runInGo(b.t, order)
		if ran.Output != output || (ran.End == "ended") != succeeded || !strings.Contains(said, ran.Cause) {
			b.t.Errorf("the page printed %q and %s: %s\ngo printed %q, and said %.500s", ran.Output, ran.End, ran.Cause, output, said)
		}
	})
}

func runInGo(t testing.TB, order sandbox.Order) (output, said string, succeeded bool) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "go", append([]string{"run", "."}, order.Arguments...)...)
	command.Dir = folderFor(t, order)
	if err := os.WriteFile(filepath.Join(command.Dir, "go.mod"), []byte("module case\ngo 1.26\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	var errorText strings.Builder
	command.Stdin = strings.NewReader(order.Input)
	command.Stderr = &errorText
	printed, err := command.Output()
	if err != nil && command.ProcessState == nil {
		t.Fatal(err)
	}
	return string(printed), errorText.String(), err == nil
}
