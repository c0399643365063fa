package sudoku

import (
	"math"
	"slices"
	"strconv"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/solver/sudoku"
)

// An arrow is one link of a chain, with its place in the order of reading, or 0.
type arrow struct {
	from, to scene.Point
	dashed   bool
	number   int
}

// arrows numbers only those that leave their cell.
func (d *drawing) arrows() (arrows []arrow) {
	count := 0
	add := func(from, to sudoku.Candidate, dashed, inOrder bool) {
		a := arrow{from: d.markAt(from), to: d.markAt(to), dashed: dashed}
		if inOrder && from.Cell != to.Cell {
			count++
			a.number = count
		}
		arrows = append(arrows, a)
	}
	links := d.deduction.Links
	isChain := len(links) >= 3
	for i := 1; i < len(links); i++ {
		isChain = isChain && slices.Equal(links[i-1].To, links[i].From)
	}
	for _, link := range links {
		add(link.From[0], link.To[0], !link.Strong, isChain)
	}
	for _, branch := range d.deduction.Branches {
		count = 0
		for i, truth := range branch[1:] {
			add(branch[i], truth, false, true)
		}
	}
	return arrows
}

func distance(a, b scene.Point) float64 { return math.Hypot(b.X-a.X, b.Y-a.Y) }

func (d *drawing) drawLinks() {
	var lines, starts scene.Path
	for _, a := range d.arrows() {
		if a.dashed {
			lines.Dashes(a.from, a.to)
		} else {
			lines.Line(a.from, a.to)
		}
		if length := distance(a.from, a.to); length > 0.6*d.side {
			lines.Arrowhead(a.from, a.to.Toward(a.from, 0.15*d.side/length), 0.1*d.side)
		}
	}
	for _, branch := range d.deduction.Branches {
		starts.Circle(d.markAt(branch[0]), 0.2*d.side)
	}
	d.Stroke(lines, scene.Accent, 1.6)
	d.Stroke(starts, scene.Ink, 1.6)
}

// drawOrder numbers the links and letters the sets, clear of the marks and the digits.
func (d *drawing) drawOrder() {
	var taken []scene.Point
	for _, c := range d.marks {
		taken = append(taken, d.markAt(c))
	}
	for _, c := range filled(d.board.Grid) {
		middle := d.middle(c.Cell)
		taken = append(taken, middle, middle.Plus(0, -0.2*d.side), middle.Plus(0, 0.2*d.side)) // a digit is tall
	}
	size := max(8, 0.2*d.side)
	tag := func(text string, role scene.Role, choices []scene.Point) {
		at := clearest(choices, taken, 1.2*size)
		taken = append(taken, at)
		reach := scene.Point{X: 0.5*scene.TextWidth(text, size) + 1.5, Y: 0.58 * size}
		d.Box(at.Plus(-reach.X, -reach.Y), at.Plus(reach.X, reach.Y), role)
		d.Write(scene.Label{Text: text, At: at, Size: size, Role: scene.Paper, Bold: true})
	}
	for _, a := range d.arrows() {
		if a.number > 0 {
			tag(strconv.Itoa(a.number), scene.Ink, along(a.from, a.to, size))
		}
	}
	for i, set := range d.deduction.Sets {
		var spots []scene.Point
		for _, cell := range set {
			for digit := 9; digit >= 1; digit-- {
				spots = append(spots, d.markAt(sudoku.Candidate{Cell: cell, Digit: digit}))
			}
		}
		tag(string(rune('A'+i)), scene.Muted, spots)
	}
}

// along lists places on a line, from its middle outward, and then beside it.
func along(from, to scene.Point, aside float64) (points []scene.Point) {
	length := distance(from, to)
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
			room = min(room, distance(choice, other))
		}
		if room > most {
			best, most = choice, room
		}
	}
	return best
}
