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
		has := func(letter string) int { return strings.Count(compass, letter) }
		q.offsets = append(q.offsets, spiral.Point{X: has("e") - has("w"), Y: has("n") - has("s")})
	}
	return q
}

// newBoard is of no use for counting up, where a square's value is its number.
func (q question) newBoard() *spiral.Board {
	rule := spiral.SumOf(q.offsets...)
	if q.rule == "fibonacci" {
		rule = spiral.Fibonacci
	}
	return spiral.NewBoard(spiral.Nearby(rule))
}

// passes is the stop test.
func (q question) passes(value *big.Int) bool {
	order := value.Cmp(q.target)
	return order == 0 && q.stop != "greater" || order > 0 && q.stop != "equals"
}

// sides are the offsets that are not diagonal.
func (q question) sides() []spiral.Point {
	return slices.DeleteFunc(slices.Clone(q.offsets), func(p spiral.Point) bool { return p.Distance() != 1 })
}

func (q question) wanted() string {
	relations := map[string]string{"equals": "equal to ", "greater": "greater than ", "at-least": "at least "}
	return relations[q.stop] + words.Big(q.target)
}

// An ending is the last square that a search pulled.
type ending struct {
	number, value *big.Int
	before        *big.Int // the value of the square before, if there was a walk
	failure       string   // why that square is not the answer, if it is not
}

// search shows each square to visit, if that is not nil. Counting up needs no walk, so then it shows none.
func (q question) search(ctx context.Context, visit func(*spiral.Board, spiral.Square)) (ending, error) {
	if q.rule == "count" {
		number := q.target
		if !q.passes(number) {
			number = plus(number, 1)
		}
		return ending{number: number, value: number}, nil
	}
	board := q.newBoard()
	neverFalls := q.rule != "sum" || len(q.sides()) == 4 // each square adds the one before, whichever way the walk goes
	for cancelled := kit.Watch(ctx, 512); !cancelled(); {
		square := board.Next()
		if visit != nil {
			visit(board, square)
		}
		failure := ""
		switch {
		case q.passes(square.Value):
		case neverFalls && square.Value.Cmp(q.target) > 0:
			failure = "No square holds " + words.Big(q.target) + ": the values have passed it, and they never fall."
		case square.Number == mostSquares || square.Value.BitLen() > mostBits:
			const format = "A value %s is not in the first %s squares. A search stops at %s squares or %s digits."
			failure = fmt.Sprintf(format,
				q.wanted(), words.Int(square.Number), words.Int(mostSquares), words.Int(mostDigits))
		default:
			continue
		}
		before := board.Value(square.Number - 1)
		return ending{big.NewInt(int64(square.Number)), square.Value, before, failure}, ctx.Err()
	}
	return ending{}, ctx.Err()
}

func (p *parsed) Solve(ctx context.Context, s puzzle.Settings) (answer puzzle.Answer, err error) {
	q := p.question(s.Options)
	end, err := q.search(ctx, nil)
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
		note := fmt.Sprintf("By the chosen rule, square %s is the first with a value %s.",
			words.Big(end.number), q.wanted())
		answer.Notes = []string{note}
	}
	return answer, nil
}

// presets are the parts' own questions.
var presets = map[int]puzzle.Values{
	1: {"rule": "count", "stop": "equals"},
	2: {"rule": "sum", "stop": "greater", "mask": allNeighbours},
}

func isPreset(s puzzle.Settings) bool {
	for key, value := range presets[s.Part] {
		if s.Options[key] != value {
			return false
		}
	}
	return true
}
