package spiral

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/kit"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/spiral"
)

// The budget of a search. Part 2 on the largest input needs under half of each.
const (
	mostSquares = 1_000_000
	mostDigits  = 2500
	mostBits    = mostDigits * 3322 / 1000
)

type parsed struct {
	n       *big.Int
	remarks []string
}

func (p *parsed) Summary() puzzle.Summary {
	return puzzle.Summary{Read: "the number " + words.Big(p.n), Remarks: p.remarks}
}

func (p *parsed) Plain() string { return p.n.String() }

// A question is a value rule and a stop test.
type question struct {
	target     *big.Int
	rule, stop string
	offsets    []spiral.Point // that a sum adds
}

func (p *parsed) question(options puzzle.Values) question {
	q := question{target: p.n, rule: options["rule"], stop: options["stop"]}
	for _, compass := range options.List("mask") {
		q.offsets = append(q.offsets, spiral.Point{
			X: strings.Count(
				compass,
				"e",
			) - strings.Count(
				compass,
				"w",
			),
			Y: strings.Count(compass, "n") - strings.Count(compass, "s"),
		})
	}
	return q
}

func (q question) valueRule() spiral.Rule {
	return map[string]spiral.Rule{"count": spiral.CountUp, "fibonacci": spiral.Fibonacci, "sum": spiral.SumOf(q.offsets...)}[q.rule]
}

// stopTests has each test by how a value compares with the input.
var stopTests = map[string]func(order int) bool{
	"equals":   func(order int) bool { return order == 0 },
	"greater":  func(order int) bool { return order > 0 },
	"at-least": func(order int) bool { return order >= 0 },
}

func (q question) stopTest() func(value *big.Int) bool {
	test := stopTests[q.stop]
	return func(value *big.Int) bool { return test(value.Cmp(q.target)) }
}

// neverFalls holds when each square adds the one before it, whichever way the walk is going.
func (q question) neverFalls() bool {
	sides := slices.DeleteFunc(slices.Clone(q.offsets), func(p spiral.Point) bool { return p.Distance() != 1 })
	return q.rule != "sum" || len(sides) == 4
}

func (q question) wanted() string {
	return map[string]string{"equals": "equal to ", "greater": "greater than ", "at-least": "at least "}[q.stop] + words.Big(
		q.target,
	)
}

// An ending is the last square that a search pulled.
type ending struct {
	number, value *big.Int
	failure       string // why that square is not the answer, if it is not
}

// search shows each square to visit, unless the closed form makes walking needless.
func (q question) search(ctx context.Context, visit func(*spiral.Board, spiral.Square)) (ending, error) {
	passes := q.stopTest()
	if q.rule == "count" {
		number := q.target
		if !passes(number) {
			number = plus(number, 1)
		}
		return ending{number: number, value: number}, nil
	}
	var board *spiral.Board
	rule := spiral.Nearby(q.valueRule())
	watched := func(at spiral.Point, soFar *spiral.Board) *big.Int {
		board = soFar
		return rule(at, soFar)
	}
	neverFalls, failure := q.neverFalls(), ""
	cancelled := kit.Watch(ctx, 512)
	last := spiral.Find(watched, func(square spiral.Square) bool {
		visit(board, square)
		if passes(square.Value) {
			return true
		}
		failure = q.whyGiveUp(square, neverFalls)
		return failure != "" || cancelled()
	})
	return ending{big.NewInt(int64(last.Number)), last.Value, failure}, ctx.Err()
}

func (q question) whyGiveUp(square spiral.Square, neverFalls bool) string {
	switch {
	case neverFalls && square.Value.Cmp(q.target) > 0:
		return fmt.Sprintf("No square holds %s: the values have passed it, and they never fall.", words.Big(q.target))
	case square.Number == mostSquares || square.Value.BitLen() > mostBits:
		return fmt.Sprintf("A value %s is not in the first %s squares. A search stops at %s squares or %s digits.",
			q.wanted(), words.Int(square.Number), words.Int(mostSquares), words.Int(mostDigits))
	}
	return ""
}

func (q question) solve(ctx context.Context) (ending, error) {
	return q.search(ctx, func(*spiral.Board, spiral.Square) {})
}

func (p *parsed) Solve(ctx context.Context, s puzzle.Settings) (answer puzzle.Answer, err error) {
	q := p.question(s.Options)
	end, err := q.solve(ctx)
	switch {
	case err != nil:
		return answer, err
	case end.failure != "":
		return puzzle.Answer{Notes: []string{end.failure}}, nil
	case s.Part == 1:
		answer.Text = spiral.Distance(end.number).String()
	default:
		answer.Text = end.value.String()
	}
	if !isPreset(s) {
		answer.Notes = []string{
			fmt.Sprintf(
				"By the chosen rule, square %s is the first with a value %s.",
				words.Big(end.number),
				q.wanted(),
			),
		}
	}
	return answer, nil
}

func isPreset(s puzzle.Settings) bool {
	asked := s.Options["rule"] + " " + s.Options["stop"]
	return s.Part == 1 && asked == "count equals" ||
		s.Part == 2 && asked == "sum greater" && s.Options["mask"] == allNeighbours
}
