package splitter

import (
	"context"
	"math/big"
	"slices"
	"strconv"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

// A rowCode is one step of the listings that go down a row at a time.
type rowCode struct {
	grid     *splitter.Grid
	counting puzzle.Counting
	row      int
	above    []int // the columns that have a beam, in order

	// count is the paths in a column above. It is nil in part 1, where beams merge.
	count      func(column int) *big.Int
	hitsBefore int
	total      func() *big.Int
}

func rowLine(grid *splitter.Grid, row, hits int) string {
	switch {
	case row == grid.Rows()-1:
		return puzzle.AnswerLine
	case row == grid.Start().Row:
		return puzzle.StartLine
	case hits > 0:
		return "split"
	}
	return "next"
}

func (c rowCode) names() (collection, result string) {
	if c.count == nil {
		return "beams", "hits"
	}
	return "counts", "sum"
}

func (c rowCode) visits() (visits []puzzle.Visit) {
	visit := func(line string, values func() []puzzle.Value) {
		visits = append(visits, puzzle.Visit{Line: line, Values: values})
	}
	collection, result := c.names()
	if start := c.grid.Start(); c.row == start.Row {
		visit(
			puzzle.StartLine,
			puzzle.Holding(
				c.value(collection, c.row, []int{start.Column}, func(int) *big.Int { return big.NewInt(1) }),
			),
		)
	} else {
		visit("row", func() []puzzle.Value {
			return []puzzle.Value{c.rowValue(), c.value(collection, c.row-1, c.above, c.count)}
		})
		visits = append(visits, c.columnVisits()...)
		visit(
			"next",
			func() []puzzle.Value { return []puzzle.Value{c.below(collection, len(c.above)), c.rowValue()} },
		)
	}
	if c.row == c.grid.Rows()-1 {
		visit(
			puzzle.AnswerLine,
			func() []puzzle.Value { return []puzzle.Value{{Name: result, Text: puzzle.Digits(c.total())}} },
		)
	}
	return visits
}

func (c rowCode) columnVisits() (visits []puzzle.Visit) {
	hits := c.hitsBefore
	for i, column := range c.above {
		visit := func(line string, first func() puzzle.Value) {
			visits = append(visits, puzzle.Visit{Line: line, Values: func() []puzzle.Value {
				values := []puzzle.Value{c.columnValue(column), c.rowValue()}
				if c.count != nil && line != "beam" {
					values = slices.Insert(
						values,
						0,
						puzzle.Value{Name: "n", Text: puzzle.Digits(c.count(column)), Spots: values[0].Spots},
					)
				}
				if first != nil {
					values = slices.Insert(values, 0, first())
				}
				return values
			}})
		}
		below := func() puzzle.Value { return c.below("below", i+1) }
		visit("beam", nil)
		if c.count != nil {
			visit("count", nil)
		}
		if !c.grid.IsSplitter(cellAt(c.row, column)) {
			visit("fall", below)
			continue
		}
		hits++
		if sofar := hits; c.count == nil {
			visit("hit", func() puzzle.Value {
				return puzzle.Value{
					Name:  "hits",
					Text:  strconv.Itoa(sofar),
					Spots: []scene.Spot{scene.At(column, c.row)},
				}
			})
		}
		visit("split", below)
	}
	return visits
}

func (c rowCode) rowValue() puzzle.Value {
	row := c.below("row", len(c.above))
	row.Text = c.counting.Number(c.row)
	return row
}

func (c rowCode) columnValue(column int) puzzle.Value {
	return puzzle.Value{
		Name:  "column",
		Text:  c.counting.Number(column),
		Spots: []scene.Spot{scene.At(column, c.row-1)},
	}
}

// below is the new row, once some of the beams above have fallen into it.
func (c rowCode) below(name string, fallen int) puzzle.Value {
	var columns []int
	for _, column := range c.above[:fallen] {
		for _, cell := range c.landings(column) {
			if c.count != nil || c.grid.Contains(cell) {
				columns = append(columns, cell.Column)
			}
		}
	}
	slices.Sort(columns)
	return c.value(name, c.row, slices.Compact(columns), func(column int) *big.Int {
		sum := new(big.Int)
		for _, from := range c.above[:fallen] {
			if max(from-column, column-from) <= 1 && slices.Contains(c.landings(from), cellAt(c.row, column)) {
				sum.Add(sum, c.count(from))
			}
		}
		return sum
	})
}

func (c rowCode) landings(column int) []splitter.Cell { return below(c.grid, cellAt(c.row-1, column)) }

func (c rowCode) value(name string, row int, columns []int, count func(column int) *big.Int) puzzle.Value {
	value := puzzle.Value{Name: name}
	value.Text = puzzle.InBraces(len(columns), func(i int) string {
		if c.count == nil {
			return c.counting.Number(columns[i])
		}
		return c.counting.Number(columns[i]) + ": " + puzzle.Digits(count(columns[i]))
	})
	for _, column := range columns {
		value.Spots = append(value.Spots, scene.At(column, row))
	}
	return value
}

func (r *beamRun) rowCode(step int, counting puzzle.Counting) rowCode {
	c := rowCode{grid: r.grid, counting: counting, row: r.grid.Start().Row + step}
	c.hitsBefore = r.rows[step].total - r.rows[step].hits
	c.total = func() *big.Int { return big.NewInt(int64(r.rows[step].total)) }
	for column := 0; column < r.grid.Columns() && step > 0; column++ {
		if r.state(c.row-1, column) != 0 {
			c.above = append(c.above, column)
		}
	}
	return c
}

func (r *beamRun) code(step int, counting puzzle.Counting) puzzle.Code {
	now := r.rows[step]
	return puzzle.Code{Visits: r.rowCode(step, counting).visits(), Facts: []puzzle.Value{
		{Name: "beams", Text: words.Int(now.beams)},
		{Name: "merges", Text: words.Int(now.merges)},
		{Name: "hits", Text: words.Int(now.total)},
	}}
}

func (r *beamRun) NextOn(ctx context.Context, line string, from *big.Int) *big.Int {
	return puzzle.Scan(
		ctx,
		r,
		line,
		from,
		func(step int) []puzzle.Visit { return r.rowCode(step, puzzle.Counting{}).visits() },
	)
}

func (r *sweepRun) rowCode(step int, counting puzzle.Counting) rowCode {
	h := r.history
	row := r.grid.Start().Row + step
	sides := []int{-1, r.grid.Columns()}
	c := rowCode{grid: r.grid, counting: counting, row: row}
	c.total = func() *big.Int { return h.rows[row].paths }
	c.count = func(column int) *big.Int {
		if side := slices.Index(sides, column); side >= 0 {
			return h.rows[row-1].exited[side]
		}
		return h.front(row - 1).Count(column)
	}
	for column := sides[0]; column <= sides[1] && step > 0; column++ {
		outside := slices.Contains(sides, column)
		if outside && c.count(column).Sign() > 0 || !outside && h.heat.at(row-1, column) != 0 {
			c.above = append(c.above, column)
		}
	}
	return c
}

func (r *sweepRun) code(step int, counting puzzle.Counting) puzzle.Code {
	c := r.rowCode(step, counting)
	return puzzle.Code{Visits: c.visits(), Facts: []puzzle.Value{
		{Name: "counts carried down", Text: words.Int(len(c.above))},
		{Name: "paths", Text: words.Big(c.total())},
	}}
}

func (r *sweepRun) NextOn(ctx context.Context, line string, from *big.Int) *big.Int {
	return puzzle.Scan(
		ctx,
		r,
		line,
		from,
		func(step int) []puzzle.Visit { return r.rowCode(step, puzzle.Counting{}).visits() },
	)
}
