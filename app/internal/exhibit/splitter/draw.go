package splitter

import (
	"math"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/scene"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

// A picture is the grid at one step. A heat is 1 more than the base 2 logarithm
// of a count, or 0 for none.
type picture struct {
	grid *splitter.Grid
	look exhibit.Look

	track  func(row, column int) bool // some step of the run reaches the cell
	hit    func(row, column int) bool
	heat   func(row, column int) float64
	beam   func(row, column, toColumn int) float64 // the heat of the way into the next row
	ringed func(row, column int) bool              // nil for none

	counts   bool // otherwise a beam is only there or not
	log2Most float64
	front    int // the row into which beams are falling, or 0
}

// Cell sizes, in pixels, from which there is room for each thing.
const (
	roomForSymbols = 9
	roomForNumbers = 14
)

// The most cells that are drawn as lines, in a draft and otherwise.
const (
	draftLines = 30_000
	mostLines  = 120_000
)

// fallTo completes the picture of a run that goes down a row a step.
func (pic *picture) fallTo(front int, heat func(row, column int) float64) {
	pic.front = front
	pic.heat = heat
	pic.hit = func(row, column int) bool { return row <= front && heat(row-1, column) != 0 }
	pic.beam = func(row, column, _ int) float64 {
		if row >= front {
			return 0
		}
		return heat(row, column)
	}
}

// roomForLines is more for a grid so large that a picture full of it would be slow.
func (pic *picture) roomForLines() float64 {
	const least = 1.2
	if pic.grid.Rows()*pic.grid.Columns() <= mostLines {
		return least
	}
	return max(least, min(math.Sqrt(pic.look.Width*pic.look.Height/mostLines), roomForSymbols))
}

func (pic *picture) share(heat float64) float64 {
	if !pic.counts {
		return 0.5
	}
	return (heat - 1) / pic.log2Most
}

// legend is the keys to the beams, then some others, and then the splitters'.
func (pic *picture) legend(title string, others ...scene.Key) scene.Legend {
	lines := scene.Key{Symbol: scene.Stroke, Role: scene.Heat(pic.share(1)), Text: title}
	cells := scene.Key{Role: lines.Role, Text: title}
	if pic.counts {
		lines = scene.Key{Symbol: scene.BeamRamp, Role: scene.Heat(0), Text: title, Low: "1", High: words.Rough(pic.log2Most)}
		if pic.look.Veiled {
			lines.Low, lines.High = "few", "many"
		}
		cells = lines
		cells.Symbol = scene.Ramp
	}
	lines.From = pic.roomForLines()
	cells.Below = lines.From
	return append(append(scene.Legend{lines, cells}, others...),
		scene.Key{Symbol: scene.Triangle, Role: scene.Muted, Text: "hit", From: roomForSymbols, Minor: true},
		scene.Key{Symbol: scene.HollowTriangle, Role: scene.Muted, Text: "not hit", From: roomForSymbols, Minor: true},
		scene.Key{Symbol: scene.Dot, Role: scene.Faint, Text: "never hit", From: lines.From, Below: roomForSymbols, Minor: true},
		scene.Key{Role: scene.Faint, Text: "not hit", Below: lines.From, Minor: true},
	)
}

// draw draws the calls in progress too, if there are any.
func (pic *picture) draw(s *scene.Scene, camera scene.Camera, calls openCalls) {
	p := camera.Plane(0, 0, pic.grid.Columns(), pic.grid.Rows())
	asLines := p.Height >= pic.roomForLines()
	if asLines && s.Hurried && (p.Right-p.Left)*(p.Bottom-p.Top) > draftLines {
		asLines = false
		s.Draft = true
	}
	if asLines {
		pic.drawBeams(s, p)
	} else {
		s.Cells(p, pic.cellRole)
	}
	calls.drawLine(s, p)
	if p.Height >= roomForSymbols {
		pic.drawSplitters(s, p)
		pic.drawLandings(s, p, calls)
	}
	pic.drawStart(s, p, calls)
	calls.drawNewest(s, p, pic)
}

// cellRole gives a splitter that is hit the colour of what hit it.
func (pic *picture) cellRole(column, row int) scene.Role {
	heat := pic.heat(row, column)
	if heat == 0 && pic.grid.IsSplitter(cellAt(row, column)) {
		if row > 0 && pic.hit(row, column) {
			heat = pic.heat(row-1, column)
		}
		if heat == 0 {
			return scene.Faint
		}
	}
	if heat == 0 {
		return scene.Clear
	}
	return scene.Heat(pic.share(heat))
}

func (pic *picture) drawSplitters(s *scene.Scene, p scene.Plane) {
	var hit, missed scene.Path
	for row := p.Top; row < p.Bottom; row++ {
		for column := p.Left; column < p.Right; column++ {
			switch {
			case !pic.grid.IsSplitter(cellAt(row, column)):
			case pic.hit(row, column):
				hit.Triangle(p.Middle(column, row), min(0.24*p.Height, 12))
			default:
				missed.Triangle(p.Middle(column, row), min(0.22*p.Height, 11))
			}
		}
	}
	s.Stroke(missed, scene.Muted, 1)
	s.Fill(hit, scene.Muted)
}

func discRadius(p scene.Plane) float64 { return min(0.52*p.Height, 9+0.16*p.Height) }

// number is the label for a heat in a disc. It has no text if there is no room for one.
func (pic *picture) number(heat float64, at scene.Point, radius float64, ground scene.Role) scene.Label {
	const smallest = 7.5
	if !pic.counts || pic.look.Veiled || heat == 0 {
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
	return row > 0 && (forks(column-1) || forks(column+1))
}

func (pic *picture) drawLandings(s *scene.Scene, p scene.Plane, calls openCalls) {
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
			if heat == 0 || radius == 0 || !pic.isLanding(row, column) || calls.restsOn(row, column) {
				continue
			}
			at, role := p.Middle(column, row), scene.Heat(pic.share(heat))
			ringed := pic.ringed != nil && pic.ringed(row, column)
			label := pic.number(heat, at, radius, role)
			switch {
			case label.Text != "" && p.Height >= roomForNumbers:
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

func (pic *picture) drawStart(s *scene.Scene, p scene.Plane, calls openCalls) {
	start := pic.grid.Start()
	if calls.restsOn(start.Row, start.Column) && pic.heat(start.Row, start.Column) != 0 && p.Height >= roomForNumbers && !pic.look.Veiled {
		return // its count is there
	}
	at, radius := p.Middle(start.Column, start.Row), max(discRadius(p), 6.5)
	s.Disc(at, radius, scene.Ink)
	s.Write(scene.Label{Text: "S", At: at, Size: min(1.3*radius, 18), Role: scene.Paper, Bold: true})
}
