package spiral

import (
	"math"
	"math/big"
	"slices"
	"strconv"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/words"
)

// ribbonWidth is a share of a cell.
const ribbonWidth = 0.82

// A ribbon gathers the squares in sight by colour.
type ribbon struct {
	pieces        [scene.Roles]scene.Path
	marked, added scene.Path
	labels        []scene.Item
}

// drawRibbon draws the walk square by square.
func (pic picture) drawRibbon(s *scene.Scene, camera scene.Camera) {
	_, size := camera.Cell()
	first := camera.Under(scene.Point{}).Plus(-1, -1)
	p := scene.Plane{Origin: camera.Corner(first), Width: size, Height: size}
	var r ribbon
	for y := range int(s.Height/size) + 4 {
		for x := range int(s.Width/size) + 4 {
			pic.addSquare(&r, first.Plus(x, y), p.Middle(x, y), size)
		}
	}
	for role, path := range r.pieces {
		s.Stroke(path, scene.Role(role), ribbonWidth*size)
	}
	s.Fill(r.marked, scene.Accent)
	s.Stroke(r.added, scene.Warn, min(size/20, 2.5))
	s.Items = append(s.Items, r.labels...)
}

// addSquare adds a square's number and marks, and the ribbon from it to the next.
func (pic picture) addSquare(r *ribbon, spot scene.Spot, at scene.Point, size float64) {
	number := numberAt(spot)
	if number.Cmp(pic.step) >= 0 {
		return
	}
	role, ground := pic.role(number), scene.AccentWash
	if role == scene.Accent {
		r.marked.Circle(at, size*ribbonWidth/2)
	} else {
		ground = role
	}
	dx, dy := heading(spot)
	next := at.Plus(dx*size, dy*size)
	if plus(number, 1).Cmp(pic.step) == 0 {
		next = next.Plus(pic.lag.X*size, pic.lag.Y*size)
	}
	r.pieces[ground].Line(at, next)

	isHere := func(other scene.Spot) bool { return other.X.Cmp(spot.X) == 0 && other.Y.Cmp(spot.Y) == 0 }
	added := slices.ContainsFunc(pic.now.sources, isHere)
	if added {
		r.added.Circle(at, 0.45*size)
	}
	if !pic.numbers(size) {
		return
	}
	r.labels = append(r.labels, pic.valueLabel(number, at, size, role.On()))
	if size >= roomForLegs && !added && role != scene.Accent && number.BitLen() > 1 && number.BitLen() < 14 {
		if l := legInto(number); l.move.BitLen() == 1 {
			text := l.direction + " " + l.length.String()
			label := scene.Label{Text: text, At: at.Plus(0, 0.24*size), Size: min(0.15*size, 12), Role: role.On()}
			r.labels = append(r.labels, label)
		}
	}
}

func (pic picture) numbers(size float64) bool { return size >= roomForNumbers && !pic.hidden }

func (pic picture) valueLabel(number *big.Int, at scene.Point, size float64, role scene.Role) scene.Label {
	const smallest = 7.5
	width := 0.74 * size
	room := int(width / scene.TextWidth("0", smallest))
	var text string
	if pic.rule == "count" {
		text = number.String()
		if len(text) > room {
			text = "…" + text[len(text)-min(room-1, 6):]
		}
	} else {
		log2 := pic.squares[number.Int64()].log2
		text = strconv.FormatFloat(math.Exp2(min(log2, 41)), 'f', 0, 64)
		if len(text) > room || log2 > 40 {
			text = words.Rough(log2)
		}
	}
	return scene.Label{Text: text, At: at, Size: min(6+0.2*size, 17, width/scene.TextWidth(text, 1)), Role: role}
}
