// Package scene describes a picture with a few primitives, in pixels and in
// colour roles, so that any painter can draw it in either theme.
package scene

import (
	"math"
	"slices"
	"unicode/utf8"
)

// An Item is a Shape, a Label, Pixels or a Mesh.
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

// Touches reports whether the label reaches into the box between two corners.
func (l Label) Touches(from, to Point) bool {
	width := TextWidth(l.Text, l.Size)
	left := l.At.X - [...]float64{Centre: width / 2, Left: 0, Right: width}[l.Align]
	return left < to.X && left+width > from.X && math.Abs(l.At.Y-(from.Y+to.Y)/2) < (to.Y-from.Y)/2+0.4*l.Size
}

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

	// Foot is the height that the legend will cover.
	Foot float64
	// Density is the device's pixels to each of the scene's; 0 means 1.
	Density float64
	// Hurried allows a draft, and Draft says that one was drawn.
	Hurried, Draft bool
}

// Fill adds a filled path.
func (s *Scene) Fill(path Path, role Role) { s.Stroke(path, role, 0) }

// Stroke adds a stroked path.
func (s *Scene) Stroke(path Path, role Role, width float64) {
	if len(path) > 0 {
		s.Items = append(s.Items, Shape{path, role, width})
	}
}

// PutTextOnTop is for a scene of several pictures, since a canvas needs all cells before any text.
func (s *Scene) PutTextOnTop() {
	var under, labels []Item
	for _, item := range s.Items {
		if _, isLabel := item.(Label); isLabel {
			labels = append(labels, item)
		} else {
			under = append(under, item)
		}
	}
	s.Items = append(under, labels...)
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

// Disc adds a filled circle.
func (s *Scene) Disc(centre Point, radius float64, role Role) {
	var path Path
	path.Circle(centre, radius)
	s.Fill(path, role)
}

// Write adds a label.
func (s *Scene) Write(label Label) { s.Items = append(s.Items, label) }

// Cover takes away the labels that something between two corners would half hide.
func (s *Scene) Cover(from, to Point) {
	s.Items = slices.DeleteFunc(s.Items, func(item Item) bool {
		label, isLabel := item.(Label)
		return isLabel && label.Touches(from, to)
	})
}

// Tag adds a centred label on a plate, moved if need be to stay in the scene.
func (s *Scene) Tag(text string, at Point, role Role) {
	const size = 12
	half := TextWidth(text, size)/2 + 5
	at = Point{max(half+1, min(at.X, s.Width-half-1)), max(11, min(at.Y, s.Height-s.Foot-11))}
	from, to := at.Plus(-half, -10), at.Plus(half, 10)
	s.Cover(from, to)
	s.Box(from, to, Paper)
	s.Outline(from, to, role, 1)
	s.Write(Label{Text: text, At: at, Size: size, Role: role, Bold: true})
}

// Shows reports whether a point is inside the scene.
func (s *Scene) Shows(p Point) bool { return p.X >= 0 && p.Y >= 0 && p.X <= s.Width && p.Y <= s.Height }
