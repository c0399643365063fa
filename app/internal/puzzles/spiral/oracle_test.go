package spiral_test

import (
	"iter"
	"math/big"
	"strconv"
	"testing"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/conformance"
	"example.com/workings/app/internal/puzzles/spiral"
	solver "example.com/workings/solver/spiral"
)

type fields = conformance.Fields

func TestConformance(t *testing.T) { conformance.Run(t, spiral.Puzzle, oracle) }

var oracle = conformance.Oracle{
	Steps: func(text string, s puzzle.Settings) iter.Seq[fields] {
		target, _, _ := solver.Parse(text)
		rule := map[string]solver.Rule{"count": solver.CountUp, "sum": solver.NeighbourSum, "fibonacci": solver.Fibonacci}[s.Options["rule"]]
		stopsFrom := map[string]int{"equals": 0, "greater": 1}[s.Options["stop"]]
		return func(yield func(fields) bool) {
			if !yield(fields{"value": ""}) {
				return
			}
			for square := range solver.Fill(rule) {
				want := fields{"x": strconv.Itoa(square.At.X), "y": strconv.Itoa(square.At.Y), "value": square.Value.String()}
				if !yield(want) || square.Value.Cmp(target) >= stopsFrom {
					return
				}
			}
		}
	},
	Answer: func(s puzzle.Settings, last fields, _ puzzle.Step) string {
		if s.Part == 2 {
			return last["value"]
		}
		x, _ := new(big.Int).SetString(last["x"], 10)
		y, _ := new(big.Int).SetString(last["y"], 10)
		return x.Add(x.Abs(x), y.Abs(y)).String()
	},
}
