package session

import (
	"cmp"
	"encoding/json"
	"maps"
	"strconv"
	"strings"

	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/listing"
	"example.com/workings/app/internal/puzzles"
)

// KeyPrefix begins the key of each small value.
const KeyPrefix = "workings:"

const (
	placeKey    = KeyPrefix + "place:" // and a puzzle's ID
	puzzleKey   = KeyPrefix + "puzzle"
	hideKey     = KeyPrefix + "hide"
	siteKey     = KeyPrefix + "site"
	languageKey = KeyPrefix + "language"
	optionKey   = KeyPrefix + "option:" // and a puzzle's ID, a colon and an option's key
)

// memory is the small values: where the person was, and what they prefer. None of it is their text.
type memory struct {
	asked, recalled bool
	savedPuzzle     string // as this tab last wrote it
	savedAddress    addressNote

	id       string
	places   map[string]place
	hide     bool
	site     string
	language string
	options  map[string]string // those that stay with the person, by their keys in storage
	standIn  int               // the revision of an example that is shown because storage could not be read
	drafts   []draft           // until they have become entries
}

// A place is where the person is in one puzzle. Its format is a promise, as a record's is.
type place struct {
	Version int    `json:"v"`
	Puzzle  string `json:"puzzle"`
	savedQuestion
	Showcase bool `json:"showcase,omitempty"` // the method is still the first visit's

	Example     string        `json:"example,omitempty"`
	Seed        string        `json:"seed,omitempty"`
	SeedOptions puzzle.Values `json:"seed_options,omitempty"`
	Entry       string        `json:"entry,omitempty"` // its key
	Made        int64         `json:"made,omitempty"`  // finds it again once an edit has changed the key
}

// source is a place's seed or example, or else the first example.
func (p place) source(chosen *puzzle.Puzzle) doc.Source {
	if _, err := doc.ParseSeed(chosen, p.Seed); err == nil {
		shape := soundQuestion(chosen, doc.Question{Options: p.SeedOptions})
		return doc.Source{Seed: p.Seed, SeedOptions: shape.SeedOptions(chosen)}
	}
	example, found := chosen.Example(p.Example)
	if !found {
		example = chosen.Examples[0]
	}
	return doc.Source{Example: example.ID, Text: example.Text}
}

func (p place) equal(other place) bool {
	sameQuestion := p.Part == other.Part && p.Method == other.Method && p.Showcase == other.Showcase &&
		maps.Equal(p.Options, other.Options)
	sameSeed := p.Seed == other.Seed && maps.Equal(p.SeedOptions, other.SeedOptions)
	return sameQuestion && sameSeed && p.Example == other.Example && p.Entry == other.Entry
}

func (m *Model) placeOf(p *puzzle.Puzzle) place {
	if at, found := m.memory.places[p.ID]; found {
		return at
	}
	return place{Version: 1, Puzzle: p.ID}
}

func (m *Model) lastPuzzle() *puzzle.Puzzle {
	if p, err := puzzles.Find(m.memory.id); err == nil {
		return p
	}
	return puzzles.All[0]
}

// Recalled is both copies of the small values.
type Recalled struct{ Tab, Lasting map[string]string }

// The tab's copy comes first, so that each of two tabs keeps its place across a reload.
func (e Recalled) apply(m *Model) {
	m.memory.recalled = true
	m.memory.id = cmp.Or(e.Tab[puzzleKey], e.Lasting[puzzleKey])
	m.memory.site = cmp.Or(e.Tab[siteKey], e.Lasting[siteKey])
	m.memory.hide = cmp.Or(e.Lasting[hideKey], e.Tab[hideKey]) == "true" // the person's choice, not the tab's
	if listing.CheckLanguage(e.Lasting[languageKey]) == nil {
		m.memory.language = e.Lasting[languageKey]
	}
	m.memory.options = maps.Clone(e.Lasting)
	maps.DeleteFunc(m.memory.options, func(key, _ string) bool { return !strings.HasPrefix(key, optionKey) })
	m.memory.places = map[string]place{}
	for _, values := range []map[string]string{e.Lasting, e.Tab} {
		for _, p := range puzzles.All {
			m.recallDraft(p, values[draftKey+p.ID])
			var at place
			if json.Unmarshal([]byte(values[placeKey+p.ID]), &at) == nil && at.Version == 1 {
				at.Puzzle = p.ID
				m.memory.places[p.ID] = at
			}
		}
	}
	m.recallProgram(cmp.Or(e.Tab[programKey], e.Lasting[programKey]))
	m.recallAddress(e.Tab[addressKey])
}

func (m *Model) remember(at place) {
	if m.memory.recalled {
		m.memory.places[at.Puzzle] = at
		m.do(Remember{Key: placeKey + at.Puzzle, Value: encode(at)})
	}
}

func (m *Model) rememberOption(key, value string) {
	if m.memory.options != nil {
		key = optionKey + m.puzzle.ID + ":" + key
		m.memory.options[key] = value
		m.do(Remember{Key: key, Value: value})
	}
}

// withRemembered adds the options that stay with the person.
func (m *Model) withRemembered(question doc.Question) doc.Question {
	for _, option := range m.puzzle.Options {
		if value, found := m.memory.options[optionKey+m.puzzle.ID+":"+option.Key]; found {
			question = question.With(map[string]string{option.Key: value})
		}
	}
	return question
}

func (m *Model) rememberHide(hide bool) {
	m.memory.hide = hide
	m.do(Remember{Key: hideKey, Value: strconv.FormatBool(hide)})
}

// savePlace has a reload open what is on show.
func (m *Model) savePlace() {
	if m.opening != nil || m.address.visiting || m.display.Figure || !m.memory.recalled {
		return
	}
	// The tab needs a copy of its own even of what it has just recalled.
	arrived := m.memory.savedPuzzle != m.puzzle.ID
	if arrived {
		m.memory.id = m.puzzle.ID
		m.memory.savedPuzzle = m.puzzle.ID
		m.do(Remember{Key: puzzleKey, Value: m.puzzle.ID})
	}

	source := m.doc.Source
	entry, isEntry := m.inputs.entries.find(source.Entry)
	if source.HasText && !isEntry || source.Revision == m.memory.standIn {
		return // an empty box, a link's text that undo has brought back, or not the person's choice
	}
	// A link hid the spoilers, and the person has gone on to an input of their own.
	if isEntry && m.display.Hide && !m.memory.hide {
		m.rememberHide(true)
	}
	at := place{
		Version: 1, Puzzle: m.puzzle.ID,
		savedQuestion: saveQuestion(m.doc.Question.Keeping(m.puzzle, puzzle.WithInput)),
		Showcase:      m.showcasing,
		Example:       source.Example, Seed: source.Seed, SeedOptions: source.SeedOptions,
		Entry: entry.key, Made: entry.Made,
	}
	if arrived || !at.equal(m.placeOf(m.puzzle)) {
		m.leaveAddress() // it may hold what was shared before this change
		m.remember(at)
	}
}
