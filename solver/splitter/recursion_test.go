package splitter_test

import (
	"go/parser"
	"go/token"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"example.com/workings/solver/splitter"
)

func TestTheRecursionsThatTeachAgreeWithTheMachines(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 15))
	for range 300 {
		rows, columns := 1+random.IntN(12), 1+random.IntN(9)
		start := splitter.Cell{Row: random.IntN(min(rows, 2)), Column: random.IntN(columns)}
		grid, _ := splitter.New(rows, columns, start, func(splitter.Cell) bool { return random.IntN(2) == 0 })

		cache := map[splitter.Cell]int{}
		paths := cached(grid, start, cache)
		slow, _ := grid.PathsPlain(t.Context(), nil)
		swept, _ := grid.Paths(t.Context())
		if plain(grid, start) != paths || slow.Int64() != int64(paths) || swept.Int64() != int64(paths) {
			t.Fatalf("plain %d, cached %d, the machine %v, the sweep %v, on\n%v", plain(grid, start), paths, slow, swept, grid)
		}
		for step := range grid.Memo() {
			if step.Event != splitter.Store {
				continue
			}
			if int64(cache[step.Cell]) != step.Paths.Int64() {
				t.Fatalf("at %v the cache has %d and the machine %v, on\n%v", step.Cell, cache[step.Cell], step.Paths, grid)
			}
			delete(cache, step.Cell)
		}
		if len(cache) > 0 {
			t.Fatalf("the machine never stores %v, on\n%v", cache, grid)
		}
	}
}

func TestThePackageCommentShowsTheExamplesCode(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "grid.go", nil, parser.PackageClauseOnly|parser.ParseComments)
	if err != nil {
		t.Fatal(err)
	}
	example, err := os.ReadFile("example_recursion_test.go")
	if err != nil {
		t.Fatal(err)
	}
	functions := regexp.MustCompile(`(?s)\n\tfunc .*?\n\t}`).FindAllString(file.Doc.Text(), -1)
	if len(functions) != 2 {
		t.Fatalf("the comment has %d functions", len(functions))
	}
	for _, function := range functions {
		if !strings.Contains(string(example), strings.ReplaceAll(function, "\n\t", "\n")) {
			t.Errorf("the example lacks%s", function)
		}
	}
}

func TestMemoByUsesTheKeyThatItIsGiven(t *testing.T) {
	grid, _, _ := splitter.Parse("..S..\n..^..\n.^...\n.....\n.....\n")
	for name, c := range map[string]struct {
		key         func(splitter.Cell) int
		paths, hits int
	}{
		"no cache": {func(splitter.Cell) int { return -1 }, 3, 0},
		"by row":   {func(c splitter.Cell) int { return c.Row }, 4, 2}, // each right branch takes the count of the left
	} {
		var last splitter.MemoStep
		hits := 0
		for last = range grid.MemoBy(grid.Rows(), c.key) {
			if last.Event == splitter.Hit {
				hits++
			}
		}
		if last.Paths.Int64() != int64(c.paths) || hits != c.hits {
			t.Errorf("%s: %v paths and %d hits, want %d and %d", name, last.Paths, hits, c.paths, c.hits)
		}
	}
}
