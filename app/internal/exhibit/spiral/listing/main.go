// This program searches a number spiral. It reads one whole number on standard
// input. Values must fit an int, and if none passes the test it never ends.
package main

import (
	"fmt"
	"log"
)

// A Point is a place or a direction. y grows upward.
type Point struct{ x, y int }

// A Board has the value of each square filled so far.
type Board map[Point]int

// A Rule gives a square its value.
type Rule func(at Point, board Board) int

// A Test says whether to stop at a value.
type Test func(value int) bool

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

func find(rule Rule, stop Test) (Point, int) {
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

func search(n int) (Point, int) { // @start(n)
	rule := countUp // @if rule=count
	// @or rule=sum: rule := neighbourSum
	// @or rule=fibonacci: rule := fibonacci()
	stop := func(v int) bool { return v == n } // @if stop=equals
	// @or stop=greater: stop := func(v int) bool { return v > n }
	// @or stop=at-least: stop := func(v int) bool { return v >= n }
	return find(rule, stop)
}

// @if rule=count
func countUp(_ Point, board Board) int {
	return len(board) + 1
}

// @endif
// @if rule=sum
func neighbourSum(at Point, board Board) int {
	if len(board) == 0 {
		return 1
	}
	sum := 0
	for _, offset := range neighbours {
		sum += board[at.plus(offset)]
	}
	return sum
}

// @endif
// @if rule=fibonacci
func fibonacci() Rule {
	a, b := 0, 1
	return func(Point, Board) int {
		a, b = b, a+b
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
	var n int
	if _, err := fmt.Scan(&n); err != nil {
		log.Fatal(err)
	}
	at, value := search(n)
	fmt.Printf("the square at (%d, %d) holds %d\n", at.x, at.y, value)
	fmt.Println(max(at.x, -at.x) + max(at.y, -at.y)) // @if part=1
	// @or part=2: fmt.Println(value)
}
