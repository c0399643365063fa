// Package sudoku solves 9 × 9 Sudoku in two ways: by named rules that give
// their reasons, and by search.
//
// A house is a row, a column or a box. Two cells see each other if they share a
// house. A candidate is a digit that an open cell may still hold. A rule looks
// for one pattern among the candidates; what it finds is a [Deduction], which
// places a digit or removes candidates.
//
// The insight is that no rule needs to know about another. Try the cheapest;
// after any change start again from the top; stop when a whole pass changes
// nothing:
//
//	┌→ hidden single ─ fired ─┐
//	│  naked single  ─ fired ─┤
//	│  pointing      ─ fired ─┤
//	│  …                      │
//	└─────────────────────────┘   none fired: solved, or stuck
//
// That is [Deduce]. No rule guesses or looks at the solution, so being stuck is
// an honest result. [Solve] searches instead, and tells whether the solution is
// the only one; [Search] shows a search guess by guess.
package sudoku

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"
)

// A Cell is a place on the board, from 0 to 80 in reading order.
type Cell int

// Row counts from 0.
func (c Cell) Row() int { return int(c) / 9 }

// Column counts from 0.
func (c Cell) Column() int { return int(c) % 9 }

// Box counts from 0, in reading order.
func (c Cell) Box() int { return int(c)/27*3 + int(c)%9/3 }

// Houses returns the cell's row, column and box.
func (c Cell) Houses() [3]House {
	return [3]House{House(c.Row()), firstColumn + House(c.Column()), firstBox + House(c.Box())}
}

// String counts from 1, as in r4c2.
func (c Cell) String() string {
	return string([]byte{'r', byte('1' + c.Row()), 'c', byte('1' + c.Column())})
}

// A House is a row (0 to 8), a column (9 to 17) or a box (18 to 26).
type House int

const (
	firstColumn House = 9
	firstBox    House = 18
	houseCount  House = 27
)

// Cells lists the house in reading order.
func (h House) Cells() (cells [9]Cell) {
	n := int(h) % 9
	for i := range cells {
		cells[i] = Cell([3]int{n*9 + i, i*9 + n, n/3*27 + n%3*3 + i/3*9 + i%3}[h/9])
	}
	return cells
}

// String counts from 1, as in "box 4".
func (h House) String() string {
	return [3]string{"row ", "column ", "box "}[h/9] + string(rune('1'+h%9))
}

// Digits is a set of digits, with bit d-1 for digit d.
type Digits uint16

const allDigits Digits = 1<<9 - 1

func only(digit int) Digits { return 1 << digit >> 1 }

// Has reports whether digit is in the set.
func (d Digits) Has(digit int) bool { return d&only(digit) != 0 }

// Len is the size of the set.
func (d Digits) Len() int { return bits.OnesCount16(uint16(d)) }

func (d Digits) first() int { return bits.TrailingZeros16(uint16(d)) + 1 }

// All yields the digits, smallest first.
func (d Digits) All() iter.Seq[int] { return slices.Values(d.list()) }

// list is All for the rules' inner loops, where an iterator costs too much.
func (d Digits) list() []int { return digitLists[d&allDigits] }

var digitLists = func() (lists [allDigits + 1][]int) {
	for set := Digits(1); set <= allDigits; set++ {
		lists[set] = append([]int{set.first()}, lists[set&(set-1)]...)
	}
	return lists
}()

// String runs the digits together, as in 147.
func (d Digits) String() string {
	var text []byte
	for _, digit := range d.list() {
		text = append(text, byte('0'+digit))
	}
	return string(text)
}

// A Candidate is a digit in a cell.
type Candidate struct {
	Cell  Cell
	Digit int
}

// A Grid holds a digit from 1 to 9 for each cell, or 0 for an open one.
type Grid [81]uint8

// String is 81 characters, with . for an open cell and ? for one that holds no digit.
func (g Grid) String() string {
	for i, digit := range &g {
		g[i] = ".123456789?"[min(digit, 10)]
	}
	return string(g[:])
}

// check finds a cell that holds neither a digit nor 0.
func (g *Grid) check() (Cell, error) {
	for cell, digit := range g {
		if digit > 9 {
			return Cell(cell), fmt.Errorf("%v holds %d, which is not a digit from 1 to 9", Cell(cell), digit)
		}
	}
	return 0, nil
}

// Filled counts the cells that hold a digit.
func (g Grid) Filled() int {
	count := 0
	for _, digit := range &g {
		count += int(min(digit, 1))
	}
	return count
}

// Clash finds the first cell that repeats the digit of an earlier one in a house.
func (g Grid) Clash() (earlier, later Cell, house House, found bool) {
	var used [16]uint32 // by digit, a bit for each house; blanks are never looked up
	for cell := range Cell(81) {
		digit := g[cell] & 15
		if repeated := used[digit] & houseBits[cell] & -differs(uint32(digit)); repeated != 0 {
			house := House(bits.TrailingZeros32(repeated))
			for _, earlier := range house.Cells() {
				if g[earlier] == g[cell] {
					return earlier, cell, house, true
				}
			}
		}
		used[digit] |= houseBits[cell]
	}
	return 0, 0, 0, false
}

func (g *Grid) clash() *Contradiction {
	earlier, later, house, found := g.Clash()
	if !found {
		return nil
	}
	reason := fmt.Sprintf("%v and %v both hold %d in %v", earlier, later, g[later], house)
	return &Contradiction{[]Cell{earlier, later}, reason}
}

// A Board is a grid with its pencil marks. The zero Board is empty.
type Board struct {
	Grid Grid
	// Removed holds candidates ruled out by more than the digits in sight.
	Removed [81]Digits
}

// Candidates returns what each open cell may still hold. A filled cell has none.
func (b *Board) Candidates() (candidates [81]Digits) {
	var used [houseCount]Digits
	for cell, digit := range &b.Grid {
		for _, house := range &housesOf[cell] {
			used[house] |= only(int(digit))
		}
	}
	for cell, digit := range &b.Grid {
		if houses := &housesOf[cell]; digit == 0 {
			candidates[cell] = allDigits &^ (used[houses[0]] | used[houses[1]] | used[houses[2]] | b.Removed[cell])
		}
	}
	return candidates
}

// A Contradiction is the plain sign that a board has no solution.
type Contradiction struct {
	Cells  []Cell
	Reason string
}

// Contradiction finds a cell above 9, a repeated digit, a cell with no candidate or a digit
// with no place in a house. It returns nil if there is none in plain sight.
func (b *Board) Contradiction() *Contradiction {
	if cell, err := b.Grid.check(); err != nil {
		return &Contradiction{[]Cell{cell}, err.Error()}
	}
	if clash := b.Grid.clash(); clash != nil {
		return clash
	}
	candidates := b.Candidates()
	var possible [houseCount]Digits
	for cell := range Cell(81) {
		digits := candidates[cell] | only(int(b.Grid[cell]))
		if digits == 0 {
			return &Contradiction{[]Cell{cell}, fmt.Sprintf("no digit fits %v", cell)}
		}
		for _, house := range &housesOf[cell] {
			possible[house] |= digits
		}
	}
	for house := range houseCount {
		if missing := allDigits &^ possible[house]; missing != 0 {
			cells := house.Cells()
			return &Contradiction{cells[:], fmt.Sprintf("%v has no place for %s", house, one(missing.first()))}
		}
	}
	return nil
}
