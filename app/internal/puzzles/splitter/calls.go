package splitter

import (
	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/solver/splitter"
)

// openCalls is a recursion's stack, from S down.
type openCalls struct {
	cells []splitter.Cell
	// The newest call is on its way down to the last cell or, if it is returning, up from it.
	unfinished float64
	returning  bool
}

func (c openCalls) restsOn(row, column int) bool {
	return c.unfinished == 0 && len(c.cells) > 0 && c.cells[len(c.cells)-1] == cellAt(row, column)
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

// aim gives a moment the newest call as its focus.
func (c openCalls) aim(m *puzzle.Step) {
	if len(c.cells) == 0 {
		return
	}
	last := c.cells[len(c.cells)-1]
	points := c.line(scene.Plane{Width: 1, Height: 1})
	m.Focus = puzzle.FocusOn(spotOf(last))
	m.Lag = points[len(points)-1].Plus(-0.5-float64(last.Column), -0.5-float64(last.Row))
}

func (c openCalls) drawLine(s *scene.Scene, p scene.Plane) {
	if len(c.cells) > 1 {
		line, width := scene.Path{c.line(p)}, max(2, min(0.15*p.Height, 6))
		s.Stroke(line, scene.Paper, width+2)
		s.Stroke(line, scene.Warn, width)
	}
}

func (c openCalls) drawNewest(s *scene.Scene, p scene.Plane, pic *picture) {
	if len(c.cells) == 0 {
		return
	}
	points, last := c.line(p), c.cells[len(c.cells)-1]
	at, radius := points[len(points)-1], discRadius(p)
	if c.restsOn(last.Row, last.Column) && pic.grid.Contains(last) && p.Height >= roomForNumbers {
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
