// This program follows a beam down a grid of splitters. It reads rows of . and ^
// with one S on standard input. A splitter may also be \.
package main

import (
	"fmt"
	"io"
	"log"
	"maps"     // @if method!=memo,naive
	"math/big" // @if part=2
	"os"
	"regexp"
	"slices" // @if method!=memo,naive
	"strings"
)

// A Cell is a place in the grid.
type Cell struct{ row, column int }

var (
	grid  []string
	start Cell
)

// @if part=1
// @show
func splittersHit() int {
	hits := 0
	beams := Set{start.column: true}       // @start(beams)
	for _, row := range rowsBelow(start) { // @row(row)
		below := Set{}
		for _, column := range sorted(beams) { // @beam(column)
			if isSplitter(row, column) {
				hits++ // @hit(hits)
				below.add(column - 1)
				below.add(column + 1) // @split(below)
			} else {
				below.add(column) // @fall(below)
			}
		}
		beams = below // @next(beams)
	}
	return hits // @answer(hits)
}

// @hide
// A Set holds columns, so two beams in one column are one.
type Set map[int]bool

// add drops a beam that leaves by a side.
func (s Set) add(column int) {
	if column >= 0 && column < len(grid[0]) {
		s[column] = true
	}
}

// @endif
// @if method=sweep
// @show
// Counts has the paths in each column.
type Counts map[int]*big.Int

func sweep() *big.Int {
	counts := Counts{start.column: big.NewInt(1)} // @start(counts)
	for _, row := range rowsBelow(start) {        // @row(row)
		below := Counts{}
		for _, column := range sorted(counts) { // @beam(column)
			n := counts[column] // @count(n)
			if isSplitter(row, column) {
				below.add(column-1, n)
				below.add(column+1, n) // @split(below)
			} else {
				below.add(column, n) // @fall(below)
			}
		}
		counts = below // @next(counts)
	}
	return sum(counts) // @answer(sum=sum(counts))
}

// @hide
func (c Counts) add(column int, n *big.Int) {
	if c[column] == nil {
		c[column] = new(big.Int)
	}
	c[column].Add(c[column], n)
}

// sum includes the paths that left by a side, which stay in the column beside the grid.
func sum(counts Counts) *big.Int {
	total := new(big.Int)
	for _, n := range counts {
		total.Add(total, n)
	}
	return total
}

// @endif
// @if method!=memo,naive
func rowsBelow(at Cell) (rows []int) {
	for row := at.row + 1; row < len(grid); row++ {
		rows = append(rows, row)
	}
	return rows
}

func sorted[V any](byColumn map[int]V) []int { return slices.Sorted(maps.Keys(byColumn)) }

// @endif
// @if method=memo,naive
// @show
var cache = map[Cell]*big.Int{} // @added method=memo
// @if method=memo

// @endif
func paths(at Cell) *big.Int { // @call(at)
	if ends(at) {
		return big.NewInt(1) // @end
	}
	// @added method=memo
	if n, ok := cache[at]; ok { // @lookup
		return n // @hit(n)
	}
	// @endif
	n := new(big.Int)
	for _, next := range after(at) { // @branch(next)
		n.Add(n, paths(next)) // @add(n)
	}
	cache[at] = n // @store(n) @added method=memo
	return n      // @return(n)
}

func allPaths() *big.Int { return paths(start) } // @start(start)

// @hide
// ends reports whether a path has reached the last row, or left by a side.
func ends(at Cell) bool {
	return at.row == len(grid)-1 || at.column < 0 || at.column >= len(grid[0])
}

// after lists the cells to which a beam goes from one.
func after(at Cell) []Cell {
	if isSplitter(at.row+1, at.column) {
		return []Cell{{at.row + 1, at.column - 1}, {at.row + 1, at.column + 1}}
	}
	return []Cell{{at.row + 1, at.column}}
}

// @endif
func isSplitter(row, column int) bool {
	return column >= 0 && column < len(grid[row]) && grid[row][column] == '^'
}

func read() {
	text, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	plain := strings.NewReplacer(`\`, "^", "|", ".", "s", "S").Replace(string(text))
	grid = regexp.MustCompile(`\s*\n\s*`).Split(strings.TrimSpace(plain), -1)
	for row, cells := range grid {
		if strings.Trim(cells, ".^S") != "" || len(cells) != len(grid[0]) {
			log.Fatalf("%q is not a row of the grid", cells)
		}
		if column := strings.Index(cells, "S"); column >= 0 {
			start = Cell{row, column}
		}
	}
	if strings.Count(plain, "S") != 1 {
		log.Fatal("the grid must have one S")
	}
	if len(grid) == 1 && strings.Contains(plain, "^") {
		log.Fatal("the grid has lost its line breaks")
	}
}

func main() {
	read()
	fmt.Println(splittersHit()) // @if part=1
	// @or method=sweep: fmt.Println(sweep())
	// @or method=memo,naive: fmt.Println(allPaths())
}
