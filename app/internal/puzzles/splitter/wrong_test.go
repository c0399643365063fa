package splitter

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"example.com/workings/solver/splitter"
)

// randomGrids have from a few paths to more than 64 bits can count.
func randomGrids(t *testing.T) (grids []*splitter.Grid) {
	random := rand.New(rand.NewPCG(2, 2))
	for i := range 60 {
		rows, columns := 1+i*i/12, 1+random.IntN(20)
		start := cellAt(random.IntN(min(rows, 3)), random.IntN(columns))
		grid, err := splitter.New(rows, columns, start, func(splitter.Cell) bool { return random.IntN(2) == 0 })
		if err != nil {
			t.Fatal(err)
		}
		grids = append(grids, grid)
	}
	return grids
}

func TestSweepsWithNoFaultEqualTheLibrarys(t *testing.T) {
	for _, grid := range randomGrids(t) {
		want, _ := grid.Paths(t.Context())
		down := last(exactly.sweep(t.Context(), grid, fault{}, exactPaths))
		up := exactly.pathsFrom(t.Context(), grid, grid.Start())[0]
		if down.Cmp(want) != 0 || up.Cmp(want) != 0 {
			t.Fatalf("%v paths downward and %v upward, want %v, on\n%v", down, up, want, grid)
		}
		hits := last(solverOf(1, fault{}).totals(t.Context(), grid, false))
		if hits.Cmp(big.NewInt(int64(grid.Hits()))) != 0 {
			t.Fatalf("%v hits, want %d, on\n%v", hits, grid.Hits(), grid)
		}
	}
}

func TestTheQuickSweepHasTheLowBitsOfTheExactOne(t *testing.T) {
	faults := []fault{
		{}, {setFalling: true}, {setSplit: true}, {splitsWin: true}, {inPlace: true}, {dropSides: true}, {wrapLeft: true}, {skipLast: true},
	}
	for _, grid := range randomGrids(t) {
		for _, f := range faults {
			quick := last(solverOf(2, f).totals(t.Context(), grid, true))
			exact := last(solverOf(2, f).totals(t.Context(), grid, false))
			if low32(quick) != low32(exact) {
				t.Fatalf("with %+v, %v does not end as %v does, on\n%v", f, quick, exact, grid)
			}
		}
	}
}
