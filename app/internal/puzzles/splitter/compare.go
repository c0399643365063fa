package splitter

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strconv"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

// A form is what each line of a trace holds. It compares one line with the sweep
// at a row, which has hit so many splitters, and returns nil if they agree.
type form struct {
	name    string
	lines   []puzzle.TraceLine
	compare func(numbers []*big.Int, front *splitter.Front, hits int) *puzzle.Difference
}

// A pacing says which rows a trace has lines for.
type pacing struct {
	name     string
	hasLine  func(row int) bool
	labelled bool // each line starts with its row's number, less base
	base     int
}

func (p *parsed) Compare(ctx context.Context, s puzzle.Settings, trace string) (puzzle.Verdict, error) {
	grid, lines := p.cut(s), puzzle.TraceLines(trace)
	if len(lines) == 0 {
		return puzzle.Verdict{}, puzzle.ErrUnreadable
	}
	start := grid.Start().Row
	pacings := []pacing{
		{name: "each row from the start's", hasLine: func(int) bool { return true }},
		{name: "each row below the start", hasLine: func(row int) bool { return row > start }},
		{
			name:    "each row that has splitters",
			hasLine: func(row int) bool { return row > start && grid.SplittersIn(row) > 0 },
		},
		{
			name:    "the start and each row that has splitters",
			hasLine: func(row int) bool { return row == start || grid.SplittersIn(row) > 0 },
		},
	}
	var readings []puzzle.Reading
	try := func(forms []form, pacings ...pacing) {
		for _, f := range forms {
			for _, pace := range pacings {
				readings = append(readings, read(ctx, grid, f, pace))
			}
		}
	}
	try(formsOf(lines, grid, s.Part, 0), pacings...)
	labelled := formsOf(lines, grid, s.Part, 1)
	try(
		labelled,
		pacing{name: "rows numbered from 1", labelled: true, base: 1},
		pacing{name: "rows numbered from 0", labelled: true},
	)
	try(labelled, pacings...)
	readings = append(readings, readStores(ctx, grid, lines)...)
	return puzzle.BestReading(readings)
}

// formsOf lists the forms that lines could have, after skipping some labels on each.
func formsOf(lines []puzzle.TraceLine, grid *splitter.Grid, part, labels int) (forms []form) {
	usual := puzzle.Usual(lines)
	count, width := len(usual[0].Numbers)-labels, grid.Columns()
	add := func(name string, lines []puzzle.TraceLine, compare func([]*big.Int, *splitter.Front, int) *puzzle.Difference) {
		forms = append(
			forms,
			form{name, lines, func(numbers []*big.Int, front *splitter.Front, hits int) *puzzle.Difference {
				return compare(numbers[labels:], front, hits)
			}},
		)
	}
	if count == width || count == width+2 {
		margin := (count - width) / 2
		add("a count for each column", usual, func(numbers []*big.Int, front *splitter.Front, _ int) *puzzle.Difference {
			return compareCounts(front, width, part, func(column int) *big.Int { return numbers[column+margin] })
		})
	}
	totals := usual
	if len(lines) == 1 && labels == 0 {
		totals, count = puzzle.OneEach(lines[0]), 1
	}
	if count == 1 {
		add("a running total", totals, func(numbers []*big.Int, front *splitter.Front, hits int) *puzzle.Difference {
			return compareTotal(numbers[0], [...]*big.Int{big.NewInt(int64(hits)), front.Paths()}[part-1], grid, front)
		})
	}
	if count == 1 && part == 1 {
		add("the splitters hit", totals, func(numbers []*big.Int, front *splitter.Front, _ int) *puzzle.Difference {
			return compareTotal(numbers[0], big.NewInt(int64(len(front.Hits()))), grid, front)
		})
	}
	pairs := slices.DeleteFunc(
		slices.Clone(lines),
		func(l puzzle.TraceLine) bool { return len(l.Numbers)%2 != labels || len(l.Numbers) < 2 },
	)
	for base := 0; base <= 1 && 2*len(pairs) > len(lines); base++ {
		add(
			fmt.Sprintf("columns from %d with their counts", base),
			pairs,
			func(numbers []*big.Int, front *splitter.Front, _ int) *puzzle.Difference {
				counts := map[int64]*big.Int{}
				for i := 0; i < len(numbers); i += 2 {
					counts[numbers[i].Int64()-int64(base)] = numbers[i+1]
				}
				return compareCounts(front, width, part, func(column int) *big.Int { return counts[int64(column)] })
			},
		)
	}
	return append(forms, beamForms(lines, width, labels)...)
}

// beamForms reads each line as the columns that have a beam, in any order.
func beamForms(lines []puzzle.TraceLine, width, labels int) (forms []form) {
	for base := range int64(2) {
		compare := func(numbers []*big.Int, front *splitter.Front, _ int) *puzzle.Difference {
			lit := map[int64]*big.Int{}
			for _, column := range numbers[labels:] {
				lit[column.Int64()-base] = big.NewInt(1)
			}
			return compareCounts(front, width, 1, func(column int) *big.Int { return lit[int64(column)] })
		}
		forms = append(forms, form{fmt.Sprintf("the columns, from %d, that have a beam", base), lines, compare})
	}
	return forms
}

func sideBySide(theirs, ours *big.Int, column, row int) *puzzle.Difference {
	return &puzzle.Difference{
		Marks: []puzzle.Mark{
			{
				Spot: scene.At(column, row).String(),
				Text: fmt.Sprintf("yours %s, ours %s", words.Big(theirs), words.Big(ours)),
			},
		},
	}
}

func compareTotal(theirs, ours *big.Int, grid *splitter.Grid, front *splitter.Front) *puzzle.Difference {
	if theirs.Cmp(ours) == 0 {
		return nil
	}
	parting := sideBySide(theirs, ours, grid.Start().Column, front.Row())
	parting.Figures = fmt.Sprintf(
		"After row %d you have %s, and we have %s.",
		front.Row()+1,
		words.Big(theirs),
		words.Big(ours),
	)
	return parting
}

func compareCounts(front *splitter.Front, width, part int, count func(column int) *big.Int) *puzzle.Difference {
	for column := range width {
		theirs, ours := count(column), front.Count(column)
		if theirs == nil {
			theirs = new(big.Int)
		}
		if part == 1 && theirs.Sign() == ours.Sign() || theirs.Cmp(ours) == 0 {
			continue
		}
		if part == 1 {
			ours.SetInt64(int64(ours.Sign()))
		}
		parting := sideBySide(theirs, ours, column, front.Row())
		sides := "you have " + words.Big(theirs) + ", and we have " + words.Big(ours)
		if part == 1 && ours.Sign() > 0 && theirs.Sign() == 0 {
			sides = "you have no beam, and we have one"
		} else if part == 1 && ours.Sign() == 0 {
			sides = "you have a beam, and we have none"
		}
		parting.Figures = fmt.Sprintf("In row %d, column %d %s.", front.Row()+1, column+1, sides)
		return parting
	}
	return nil
}

func read(ctx context.Context, grid *splitter.Grid, f form, pace pacing) puzzle.Reading {
	reading := puzzle.Reading{How: f.name + ", for " + pace.name, Entries: len(f.lines)}
	hits := 0
	for front := range grid.Sweep() {
		if reading.Agree == reading.Entries || ctx.Err() != nil {
			return reading
		}
		hits += len(front.Hits())
		line := f.lines[reading.Agree]
		if pace.labelled && line.Numbers[0].Cmp(big.NewInt(int64(front.Row()+pace.base))) != 0 ||
			!pace.labelled && !pace.hasLine(front.Row()) {
			continue
		}
		if parting := f.compare(line.Numbers, front, hits); parting != nil {
			reading.Difference = *parting
			reading.Where = fmt.Sprintf("on line %d, which is row %d", line.Line, front.Row()+1)
			reading.Step = strconv.Itoa(front.Row() - grid.Start().Row)
			return reading
		}
		reading.Agree++
	}
	if reading.Agree < reading.Entries {
		reading.Where = fmt.Sprintf("on line %d, for which the grid has no row", f.lines[reading.Agree].Line)
	}
	return reading
}
