package sudoku_test

import (
	"os"
	"strings"
	"testing"

	"example.com/workings/solver/sudoku"
)

// links gives each case's name, link, and remark or error. The data was packed by lz-string 1.5.0.
func links(t *testing.T) (cases [][]string) {
	table, err := os.ReadFile("testdata/links.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(table)) {
		name, rest, _ := strings.Cut(strings.TrimSpace(line), "\t")
		want, link, _ := strings.Cut(rest, "\t")
		cases = append(cases, []string{name, link, want})
	}
	return cases
}

func TestLinksThatHoldTheirPuzzle(t *testing.T) {
	for _, c := range links(t) {
		name, link, want := c[0], c[1], c[2]
		board, remarks, err := sudoku.Parse(link)
		switch refusal, isRefused := strings.CutPrefix(want, "refused: "); {
		case isRefused && (err == nil || !strings.Contains(err.Error(), refusal)):
			t.Errorf("%s: got %v, want %s", name, err, refusal)
		case isRefused:
		case err != nil || board.Grid.String() != easy || !strings.HasSuffix(strings.Join(remarks, "; "), want):
			t.Errorf("%s: got %v, %q, %v", name, board.Grid, remarks, err)
		}
	}
}

func TestALinkThatIsCutShortIsNeverAnotherPuzzle(t *testing.T) {
	for _, c := range links(t)[:4] {
		for length := range len(c[1]) {
			if board, _, err := sudoku.Parse(c[1][:length]); err == nil && board.Grid.String() != easy {
				t.Fatalf("%s, cut to %d: read %v", c[0], length, board.Grid)
			}
		}
	}
}

func TestLinksCanBeListed(t *testing.T) {
	cases := links(t)
	got := readAll(cases[0][1] + "\n" + cases[len(cases)-1][1] + "\n- " + cases[1][1] + "\n")
	if want := easy + " error " + easy; strings.Join(got, " ") != want {
		t.Errorf("got %q", got)
	}
}
