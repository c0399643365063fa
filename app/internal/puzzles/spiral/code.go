package spiral

import (
	"context"
	"fmt"
	"math/big"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// Who stands still while the other runs.
var (
	whileWalking = []puzzle.Value{{Name: "pull", Text: "waits"}}
	whileFinding = []puzzle.Value{{Name: "yield", Text: "paused"}, {Name: "pull", Text: "pulls"}}
)

func (r *run) restingLine(step *big.Int) string {
	switch {
	case step.Sign() == 0:
		return puzzle.StartLine
	case step.Cmp(r.number) == 0 && r.failure == "":
		return "found"
	}
	return "test"
}

func (r *run) code(step *big.Int, now square) puzzle.Code {
	n := puzzle.Value{Name: "n", Text: puzzle.Digits(r.target)}
	code := puzzle.Code{Facts: []puzzle.Value{{Name: "squares pulled so far", Text: words.Big(step)}}}
	visit := func(line string, waiting []puzzle.Value, values ...puzzle.Value) {
		holding := puzzle.Holding(append(values, n)...)
		code.Visits = append(code.Visits, puzzle.Visit{Line: line, Values: holding, Waiting: waiting})
	}
	if step.Sign() == 0 {
		visit(puzzle.StartLine, nil)
		return code
	}
	here := []scene.Spot{now.spot()}
	at := puzzle.Value{Name: "at", Text: "(" + puzzle.Digits(now.x) + ", " + puzzle.Digits(now.y) + ")", Spots: here}
	value := puzzle.Value{Name: "value", Text: puzzle.Digits(now.value), Spots: append(now.sources, here...)}

	if step.BitLen() > 1 {
		visit("move", whileWalking, at)
		if l := legInto(step); l.move.Cmp(l.length) == 0 {
			ahead := []scene.Spot{spotOfSquare(plus(step, 1))}
			turned := puzzle.Value{Name: "heading", Text: fmt.Sprintf("(%d, %d)", l.dy, l.dx), Spots: ahead}
			visit("turn", whileWalking, turned, at)
		}
	}
	visit("yield", whileWalking, at)
	visit("pull", whileFinding[:1], at)
	visit("value", whileFinding, value, at)
	visit("test", whileFinding, value, at)
	if r.restingLine(step) == "found" {
		visit("found", whileFinding, value, at)
	}
	return code
}

func (r *run) NextOn(_ context.Context, line string, from *big.Int) *big.Int {
	var step *big.Int
	switch line {
	case "yield", "pull", "value", "test":
		step = atLeast(from, 1)
	case "move":
		step = atLeast(from, 2)
	case "turn":
		l := legInto(atLeast(from, 2))
		step = new(big.Int).Sub(l.length, l.move)
		step.Add(step, atLeast(from, 2))
	case puzzle.StartLine:
		step = new(big.Int)
	case r.restingLine(r.number):
		step = r.number
	}
	if step == nil || step.Cmp(from) < 0 || step.Cmp(r.number) > 0 {
		return nil
	}
	return step
}
