package sudoku

import (
	"context"
	"errors"

	"example.com/workings/app/internal/words"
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
	for cell := range sudoku.Cell(81) {
		isTypo, err := couldBeTypo(ration, board, cell)
		if err != nil {
			found.gaveUp = true
			return found, ctx.Err()
		}
		if isTypo {
			found.cells = append(found.cells, cell)
		}
	}
	return found, nil
}

func couldBeTypo(ctx context.Context, board sudoku.Board, cell sudoku.Cell) (bool, error) {
	given := board.Grid[cell]
	for digit := uint8(1); digit <= 9; digit++ {
		if given == 0 || digit == given {
			continue
		}
		board.Grid[cell] = digit
		count, err := sudoku.Count(ctx, board, 2)
		if count == 1 || err != nil {
			return err == nil, err
		}
	}
	return false, nil
}

func (t typos) sentence() string {
	found := "A typo? Another digit in " + words.List(names(t.cells), "or") + " would give exactly one solution."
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
