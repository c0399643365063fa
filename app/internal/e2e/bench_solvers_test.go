//go:build !js

package e2e

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"example.com/workings/app/internal/build/site"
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

const probe = "./app/internal/e2e/probe"

// compileProbe is a program for the released tree, since only there can its own build be called. That has other folders.
const compileProbe = `package main
import ("context"; "os"; "example.com/workings/app/internal/site")
func main() {
	program, err := site.CompileSmall(context.Background(), ".", os.Args[1])
	if err != nil { panic(err) }
	os.Stdout.Write(program)
}`

func releasedProbe(b *testing.B) []byte {
	tree := releasedTree(b)
	inShell(b, tree, `mkdir -p app/compile; printf %s "$1" > app/compile/main.go; go run ./app/compile "$2" > probe.wasm`, compileProbe, "./app/internal/browsertest/probe")
	return []byte(readFile(b, tree+"/probe.wasm"))
}

// probeTab has the solvers of a program, and their rivals in JavaScript.
func probeTab(b *testing.B, program []byte) *tab {
	imports := map[string]string{}
	for _, name := range []string{"sudoku", "dlx", "shuffle"} {
		imports["@algorithm.ts/"+name] = "./npm/" + name + "/lib/esm/index.mjs"
	}
	head := `<script type="importmap">{"imports":` + quote(imports) + `}</script><script type="module" src="testdata/baselines.js"></script>`
	files := http.NewServeMux()
	files.Handle("/", http.FileServer(http.Dir(plainSite(b, program, head))))
	files.Handle("/testdata/", http.FileServer(http.Dir(".")))
	files.Handle("/npm/", http.StripPrefix("/npm", http.FileServer(http.Dir(root+"/.tools/bench/node_modules/@algorithm.ts"))))
	t := newTab(b)
	t.server.use(files)
	t.visit(t.server.site())
	t.wait(`self.goWhodunit && self.jsSudoku`)
	return t
}

func (b *tab) probe(function, input string) outcome {
	milliseconds := b.number(`(await sleep(100), self[%s](%s), probed[0])`, function, input)
	return outcome{map[string]float64{"ms": milliseconds}, b.eval(`probed[1]`)}
}

func BenchmarkSolversInTheBrowser(b *testing.B) {
	const rounds = 7 // the first is before the browser has optimised either side
	program, err := site.CompileSmall(b.Context(), root, probe)
	if err != nil {
		b.Fatal(err)
	}
	tabs := [2]*tab{probeTab(b, releasedProbe(b)), probeTab(b, program)}
	againstJavaScript := func(name, function, input string) {
		b.Run(name+"-javascript", func(b *testing.B) {
			compare(b, rounds, func(side int) outcome { return tabs[ours].probe([...]string{"js", "go"}[side]+function, input) })
		})
	}
	grid := generatedGrid(142, 141)
	againstJavaScript("paths", "Paths", grid)
	againstJavaScript("plain-recursion", "Plain", strings.Join(strings.Fields(grid)[:70], "\n"))
	againstJavaScript("spiral", "Spiral", "10000000")
	for _, name := range speedLists {
		b.Run(name, func(b *testing.B) {
			list := strings.Repeat(sudokuList(b, name), 3)
			compare(b, rounds, func(side int) outcome { return tabs[side].probe("goSudoku", list) })
		})
		againstJavaScript(name, "Sudoku", sudokuList(b, name))
	}
	b.Run("whodunit", func(b *testing.B) {
		b.ReportMetric(tabs[ours].number(`(goWhodunit(""), probed[1])`), "slowest-turn-ms")
	})
}
