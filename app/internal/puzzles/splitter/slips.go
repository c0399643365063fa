package splitter

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"strconv"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/kit"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

// A variant is one way to make a mistake.
type variant struct {
	totals series
	// low, if it is there, ends in the same 32 bits as totals, and is far quicker on a large grid.
	low series
}

func pathsWith(f fault) variant { return variant{f.paths, f.lowPaths} }

// pathHits counts a hit for each path, without following them: each adds one path.
var pathHits = pathsWith(fault{}).then(func(n *big.Int) { n.Sub(n, big.NewInt(1)) })

func double(n *big.Int) { n.Lsh(n, 1) }

// then changes every total, by something like + or ×, which needs only a number's low bits to give the result's.
func (f variant) then(change func(*big.Int)) variant {
	changed := func(totals series) series {
		if totals == nil {
			return nil
		}
		return func(ctx context.Context, grid *splitter.Grid) []*big.Int {
			all := totals(ctx, grid)
			for _, total := range all {
				change(total)
			}
			return all
		}
	}
	return variant{changed(f.totals), changed(f.low)}
}

func low32(n *big.Int) uint32 {
	return uint32(new(big.Int).And(n, big.NewInt(math.MaxUint32)).Uint64())
}

func rightTotals(part int) series {
	if part == 1 {
		return hitTotals
	}
	return pathTotals
}

func rowByRow(forms ...variant) kit.Wrong {
	return kit.Mistaken(func(ctx context.Context, p *parsed, s puzzle.Settings) []puzzle.WrongAnswer {
		grid := p.cut(s)
		sought, isSought := puzzle.ParseNumber(s.Sought)
		slips := make([]puzzle.WrongAnswer, len(forms))
		for i, form := range forms {
			if !isSought || form.low == nil || low32(last(form.low(ctx, grid))) == low32(sought) {
				slips[i] = slipOf(ctx, grid, s.Part, form.totals(ctx, grid))
			}
		}
		return slips
	})
}

// slipOf parts from the right run at the first row where the totals differ.
func slipOf(ctx context.Context, grid *splitter.Grid, part int, theirs []*big.Int) puzzle.WrongAnswer {
	return puzzle.WrongAnswer{Answer: last(theirs).String(), Difference: func() puzzle.Difference {
		for step, ours := range rightTotals(part)(ctx, grid) {
			if step < len(theirs) && ours.Cmp(theirs[step]) != 0 {
				figures := fmt.Sprintf("After row %d it has %s, where the right run has %s.",
					grid.Start().Row+step+1, words.Big(theirs[step]), words.Big(ours))
				return puzzle.Difference{Step: strconv.Itoa(step), Figures: figures}
			}
		}
		return puzzle.Difference{
			Step:    strconv.Itoa(len(theirs) - 1),
			Figures: "It parts from the right run only in the last sum.",
		}
	}}
}

func byPart(faults ...fault) kit.Wrong {
	return func(ctx context.Context, in puzzle.Input, s puzzle.Settings) []puzzle.WrongAnswer {
		var forms []variant
		for _, f := range faults {
			if s.Part == 1 {
				forms = append(forms, variant{totals: f.hits})
			} else {
				forms = append(forms, pathsWith(f))
			}
		}
		return rowByRow(forms...)(ctx, in, s)
	}
}

// inFloats rounds every sum of a sweep, every sum of a recursion, or just the
// answer. Each is given in full, and in the shortest digits that a language prints.
func inFloats(size int, floats arithmetic[float64]) kit.Wrong {
	nearest := func(n *big.Int) float64 {
		x, _ := strconv.ParseFloat(n.String(), size) // infinity if it is too large
		return x
	}
	return kit.Mistaken(func(ctx context.Context, p *parsed, s puzzle.Settings) (slips []puzzle.WrongAnswer) {
		grid := p.cut(s)
		swept := floatPaths(ctx, grid, floats)
		if swept == nil {
			return nil
		}
		// Recursion has no total until the end, so the rows before are exact.
		recursed := pathTotals(ctx, grid)
		rounded := make([]*big.Int, len(recursed))
		for i, total := range recursed {
			rounded[i] = wholeNumber(nearest(total))
		}
		recursed[len(recursed)-1] = wholeNumber(floatPathsFromBelow(ctx, grid, floats))
		if last(recursed) == nil || last(rounded) == nil {
			return nil
		}
		var shortest []puzzle.WrongAnswer
		for _, totals := range [][]*big.Int{swept, recursed, rounded} {
			slip := slipOf(ctx, grid, s.Part, totals)
			slips = append(slips, slip)
			printed, _ := puzzle.ParseNumber(strconv.FormatFloat(nearest(last(totals)), 'e', -1, size))
			slip.Answer = printed.String()
			shortest = append(shortest, slip)
		}
		return append(slips, shortest...)
	})
}
