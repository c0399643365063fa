package scene

// A Symbol is how a legend shows a key.
type Symbol uint8

// The symbols.
const (
	Swatch Symbol = iota
	Stroke
	Dashed
	Circled
	Crossed
	Triangle
	HollowTriangle
	Ramp
)

// A Key explains one symbol. A Ramp runs from Low to High.
type Key struct {
	Symbol    Symbol
	Role      Role
	Text      string
	Low, High string
}

const (
	legendText = 12
	legendRow  = 20
	rampWidth  = 72
)

func keyText(text string) float64 { return 0.92 * TextWidth(text, legendText) }

func (k Key) width() float64 {
	if k.Symbol == Ramp {
		return keyText(k.Text+k.Low+k.High) + rampWidth + 38
	}
	return keyText(k.Text) + 36
}

// A Legend is a row of keys, wrapped along the foot of a picture.
type Legend []Key

// layout places each key, relative to the legend's top left.
func (l Legend) layout(width float64) (places []Point, height float64) {
	at := Point{margin, 4 + legendRow/2}
	for _, key := range l {
		if at.X > margin && at.X+key.width()-16 > width {
			at = Point{margin, at.Y + legendRow}
		}
		places, height = append(places, at), at.Y+legendRow/2+4
		at.X += key.width()
	}
	return places, height
}

// Height is the room that the legend needs in a picture of some width.
func (l Legend) Height(width float64) float64 {
	_, height := l.layout(width)
	return height
}

// Draw covers the foot of the scene.
func (l Legend) Draw(s *Scene) {
	places, height := l.layout(s.Width)
	if height > 0 {
		s.Box(Point{0, s.Height - height}, Point{s.Width, s.Height}, Paper)
	}
	for i, key := range l {
		key.draw(s, places[i].Plus(0, s.Height-height))
	}
}

func (k Key) draw(s *Scene, at Point) {
	write := func(text string, x float64, align Align) {
		if text != "" {
			s.Write(Label{Text: text, At: at.Plus(x, 0), Size: legendText, Role: Muted, Align: align})
		}
	}
	var path Path
	width := 2.0
	switch k.Symbol {
	case Ramp:
		x := keyText(k.Text+k.Low) + 16
		write(k.Text, 0, Left)
		write(k.Low, x-4, Right)
		write(k.High, x+rampWidth+4, Left)
		ramp := Pixels{From: at.Plus(x, -5), To: at.Plus(x+rampWidth, 5), Columns: HeatLevels, Rows: 1}
		for level := range Role(HeatLevels) {
			ramp.Roles = append(ramp.Roles, firstHeat+level)
		}
		s.Items = append(s.Items, ramp)
		return
	case Swatch:
		path.Box(at.Plus(1, -6), at.Plus(13, 6))
		width = 0
	case Stroke:
		path.Line(at, at.Plus(14, 0))
	case Dashed:
		path.Dashes(at, at.Plus(18, 0))
	case Circled:
		path.Circle(at.Plus(7, 0), 5)
	case Crossed:
		path.Cross(at.Plus(7, 0), 4)
	case Triangle, HollowTriangle:
		path.Triangle(at.Plus(7, 0), 6)
		width = float64(k.Symbol - Triangle)
	}
	s.Stroke(path, k.Role, width)
	write(k.Text, 20, Left)
}
