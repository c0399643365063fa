package splitter_test

import (
	"fmt"
	"log"

	"example.com/workings/solver/splitter"
)

func plain(grid *splitter.Grid, at splitter.Cell) int {
	if ends(grid, at) {
		return 1
	}
	n := 0
	for _, next := range after(grid, at) {
		n += plain(grid, next)
	}
	return n
}

func cached(grid *splitter.Grid, at splitter.Cell, cache map[splitter.Cell]int) int {
	if ends(grid, at) {
		return 1
	}
	if n, ok := cache[at]; ok {
		return n
	}
	n := 0
	for _, next := range after(grid, at) {
		n += cached(grid, next, cache)
	}
	cache[at] = n
	return n
}

func ends(grid *splitter.Grid, at splitter.Cell) bool {
	return at.Row == grid.Rows()-1 || !grid.Contains(at)
}

func after(grid *splitter.Grid, at splitter.Cell) []splitter.Cell {
	below := splitter.Cell{Row: at.Row + 1, Column: at.Column}
	if !grid.IsSplitter(below) {
		return []splitter.Cell{below}
	}
	left, right := below, below
	left.Column--
	right.Column++
	return []splitter.Cell{left, right}
}

func Example_recursion() {
	grid, err := splitter.Generate(1, 30, 31)
	if err != nil {
		log.Fatal(err)
	}
	cache := map[splitter.Cell]int{}
	fmt.Println(plain(grid, grid.Start()), "paths")
	fmt.Println(cached(grid, grid.Start(), cache), "paths, from", len(cache), "cells")
	// Output:
	// 1832 paths
	// 1832 paths, from 257 cells
}
