package splitter

import (
	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/words"
)

// eachSplitter visits those in sight.
func (pic *picture) eachSplitter(p scene.Plane, visit func(row, column int, at scene.Point)) {
	for row := p.Top; row < p.Bottom; row++ {
		for column, left := p.Left, pic.grid.SplittersIn(row); column < p.Right && left > 0; column++ {
			if pic.grid.IsSplitter(cellAt(row, column)) {
				visit(row, column, p.Middle(column, row))
				left--
			}
		}
	}
}

// neverHit is a dot for each splitter that no fork shows.
func (pic *picture) neverHit(p scene.Plane) (dots []scene.Segment) {
	pic.eachSplitter(p, func(row, column int, at scene.Point) {
		if !pic.track(row-1, column) {
			dots = append(dots, scene.Segment{From: at, To: at})
		}
	})
	return dots
}

// smallSymbols is the splitters and the rings where there is no room for numbers. There are then many.
func (pic *picture) smallSymbols(p scene.Plane) scene.Mesh {
	var hit, missed, rings []scene.Segment
	triangle := func(at scene.Point, reach float64) []scene.Segment {
		top := at.Plus(0, -reach)
		right := at.Plus(reach, 0.8*reach)
		left := at.Plus(-reach, 0.8*reach)
		return []scene.Segment{{From: top, To: right}, {From: right, To: left}, {From: left, To: top}}
	}
	pic.eachSplitter(p, func(row, column int, at scene.Point) {
		if pic.hit(row, column) {
			hit = append(hit, triangle(at, 0.15*p.Height)...)
		} else {
			missed = append(missed, triangle(at, 0.22*p.Height)...)
		}
	})
	for row := p.Top; row < p.Bottom && pic.ringed != nil; row++ {
		for column := p.Left; column < p.Right; column++ {
			if at := p.Middle(column, row); pic.ringed(row, column) && pic.heat(row, column) != 0 {
				rings = append(rings, scene.Segment{From: at, To: at})
			}
		}
	}
	return scene.Mesh{
		{Role: scene.Muted, Width: 0.18 * p.Height, Segments: hit},
		{Role: scene.Muted, Width: 0.8, Segments: missed},
		{Role: scene.Warn, Width: 0.6 * p.Height, Segments: rings},
		{Role: scene.Paper, Width: 0.36 * p.Height, Segments: rings},
	}
}

func (pic *picture) drawSplitters(s *scene.Scene, p scene.Plane) {
	var hit, missed scene.Path
	pic.eachSplitter(p, func(row, column int, at scene.Point) {
		if pic.hit(row, column) {
			hit.Triangle(at, min(0.24*p.Height, 12))
		} else {
			missed.Triangle(at, min(0.22*p.Height, 11))
		}
	})
	s.Stroke(missed, scene.Muted, 1)
	s.Fill(hit, scene.Muted)
}

func discRadius(p scene.Plane) float64 { return min(0.52*p.Height, 9+0.16*p.Height) }

// number is the label for a heat in a disc. It has no text if there is no room for one.
func (pic *picture) number(heat float64, at scene.Point, radius float64, ground scene.Role) scene.Label {
	const smallest = 7.5
	if !pic.counts || pic.look.Hidden || heat == 0 {
		return scene.Label{}
	}
	text := words.Rough(heat - 1)
	size := min(1.15*radius, 17, 1.75*radius/scene.TextWidth(text, 1))
	if size < smallest {
		return scene.Label{}
	}
	return scene.Label{Text: text, At: at, Size: size, Role: ground.On(), Bold: true}
}

// isLanding reports whether a fork ends in a cell. Only there can a count change, or beams meet.
func (pic *picture) isLanding(row, column int) bool {
	forks := func(column int) bool {
		return pic.grid.IsSplitter(cellAt(row, column)) && pic.track(row-1, column)
	}
	return forks(column-1) || forks(column+1)
}

func (pic *picture) drawLandings(s *scene.Scene, p scene.Plane) {
	var discs [scene.Roles]scene.Path
	var rings, holes scene.Path
	var labels []scene.Item
	for row := p.Top; row < p.Bottom; row++ {
		radius := discRadius(p)
		if row == pic.front {
			radius *= max(0, 1-3*pic.look.Unfinished)
		}
		for column := p.Left; column < p.Right; column++ {
			heat := pic.heat(row, column)
			if heat == 0 || radius == 0 || !pic.isLanding(row, column) || pic.calls.restsOn(row, column) {
				continue
			}
			at, role := p.Middle(column, row), scene.Heat(pic.share(heat))
			ringed := pic.ringed != nil && pic.ringed(row, column)
			label := pic.number(heat, at, radius, role)
			switch {
			case label.Text != "":
				discs[role].Circle(at, radius)
				labels = append(labels, label)
				if ringed {
					rings.Circle(at, radius)
				}
			case ringed:
				holes.Circle(at, 0.45*radius)
				rings.Circle(at, 0.45*radius)
			}
		}
	}
	for role, path := range discs {
		s.Fill(path, scene.Role(role))
	}
	s.Fill(holes, scene.Paper)
	s.Stroke(rings, scene.Warn, min(1+p.Height/24, 2.5))
	s.Items = append(s.Items, labels...)
}

func (pic *picture) drawStart(s *scene.Scene, p scene.Plane) {
	start := pic.grid.Start()
	hasCount := pic.calls.restsOn(start.Row, start.Column) && pic.heat(start.Row, start.Column) != 0
	if hasCount && p.Height >= roomForNumbers && !pic.look.Hidden {
		return
	}
	at, radius := p.Middle(start.Column, start.Row), max(discRadius(p), 6.5)
	s.Disc(at, radius, scene.Ink)
	s.Write(scene.Label{Text: "S", At: at, Size: min(1.3*radius, 18), Role: scene.Paper, Bold: true})
}
