package splitter

import (
	"context"
	"fmt"
	"math/big"
	"strconv"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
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
		row := beamRow{len(step.Hits), len(step.Merges), 0, total}
		cells := r.cells[step.Row*grid.Columns():]
		for column, on := range step.Lit {
			if on {
				cells[column] = lit
				row.beams++
			}
		}
		for _, column := range step.Merges {
			cells[column] = merged
		}
		r.rows = append(r.rows, row)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return r, nil
}

func (r *beamRun) Steps() *big.Int   { return big.NewInt(int64(len(r.rows) - 1)) }
func (r *beamRun) Columns() []string { return []string{"row", "hits", "merges", "beams", "total"} }

func (r *beamRun) notable(step int) string {
	if r.rows[step].merges > 0 {
		return "merge"
	}
	return ""
}

func (r *beamRun) Notables(context.Context) (puzzle.Notables, error) {
	return puzzle.Labelled("merge", r, r.notable), nil
}

func (r *beamRun) state(row, column int) uint8 { return r.cells[row*r.grid.Columns()+column] }

func (r *beamRun) At(_ context.Context, step *big.Int, look puzzle.Look) (puzzle.Step, error) {
	now, front := r.rows[step.Int64()], r.grid.Start().Row+int(step.Int64())
	reached := func(row, column int) bool { return row >= 0 && row <= front && r.state(row, column) != 0 }
	heat := func(row, column int) float64 {
		if reached(row, column) {
			return 1
		}
		return 0
	}
	pic := &picture{
		grid:   r.grid,
		look:   look,
		track:  func(row, column int) bool { return r.state(row, column) != 0 },
		ringed: func(row, column int) bool { return r.state(row, column) == merged },
	}
	pic.fallTo(front, heat)
	return puzzle.Step{
		Sentence: r.sentence(front, now),
		Tells:    now.total == r.rows[len(r.rows)-1].total,
		Fields: func() []string {
			return []string{
				strconv.Itoa(front + 1),
				strconv.Itoa(now.hits),
				strconv.Itoa(now.merges),
				strconv.Itoa(now.beams),
				strconv.Itoa(now.total),
			}
		},
		Bounds: bounds(r.grid),
		Legend: pic.legend(
			"beam",
			scene.Key{Symbol: scene.Circled, Role: scene.Warn, Text: "merge", From: roomForSymbols},
		),
		Draw:    func(s *scene.Scene, camera scene.Camera) { pic.draw(s, camera, openCalls{}) },
		Notable: r.notable(int(step.Int64())),
		Line:    rowLine(r.grid, front, now.hits),
		Code:    func() (puzzle.Code, error) { return r.code(int(step.Int64()), look.Options.Counting()), nil },
		Focus:   pic.nearestInRow(front),
		Lag:     scene.Point{Y: -look.Unfinished},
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
		return fmt.Sprintf(
			"Row %d: nothing is in the way of the %s, so the count stays at %s hit.",
			row+1,
			words.Count(now.beams, "beam"),
			words.Count(now.total, "splitter"),
		)
	}
	merges := ""
	if now.merges > 0 {
		merges = ", and beams merge in " + words.Count(now.merges, "cell")
	}
	return fmt.Sprintf(
		"Row %d: beams land on %s and go on from both sides%s. That makes %s hit.",
		row+1,
		words.Count(now.hits, "splitter"),
		merges,
		words.Int(now.total),
	)
}
