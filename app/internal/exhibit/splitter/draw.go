package splitter

import (
	"fmt"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/scene"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

// A picture is the grid at one step.
type picture struct {
	grid   *splitter.Grid
	colour func(row, column int) scene.Role // Clear where nothing has come
	hit    func(row, column int) bool
	label  func(row, column int) string // nil for none
	under  func(s *scene.Scene, p scene.Plane)
}

// Cell sizes, in pixels, from which there is room for symbols and for numbers.
const (
	roomForSymbols = 11
	roomForNumbers = 19
)

func bounds(grid *splitter.Grid) scene.Bounds {
	return scene.Bounds{From: scene.At(0, 0), To: scene.At(grid.Columns(), grid.Rows())}
}

func cellAt(row, column int) splitter.Cell { return splitter.Cell{Row: row, Column: column} }

func place(grid *splitter.Grid, c splitter.Cell) string {
	if !grid.Contains(c) {
		return fmt.Sprintf("the side in row %d", c.Row+1)
	}
	return fmt.Sprintf("row %d, column %d", c.Row+1, c.Column+1)
}

var splitterKeys = scene.Legend{
	{Symbol: scene.Triangle, Role: scene.Ink, Text: "hit"},
	{Symbol: scene.HollowTriangle, Role: scene.Muted, Text: "not hit"},
}

func rampLegend(title string, log2Most float64, look exhibit.Look) scene.Legend {
	ramp := scene.Key{Symbol: scene.Ramp, Text: title + " (log)", Low: "1", High: words.Rough(log2Most)}
	if look.Veiled {
		ramp.Low, ramp.High = "few", "many"
	}
	return append(scene.Legend{ramp}, splitterKeys...)
}

func (pic picture) draw(s *scene.Scene, camera scene.Camera) scene.Plane {
	p := camera.Plane(0, 0, pic.grid.Columns(), pic.grid.Rows())
	symbols := p.Height >= roomForSymbols
	s.Cells(p, func(column, row int) scene.Role {
		if !symbols && pic.grid.IsSplitter(splitter.Cell{Row: row, Column: column}) {
			if pic.hit(row, column) {
				return scene.Ink
			}
			return scene.Faint
		}
		return max(pic.colour(row, column), scene.Wash)
	})
	if symbols {
		pic.drawSymbols(s, p)
	}
	start := pic.grid.Start()
	at := p.Middle(start.Column, start.Row)
	var disc scene.Path
	disc.Circle(at, max(0.46*p.Height, 6))
	s.Fill(disc, scene.Accent)
	s.Write(scene.Label{Text: "S", At: at, Size: max(0.6*p.Height, 9), Role: scene.Paper, Bold: true})
	return p
}

func (pic picture) drawSymbols(s *scene.Scene, p scene.Plane) {
	var lines scene.Path
	for row := p.Top; row < p.Bottom; row++ {
		lines.Line(p.Corner(p.Left, row), p.Corner(p.Right, row))
	}
	for column := p.Left; column < p.Right; column++ {
		lines.Line(p.Corner(column, p.Top), p.Corner(column, p.Bottom))
	}
	s.Stroke(lines, scene.Paper, 1)
	if pic.under != nil {
		pic.under(s, p)
	}
	var hit, missed scene.Path
	var labels []scene.Item
	for row := p.Top; row < p.Bottom; row++ {
		for column := p.Left; column < p.Right; column++ {
			at, reach, text := p.Middle(column, row), 0.34*p.Height, ""
			if pic.label != nil && p.Height >= roomForNumbers {
				text = pic.label(row, column)
			}
			if text != "" {
				size := min(0.5*p.Height, 18, 0.95*p.Width/scene.TextWidth(text, 1))
				labels = append(labels, scene.Label{Text: text, At: at, Size: size, Role: pic.colour(row, column).On()})
				at, reach = at.Plus(-0.33*p.Width, -0.33*p.Height), reach/2.4 // make way for the number
			}
			switch {
			case !pic.grid.IsSplitter(cellAt(row, column)):
			case pic.hit(row, column):
				hit.Triangle(at, reach)
			default:
				missed.Triangle(at, reach)
			}
		}
	}
	s.Fill(missed, scene.Paper)
	s.Stroke(missed, scene.Muted, 1)
	s.Fill(hit, scene.Ink)
	s.Items = append(s.Items, labels...)
}

// markFront rules a line under the row that a falling run has reached.
func markFront(s *scene.Scene, p scene.Plane, grid *splitter.Grid, row int) {
	if row < grid.Rows()-1 && !p.Empty() {
		var line scene.Path
		line.Line(p.Corner(p.Left, row+1), p.Corner(p.Right, row+1))
		s.Stroke(line, scene.Accent, 1.5)
	}
}

// markStack draws the calls in progress, from S down, and rings the newest.
func markStack(s *scene.Scene, p scene.Plane, stack []splitter.Cell) {
	var points []scene.Point
	for _, cell := range stack {
		points = append(points, p.Middle(cell.Column, cell.Row))
	}
	if len(points) == 0 {
		return
	}
	if len(points) > 1 {
		s.Stroke(scene.Path{points}, scene.Paper, 4)
		s.Stroke(scene.Path{points}, scene.Warn, 2)
	}
	s.Ring(points[len(points)-1], max(0.55*p.Height, 6), scene.Warn)
}

// feeders returns the cells above from which a beam comes into a cell.
func feeders(grid *splitter.Grid, c splitter.Cell, reached func(row, column int) bool) (cells []splitter.Cell) {
	for column := c.Column - 1; column <= c.Column+1; column++ {
		above := cellAt(c.Row-1, column)
		if grid.Contains(above) && reached(above.Row, column) && grid.IsSplitter(cellAt(c.Row, column)) == (column != c.Column) {
			cells = append(cells, above)
		}
	}
	return cells
}

func spotsOf(cells []splitter.Cell) (spots []scene.Spot) {
	for _, cell := range cells {
		spots = append(spots, scene.At(cell.Column, cell.Row))
	}
	return spots
}

// inspector puts a cell's place, and any splitter in it, before what it holds.
func (pic picture) inspector(holds func(splitter.Cell) (string, []splitter.Cell)) func(scene.Spot) exhibit.Inspection {
	return func(spot scene.Spot) exhibit.Inspection {
		column, row := spot.Ints()
		cell := cellAt(row, column)
		text, sources := holds(cell)
		switch {
		case !pic.grid.IsSplitter(cell):
		case pic.hit(row, column):
			text, sources = "a splitter, hit from above; "+text, append(sources, cellAt(row-1, column))
		default:
			text = "a splitter, not hit; " + text
		}
		return exhibit.Inspection{Text: words.Sentence(place(pic.grid, cell) + ": " + text), Sources: spotsOf(sources)}
	}
}
