package splitter

import (
	"context"
	"fmt"
	"math/big"
	"strconv"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/scene"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

// A beamRun is part 1, a row a step. A cell never changes once its row is
// reached, so one byte for each serves every step.
type beamRun struct {
	grid  *splitter.Grid
	cells []uint8
	rows  []beamRow // by step
}

type beamRow struct{ hits, merges, beams, total int }

const (
	lit = 1 + iota
	merged
)

func newBeamRun(ctx context.Context, grid *splitter.Grid) (*beamRun, error) {
	r, total := &beamRun{grid: grid, cells: make([]uint8, grid.Rows()*grid.Columns())}, 0
	for step := range grid.Beams() {
		total += len(step.Hits)
		row, cells := beamRow{len(step.Hits), len(step.Merges), 0, total}, r.cells[step.Row*grid.Columns():]
		for column, on := range step.Lit {
			if on {
				cells[column] = lit
				row.beams++
			}
		}
		for _, column := range step.Merges {
			cells[column] = merged
		}
		if r.rows = append(r.rows, row); ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return r, nil
}

func (r *beamRun) Steps() *big.Int   { return big.NewInt(int64(len(r.rows) - 1)) }
func (r *beamRun) Columns() []string { return []string{"row", "hits", "merges", "beams", "total"} }

func (r *beamRun) At(_ context.Context, step *big.Int, _ exhibit.Look) (exhibit.Moment, error) {
	now, front := r.rows[step.Int64()], r.grid.Start().Row+int(step.Int64())
	state := func(row, column int) uint8 {
		if row < 0 || row > front {
			return 0
		}
		return r.cells[row*r.grid.Columns()+column]
	}
	reached := func(row, column int) bool { return state(row, column) != 0 }
	pic := picture{grid: r.grid, hit: func(row, column int) bool { return row <= front && reached(row-1, column) }}
	return exhibit.Moment{
		Sentence: r.sentence(front, now),
		Fields: func() []string {
			return []string{strconv.Itoa(front + 1), strconv.Itoa(now.hits), strconv.Itoa(now.merges), strconv.Itoa(now.beams), strconv.Itoa(now.total)}
		},
		Bounds: bounds(r.grid),
		Legend: append(scene.Legend{{Symbol: scene.Stroke, Role: scene.Accent, Text: "beam"}, {Symbol: scene.Circled, Role: scene.Warn, Text: "merge"}}, splitterKeys...),
		Draw: func(s *scene.Scene, camera scene.Camera) {
			roles := [...]scene.Role{lit: scene.Heat(0.4), merged: scene.Warn}
			if _, size := camera.Cell(); size >= roomForSymbols {
				roles = [...]scene.Role{lit: scene.AccentWash, merged: scene.AccentWash}
			}
			pic.colour = func(row, column int) scene.Role { return roles[state(row, column)] }
			pic.under = func(s *scene.Scene, p scene.Plane) { r.drawBeams(s, p, front, state) }
			markFront(s, pic.draw(s, camera), r.grid, front)
		},
		Inspect: pic.inspector(func(c splitter.Cell) (string, []splitter.Cell) {
			if !reached(c.Row, c.Column) {
				return "no beam here", nil
			}
			from := feeders(r.grid, c, reached)
			if len(from) > 1 {
				return fmt.Sprintf("%d beams merge into one", len(from)), from
			}
			return "one beam", from
		}),
	}, nil
}

func (r *beamRun) sentence(row int, now beamRow) string {
	switch {
	case row == r.grid.Start().Row:
		return fmt.Sprintf("A beam starts at S, in %s.", place(r.grid, r.grid.Start()))
	case now.hits == 0:
		return fmt.Sprintf("Row %d: nothing is in the way of the %s, so the count stays at %s hit.", row+1, words.Count(now.beams, "beam"), words.Count(now.total, "splitter"))
	}
	merges := ""
	if now.merges > 0 {
		merges = ", and beams merge in " + words.Count(now.merges, "cell")
	}
	return fmt.Sprintf("Row %d: beams land on %s and go on from both sides%s. That makes %s hit.", row+1, words.Count(now.hits, "splitter"), merges, words.Int(now.total))
}

func (r *beamRun) drawBeams(s *scene.Scene, p scene.Plane, front int, state func(row, column int) uint8) {
	var beams, merges scene.Path
	for row := max(p.Top-1, 0); row < p.Bottom; row++ {
		for column := max(p.Left-1, 0); column < min(p.Right+1, r.grid.Columns()); column++ {
			if state(row, column) == merged {
				merges.Circle(p.Middle(column, row), 0.2*p.Height)
			}
			if state(row, column) == 0 || row == front {
				continue
			}
			beams.Line(p.Middle(column, row), p.Middle(column, row+1))
			if r.grid.IsSplitter(cellAt(row+1, column)) {
				beams.Line(p.Middle(column-1, row+1), p.Middle(column+1, row+1))
			}
		}
	}
	s.Stroke(beams, scene.Accent, max(1.5, 0.08*p.Height))
	s.Fill(merges, scene.Paper)
	s.Stroke(merges, scene.Warn, max(1.5, 0.07*p.Height))
}
