package sudoku

import (
	"fmt"
	"slices"
	"strings"

	"example.com/workings/app/internal/words"
	"example.com/workings/solver/sudoku"
)

func inRows(cells string) (text string) {
	for row := range 9 {
		text += cells[9*row:][:9] + "\n"
	}
	return text
}

// inBoxes lays 81 cells out as three rows of three boxes.
func inBoxes(cells string) (board [][]string) {
	for band := range slices.Chunk([]byte(cells), 27) {
		var boxes []string
		for left := 0; left < 9; left += 3 {
			boxes = append(boxes, fmt.Sprintf("%s\n%s\n%s", band[left:][:3], band[left+9:][:3], band[left+18:][:3]))
		}
		board = append(board, boxes)
	}
	return board
}

// written is a board in nine rows, with its pencil marks if it has any.
func written(board sudoku.Board) (text string) {
	if board.Removed == [81]sudoku.Digits{} {
		return inRows(board.Grid.String())
	}
	for cell, digit := range board.Grid {
		marks := ^board.Removed[cell]
		if digit != 0 {
			marks = digitSet(int(digit))
		}
		if cell%9 == 8 {
			text += fmt.Sprintln(marks)
		} else {
			text += fmt.Sprintf("%-10v", marks)
		}
	}
	return text
}

// oneLine keeps any pencil marks by writing the board as HoDoKu does.
func oneLine(board sudoku.Board) string {
	if board.Removed == [81]sudoku.Digits{} {
		return board.Grid.String()
	}
	var deleted []string
	for _, c := range each(board.Removed) {
		deleted = append(deleted, fmt.Sprintf("%d%d%d", c.Digit, c.Cell.Row()+1, c.Cell.Column()+1))
	}
	return ":0000:x:" + board.Grid.String() + ":" + strings.Join(deleted, " ") + "::"
}

func listOf(candidates ...sudoku.Candidate) string {
	var items []string
	for _, c := range candidates {
		items = append(items, fmt.Sprintf("%v=%d", c.Cell, c.Digit))
	}
	return strings.Join(items, " ")
}

var isCandidate = words.Pattern(`^r[1-9]c[1-9]=[1-9]$`)

// candidatesOf reads what listOf writes.
func candidatesOf(items string) (list []sudoku.Candidate, otherWords []string) {
	for item := range strings.FieldsSeq(items) {
		if isCandidate().MatchString(item) {
			cell := sudoku.Cell(9*(item[1]-'1') + item[3] - '1')
			list = append(list, sudoku.Candidate{Cell: cell, Digit: int(item[5] - '0')})
		} else {
			otherWords = append(otherWords, item)
		}
	}
	return list, otherWords
}

// spoken lists cells or houses, as in "a, b and c".
func spoken[T fmt.Stringer](things []T, conjunction string) string {
	var names []string
	for _, thing := range things {
		names = append(names, thing.String())
	}
	return words.List(names, conjunction)
}
