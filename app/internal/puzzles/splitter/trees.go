package splitter

import (
	"math/big"
	"strconv"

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
	isRepeat    bool
	cachedCall  int // its number in the cached run, or 0 if it lies below a repeat
}

func (r *memoRun) callTrees() *callTrees {
	t := &callTrees{}
	open := []int{-1}
	for cell := range r.grid.PlainCalls() {
		depth := cell.Row - r.grid.Start().Row
		open = append(open[:depth+1], len(t.nodes))
		t.nodes = append(t.nodes, treeNode{cell: cell, parent: open[depth], first: t.leaves})
		t.levels = max(t.levels, depth+1)
		for _, above := range open[1:] {
			t.nodes[above].last = t.leaves
		}
		if r.grid.Ends(cell) {
			t.leaves++
		}
	}
	for step, event := range r.events {
		if step > 0 && event.Event != splitter.Store {
			node := &t.nodes[r.plainCall(step).Int64()-1]
			node.cachedCall = int(event.calls)
			node.isRepeat = event.Event == splitter.Hit
		}
	}
	return t
}

// rowsOfTrees is the most rows whose calls all fit a tree, or "" if every row does.
func (r pathRun) rowsOfTrees() string {
	for row := r.grid.Start().Row; row < len(r.rows); row++ {
		if r.rows[row].plainCalls.Cmp(big.NewInt(mostTreeCalls)) > 0 {
			return strconv.Itoa(row)
		}
	}
	return ""
}

// asTrees draws the plain tree above the same tree as a cache prunes it.
func (c comparison) asTrees(step puzzle.Step) puzzle.Step {
	if needed := c.final().plainCalls; needed.Cmp(big.NewInt(mostTreeCalls)) > 0 {
		note := "A tree has room for " + words.Int(mostTreeCalls) + " calls, not " + words.Rough(words.Log2(needed))
		return withNote(step, note)
	}
	if c.trees == nil {
		c.trees = c.callTrees()
	}
	rows := max(int(treeColumns*(c.look.Height-40)/max(c.look.Width, 1)), 4)
	step.Bounds = scene.Bounds{From: scene.At(0, 0), To: scene.At(treeColumns, rows)}
	step.Legend = scene.Legend{
		{Symbol: scene.Stroke, Role: scene.Accent, Text: "new work"},
		{Symbol: scene.Circled, Role: scene.Warn, Text: "seen before"},
		{Symbol: scene.Stroke, Role: scene.Warn, Text: "done again"},
	}
	step.Focus = nil
	step.Inspect = nil
	step.Placeless = true
	step.Draw = func(s *scene.Scene, camera scene.Camera) {
		p := camera.Plane(0, 0, 0, 0)
		tree := treePicture{callTrees: c.trees, counting: c.look.Options.Counting(), calls: int(c.calls.Int64())}
		for half, title := range c.titles() {
			tree.isCached = half == 1
			tree.draw(s, title, p.At(0, float64(half*rows)/2), p.At(treeColumns, float64((half+1)*rows)/2))
		}
	}
	return step
}

type treePicture struct {
	*callTrees
	counting puzzle.Counting
	calls    int
	isCached bool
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
		number := i + 1
		if t.isCached {
			number = node.cachedCall
		}
		role := scene.Accent
		switch {
		case number == 0:
			continue
		case number > t.calls:
			role = scene.Faint
		case node.cachedCall == 0:
			role = scene.Warn
		}
		if node.parent >= 0 {
			lines[role].Line(at(t.nodes[node.parent]), at(node))
		}
		if node.isRepeat && role != scene.Faint {
			rings.Circle(at(node), radius+1)
			role = scene.Warn
		}
		if named {
			discs[role].Circle(at(node), radius)
			labels = append(labels, t.name(node.cell, at(node), radius, role))
		}
		for ; number == t.calls && node.parent >= 0; node = t.nodes[node.parent] {
			open.Line(at(t.nodes[node.parent]), at(node))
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
	s.Items = append(s.Items, labels...)
}

func (t treePicture) name(cell splitter.Cell, at scene.Point, radius float64, ground scene.Role) scene.Label {
	text, role := t.counting.Number(cell.Row)+","+t.counting.Number(cell.Column), scene.Paper
	if ground == scene.Faint {
		role = scene.Muted
	}
	return scene.Label{Text: text, At: at, Size: min(13, 1.9*radius/scene.TextWidth(text, 1)), Role: role, Bold: true}
}
