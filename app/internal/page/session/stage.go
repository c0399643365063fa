package session

import (
	"strings"
	"time"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzle"
)

// stage is the picture. At most one frame is on its way: whatever changes
// meanwhile goes into the next.
type stage struct {
	screen     Measured
	visibility VisibilityChanged

	frame   *player.Frame // the last shown
	current bool          // it is of the present result
	shown   frameKey      // what it shows
	asked   frameRequest  // the one on its way

	drawnAt time.Duration // the time of the first tick since that frame came

	panned  bool // by the person, so the view stays where they put it
	follows bool // the next frame brings the view to the step

	moves    []player.Move // since the Look's view
	hover    *scene.Point
	gestures []gesture
	pinned   bool // the selection stays when the pointer leaves
	tool     *puzzle.Tool
}

// A frameKey is all that decides a frame, given the result.
type frameKey struct {
	sheetsKey
	view, cursor  string
	accent        string
	width, height float64
	density       float64
	unfinished    float64
	marked        *puzzle.Difference
	listed        bool
	code          player.CodeRequest
}

// A sheetsKey is the part of that which also decides the panels.
type sheetsKey struct {
	step, options, panels, theme string
	panelWidth                   float64
	hidden                       player.Hidden
}

type frameRequest struct {
	key      frameKey
	moves    int
	points   bool // it moves the selection
	gesture  bool // by the first of the gestures
	sheets   bool
	follows  bool
	outdated time.Duration // the time of the first tick since a newer frame was wanted
}

const (
	// framePatience is how long a slow frame may hold up a newer one.
	framePatience = 400 * time.Millisecond
	// Panels cost a render, so during play they follow only this often.
	sheetsEvery = 200 * time.Millisecond
	// draftLife is how long the picture must be still before a draft is drawn properly.
	draftLife = 120 * time.Millisecond
)

// Measured is the canvas's size, and what the person's system prefers.
type Measured struct {
	Width, Height, Density float64
	PanelWidth             float64
	Layout                 Layout
	Dark, ReducedMotion    bool
}

func (e Measured) apply(m *Model) { m.stage.screen = e }

// VisibilityChanged says whether anybody can see the picture.
type VisibilityChanged struct{ PageHidden, OffScreen bool }

func (e VisibilityChanged) apply(m *Model) {
	m.stage.visibility = e
	m.restartClock()
	m.playback.motion = motion{}
	if m.display.Figure && !m.seen() {
		m.stop(engine.Live)
	}
}

func (m *Model) seen() bool { return m.stage.visibility == VisibilityChanged{} }

// Picture is the last frame, or nil for none. It may be of an earlier result
// while the next is on its way.
func (m *Model) Picture() *player.Frame { return m.stage.frame }

// Frame is the picture if it is of the text and question on show, and otherwise nil.
func (m *Model) Frame() *player.Frame {
	if !m.stage.current {
		return nil
	}
	return m.stage.frame
}

func (m *Model) outdatePicture() {
	if m.stage.current {
		m.do(Announce{}) // or the last sentence would stay in the page
	}
	m.stage.current = false
	m.stage.shown = frameKey{}
	m.panels.key = sheetsKey{}
}

func (m *Model) clearPicture() {
	m.outdatePicture()
	m.stage.frame = nil
	m.panels.sheets = nil
}

// theme is light or dark.
func (m *Model) theme(chosen string) string {
	if chosen == "dark" || chosen != "light" && m.stage.screen.Dark {
		return "dark"
	}
	return "light"
}

func (m *Model) lookOptions() (key string) {
	for _, option := range m.puzzle.Options {
		if option.Effect == puzzle.OnLook {
			key += m.doc.Question.Options[option.Key] + "\x00"
		}
	}
	return key
}

func (m *Model) wantedFrame() frameKey {
	look, screen := m.doc.Look, m.stage.screen
	return frameKey{
		sheetsKey: sheetsKey{
			step:       look.Step,
			options:    m.lookOptions(),
			panels:     strings.Join(m.OpenPanels(), ","),
			theme:      m.theme(m.display.Theme),
			panelWidth: screen.PanelWidth,
			hidden:     m.Hidden(),
		},
		view:       look.View,
		accent:     m.figure.accent,
		cursor:     look.Cursor,
		width:      screen.Width,
		height:     screen.Height,
		unfinished: m.unfinished(),
		density:    screen.Density,
		marked:     m.checking.markedAt(look.Step),
		listed:     m.IsOpen(CodeTab),
		code:       m.code.shot,
	}
}

// frameIsDue reports whether neither the frame on show nor one on its way will do.
func (m *Model) frameIsDue() bool {
	s := &m.stage
	if _, solved := m.solution.result.(Solved); !solved || s.screen.Width == 0 || s.visibility.PageHidden {
		return false
	}
	wanted := m.wantedFrame()
	if m.busy(engine.Frame) {
		return wanted != s.asked.key || len(s.moves) > s.asked.moves || s.hover != nil ||
			m.selecting() && !s.asked.gesture
	}
	sheetsBehind := wanted.sheetsKey != m.panels.key && !m.Playing()
	draftIsOld := m.showsDraft() && s.drawnAt != 0 && m.playback.now-s.drawnAt > draftLife
	return wanted != s.shown || sheetsBehind || draftIsOld || len(s.moves) > 0 || s.hover != nil || m.selecting()
}

func (m *Model) showsDraft() bool {
	return m.stage.current && m.stage.frame.Draft && !m.Playing() && !m.busy(engine.Frame)
}

func (m *Model) askFrame() {
	s := &m.stage
	overdue := s.asked.outdated != 0 && m.playback.now-s.asked.outdated > framePatience && !m.Playing()
	if m.busy(engine.Frame) && !overdue || !m.frameIsDue() {
		return
	}
	wanted := m.wantedFrame()
	shot := player.FrameRequest{
		Step: wanted.step, View: wanted.view, Span: m.doc.Look.Span, Cursor: wanted.cursor,
		Width: wanted.width, Height: wanted.height, Density: wanted.density,
		Moves: s.moves, Pointer: s.hover,
		PanelWidth: wanted.panelWidth,
		Unfinished: wanted.unfinished,
		Hurried:    s.current && (len(s.moves) > 0 || wanted.step != s.shown.step || m.Playing() || m.moving()),
		Follow:     s.follows,
		Sentence:   m.ownSentence(),
		Traced:     m.display.Figure && (!s.current || wanted.sheetsKey != s.shown.sheetsKey),
		Hidden:     wanted.hidden,
	}
	if wanted.listed {
		shot.Code = &wanted.code
	}
	if wanted.marked != nil {
		shot.Marks = wanted.marked.Marks
	}
	if m.selecting() {
		shot.Pointer, shot.Nudge = s.gestures[0].pointer, s.gestures[0].nudge
	}
	if wanted.sheetsKey != m.panels.key &&
		(!m.Playing() || !s.current || m.playback.now-m.panels.askedAt > sheetsEvery) {
		shot.Panels = m.OpenPanels()
		m.panels.askedAt = m.playback.now
	}
	s.hover = nil
	s.asked = frameRequest{
		key:     wanted,
		moves:   len(s.moves),
		points:  shot.Pointer != nil || shot.Nudge != nil,
		gesture: m.selecting(),
		sheets:  shot.Panels != nil,
		follows: shot.Follow,
	}
	m.ask(
		engine.Request{
			Kind:    engine.Frame,
			Picture: player.Export{FrameRequest: shot, Theme: wanted.theme, Accent: wanted.accent},
		},
	)
}

// takeFrame also takes the view and the selection, which only the engine can work out from pixels.
func (m *Model) takeFrame(reply engine.Reply) {
	if reply.Err != nil {
		m.fail(Failed{Message: reply.Err.Sentence()})
		return
	}
	s, frame := &m.stage, reply.Frame
	asked := s.asked
	s.frame = frame
	s.current = true
	s.shown = asked.key
	s.drawnAt = 0
	if asked.follows && asked.key.step == m.doc.Look.Step && !m.moving() {
		s.follows = false
	}

	if m.doc.Look.View == asked.key.view {
		s.moves = s.moves[asked.moves:]
		s.shown.view = frame.View
		m.doc.Look.View = frame.View
		m.doc.Look.Span = frame.Span
	}
	selected := m.doc.Look.Cursor
	if asked.points {
		s.shown.cursor = frame.Cursor
		m.doc.Look.Cursor = frame.Cursor
	}
	if asked.gesture && m.selecting() {
		m.finishSelecting(frame, selected)
	}
	if asked.sheets {
		m.takeSheets(frame.Sheets)
		m.panels.key = asked.key.sheetsKey
	}
}

// Moved pans or zooms.
type Moved struct{ Move player.Move }

func (e Moved) apply(m *Model) {
	if m.stage.frame == nil {
		return
	}
	m.stage.moves = append(m.stage.moves, e.Move)
	m.figure.framed = false
	if e.Move.Doublings == 0 {
		m.stage.panned = true
		m.stage.follows = false
	}
}

// Zoom zooms about the middle.
type Zoom struct{ Doublings float64 }

func (e Zoom) apply(m *Model) {
	const legend = 28
	middle := scene.Point{X: m.stage.screen.Width / 2, Y: max(m.stage.screen.Height-legend, 0) / 2}
	Moved{player.Move{Still: middle, Doublings: e.Doublings}}.apply(m)
}

// LookAt sets the view; "" is the whole picture.
type LookAt struct{ View string }

func (e LookAt) apply(m *Model) { m.lookAt(e.View) }

func (m *Model) lookAt(view string) {
	if len(m.stage.moves) > 0 {
		m.stage.moves = nil
		m.stop(engine.Frame) // it would bring back the view that those moves led to
	}
	m.doc.Look.View = view
	m.doc.Look.Span = ""
	m.figure.framed = false
	m.stage.panned = false
	m.stage.follows = false
}
