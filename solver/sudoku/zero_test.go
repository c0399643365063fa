package sudoku_test

import (
	"testing"

	"example.com/workings/solver/internal/seededtest"
	"example.com/workings/solver/sudoku"
)

func TestZeroValuesDoNotPanic(t *testing.T) {
	seededtest.ZeroValues(t, new(sudoku.Board), new(sudoku.Grid), new(sudoku.Reader), new(sudoku.Rule), new(sudoku.Digits), new(sudoku.Grade))
}
