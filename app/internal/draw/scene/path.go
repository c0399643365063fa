package scene

import "math"

// A Point is in pixels from the top left.
type Point struct{ X, Y float64 }

// Plus returns p moved.
func (p Point) Plus(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

// Toward returns the point some share of the way to another.
func (p Point) Toward(to Point, share float64) Point {
	return p.Plus((to.X-p.X)*share, (to.Y-p.Y)*share)
}

// A Path is any number of polylines. One that ends where it began is closed.
type Path [][]Point

// Line adds a polyline.
func (p *Path) Line(points ...Point) { *p = append(*p, points) }

// Box adds the rectangle between two corners.
func (p *Path) Box(a, b Point) { p.Line(a, Point{b.X, a.Y}, b, Point{a.X, b.Y}, a) }

// Circle adds a polygon with enough sides to pass for one.
func (p *Path) Circle(centre Point, radius float64) {
	sides := int(min(10+radius*1.5, 64))
	points := make([]Point, sides+1)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i%sides) / float64(sides))
		points[i] = centre.Plus(radius*cos, radius*sin)
	}
	p.Line(points...)
}

// Cross adds an ×.
func (p *Path) Cross(centre Point, reach float64) {
	p.Line(centre.Plus(-reach, -reach), centre.Plus(reach, reach))
	p.Line(centre.Plus(-reach, reach), centre.Plus(reach, -reach))
}

// Dashes adds a broken line.
func (p *Path) Dashes(from, to Point) {
	dx, dy := to.X-from.X, to.Y-from.Y
	count := min(math.Ceil(math.Hypot(dx, dy)/9), 400)
	for i := 0.0; i < count; i++ {
		p.Line(from.Plus(dx*i/count, dy*i/count), from.Plus(dx*(i+0.5)/count, dy*(i+0.5)/count))
	}
}

// Arrowhead adds the tip of an arrow that runs from one point to another.
func (p *Path) Arrowhead(from, to Point, size float64) {
	sin, cos := math.Sincos(math.Atan2(to.Y-from.Y, to.X-from.X))
	p.Line(to.Plus(size*(-cos-0.6*sin), size*(-sin+0.6*cos)), to, to.Plus(size*(-cos+0.6*sin), size*(-sin-0.6*cos)))
}

// Triangle adds one that points up.
func (p *Path) Triangle(centre Point, reach float64) {
	top := centre.Plus(0, -0.85*reach)
	p.Line(top, centre.Plus(reach, 0.8*reach), centre.Plus(-reach, 0.8*reach), top)
}
