package watch

import (
	"math"
	"strings"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/program/layers"
	"example.com/workings/app/internal/program/trace"
	"example.com/workings/app/internal/words"
)

// A tree is the first calls of a program's recursions. It is laid out for the whole run, so it holds still as it grows.
type tree struct {
	nodes          []node
	made           int // by this step
	isOpen         map[int]bool
	leaves, levels int
}

type node struct {
	step, depth int // as the tracer has them
	parent      int // or -1
	level       int
	x           float64
	name, label string
	isRepeat    bool
}

var treeLegend = scene.Legend{
	{Symbol: scene.Swatch, Role: scene.Accent, Text: "first call"},
	{Symbol: scene.Disc, Role: scene.Warn, Text: "asked before"},
}

// newTree is nil for a program that has not recursed.
func newTree(s State) *tree {
	if s.Status.Last == nil {
		return nil
	}
	t := &tree{isOpen: map[int]bool{}}
	asked := map[string]bool{}
	for i := range s.Status.Last.Tree.Len() {
		told := s.Status.Last.Tree.Item(i)
		if told.Len() != 4 {
			continue
		}
		n := node{step: int(told.Item(0).Float()), depth: int(told.Item(1).Float()), parent: len(t.nodes) - 1}
		n.name, n.label = s.nameOf(int(told.Item(2).Float())), s.arguments(told.Item(3))
		for n.parent >= 0 && t.nodes[n.parent].depth >= n.depth {
			n.parent = t.nodes[n.parent].parent
		}
		if n.parent >= 0 {
			n.level = t.nodes[n.parent].level + 1
		}
		n.isRepeat = asked[n.name+n.label] && n.label != ""
		asked[n.name+n.label] = true
		t.levels = max(t.levels, n.level+1)
		t.nodes = append(t.nodes, n)
		if n.step <= s.Now.Step {
			t.made++
		}
	}
	if t.levels < 2 {
		return nil
	}
	t.spread()
	for at := t.made - 1; at >= 0 && (t.made < len(t.nodes) || s.calls() == t.made); at = t.nodes[at].parent {
		t.isOpen[at] = t.nodes[at].depth <= s.Now.Depth()
	}
	return t
}

func (s State) arguments(key trace.Value) string {
	var written []string
	for i := range key.Len() {
		if key.Item(i).Kind != trace.None {
			written = append(written, s.dialect.Write(key.Item(i), valueRoom))
		}
	}
	return strings.Join(written, ", ")
}

// calls counts those of recursive functions so far.
func (s State) calls() (count int) {
	for _, asked := range s.Now.Asked {
		count += s.callsOf(asked.Function)
	}
	return count
}

func (s State) callsOf(function int) (count int) {
	for number, site := range s.Status.Outline.Sites {
		if site.Enters && site.Function == function {
			count += s.Now.Hits(number)
		}
	}
	return count
}

// spread gives each leaf a column, and puts each call over the middle of its own.
func (t *tree) spread() {
	first := make([]int, len(t.nodes))
	for i := range t.nodes {
		first[i] = t.leaves
		if i+1 < len(t.nodes) && t.nodes[i+1].parent == i {
			continue
		}
		t.leaves++
		for at := i; at >= 0; at = t.nodes[at].parent {
			t.nodes[at].x = float64(first[at]+t.leaves) / 2
		}
	}
}

// tallness is the rows of cells to a level, so that a wide tree is not flat.
func (t *tree) tallness() int { return max(1, t.leaves*2/3/t.levels) }

func (t *tree) bounds() scene.Bounds {
	return scene.Bounds{From: scene.At(0, 0), To: scene.At(t.leaves, t.levels*t.tallness()), Stretch: 20}
}

func (t *tree) draw(s *scene.Scene, p scene.Plane) {
	tallness := float64(t.tallness())
	middle := func(n node) scene.Point { return p.At(n.x, (float64(n.level)+0.5)*tallness) }
	reach := max(1.3, min(0.42*p.Width, 0.3*p.Height*tallness, 16))
	var edges, openEdges, firsts, repeats scene.Path
	for i, n := range t.nodes[:t.made] {
		at := middle(n)
		switch {
		case n.parent < 0:
		case t.isOpen[i]:
			openEdges.Line(middle(t.nodes[n.parent]), at)
		default:
			edges.Line(middle(t.nodes[n.parent]), at)
		}
		if n.isRepeat {
			repeats.Circle(at, reach)
		} else {
			firsts.Box(at.Plus(-0.9*reach, -0.9*reach), at.Plus(0.9*reach, 0.9*reach))
		}
	}
	s.Stroke(edges, scene.Faint, 1)
	s.Stroke(openEdges, scene.Ink, 2)
	s.Fill(firsts, scene.Accent)
	s.Fill(repeats, scene.Warn)
	for _, n := range t.nodes[:t.made] {
		if at := middle(n); s.Shows(at) {
			write(s, strings.ReplaceAll(n.label, " ", ""), at, 2*reach, 2*reach, scene.Accent)
		}
	}
}

func (t *tree) inspect(c layers.Cell) string {
	for _, n := range t.nodes[:t.made] {
		if n.level == c.Row/t.tallness() && math.Abs(n.x-float64(c.Column)-0.5) <= 0.5 {
			return n.name + "(" + n.label + ") was called at step " + words.Int(n.step) + "."
		}
	}
	return ""
}
