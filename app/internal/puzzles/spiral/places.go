package spiral

import (
	"math/big"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/spiral"
)

func plus(n *big.Int, k int64) *big.Int { return new(big.Int).Add(n, big.NewInt(k)) }

func atLeast(n *big.Int, least int64) *big.Int {
	if n.Cmp(big.NewInt(least)) < 0 {
		return big.NewInt(least)
	}
	return n
}

// spotOf flips y, which grows upward in the puzzle and downward in a picture.
func spotOf(x, y *big.Int) scene.Spot { return scene.Spot{X: x, Y: new(big.Int).Neg(y)} }

func spotOfSquare(number *big.Int) scene.Spot { return spotOf(spiral.Position(number)) }

func numberAt(spot scene.Spot) *big.Int { return spiral.Number(spot.X, new(big.Int).Neg(spot.Y)) }

func ringOf(spot scene.Spot) *big.Int {
	if spot.X.CmpAbs(spot.Y) > 0 {
		return new(big.Int).Abs(spot.X)
	}
	return new(big.Int).Abs(spot.Y)
}

// ringStart is the number of a ring's first square.
func ringStart(ring *big.Int) *big.Int {
	side := plus(new(big.Int).Lsh(ring, 1), -1)
	return plus(side.Mul(side, side), 1)
}

func pair(x, y *big.Int) string { return "(" + words.Big(x) + ", " + words.Big(y) + ")" }

// ringBounds is a ring and all inside it.
func ringBounds(ring *big.Int) scene.Bounds {
	from, to := new(big.Int).Neg(ring), plus(ring, 1)
	return scene.Bounds{From: scene.Spot{X: from, Y: from}, To: scene.Spot{X: to, Y: to}, Pad: 4}
}

// A leg is a straight run of the walk, and one move's place in it.
type leg struct {
	direction    string
	dx, dy       int // in the picture
	length, move *big.Int
}

// legInto is the leg of the move that arrives at a square after the first.
func legInto(number *big.Int) leg {
	k := new(big.Int).Sqrt(plus(number, -2))
	move := new(big.Int).Sub(plus(number, -1), new(big.Int).Mul(k, k))
	l := [...]leg{{direction: "down", dy: 1}, {direction: "up", dy: -1}}[k.Bit(0)]
	if move.Cmp(k) > 0 {
		l = [...]leg{{direction: "right", dx: 1}, {direction: "left", dx: -1}}[k.Bit(0)]
		move, k = move.Sub(move, k), plus(k, 1)
	}
	l.length, l.move = k, move
	return l
}

// heading is the way the walk leaves a square, in the picture's directions. That depends only on
// where the square lies against the axes and the diagonals, so one near the centre can stand for it.
func heading(spot scene.Spot) (dx, dy float64) {
	from := spiral.Point{X: spot.X.Sign() * (2 + spot.X.CmpAbs(spot.Y)), Y: -2 * spot.Y.Sign()}
	to := from.Next()
	return float64(to.X - from.X), float64(from.Y - to.Y)
}
