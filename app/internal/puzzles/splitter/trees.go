package splitter

import (
	"math/big"
	"slices"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/splitter"
)

const (
	mostTreeCalls = 1000
	// The trees' own cells, along the picture's width.
	treeColumns = 40
)

// callTrees is every call of plain recursion, in order. Those that a cache leaves are among them.
type callTrees struct {
	nodes          []treeNode
	leaves, levels int
}

type treeNode struct {
	cell        splitter.Cell
	parent      int // -1 for the first
	first, last int // of the leaves below it
	repeat      bool
	pruned      bool // it lies below a repeat
	cachedCall  int  // its number in the cached run
}

func newCallTrees(grid *splitter.Grid) *callTrees {
	t := &callTrees{}
	seen, cachedCalls := map[splitter.Cell]bool{}, 0
	var open []int
	for cell := range grid.PlainCalls() {
		depth := cell.Row - grid.Start().Row
		node := treeNode{cell: cell, parent: -1, first: t.leaves}
		if depth > 0 {
			node.parent = open[depth-1]
			node.pruned = t.nodes[node.parent].repeat || t.nodes[node.parent].pruned
		}
		if !node.pruned {
			cachedCalls++
			node.cachedCall = cachedCalls
			node.repeat = seen[cell] && !ends(grid, cell)
		}
		seen[cell] = true
		open = append(open[:depth], len(t.nodes))
		t.nodes = append(t.nodes, node)
		t.levels = max(t.levels, depth+1)
		for _, above := range open {
			t.nodes[above].last = t.leaves
		}
		if ends(grid, cell) {
			t.leaves++
		}
	}
	return t
}

// asTrees draws the plain tree above the same tree as a cache prunes it.
func (b *recursions) asTrees(m puzzle.Step, calls *big.Int, look puzzle.Look) puzzle.Step {
	if needed := b.final().plainCalls; needed.Cmp(big.NewInt(mostTreeCalls)) > 0 {
		return withNote(
			m,
			"A tree has room for "+words.Int(mostTreeCalls)+" calls, not "+words.Rough(words.Log2(needed)),
		)
	}
	if b.trees == nil {
		b.trees = newCallTrees(b.grid)
	}
	rows := max(int(treeColumns*(look.Height-40)/max(look.Width, 1)), 4)
	m.Bounds = scene.Bounds{From: scene.At(0, 0), To: scene.At(treeColumns, rows)}
	m.Legend = scene.Legend{
		{Symbol: scene.Stroke, Role: scene.Accent, Text: "new work"},
		{Symbol: scene.Circled, Role: scene.Warn, Text: "seen before"},
		{Symbol: scene.Stroke, Role: scene.Warn, Text: "done again"},
	}
	m.Focus = nil
	m.Inspect = nil
	m.Placeless = true
	m.Draw = func(s *scene.Scene, camera scene.Camera) {
		p := camera.Plane(0, 0, 0, 0)
		plainTitle, cachedTitle := b.titles(calls)
		tree := treePicture{callTrees: b.trees, counting: look.Options.Counting(), calls: int(calls.Int64())}
		tree.draw(s, plainTitle, p.At(0, 0), p.At(treeColumns, float64(rows)/2))
		tree.isCached = true
		tree.draw(s, cachedTitle, p.At(0, float64(rows)/2), p.At(treeColumns, float64(rows)))
	}
	return m
}

type treePicture struct {
	*callTrees
	counting puzzle.Counting
	calls    int
	isCached bool
}

// number is 0 for a call that this tree lacks.
func (t treePicture) number(i int) int {
	if t.isCached {
		return t.nodes[i].cachedCall
	}
	return i + 1
}

func (t treePicture) role(i int) scene.Role {
	switch {
	case t.number(i) > t.calls:
		return scene.Faint
	case t.nodes[i].pruned:
		return scene.Warn
	}
	return scene.Accent
}

func (t treePicture) draw(s *scene.Scene, title string, from, to scene.Point) {
	const roomForNames = 24
	s.Write(scene.Label{Text: title, At: from.Plus(2, 8), Size: 13, Role: scene.Ink, Align: scene.Left, Bold: true})
	across, down := (to.X-from.X)/float64(t.leaves), (to.Y-from.Y-10)/float64(t.levels)
	at := func(node treeNode) scene.Point {
		depth := node.cell.Row - t.nodes[0].cell.Row
		return from.Plus(across*(float64(node.first+node.last)+1)/2, 6+down*(float64(depth)+0.5))
	}
	named := min(across, 1.2*down) >= roomForNames
	radius := max(2.5, min(0.3*across, 0.4*down, 6))
	if named {
		radius = min(0.45*across, 0.46*down, 16)
	}

	var lines, discs [scene.Roles]scene.Path
	var rings, open scene.Path
	var labels []scene.Item
	for i, node := range t.nodes {
		if t.number(i) == 0 {
			continue
		}
		role := t.role(i)
		if node.parent >= 0 {
			lines[role].Line(at(t.nodes[node.parent]), at(node))
		}
		if node.repeat && role != scene.Faint {
			rings.Circle(at(node), radius+1)
			role = scene.Warn
		}
		if named {
			discs[role].Circle(at(node), radius)
			labels = append(labels, t.name(node.cell, at(node), radius, role))
		}
		for above := i; t.number(i) == t.calls && t.nodes[above].parent >= 0; above = t.nodes[above].parent {
			open.Line(at(t.nodes[t.nodes[above].parent]), at(t.nodes[above]))
		}
	}
	width := max(1, min(across/5, 2))
	for role, path := range lines {
		s.Stroke(path, scene.Role(role), width)
	}
	s.Stroke(open, scene.Ink, width+1.25)
	s.Fill(rings, scene.Paper)
	s.Stroke(rings, scene.Warn, 1.5)
	for role, path := range discs {
		s.Fill(path, scene.Role(role))
	}
	s.Items = slices.Concat(s.Items, labels)
}

func (t treePicture) name(cell splitter.Cell, at scene.Point, radius float64, ground scene.Role) scene.Label {
	text, role := t.counting.Number(cell.Row)+","+t.counting.Number(cell.Column), scene.Paper
	if ground == scene.Faint {
		role = scene.Muted
	}
	return scene.Label{Text: text, At: at, Size: min(13, 1.9*radius/scene.TextWidth(text, 1)), Role: role, Bold: true}
}
