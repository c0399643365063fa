package puzzles_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/workings/app/internal/puzzles"
)

// Authors map these names to their own code, so they may be added to and never changed.
var releasedLines = map[string]string{
	"spiral":   "start move turn yield pull value test found",
	"splitter": "start row beam hit split fall next answer count call end branch add return lookup store",
	"sudoku":   "start before step try fired after compare settled guess singles solved choose dead-end answer",
	"whodunit": "start before step after compare settled seen-cards one-holder hand-size passes shows envelope accusations disjoint-shows learn count answer",
}

func TestTheNamesOfLinesStayAndAreDescribed(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/puzzles.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range puzzles.All {
		if p.Aside == nil && releasedLines[p.ID] == "" {
			continue
		}
		set, err := puzzles.Listings(p)
		if err != nil {
			t.Fatal(err)
		}
		var names []string
		for _, line := range set["go"].Heart() {
			names = append(names, line.Names...)
		}
		for name := range strings.FieldsSeq(releasedLines[p.ID]) {
			if !slices.Contains(names, name) {
				t.Errorf("%s has lost the line %q", p.ID, name)
			}
		}
		for _, name := range names {
			if !strings.Contains(string(manual), "`"+name+"`") {
				t.Errorf("the manual lacks %s's line %q", p.ID, name)
			}
		}
	}
}
