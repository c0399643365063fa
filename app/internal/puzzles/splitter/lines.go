package splitter

import (
	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/solver/splitter"
)

// appendFall continues a line from a cell's middle, some share of the way into
// the next row. Where there is room, a fork is a curve.
func appendFall(points []scene.Point, p scene.Plane, from splitter.Cell, toColumn int, share float64) []scene.Point {
	start, end := p.Middle(from.Column, from.Row), p.Middle(toColumn, from.Row+1)
	if toColumn == from.Column || p.Height < roomForSymbols {
		return append(points, start.Toward(end, share))
	}
	pieces := min(2+int(p.Height/5), 16)
	for i := 1; i <= pieces; i++ {
		// A Bézier curve that leaves and arrives upright.
		t := share * float64(i) / float64(pieces)
		across := t * t * (3 - 2*t)
		down := 3*t*(1-t)*(0.62*(1-t)+0.3*t) + t*t*t
		points = append(points, start.Plus(across*(end.X-start.X), down*p.Height))
	}
	return points
}

// beamLines gathers the beams by colour.
type beamLines struct {
	plane    scene.Plane
	segments [scene.Roles][]scene.Segment
	points   []scene.Point // of the last, to spare allocations
}

// add draws from a cell straight down some rows, and on to a column of the next.
func (b *beamLines) add(role scene.Role, from splitter.Cell, rows, toColumn int, share float64) {
	const usual = 256 // segments of one colour, in a real grid
	if b.segments[role] == nil {
		b.segments[role] = make([]scene.Segment, 0, usual)
	}
	start := b.plane.Middle(from.Column, from.Row)
	if b.plane.Height < roomForSymbols && share == 1 {
		end := start.Plus(float64(toColumn-from.Column)*b.plane.Width, float64(rows+1)*b.plane.Height)
		b.segments[role] = append(b.segments[role], scene.Segment{From: start, To: end})
		return
	}
	from.Row += rows
	b.points = appendFall(b.points[:0], b.plane, from, toColumn, share)
	for _, point := range b.points {
		b.segments[role] = append(b.segments[role], scene.Segment{From: start, To: point})
		start = point
	}
}

// beamRole is Faint for a way that the run has yet to take.
func (pic *picture) beamRole(row, column, toColumn int) scene.Role {
	if heat := pic.beam(row, column, toColumn); heat != 0 {
		return scene.Heat(pic.share(heat))
	}
	return scene.Faint
}

func (pic *picture) beamMesh(p scene.Plane) scene.Mesh {
	lines := &beamLines{plane: p}
	start := pic.grid.Start()
	for column := max(p.Left-1, 0); column < min(p.Right+1, pic.grid.Columns()); column++ {
		reachedFrom := start.Row + max(column-start.Column, start.Column-column)
		pic.addColumn(lines, column, max(p.Top-1, reachedFrom), min(p.Bottom, pic.grid.Rows()-1))
	}

	mesh := scene.Mesh{{Role: scene.Faint, Width: min(0.4+0.1*p.Height, 1.25), Segments: lines.segments[scene.Faint]}}
	if p.Height < roomForSymbols {
		mesh = append(mesh, scene.Strands{Role: scene.Faint, Width: max(0.5*p.Height, 1), Segments: pic.neverHit(p)})
	}
	thinnest := min(0.2*p.Height, 1.2+0.04*p.Height)
	thickest := min(0.58*p.Height, 1.8+0.17*p.Height, 16)
	for level := range scene.Levels {
		share := float64(level) / scene.Levels
		role := scene.Heat(share)
		width := thinnest + share*(thickest-thinnest)
		mesh = append(mesh, scene.Strands{Role: role, Width: width, Segments: lines.segments[role]})
	}
	if p.Height >= roomForSymbols && p.Height < roomForNumbers {
		mesh = append(mesh, pic.smallSymbols(p)...)
	}
	return mesh
}

// addColumn adds the beams that leave a column's cells, and joins a few that fall straight on.
func (pic *picture) addColumn(lines *beamLines, column, top, bottom int) {
	const mostJoined = 4 // a mesh is quickest with few kinds of segment
	for row := top; row < bottom; row++ {
		switch from := cellAt(row, column); {
		case !pic.track(row, column):
		case pic.grid.IsSplitter(cellAt(row+1, column)):
			pic.addFall(lines, from, column-1)
			pic.addFall(lines, from, column+1)
		case pic.isFalling(row):
			pic.addFall(lines, from, column)
		default:
			role := pic.beamRole(row, column, column)
			for row+1 < min(bottom, from.Row+mostJoined) && pic.goesStraightOn(row+1, column, role) {
				row++
			}
			lines.add(role, from, row-from.Row, column, 1)
		}
	}
}

func (pic *picture) goesStraightOn(row, column int, role scene.Role) bool {
	forks := pic.grid.IsSplitter(cellAt(row+1, column))
	return !forks && !pic.isFalling(row) && pic.beamRole(row, column, column) == role
}

func (pic *picture) isFalling(row int) bool { return row+1 == pic.front && pic.look.Unfinished > 0 }

func (pic *picture) addFall(lines *beamLines, from splitter.Cell, toColumn int) {
	share := 1.0
	if pic.isFalling(from.Row) {
		lines.add(scene.Faint, from, 0, toColumn, 1)
		share -= pic.look.Unfinished
	}
	lines.add(pic.beamRole(from.Row, from.Column, toColumn), from, 0, toColumn, share)
}
