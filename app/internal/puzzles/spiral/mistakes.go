package spiral

import (
	"context"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strings"
	"unicode"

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
			return []puzzle.WrongAnswer{
				slip(
					spiral.Distance(plus(q.target, 1)),
					big.NewInt(1),
					"It calls the centre square 0, where the right run calls it 1.",
				),
			}
		}),
	},
	{
		ID:    "ring",
		Name:  "being off by one ring",
		Parts: []int{1},
		Why:   "The distance is the ring's number plus the way from the middle of a side. The centre is ring 0, and ring r ends at square (2r + 1)².",
		Run: preset(func(_ context.Context, q question) (slips []puzzle.WrongAnswer) {
			ring := ringOf(spotOfSquare(q.target))
			for _, off := range []int64{1, -1} {
				slips = append(slips, slip(
					plus(spiral.Distance(q.target), off),
					q.target,
					"It puts your square in ring %s, where the right run has ring %s.",
					words.Big(plus(ring, off)),
					words.Big(ring),
				))
			}
			return slips
		}),
	},
	{
		ID:    "larger-coordinate",
		Name:  "taking the larger coordinate instead of the sum",
		Parts: []int{1},
		Why:   "The larger coordinate counts a diagonal as one move. Moves here go only up, down, left or right, so add the two.",
		Run: preset(func(_ context.Context, q question) []puzzle.WrongAnswer {
			x, y := spiral.Position(q.target)
			return []puzzle.WrongAnswer{
				slip(
					ringOf(spotOf(x, y)),
					q.target,
					"It finds the right square, at (%s, %s), but keeps only one coordinate.",
					words.Big(x),
					words.Big(y),
				),
			}
		}),
	},
	{
		ID: "at-least", Name: "stopping at “at least” instead of “greater than”", Parts: []int{2},
		Why: "Your input is itself one of the values. The answer must be strictly greater, so test with > and not >=.",
		Run: searching(func(q *question) { q.stop = "at-least" }, func(end ending) puzzle.WrongAnswer {
			return slip(
				end.value,
				end.number,
				"It stops at square %s, which holds just your number.",
				words.Big(end.number),
			)
		}),
	},
	{
		ID: "four-neighbours", Name: "adding four neighbours instead of eight", Parts: []int{2},
		Why: "Diagonal squares are neighbours too. Without them the values grow more slowly.",
		Run: searching(func(q *question) {
			q.offsets = slices.DeleteFunc(q.offsets, func(p spiral.Point) bool { return p.Distance() == 2 })
		}, func(end ending) puzzle.WrongAnswer {
			return slip(
				end.value,
				big.NewInt(3),
				"It gives square 3 the value 1, where the right run adds the centre too and has 2.",
			)
		}),
	},
	{
		ID: "number-for-value", Name: "giving the square's number instead of its value", Parts: []int{2},
		Why: "The search stops at the right square. The answer is the sum written in it, not its place in the walk.",
		Run: searching(func(*question) {}, func(end ending) puzzle.WrongAnswer {
			return slip(
				end.number,
				end.number,
				"It stops at square %s, which holds %s.",
				words.Big(end.number),
				words.Big(end.value),
			)
		}),
	},
	{
		ID: "value-before", Name: "giving the value before", Parts: []int{2},
		Why: "This is the last value that is not greater than your input. The answer is the next one.",
		Run: preset(func(ctx context.Context, q question) []puzzle.WrongAnswer {
			var before, now spiral.Square
			if _, err := q.search(
				ctx,
				func(_ *spiral.Board, square spiral.Square) { before, now = now, square },
			); err != nil {
				return nil
			}
			return []puzzle.WrongAnswer{
				slip(
					before.Value,
					big.NewInt(int64(now.Number)),
					"It gives %s, where the right run goes on to %s.",
					words.Big(before.Value),
					words.Big(now.Value),
				),
			}
		}),
	},
	kit.OtherPart(func(ctx context.Context, p *parsed, part int) string {
		options := puzzle.Values{
			"rule": [...]string{"count", "sum"}[part-1],
			"stop": [...]string{"equals", "greater"}[part-1],
			"mask": allNeighbours,
		}
		answer, _ := p.Solve(
			ctx,
			puzzle.Settings{Part: part, Options: options},
		) // only the context can fail it, and the caller asks that
		return answer.Text
	}),
}

func slip(answer, step *big.Int, format string, args ...any) puzzle.WrongAnswer {
	return puzzle.WrongAnswer{Answer: answer.String(), Difference: func() puzzle.Difference {
		return puzzle.Difference{Step: step.String(), Figures: fmt.Sprintf(format, args...)}
	}}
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

func searching(change func(*question), report func(ending) puzzle.WrongAnswer) kit.Wrong {
	return preset(func(ctx context.Context, q question) []puzzle.WrongAnswer {
		change(&q)
		if end, err := q.solve(ctx); err == nil && end.failure == "" {
			return []puzzle.WrongAnswer{report(end)}
		}
		return nil
	})
}

// Square 1 has no ring, and many right programs leave it out.
const leastTrial = 2

func trialNumbers(context.Context) iter.Seq[string] {
	return func(yield func(string) bool) {
		for n := leastTrial; n < 1_000_000 && yield(fmt.Sprintln(n)); n += 1 + max(n-26, 0)/2 {
		}
	}
}

func smallerNumbers(_ context.Context, p *parsed) iter.Seq[string] {
	n := p.n
	return func(yield func(string) bool) {
		for small := int64(leastTrial); small <= 60 && n.Cmp(big.NewInt(small)) > 0; small++ {
			if !yield(fmt.Sprintln(small)) {
				return
			}
		}
		for cut := new(big.Int).Rsh(n, 1); n.BitLen() > 2 && cut.Sign() > 0 && yield(fmt.Sprintln(new(big.Int).Sub(n, cut))); cut.Rsh(cut, 1) {
		}
	}
}

func plainNumber(p *parsed, _ puzzle.Settings) string { return fmt.Sprintln(p.n) }

// withoutRemarks takes out comments and assertions, where people keep their answers.
func withoutRemarks(source string) string {
	var code strings.Builder
	for line := range strings.Lines(source) {
		for _, opening := range []string{"#", "// ", "assert"} {
			line, _, _ = strings.Cut(line, opening)
		}
		code.WriteString(line + "\n")
	}
	return code.String()
}

// quotedNumber finds the one number in a source that has the six digits of a real input, and is not round.
func quotedNumber(source string) (found string) {
	isGap := func(r rune) bool { return r != '_' && r != '.' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range strings.FieldsFuncSeq(withoutRemarks(source), isGap) {
		digits := strings.ReplaceAll(word, "_", "")
		if len(digits) != 6 || strings.Trim(digits, "0123456789") != "" || strings.HasSuffix(digits, "000") ||
			digits == "999999" {
			continue
		}
		if found != "" && found != digits {
			return ""
		}
		found = digits
	}
	return found
}
