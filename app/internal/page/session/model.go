// Package session owns all that the person has chosen and been told. It is plain
// Go: the page turns gestures into events, reads the Model, and carries out the
// effects that Update returns.
//
//	event → Update → effect → engine, storage or clock → event
//
// An event only says what has changed. Update then works out what no longer
// holds and what is missing, by one rule: a new source is opened, a new question
// is solved, and a new look is drawn.
//
// Whatever a Model hands out is never changed afterwards, so a view can keep it
// to compare with.
package session

import (
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/listing"
	"example.com/workings/app/internal/puzzles"
)

// A Model is one tab.
type Model struct {
	puzzle  *puzzle.Puzzle
	doc     doc.Doc
	display doc.Display
	notice  Notice
	// showcasing says that the method is the first visit's, and not the person's choice.
	showcasing bool

	// Where the Doc came from, and where it is kept.
	revisions int
	opening   *opening
	address   address
	history   history
	inputs    inputs
	memory    memory
	editor    editor

	// What the engine has been asked about it, and has said.
	requests  requests
	solution  solution
	spoilers  spoilers
	stage     stage
	playback  playback
	panels    panels
	outline   outline
	code      code
	glances   glances
	layout    layout
	checking  checking
	ladder    ladder
	hunting   hunting
	sharing   sharing
	embedding embedding
	figure    figure

	effects []Effect
}

// An Event is something that the person did, or news from outside.
type Event interface{ apply(m *Model) }

// New returns a Model that waits for Started.
func New() *Model {
	m := &Model{opening: &opening{}}
	m.setQuestion(puzzles.All[0], firstQuestion(puzzles.All[0]))
	m.solution.result = Solving{}
	m.playback.speed = normalSpeed
	m.code.sets = map[string]listing.Set{}
	return m
}

// Update is the only writer. It does no I/O.
func (m *Model) Update(event Event) []Effect {
	if !isNews(event) {
		m.notice = Notice{}
		_, isKeystroke := event.(Typed)
		m.history.typing = m.history.typing && isKeystroke
	}
	event.apply(m)

	m.askStorage()
	m.continueOpening()
	m.invalidate()
	m.askText()
	m.askProgram()
	m.conceal()
	m.askEngine()
	m.saveInput()
	m.askHunt()
	m.savePlace()
	m.saveProgramPlace()
	m.saveAddress()

	effects := m.effects
	m.effects = nil
	return effects
}

// isNews tells what merely happened from what the person meant to do.
func isNews(event Event) bool {
	switch event.(type) {
	case Replied,
		EngineStopped,
		Tick,
		Measured,
		VisibilityChanged,
		Hovered,
		Unhovered,
		PointAt,
		PreviewMeasured,
		Copied,
		ListingsFetched,
		ScriptFetched,
		HostLook:
		return true
	case Recalled, Listed, Loaded, Written, Deleted, Described, StorageChanged, Ran, Fetching:
		return true
	}
	return false
}

func (m *Model) askEngine() {
	m.askResult()
	m.keepInRange()
	m.askEdit()
	m.askListing()
	m.jump()
	m.walk()
	m.askFrame()
	m.askOutline()
	m.askGlance()
	m.askVerdict()
	m.askRung()
	m.askLinks()
	m.askSnippets()
	m.askTick()
	m.announceStep()
}

func (m *Model) do(effect Effect) { m.effects = append(m.effects, effect) }

// Puzzle is the puzzle on show.
func (m *Model) Puzzle() *puzzle.Puzzle { return m.puzzle }

// Doc is the scene on show.
func (m *Model) Doc() doc.Doc { return m.doc }

// Display is how it is shown.
func (m *Model) Display() doc.Display { return m.display }

// A Notice is a remark on the last thing that the person did. It goes with the next.
type Notice struct {
	Text  string
	Alert bool // it was refused
}

// Notice is the remark on show.
func (m *Model) Notice() Notice { return m.notice }

func (m *Model) say(text string) { m.notice = Notice{Text: text} }

// Remarked is a notice from the page itself.
type Remarked struct{ Text string }

func (e Remarked) apply(m *Model) { m.say(e.Text) }
