// This program works on a Sudoku. It reads 81 cells on standard input, with . or
// 0 for a blank.
// @if part=1
// It has three simple rules, and prints a dot for a cell that they leave open.
// @endif
package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"regexp"
	"slices"
	"strings"
)

// A Choice is a digit for a cell. Cells are numbered in reading order.
type Choice struct{ cell, digit int }

// A Board has each cell's digit, or 0, and the candidates of the open ones.
type Board struct {
	digits [81]int
	may    [81][10]bool
}

// houses has the cells of the nine rows, then the columns, then the boxes.
var houses = makeHouses()

// @if part=1
// A Rule makes one change to the board if it can, and reports whether it did.
type Rule func() bool

var board Board

// @show
func repeat[S comparable](
	step func(), snapshot func() S,
) {
	for {
		before := snapshot() // @before(before)
		step()               // @step
		after := snapshot()  // @after(after)
		if after == before { // @compare
			return // nothing changed @settled
		}
	}
}

var rules = []Rule{
	hiddenSingle, // @if off!=hidden-single
	nakedSingle,  // @if off!=naked-single
	pointing,     // @if off!=pointing
	// The playground has many more. @if rules!=three
}

func pass() {
	for _, rule := range rules {
		if fires(rule) { // @try(rule)
			return // back to the cheapest @fired @if order=priority
			// @or order=rounds: continue // on to the next
		}
	}
}

func deduce() { repeat(pass, snapshot) } // @start

// @hide
func snapshot() Board { return board }

func fires(rule Rule) bool { return !board.isBroken() && rule() }

// hiddenSingle places a digit that has one place in a house. It looks in boxes first.
func hiddenSingle() bool {
	for _, house := range slices.Concat(houses[18:], houses[:18]) {
		for digit := 1; digit <= 9; digit++ {
			if places := board.places(house, digit); len(places) == 1 {
				board = board.with(places[0])
				return true
			}
		}
	}
	return false
}

// nakedSingle fills a cell that has one candidate.
func nakedSingle() bool {
	for cell := range 81 {
		if candidates := board.candidates(cell); len(candidates) == 1 {
			board = board.with(candidates[0])
			return true
		}
	}
	return false
}

// pointing takes a digit from the rest of a line, if a box must put it in that line.
func pointing() bool {
	for _, box := range houses[18:] {
		for digit := 1; digit <= 9; digit++ {
			places := board.places(box, digit)
			for _, line := range houses[:18] {
				inLine := board.places(line, digit)
				leavesLine := slices.ContainsFunc(places, func(c Choice) bool { return !slices.Contains(inLine, c) })
				if len(places) < 2 || leavesLine || len(inLine) == len(places) {
					continue
				}
				for _, c := range inLine {
					board.may[c.cell][digit] = slices.Contains(places, c)
				}
				return true
			}
		}
	}
	return false
}

func (b Board) isBroken() bool { return !b.isFull() && len(b.fewestChoices()) == 0 }

func byRules(puzzle Board) string {
	board = puzzle
	deduce()
	if board.isBroken() {
		return "no solution"
	}
	return board.text()
}

// @endif
// @if part=2
var solutions []Board

// @show
func search(board Board) {
	board = board.withSingles() // @singles
	if board.isFull() {
		solutions = append(solutions, board) // @solved
		return
	}
	choices := board.fewestChoices() // @choose(choices=len(choices))
	if len(choices) == 0 {
		return // back up @dead-end
	}
	for _, choice := range choices { // @guess(choice)
		search(board.with(choice))
		if len(solutions) == 2 {
			return // so it has more than one
		}
	}
}

func solve(puzzle Board) []Board {
	solutions = nil
	search(puzzle)   // @start
	return solutions // @answer(solutions=len(solutions))
}

// @hide
func (b Board) withSingles() Board {
	for {
		choices := b.fewestChoices()
		if len(choices) != 1 {
			return b
		}
		b = b.with(choices[0])
	}
}

// smallest finds the first solution in dictionary order, given any one.
func smallest(puzzle, known Board) Board {
	for cell := range 81 {
		for _, choice := range puzzle.candidates(cell) {
			if choice.digit < known.digits[cell] && solve(puzzle.with(choice)) != nil {
				known = solutions[0]
			}
		}
		puzzle = puzzle.with(Choice{cell, known.digits[cell]})
	}
	return known
}

func bySearch(puzzle Board) string {
	switch found := solve(puzzle); len(found) {
	case 0:
		return "no solution"
	case 1:
		return found[0].text()
	default:
		fmt.Println("more than one solution; the first in dictionary order is")
		return smallest(puzzle, found[0]).text()
	}
}

// @endif
func makeHouses() [][]int {
	houses := make([][]int, 27)
	for cell := range 81 {
		for _, house := range housesOf(cell) {
			houses[house] = append(houses[house], cell)
		}
	}
	return houses
}

func housesOf(cell int) [3]int {
	row, column := cell/9, cell%9
	return [3]int{row, 9 + column, 18 + row/3*3 + column/3}
}

// with returns a copy of the board on which a choice has been made.
func (b Board) with(c Choice) Board {
	b.digits[c.cell] = c.digit
	b.may[c.cell] = [10]bool{}
	for _, house := range housesOf(c.cell) {
		for _, cell := range houses[house] {
			b.may[cell][c.digit] = false
		}
	}
	return b
}

func (b Board) candidates(cell int) (choices []Choice) {
	for digit, may := range b.may[cell] {
		if may {
			choices = append(choices, Choice{cell, digit})
		}
	}
	return choices
}

func (b Board) places(house []int, digit int) (choices []Choice) {
	for _, cell := range house {
		if b.may[cell][digit] {
			choices = append(choices, Choice{cell, digit})
		}
	}
	return choices
}

// fewestChoices looks at each open cell's candidates, and each missing digit's places in a house.
func (b Board) fewestChoices() []Choice {
	var groups [][]Choice
	for cell, digit := range b.digits {
		if digit == 0 {
			groups = append(groups, b.candidates(cell))
		}
	}
	for _, house := range houses {
		for digit := 1; digit <= 9; digit++ {
			if !slices.ContainsFunc(house, func(cell int) bool { return b.digits[cell] == digit }) {
				groups = append(groups, b.places(house, digit))
			}
		}
	}
	if groups == nil {
		return nil
	}
	return slices.MinFunc(groups, func(x, y []Choice) int { return len(x) - len(y) })
}

func (b Board) isFull() bool { return !slices.Contains(b.digits[:], 0) }

func (b Board) text() string {
	var text strings.Builder
	for _, digit := range b.digits {
		text.WriteByte(".123456789"[digit])
	}
	return text.String()
}

func read(text []byte) (puzzle Board) {
	for cell := range 81 {
		for digit := 1; digit <= 9; digit++ {
			puzzle.may[cell][digit] = true
		}
	}
	cells := regexp.MustCompile(`#.*|[\s|+-]`).ReplaceAll(text, nil)
	if !regexp.MustCompile(`^[\d.]{81}$`).Match(cells) {
		log.Fatal("the input must be 81 cells, with . or 0 for a blank")
	}
	for cell, c := range cells {
		if c > '0' {
			puzzle = puzzle.with(Choice{cell, int(c - '0')})
		}
	}
	return puzzle
}

func main() {
	text, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(byRules(read(text))) // @if part=1
	// @or part=2: fmt.Println(bySearch(read(text)))
}
