// Package spiral numbers the squares of an endless grid in a spiral. The insight
// is that the walk need not know when to stop, so one walk serves every question.
//
//	17 16 15 14 13
//	18  5  4  3 12
//	19  6  1  2 11      x grows to the right, y grows upward,
//	20  7  8  9 10      and square 1 is at the origin
//	21 22 23 24 25 →
//
// The walk goes right 1, up 1, left 2, down 2, right 3 and so on. Each straight
// run is a leg. Ring r holds the squares whose larger coordinate is r, and ends
// at square (2r+1)².
//
// [Walk] is endless and lazy, [Fill] gives each square a value by any [Rule], and
// [Find] pulls squares until one passes any stop test. A new question is a new
// pair of functions, not a new loop.
//
// Where each value is just the square's number, [Position] and [Number] skip
// the walk altogether, and are exact at any size.
package spiral

import "iter"

// A Point is a place on the grid.
type Point struct{ X, Y int }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Distance is the Manhattan distance from the origin.
func (p Point) Distance() int { return abs(p.X) + abs(p.Y) }

// Number is the number of the square at p. It suits points that a walk can
// reach; the function [Number] takes any.
func (p Point) Number() int {
	ring := max(abs(p.X), abs(p.Y))
	last := (2*ring + 1) * (2*ring + 1)
	switch {
	case p.Y == -ring:
		return last - ring + p.X
	case p.X == -ring:
		return last - 3*ring - p.Y
	case p.Y == ring:
		return last - 5*ring - p.X
	default:
		return last - 7*ring + p.Y
	}
}

// Next is the square after p. The diagonals tell which side of its ring p is
// on, so the walk needs no other state.
func (p Point) Next() Point {
	switch {
	case p.Y <= 0 && abs(p.X) <= -p.Y:
		return Point{p.X + 1, p.Y}
	case p.X > 0 && abs(p.Y) < p.X:
		return Point{p.X, p.Y + 1}
	case p.Y > 0 && p.X > -p.Y:
		return Point{p.X - 1, p.Y}
	default:
		return Point{p.X, p.Y - 1}
	}
}

// Walk yields each square's number and place, from square 1, without end.
func Walk() iter.Seq2[int, Point] {
	return func(yield func(int, Point) bool) {
		for number, at := 1, (Point{}); yield(number, at); number++ {
			at = at.Next()
		}
	}
}

func abs(n int) int { return max(n, -n) }
