package splitter

import (
	"context"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

// A pathRun is what the three methods of part 2 share.
type pathRun struct {
	grid    *splitter.Grid
	history *history
}

func (r pathRun) final() rowFacts { return r.history.rows[r.grid.Rows()-1] }

// moment is a Step with the parts that no method changes.
func (r pathRun) moment(look puzzle.Look) puzzle.Step {
	return puzzle.Step{Bounds: bounds(r.grid), Sheets: map[string]func() puzzle.Sheet{
		"race":  r.raceSheet,
		"chart": func() puzzle.Sheet { return r.chartSheet(look.PanelWidth) },
	}}
}

// picture is a picture with the parts that no method changes.
func (r pathRun) picture(log2Most float64, look puzzle.Look) *picture {
	return &picture{
		grid:     r.grid,
		look:     look,
		track:    func(row, column int) bool { return r.history.heat.at(row, column) != 0 },
		counts:   true,
		log2Most: log2Most,
	}
}

// A sweepRun carries the counts down a row a step.
type sweepRun struct{ pathRun }

func (r *sweepRun) Steps() *big.Int   { return big.NewInt(int64(r.grid.Rows() - 1 - r.grid.Start().Row)) }
func (r *sweepRun) Columns() []string { return []string{"row", "hits", "paths", "counts"} }

// A step is notable if the number of paths passes a power of two.
func (r *sweepRun) notable(step int) string {
	rows, row := r.history.rows, r.grid.Start().Row+step
	if step > 0 && rows[row].paths.BitLen() > rows[row-1].paths.BitLen() {
		return "doubling"
	}
	return ""
}

func (r *sweepRun) Notables(context.Context) (puzzle.Notables, error) {
	return puzzle.Labelled("doubling", r, r.notable), nil
}

func (r *sweepRun) At(_ context.Context, step *big.Int, look puzzle.Look) (puzzle.Step, error) {
	front, h := r.grid.Start().Row+int(step.Int64()), r.history
	heat := h.heat[:front+1]
	reached := func(row, column int) bool { return heat.at(row, column) != 0 }
	pic := r.picture(r.final().log2Most, look)
	pic.fallTo(front, heat.at)

	m := r.moment(look)
	m.Sentence = r.sentence(front)
	m.Tells = h.rows[front].paths.Cmp(r.final().paths) == 0
	m.Notable = r.notable(int(step.Int64()))
	m.Line = rowLine(r.grid, front, h.rows[front].hits)
	m.Code = func() (puzzle.Code, error) { return r.code(int(step.Int64()), look.Options.Counting()), nil }
	m.Legend = pic.legend("paths")
	m.Draw = func(s *scene.Scene, camera scene.Camera) { pic.draw(s, camera, openCalls{}) }
	m.Focus = pic.nearestInRow(front)
	m.Lag.Y = -look.Unfinished
	m.Fields = func() []string {
		var counts []string
		for column := range r.grid.Columns() {
			if reached(front, column) {
				counts = append(counts, fmt.Sprintf("%d:%v", column+1, h.front(front).Count(column)))
			}
		}
		return []string{
			strconv.Itoa(front + 1),
			strconv.Itoa(h.rows[front].hits),
			h.rows[front].paths.String(),
			strings.Join(counts, " "),
		}
	}
	m.Inspect = pic.inspector(func(c splitter.Cell) (string, []splitter.Cell) {
		if !reached(c.Row, c.Column) {
			return "no path here", nil
		}
		from, sum := feeders(r.grid, c, reached), ""
		if len(from) > 1 {
			var terms []string
			for _, cell := range from {
				terms = append(terms, words.Big(h.front(cell.Row).Count(cell.Column)))
			}
			sum = strings.Join(terms, " + ") + " = "
		}
		return sum + words.BigCount(h.front(c.Row).Count(c.Column), "path"), from
	})
	return m, nil
}

func (r *sweepRun) sentence(row int) string {
	now := r.history.rows[row]
	if row == r.grid.Start().Row {
		return fmt.Sprintf("One path starts at S, in %s.", place(r.grid, r.grid.Start()))
	}
	if now.hits == 0 {
		return fmt.Sprintf(
			"Row %d: no splitter is hit, so each count falls straight down. That leaves %s.",
			row+1,
			words.BigCount(now.paths, "path"),
		)
	}
	split := new(big.Int).Sub(now.paths, r.history.rows[row-1].paths)
	target := words.Count(now.hits, "splitter")
	hit := "hit"
	goes := "go"
	if now.hits == 1 {
		target = fmt.Sprintf("the splitter in column %d", now.firstHit+1)
	}
	if split.BitLen() == 1 {
		hit, goes = "hits", "goes"
	}
	return fmt.Sprintf("Row %d: %s %s %s, so %s %s left and %[5]s %[6]s right. That makes %s.",
		row+1, words.BigCount(split, "path"), hit, target, words.Big(split), goes, words.BigCount(now.paths, "path"))
}
