package catalog_test

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"example.com/workings/app/internal/catalog"
	"example.com/workings/app/internal/doc"
	"example.com/workings/app/internal/exhibit"
)

// A block of Python in an article is a piece of a listing, or else a program that says what it prints.
func TestTheArticlesCodeIsReal(t *testing.T) {
	for _, ex := range catalog.All {
		article, err := os.ReadFile("../exhibit/" + ex.ID + "/article.md")
		if err != nil {
			t.Fatal(err)
		}
		programs := programsOf(t, ex)
		blocks := regexp.MustCompile("(?s)```python\n(.*?)```").FindAllStringSubmatch(string(article), -1)
		if len(blocks) < 2 {
			t.Errorf("%s has %d blocks of code", ex.ID, len(blocks))
		}
		for _, block := range blocks {
			if _, want, runs := strings.Cut(block[1], "# prints "); runs {
				if got, err := exec.CommandContext(t.Context(), "python3", "-c", block[1]).CombinedOutput(); string(got) != want {
					t.Errorf("%s\nprints %q, %v", block[1], got, err)
				}
			} else if !strings.Contains(programs, block[1]) {
				t.Errorf("no listing of %s has\n%s", ex.ID, block[1])
			}
		}
	}
}

func programsOf(t *testing.T, ex *exhibit.Exhibit) (programs string) {
	set, err := catalog.Listings(ex)
	if err != nil {
		t.Fatal(err)
	}
	for i, part := range ex.Parts {
		for _, method := range append(exhibit.IDs(part.Methods), "") {
			programs += set["python"].For(doc.Question{Part: i + 1, Method: method}.Settings(ex)).Program()
		}
	}
	return programs
}
