package paint

import (
	"image"
	"image/color"
	"math"

	"example.com/workings/app/internal/draw/scene"
)

// A Stamper draws a mesh in pixels. A browser takes some microseconds to stroke
// each segment, but a mesh has only a few different ones, give or take half a
// pixel. So each is worked out once, and stamped wherever it is needed.
type Stamper struct {
	// Pixels is rows of Width colours, each with its red in the lowest byte.
	Pixels []uint32
	Width  int

	clip   image.Rectangle
	stamps map[uint64]*stamp
}

// A stamp is the pixels that a segment covers, in a row of runs from the top.
type stamp struct {
	bounds image.Rectangle // from the pixel in which the segment starts
	runs   []run
}

type run struct {
	left  int
	cover []uint8
}

const (
	halves     = 2 // of a pixel, to which ends are rounded
	eighths    = 8 // the same for widths
	mostStamps = 20_000
)

func pack(colour color.RGBA) uint32 {
	return uint32(colour.R) | uint32(colour.G)<<8 | uint32(colour.B)<<16 | uint32(colour.A)<<24
}

// Draw paints a mesh on paper in a picture of some size, and returns the part of Pixels that it has written.
func (s *Stamper) Draw(mesh scene.Mesh, theme *Theme, density float64, size image.Point) image.Rectangle {
	if len(s.Pixels) != size.X*size.Y {
		s.Pixels = make([]uint32, size.X*size.Y)
	}
	if s.stamps == nil || len(s.stamps) > mostStamps {
		s.stamps = map[uint64]*stamp{}
	}
	s.Width = size.X
	s.clip = boundsOf(mesh, density).Intersect(image.Rectangle{Max: size})
	if s.clip.Empty() {
		return s.clip
	}
	s.clear(pack(theme[scene.Paper]))

	snap := func(p scene.Point) image.Point {
		return image.Point{X: int(math.Floor(p.X*density*halves + 0.5)), Y: int(math.Floor(p.Y*density*halves + 0.5))}
	}
	for _, strands := range mesh {
		colour, width := pack(theme[strands.Role]), int(strands.Width*density*eighths+0.5)
		for _, segment := range strands.Segments {
			from, to := snap(segment.From), snap(segment.To)
			s.press(s.stampOf(from, to, width), image.Point{X: from.X >> 1, Y: from.Y >> 1}, colour)
		}
	}
	return s.clip
}

func boundsOf(mesh scene.Mesh, density float64) image.Rectangle {
	left, top := math.MaxInt32, math.MaxInt32
	right, bottom := math.MinInt32, math.MinInt32
	widest := 0.0
	for _, strands := range mesh {
		widest = max(widest, strands.Width)
		for _, s := range strands.Segments {
			left = min(left, int(s.From.X), int(s.To.X))
			right = max(right, int(s.From.X), int(s.To.X))
			top = min(top, int(s.From.Y), int(s.To.Y))
			bottom = max(bottom, int(s.From.Y), int(s.To.Y))
		}
	}
	if left > right {
		return image.Rectangle{}
	}
	scaled := func(at int, side float64) int { return int((float64(at) + side*(widest/2+3)) * density) }
	return image.Rect(scaled(left, -1), scaled(top, -1), scaled(right, 1), scaled(bottom, 1))
}

func (s *Stamper) row(y int) []uint32 { return s.Pixels[y*s.Width:][s.clip.Min.X:s.clip.Max.X] }

func (s *Stamper) clear(paper uint32) {
	first := s.row(s.clip.Min.Y)
	for x := range first {
		first[x] = paper
	}
	for y := s.clip.Min.Y + 1; y < s.clip.Max.Y; y++ {
		copy(s.row(y), first)
	}
}

// stampOf takes ends in halves of a pixel, and a width in eighths.
func (s *Stamper) stampOf(from, to image.Point, width int) *stamp {
	phase := image.Point{X: from.X & 1, Y: from.Y & 1}
	move := image.Point{X: to.X - from.X, Y: to.Y - from.Y}
	key := uint64(uint16(move.X)) | uint64(uint16(move.Y))<<16 | uint64(phase.X|phase.Y<<1|width<<2)<<32
	made, known := s.stamps[key]
	if !known {
		inPixels := func(p image.Point) scene.Point {
			return scene.Point{X: float64(p.X) / halves, Y: float64(p.Y) / halves}
		}
		made = newStamp(inPixels(phase), inPixels(phase.Add(move)), float64(width)/eighths)
		s.stamps[key] = made
	}
	return made
}

// newStamp covers each pixel by the distance from its middle to the segment.
func newStamp(from, to scene.Point, width float64) *stamp {
	reach := max(width, 1)/2 + 0.5
	made := &stamp{bounds: image.Rect(
		int(math.Floor(min(from.X, to.X)-reach)), int(math.Floor(min(from.Y, to.Y)-reach)),
		int(math.Ceil(max(from.X, to.X)+reach)), int(math.Ceil(max(from.Y, to.Y)+reach)),
	)}
	dx, dy := to.X-from.X, to.Y-from.Y
	for y := made.bounds.Min.Y; y < made.bounds.Max.Y; y++ {
		var covered run
		for x := made.bounds.Min.X; x < made.bounds.Max.X; x++ {
			px, py := float64(x)+0.5-from.X, float64(y)+0.5-from.Y
			along := max(0, min((px*dx+py*dy)/max(dx*dx+dy*dy, 1e-9), 1))
			px, py = px-along*dx, py-along*dy
			cover := min(reach-math.Sqrt(px*px+py*py), 1) * min(width, 1) // a thinner line is a paler one
			if cover > 0.02 {
				covered.left = x - len(covered.cover)
				covered.cover = append(covered.cover, uint8(255*cover))
			}
		}
		made.runs = append(made.runs, covered)
	}
	return made
}

func (s *Stamper) press(st *stamp, at image.Point, colour uint32) {
	const redAndBlue, green, opaque = 0x00ff00ff, 0x0000ff00, 0xff000000
	top := at.Y + st.bounds.Min.Y
	for y := max(top, s.clip.Min.Y); y < min(top+len(st.runs), s.clip.Max.Y); y++ {
		r := &st.runs[y-top]
		left := at.X + r.left
		from, to := max(left, s.clip.Min.X), min(left+len(r.cover), s.clip.Max.X)
		if from >= to {
			continue
		}
		pixels := s.Pixels[y*s.Width+from : y*s.Width+to]
		for i, cover := range r.cover[from-left:][:len(pixels)] {
			ours := uint32(cover) + 1
			under, theirs := pixels[i], 256-ours
			outer := (colour&redAndBlue)*ours + (under&redAndBlue)*theirs
			inner := (colour&green)*ours + (under&green)*theirs
			pixels[i] = outer>>8&redAndBlue | inner>>8&green | opaque
		}
	}
}
