package splitter

import (
	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/solver/splitter"
)

// openCalls is a recursion's stack, from S down.
type openCalls struct {
	cells []splitter.Cell
	// The newest call is on its way down to the last cell or, if it is returning, up from it.
	unfinished float64
	returning  bool
}

func (c openCalls) newest() splitter.Cell { return c.cells[len(c.cells)-1] }

func (c openCalls) restsOn(row, column int) bool {
	return c.unfinished == 0 && len(c.cells) > 0 && c.newest() == cellAt(row, column)
}

// line runs from S to where the newest call has come.
func (c openCalls) line(p scene.Plane) []scene.Point {
	points := []scene.Point{p.Middle(c.cells[0].Column, c.cells[0].Row)}
	for i := 1; i < len(c.cells); i++ {
		share := 1.0
		if i == len(c.cells)-1 && c.returning {
			share = c.unfinished
		} else if i == len(c.cells)-1 {
			share = 1 - c.unfinished
		}
		points = appendFall(points, p, c.cells[i-1], c.cells[i].Column, share)
	}
	return points
}

// tip is the end of the line.
func (c openCalls) tip(p scene.Plane) scene.Point {
	points := c.line(p)
	return points[len(points)-1]
}

func (c openCalls) drawLine(s *scene.Scene, p scene.Plane) {
	if len(c.cells) > 1 {
		line, width := scene.Path{c.line(p)}, max(2, min(0.15*p.Height, 6))
		s.Stroke(line, scene.Paper, width+2)
		s.Stroke(line, scene.Warn, width)
	}
}

func (pic *picture) drawNewestCall(s *scene.Scene, p scene.Plane) {
	c := pic.calls
	if len(c.cells) == 0 {
		return
	}
	last := c.newest()
	at, radius := c.tip(p), discRadius(p)
	if c.unfinished == 0 && pic.grid.Contains(last) && p.Height >= roomForNumbers {
		if label := pic.number(pic.heat(last.Row, last.Column), at, radius, scene.Warn); label.Text != "" {
			s.Disc(at, radius+1, scene.Warn)
			s.Write(label)
			return
		}
	}
	if len(c.cells) == 1 {
		s.Ring(at, max(radius, 6.5)+2.5, scene.Warn)
		return
	}
	s.Disc(at, max(0.6*radius, 4)+1.5, scene.Paper)
	s.Disc(at, max(0.6*radius, 4), scene.Warn)
}
