package splitter

import (
	"cmp"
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

// A form is what each line of a trace holds: a total, or else an entry for each of some columns.
type form struct {
	name   string
	lines  []puzzle.TraceLine
	labels int // numbers at the start of each line that are not part of it

	ourTotal func(front *splitter.Front, hitsSoFar int) *big.Int

	// An entry has its column, its count or both. With no columns, they are in order. With no counts, each is a beam.
	hasColumns, hasCounts bool
	base                  int // what the first column is numbered
}

// A pacing says which rows a trace has lines for. It is asked whether the next line is for a row.
type pacing struct {
	name  string
	isFor func(line puzzle.TraceLine, row int) bool
}

func pacingsOf(grid *splitter.Grid) []pacing {
	start := grid.Start().Row
	return []pacing{
		{"each row from the start's", func(puzzle.TraceLine, int) bool { return true }},
		{"each row below the start", func(_ puzzle.TraceLine, row int) bool { return row > start }},
		{"each row that has splitters", func(_ puzzle.TraceLine, row int) bool {
			return row > start && grid.SplittersIn(row) > 0
		}},
		{"the start and each row that has splitters", func(_ puzzle.TraceLine, row int) bool {
			return row == start || grid.SplittersIn(row) > 0
		}},
	}
}

func numberedFrom(base int) pacing {
	return pacing{fmt.Sprint("rows numbered from ", base), func(line puzzle.TraceLine, row int) bool {
		return line.Numbers[0].Cmp(big.NewInt(int64(row+base))) == 0
	}}
}

func (p *parsed) Compare(ctx context.Context, s puzzle.Settings, trace string) (puzzle.Verdict, error) {
	grid, lines := p.cut(s), puzzle.TraceLines(trace)
	if len(lines) == 0 {
		return puzzle.Verdict{}, puzzle.ErrUnreadable
	}
	var readings []puzzle.Reading
	try := func(labels int, pacings ...pacing) {
		for _, f := range formsOf(lines, grid.Columns(), s.Part, labels) {
			f.labels = labels
			for _, pace := range pacings {
				readings = append(readings, f.read(ctx, grid, s.Part, pace))
			}
		}
	}
	try(0, pacingsOf(grid)...)
	try(1, numberedFrom(1), numberedFrom(0))
	try(1, pacingsOf(grid)...)
	return puzzle.BestReading(append(readings, readStores(ctx, grid, lines)...))
}

// formsOf lists the forms that lines could have, after skipping some labels on each.
func formsOf(lines []puzzle.TraceLine, width, part, labels int) (forms []form) {
	usual := puzzle.Usual(lines)
	count := len(usual[0].Numbers) - labels
	if count == width || count == width+2 {
		margin := (count - width) / 2
		forms = append(forms, form{name: "a count for each column", lines: usual, hasCounts: true, base: margin})
	}

	if len(lines) == 1 && labels == 0 {
		usual, count = puzzle.OneEach(lines[0]), 1
	}
	if count == 1 && part == 1 {
		forms = append(forms, form{name: "a running total", lines: usual, ourTotal: hitsSoFar})
		forms = append(forms, form{name: "the splitters hit", lines: usual, ourTotal: hitsInRow})
	} else if count == 1 {
		forms = append(forms, form{name: "a running total", lines: usual, ourTotal: pathsSoFar})
	}

	isUnpaired := func(line puzzle.TraceLine) bool { return len(line.Numbers)%2 != labels || len(line.Numbers) < 2 }
	pairs := slices.DeleteFunc(slices.Clone(lines), isUnpaired)
	for base := 0; base <= 1 && 2*len(pairs) > len(lines); base++ {
		name := fmt.Sprintf("columns from %d with their counts", base)
		forms = append(forms, form{name: name, lines: pairs, hasColumns: true, hasCounts: true, base: base})
	}
	for base := range 2 {
		name := fmt.Sprintf("the columns, from %d, that have a beam", base)
		forms = append(forms, form{name: name, lines: lines, hasColumns: true, base: base})
	}
	return forms
}

func hitsSoFar(_ *splitter.Front, hits int) *big.Int   { return big.NewInt(int64(hits)) }
func hitsInRow(front *splitter.Front, _ int) *big.Int  { return big.NewInt(int64(len(front.Hits()))) }
func pathsSoFar(front *splitter.Front, _ int) *big.Int { return front.Paths() }

func (f form) read(ctx context.Context, grid *splitter.Grid, part int, pace pacing) puzzle.Reading {
	reading := puzzle.Reading{How: f.name + ", for " + pace.name, Entries: len(f.lines)}
	hits := 0
	for front := range grid.Sweep() {
		if reading.Agree == reading.Entries || ctx.Err() != nil {
			return reading
		}
		hits += len(front.Hits())
		line := f.lines[reading.Agree]
		if !pace.isFor(line, front.Row()) {
			continue
		}
		if numbers := line.Numbers[f.labels:]; f.ourTotal != nil {
			reading.Difference = compareTotal(numbers[0], f.ourTotal(front, hits), front.Row(), grid.Start().Column)
		} else {
			reading.Difference = compareCounts(f.counts(numbers), front, grid.Columns(), part == 1 || !f.hasCounts)
		}
		if reading.Marks != nil {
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

// counts reads a line's entries, by column.
func (f form) counts(numbers []*big.Int) map[int]*big.Int {
	counts := map[int]*big.Int{}
	for column := 0; len(numbers) > 0; column++ {
		count := big.NewInt(1)
		if f.hasColumns {
			column, numbers = int(numbers[0].Int64()), numbers[1:]
		}
		if f.hasCounts {
			count, numbers = numbers[0], numbers[1:]
		}
		counts[column-f.base] = count
	}
	return counts
}

func marks(cell splitter.Cell, theirs, ours *big.Int) []puzzle.Mark {
	text := fmt.Sprintf("yours %s, ours %s", words.Big(theirs), words.Big(ours))
	return []puzzle.Mark{{Spot: scene.At(cell.Column, cell.Row).String(), Text: text}}
}

func compareTotal(theirs, ours *big.Int, row, column int) puzzle.Difference {
	if theirs.Cmp(ours) == 0 {
		return puzzle.Difference{}
	}
	figures := fmt.Sprintf("After row %d you have %s, and we have %s.", row+1, words.Big(theirs), words.Big(ours))
	return puzzle.Difference{Figures: figures, Marks: marks(cellAt(row, column), theirs, ours)}
}

func compareCounts(counts map[int]*big.Int, front *splitter.Front, width int, onlyBeams bool) puzzle.Difference {
	for column := range width {
		theirs, ours := cmp.Or(counts[column], new(big.Int)), front.Count(column)
		if onlyBeams && theirs.Sign() == ours.Sign() || theirs.Cmp(ours) == 0 {
			continue
		}
		if onlyBeams {
			ours.SetInt64(int64(ours.Sign()))
		}
		sides := "you have " + words.Big(theirs) + ", and we have " + words.Big(ours)
		if onlyBeams && theirs.Sign() == 0 {
			sides = "you have no beam, and we have one"
		} else if onlyBeams && ours.Sign() == 0 {
			sides = "you have a beam, and we have none"
		}
		figures := fmt.Sprintf("In row %d, column %d %s.", front.Row()+1, column+1, sides)
		return puzzle.Difference{Figures: figures, Marks: marks(cellAt(front.Row(), column), theirs, ours)}
	}
	return puzzle.Difference{}
}

// readStores reads a trace as a cell and its paths on each line, or as a whole cache on one, in any order.
func readStores(ctx context.Context, grid *splitter.Grid, lines []puzzle.TraceLine) (readings []puzzle.Reading) {
	var stores []puzzle.TraceLine
	for _, line := range puzzle.Usual(lines) {
		if len(line.Numbers)%3 != 0 {
			return nil
		}
		for numbers := range slices.Chunk(line.Numbers, 3) {
			stores = append(stores, puzzle.TraceLine{Line: line.Line, Numbers: numbers})
		}
	}
	for rowAt, order := range []string{"row and column", "column and row"} {
		for base := range 2 {
			var cells []splitter.Cell
			for _, s := range stores {
				cells = append(cells, cellAt(int(s.Numbers[rowAt].Int64())-base, int(s.Numbers[1-rowAt].Int64())-base))
			}
			reading := compareStores(ctx, grid, stores, cells)
			reading.How = fmt.Sprintf("a cache's entries, by %s from %d", order, base)
			readings = append(readings, reading)
		}
	}
	return readings
}

func compareStores(
	ctx context.Context, grid *splitter.Grid, stores []puzzle.TraceLine, cells []splitter.Cell,
) puzzle.Reading {
	reading := puzzle.Reading{Entries: len(stores)}
	start := grid.Start()
	for i, ours := range exactly.pathsFrom(ctx, grid, cells...) {
		cell, theirs := cells[i], stores[i].Numbers[2]
		reading.Where = fmt.Sprintf("on line %d", stores[i].Line)
		if ours == nil {
			reading.Where += ", whose cell is not in the grid"
			break
		}
		if ours.Cmp(theirs) != 0 {
			reading.Marks = marks(cell, theirs, ours)
			reading.Tells = cell.Column == start.Column && cell.Row <= firstHitRow(grid) // its paths are the answer
			reading.Step = strconv.Itoa(min(max(cell.Row, start.Row), grid.Rows()-1) - start.Row)
			reading.Figures = fmt.Sprintf("From row %d, column %d you have %s, and we have %s.",
				cell.Row+1, cell.Column+1, words.BigCount(theirs, "path"), words.Big(ours))
			break
		}
		reading.Agree++
	}
	return reading
}

// firstHitRow is the row of the first splitter that is hit, or the one after the last.
func firstHitRow(grid *splitter.Grid) int {
	at := grid.Start()
	for grid.Contains(at) && !grid.IsSplitter(at) {
		at.Row++
	}
	return at.Row
}
