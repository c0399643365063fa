package spiral

import (
	"context"
	"math/big"
	"strings"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/kit"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/spiral"
)

// A run pulls a square a step. Counting up needs nothing stored. Any other rule
// keeps what it takes to draw each square, and checkpoints for exact values.
type run struct {
	question
	ending
	part      int
	colouring string
	primes    primality

	squares  []drawn // by number
	log2Most float64
	boards   kit.Checkpoints[*spiral.Board]
}

type drawn struct {
	log2   float64 // -Inf for 0
	marked bool    // odd or prime, as the colouring asks
}

func (p *parsed) Show(ctx context.Context, s puzzle.Settings) (puzzle.Run, error) {
	return newRun(ctx, p.question(s.Options), s.Part, s.Options["colour"])
}

func newRun(ctx context.Context, q question, part int, colouring string) (_ *run, err error) {
	r := &run{question: q, part: part, colouring: colouring, squares: make([]drawn, 1)}
	r.boards.Spacing = 8192
	r.boards.Advance = func(board *spiral.Board) { board.Next() }
	r.ending, err = r.search(ctx, func(board *spiral.Board, square spiral.Square) {
		r.boards.Offer(square.Number-1, board)
		r.squares = append(r.squares, drawn{words.Log2(square.Value), r.isMarked(square.Value)})
		r.log2Most = max(r.log2Most, r.squares[square.Number].log2)
	})
	if r.rule == "count" {
		r.log2Most = words.Log2(r.number)
	}
	return r, err
}

func (r *run) isMarked(value *big.Int) bool {
	return r.colouring == "parity" && value.Bit(0) == 1 || r.colouring == "primes" && r.primes.test(value)
}

func (r *run) Steps() *big.Int   { return r.number }
func (r *run) Columns() []string { return []string{"x", "y", "value"} }

// A square is one square with its exact value.
type square struct {
	number, x, y, value *big.Int
	terms               []string     // the values added to make it
	sources             []scene.Spot // where those are
}

func (r *run) square(number *big.Int) square {
	sq := square{number: number, value: number}
	sq.x, sq.y = spiral.Position(number)
	if r.rule == "count" {
		return sq
	}
	n, at := int(number.Int64()), spiral.Point{X: int(sq.x.Int64()), Y: int(sq.y.Int64())}
	board := r.boards.At(n - 1)
	sq.value = board.Value(n)
	add := func(earlier int) {
		sq.terms = append(sq.terms, words.Big(board.Value(earlier)))
		sq.sources = append(sq.sources, spotOfSquare(big.NewInt(int64(earlier))))
	}
	if r.rule == "fibonacci" && n > 2 {
		add(n - 2)
		add(n - 1)
	}
	for _, offset := range r.offsets {
		if neighbour := at.Add(offset).Number(); r.rule == "sum" && neighbour < n {
			add(neighbour)
		}
	}
	return sq
}

func (sq square) spot() scene.Spot { return spotOf(sq.x, sq.y) }

func (sq square) sum() string {
	if len(sq.terms) < 2 {
		return words.Big(sq.value)
	}
	return strings.Join(sq.terms, " + ") + " = " + words.Big(sq.value)
}

// primality tells primes: by a sieve as far as that is cheap, then one by one.
type primality struct {
	composite []bool
	tested    map[string]bool
}

const (
	sieveLimit      = 1 << 23
	primeDigitLimit = 40 // longer values are not tested
	primeBitLimit   = primeDigitLimit * 3322 / 1000
)

func (p *primality) small(n int) bool {
	if n >= len(p.composite) {
		p.composite = make([]bool, min(max(4*n, 1024), sieveLimit))
		for i := 2; i*i < len(p.composite); i++ {
			for multiple := i * i; !p.composite[i] && multiple < len(p.composite); multiple += i {
				p.composite[multiple] = true
			}
		}
	}
	return n >= 2 && !p.composite[n]
}

func (p *primality) test(n *big.Int) bool {
	if n.Cmp(big.NewInt(sieveLimit)) < 0 {
		return p.small(int(n.Int64()))
	}
	if n.Bit(0) == 0 || n.BitLen() > primeBitLimit {
		return false
	}
	if p.tested == nil || len(p.tested) > 50_000 {
		p.tested = map[string]bool{}
	}
	prime, known := p.tested[string(n.Bytes())]
	if !known {
		prime = n.ProbablyPrime(0) // Baillie–PSW: exact below 2⁶⁴, with no known exception above
		p.tested[string(n.Bytes())] = prime
	}
	return prime
}
