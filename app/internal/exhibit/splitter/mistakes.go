package splitter

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"strconv"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

var mistakes = []exhibit.Mistake{
	{
		ID: "every-splitter", Name: "counting every splitter, hit or not", Parts: []int{1}, Run: rowByRow(everySplitter),
		Why: "Some splitters lie where no beam comes. Count one only when a beam is in the cell above it.",
	},
	{
		ID: "never-merging", Name: "never merging beams", Parts: []int{1}, Run: rowByRow(fault{}.pathHits),
		Why: "Two beams in one cell are one beam from then on. If they stay apart, a splitter is counted once for each beam that hits it.",
	},
	{
		ID: "counting-beams", Name: "counting the beams that splits make", Run: rowByRow(changed(hitTotals, func(n *big.Int) { n.Lsh(n, 1) })),
		Why: "This number grows by two at each splitter hit, once for each new beam. Part 1 counts the splitters themselves, and part 2 counts whole paths.",
	},
	{
		ID: "first-path", Name: "counting the splits, and forgetting the first path", Parts: []int{2}, Run: rowByRow(fault{}.pathHits),
		Why: "Each split adds one path, but there was one before any split. Start the count at 1.",
	},
	{
		ID: "both-branches", Name: "counting both branches of each split", Parts: []int{2},
		Run: rowByRow(changed(fault{}.pathHits, func(n *big.Int) { n.Lsh(n, 1) })),
		Why: "A split turns one path into two, so it adds one and not two. Count a path only where it ends.",
	},
	{
		ID: "exit-columns", Name: "counting the columns where beams come out", Run: rowByRow(litColumns),
		Why: "This is how many cells of the last row are lit. Many splits and many paths can lead to the same cell.",
	},
	{
		ID: "overwriting", Name: "overwriting a count instead of adding to it", Parts: []int{2},
		Run: rowByRow(fault{setFalling: true, setSplit: true}.paths, fault{setSplit: true}.paths, fault{setFalling: true}.paths),
		Why: "Up to three cells feed the same cell of the next row. Each must add its count, with += and not =.",
	},
	{
		ID: "in-place", Name: "updating a row in place", Run: byPart(fault{inPlace: true}),
		Why: "A beam just moved to the right is read again in the same row, and hits the next splitter from the side. Build each row from an untouched copy of the one above.",
	},
	{
		ID: "dropping-sides", Name: "dropping paths at the sides", Parts: []int{2}, Run: rowByRow(fault{dropSides: true}.paths),
		Why: "A path that leaves by a side has ended, but it still counts once. The bounds check throws it away.",
	},
	{
		ID: "wrapping-sides", Name: "wrapping round at the sides", Run: byPart(fault{wrapLeft: true, wrapRight: true}, fault{wrapLeft: true}),
		Why: "A beam that leaves by one side comes back in at the other, as index −1 does in Python. It should end there.",
	},
	{
		ID: "last-row", Name: "skipping the last row of splitters", Run: byPart(fault{skipLast: true}),
		Why: "The loop stops one row of splitters early. Check its upper bound, and that the last line of the file is read.",
	},
	{
		ID: "column-cache", Name: "a cache keyed on the column alone", Parts: []int{2}, Run: columnCaches,
		Why: "The number of paths below a cell depends on its row as well. Key the cache on both.",
	},
	{
		ID: "int32", Name: "overflow of a 32-bit integer", Parts: []int{2}, OfRange: true,
		Run: rowByRow(changed(fault{}.paths, func(n *big.Int) { n.SetInt64(int64(int32(low32(n)))) })),
		Why: "A count outgrows 32 bits and wraps round. Use 64-bit or big integers for every count and for the sum.",
	},
	{
		ID: "uint32", Name: "overflow of an unsigned 32-bit integer", Parts: []int{2}, OfRange: true,
		Run: rowByRow(changed(fault{}.paths, func(n *big.Int) { n.SetUint64(uint64(low32(n))) })),
		Why: "A count passes 4,294,967,295 and wraps round. Use 64-bit or big integers for every count and for the sum.",
	},
	{
		ID: "float32", Name: "rounding in 32-bit floats", Parts: []int{2}, OfRange: true, Run: inFloats(32, 24),
		Why: "A 32-bit float holds whole numbers exactly only up to 16,777,216. Use integers.",
	},
	{
		ID: "float64", Name: "rounding in 64-bit floats", Parts: []int{2}, OfRange: true, Run: inFloats(64, 53),
		Why: "A 64-bit float, such as JavaScript's number, is exact only up to about 9 × 10¹⁵. Use big integers.",
	},
	exhibit.OtherPart(func(ctx context.Context, in exhibit.Input, part int) string {
		return last(rightTotals(part)(ctx, in.(*puzzle).grid)).String()
	}),
}

type runner = func(ctx context.Context, in exhibit.Input, s exhibit.Settings) []exhibit.Slip

func rightTotals(part int) series {
	if part == 1 {
		return hitTotals
	}
	return fault{}.paths
}

// rowByRow makes slips of wrong running totals. They part from the right run at
// the first row where the totals differ.
func rowByRow(forms ...series) runner {
	return func(ctx context.Context, in exhibit.Input, s exhibit.Settings) (slips []exhibit.Slip) {
		grid := in.(*puzzle).cut(s)
		for _, form := range forms {
			theirs := form(ctx, grid)
			slips = append(slips, exhibit.Slip{Answer: last(theirs).String(), Parting: func() exhibit.Parting {
				for step, ours := range rightTotals(s.Part)(ctx, grid) {
					if step < len(theirs) && ours.Cmp(theirs[step]) != 0 {
						return exhibit.Parting{Step: strconv.Itoa(step), Figures: fmt.Sprintf("After row %d it has %s, where the right run has %s.",
							grid.Start().Row+step+1, words.Big(theirs[step]), words.Big(ours))}
					}
				}
				return exhibit.Parting{Step: strconv.Itoa(len(theirs) - 1), Figures: "It parts from the right run only in the last sum."}
			}})
		}
		return slips
	}
}

func byPart(faults ...fault) runner {
	return func(ctx context.Context, in exhibit.Input, s exhibit.Settings) []exhibit.Slip {
		var forms []series
		for _, f := range faults {
			forms = append(forms, [...]series{f.hits, f.paths}[s.Part-1])
		}
		return rowByRow(forms...)(ctx, in, s)
	}
}

func changed(totals series, change func(*big.Int)) series {
	return func(ctx context.Context, grid *splitter.Grid) []*big.Int {
		all := totals(ctx, grid)
		for _, total := range all {
			change(total)
		}
		return all
	}
}

func low32(n *big.Int) uint32 {
	return uint32(new(big.Int).And(n, big.NewInt(math.MaxUint32)).Uint64())
}

// inFloats rounds every sum of a sweep, every sum of a recursion, or just the
// answer. Each is given in full, and in the shortest digits that a language prints.
func inFloats(size, precision int) runner {
	rounded := fault{precision: precision}
	return func(ctx context.Context, in exhibit.Input, s exhibit.Settings) []exhibit.Slip {
		slips := rowByRow(rounded.paths, rounded.pathsFromBelow, changed(fault{}.paths, rounded.round))(ctx, in, s)
		for _, slip := range slips {
			value, err := strconv.ParseFloat(slip.Answer, size)
			if printed, ok := exhibit.ParseNumber(strconv.FormatFloat(value, 'e', -1, size)); ok && err == nil {
				slip.Answer = printed.String()
			}
			slips = append(slips, slip)
		}
		return slips
	}
}
