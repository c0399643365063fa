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
}

func (m *Model) queue(g gesture) {
	if !m.failed() && m.opening == nil {
		m.stage.gestures = append(m.stage.gestures, g)
	}
}

func (m *Model) queueEdit(key string, tool *puzzle.Tool) {
	edit := player.Edit{Key: key}
	if tool != nil {
		edit.Tool = tool.ID
	}
	m.queue(gesture{edit: &edit})
}

// forgetGestures is for a text that they were not meant for.
func (m *Model) forgetGestures() {
	m.stop(engine.Frame, engine.Edit)
	m.stage.gestures = nil
	m.stage.moves = nil
	m.stage.hover = nil
	m.stage.follows = false
	m.stage.pinned = m.stage.pinned && m.doc.Look.Cursor != ""
}

func (m *Model) selecting() bool { return len(m.stage.gestures) > 0 && m.stage.gestures[0].edit == nil }

// finishSelecting lets a cell go if it is tapped again, unless it is being typed in.
func (m *Model) finishSelecting(frame *player.Frame, before string) {
	nudged := m.stage.gestures[0].nudge != nil
	if nudged {
		m.do(Announce{Text: frame.Inspection})
	}
	m.stage.gestures = m.stage.gestures[1:]
	tappedAgain := !nudged && m.stage.pinned && frame.Cursor == before && m.stage.tool == nil
	m.stage.pinned = true
	m.stage.hover = nil // a finger leaves as soon as it has tapped
	if tappedAgain || frame.Cursor == "" {
		Deselect{}.apply(m)
	}
}

// askEdit waits for a picture, since a stroke is in that picture's pixels.
func (m *Model) askEdit() {
	if len(m.stage.gestures) == 0 || m.selecting() || !m.stage.current || m.busy(engine.Edit) {
		return
	}
	edit := *m.stage.gestures[0].edit
	if edit.Stroke == nil {
		edit.Cursor = m.doc.Look.Cursor
	}
	m.ask(engine.Request{Kind: engine.Edit, Edit: edit})
}

func (m *Model) takeEdit(reply engine.Reply) {
	m.stage.gestures = m.stage.gestures[1:]
	m.stage.shown = frameKey{} // the page has drawn the stroke over the picture
	switch {
	case reply.Err != nil:
		m.say(reply.Err.Sentence())
	case reply.Text != m.doc.Source.Text:
		m.editText(edit{text: reply.Text, rewrites: reply.Rewritten})
	}
}

// Hovered is the pointer moving over the picture.
type Hovered struct{ At scene.Point }

func (e Hovered) apply(m *Model) {
	if !m.stage.pinned && (m.stage.tool == nil || m.Drawing()) {
		m.stage.hover = &e.At
	}
}

// Unhovered is the pointer leaving it.
type Unhovered struct{}

func (Unhovered) apply(m *Model) {
	if !m.stage.pinned {
		m.stage.hover = &scene.Point{X: -player.MaxSide, Y: -player.MaxSide}
	}
}

// Tapped selects the cell at a point, or lets it go.
type Tapped struct{ At scene.Point }

func (e Tapped) apply(m *Model) { m.queue(gesture{pointer: &e.At}) }

// Nudged moves the selection by a cell.
type Nudged struct{ Right, Down int }

func (e Nudged) apply(m *Model) { m.queue(gesture{nudge: &[2]int{e.Right, e.Down}}) }

// Deselect lets the selection go.
type Deselect struct{}

func (Deselect) apply(m *Model) {
	m.doc.Look.Cursor = ""
	m.stage.pinned = false
}

// Pinned reports whether a cell has been selected, and not only pointed at.
func (m *Model) Pinned() bool { return m.stage.pinned }

// Tool is the one in use, or nil.
func (m *Model) Tool() *puzzle.Tool { return m.stage.tool }

// Drawing reports whether the tool in use acts on the cells dragged over.
func (m *Model) Drawing() bool { return m.stage.tool != nil && m.stage.tool.Keys == nil }

// ToggleTool picks a tool up, or puts it down.
type ToggleTool struct{ ID string }

func (e ToggleTool) apply(m *Model) {
	at := slices.IndexFunc(m.puzzle.Tools, func(tool puzzle.Tool) bool { return tool.ID == e.ID })
	if at < 0 || m.stage.tool == &m.puzzle.Tools[at] {
		m.stage.tool = nil
		return
	}
	m.useTool(&m.puzzle.Tools[at])
}

func (m *Model) useTool(tool *puzzle.Tool) {
	m.stage.tool = tool
	if tool.AtStart {
		m.seek("0")
	}
}

// Drew uses the drawing tool along a stroke or, with none, on the selected cell.
type Drew struct{ Stroke []scene.Point }

func (e Drew) apply(m *Model) {
	if m.Drawing() {
		m.queue(gesture{edit: &player.Edit{Tool: m.stage.tool.ID, Stroke: e.Stroke}})
	}
}

// OffersTool reports whether a tool is on offer.
func (m *Model) OffersTool(tool puzzle.Tool) bool {
	return m.Offers(doc.EditControl) && (!tool.PageOnly || !m.display.Figure)
}

// ToolFor finds the tool for a key: the one in use, or that which the picture suggests, or the first. It may be nil.
func (m *Model) ToolFor(key string) (found *puzzle.Tool) {
	for i, tool := range m.puzzle.Tools {
		switch {
		case !slices.Contains(puzzle.IDs(tool.Keys), key) || !m.OffersTool(tool):
		case m.stage.tool == &m.puzzle.Tools[i]:
			return m.stage.tool
		case found == nil || m.Frame() != nil && m.Frame().Tool == tool.ID:
			found = &m.puzzle.Tools[i]
		}
	}
	return found
}

// PressedKey types into the selected cell, and picks up the tool for that if need be.
type PressedKey struct{ Key string }

func (e PressedKey) apply(m *Model) {
	tool := m.ToolFor(e.Key)
	if tool == nil {
		return
	}
	m.useTool(tool)
	if tool.Sets == "" {
		m.queueEdit(e.Key, tool)
		return
	}
	option, _ := m.puzzle.Option(tool.Sets)
	if e.Key == puzzle.EraseKey || e.Key == m.doc.Question.Options[tool.Sets] {
		e.Key = option.Default
	}
	SetOption{Key: tool.Sets, Value: e.Key}.apply(m)
}
