package spiral

import (
	"math"
	"math/big"

	"example.com/workings/app/internal/draw/scene"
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
	hidden         bool
	lag            scene.Point // of the ribbon's end behind the newest square, in cells
}

// Cell sizes, in pixels, from which there is room for each thing.
const (
	roomForRings   = 4
	roomForSquares = 14
	roomForNumbers = 20
	roomForLegs    = 52
)

func (pic picture) draw(s *scene.Scene, camera scene.Camera) {
	_, size := camera.Cell()
	if pic.step.Sign() == 0 {
		s.Ring(camera.Middle(scene.At(0, 0)), max(size*ribbonWidth/2, 4), scene.Faint)
		return
	}
	switch {
	case size >= roomForSquares:
		pic.drawRibbon(s, camera)
	case pic.canSample():
		pic.drawSamples(s, camera)
	default:
		pic.drawBands(s, camera)
	}
	if size < roomForSquares && (pic.colouring == "size" || !pic.canSample()) {
		pic.drawWall(s, camera)
	}
	if size < roomForSquares && pic.colouring != "size" && !pic.canSample() {
		s.Tag("zoom in to see "+pic.colouring, scene.Point{X: s.Width / 2}, scene.Muted)
	}
	pic.drawWayHome(s, camera)
	pic.drawCurrent(s, camera)
}

// canSample reports whether the colours are known square by square, and need to be.
func (pic picture) canSample() bool {
	return pic.rule != "count" || pic.colouring != "size" && pic.step.Cmp(big.NewInt(sieveLimit)) < 0
}

func markRole(marked bool) scene.Role {
	if marked {
		return scene.Accent
	}
	return scene.Wash
}

func (pic picture) storedRole(number int) scene.Role {
	if pic.colouring != "size" {
		return markRole(pic.squares[number].marked)
	}
	return scene.Tint(pic.squares[number].log2 / pic.log2Most)
}

// countRole goes by the square root, which spreads the colours evenly over the rings.
func (pic picture) countRole(number *big.Int) scene.Role {
	return scene.Tint(math.Exp2((words.Log2(number) - pic.log2Most) / 2))
}

func (pic picture) role(number *big.Int) scene.Role {
	switch {
	case pic.rule != "count":
		return pic.storedRole(int(number.Int64()))
	case pic.colouring != "size":
		return markRole(pic.isMarked(number))
	}
	return pic.countRole(number)
}

func (pic picture) drawSamples(s *scene.Scene, camera scene.Camera) {
	ring := int(pic.ring.Int64())
	step := int(pic.step.Int64())
	stored := pic.rule != "count"
	primes := pic.colouring == "primes"
	s.Cells(camera.Plane(-ring, -ring, ring+1, ring+1), func(x, y int) scene.Role {
		switch number := (spiral.Point{X: x, Y: -y}).Number(); {
		case number > step:
			return scene.Clear
		case stored:
			return pic.storedRole(number)
		case primes:
			return markRole(pic.primes.small(number))
		default:
			return markRole(number%2 == 1)
		}
	})
}

// corners lists the squares at which a ring turns, from its first, as far as the walk has come.
func (pic picture) corners(ring *big.Int) (spots []scene.Spot) {
	side := new(big.Int).Lsh(ring, 1)
	number := ringStart(ring)
	for _, length := range []*big.Int{new(big.Int), plus(side, -1), side, side, side} {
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
	outer := pic.countRole(pic.step)
	if pic.ring.Sign() == 0 {
		box(pic.ring, outer)
		return
	}
	width, height := camera.Cell()
	corners := pic.corners(pic.ring)
	for i := 1; i < len(corners); i++ {
		a, b := camera.Corner(corners[i-1]), camera.Corner(corners[i])
		far := scene.Point{X: max(a.X, b.X) + width, Y: max(a.Y, b.Y) + height}
		s.Box(scene.Point{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, far, outer)
	}
	box(plus(pic.ring, -1), outer)
	for level := int64(scene.Levels); level > 0; level -= 2 {
		ring := new(big.Int).Mul(pic.lastRing, big.NewInt(level))
		if ring.Quo(ring, big.NewInt(scene.Levels)).Cmp(pic.ring) < 0 {
			box(ring, scene.Tint(float64(level-1)/scene.Levels))
		}
	}
}

// wallPitch is the least width of a turn of the ribbon, in pixels, once a single ring is too thin.
const wallPitch = 11

// drawWall cuts the coloured area into one ribbon. Where rings are too thin to
// see, a turn of it stands for a number of them.
func (pic picture) drawWall(s *scene.Scene, camera scene.Camera) {
	doublings, pitch := 0.0, math.Exp2(camera.Log2Cell())
	if pitch < roomForRings {
		doublings = math.Ceil(math.Log2(wallPitch) - camera.Log2Cell())
		pitch = math.Exp2(camera.Log2Cell() + doublings)
	}
	corner := func(x, y *big.Int) scene.Point {
		shift := uint(doublings)
		return camera.Corner(scene.Spot{X: new(big.Int).Lsh(x, shift), Y: new(big.Int).Lsh(y, shift)})
	}
	middle := ringOf(camera.Under(scene.Point{X: camera.Width / 2, Y: camera.Height / 2}))
	middle.Rsh(middle, uint(doublings))
	reach := int64(max(s.Width, s.Height)/pitch/2) + 2

	var wall []scene.Point
	for offset := -reach; offset <= reach; offset++ {
		turn := plus(middle, offset)
		if turn.Sign() < 0 {
			continue
		}
		near, far := new(big.Int).Neg(turn), plus(turn, 1)
		wall = append(wall, corner(far, near), corner(near, near), corner(near, far), corner(plus(far, 1), far))
	}
	s.Stroke(scene.Path{wall}, scene.Paper, max(0.2*pitch, 1))
}

func (pic picture) showsWayHome() bool {
	return pic.step.Cmp(pic.number) == 0 && pic.part == 1 && pic.failure == "" && !pic.hidden &&
		pic.lag == scene.Point{}
}

func (pic picture) drawWayHome(s *scene.Scene, camera scene.Camera) {
	if !pic.showsWayHome() {
		return
	}
	_, size := camera.Cell()
	spot := pic.now.spot()
	at, home := camera.Middle(spot), camera.Middle(scene.At(0, 0))
	aside := 0.0
	if size >= roomForNumbers {
		aside = size / 2 // between the numbers
	}
	turn := scene.Point{X: home.X, Y: at.Y}.Plus(aside, aside)
	var way scene.Path
	way.Dashes(at.Plus(aside, aside), turn)
	way.Dashes(turn, home.Plus(aside, aside))
	s.Stroke(way, scene.Warn, 2.25)
	if size >= roomForNumbers {
		return
	}
	tag := func(length *big.Int, direction string, at scene.Point) {
		if length.Sign() != 0 && s.Shows(at) {
			s.Tag(moves(length)+" "+direction, at, scene.Warn)
		}
	}
	tag(spot.X, "across", at.Toward(turn, 0.5).Plus(0, math.Copysign(16, home.Y-at.Y)))
	tag(spot.Y, [...]string{"down", "", "up"}[spot.Y.Sign()+1], turn.Toward(home, 0.6))
}

// drawCurrent marks the newest square.
func (pic picture) drawCurrent(s *scene.Scene, camera scene.Camera) {
	_, size := camera.Cell()
	at := camera.Middle(pic.now.spot()).Plus(pic.lag.X*size, pic.lag.Y*size)
	if size < roomForSquares {
		s.Disc(at, 7, scene.Paper)
		s.Disc(at, 5.5, scene.Warn)
		return
	}
	if pic.lag != (scene.Point{}) {
		s.Cover(at.Plus(-0.45*size, -0.45*size), at.Plus(0.45*size, 0.45*size))
	}
	s.Disc(at, 0.45*size, scene.Warn)
	if pic.numbers(size) {
		label := pic.valueLabel(pic.step, at, size, scene.Paper)
		label.Bold = true
		s.Write(label)
	}
}
