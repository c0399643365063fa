package sudoku

import (
	"context"
	"errors"

	"example.com/workings/solver/sudoku"
)

// typos are the givens that, changed, would leave exactly one solution.
type typos struct {
	cells  []sudoku.Cell
	gaveUp bool
}

// A rationed context ends after it has been asked so many times. The search asks
// every few thousand guesses, so this limits its work, and alike on every machine.
type rationed struct {
	context.Context
	left int
}

var errRationSpent = errors.New("the search is too long")

func (r *rationed) Err() error {
	if r.left == 0 {
		return errRationSpent
	}
	r.left--
	return r.Context.Err()
}

// typosIn gives up on the rare, sparse board that takes millions of guesses to refute.
func typosIn(ctx context.Context, board sudoku.Board) (found typos, err error) {
	ration := &rationed{Context: ctx, left: 50}
	for _, given := range filled(board.Grid) {
		tried := board
		for digit := 1; digit <= 9; digit++ {
			if digit == given.Digit {
				continue
			}
			tried.Grid[given.Cell] = uint8(digit)
			count, err := sudoku.Count(ration, tried, 2)
			if err != nil {
				found.gaveUp = true
				return found, ctx.Err()
			}
			if count == 1 {
				found.cells = append(found.cells, given.Cell)
				break
			}
		}
	}
	return found, nil
}

func (t typos) sentence() string {
	found := "A typo? Another digit in " + spoken(t.cells, "or") + " would give exactly one solution."
	switch {
	case t.gaveUp && t.cells == nil:
		return "The search for a typo took too long, and was given up."
	case t.gaveUp:
		return found + " The search for others took too long."
	case t.cells == nil:
		return "No change to one given leaves exactly one solution, so look for two typos, or for a missing given."
	}
	return found
}
