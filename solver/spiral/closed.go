package spiral

import "math/big"

var one = big.NewInt(1)

// Position returns the place of square n without walking there. It panics if n
// is less than 1.
func Position(n *big.Int) (x, y *big.Int) {
	if n.Sign() <= 0 {
		panic("spiral: squares are numbered from 1")
	}
	// After k² moves the walk is one square past a corner, with k-1 moves to go
	// up or down and then k+1 across. Odd k is the right and top; even k mirrors it.
	moves := new(big.Int).Sub(n, one)
	k := new(big.Int).Sqrt(moves)
	along := moves.Sub(moves, new(big.Int).Mul(k, k))
	vertical := along
	if along.Cmp(k) > 0 {
		vertical = k
	}
	x = new(big.Int).Add(k, one)
	x.Rsh(x, 1).Sub(x, along).Add(x, vertical)
	y = new(big.Int).Rsh(k, 1)
	y.Sub(vertical, y)
	if k.Bit(0) == 0 {
		x.Neg(x)
		y.Neg(y)
	}
	return x, y
}

// Number returns the number of the square at (x, y). It undoes [Position].
func Number(x, y *big.Int) *big.Int {
	ring := new(big.Int).Abs(x)
	if y.CmpAbs(ring) > 0 {
		ring.Abs(y)
	}
	n := new(big.Int).Lsh(ring, 1)
	n.Add(n, one).Mul(n, n)
	// Count back from the ring's last square to the middle of a side.
	middle := func(rings int64) *big.Int { return n.Sub(n, new(big.Int).Mul(ring, big.NewInt(rings))) }
	switch {
	case y.Sign() <= 0 && y.CmpAbs(ring) == 0:
		return n.Add(middle(1), x)
	case x.Sign() < 0 && x.CmpAbs(ring) == 0:
		return n.Sub(middle(3), y)
	case y.Cmp(ring) == 0:
		return n.Sub(middle(5), x)
	default:
		return n.Add(middle(7), y)
	}
}

// Distance answers part 1: the Manhattan distance of square n from the origin.
// It panics if n is less than 1.
func Distance(n *big.Int) *big.Int {
	x, y := Position(n)
	return x.Add(x.Abs(x), y.Abs(y))
}
