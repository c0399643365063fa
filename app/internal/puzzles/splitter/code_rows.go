package splitter

import (
	"context"
	"math/big"
	"slices"
	"strconv"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
)

// A rowCode is one step of the listings that go down a row at a time.
type rowCode struct {
	*rowRun
	counting puzzle.Counting
	row      int
	above    []int // the columns that have a beam, in order
}

func (r *rowRun) code(row int, counting puzzle.Counting) rowCode {
	c := rowCode{rowRun: r, counting: counting, row: row}
	for column := -1; column <= r.grid.Columns() && row > r.grid.Start().Row; column++ {
		if r.hasBeam(row-1, column) {
			c.above = append(c.above, column)
		}
	}
	return c
}

func (r *rowRun) line(row int) string {
	switch {
	case row == r.grid.Rows()-1:
		return puzzle.AnswerLine
	case row == r.grid.Start().Row:
		return puzzle.StartLine
	case r.facts(row).hits > 0:
		return "split"
	}
	return "next"
}

func (r *rowRun) NextOn(ctx context.Context, line string, from *big.Int) *big.Int {
	return puzzle.Scan(ctx, r, line, from, func(step int) []puzzle.Visit {
		return r.code(r.grid.Start().Row+step, puzzle.Counting{}).visits()
	})
}

func (c rowCode) visits() (visits []puzzle.Visit) {
	visit := func(beam int, lines ...string) {
		for _, line := range lines {
			values := func() []puzzle.Value { return c.values(line, beam) }
			visits = append(visits, puzzle.Visit{Line: line, Values: values})
		}
	}
	splits, falls := []string{"beam", "count", "split"}, []string{"beam", "count", "fall"}
	if c.count == nil {
		splits, falls = []string{"beam", "hit", "split"}, []string{"beam", "fall"}
	}
	if c.row == c.grid.Start().Row {
		visit(0, puzzle.StartLine)
	} else {
		visit(0, "row")
		for beam, column := range c.above {
			if c.grid.IsSplitter(cellAt(c.row, column)) {
				visit(beam, splits...)
			} else {
				visit(beam, falls...)
			}
		}
		visit(0, "next")
	}
	if c.row == c.grid.Rows()-1 {
		visit(0, puzzle.AnswerLine)
	}
	return visits
}

// values are the variables at a line. One in the inner loop is about one of the beams above.
func (c rowCode) values(line string, beam int) []puzzle.Value {
	collection, result := "counts", "sum"
	if c.count == nil {
		collection, result = "beams", "hits"
	}
	switch line {
	case puzzle.StartLine:
		return []puzzle.Value{c.whole(collection, c.row, []int{c.grid.Start().Column})}
	case "row":
		return []puzzle.Value{c.rowValue(), c.whole(collection, c.row-1, c.above)}
	case "next":
		return []puzzle.Value{c.below(collection, c.above), c.rowValue()}
	case puzzle.AnswerLine:
		return []puzzle.Value{{Name: result, Text: puzzle.Digits(c.facts(c.row).total)}}
	}

	var values []puzzle.Value
	column, fallen := c.above[beam], c.above[:beam+1]
	switch line {
	case "hit":
		hits := strconv.Itoa(c.hitsBy(fallen))
		values = append(values, puzzle.Value{Name: "hits", Text: hits, Spots: spotsOf(cellAt(c.row, column))})
	case "split", "fall":
		values = append(values, c.below("below", fallen))
	}
	spots := spotsOf(cellAt(c.row-1, column))
	if c.count != nil && line != "beam" {
		values = append(values, puzzle.Value{Name: "n", Text: puzzle.Digits(c.count(c.row-1, column)), Spots: spots})
	}
	return append(values, puzzle.Value{Name: "column", Text: c.counting.Number(column), Spots: spots}, c.rowValue())
}

// hitsBy is part 1's total, once some of the beams above have fallen.
func (c rowCode) hitsBy(fallen []int) int {
	hits := int(c.facts(c.row - 1).total.Int64())
	for _, column := range fallen {
		if c.grid.IsSplitter(cellAt(c.row, column)) {
			hits++
		}
	}
	return hits
}

func (c rowCode) rowValue() puzzle.Value {
	row := c.below("row", c.above)
	row.Text = c.counting.Number(c.row)
	return row
}

func (c rowCode) whole(name string, row int, columns []int) puzzle.Value {
	return c.collection(name, row, columns, func(column int) *big.Int { return c.count(row, column) })
}

// below is the new row, once some of the beams above have fallen into it.
func (c rowCode) below(name string, fallen []int) puzzle.Value {
	var columns []int
	feeds := map[int][]int{}
	for _, from := range fallen {
		for _, cell := range c.grid.After(cellAt(c.row-1, from)) {
			if c.count != nil || c.grid.Contains(cell) {
				columns = append(columns, cell.Column)
				feeds[cell.Column] = append(feeds[cell.Column], from)
			}
		}
	}
	slices.Sort(columns)
	return c.collection(name, c.row, slices.Compact(columns), func(column int) *big.Int {
		sum := new(big.Int)
		for _, from := range feeds[column] {
			sum.Add(sum, c.count(c.row-1, from))
		}
		return sum
	})
}

func (c rowCode) collection(name string, row int, columns []int, count func(column int) *big.Int) puzzle.Value {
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
