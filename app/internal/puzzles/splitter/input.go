package splitter

import (
	"context"
	"fmt"
	"math/big"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/input"
	"example.com/workings/solver/splitter"
)

// recursionCells is the largest grid for the methods that keep a number for each cell.
const recursionCells = 250_000

// sweptOnce is the number of cells from which the answer waits for the picture's sweep. Below it, its own is sooner.
const sweptOnce = 1 << 20

// fewRows is so few that nobody would wonder how plain recursion came to finish.
const fewRows = 20

type parsed struct {
	grid    *splitter.Grid
	text    string
	remarks []string
	history *history // once a part 2 run has needed it
}

func (p *parsed) Summary() puzzle.Summary {
	read := fmt.Sprintf("%s × %s with %s, start in column %s", words.Int(p.grid.Rows()), words.Int(p.grid.Columns()),
		words.Count(p.grid.Splitters(), "splitter"), words.Int(p.grid.Start().Column+1))
	return puzzle.Summary{Read: read, Remarks: p.remarks}
}

func (p *parsed) Plain() string { return p.grid.String() }

// cut is the grid that the settings ask about.
func (p *parsed) cut(s puzzle.Settings) *splitter.Grid {
	if rows := s.Options.Int("rows"); rows > 0 && s.Part == 2 {
		return p.grid.FirstRows(rows)
	}
	return p.grid
}

func isRecursion(method string) bool { return method == "memo" || method == "naive" }

func checkSize(grid *splitter.Grid, method string) error {
	cells := grid.Rows() * grid.Columns()
	if cells <= recursionCells || !isRecursion(method) {
		return nil
	}
	return &input.Error{
		Line:   recursionCells/grid.Columns() + 1,
		Column: recursionCells%grid.Columns() + 1,
		Message: "the grid has " + words.Int(cells) + " cells, and the limit for recursion is 250,000; " +
			"go row by row (the method sweep)",
	}
}

func (p *parsed) Solve(ctx context.Context, s puzzle.Settings) (answer puzzle.Answer, err error) {
	grid := p.cut(s)
	if grid.Rows() < p.grid.Rows() {
		answer.Notes = []string{"This is for the first " + words.Count(grid.Rows(), "row") + " only."}
	}
	if err := checkSize(grid, s.Method); err != nil {
		return answer, err
	}
	var count *big.Int
	switch {
	case s.Part == 1:
		count = big.NewInt(int64(grid.Hits()))
	case s.Method == "memo":
		count, err = grid.PathsCached(ctx)
	case s.Method == "naive" && s.Literal:
		count, err = runPlain(ctx, grid, s.Progress)
	case s.Method == "naive":
		count, err = grid.Paths(ctx)
		if grid.Rows() > fewRows {
			answer.Notes = append(answer.Notes, "This was computed, without waiting for every call.")
		}
	case s.WillShow && grid.Rows()*grid.Columns() > sweptOnce:
		err = p.sweep(ctx, s)
		if err == nil {
			count = p.history.rows[grid.Rows()-1].paths
		}
	default:
		count, err = grid.Paths(ctx)
	}
	if err != nil {
		return answer, err
	}
	answer.Text = count.String()
	return answer, nil
}

func (p *parsed) sweep(ctx context.Context, s puzzle.Settings) error {
	if p.history != nil {
		return nil
	}
	history, err := newHistory(ctx, p.grid, s.Progress)
	if err == nil {
		p.history = history
	}
	return err
}

func (p *parsed) Show(ctx context.Context, s puzzle.Settings) (puzzle.Run, error) {
	grid := p.cut(s)
	if s.Part == 1 {
		return newBeamRun(ctx, grid)
	}
	if err := checkSize(grid, s.Method); err != nil {
		return nil, err
	}
	if err := p.sweep(ctx, s); err != nil {
		return nil, err
	}
	base := pathRun{p.history, grid}
	if !isRecursion(s.Method) {
		return newSweepRun(base), nil
	}
	cached, err := newMemoRun(ctx, base)
	if err != nil || s.Method == "memo" {
		return cached, err
	}
	return cached.plain(ctx)
}
