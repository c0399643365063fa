// Package session owns all that the person has chosen and been told. It is plain
// Go: the page turns gestures into events, reads the Model, and carries out the
// effects that Update returns.
//
//	event → Update → effect → engine, storage or clock → event
//
// An event only says what has changed. Each part of the Model then has an update
// method, which asks for whatever that part is missing. What several parts need
// of one another is a method of the Model itself.
package session

import (
	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/listing"
	"example.com/workings/app/internal/puzzles"
)

// A Model is one tab. Anyone may read it, but only Update writes to it.
type Model struct {
	Puzzle  *puzzle.Puzzle
	Doc     doc.Doc
	Display doc.Display
	Notice  Notice
	// OnlyFrame says that the last event changed nothing on show but the frame, as most of play and of a drag do.
	OnlyFrame bool

	// Where the Doc came from, and where it is kept.
	opening      *opening
	address      address
	resuming     *sharedScene // their own link, which a reload shows again once their own input has opened
	afresh       bool         // the page was not reloaded, so its link opens as it is written
	beforeReload *addressNote // what was open, until the input is
	demoOf       string       // the panel whose own example has taken the first one's place
	History      History
	Store        Store
	memory       memory

	// Its answer and its steps.
	Solution Solution
	others   otherAnswers
	spoilers spoilers
	Screen   Screen
	Stage    Stage
	Playback Playback
	Panels   Panels
	Outline  Outline
	Code     Code

	// The person's own answer and program.
	Checking Checking
	Ladder   Ladder
	Editor   Editor
	Test     Test
	Watch    Watch

	// Passing it on.
	Sharing   Sharing
	Embedding Embedding
	figure    figure

	showcasing bool // the method is the first visit's, and not the person's choice
	revisions  int
	calls      calls
	effects    []Effect
}

// An Event is something that the person did, or news from outside.
type Event interface{ apply(m *Model) }

// New returns a Model that waits for Started.
func New() *Model {
	m := &Model{opening: &opening{}}
	m.setQuestion(puzzles.All[0], doc.Question{})
	m.calls.waiting = map[engine.Kind]*call{}
	m.others.known = map[int]otherAnswer{}
	m.Playback.Speed = normalSpeed
	m.Code.sets = map[string]listing.Set{}
	return m
}

// Update does no I/O.
func (m *Model) Update(event Event) []Effect {
	before := m.surroundings()
	if !isNews(event) {
		m.Notice = Notice{}
		m.resuming, m.beforeReload = nil, nil
		_, isKeystroke := event.(Typed)
		m.History.typing = m.History.typing && isKeystroke
	}
	event.apply(m)

	// Each part may rest on those before it.
	m.Store.update(m)
	m.continueOpening()
	m.invalidate()
	m.Editor.update(m)
	m.spoilers.update(m)
	m.Solution.update(m)
	m.Store.saveInput(m)
	m.Store.twins.update(m)
	m.Watch.update(m)
	m.Outline.update(m)
	m.Code.update(m)
	m.Stage.update(m)
	m.others.update(m)
	m.Checking.update(m)
	m.Ladder.update(m)
	m.Sharing.update(m)
	m.Embedding.update(m)
	m.Playback.update(m)
	m.Test.update(m)
	m.memory.update(m)
	m.address.update(m)

	_, isSlide := event.(Slide)
	m.OnlyFrame = (isOfPicture(event) || isSlide && m.Stage.sliding) && m.surroundings() == before
	effects := m.effects
	m.effects = nil
	return effects
}

// isNews tells what merely happened from what the person meant to do.
func isNews(event Event) bool {
	switch event.(type) {
	case Replied, EngineStopped, WatcherStopped, TesterStopped, WatchFetching, ListingsFetched, ScriptFetched,
		Recalled, Listed, Loaded, Written, Deleted, Described, StorageChanged,
		Tick, Measured, VisibilityChanged, PreviewMeasured, HostLook, Copied,
		Hovered, Unhovered, PointAt:
		return true
	}
	return false
}

func isOfPicture(event Event) bool {
	switch event := event.(type) {
	case Tick, Moved, Hovered, Unhovered:
		return true
	case Replied:
		return event.Reply.Kind == engine.Frame
	}
	return false
}

// surroundings is all else on show that such an event can change.
type surroundings struct {
	playing, failed, late bool
	notice                Notice
	sheets                sheetsKey
	links                 linksKey
}

func (m *Model) surroundings() surroundings {
	return surroundings{m.Playing(), m.Failed(), m.FrameIsLate(), m.Notice, m.Panels.key, m.Sharing.made}
}

func (m *Model) do(effect Effect) { m.effects = append(m.effects, effect) }

// A Notice is a remark on the last thing that the person did. It goes with the next.
type Notice struct {
	Text  string
	Alert bool // it was refused
}

func (m *Model) say(text string) { m.Notice = Notice{Text: text} }

func (m *Model) alert(text string) { m.Notice = Notice{Text: text, Alert: true} }

// Remarked is a notice from the page itself.
type Remarked struct{ Text string }

func (e Remarked) apply(m *Model) { m.say(e.Text) }
