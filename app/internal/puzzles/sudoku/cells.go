package sudoku

import (
	"slices"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/solver/sudoku"
)

func digitSet(digit int) sudoku.Digits { return 1 << (digit - 1) }

// each lists the digits of every cell, in reading order.
func each(marks [81]sudoku.Digits) (list []sudoku.Candidate) {
	for cell, digits := range marks {
		for digit := range digits.All() {
			list = append(list, sudoku.Candidate{Cell: sudoku.Cell(cell), Digit: digit})
		}
	}
	return list
}

// filled lists the digits that a grid holds.
func filled(grid sudoku.Grid) (list []sudoku.Candidate) {
	for cell, digit := range grid {
		if digit != 0 {
			list = append(list, sudoku.Candidate{Cell: sudoku.Cell(cell), Digit: int(digit)})
		}
	}
	return list
}

func candidatesIn(board sudoku.Board) (count int) {
	for _, marks := range board.Candidates() {
		count += marks.Len()
	}
	return count
}

func changesOf(d sudoku.Deduction) []sudoku.Candidate { return slices.Concat(d.Place, d.Remove) }

func cellsOf(candidates []sudoku.Candidate) (cells []sudoku.Cell) {
	for _, c := range candidates {
		cells = append(cells, c.Cell)
	}
	return cells
}

// others lists the cells of some houses, but for one.
func others(but sudoku.Cell, houses ...sudoku.House) (cells []sudoku.Cell) {
	for _, house := range houses {
		for _, cell := range house.Cells() {
			if cell != but {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

// inSight lists the cells with a digit that a cell sees, once for each house that they share.
func inSight(grid *sudoku.Grid, cell sudoku.Cell) []sudoku.Cell {
	houses := cell.Houses()
	return slices.DeleteFunc(others(cell, houses[:]...), func(other sudoku.Cell) bool { return grid[other] == 0 })
}

func cellAt(spot scene.Spot) (_ sudoku.Cell, onBoard bool) {
	x, y := spot.Ints()
	return sudoku.Cell(9*y + x), x >= 0 && x < 9 && y >= 0 && y < 9
}

func spotOf(cell sudoku.Cell) scene.Spot { return scene.At(cell.Column(), cell.Row()) }

func spotsOf(cells ...sudoku.Cell) (spots []scene.Spot) {
	for _, cell := range cells {
		spots = append(spots, spotOf(cell))
	}
	return spots
}
