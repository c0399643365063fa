package splitter

import (
	"example.com/workings/app/internal/scene"
	"example.com/workings/solver/splitter"
)

// appendFall continues a line from a cell's middle, some share of the way into
// the next row. Where there is room, a fork is a curve.
func appendFall(points []scene.Point, p scene.Plane, from splitter.Cell, toColumn int, share float64) []scene.Point {
	start, end := p.Middle(from.Column, from.Row), p.Middle(toColumn, from.Row+1)
	if toColumn == from.Column || p.Height < roomForSymbols {
		return append(points, start.Toward(end, share))
	}
	pieces := min(3+int(p.Height/6), 16)
	for i := 1; i <= pieces; i++ {
		// A Bézier curve that leaves and arrives upright.
		t := share * float64(i) / float64(pieces)
		across := t * t * (3 - 2*t)
		down := 3*t*(1-t)*(0.62*(1-t)+0.3*t) + t*t*t
		points = append(points, start.Plus(across*(end.X-start.X), down*p.Height))
	}
	return points
}

// beamLines gathers the beams by colour, so that each colour is drawn at one stroke.
type beamLines struct {
	plane  scene.Plane
	paths  [scene.Roles]scene.Path
	points []scene.Point // holds those of many lines, to spare allocations
}

// add draws from a cell straight down some rows, and on to a column of the next.
func (b *beamLines) add(role scene.Role, from splitter.Cell, rows, toColumn int, share float64) {
	const batch, longest = 2048, 20
	if cap(b.points)-len(b.points) < longest {
		b.points = make([]scene.Point, 0, batch)
	}
	first := len(b.points)
	b.points = append(b.points, b.plane.Middle(from.Column, from.Row))
	from.Row += rows
	b.points = appendFall(b.points, b.plane, from, toColumn, share)
	b.paths[role] = append(b.paths[role], b.points[first:])
}

// beamRole is Faint for a way that the run has yet to take.
func (pic picture) beamRole(row, column, toColumn int) scene.Role {
	if heat := pic.beam(row, column, toColumn); heat != 0 {
		return scene.Heat(pic.share(heat))
	}
	return scene.Faint
}

func (pic picture) drawBeams(s *scene.Scene, p scene.Plane) {
	lines := &beamLines{plane: p}
	start := pic.grid.Start()
	for column := max(p.Left-1, 0); column < min(p.Right+1, pic.grid.Columns()); column++ {
		reachedFrom := start.Row + max(column-start.Column, start.Column-column)
		pic.addColumn(lines, column, max(p.Top-1, reachedFrom), min(p.Bottom, pic.grid.Rows()-1))
	}

	s.Stroke(lines.paths[scene.Faint], scene.Faint, min(0.4+0.1*p.Height, 1.25))
	thinnest := min(0.2*p.Height, 1.2+0.04*p.Height)
	thickest := min(0.58*p.Height, 1.8+0.17*p.Height, 16)
	for level := range scene.Levels {
		share := float64(level) / scene.Levels
		s.Stroke(lines.paths[scene.Heat(share)], scene.Heat(share), thinnest+share*(thickest-thinnest))
	}
}

// addColumn adds the beams that leave a column's cells, and joins those that fall straight on.
func (pic picture) addColumn(lines *beamLines, column, top, bottom int) {
	for row := top; row < bottom; row++ {
		if !pic.track(row, column) {
			continue
		}
		if pic.grid.IsSplitter(cellAt(row+1, column)) {
			pic.addFall(lines, cellAt(row, column), column-1)
			pic.addFall(lines, cellAt(row, column), column+1)
			continue
		}
		if pic.isFalling(row) {
			pic.addFall(lines, cellAt(row, column), column)
			continue
		}
		from, role := cellAt(row, column), pic.beamRole(row, column, column)
		for row+1 < bottom && !pic.isFalling(row+1) && !pic.grid.IsSplitter(cellAt(row+2, column)) && pic.beamRole(row+1, column, column) == role {
			row++
		}
		lines.add(role, from, row-from.Row, column, 1)
	}
}

func (pic picture) isFalling(row int) bool { return row+1 == pic.front && pic.look.Unfinished > 0 }

func (pic picture) addFall(lines *beamLines, from splitter.Cell, toColumn int) {
	share := 1.0
	if pic.isFalling(from.Row) {
		lines.add(scene.Faint, from, 0, toColumn, 1)
		share -= pic.look.Unfinished
	}
	lines.add(pic.beamRole(from.Row, from.Column, toColumn), from, 0, toColumn, share)
}
