package scene

// A Mesh is a great many short strokes, on bare Paper. A painter may have a
// quicker way to draw it than as its Shapes.
type Mesh []Strands

// Strands are strokes of one colour and width, with round ends.
type Strands struct {
	Role     Role
	Width    float64
	Segments []Segment
}

// A Segment is a straight line.
type Segment struct{ From, To Point }

func (Mesh) isItem() {}

// AddMesh adds one, which must come first. A draft of a large one is no denser than is quick to paint.
func (s *Scene) AddMesh(m Mesh) {
	const draftDensity = 2
	if s.Hurried && s.Density > draftDensity && m.Large() {
		s.Density = draftDensity
		s.Draft = true
	}
	s.Items = append(s.Items, m)
}

// Large reports whether it is too much for a browser to stroke in one frame.
func (m Mesh) Large() bool {
	const fewLines = 300
	lines := 0
	for _, strands := range m {
		for i := 0; i < len(strands.Segments) && lines <= fewLines; i++ {
			if !strands.followsOn(i) {
				lines++
			}
		}
	}
	return lines > fewLines
}

func (s Strands) followsOn(i int) bool { return i > 0 && s.Segments[i].From == s.Segments[i-1].To }

// A Joining says which segments that follow on from each other become one line.
type Joining bool

// A recording joins only the segments of a curve, since a longer line would differ from step to step.
const (
	JoinAll    Joining = true
	JoinCurves Joining = false
)

func (s Segment) isUpright() bool { return s.From.X == s.To.X }

// Shapes is the same picture.
func (m Mesh) Shapes(joining Joining) (shapes []Shape) {
	for _, strands := range m {
		var path Path
		for i, segment := range strands.Segments {
			if strands.followsOn(i) && (joining == JoinAll || !segment.isUpright() && !strands.Segments[i-1].isUpright()) {
				path[len(path)-1] = append(path[len(path)-1], segment.To)
			} else {
				path.Line(segment.From, segment.To)
			}
		}
		if path != nil {
			shapes = append(shapes, Shape{path, strands.Role, strands.Width})
		}
	}
	return shapes
}

// Plain yields the items with each Mesh as its Shapes.
func (s *Scene) Plain(yield func(Item) bool) {
	for _, item := range s.Items {
		mesh, isMesh := item.(Mesh)
		if !isMesh && !yield(item) {
			return
		}
		for _, shape := range mesh.Shapes(JoinAll) {
			if !yield(shape) {
				return
			}
		}
	}
}
