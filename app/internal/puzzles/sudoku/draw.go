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

// A drawing is a picture on its way into a scene.
type drawing struct {
	picture
	*scene.Scene
	plane scene.Plane
	side  float64            // of a cell
	marks []sudoku.Candidate // all that the board has
}

func (pic picture) draw(s *scene.Scene, camera scene.Camera) {
	plane := camera.Plane(0, 0, 9, 9)
	d := &drawing{pic, s, plane, plane.Height, each(pic.board.Candidates())}
	d.drawShading()
	d.drawGrid()
	d.drawOutlines()
	d.drawLinks()
	d.drawMarks()
	d.drawOrder()
	d.drawDigits()
}

func (d *drawing) middle(cell sudoku.Cell) scene.Point {
	return d.plane.Middle(cell.Column(), cell.Row())
}

// corners are those of the box that reaches from one cell to another.
func (d *drawing) corners(first, last sudoku.Cell) (topLeft, bottomRight scene.Point) {
	return d.plane.Corner(first.Column(), first.Row()), d.plane.Corner(last.Column()+1, last.Row()+1)
}

func (d *drawing) markAt(c sudoku.Candidate) scene.Point {
	place := func(line, third int) float64 { return float64(line) + 0.2 + 0.3*float64(third) }
	return d.plane.At(place(c.Cell.Column(), (c.Digit-1)%3), place(c.Cell.Row(), (c.Digit-1)/3))
}

// shade takes each cell once, however often it is listed.
func (d *drawing) shade(role scene.Role, cells []sudoku.Cell) {
	var path scene.Path
	for i, cell := range cells {
		if slices.Index(cells, cell) == i {
			path.Box(d.corners(cell, cell))
		}
	}
	d.Fill(path, role)
}

func (d *drawing) drawShading() {
	houseRole := scene.Wash
	if d.deduction.Cover != nil {
		houseRole = scene.AccentWash
	}
	for _, house := range d.deduction.Houses {
		cells := house.Cells()
		d.shade(houseRole, cells[:])
	}
	isOther := func(c sudoku.Candidate) bool { return c.Digit != d.highlight }
	d.shade(highlightRole, cellsOf(slices.DeleteFunc(slices.Clone(d.marks), isOther)))
	d.shade(scene.AccentWash, cellsOf(d.deduction.Pattern))
	for i, set := range d.deduction.Sets {
		d.shade(setRole(i), set)
	}
	d.shade(scene.WarnWash, slices.Concat(d.alarm, d.wrong))
}

func (d *drawing) drawGrid() {
	for i := range 9 {
		number := d.counting.Number(i)
		above := d.plane.At(float64(i)+0.5, 0).Plus(0, -9)
		beside := d.plane.At(0, float64(i)+0.5).Plus(-4, 0)
		d.Write(scene.Label{Text: "c" + number, At: above, Size: 10, Role: scene.Muted})
		d.Write(scene.Label{Text: "r" + number, At: beside, Size: 10, Role: scene.Muted, Align: scene.Right})
	}
	var thin, thick scene.Path
	for i := range 10 {
		lines := &thin
		if i%3 == 0 {
			lines = &thick
		}
		lines.Line(d.plane.Corner(i, 0), d.plane.Corner(i, 9))
		lines.Line(d.plane.Corner(0, i), d.plane.Corner(9, i))
	}
	d.Stroke(thin, scene.Faint, 1)
	d.Stroke(thick, scene.Ink, 1.75)
}

// dashesRound adds a broken line just inside the cells from one to another.
func (d *drawing) dashesRound(path *scene.Path, first, last sudoku.Cell) {
	const inset = 2.5
	a, c := d.corners(first, last)
	a, c = a.Plus(inset, inset), c.Plus(-inset, -inset)
	corners := []scene.Point{a, {X: c.X, Y: a.Y}, c, {X: a.X, Y: c.Y}, a}
	for i := range 4 {
		path.Dashes(corners[i], corners[i+1])
	}
}

func (d *drawing) drawOutlines() {
	var covers, typos scene.Path
	for _, line := range d.deduction.Cover {
		d.dashesRound(&covers, line.Cells()[0], line.Cells()[8])
	}
	for _, cell := range d.typos {
		d.dashesRound(&typos, cell, cell)
	}
	d.Stroke(covers, scene.Accent, 1.6)
	d.Stroke(typos, scene.Warn, 2)
}

func (d *drawing) drawMarks() {
	var discs, fins, strokes scene.Path
	var labels []scene.Item
	size := max(0.23*d.side, min(0.34*d.side, 8))
	for _, c := range d.marks {
		label := scene.Label{Text: strconv.Itoa(c.Digit), At: d.markAt(c), Size: size, Role: scene.Muted}
		switch {
		case len(d.deduction.Place) > 0 && d.deduction.Place[0].Cell == c.Cell:
			continue
		case slices.Contains(d.deduction.Remove, c):
			from := label.At.Plus(-0.12*d.side, 0.12*d.side)
			strokes.Line(from, from.Toward(label.At, 2*(1-d.unfinished)))
			label.Role, label.Bold = scene.Warn, true
		case slices.Contains(d.deduction.Fins, c):
			fins.Circle(label.At, 0.17*d.side)
			label.Role = scene.Paper
		case slices.Contains(d.deduction.Pattern, c):
			discs.Circle(label.At, 0.15*d.side)
			label.Role = scene.Paper
		case c.Digit == d.highlight:
			label.Role, label.Bold = scene.Ink, true
			label.Size *= 1.3
		}
		labels = append(labels, label)
	}
	d.Fill(discs, scene.Accent)
	d.Fill(fins, scene.Ink)
	d.Items = append(d.Items, labels...)
	d.Stroke(strokes, scene.Warn, 1.4)
}

func (d *drawing) drawDigits() {
	var rings scene.Path
	for _, cell := range slices.Concat(d.guesses, cellsOf(d.deduction.Place)) {
		rings.Circle(d.middle(cell), 0.41*d.side)
	}
	d.Stroke(rings, scene.Accent, 2)
	after, newest := d.board, d.newest()
	after.Apply(d.deduction)
	for _, c := range filled(after.Grid) {
		label := scene.Label{Text: strconv.Itoa(c.Digit), At: d.middle(c.Cell), Size: 0.56 * d.side, Role: scene.Accent}
		if d.givens[c.Cell] != 0 {
			label.Role, label.Bold = scene.Ink, true
		}
		if slices.Contains(d.wrong, c.Cell) {
			label.Role = scene.Warn
		}
		if c.Cell == newest {
			label.Size *= 1 + d.unfinished
			label.At.Y -= 0.5 * d.side * d.unfinished
		}
		d.Write(label)
		if other := int(d.second[c.Cell]); other != 0 && other != c.Digit {
			corner := label.At.Plus(0.33*d.side, 0.3*d.side)
			d.Write(scene.Label{Text: strconv.Itoa(other), At: corner, Size: 0.3 * d.side, Role: scene.Warn, Bold: true})
		}
	}
}
