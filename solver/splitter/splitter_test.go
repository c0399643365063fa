package splitter_test

import (
	"context"
	"errors"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/workings/solver/internal/seededtest"
	"example.com/workings/solver/splitter"
)

func TestMain(m *testing.M) { seededtest.Main(m) }

// A slowRun follows every path through the text itself, and writes down each call.
type slowRun struct {
	rows       []string
	calls      []splitter.Cell
	pathsAfter []int
	hit        map[splitter.Cell]bool
	paths      int
}

func (s *slowRun) follow(row, column int) {
	ends := column < 0 || column >= len(s.rows[0]) || row == len(s.rows)-1
	if ends {
		s.paths++
	}
	s.calls, s.pathsAfter = append(s.calls, splitter.Cell{Row: row, Column: column}), append(s.pathsAfter, s.paths)
	switch {
	case ends:
	case strings.ContainsRune(`^\`, rune(s.rows[row+1][column])):
		s.hit[splitter.Cell{Row: row + 1, Column: column}] = true
		s.follow(row+1, column-1)
		s.follow(row+1, column+1)
	default:
		s.follow(row+1, column)
	}
}

func randomGrid(t *rapid.T) (*splitter.Grid, *slowRun) {
	width := rapid.IntRange(1, 11).Draw(t, "width")
	rows := rapid.SliceOfN(rapid.StringOfN(rapid.RuneFrom([]rune(`^.\.^`)), width, width, -1), 2, 11).Draw(t, "rows")
	row, column := rapid.IntRange(0, len(rows)-1).Draw(t, "row"), rapid.IntRange(0, width-1).Draw(t, "column")
	rows[row] = rows[row][:column] + "S" + rows[row][column+1:]
	grid, _, err := splitter.Parse(strings.Join(rows, "\n"))
	if err != nil {
		t.Fatal(err)
	}
	slow := &slowRun{rows: rows, hit: map[splitter.Cell]bool{}}
	slow.follow(row, column)
	return grid, slow
}

func TestEveryMethodEqualsTheSlowRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		grid, slow := randomGrid(t)
		var counted uint64
		swept, _ := grid.Paths(t.Context())
		cached, _ := grid.PathsCached(t.Context())
		plain, _ := grid.PathsPlain(t.Context(), func(calls uint64) { counted = calls })
		if want := int64(slow.paths); swept.Int64() != want || cached.Int64() != want || plain.Int64() != want || grid.Hits() != len(slow.hit) {
			t.Fatalf("paths %v, %v, %v and %d hits; want %d and %d", swept, cached, plain, grid.Hits(), want, len(slow.hit))
		}
		computed := new(big.Int)
		for front := range grid.Sweep() {
			computed.Add(computed, front.Alive())
		}
		tree, _ := grid.CallTree(t.Context())
		if want := int64(len(slow.calls)); int64(counted) != want || computed.Int64() != want || tree.Calls().Int64() != want {
			t.Fatalf("calls: counted %d, swept %v, tree %v; want %d", counted, computed, tree.Calls(), want)
		}
		if got := slices.Collect(grid.PlainCalls()); !slices.Equal(got, slow.calls) {
			t.Fatalf("calls %v, want %v", got, slow.calls)
		}
	})
}

func TestSeekingEqualsStepping(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		grid, slow := randomGrid(t)
		tree, _ := grid.CallTree(t.Context())
		visits := map[splitter.Cell]int64{}
		for i, cell := range slow.calls {
			visits[cell]++
			n := big.NewInt(int64(i + 1))
			stack, paths := tree.Stack(n)
			if stack[len(stack)-1] != cell || paths.Int64() != int64(slow.pathsAfter[i]) {
				t.Fatalf("call %d: stack %v with %v paths; want %v with %d", n, stack, paths, cell, slow.pathsAfter[i])
			}
			for front := range tree.Visits(n) {
				for column := range grid.Columns() {
					at, got := splitter.Cell{Row: front.Row(), Column: column}, front.Count(column).Int64()
					if slices.Contains(stack, at) {
						got++
					}
					if got != visits[at] {
						t.Fatalf("call %d: %v has %d visits, want %d", n, at, got, visits[at])
					}
				}
			}
		}
	})
}

func TestBigCountsEqualTheCache(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, gaps := rapid.IntRange(4, 30).Draw(t, "width"), rapid.IntRange(3, 40).Draw(t, "gaps")
		grid, _ := splitter.New(260, width, splitter.Cell{Column: width / 2}, func(c splitter.Cell) bool { return (c.Row*c.Row+c.Column*7)%gaps != 0 })
		want, _ := grid.PathsCached(t.Context())
		var clone *splitter.Front
		for front := range grid.Sweep() {
			if front.Row() == 200 {
				clone = front.Clone()
				if front.Alive().Cmp(clone.Alive()) != 0 {
					t.Fatalf("%v paths are alive, and in a clone %v", front.Alive(), clone.Alive())
				}
			}
			if exact, _ := front.Count(1).Float64(); exact > 0 && math.Abs(front.Log2(1)-math.Log2(exact)) > 1e-9 {
				t.Fatalf("row %d: logarithm %v of %v", front.Row(), front.Log2(1), exact)
			}
		}
		for clone.Fall() {
		}
		if got, _ := grid.Paths(t.Context()); got.Cmp(want) != 0 || clone.Paths().Cmp(want) != 0 {
			t.Fatalf("got %v and %v, want %v", got, clone.Paths(), want)
		}
	})
}

func TestFullTriangleDoublesEachRow(t *testing.T) {
	grid, _ := splitter.New(201, 403, splitter.Cell{Column: 201}, func(splitter.Cell) bool { return true })
	if got, _ := grid.Paths(t.Context()); got.Cmp(new(big.Int).Lsh(big.NewInt(1), 200)) != 0 {
		t.Errorf("got %v, want 2²⁰⁰", got)
	}
}

func TestPlainRecursionStops(t *testing.T) {
	grid, _ := splitter.Generate(1, 142, 141)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := grid.PathsPlain(ctx, func(uint64) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestParse(t *testing.T) {
	const clean = "...S...\n...^...\n..^.^..\n"
	for text, remark := range map[string]string{
		strings.ReplaceAll(clean, "\n", "\r\n"): "", strings.ReplaceAll(clean, "\n", "\r"): "", "\ufeff" + clean: "", strings.TrimSpace(clean): "",
		strings.ReplaceAll(clean, "^", `\`): "", strings.ReplaceAll(clean, "\n", "\n\n"): "blank lines", strings.ReplaceAll(clean, "\n", " \n\t"): "spaces",
		"```text\n" + clean + "```": "code fence", "Sample input:\n" + clean: "title", strings.ToLower(clean): "read s as S",
		strings.ReplaceAll(clean, "...", "…"): "three dots", "...S...\n..|^|..\n.|^|^|.": "beams",
	} {
		grid, remarks, err := splitter.Parse(text)
		if err != nil || grid.String() != clean || !strings.Contains(strings.Join(remarks, ";"), remark) || remark == "" && remarks != nil {
			t.Errorf("%q: got %v, %q, %v", text, grid, remarks, err)
		}
	}
	wide, tall := "S"+strings.Repeat(".", 4999), "S\n"+strings.Repeat(".\n", 4999)
	for text, want := range map[string]string{
		wide: "", tall: "", wide + ".": "1:5001: the row has more than 5,000", tall + ".": "5001:1: the grid has more than 5,000",
		" \n": "1:1: the input is empty", "...\n.^.": "1:1: the grid has no S", ".S.\n  ..S": "2:5: a second S", "..X.\n.S..": "1:3: unknown character 'X'",
		".S.\n...\n..": "3:3: row has 2 cells, but the rows above have 3", ".S.\n...\n…..": "3:2: row has 5 cells", "S.\n...\n...": "1:3: row has 2 cells, but the rows below have 3",
		"........S.......\n..........n.....": "2:11: unknown character 'n'", "404 Not Found": `1:1: "404 Not Found" is not a grid (this looks like a failed download)`,
	} {
		if _, _, err := splitter.Parse(text); (err == nil) != (want == "") || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("> |   | A | B |\n> |---|---|---|\n> | 1 | S | . |\n> | 2 | ^ |   |")
	f.Add("1\t<pre>g = array([['S', '.'],\n2\t ['^', '.']], dtype='<U1')<br></pre>")
	f.Add(",A,B\n1,S,\n2,,^\n,,")
	f.Add("Title\r\n```\n  …s...^^\n..|\\|....\n```")
	f.Fuzz(func(t *testing.T, text string) {
		grid, _, err := splitter.Parse(text)
		if seededtest.Placed(t, err) {
			return
		}
		again, _, err := splitter.Parse(grid.String())
		if err != nil || again.String() != grid.String() || again.Hits() != grid.Hits() || strings.Trim(grid.String(), ".^S\n") != "" {
			t.Fatalf("read as %q, and then %v", grid, err)
		}
	})
}
