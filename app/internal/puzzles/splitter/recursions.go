package splitter

import (
	"context"
	"math/big"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/kit"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

// recursions is the plain run and the cached one, each made when it is first needed.
type recursions struct {
	pathRun
	naive *naiveRun
	memo  *memoRun
	sizes map[splitter.Cell]*big.Int // of plain recursion's subtrees, but not those of a straight fall
	trees *callTrees
}

func (b *recursions) plain(ctx context.Context) (_ *naiveRun, err error) {
	if b.naive == nil {
		b.naive, err = newNaiveRun(ctx, b)
	}
	return b.naive, err
}

func (b *recursions) cached(ctx context.Context) (_ *memoRun, err error) {
	if b.memo == nil {
		b.memo, err = newMemoRun(ctx, b)
	}
	return b.memo, err
}

// callsFrom is how many calls plain recursion makes from a cell down, its own included.
func (b *recursions) callsFrom(ctx context.Context, cell splitter.Cell) (*big.Int, error) {
	if b.sizes == nil {
		sizes := map[splitter.Cell]*big.Int{}
		cancelled := kit.Watch(ctx, 4096)
		for step := range b.grid.Memo() {
			if next := below(b.grid, step.Cell); step.Event == splitter.Store && len(next) == 2 {
				size := b.sizeFrom(sizes, next[0])
				sizes[step.Cell] = size.Add(size, b.sizeFrom(sizes, next[1])).Add(size, big.NewInt(1))
			}
			if cancelled() {
				return nil, ctx.Err()
			}
		}
		b.sizes = sizes
	}
	return b.sizeFrom(b.sizes, cell), nil
}

func (b *recursions) sizeFrom(sizes map[splitter.Cell]*big.Int, cell splitter.Cell) *big.Int {
	falls := new(big.Int)
	for top := cell.Row; ; cell.Row++ {
		if ends(b.grid, cell) {
			return falls.SetInt64(int64(cell.Row - top + 1))
		}
		if b.grid.IsSplitter(cellAt(cell.Row+1, cell.Column)) {
			return falls.Add(falls.SetInt64(int64(cell.Row-top)), sizes[cell])
		}
	}
}

// compare gives a moment the picture that the options ask for. In it, both recursions have made the same number of calls.
func (b *recursions) compare(
	ctx context.Context,
	m puzzle.Step,
	calls *big.Int,
	isCached bool,
	look puzzle.Look,
) (puzzle.Step, error) {
	switch picture := look.Options["picture"]; {
	case look.NoAnswer && picture != "grid":
		return withNote(m, "The comparison is hidden with the answer"), nil
	case picture == "both":
		return b.sideBySide(ctx, m, calls, isCached, look)
	case picture == "trees":
		return b.asTrees(m, calls, look), nil
	}
	return m, nil
}

// withNote says why the picture is the grid, and not the one that was asked for.
func withNote(m puzzle.Step, note string) puzzle.Step {
	grid := m.Draw
	m.Draw = func(s *scene.Scene, camera scene.Camera) {
		grid(s, camera)
		s.Tag(note, scene.Point{X: s.Width / 2, Y: s.Height}, scene.Warn)
	}
	return m
}

// progress is a title for a recursion that has been allowed some calls.
func progress(name string, calls, needed *big.Int) string {
	if calls.Cmp(needed) >= 0 {
		return name + ": done in " + words.Rough(words.Log2(needed))
	}
	if calls.Sign() == 0 {
		return name
	}
	return name + ": call " + words.Rough(words.Log2(calls))
}

func (b *recursions) titles(calls *big.Int) (plain, cached string) {
	return progress(
			"Plain",
			calls,
			b.final().plainCalls,
		), progress(
			"Cached",
			calls,
			big.NewInt(int64(b.final().cachedCalls)),
		)
}

// twin is the other recursion, at rest after some calls.
func (b *recursions) twin(
	ctx context.Context,
	calls *big.Int,
	isCached bool,
	look puzzle.Look,
) (puzzle.Step, error) {
	look.Unfinished = 0
	if isCached {
		plain, err := b.plain(ctx)
		if err != nil {
			return puzzle.Step{}, err
		}
		return plain.onGrid(ctx, calls, look), nil
	}
	cached, err := b.cached(ctx)
	if err != nil {
		return puzzle.Step{}, err
	}
	return cached.onGrid(ctx, cached.lastStepOf(calls), look), nil
}

// sideBySide has the plain one on the left. The run's own grid keeps its coordinates.
func (b *recursions) sideBySide(
	ctx context.Context,
	own puzzle.Step,
	calls *big.Int,
	isCached bool,
	look puzzle.Look,
) (puzzle.Step, error) {
	twin, err := b.twin(ctx, calls, isCached, look)
	if err != nil {
		return own, err
	}
	columns := b.grid.Columns()
	shift := columns + 1
	left := 0
	plain := own
	cached := twin
	if isCached {
		shift, left, plain, cached = -shift, -shift, twin, own
	}
	m := own
	m.Bounds = scene.Bounds{From: scene.At(left, -1-b.grid.Rows()/12), To: scene.At(left+2*columns+1, b.grid.Rows())}
	m.Legend = append(scene.Legend{plain.Legend[0], plain.Legend[1]}, cached.Legend...)
	m.Inspect = func(spot scene.Spot) puzzle.Inspection {
		column, row := spot.Ints()
		switch {
		case b.grid.Contains(cellAt(row, column)):
			return own.Inspect(spot)
		case b.grid.Contains(cellAt(row, column-shift)):
			return puzzle.Inspection{Text: twin.Inspect(spot.Plus(-shift, 0)).Text}
		}
		return puzzle.Inspection{}
	}
	m.Draw = func(s *scene.Scene, camera scene.Camera) {
		p := camera.Plane(0, 0, 0, 0)
		twin.Draw(s, camera.Pan(float64(shift)*p.Width, 0))
		own.Draw(s, camera)
		plainTitle, cachedTitle := b.titles(calls)
		for side, title := range []string{plainTitle, cachedTitle} {
			at := p.At(float64(left+side*(columns+1))+float64(columns)/2, 0).Plus(0, -13)
			s.Write(scene.Label{Text: title, At: at, Size: 13, Role: scene.Ink, Bold: true})
		}
	}
	return m, nil
}
