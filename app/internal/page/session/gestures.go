package session

import (
	"slices"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
)

// A gesture selects or edits. Each needs the outcome of the one before, so quick
// ones wait in a queue. One leaves it when the engine has answered.
type gesture struct {
	pointer *scene.Point
	nudge   *[2]int
	edit    *player.Edit
	// An edit on a board of some side may move the selection by some cells, before it is made or after.
	side, before, after int
}

func (m *Model) queue(g gesture) {
	if !m.Failed() && m.opening == nil {
		m.Stage.gestures = append(m.Stage.gestures, g)
		m.Stage.amidTyping = g.before != 0 || g.after != 0
	}
}

// forgetGestures is for a text that they were not meant for.
func (s *Stage) forgetGestures(m *Model) {
	m.stop(engine.Frame, engine.Edit)
	s.gestures = nil
	s.amidTyping = false
	s.moves = nil
	s.hover = nil
	s.follows = false
	s.Pinned = s.Pinned && m.Doc.Look.Cursor != ""
}

func (s *Stage) selecting() bool { return len(s.gestures) > 0 && s.gestures[0].edit == nil }

// finishSelecting lets a cell go if it is tapped again, unless it is being typed in.
func (s *Stage) finishSelecting(m *Model, before string) {
	nudged := s.gestures[0].nudge != nil
	if nudged {
		m.do(Announce{Text: s.Frame.Inspection})
	}
	s.gestures = s.gestures[1:]
	tappedAgain := !nudged && s.Pinned && s.Frame.Cursor == before && s.Tool == nil
	s.Pinned = true
	s.hover = nil // a finger leaves as soon as it has tapped
	if tappedAgain || s.Frame.Cursor == "" {
		Deselect{}.apply(m)
	}
}

// askEdit waits for a picture, since a stroke is in that picture's pixels.
func (s *Stage) askEdit(m *Model) {
	if len(s.gestures) == 0 || s.selecting() || s.Frame == nil || m.Busy(engine.Edit) {
		return
	}
	g := &s.gestures[0]
	if !s.atLastCell || g.before == 0 {
		g.moveSelection(m, g.before)
	}
	g.before = 0 // a restarted engine is asked again
	request := engine.EditRequest(*g.edit)
	if request.Stroke == nil {
		request.Cursor = m.Doc.Look.Cursor
	}
	ask(m, request, func(reply *engine.EditReply, fault *engine.Fault) {
		typed, typedAt := s.gestures[0], m.Doc.Look.Cursor
		if fault == nil {
			typed.moveSelection(m, typed.after)
		}
		s.atLastCell = typed.after != 0 && m.Doc.Look.Cursor == typedAt
		s.gestures = s.gestures[1:]
		s.shown = frameKey{} // the page has drawn the stroke over the picture
		switch {
		case fault != nil:
			m.say(fault.Sentence())
		case reply.Text != m.Doc.Source.Text:
			m.editText(edit{text: reply.Text, rewrites: reply.Rewritten})
		}
	})
}

// moveSelection goes through a board as one reads it, from its first cell if none is selected.
func (g gesture) moveSelection(m *Model, cells int) {
	if g.side == 0 {
		return
	}
	at := 0
	if spot, selected := scene.ParseSpot(m.Doc.Look.Cursor); selected {
		x, y := spot.Ints()
		at = max(0, min(y*g.side+x+cells, g.side*g.side-1))
	}
	m.Doc.Look.Cursor = scene.At(at%g.side, at/g.side).String()
	m.Stage.Pinned = true
}

// Hovered is the pointer moving over the picture.
type Hovered struct{ At scene.Point }

func (e Hovered) apply(m *Model) {
	if s := &m.Stage; !s.Pinned && (s.Tool == nil || s.Drawing()) {
		s.hover = &e.At
	}
}

// Unhovered is the pointer leaving it.
type Unhovered struct{}

func (Unhovered) apply(m *Model) {
	if !m.Stage.Pinned {
		m.Stage.hover = &scene.Point{X: -player.MaxSide, Y: -player.MaxSide}
	}
}

// Tapped selects the cell at a point, or lets it go.
type Tapped struct{ At scene.Point }

func (e Tapped) apply(m *Model) {
	// A board that is still being set up brings out its keys.
	if tool := m.LikeliestTool(); tool != nil && tool.MovesOn > 0 && m.Stage.Tool == nil && !m.Display.Figure && m.Doc.Look.Step == "0" {
		m.Stage.use(m, tool)
	}
	m.queue(gesture{pointer: &e.At})
}

// LikeliestTool is the one that the picture suggests, or else the first. There may be none.
func (m *Model) LikeliestTool() (likeliest *puzzle.Tool) {
	for _, tool := range m.Tools() {
		if likeliest == nil || m.Stage.Picture != nil && tool.ID == m.Stage.Picture.Tool {
			likeliest = tool
		}
	}
	return likeliest
}

// Nudged moves the selection by a cell.
type Nudged struct{ Right, Down int }

func (e Nudged) apply(m *Model) { m.queue(gesture{nudge: &[2]int{e.Right, e.Down}}) }

// Deselect lets the selection go.
type Deselect struct{}

func (Deselect) apply(m *Model) {
	m.Doc.Look.Cursor = ""
	m.Stage.Pinned = false
}

// Drawing reports whether the tool in use acts on the cells dragged over.
func (s *Stage) Drawing() bool { return s.Tool != nil && s.Tool.Keys == nil }

// Tools is those on offer.
func (m *Model) Tools() (tools []*puzzle.Tool) {
	for i, tool := range m.Puzzle.Tools {
		if m.Offers(doc.EditControl) && !m.Watching() && (!tool.PageOnly || !m.Display.Figure) {
			tools = append(tools, &m.Puzzle.Tools[i])
		}
	}
	return tools
}

// ToggleTool picks a tool up, or puts it down.
type ToggleTool struct{ ID string }

func (e ToggleTool) apply(m *Model) {
	before := m.Stage.Tool
	m.Stage.Tool = nil
	for _, tool := range m.Tools() {
		if tool.ID == e.ID && tool != before {
			m.Stage.use(m, tool)
		}
	}
}

func (s *Stage) use(m *Model, tool *puzzle.Tool) {
	s.Tool = tool
	if tool.AtStart {
		m.seek("0")
	}
}

// Drew uses the drawing tool along a stroke or, with none, on the selected cell.
type Drew struct{ Stroke []scene.Point }

func (e Drew) apply(m *Model) {
	if m.Stage.Drawing() {
		m.queue(gesture{edit: &player.Edit{Tool: m.Stage.Tool.ID, Stroke: e.Stroke}})
	}
}

// ToolFor finds the tool for a key: the one in use, or that which the picture suggests, or the first. It may be nil.
func (m *Model) ToolFor(key string) (found *puzzle.Tool) {
	for _, tool := range m.Tools() {
		switch {
		case !slices.Contains(puzzle.IDs(tool.Keys), key):
		case tool == m.Stage.Tool:
			return tool
		case found == nil || m.Stage.Frame != nil && m.Stage.Frame.Tool == tool.ID:
			found = tool
		}
	}
	return found
}

// PressedKey types into the selected cell, and picks up the tool for that if need be.
type PressedKey struct {
	Key  string
	Back bool // it is Backspace or Delete, which takes back what was just typed and never moves on
}

func (e PressedKey) apply(m *Model) {
	tool := m.ToolFor(e.Key)
	if tool == nil {
		return
	}
	m.Stage.use(m, tool)
	if tool.Sets == "" {
		g := gesture{edit: &player.Edit{Tool: tool.ID, Key: e.Key}, side: tool.MovesOn}
		switch {
		case tool.MovesOn == 0:
		case !e.Back:
			g.after = 1
		case m.Stage.amidTyping:
			g.before = -1
		}
		m.queue(g)
		return
	}
	option, _ := m.Puzzle.Option(tool.Sets)
	if e.Key == puzzle.EraseKey || e.Key == m.Doc.Question.Options[tool.Sets] {
		e.Key = option.Default
	}
	SetOption{Key: tool.Sets, Value: e.Key}.apply(m)
}
