package scene

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"example.com/workings/app/internal/words"
)

// A Spot is a cell of a puzzle's world, with y downward. Its coordinates are
// big because a spiral's can have 500 digits.
type Spot struct{ X, Y *big.Int }

// At makes a spot from small coordinates.
func At(x, y int) Spot { return Spot{big.NewInt(int64(x)), big.NewInt(int64(y))} }

// Plus returns the spot some cells away.
func (s Spot) Plus(dx, dy int) Spot {
	moved := At(dx, dy)
	return Spot{moved.X.Add(moved.X, s.X), moved.Y.Add(moved.Y, s.Y)}
}

// Ints returns the coordinates, held to a range in which arithmetic is safe.
func (s Spot) Ints() (x, y int) { return small(s.X), small(s.Y) }

// Far is the largest coordinate that Ints returns.
const Far = 1 << 29

func small(n *big.Int) int {
	if n.BitLen() > 29 {
		return n.Sign() * Far
	}
	return int(n.Int64())
}

func (s Spot) String() string { return s.X.String() + "," + s.Y.String() }

// ParseSpot undoes String.
func ParseSpot(text string) (Spot, bool) {
	x, y, _ := strings.Cut(text, ",")
	s := Spot{parseInt(x), parseInt(y)}
	return s, s.X != nil && s.Y != nil
}

func parseInt(text string) *big.Int {
	if len(text) > 600 {
		return nil
	}
	n, _ := new(big.Int).SetString(text, 10)
	return n
}

// Bounds is the cells from From up to, but not including, To.
type Bounds struct {
	From, To Spot
	// Stretch lets cells be up to this many times as wide as they are high, to fill a wide picture.
	Stretch float64
	// Pad is extra pixels to leave on each side, for headings.
	Pad float64
}

// Contains reports whether a spot is inside.
func (b Bounds) Contains(s Spot) bool {
	return s.X.Cmp(b.From.X) >= 0 && s.X.Cmp(b.To.X) < 0 && s.Y.Cmp(b.From.Y) >= 0 && s.Y.Cmp(b.To.Y) < 0
}

// Middle is the cell at the centre.
func (b Bounds) Middle() Spot {
	x, y := new(big.Int).Add(b.From.X, b.To.X), new(big.Int).Add(b.From.Y, b.To.Y)
	return Spot{x.Rsh(x, 1), y.Rsh(y, 1)}
}

// A View is where a camera looks, whatever the size of the picture.
type View struct {
	x, y *big.Int // the centre, in thousandths of a cell
	zoom float64  // base 2 logarithm of the cells along the picture's shorter side
}

const (
	fine    = 1000
	minZoom = 1
	maxZoom = 1700 // shows the whole of the largest spiral
)

func thousandths(cell *big.Int, plus int64) *big.Int {
	n := new(big.Int).Mul(cell, big.NewInt(fine))
	return n.Add(n, big.NewInt(plus))
}

// Around centres a view on a spot, with some cells along the shorter side.
func Around(s Spot, cells float64) View {
	return View{thousandths(s.X, fine/2), thousandths(s.Y, fine/2), math.Log2(cells)}
}

// String is the form that links use: x,y,zoom.
func (v View) String() string {
	return v.x.String() + "," + v.y.String() + "," + strconv.FormatFloat(v.zoom, 'f', 3, 64)
}

// ParseView undoes String.
func ParseView(text string) (View, error) {
	last := strings.LastIndexByte(text, ',')
	centre, isSpot := ParseSpot(text[:max(last, 0)])
	zoom, err := strconv.ParseFloat(text[last+1:], 64)
	if !isSpot || err != nil || !(zoom >= minZoom && zoom <= maxZoom) {
		return View{}, fmt.Errorf("the view %q is not x,y,zoom; leave it out to see the whole picture", words.Clip(text))
	}
	return View{centre.X, centre.Y, zoom}, nil
}

// A Span is the base 2 logarithms of the cells that a picture shows across and down.
type Span [2]float64

// String is the form that links use.
func (s Span) String() string {
	return strconv.FormatFloat(s[0], 'f', 3, 64) + "," + strconv.FormatFloat(s[1], 'f', 3, 64)
}

// ParseSpan undoes String.
func ParseSpan(text string) (span Span, ok bool) {
	across, down, _ := strings.Cut(text, ",")
	for i, part := range []string{across, down} {
		number, err := strconv.ParseFloat(part, 64)
		if err != nil || !(math.Abs(number) <= 2*maxZoom) {
			return span, false
		}
		span[i] = number
	}
	return span, true
}
