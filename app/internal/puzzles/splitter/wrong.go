package splitter

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/kit"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

// A wrongSolver is the sweep with a fault in it, or one that counts the wrong thing. The zero one is right, for part 2.
type wrongSolver struct {
	fault
	count   func(*faultyFront[uint64]) int // nil for paths
	changes []func(total *big.Int)         // each like + or ×, whose low bits depend only on the total's
}

func countHits(f *faultyFront[uint64]) int      { return f.hits }
func countSplitters(f *faultyFront[uint64]) int { return f.splitters }

func countBeams(f *faultyFront[uint64]) (beams int) {
	for _, count := range f.counts {
		beams += int(min(count, 1))
	}
	return beams
}

func lessOne(n *big.Int)  { n.Sub(n, big.NewInt(1)) }
func double(n *big.Int)   { n.Lsh(n, 1) }
func toUint32(n *big.Int) { n.SetUint64(uint64(low32(n))) }
func toInt32(n *big.Int)  { n.SetInt64(int64(int32(low32(n)))) }

func low32(n *big.Int) uint32 {
	return uint32(new(big.Int).And(n, big.NewInt(math.MaxUint32)).Uint64())
}

func last(totals []*big.Int) *big.Int { return totals[len(totals)-1] }

// solverOf counts what a part asks for.
func solverOf(part int, f fault) wrongSolver {
	if part == 1 {
		return wrongSolver{fault: f, count: countHits}
	}
	return wrongSolver{fault: f}
}

// totals are its answers after each row. To get only their low 32 bits right is far quicker on a large grid.
func (w wrongSolver) totals(ctx context.Context, grid *splitter.Grid, onlyLowBits bool) (totals []*big.Int) {
	switch {
	case w.count != nil:
		totals = in32Bits.sweep(ctx, grid, w.fault, func(f *faultyFront[uint64]) *big.Int {
			return big.NewInt(int64(w.count(f)))
		})
	case onlyLowBits:
		totals = in32Bits.sweep(ctx, grid, w.fault, lowPaths)
	case w.fault != fault{}:
		totals = exactly.sweep(ctx, grid, w.fault, exactPaths)
	default:
		totals = rightPaths(ctx, grid)
	}
	for _, change := range w.changes {
		for _, total := range totals {
			change(total)
		}
	}
	return totals
}

func lowPaths(f *faultyFront[uint64]) *big.Int {
	total := f.ended
	for _, count := range f.counts {
		total += count
	}
	return new(big.Int).SetUint64(total)
}

// exactPaths adds in place, which spares half of all the allocations.
func exactPaths(f *faultyFront[*big.Int]) *big.Int {
	total := new(big.Int)
	for _, count := range append(slices.Clip(f.counts), f.ended) {
		if count != nil {
			total.Add(total, count)
		}
	}
	return total
}

func floatPaths(f *faultyFront[float64]) *big.Int {
	total := f.ended
	for _, count := range f.counts {
		f.sum(&total, count)
	}
	return wholeNumber(total)
}

func rightPaths(ctx context.Context, grid *splitter.Grid) (totals []*big.Int) {
	for front := range grid.Sweep() {
		totals = append(totals, front.Paths())
		if ctx.Err() != nil {
			break
		}
	}
	return totals
}

// answer is left blank if even its low bits are not those of the one that is sought.
func (w wrongSolver) answer(ctx context.Context, grid *splitter.Grid, s puzzle.Settings) puzzle.WrongAnswer {
	if sought, ok := puzzle.ParseNumber(s.Sought); ok && low32(last(w.totals(ctx, grid, true))) != low32(sought) {
		return puzzle.WrongAnswer{}
	}
	return wrongAnswer(ctx, grid, s.Part, w.totals(ctx, grid, false))
}

// wrongAnswer first differs from the right run at the first row where the totals do.
func wrongAnswer(ctx context.Context, grid *splitter.Grid, part int, theirs []*big.Int) puzzle.WrongAnswer {
	return puzzle.WrongAnswer{Answer: last(theirs).String(), Difference: func() puzzle.Difference {
		for step, ours := range solverOf(part, fault{}).totals(ctx, grid, false) {
			if step < len(theirs) && ours.Cmp(theirs[step]) != 0 {
				figures := fmt.Sprintf("After row %d it has %s, where the right run has %s.",
					grid.Start().Row+step+1, words.Big(theirs[step]), words.Big(ours))
				return puzzle.Difference{Step: strconv.Itoa(step), Figures: figures}
			}
		}
		const figures = "It differs from the right run only in the last sum."
		return puzzle.Difference{Step: strconv.Itoa(len(theirs) - 1), Figures: figures}
	}}
}

// counting is the mistake of counting the wrong thing, or of changing the count.
func counting(count func(*faultyFront[uint64]) int, changes ...func(*big.Int)) kit.Wrong {
	return kit.Mistaken(func(ctx context.Context, p *parsed, s puzzle.Settings) []puzzle.WrongAnswer {
		return []puzzle.WrongAnswer{wrongSolver{count: count, changes: changes}.answer(ctx, p.cut(s), s)}
	})
}

// countingPaths is that of changing the number of paths. Each hit adds one, so one less is a hit for each path.
func countingPaths(changes ...func(*big.Int)) kit.Wrong { return counting(nil, changes...) }

// sweeping is a mistake that takes the form of any one of some faults.
func sweeping(faults ...fault) kit.Wrong {
	return kit.Mistaken(func(ctx context.Context, p *parsed, s puzzle.Settings) (answers []puzzle.WrongAnswer) {
		for _, f := range faults {
			answers = append(answers, solverOf(s.Part, f).answer(ctx, p.cut(s), s))
		}
		return answers
	})
}

// inFloats rounds every sum of a sweep, every sum of a recursion, or just the
// answer. Each is given in full, and in the shortest digits that a language prints.
func inFloats(size int, floats arithmetic[float64]) kit.Wrong {
	nearest := func(n *big.Int) float64 {
		x, _ := strconv.ParseFloat(n.String(), size) // infinity if it is too large
		return x
	}
	return kit.Mistaken(func(ctx context.Context, p *parsed, s puzzle.Settings) []puzzle.WrongAnswer {
		grid := p.cut(s)
		swept := floats.sweep(ctx, grid, fault{}, floatPaths)
		if swept == nil {
			return nil // no answer is printed
		}
		// Recursion has no total until the end, so the rows before are exact.
		recursed := rightPaths(ctx, grid)
		rounded := make([]*big.Int, len(recursed))
		for i, total := range recursed {
			rounded[i] = wholeNumber(nearest(total))
		}
		recursed[len(recursed)-1] = wholeNumber(floats.pathsFrom(ctx, grid, grid.Start())[0])
		if last(recursed) == nil || last(rounded) == nil {
			return nil
		}
		var inFull, shortest []puzzle.WrongAnswer
		for _, totals := range [][]*big.Int{swept, recursed, rounded} {
			answer := wrongAnswer(ctx, grid, s.Part, totals)
			inFull = append(inFull, answer)
			printed, _ := puzzle.ParseNumber(strconv.FormatFloat(nearest(last(totals)), 'e', -1, size))
			answer.Answer = printed.String()
			shortest = append(shortest, answer)
		}
		return append(inFull, shortest...)
	})
}

// wholeNumber is nil for infinity.
func wholeNumber(x float64) *big.Int {
	n, _ := new(big.Int).SetString(strconv.FormatFloat(x, 'f', 0, 64), 10)
	return n
}

// columnCaches runs the recursion with a cache by column: one that holds every
// cell, and one that holds only the cells above splitters.
func columnCaches(ctx context.Context, p *parsed, s puzzle.Settings) []puzzle.WrongAnswer {
	grid := p.cut(s)
	everyCell := func(cell splitter.Cell) int { return cell.Column }
	aboveSplitters := func(cell splitter.Cell) int {
		if len(grid.After(cell)) < 2 {
			return -1
		}
		return cell.Column
	}
	return []puzzle.WrongAnswer{columnCache(ctx, grid, everyCell), columnCache(ctx, grid, aboveSplitters)}
}

func columnCache(ctx context.Context, grid *splitter.Grid, key func(splitter.Cell) int) puzzle.WrongAnswer {
	var step splitter.MemoStep
	var first puzzle.Difference
	storedIn := map[int]int{} // the row, by slot
	cancelled := kit.Watch(ctx, 4096)
	for step = range grid.MemoBy(grid.Columns(), key) {
		switch cell := step.Cell; {
		case cancelled():
			return puzzle.WrongAnswer{}
		case step.Event == splitter.Store:
			storedIn[key(cell)] = cell.Row
		case step.Event == splitter.Hit && first.Step == "" && storedIn[cell.Column] != cell.Row:
			first.Step = strconv.Itoa(cell.Row - grid.Start().Row)
			first.Figures = fmt.Sprintf("In %s it reuses the count that it stored in row %d.",
				place(grid, cell), storedIn[cell.Column]+1)
		}
	}
	return puzzle.WrongAnswer{Answer: step.Paths.String(), Difference: func() puzzle.Difference { return first }}
}
