package scene

import (
	"math"
	"math/big"

	"example.com/workings/app/internal/words"
)

// A Camera maps a puzzle's cells to a picture's pixels.
type Camera struct {
	View
	Width, Height float64
	aspect        float64 // a cell's width over its height
	fitZoom       float64
}

const margin = 8

// Fit returns a camera that shows the whole of bounds.
func Fit(bounds Bounds, width, height float64) Camera {
	c := Camera{Width: width, Height: height, aspect: 1}
	c.x = thousandths(new(big.Int).Add(bounds.From.X, bounds.To.X), 0)
	c.y = thousandths(new(big.Int).Add(bounds.From.Y, bounds.To.Y), 0)
	c.x.Rsh(c.x, 1)
	c.y.Rsh(c.y, 1)
	// Logarithms of the cells to a pixel, since a spiral's do not fit a float.
	across := words.Log2(new(big.Int).Sub(bounds.To.X, bounds.From.X)) - math.Log2(max(width-2*(margin+bounds.Pad), 1))
	down := words.Log2(new(big.Int).Sub(bounds.To.Y, bounds.From.Y)) - math.Log2(max(height-2*(margin+bounds.Pad), 1))
	if bounds.Stretch > 1 {
		c.aspect = max(1, min(bounds.Stretch, math.Exp2(down-across)))
	}
	c.zoom = max(across-math.Log2(c.aspect), down) + math.Log2(min(width, height))
	c.zoom = max(c.zoom, minZoom)
	c.fitZoom = c.zoom
	return c
}

// Log2Cell is the logarithm of a cell's height in pixels.
func (c Camera) Log2Cell() float64 { return math.Log2(min(c.Width, c.Height)) - c.zoom }

// Cell is a cell's size in pixels.
func (c Camera) Cell() (width, height float64) {
	height = math.Exp2(c.Log2Cell())
	return height * c.aspect, height
}

// pixels converts a length in thousandths of a cell.
func (c Camera) pixels(length *big.Int) float64 {
	shift := max(length.BitLen()-62, 0)
	leading := new(big.Int).Rsh(length, uint(shift)).Int64()
	return float64(leading) / fine * math.Exp2(min(c.Log2Cell()+float64(shift), 60))
}

// length undoes pixels.
func (c Camera) length(pixels float64) *big.Int {
	shift := max(math.Floor(-c.Log2Cell())-20, 0)
	n := big.NewInt(int64(math.Round(pixels * fine * math.Exp2(-c.Log2Cell()-shift))))
	return n.Lsh(n, uint(shift))
}

// Corner is a spot's top left. Far outside the picture it is pulled in, which
// changes nothing that is visible of upright lines and boxes.
func (c Camera) Corner(s Spot) Point {
	const reach = 2000
	x, y := thousandths(s.X, 0), thousandths(s.Y, 0)
	return Point{
		max(-reach, min(c.Width+reach, c.Width/2+c.aspect*c.pixels(x.Sub(x, c.x)))),
		max(-reach, min(c.Height+reach, c.Height/2+c.pixels(y.Sub(y, c.y)))),
	}
}

// Middle is a spot's centre.
func (c Camera) Middle(s Spot) Point {
	width, height := c.Cell()
	return c.Corner(s).Plus(width/2, height/2)
}

// Under is the spot under a point of the picture.
func (c Camera) Under(p Point) Spot {
	moved := c.Pan(c.Width/2-p.X, c.Height/2-p.Y)
	return Spot{moved.x.Div(moved.x, big.NewInt(fine)), moved.y.Div(moved.y, big.NewInt(fine))}
}

// Pan drags the picture by some pixels.
func (c Camera) Pan(dx, dy float64) Camera {
	c.x, c.y = new(big.Int).Sub(c.x, c.length(dx/c.aspect)), new(big.Int).Sub(c.y, c.length(dy))
	return c
}

// Centre looks straight at a spot.
func (c Camera) Centre(s Spot) Camera {
	c.x, c.y = thousandths(s.X, fine/2), thousandths(s.Y, fine/2)
	return c
}

// Span is how much is in the picture.
func (c Camera) Span() Span {
	return Span{math.Log2(c.Width/c.aspect) - c.Log2Cell(), math.Log2(c.Height) - c.Log2Cell()}
}

// Showing zooms so that a span just fits.
func (c Camera) Showing(span Span) Camera {
	const rounding = 0.002
	now := c.Span()
	if change := max(span[0]-now[0], span[1]-now[1]); math.Abs(change) > rounding {
		c.zoom = max(minZoom, min(c.zoom+change, maxZoom))
	}
	return c
}

// Sees reports whether all of some bounds are in the picture.
func (c Camera) Sees(b Bounds) bool {
	from, to := c.Corner(b.From), c.Corner(b.To)
	return from.X >= 0 && from.Y >= 0 && to.X <= c.Width && to.Y <= c.Height
}

// Zoom magnifies by a number of doublings, keeping one point still.
func (c Camera) Zoom(doublings float64, still Point) Camera {
	dx, dy := c.Width/2-still.X, c.Height/2-still.Y
	c = c.Pan(dx, dy)
	c.zoom = max(minZoom, min(c.zoom-doublings, max(c.zoom, c.fitZoom+2), maxZoom))
	return c.Pan(-dx, -dy)
}

// A Plane is a camera for small coordinates, in plain floats.
type Plane struct {
	Origin        Point
	Width, Height float64 // of a cell
	// Left, Top, Right and Bottom bound the visible cells, the last two exclusive.
	Left, Top, Right, Bottom int
}

// Plane returns the camera's view of the cells from (left, top) up to (right, bottom).
func (c Camera) Plane(left, top, right, bottom int) Plane {
	p := Plane{Origin: Point{c.Width/2 - c.aspect*c.pixels(c.x), c.Height/2 - c.pixels(c.y)}}
	p.Width, p.Height = c.Cell()
	p.Left, p.Top = c.Under(Point{}).Ints()
	p.Right, p.Bottom = c.Under(Point{c.Width, c.Height}).Plus(1, 1).Ints()
	p.Left = max(p.Left, left)
	p.Top = max(p.Top, top)
	p.Right = min(p.Right, right)
	p.Bottom = min(p.Bottom, bottom)
	return p
}

// Empty reports whether no cell is visible.
func (p *Plane) Empty() bool { return p.Left >= p.Right || p.Top >= p.Bottom }

// At is the point at some cells from the origin.
func (p *Plane) At(x, y float64) Point { return p.Origin.Plus(x*p.Width, y*p.Height) }

// Corner is a cell's top left.
func (p *Plane) Corner(x, y int) Point { return p.At(float64(x), float64(y)) }

// Middle is a cell's centre.
func (p *Plane) Middle(x, y int) Point { return p.At(float64(x)+0.5, float64(y)+0.5) }

// The most cells that are looked at, in a draft and otherwise.
const (
	draftSamples = 130_000
	mostSamples  = 4_000_000
)

// stride is how many cells apart samples are taken. An odd one sees both sides of patterns that alternate.
func (s *Scene) stride(p Plane) int {
	cells := float64(p.Right-p.Left) * float64(p.Bottom-p.Top)
	within := func(samples float64) int {
		perPixel := 0.95 / (p.Height * max(s.Density, 1))
		return int(min(math.Ceil(max(perPixel, math.Sqrt(cells/samples))), Far)) | 1
	}
	sharp := within(mostSamples)
	if draft := within(draftSamples); s.Hurried && draft > sharp {
		s.Draft = true
		return draft
	}
	return sharp
}

// Cells colours the visible cells as one block of pixels. Where cells are smaller
// than the device's pixels it samples them, so the cost is set by the picture's size.
func (s *Scene) Cells(p Plane, role func(x, y int) Role) {
	if p.Empty() {
		return
	}
	// A fixed lattice keeps a pan from shimmering.
	stride := s.stride(p)
	first := func(from int) int { return from - (from%stride+stride)%stride }
	left, top := first(p.Left), first(p.Top)
	block := Pixels{Columns: (p.Right - left + stride - 1) / stride, Rows: (p.Bottom - top + stride - 1) / stride}
	block.From = p.Corner(left, top)
	block.To = p.Corner(left+block.Columns*stride, top+block.Rows*stride)
	block.Roles = make([]Role, block.Columns*block.Rows)
	for row := range block.Rows {
		y, line := max(top+row*stride, p.Top), block.Roles[row*block.Columns:][:block.Columns]
		line[0] = role(p.Left, y)
		for column := 1; column < len(line); column++ {
			line[column] = role(left+column*stride, y)
		}
	}
	s.Items = append(s.Items, block)
}
