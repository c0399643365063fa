package spiral

import (
	"context"
	"math/big"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/kit"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/spiral"
)

var mistakes = []puzzle.Mistake{
	{
		ID:    "from-zero",
		Name:  "numbering the squares from 0",
		Parts: []int{1},
		Why:   "The centre is square 1, so square n is n − 1 moves along the walk. Making n moves ends one square too far.",
		Run: preset(func(_ context.Context, q question) []puzzle.WrongAnswer {
			const figures = "It calls the centre square 0, where the right run calls it 1."
			return wrong(spiral.Distance(plus(q.target, 1)), big.NewInt(1), figures)
		}),
	},
	{
		ID:    "ring",
		Name:  "being off by one ring",
		Parts: []int{1},
		Why: "The distance is the ring's number plus the way from the middle of a side. " +
			"The centre is ring 0, and ring r ends at square (2r + 1)².",
		Run: preset(func(_ context.Context, q question) []puzzle.WrongAnswer {
			const figures = "It puts your square in ring %s, where the right run has ring %s."
			ring, distance := ringOf(spotOfSquare(q.target)), spiral.Distance(q.target)
			tooFar := wrong(plus(distance, 1), q.target, figures, plus(ring, 1), ring)
			return append(tooFar, wrong(plus(distance, -1), q.target, figures, plus(ring, -1), ring)...)
		}),
	},
	{
		ID:    "larger-coordinate",
		Name:  "taking the larger coordinate instead of the sum",
		Parts: []int{1},
		Why: "The larger coordinate counts a diagonal as one move. " +
			"Moves here go only up, down, left or right, so add the two.",
		Run: preset(func(_ context.Context, q question) []puzzle.WrongAnswer {
			const figures = "It finds the right square, at (%s, %s), but keeps only one coordinate."
			x, y := spiral.Position(q.target)
			return wrong(ringOf(spotOf(x, y)), q.target, figures, x, y)
		}),
	},
	{
		ID: "at-least", Name: "stopping at “at least” instead of “greater than”", Parts: []int{2},
		Why: "Your input is itself one of the values. The answer must be strictly greater, so test with > and not >=.",
		Run: searching(func(q *question) { q.stop = "at-least" }, func(end ending) []puzzle.WrongAnswer {
			return wrong(end.value, end.number, "It stops at square %s, which holds just your number.", end.number)
		}),
	},
	{
		ID: "four-neighbours", Name: "adding four neighbours instead of eight", Parts: []int{2},
		Why: "Diagonal squares are neighbours too. Without them the values grow more slowly.",
		Run: searching(func(q *question) { q.offsets = q.sides() }, func(end ending) []puzzle.WrongAnswer {
			const figures = "It gives square 3 the value 1, where the right run adds the centre too and has 2."
			return wrong(end.value, big.NewInt(3), figures)
		}),
	},
	{
		ID: "number-for-value", Name: "giving the square's number instead of its value", Parts: []int{2},
		Why: "The search stops at the right square. The answer is the sum written in it, not its place in the walk.",
		Run: searching(func(*question) {}, func(end ending) []puzzle.WrongAnswer {
			return wrong(end.number, end.number, "It stops at square %s, which holds %s.", end.number, end.value)
		}),
	},
	{
		ID: "value-before", Name: "giving the value before", Parts: []int{2},
		Why: "This is the last value that is not greater than your input. The answer is the next one.",
		Run: searching(func(*question) {}, func(end ending) []puzzle.WrongAnswer {
			const figures = "It gives %s, where the right run goes on to %s."
			return wrong(end.before, end.number, figures, end.before, end.value)
		}),
	},
	kit.OtherPart(func(ctx context.Context, p *parsed, part int) string {
		// Only the context can fail it, and the caller asks that.
		answer, _ := p.Solve(ctx, puzzle.Settings{Part: part, Options: presets[part]})
		return answer.Text
	}),
}

// wrong is an answer whose run first differs at a step, in a way that a sentence tells with some numbers.
func wrong(answer, step *big.Int, figures string, numbers ...*big.Int) []puzzle.WrongAnswer {
	for _, n := range numbers {
		figures = strings.Replace(figures, "%s", words.Big(n), 1)
	}
	first := puzzle.Difference{Step: step.String(), Figures: figures}
	return []puzzle.WrongAnswer{{Answer: answer.String(), Difference: func() puzzle.Difference { return first }}}
}

// preset runs a mistake only on the part's own question, which is the one it is a mistake about.
func preset(run func(context.Context, question) []puzzle.WrongAnswer) kit.Wrong {
	return kit.Mistaken(func(ctx context.Context, p *parsed, s puzzle.Settings) []puzzle.WrongAnswer {
		if !isPreset(s) {
			return nil
		}
		return run(ctx, p.question(s.Options))
	})
}

func searching(change func(*question), report func(ending) []puzzle.WrongAnswer) kit.Wrong {
	return preset(func(ctx context.Context, q question) []puzzle.WrongAnswer {
		change(&q)
		if end, err := q.search(ctx, nil); err == nil && end.failure == "" {
			return report(end)
		}
		return nil
	})
}
