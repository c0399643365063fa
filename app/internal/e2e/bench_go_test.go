//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

// goFlood has 50 lines, and imports fmt, os, strings and image.
const goFlood = `package main

import (
	"fmt"
	"image"
	"os"
	"strings"
)

var moves = []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

func table(rows, columns int) [][]int {
	cells := make([][]int, rows)
	for r := range cells {
		cells[r] = make([]int, columns)
	}
	return cells
}

func flood(grid []string, start image.Point) (far int) {
	bounds := image.Rect(0, 0, len(grid[0]), len(grid))
	dist := table(len(grid), len(grid[0]))
	dist[start.Y][start.X] = 1
	queue := []image.Point{start}
	for len(queue) > 0 {
		at := queue[0]
		queue = queue[1:]
		for _, move := range moves {
			next := at.Add(move)
			if next.In(bounds) && grid[next.Y][next.X] == '.' && dist[next.Y][next.X] == 0 {
				far = dist[at.Y][at.X] + 1
				dist[next.Y][next.X] = far
				queue = append(queue, next)
			}
		}
	}
	return far
}

func main() {
	text, err := os.ReadFile("input.txt")
	if err != nil {
		panic(err)
	}
	grid, sum := strings.Fields(string(text)), 0
	for range %d {
		sum += flood(grid, image.Pt(0, 0))
	}
	fmt.Println(sum)
}
`

// These are the worst for probes, since each step or call does almost nothing. They have tens of millions of steps.
var tightGo = map[string]string{
	"loop": `package main

import "fmt"

func main() {
	sum := 0
	for i := range 20_000_000 {
		sum += i * i % 7
	}
	fmt.Println(sum)
}
`,
	"recursion": `package main

import "fmt"

func fibonacci(n int) int {
	if n < 2 {
		return n
	}
	return fibonacci(n-1) + fibonacci(n-2)
}

func main() { fmt.Println(fibonacci(33)) }
`,
}

// BenchmarkGo has what BenchmarkWatching does not: the cost of the compiler, and of probes at their worst.
func BenchmarkGo(b *testing.B) {
	grid := generatedGrid(100, 101)
	b.Run("compiling", func(b *testing.B) { compileAgain(b, grid) })
	for name, source := range tightGo {
		b.Run(name+"-pass", func(b *testing.B) { comparePasses(b, "go", source, "") })
	}
}

func compileAgain(b *testing.B, grid string) {
	t := timedTab(b, "code")
	t.runState("ready")
	b.ReportMetric(t.allRenderersMB(), "before-MB")
	t.startWatching(fmt.Sprintf(goFlood, 1), grid)
	t.runState("ready")
	b.ReportMetric(t.fetchedForGo(), "download-MB")

	var times []float64
	var most float64
	for edit := range 5 {
		t.pasteProgram(fmt.Sprintf(goFlood, 1) + strings.Repeat("//\n", edit+1))
		t.eval(`sleep(3000)`)
		t.eval(`void (self.took = 0, timed(() => $("run-program").click(), () => /\d/.test(text("output"))).then((ms) => (took = ms)))`)
		for t.number(`took`) == 0 {
			most = max(most, t.allRenderersMB())
			time.Sleep(100 * time.Millisecond)
		}
		times = append(times, t.number(`took`))
		t.runState("ready")
	}
	slices.Sort(times)
	t.eval(`sleep(3000)`)
	b.ReportMetric(times[len(times)/2], "run-to-output-ms")
	b.ReportMetric(most, "compiling-MB")
	b.ReportMetric(t.allRenderersMB(), "after-MB")
}
