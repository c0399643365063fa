package session

import (
	"cmp"
	"encoding/json"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/listing"
)

// code is the listing, and the person's place in it.
type code struct {
	sets    map[string]listing.Set // by puzzle; nil while one is on its way
	refused string                 // the puzzle whose listings could not be fetched

	shown *Listing
	key   listingKey // of that

	shot  player.CodeRequest
	walks int // lines still to go on or, if negative, back
}

type listingKey struct{ question, method, language, own, lines string }

// A Listing is the code on show.
type Listing struct {
	Lines   listing.Listing
	Program string // the whole of it; "" if it is an author's own
	Aside   puzzle.Aside
	Warning string
}

// Listing is nil while it is closed or on its way.
func (m *Model) Listing() *Listing { return m.code.shown }

// ListingRefused reports whether it could not be fetched.
func (m *Model) ListingRefused() bool { return m.code.refused == m.puzzle.ID }

// Language is the listing's.
func (m *Model) Language() string {
	return cmp.Or(m.display.Language, m.memory.language, listing.Languages[0].ID)
}

// SetLanguage picks one for this visit and the next.
type SetLanguage struct{ ID string }

func (e SetLanguage) apply(m *Model) {
	m.display.Language = e.ID
	if !m.display.Figure {
		m.memory.language = e.ID
		m.do(Remember{Key: languageKey, Value: e.ID})
	}
}

// linkedLanguage is what a link must say of it, if the link shows code.
func (m *Model) linkedLanguage(showsCode bool) string {
	if !showsCode || m.Language() == listing.Languages[0].ID {
		return ""
	}
	return m.Language()
}

// ListingsFetched is a puzzle's listings as JSON, or "" if they could not be had.
type ListingsFetched struct{ Puzzle, JSON string }

func (e ListingsFetched) apply(m *Model) {
	var set listing.Set
	if json.Unmarshal([]byte(e.JSON), &set) != nil || set == nil {
		delete(m.code.sets, e.Puzzle)
		m.code.refused = e.Puzzle
		return
	}
	m.code.sets[e.Puzzle] = set
}

// RetryListing asks for it again.
type RetryListing struct{}

func (RetryListing) apply(m *Model) { m.code.refused = "" }

func (m *Model) askListing() {
	c, question := &m.code, m.doc.Question
	key := listingKey{question.Key(m.puzzle), question.Method, m.Language(), m.display.Listing, m.display.Lines}
	if key != c.key || !m.IsOpen(CodeTab) {
		c.key = key
		c.shown = nil
	}
	if c.shown != nil || !m.IsOpen(CodeTab) || m.opening != nil || m.stage.screen.Width == 0 {
		return
	}
	set := m.listings()
	if set == nil {
		return
	}
	settings := question.Settings(m.puzzle)
	whole := set[key.language].For(settings)
	c.shown = &Listing{Lines: whole.Heart(), Program: whole.Program(), Aside: m.puzzle.Aside(settings)}
	if key.own != "" && m.display.Figure {
		lines, _ := listing.Own(key.own, key.lines) // its link has been checked
		c.shown = &Listing{Lines: lines, Warning: lines.Warning(set[key.language])}
	}
}

// listings is nil until the puzzle's have been fetched, which it sees to.
func (m *Model) listings() listing.Set {
	set, asked := m.code.sets[m.puzzle.ID]
	if !asked && !m.ListingRefused() {
		m.code.sets[m.puzzle.ID] = nil
		m.do(FetchListings{Puzzle: m.puzzle.ID})
	}
	return set
}

// CodeState is where the listing stands, or nil while there are no steps to be told.
func (m *Model) CodeState() *listing.State {
	if frame := m.Frame(); frame != nil {
		return frame.Code
	}
	return nil
}

// restCode ends a walk through the lines, and the search for one.
func (m *Model) restCode() {
	m.stop(engine.Line)
	m.code.walks = 0
	m.code.shot.Visit = player.RestingVisit
}

// PointAt lights the cells of the value with a key, or none.
type PointAt struct{ Key string }

func (e PointAt) apply(m *Model) { m.code.shot.Pointed = e.Key }

// WalkLines goes to the next line that the program reaches, or back. That may be in another step.
type WalkLines struct{ Back bool }

func (e WalkLines) apply(m *Model) {
	solved, isSolved := m.solution.result.(Solved)
	if m.refusesHiddenSteps() || !isSolved {
		return
	}
	walks, shot := m.code.walks+1, m.code.shot
	if e.Back {
		walks -= 2
	}
	m.seek(solved.Step(m.doc.Look).String())
	m.code.walks, m.code.shot = walks, shot
}

// walk waits for the frame of the line that it starts from.
func (m *Model) walk() {
	c, state := &m.code, m.CodeState()
	solved, isSolved := m.solution.result.(Solved)
	if c.walks == 0 || !isSolved || state == nil || m.stage.shown.step != m.doc.Look.Step ||
		m.stage.shown.code != c.shot {
		return
	}
	way := max(-1, min(c.walks, 1))
	walks := c.walks - way
	visit := state.Visit + way
	step := solved.Step(m.doc.Look)
	switch {
	case visit < 1 && step.Cmp(solved.First) == 0, visit > state.Visits && step.Cmp(solved.Last) == 0:
		c.walks = 0
		return
	case visit < 1:
		StepBy{Count: -1}.apply(m)
		visit = player.LastVisit
	case visit > state.Visits:
		StepBy{Count: 1}.apply(m)
		visit = 1
	}
	c.walks = walks
	c.shot = player.CodeRequest{Visit: visit}
	m.playback.announce = true
}

func (m *Model) refusesHiddenSteps() bool {
	if m.HidesSteps() {
		m.say("Where the code stands is hidden with the steps.")
	}
	return m.HidesSteps()
}

// SeekLine goes to the next step that reaches one of the listing's lines.
type SeekLine struct{ Index int }

func (e SeekLine) apply(m *Model) {
	_, solved := m.solution.result.(Solved)
	shown := m.code.shown
	if !solved || shown == nil || e.Index < 0 || e.Index >= len(shown.Lines) || shown.Lines[e.Index].Names == nil ||
		m.refusesHiddenSteps() {
		return
	}
	m.halt()
	m.ask(engine.Request{Kind: engine.Line, Lines: shown.Lines[e.Index].Names, Text: m.doc.Look.Step})
}

func (m *Model) takeStop(reply engine.Reply) {
	switch {
	case reply.Err != nil:
		m.say(reply.Err.Sentence())
	case reply.Stop == nil:
		m.say("This run never reaches that line.")
	default:
		m.seek(reply.Stop.Step)
		m.code.shot.Visit = reply.Stop.Visit
	}
}

// spoken is what a screen reader is told of a frame. On a walk that is the line and its values.
func (m *Model) spoken(frame *player.Frame) string {
	if frame.Code == nil || m.code.shown == nil || m.code.shot.Visit == player.RestingVisit {
		return frame.Sentence
	}
	return m.code.shown.Lines.Say(frame.Code)
}
