package splitter

import (
	"context"
	"fmt"
	"math/big"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

// beams is the rowMethod of part 1. A cell never changes once its row is
// reached, so one byte for each serves every step.
type beams struct {
	grid  *splitter.Grid
	cells []uint8
	rows  []beamRow
}

type beamRow struct{ hits, merges, beams, total int }

const (
	lit = 1 + iota
	merged
)

func newBeamRun(ctx context.Context, grid *splitter.Grid) (puzzle.Run, error) {
	b := &beams{grid: grid, cells: make([]uint8, grid.Rows()*grid.Columns()), rows: make([]beamRow, grid.Rows())}
	total := 0
	for step := range grid.Beams() {
		total += len(step.Hits)
		row := beamRow{hits: len(step.Hits), merges: len(step.Merges), total: total}
		cells := b.cells[step.Row*grid.Columns():]
		for column, on := range step.Lit {
			if on {
				cells[column] = lit
				row.beams++
			}
		}
		for _, column := range step.Merges {
			cells[column] = merged
		}
		b.rows[step.Row] = row
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return &rowRun{rowMethod: b, grid: grid, notable: "merge"}, nil
}

func (b *beams) Columns() []string { return []string{"row", "hits", "merges", "beams", "total"} }

func (b *beams) facts(row int) rowFacts {
	now := b.rows[row]
	return rowFacts{hits: now.hits, total: big.NewInt(int64(now.total)), isNotable: now.merges > 0}
}

func (b *beams) state(row, column int) uint8 { return b.cells[row*b.grid.Columns()+column] }

func (b *beams) hasBeam(row, column int) bool {
	return b.grid.Contains(cellAt(row, column)) && b.state(row, column) != 0
}

func (b *beams) step(front int, look puzzle.Look) puzzle.Step {
	pic := &picture{grid: b.grid, look: look, track: b.hasBeam}
	pic.ringed = func(row, column int) bool { return b.state(row, column) == merged }
	pic.fallTo(front, func(row, column int) float64 {
		if row >= 0 && row <= front && b.state(row, column) != 0 {
			return 1
		}
		return 0
	})
	pic.holds = func(cell splitter.Cell) (string, []splitter.Cell) {
		if pic.heat(cell.Row, cell.Column) == 0 {
			return "no beam here", nil
		}
		from := pic.feeders(cell)
		if len(from) > 1 {
			return fmt.Sprintf("%d beams merge into one", len(from)), from
		}
		return "one beam", from
	}
	now := b.rows[front]
	step := pic.step("beam", scene.Key{Symbol: scene.Circled, Role: scene.Warn, Text: "merge", From: roomForSymbols})
	step.Sentence = b.sentence(front)
	step.Fields = func() []string { return fields(front+1, now.hits, now.merges, now.beams, now.total) }
	return step
}

func (b *beams) sentence(row int) string {
	now := b.rows[row]
	switch {
	case row == b.grid.Start().Row:
		return fmt.Sprintf("A beam starts at S, in %s.", place(b.grid, b.grid.Start()))
	case now.hits == 0:
		return fmt.Sprintf("Row %d: nothing is in the way of the %s, so the count stays at %s hit.",
			row+1, words.Count(now.beams, "beam"), words.Count(now.total, "splitter"))
	}
	merges := ""
	if now.merges > 0 {
		merges = ", and beams merge in " + words.Count(now.merges, "cell")
	}
	return fmt.Sprintf("Row %d: beams land on %s and go on from both sides%s. That makes %s hit.",
		row+1, words.Count(now.hits, "splitter"), merges, words.Int(now.total))
}

func (b *beams) codeFacts(row, _ int) []puzzle.Value {
	return []puzzle.Value{
		{Name: "beams", Text: words.Int(b.rows[row].beams)},
		{Name: "merges", Text: words.Int(b.rows[row].merges)},
		{Name: "hits", Text: words.Int(b.rows[row].total)},
	}
}
