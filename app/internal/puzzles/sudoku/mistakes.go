package sudoku

import (
	"context"
	"fmt"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/kit"
	"example.com/workings/solver/sudoku"
)

var mistakes = []puzzle.Mistake{
	{
		ID: "no-boxes", Name: "never checking the boxes", Run: wrongGrid(ignoringBoxes),
		Why: "This is the first filling whose rows and columns are in order. Each 3 × 3 box must hold 1 to 9 as well.",
	},
	{
		ID: "transposed", Name: "swapping rows and columns", Run: wrongGrid(transposed),
		Why: "This is the solution reflected in its diagonal. The grid is read or printed by columns, not by rows.",
	},
}

// wrongGrid takes a wrong solver, which gives an empty grid if it gives up.
func wrongGrid(solve func(givens, solution sudoku.Grid) sudoku.Grid) kit.Wrong {
	return kit.Mistaken(func(ctx context.Context, p *parsed, s puzzle.Settings) []puzzle.WrongAnswer {
		result, _ := sudoku.Solve(ctx, p.board(s)) // only the context can fail it, and the caller asks that
		right, wrong := result.First, solve(p.board(s).Grid, result.First)
		if result.Count == 0 || wrong.Filled() == 0 {
			return nil
		}
		return []puzzle.WrongAnswer{{Answer: wrong.String(), Difference: func() puzzle.Difference {
			cell := sudoku.Cell(0)
			for cell < 80 && wrong[cell] == right[cell] {
				cell++
			}
			return puzzle.Difference{
				Step:    p.stepThatFills(ctx, s, cell),
				Figures: fmt.Sprintf("It has %d in %v, where the right run has %d.", wrong[cell], cell, right[cell]),
			}
		}}}
	})
}

func transposed(_, solution sudoku.Grid) (grid sudoku.Grid) {
	for cell := range sudoku.Cell(81) {
		grid[cell] = solution[9*cell.Column()+cell.Row()]
	}
	return grid
}

// ignoringBoxes is the usual backtracker, in reading order, less one of its checks.
func ignoringBoxes(grid, _ sudoku.Grid) sudoku.Grid {
	var rows, columns [9]uint16
	for cell, digit := range grid {
		rows[cell/9] |= 1 << digit
		columns[cell%9] |= 1 << digit
	}
	budget := 1_000_000 // a few milliseconds; past it, no diagnosis is made
	var fill func(cell int) bool
	fill = func(cell int) bool {
		budget--
		if cell == 81 || grid[cell] != 0 {
			return cell == 81 || fill(cell+1)
		}
		for digit := uint8(1); digit <= 9 && budget > 0; digit++ {
			if bit := uint16(1) << digit; (rows[cell/9]|columns[cell%9])&bit == 0 {
				rows[cell/9] ^= bit
				columns[cell%9] ^= bit
				if fill(cell + 1) {
					grid[cell] = digit
					return true
				}
				rows[cell/9] ^= bit
				columns[cell%9] ^= bit
			}
		}
		return false
	}
	if !fill(0) {
		return sudoku.Grid{}
	}
	return grid
}
