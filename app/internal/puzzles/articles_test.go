package puzzles_test

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles"
)

// A block of Python in an article is a piece of a listing, or else a program that says what it prints.
func TestTheArticlesCodeIsReal(t *testing.T) {
	for _, p := range puzzles.All {
		article, err := os.ReadFile(p.ID + "/article.md")
		if err != nil {
			t.Fatal(err)
		}
		if p.Aside == nil {
			continue // it has no listing to quote
		}
		programs := programsOf(t, p)
		blocks := regexp.MustCompile("(?s)```python\n(.*?)```").FindAllStringSubmatch(string(article), -1)
		if len(blocks) < 2 {
			t.Errorf("%s has %d blocks of code", p.ID, len(blocks))
		}
		for _, block := range blocks {
			if _, want, runs := strings.Cut(block[1], "# prints "); runs {
				if got, err := exec.CommandContext(t.Context(), "python3", "-c", block[1]).CombinedOutput(); string(got) != want {
					t.Errorf("%s\nprints %q, %v", block[1], got, err)
				}
			} else if !strings.Contains(programs, block[1]) {
				t.Errorf("no listing of %s has\n%s", p.ID, block[1])
			}
		}
	}
}

func programsOf(t *testing.T, p *puzzle.Puzzle) (programs string) {
	set, err := puzzles.Listings(p)
	if err != nil {
		t.Fatal(err)
	}
	for i, part := range p.Parts {
		for _, method := range append(puzzle.IDs(part.Methods), "") {
			programs += set["python"].For(doc.Question{Part: i + 1, Method: method}.Settings(p)).Program()
		}
	}
	return programs
}
