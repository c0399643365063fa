package session

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzle"
)

// The Stage is the picture. At most one frame is on its way: whatever changes
// meanwhile goes into the next.
type Stage struct {
	Picture *player.Frame // the last, which may be of an earlier solution while the next is on its way
	Frame   *player.Frame // that, if it is of the text and question on show
	Tool    *puzzle.Tool  // the one in use
	Pinned  bool          // a cell has been selected, and not only pointed at

	shown   frameKey      // what the Frame shows
	drawnAt time.Duration // the time of the first tick since it came
	asked   askedFrame    // the one on its way

	panned  bool // by the person, so the view stays where they put it
	sliding bool // the step is being dragged, until the picture has been still for a while
	follows bool // the next frame brings the view to the step

	moves      []player.Move // since the Look's view
	hover      *scene.Point
	gestures   []gesture
	amidTyping bool // the last of those was a key that moved the selection
	atLastCell bool // but it could not, so Backspace stays too
}

// A frameKey is all that decides a frame, given the solution.
type frameKey struct {
	sheetsKey
	view, cursor, accent   string
	width, height, density float64
	unfinished             float64
	marked                 *puzzle.Difference
	listed                 bool
	code                   player.CodeRequest
}

// A sheetsKey is the part of that which also decides the panels.
type sheetsKey struct {
	step, options, panels, theme string
	panelWidth                   float64
	hidden                       player.Hidden
	layers                       string
	news                         int // of a run that is watched
}

type askedFrame struct {
	player.FrameRequest
	key     frameKey
	gesture bool          // it makes the first of the gestures
	since   time.Duration // the time of the first tick since it was asked for
}

const (
	// framePatience is how long a slow frame may hold up a newer one.
	framePatience = 400 * time.Millisecond
	// Panels cost a render, so during play they follow only this often.
	sheetsEvery = 200 * time.Millisecond
	// draftLife is how long the picture must be still before a draft is drawn properly.
	draftLife = 120 * time.Millisecond
)

func (s *Stage) outdate(m *Model) {
	if s.Frame != nil {
		m.do(Announce{}) // or the last sentence would stay in the page
	}
	s.Frame = nil
	s.shown = frameKey{}
	m.Panels.key = sheetsKey{}
}

func (s *Stage) clear(m *Model) {
	s.outdate(m)
	s.Picture = nil
	m.Panels.Sheets = nil
}

func lookOptions(m *Model) (key string) {
	for _, option := range m.Puzzle.Options {
		if option.Effect == puzzle.OnLook {
			key += m.Doc.Question.Options[option.Key] + "\x00"
		}
	}
	return key
}

func wantedFrame(m *Model) frameKey {
	look, screen := m.Doc.Look, &m.Screen
	return frameKey{
		sheetsKey: sheetsKey{
			step:       look.Step,
			options:    lookOptions(m),
			panels:     strings.Join(m.OpenPanels(), ","),
			theme:      screen.Theme(m.Display.Theme),
			panelWidth: screen.PanelWidth,
			hidden:     m.hiddenInPicture(),
			layers:     m.Editor.Layers,
			news:       m.Watch.news,
		},
		view:       look.View,
		accent:     m.figure.accent,
		cursor:     look.Cursor,
		width:      screen.Width,
		height:     screen.Height,
		density:    screen.Density,
		unfinished: m.Playback.unfinished(),
		marked:     m.Checking.markedAt(look.Step),
		listed:     m.IsOpen(CodeTab),
		code:       m.Code.request,
	}
}

// isDue reports whether neither the frame on show nor one on its way will do.
func (s *Stage) isDue(m *Model) bool {
	if m.Solution.Steps == nil || m.Screen.Width == 0 || m.Screen.visibility.PageHidden {
		return false
	}
	wanted := wantedFrame(m)
	if m.Busy(engine.Frame) {
		hasMoved := len(s.moves) > len(s.asked.Moves)
		return wanted != s.asked.key || hasMoved || s.hover != nil || s.selecting() && !s.asked.gesture
	}
	sheetsBehind := wanted.sheetsKey != m.Panels.key && !m.Playing() && !s.sliding
	draftIsOld := s.showsDraft(m) && s.drawnAt != 0 && m.Playback.now-s.drawnAt > draftLife
	return wanted != s.shown || sheetsBehind || draftIsOld || len(s.moves) > 0 || s.hover != nil || s.selecting()
}

func (s *Stage) showsDraft(m *Model) bool {
	return s.Frame != nil && s.Frame.Draft && !m.Playing() && !m.Busy(engine.Frame)
}

// FrameIsLate reports whether the one on its way has kept the person waiting.
func (m *Model) FrameIsLate() bool {
	since := m.Stage.asked.since
	return m.Busy(engine.Frame) && since != 0 && m.Playback.now-since > framePatience && !m.Playing()
}

func (s *Stage) update(m *Model) {
	s.askEdit(m)
	if m.Busy(engine.Frame) && !m.FrameIsLate() || !s.isDue(m) {
		return
	}
	wanted, isFirst := wantedFrame(m), s.Frame == nil
	changing := len(s.moves) > 0 || wanted.step != s.shown.step || m.Playing() || m.Playback.moving()
	s.sliding = s.sliding && changing
	inPassing := m.Playing() || s.sliding
	request := player.FrameRequest{
		Step: wanted.step, View: wanted.view, Span: m.Doc.Look.Span, Cursor: wanted.cursor,
		Width: wanted.width, Height: wanted.height, Density: wanted.density,
		Moves: s.moves, Pointer: s.hover,
		PanelWidth: wanted.panelWidth,
		Unfinished: wanted.unfinished,
		Hurried:    changing && !isFirst && (!m.Watching() || inPassing || len(s.moves) > 0),
		Roughly:    changing && m.Watching() && (inPassing || len(s.moves) > 0),
		Follow:     s.follows,
		Traced:     m.Display.Figure && (isFirst || wanted.sheetsKey != s.shown.sheetsKey),
		Hidden:     wanted.hidden,
	}
	if says := m.authored().Says; says != "" {
		request.Sentence = says.ByStep()[m.StepOnShow()]
	}
	if wanted.listed {
		request.Code = &wanted.code
	}
	if wanted.marked != nil {
		request.Marks = wanted.marked.Marks
	}
	if s.selecting() {
		request.Pointer, request.Nudge = s.gestures[0].pointer, s.gestures[0].nudge
	}
	if wanted.sheetsKey != m.Panels.key && (!inPassing || isFirst || m.Playback.now-m.Panels.askedAt > sheetsEvery) {
		request.Panels = m.OpenPanels()
		m.Panels.askedAt = m.Playback.now
	}
	s.hover = nil
	s.asked = askedFrame{FrameRequest: request, key: wanted, gesture: s.selecting()}
	ask(m, engine.FrameRequest{FrameRequest: request, Theme: wanted.theme, Accent: wanted.accent}, m.takeFrame)
}

// takeFrame also takes the view and the selection, which only the engine can work out from pixels.
func (m *Model) takeFrame(reply *engine.FrameReply, fault *engine.Fault) {
	if fault != nil {
		m.fail(Failure{Message: fault.Sentence()})
		return
	}
	s, look, frame := &m.Stage, &m.Doc.Look, &reply.Frame
	s.Picture = frame
	s.Frame = frame
	s.shown = s.asked.key
	s.drawnAt = 0
	s.sliding = s.sliding && frame.Draft
	if s.asked.Follow && s.asked.Step == look.Step && !m.Playback.moving() {
		s.follows = false
	}
	if look.View == s.asked.View {
		s.moves = s.moves[len(s.asked.Moves):]
		s.shown.view = frame.View
		look.View = frame.View
		look.Span = frame.Span
	}
	selected := look.Cursor
	if s.asked.Pointer != nil || s.asked.Nudge != nil {
		s.shown.cursor = frame.Cursor
		look.Cursor = frame.Cursor
	}
	if s.asked.gesture && s.selecting() {
		s.finishSelecting(m, selected)
	}
	if s.asked.Panels != nil {
		m.Panels.Sheets = frame.Sheets
		m.Watch.Layers = cmp.Or(frame.Watched, &puzzle.Watched{}).Layers
		m.Panels.offered = slices.Collect(maps.Keys(frame.Sheets))
		m.Panels.key = s.asked.key.sheetsKey
	}
}

// Moved pans or zooms.
type Moved player.Move

func (e Moved) apply(m *Model) {
	if m.Stage.Picture == nil {
		return
	}
	m.Stage.moves = append(m.Stage.moves, player.Move(e))
	m.figure.framed = false
	if e.Doublings == 0 {
		m.Stage.panned = true
		m.Stage.follows = false
	}
}

// Zoom zooms about the middle.
type Zoom struct{ Doublings float64 }

func (e Zoom) apply(m *Model) {
	const legend = 28
	middle := scene.Point{X: m.Screen.Width / 2, Y: max(m.Screen.Height-legend, 0) / 2}
	Moved{Still: middle, Doublings: e.Doublings}.apply(m)
}

// LookAt sets the view; "" is the whole picture.
type LookAt struct{ View string }

func (e LookAt) apply(m *Model) {
	if len(m.Stage.moves) > 0 {
		m.Stage.moves = nil
		m.stop(engine.Frame) // it would bring back the view that those moves led to
	}
	m.Doc.Look.View = e.View
	m.Doc.Look.Span = ""
	m.figure.framed = false
	m.Stage.panned = false
	m.Stage.follows = false
}
