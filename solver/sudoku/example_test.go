package sudoku_test

import (
	"context"
	"fmt"

	"example.com/workings/solver/fixpoint"
	"example.com/workings/solver/sudoku"
)

func ExampleDeduce() {
	board, _, _ := sudoku.Parse("3..6..95.72.8....6.5.....4..7..96..3....3..8....1.....2.1.6....8...7..9..4......8")
	for step := range sudoku.Deduce(board, fixpoint.Priority, sudoku.DefaultRules()) {
		if step.Pass == 1 {
			fmt.Println(step.Deduction.Reason)
		}
		board = step.Board
	}
	fmt.Println(board.Outcome() == sudoku.Solved)
	// Output:
	// r3c7 is 8: no other cell in box 3 can hold an 8.
	// true
}

func ExampleSolve() {
	result, _ := sudoku.Solve(context.Background(), sudoku.Board{})
	fmt.Println(result.Count, result.First.String()[:27])
	// Output: 2 123456789456789123789123456
}
