package splitter_test

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
	"testing"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/conformance"
	"example.com/workings/app/internal/puzzles/splitter"
	solver "example.com/workings/solver/splitter"
)

type fields = conformance.Fields

func TestConformance(t *testing.T) { conformance.Run(t, splitter.Puzzle, oracle) }

var oracle = conformance.Oracle{
	Steps: func(text string, s puzzle.Settings) iter.Seq[fields] {
		grid, _, _ := solver.Parse(text)
		steps := map[string]func(*solver.Grid, func(fields) bool){"": beams, "sweep": sweep, "memo": memo, "naive": plain}[s.Method]
		return func(yield func(fields) bool) { steps(grid, yield) }
	},
	Answer: func(s puzzle.Settings, last fields, _ puzzle.Step) string {
		if s.Part == 1 {
			return last["total"]
		}
		return last["paths"]
	},
}

func beams(grid *solver.Grid, yield func(fields) bool) {
	total := 0
	for row := range grid.Beams() {
		total += len(row.Hits)
		if !yield(fields{"row": strconv.Itoa(row.Row + 1), "merges": strconv.Itoa(len(row.Merges)), "total": strconv.Itoa(total)}) {
			return
		}
	}
}

func sweep(grid *solver.Grid, yield func(fields) bool) {
	for front := range grid.Sweep() {
		var counts []string
		for column := range grid.Columns() {
			if count := front.Count(column); count.Sign() > 0 {
				counts = append(counts, fmt.Sprint(column+1, ":", count))
			}
		}
		if !yield(fields{"row": strconv.Itoa(front.Row() + 1), "paths": front.Paths().String(), "counts": strings.Join(counts, " ")}) {
			return
		}
	}
}

func cellFields(cell solver.Cell) fields {
	return fields{"row": strconv.Itoa(cell.Row + 1), "column": strconv.Itoa(cell.Column + 1)}
}

func memo(grid *solver.Grid, yield func(fields) bool) {
	if !yield(fields{"calls": "0"}) {
		return
	}
	names := map[solver.Event]string{solver.Miss: "miss", solver.Hit: "hit", solver.End: "end", solver.Store: "store"}
	for step := range grid.Memo() {
		want := cellFields(step.Cell)
		want["event"] = names[step.Event]
		if step.Paths != nil {
			want["paths"] = step.Paths.String()
		}
		if !yield(want) {
			return
		}
	}
}

func plain(grid *solver.Grid, yield func(fields) bool) {
	if !yield(fields{"paths": "0"}) {
		return
	}
	paths := 0
	for cell := range grid.PlainCalls() {
		if !grid.Contains(cell) || cell.Row == grid.Rows()-1 {
			paths++
		}
		want := cellFields(cell)
		want["paths"] = strconv.Itoa(paths)
		if !yield(want) {
			return
		}
	}
}
