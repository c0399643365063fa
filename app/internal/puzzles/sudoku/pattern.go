package sudoku

import (
	"math"
	"slices"
	"strconv"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/solver/sudoku"
)

var highlightRole = scene.Tint(0.08)

// setRole tells neighbouring sets apart. Each has a letter too.
func setRole(index int) scene.Role { return scene.Tint(math.Mod(0.2+0.37*float64(index), 1)) }

func shade(s *scene.Scene, p scene.Plane, role scene.Role, cells ...sudoku.Cell) {
	var path scene.Path
	for _, cell := range cells {
		path.Box(p.Corner(cell.Column(), cell.Row()), p.Corner(cell.Column()+1, cell.Row()+1))
	}
	s.Fill(path, role)
}

func (pic picture) drawShading(s *scene.Scene, p scene.Plane) {
	d := pic.deduction
	houseRole := scene.Wash
	if d.Cover != nil {
		houseRole = scene.AccentWash
	}
	for _, house := range d.Houses {
		cells := house.Cells()
		shade(s, p, houseRole, cells[:]...)
	}
	var picked, pattern []sudoku.Cell
	for cell, marks := range pic.board.Candidates() {
		if pic.highlight != 0 && marks.Has(pic.highlight) {
			picked = append(picked, sudoku.Cell(cell))
		}
	}
	for _, c := range d.Pattern {
		if !slices.Contains(pattern, c.Cell) {
			pattern = append(pattern, c.Cell)
		}
	}
	shade(s, p, highlightRole, picked...)
	shade(s, p, scene.AccentWash, pattern...)
	for i, set := range d.Sets {
		shade(s, p, setRole(i), set...)
	}
	shade(s, p, scene.WarnWash, slices.Concat(pic.alarm, slices.Compact(pic.wrong))...)
}

// dashesRound adds a broken line just inside the cells from one to another.
func dashesRound(path *scene.Path, p scene.Plane, first, last sudoku.Cell) {
	const inset = 2.5
	a := p.Corner(first.Column(), first.Row()).Plus(inset, inset)
	c := p.Corner(last.Column()+1, last.Row()+1).Plus(-inset, -inset)
	corners := []scene.Point{a, {X: c.X, Y: a.Y}, c, {X: a.X, Y: c.Y}, a}
	for i := range 4 {
		path.Dashes(corners[i], corners[i+1])
	}
}

func (pic picture) drawOutlines(s *scene.Scene, p scene.Plane) {
	var covers, typos scene.Path
	for _, line := range pic.deduction.Cover {
		dashesRound(&covers, p, line.Cells()[0], line.Cells()[8])
	}
	for _, cell := range pic.typos {
		dashesRound(&typos, p, cell, cell)
	}
	s.Stroke(covers, scene.Accent, 1.6)
	s.Stroke(typos, scene.Warn, 2)
}

// An arrow is one link of a chain, with its place in the order of reading, or 0.
type arrow struct {
	from, to sudoku.Candidate
	dashed   bool
	number   int
}

func arrowsOf(d sudoku.Deduction) (arrows []arrow) {
	isChain := len(d.Links) >= 3
	for i := 1; i < len(d.Links); i++ {
		isChain = isChain && slices.Equal(d.Links[i-1].To, d.Links[i].From)
	}
	for i, link := range d.Links {
		arrows = append(arrows, arrow{from: link.From[0], to: link.To[0], dashed: !link.Strong})
		if isChain {
			arrows[i].number = i + 1
		}
	}
	for _, branch := range d.Branches {
		for i := 1; i < len(branch); i++ {
			arrows = append(arrows, arrow{from: branch[i-1], to: branch[i], number: i})
		}
	}
	return arrows
}

func (pic picture) drawLinks(s *scene.Scene, p scene.Plane) {
	var lines, starts scene.Path
	for _, a := range arrowsOf(pic.deduction) {
		from, to := markAt(p, a.from), markAt(p, a.to)
		if a.dashed {
			lines.Dashes(from, to)
		} else {
			lines.Line(from, to)
		}
		if length := math.Hypot(to.X-from.X, to.Y-from.Y); length > 0.6*p.Height {
			lines.Arrowhead(from, to.Toward(from, 0.15*p.Height/length), 0.1*p.Height)
		}
	}
	for _, branch := range pic.deduction.Branches {
		starts.Circle(markAt(p, branch[0]), 0.2*p.Height)
	}
	s.Stroke(lines, scene.Accent, 1.6)
	s.Stroke(starts, scene.Ink, 1.6)
}

// drawOrder numbers the links that leave their cell, and letters the sets.
func (pic picture) drawOrder(s *scene.Scene, p scene.Plane) {
	size := max(8, 0.2*p.Height)
	taken := pic.busyPoints(p)
	tag := func(text string, role scene.Role, choices []scene.Point) {
		at := clearest(choices, taken, 1.2*size)
		taken = append(taken, at)
		reach := scene.Point{X: 0.5*scene.TextWidth(text, size) + 1.5, Y: 0.58 * size}
		s.Box(at.Plus(-reach.X, -reach.Y), at.Plus(reach.X, reach.Y), role)
		s.Write(scene.Label{Text: text, At: at, Size: size, Role: scene.Paper, Bold: true})
	}
	count := 0
	for _, a := range arrowsOf(pic.deduction) {
		if a.number == 1 {
			count = 0
		}
		if a.number > 0 && a.from.Cell != a.to.Cell {
			count++
			tag(strconv.Itoa(count), scene.Ink, along(markAt(p, a.from), markAt(p, a.to), size))
		}
	}
	for i, set := range pic.deduction.Sets {
		var spots []scene.Point
		for _, cell := range set {
			for digit := 9; digit >= 1; digit-- {
				spots = append(spots, markAt(p, sudoku.Candidate{Cell: cell, Digit: digit}))
			}
		}
		tag(string(rune('A'+i)), scene.Muted, spots)
	}
}

// busyPoints are where the marks and the digits are.
func (pic picture) busyPoints(p scene.Plane) (points []scene.Point) {
	if len(pic.deduction.Links)+len(pic.deduction.Branches) == 0 {
		return nil
	}
	for i, marks := range pic.board.Candidates() {
		cell := sudoku.Cell(i)
		if marks == 0 {
			middle := p.Middle(cell.Column(), cell.Row())
			points = append(
				points,
				middle,
				middle.Plus(0, -0.2*p.Height),
				middle.Plus(0, 0.2*p.Height),
			) // a digit is tall
		}
		for digit := range marks.All() {
			points = append(points, markAt(p, sudoku.Candidate{Cell: cell, Digit: digit}))
		}
	}
	return points
}

// along lists places on a line, from its middle outward, and then beside it.
func along(from, to scene.Point, aside float64) (points []scene.Point) {
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	for _, side := range []float64{0, 0.8 * aside / length, -0.8 * aside / length} {
		for _, share := range []float64{0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71, 0.22, 0.78} {
			points = append(points, from.Toward(to, share).Plus(side*(to.Y-from.Y), side*(from.X-to.X)))
		}
	}
	return points
}

// clearest is the first choice that has enough room, or else the one that has most.
func clearest(choices, taken []scene.Point, enough float64) (best scene.Point) {
	most := -1.0
	for _, choice := range choices {
		room := enough
		for _, other := range taken {
			room = min(room, math.Hypot(other.X-choice.X, other.Y-choice.Y))
		}
		if room > most {
			best, most = choice, room
		}
	}
	return best
}
