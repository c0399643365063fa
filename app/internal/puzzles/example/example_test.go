package example_test

import (
	"iter"
	"strconv"
	"testing"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/conformance"
	"example.com/workings/app/internal/puzzles/example"
)

var oracle = conformance.Oracle{
	Steps: func(text string, _ puzzle.Settings) iter.Seq[conformance.Fields] {
		return func(yield func(conformance.Fields) bool) {
			for count := 0; count <= len(text) && yield(conformance.Fields{"count": strconv.Itoa(count)}); count++ {
			}
		}
	},
	Answer: func(_ puzzle.Settings, fields conformance.Fields, _ puzzle.Step) string { return fields["count"] },
}

func TestConformance(t *testing.T) { conformance.Run(t, example.Puzzle, oracle) }
