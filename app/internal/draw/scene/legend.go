package scene

import "slices"

// A Symbol is how a legend shows a key.
type Symbol uint8

// The symbols.
const (
	Swatch Symbol = iota
	Stroke
	Dashed
	Dot
	Disc
	Circled
	Crossed
	Triangle
	HollowTriangle
	Framed
	Digit
	Ramp     // of the levels that follow the key's role
	BeamRamp // the same, as a line that grows heavier
)

// A Key explains one symbol. A ramp runs from Low to High.
type Key struct {
	Symbol    Symbol
	Role      Role
	Text      string
	Low, High string

	// From and Below are the heights of a cell, in pixels, between which the
	// symbol is drawn. A Below of 0 sets no limit.
	From, Below float64
	// Minor leaves the key out if it would take a new row.
	Minor bool
}

const (
	legendText = 12
	legendRow  = 18
	rampWidth  = 52
	keyGap     = 12
)

func keyText(text string) float64 { return 0.92 * TextWidth(text, legendText) }

func (k Key) isRamp() bool { return k.Symbol == Ramp || k.Symbol == BeamRamp }

func (k Key) width() float64 {
	if k.isRamp() {
		return keyText(k.Text+k.Low+k.High) + rampWidth + 22
	}
	return keyText(k.Text) + 19
}

// A Legend is a row of keys, wrapped along the foot of a picture.
type Legend []Key

type placedKey struct {
	Key
	at Point // from the legend's top left
}

func (l Legend) layout(width, cell float64) (placed []placedKey, height float64) {
	at := Point{margin, 3 + legendRow/2}
	for _, key := range l {
		wraps := at.X > margin && at.X+key.width() > width
		if cell < key.From || key.Below > 0 && cell >= key.Below || wraps && key.Minor {
			continue
		}
		if wraps {
			at = Point{margin, at.Y + legendRow}
		}
		placed = append(placed, placedKey{key, at})
		height = at.Y + legendRow/2 + 3
		at.X += key.width() + keyGap
	}
	return placed, height
}

// Height is the room that the legend needs in a picture of some width. It is
// the same at every zoom, so that the picture does not jump.
func (l Legend) Height(width float64) (most float64) {
	cells := []float64{0}
	for _, key := range l {
		cells = append(cells, key.From, key.Below)
	}
	slices.Sort(cells)
	for _, cell := range slices.Compact(cells) {
		_, height := l.layout(width, cell)
		most = max(most, height)
	}
	return most
}

// Draw covers the Foot of a scene whose cells are of some height.
func (l Legend) Draw(s *Scene, cell float64) {
	top := s.Height - s.Foot
	if top < s.Height {
		// It passes the edges, where a smoothed one would let a line of the picture through.
		s.Box(Point{-1, top}, Point{s.Width + 1, s.Height + 1}, Paper)
	}
	placed, _ := l.layout(s.Width, cell)
	for _, key := range placed {
		if key.isRamp() {
			key.drawRamp(s, key.at.Plus(0, top))
		} else {
			key.drawSymbol(s, key.at.Plus(0, top))
		}
	}
}

func writeKey(s *Scene, text string, at Point, align Align) {
	if text != "" {
		s.Write(Label{Text: text, At: at, Size: legendText, Role: Muted, Align: align})
	}
}

func (k Key) drawRamp(s *Scene, at Point) {
	const pieces = 8
	start := at.Plus(keyText(k.Text+k.Low)+15, 0)
	writeKey(s, k.Text, at, Left)
	writeKey(s, k.Low, start.Plus(-4, 0), Right)
	writeKey(s, k.High, start.Plus(rampWidth+5, 0), Left)
	for i := range pieces {
		share, reach := float64(i)/(pieces-1), 5.0
		if k.Symbol == BeamRamp {
			reach = 0.75 + 2.5*share
		}
		from := start.Plus(float64(i)*rampWidth/pieces, -reach)
		s.Box(from, from.Plus(rampWidth/pieces+1, 2*reach), k.Role+level(share))
	}
}

func (k Key) drawSymbol(s *Scene, at Point) {
	var path Path
	middle, width := at.Plus(7, 0), 0.0
	switch k.Symbol {
	case Stroke:
		path.Line(at, at.Plus(14, 0))
		width = 2
	case Dashed:
		path.Dashes(at, at.Plus(18, 0))
		width = 2
	case Dot:
		path.Circle(middle, 2)
	case Disc:
		path.Circle(middle, 6)
	case Circled:
		path.Circle(middle, 5)
		width = 2
	case Crossed:
		path.Cross(middle, 4)
		width = 2
	case Triangle:
		path.Triangle(middle, 5)
	case HollowTriangle:
		path.Triangle(middle, 5)
		width = 1
	case Framed:
		path.Box(middle.Plus(-5, -5), middle.Plus(5, 5))
		width = 2
	case Digit:
		s.Outline(middle.Plus(-6, -7), middle.Plus(6, 7), Muted, 0.75)
		s.Write(Label{Text: "5", At: middle, Size: 11, Role: k.Role, Bold: k.Role == Ink})
	default:
		path.Box(middle.Plus(-6, -6), middle.Plus(6, 6))
	}
	s.Stroke(path, k.Role, width)
	writeKey(s, k.Text, at.Plus(19, 0), Left)
}
