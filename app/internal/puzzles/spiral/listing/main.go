// This program searches a number spiral. It reads one whole number on standard
// input. It visits every square on the way, and if none passes the test it never ends.
package main

import (
	"fmt"
	"io"
	"log"
	"math/big"
	"os"
	"strings"
)

// A Point is a place or a direction. y grows upward.
type Point struct{ x, y int }

// A Value is exact, however large.
type Value = *big.Int

// A Board has the value of each square filled so far.
type Board map[Point]Value

// A Rule gives a square its value.
type Rule func(at Point, board Board) Value

// A Test says whether to stop at a value.
type Test func(value Value) bool

// @show
func walk(yield func(Point) bool) {
	at, heading := Point{0, 0}, Point{1, 0}
	for yield(at) { // @yield(at)
		at = at.plus(heading) // @move(at)
		if at.isCorner() {
			heading = heading.left() // @turn(heading)
		}
	}
}

func find(rule Rule, stop Test) (Point, Value) {
	board := Board{}
	for at := range walk { // @pull(at)
		value := rule(at, board) // @value(value)
		if stop(value) {         // @test
			return at, value // @found
		}
		board[at] = value
	}
	panic("the walk has no end")
}

func search(n Value) (Point, Value) { // @start(n)
	rule := countUp // @if rule=count
	// @or rule=sum: rule := neighbourSum
	// @or rule=fibonacci: rule := fibonacci()
	stop := func(value Value) bool {
		return value.Cmp(n) == 0 // @if stop=equals
		// @or stop=greater: return value.Cmp(n) > 0
		// @or stop=at-least: return value.Cmp(n) >= 0
	}
	return find(rule, stop)
}

// @if rule=count
func countUp(_ Point, board Board) Value {
	return big.NewInt(int64(len(board) + 1))
}

// @endif
// @if rule=sum
func neighbourSum(at Point, board Board) Value {
	if len(board) == 0 {
		return big.NewInt(1)
	}
	sum := new(big.Int)
	for _, offset := range neighbours {
		if v, ok := board[at.plus(offset)]; ok {
			sum.Add(sum, v)
		}
	}
	return sum
}

// @endif
// @if rule=fibonacci
func fibonacci() Rule {
	a, b := big.NewInt(0), big.NewInt(1)
	return func(Point, Board) Value {
		a, b = b, new(big.Int).Add(a, b)
		return a
	}
}

// @endif
// @hide
// @if rule=sum
var neighbours = []Point{
	{-1, 1},  // @if mask=nw
	{0, 1},   // @if mask=n
	{1, 1},   // @if mask=ne
	{-1, 0},  // @if mask=w
	{1, 0},   // @if mask=e
	{-1, -1}, // @if mask=sw
	{0, -1},  // @if mask=s
	{1, -1},  // @if mask=se
}

// @endif
func (p Point) plus(q Point) Point { return Point{p.x + q.x, p.y + q.y} }

func (p Point) left() Point { return Point{-p.y, p.x} }

// isCorner is true on the diagonals, but one square later where the walk starts a new ring.
func (p Point) isCorner() bool {
	return p.x == p.y || p.x < 0 && p.x == -p.y || p.x > 0 && p.x == 1-p.y
}

func main() {
	text, err := io.ReadAll(os.Stdin)
	n, isNumber := new(big.Int).SetString(strings.TrimSpace(string(text)), 10)
	if err != nil || !isNumber || n.Sign() < 1 {
		log.Fatal("the input must be one whole number from 1 up, with nothing around it")
	}
	at, value := search(n)
	fmt.Printf("the square at (%d, %d) holds %d\n", at.x, at.y, value)
	fmt.Println(max(at.x, -at.x) + max(at.y, -at.y)) // @if part=1
	// @or part=2: fmt.Println(value)
}
