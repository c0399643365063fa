//go:build !js

package browsertest

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"example.com/workings/app/internal/site"
	"example.com/workings/solver/splitter"
)

var speedLists = []string{"17clue", "top1465", "hardest-11plus"}

func sudokuList(b *testing.B, name string) string {
	if os.Getenv("WORKINGS_CASES") == "" {
		b.Skip("set WORKINGS_CASES to a folder with the Sudoku lists")
	}
	return readFile(b, outsidePath("sudoku/"+name+".txt"))
}

func generatedGrid(rows, columns int) string {
	grid, _ := splitter.Generate(1, rows, columns)
	return grid.String()
}

func BenchmarkSolversInTheBrowser(b *testing.B) {
	program, err := site.CompileSmall(b.Context(), root, "./app/internal/browsertest/probe")
	if err != nil {
		b.Fatal(err)
	}
	imports := map[string]string{}
	for _, name := range []string{"sudoku", "dlx", "shuffle"} {
		imports["@algorithm.ts/"+name] = "./npm/" + name + "/lib/esm/index.mjs"
	}
	_, folder := plainSite(b, program, `<script type="importmap">{"imports":`+quote(imports)+`}</script><script type="module" src="testdata/baselines.js"></script>`)
	files := http.NewServeMux()
	files.Handle("/", http.FileServer(http.Dir(folder)))
	files.Handle("/testdata/", http.FileServer(http.Dir(".")))
	files.Handle("/npm/", http.StripPrefix("/npm", http.FileServer(http.Dir(root+"/.tools/bench/node_modules/@algorithm.ts"))))
	t := newTab(b)
	t.server.use(files)
	t.visit(t.server.site())
	t.wait(`self.goWhodunit && self.jsSudoku`)

	// Rounds alternate, and each side keeps its best, so both are fully warm.
	race := func(b *testing.B, name, input string) {
		best, results := [2]float64{1e9, 1e9}, [2]string{}
		for round := range 6 {
			side := round % 2
			best[side] = min(best[side], t.number(`(await sleep(50), self[%s](%s), probed[0])`, [...]string{"js", "go"}[side]+name, input))
			results[side] = t.eval(`probed[1]`)
		}
		if results[0] != results[1] {
			b.Fatalf("the results differ: %v", results)
		}
		b.ReportMetric(best[0], "ms-baseline")
		b.ReportMetric(best[1], "ms")
		b.ReportMetric(best[0]/best[1], "times-faster")
	}
	b.Run("paths", func(b *testing.B) { race(b, "Paths", generatedGrid(142, 141)) })
	b.Run("plain-recursion", func(b *testing.B) { race(b, "Plain", strings.Join(strings.Fields(generatedGrid(142, 141))[:70], "\n")) })
	b.Run("spiral", func(b *testing.B) { race(b, "Spiral", "10000000") })
	for _, name := range speedLists {
		b.Run(name, func(b *testing.B) { race(b, "Sudoku", sudokuList(b, name)) })
	}
	b.Run("whodunit", func(b *testing.B) { b.ReportMetric(t.number(`(goWhodunit(""), probed[1])`), "slowest-turn-ms") })
}
