// Package scene describes a picture with three primitives, in pixels and in
// colour roles, so that any painter can draw it in either theme.
package scene

import (
	"math"
	"unicode/utf8"
)

// A Role is what a colour is for. Themes turn roles into colours.
type Role uint8

// The roles. The heat ramp follows them.
const (
	Clear Role = iota
	Paper
	Wash  // a quiet area
	Faint // grid lines
	Muted
	Ink
	Accent
	AccentWash
	Warn // removed, wrong, or theirs
	WarnWash
	firstHeat

	// HeatLevels is the length of the ramp.
	HeatLevels = 48
	// Roles is the number of roles.
	Roles = int(firstHeat) + HeatLevels
)

// Heat is the ramp's role for a share from 0 to 1.
func Heat(share float64) Role {
	if !(share > 0) { // NaN too, which is 0 out of 0
		return firstHeat
	}
	if share >= 1 {
		return firstHeat + HeatLevels - 1
	}
	return firstHeat + Role(share*HeatLevels)
}

// On is the role for text that lies on r.
func (r Role) On() Role {
	if r >= firstHeat+HeatLevels*11/20 || r == Accent || r == Ink {
		return Paper
	}
	return Ink
}

// A Point is in pixels from the top left.
type Point struct{ X, Y float64 }

// Plus returns p moved.
func (p Point) Plus(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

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

// An Item is a Shape, a Label or Pixels.
type Item interface{ isItem() }

// A Shape is a path, filled if Width is 0 and otherwise stroked with round ends.
type Shape struct {
	Path  Path
	Role  Role
	Width float64
}

// Align says which part of a label lies at its point.
type Align uint8

// The alignments.
const (
	Centre Align = iota
	Left
	Right
)

// A Label is one line of text, centred vertically on its point.
type Label struct {
	Text  string
	At    Point
	Size  float64
	Role  Role
	Align Align
	Bold  bool
}

// Baseline is the height at which painters set the label.
func (l Label) Baseline() float64 { return l.At.Y + 0.35*l.Size }

// TextWidth is a generous guess, since the font belongs to the painter.
func TextWidth(text string, size float64) float64 {
	return 0.6 * size * float64(utf8.RuneCountInString(text))
}

// Pixels is a block of flat cells stretched between two corners.
type Pixels struct {
	From, To      Point
	Columns, Rows int
	Roles         []Role
}

func (Shape) isItem()  {}
func (Label) isItem()  {}
func (Pixels) isItem() {}

// A Scene is items drawn in order on Paper.
type Scene struct {
	Width, Height float64
	Items         []Item
}

// Fill adds a filled path.
func (s *Scene) Fill(path Path, role Role) { s.Stroke(path, role, 0) }

// Stroke adds a stroked path.
func (s *Scene) Stroke(path Path, role Role, width float64) {
	if len(path) > 0 {
		s.Items = append(s.Items, Shape{path, role, width})
	}
}

// Box adds a filled rectangle.
func (s *Scene) Box(a, b Point, role Role) { s.Outline(a, b, role, 0) }

// Outline adds a stroked rectangle.
func (s *Scene) Outline(a, b Point, role Role, width float64) {
	var path Path
	path.Box(a, b)
	s.Stroke(path, role, width)
}

// Ring adds a circle, with a rim of Paper that sets it off from any ground.
func (s *Scene) Ring(centre Point, radius float64, role Role) {
	var path Path
	path.Circle(centre, radius)
	s.Stroke(path, Paper, 5)
	s.Stroke(path, role, 2.25)
}

// Write adds a label.
func (s *Scene) Write(label Label) { s.Items = append(s.Items, label) }

// Tag adds a centred label on a plate, moved if need be to stay in the scene.
func (s *Scene) Tag(text string, at Point, role Role) {
	const size = 12
	half := TextWidth(text, size)/2 + 5
	at = Point{max(half+1, min(at.X, s.Width-half-1)), max(11, min(at.Y, s.Height-11))}
	s.Box(at.Plus(-half, -10), at.Plus(half, 10), Paper)
	s.Outline(at.Plus(-half, -10), at.Plus(half, 10), role, 1)
	s.Write(Label{Text: text, At: at, Size: size, Role: role, Bold: true})
}

// Shows reports whether a point is inside the scene.
func (s *Scene) Shows(p Point) bool { return p.X >= 0 && p.Y >= 0 && p.X <= s.Width && p.Y <= s.Height }

// Triangle adds one that points up.
func (p *Path) Triangle(centre Point, reach float64) {
	top := centre.Plus(0, -0.85*reach)
	p.Line(top, centre.Plus(reach, 0.8*reach), centre.Plus(-reach, 0.8*reach), top)
}
