package splitter

import (
	"math"
	"slices"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

// A picture is the grid at one step. A heat is 1 more than the base 2 logarithm
// of a count, or 0 for none.
type picture struct {
	grid *splitter.Grid
	look puzzle.Look

	track  func(row, column int) bool // some step of the run reaches the cell
	hit    func(row, column int) bool
	heat   func(row, column int) float64
	beam   func(row, column, toColumn int) float64 // the heat of the way into the next row
	ringed func(row, column int) bool              // nil for none

	// holds says what is in a cell, and which cells that came from.
	holds  func(splitter.Cell) (string, []splitter.Cell)
	sheets map[string]func() puzzle.Sheet

	counts   bool // otherwise a beam is only there or not
	log2Most float64
	front    int // the row into which beams are falling, or 0
	calls    openCalls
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

// step makes a Step of the picture. The title and the keys are for its legend.
func (pic *picture) step(title string, keys ...scene.Key) puzzle.Step {
	step := puzzle.Step{
		Bounds:  scene.Bounds{From: scene.At(0, 0), To: scene.At(pic.grid.Columns(), pic.grid.Rows())},
		Legend:  pic.legend(title, keys),
		Draw:    pic.draw,
		Inspect: pic.inspect,
		Sheets:  pic.sheets,
	}
	if len(pic.calls.cells) > 0 {
		last := pic.calls.newest()
		step.Focus = puzzle.FocusOn(scene.At(last.Column, last.Row))
		tip := pic.calls.tip(scene.Plane{Width: 1, Height: 1})
		step.Lag = tip.Plus(-0.5-float64(last.Column), -0.5-float64(last.Row))
	}
	return step
}

// legend is the keys to the beams, then some others, and then the splitters'.
func (pic *picture) legend(title string, others []scene.Key) scene.Legend {
	lines := scene.Key{Symbol: scene.Stroke, Role: scene.Heat(pic.share(1)), Text: title}
	cells := scene.Key{Role: lines.Role, Text: title}
	if pic.counts {
		most := words.Rough(pic.log2Most)
		cells = scene.Key{Symbol: scene.Ramp, Role: scene.Heat(0), Text: title, Low: "1", High: most}
		if pic.look.NoAnswer {
			cells.Low, cells.High = "few", "many"
		}
		lines = cells
		lines.Symbol = scene.BeamRamp
	}
	room := pic.roomForLines()
	lines.From = room
	cells.Below = room
	return slices.Concat(scene.Legend{lines, cells}, others, scene.Legend{
		{Symbol: scene.Triangle, Role: scene.Muted, Text: "hit", From: roomForSymbols, Minor: true},
		{Symbol: scene.HollowTriangle, Role: scene.Muted, Text: "not hit so far", From: roomForSymbols, Minor: true},
		{Symbol: scene.Dot, Role: scene.Faint, Text: "never hit", From: room, Below: roomForSymbols, Minor: true},
		{Role: scene.Faint, Text: "not hit", Below: room, Minor: true},
	})
}

func (pic *picture) draw(s *scene.Scene, camera scene.Camera) {
	p := camera.Plane(0, 0, pic.grid.Columns(), pic.grid.Rows())
	asLines := p.Height >= pic.roomForLines()
	if asLines && s.Hurried && (p.Right-p.Left)*(p.Bottom-p.Top) > draftLines {
		asLines = false
		s.Draft = true
	}
	if asLines {
		s.AddMesh(pic.beamMesh(p))
	} else {
		s.Cells(p, pic.cellRole)
	}
	pic.calls.drawLine(s, p)
	if p.Height >= roomForNumbers {
		pic.drawSplitters(s, p)
		pic.drawLandings(s, p)
	}
	pic.drawStart(s, p)
	pic.drawNewestCall(s, p)
}

// cellRole gives a splitter that is hit the colour of what hit it.
func (pic *picture) cellRole(column, row int) scene.Role {
	heat, empty := pic.heat(row, column), scene.Clear
	if heat == 0 && pic.grid.IsSplitter(cellAt(row, column)) {
		empty = scene.Faint
		if pic.hit(row, column) {
			heat = pic.heat(row-1, column)
		}
	}
	if heat == 0 {
		return empty
	}
	return scene.Heat(pic.share(heat))
}
