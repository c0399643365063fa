package splitter

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"time"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/input"
	"example.com/workings/solver/splitter"
)

// recursionCells is the largest grid for the methods that keep a number for each cell.
const recursionCells = 250_000

// sweptOnce is the number of cells from which the answer waits for the picture's sweep. Below it, a sweep of its own is sooner.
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
	read := fmt.Sprintf("%s × %s, start in column %s, %s", words.Int(p.grid.Rows()), words.Int(p.grid.Columns()),
		words.Int(p.grid.Start().Column+1), words.Count(p.grid.Splitters(), "splitter"))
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

func checkSize(grid *splitter.Grid, method string) error {
	if cells := grid.Rows() * grid.Columns(); cells > recursionCells && (method == "memo" || method == "naive") {
		return &input.Error{
			Line:   recursionCells/grid.Columns() + 1,
			Column: recursionCells%grid.Columns() + 1,
			Message: fmt.Sprintf(
				"the grid has %s cells, and the limit for recursion is 250,000; use the method sweep",
				words.Int(cells),
			),
		}
	}
	return nil
}

func (p *parsed) Solve(ctx context.Context, s puzzle.Settings) (answer puzzle.Answer, err error) {
	grid := p.cut(s)
	if grid.Rows() < p.grid.Rows() {
		answer.Notes = append(
			answer.Notes,
			fmt.Sprintf("This is for the first %s only.", words.Count(grid.Rows(), "row")),
		)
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

func runPlain(ctx context.Context, grid *splitter.Grid, progress func(float64, string)) (*big.Int, error) {
	needed, began := new(big.Int), time.Now()
	for front := range grid.Sweep() {
		needed.Add(needed, front.Alive())
	}
	return grid.PathsPlain(ctx, func(calls uint64) {
		p := pace{calls, needed, time.Since(began)}
		progress(
			p.share(),
			fmt.Sprintf("%s of %s calls, %s done, %s left", p.made(), words.Big(needed), p.percent(), p.timeLeft()),
		)
	})
}

// A pace sets calls that were counted against the number computed to be needed.
type pace struct {
	calls  uint64
	needed *big.Int
	spent  time.Duration
}

func (p pace) made() string       { return words.Group(strconv.FormatUint(p.calls, 10)) }
func (p pace) log2Share() float64 { return math.Log2(float64(p.calls)) - words.Log2(p.needed) }
func (p pace) share() float64     { return min(math.Exp2(p.log2Share()), 1) }
func (p pace) percent() string    { return words.Percent(p.log2Share()) }

// rate allows for a browser's clock, which may tick only each tenth of a millisecond.
func (p pace) rate() float64 { return float64(max(p.calls, 1)) / max(p.spent.Seconds(), 1e-4) }

func (p pace) timeLeft() string {
	left := new(big.Int).Sub(p.needed, new(big.Int).SetUint64(p.calls))
	if left.Sign() <= 0 {
		return "none"
	}
	return words.Duration(words.Log2(left) - math.Log2(p.rate()))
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
	base := pathRun{grid, p.history}
	both := &recursions{pathRun: base}
	switch s.Method {
	case "memo":
		return both.cached(ctx)
	case "naive":
		return both.plain(ctx)
	}
	return &sweepRun{base}, nil
}
