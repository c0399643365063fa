package spiral

import (
	"maps"
	"math"
	"math/big"
	"slices"
	"strconv"

	"example.com/workings/app/internal/scene"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/spiral"
)

// A picture is the spiral at one step. It is drawn in one of three ways, so that
// a frame costs only what is on screen: square by square when they are large,
// as sampled pixels when they are small, and as nested boxes at any size.
type picture struct {
	*run
	step           *big.Int
	now            square
	ring, lastRing *big.Int
	veiled         bool
}

// Cell sizes, in pixels, from which there is room for each thing.
const (
	roomForPath    = 3
	roomForSquares = 14
	roomForNumbers = 24
	roomForLegs    = 46
)

func (pic picture) draw(s *scene.Scene, camera scene.Camera) {
	if pic.step.Sign() == 0 {
		s.Outline(camera.Corner(scene.At(0, 0)), camera.Corner(scene.At(1, 1)), scene.Faint, 1.5)
		return
	}
	_, size := camera.Cell()
	switch {
	case size >= roomForSquares:
		pic.drawSquares(s, camera)
	case pic.rule != "count" || pic.colouring != "size" && pic.step.Cmp(big.NewInt(sieveLimit)) < 0:
		pic.drawSamples(s, camera)
	default:
		pic.drawBands(s, camera)
	}
	if size >= roomForPath && size < roomForSquares && pic.colouring == "size" {
		pic.drawRings(s, camera)
	}
	pic.drawCurrent(s, camera)
}

func (pic picture) markRole(marked bool) scene.Role {
	if marked {
		return scene.Accent
	}
	return scene.AccentWash
}

func (pic picture) storedRole(number int) scene.Role {
	if pic.colouring != "size" {
		return pic.markRole(pic.squares[number].marked)
	}
	return scene.Heat(pic.squares[number].log2 / pic.log2Most)
}

func (pic picture) role(spot scene.Spot, number *big.Int) scene.Role {
	switch {
	case pic.rule != "count":
		return pic.storedRole(int(number.Int64()))
	case pic.colouring != "size":
		return pic.markRole(pic.marks(pic.colouring, number))
	}
	return scene.Heat(math.Exp2(words.Log2(ringOf(spot)) - words.Log2(plus(pic.lastRing, 1))))
}

func (pic picture) drawSamples(s *scene.Scene, camera scene.Camera) {
	ring, step, stored, primes := int(pic.ring.Int64()), int(pic.step.Int64()), pic.rule != "count", pic.colouring == "primes"
	s.Cells(camera.Plane(-ring, -ring, ring+1, ring+1), func(x, y int) scene.Role {
		switch number := (spiral.Point{X: x, Y: -y}).Number(); {
		case number > step:
			return scene.Clear
		case stored:
			return pic.storedRole(number)
		case primes:
			return pic.markRole(pic.primes.small(number))
		default:
			return pic.markRole(number%2 == 1)
		}
	})
}

// corners lists the squares at which a ring turns, from the end of the ring
// inside it, as far as the walk has come.
func (pic picture) corners(ring *big.Int) (spots []scene.Spot) {
	side := new(big.Int).Lsh(ring, 1)
	number := plus(side, -1)
	number.Mul(number, number)
	for _, length := range []*big.Int{new(big.Int), big.NewInt(1), plus(side, -1), side, side, side} {
		if number.Add(number, length).Cmp(pic.step) > 0 {
			number.Set(pic.step)
		}
		spots = append(spots, spotOfSquare(number))
	}
	return spots
}

func (pic picture) drawBands(s *scene.Scene, camera scene.Camera) {
	box := func(ring *big.Int, role scene.Role) {
		bounds := ringBounds(ring)
		s.Box(camera.Corner(bounds.From), camera.Corner(bounds.To), role)
	}
	outer := scene.Heat(math.Exp2(words.Log2(pic.ring) - words.Log2(plus(pic.lastRing, 1))))
	if pic.ring.Sign() == 0 {
		box(pic.ring, outer)
		return
	}
	width, height := camera.Cell()
	corners := pic.corners(pic.ring)
	for i := 2; i < len(corners); i++ {
		a, b := camera.Corner(corners[i-1]), camera.Corner(corners[i])
		s.Box(scene.Point{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, scene.Point{X: max(a.X, b.X) + width, Y: max(a.Y, b.Y) + height}, outer)
	}
	box(plus(pic.ring, -1), outer)
	for level := int64(scene.HeatLevels); level > 0; level -= 2 {
		ring := new(big.Int).Mul(pic.lastRing, big.NewInt(level))
		if ring.Quo(ring, big.NewInt(scene.HeatLevels)).Cmp(pic.ring) < 0 {
			box(ring, scene.Heat(float64(level-1)/scene.HeatLevels))
		}
	}
	if pic.colouring != "size" {
		s.Tag("zoom in to see "+pic.colouring, scene.Point{X: s.Width / 2}, scene.Muted)
	}
}

// drawRings traces the walk along the rings in sight.
func (pic picture) drawRings(s *scene.Scene, camera scene.Camera) {
	_, size := camera.Cell()
	reach := int64(max(s.Width, s.Height)/size/2) + 2
	middle := ringOf(camera.Under(scene.Point{X: camera.Width / 2, Y: camera.Height / 2}))
	var path scene.Path
	for offset := -reach; offset <= reach; offset++ {
		if ring := plus(middle, offset); ring.Sign() > 0 && ring.Cmp(pic.ring) <= 0 {
			var points []scene.Point
			for _, corner := range pic.corners(ring) {
				points = append(points, camera.Middle(corner))
			}
			path.Line(points...)
		}
	}
	s.Stroke(path, scene.Paper, size/5)
}

func (pic picture) drawSquares(s *scene.Scene, camera scene.Camera) {
	_, size := camera.Cell()
	first := camera.Under(scene.Point{})
	p := scene.Plane{Origin: camera.Corner(first), Width: size, Height: size, Right: int(s.Width/size) + 2, Bottom: int(s.Height/size) + 2}
	arrows := map[scene.Role]scene.Path{}
	var labels []scene.Item
	s.Cells(p, func(x, y int) scene.Role {
		spot := first.Plus(x, y)
		number := numberAt(spot)
		if number.Cmp(pic.step) > 0 {
			return scene.Clear
		}
		role, at := pic.role(spot, number), p.Middle(x, y)
		if number.IsInt64() && slices.ContainsFunc(pic.now.terms, func(t term) bool { return int64(t.number) == number.Int64() }) {
			role = scene.WarnWash
		}
		numbered := size >= roomForNumbers && !pic.veiled
		if numbered {
			labels = append(labels, pic.valueLabel(number, at, size, role.On()))
		}
		if number.Cmp(pic.step) < 0 {
			dx, dy := heading(spot)
			path := arrows[role.On()]
			if numbered {
				path.Arrowhead(at, at.Plus(dx*0.46*size, dy*0.46*size), min(0.07*size, 6))
			} else {
				path.Line(at, at.Plus(dx*size, dy*size))
			}
			arrows[role.On()] = path
		}
		if numbered && size >= roomForLegs && number.BitLen() > 1 && number.BitLen() < 16 {
			if l := legInto(number); l.move.BitLen() == 1 {
				labels = append(labels, scene.Label{Text: l.direction + " " + l.length.String(), At: at.Plus(0, 0.29*size), Size: min(0.18*size, 12), Role: role.On()})
			}
		}
		return role
	})
	var gaps scene.Path
	for i := range max(p.Right, p.Bottom) {
		gaps.Line(p.Corner(i, 0), p.Corner(i, p.Bottom))
		gaps.Line(p.Corner(0, i), p.Corner(p.Right, i))
	}
	s.Stroke(gaps, scene.Paper, min(size/24, 2))
	for _, role := range slices.Sorted(maps.Keys(arrows)) {
		s.Stroke(arrows[role], role, 1.1)
	}
	s.Items = append(s.Items, labels...)
}

// heading is the way the walk leaves a square, in the picture's directions. It
// depends only on which side of the diagonals the square lies.
func heading(spot scene.Spot) (dx, dy float64) {
	wider := spot.X.CmpAbs(spot.Y)
	switch {
	case spot.Y.Sign() >= 0 && wider <= 0:
		return 1, 0
	case spot.X.Sign() > 0 && wider > 0:
		return 0, -1
	case spot.Y.Sign() < 0 && (wider < 0 || spot.X.Sign() > 0):
		return -1, 0
	}
	return 0, 1
}

func (pic picture) valueLabel(number *big.Int, at scene.Point, size float64, role scene.Role) scene.Label {
	const smallest = 8
	room := int(0.8 * size / scene.TextWidth("0", smallest))
	var text string
	if pic.rule == "count" {
		if text = number.String(); len(text) > room {
			text = "…" + text[len(text)-min(room-1, 6):]
		}
	} else {
		log2 := pic.squares[number.Int64()].log2
		if text = strconv.FormatFloat(math.Exp2(min(log2, 41)), 'f', 0, 64); len(text) > room || log2 > 40 {
			text = words.Rough(log2)
		}
	}
	return scene.Label{Text: text, At: at, Size: min(0.32*size, 18, 0.8*size/scene.TextWidth(text, 1)), Role: role}
}

// drawCurrent rings the newest square, names its leg, and at the end of part 1
// shows the way home.
func (pic picture) drawCurrent(s *scene.Scene, camera scene.Camera) {
	_, size := camera.Cell()
	spot, arrived := spotOf(pic.now.x, pic.now.y), pic.step.Cmp(pic.number) == 0
	at, home := camera.Middle(spot), camera.Middle(scene.At(0, 0))
	tag := func(text string, at scene.Point, role scene.Role) {
		if !pic.veiled && s.Shows(at) {
			s.Tag(text, at, role)
		}
	}
	if arrived && pic.part == 1 && pic.failure == "" && !pic.veiled {
		// Beside the numbers rather than through them.
		aside := 0.0
		if size >= roomForNumbers {
			aside = -0.3 * size
		}
		turn := scene.Point{X: home.X + aside, Y: at.Y + aside}
		var way scene.Path
		way.Dashes(at.Plus(aside, aside), turn)
		way.Dashes(turn, home.Plus(aside, aside))
		s.Stroke(way, scene.Paper, 4.5)
		s.Stroke(way, scene.Warn, 2.25)
		if size < roomForNumbers {
			tag(words.Big(new(big.Int).Abs(spot.X))+" across", scene.Point{X: (at.X + home.X) / 2, Y: at.Y - 18}, scene.Warn)
			tag(words.Big(new(big.Int).Abs(spot.Y))+[...]string{" down", " down", " up"}[spot.Y.Sign()+1], scene.Point{X: home.X, Y: (at.Y+home.Y)/2 + 8}, scene.Warn)
		}
	}
	s.Ring(at, max(0.5*size, 7), scene.Warn)
	if !arrived && pic.step.BitLen() > 1 {
		l, away := legInto(pic.step), size/2+14
		// The walk turns left, so its right hand is the outside.
		tag(l.direction+" "+words.Big(l.length), at.Plus(-float64(l.dy)*(away+26), float64(l.dx)*away), scene.Ink)
	}
}
