package session

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/workings/app/internal/words"
)

// A Store is the person's entries, and how they stand with the browser's storage.
//
// A stored text is never overwritten. An edit stores the new text under a new key
// and removes the old one, in one step that reads nothing. So the step does not
// wait on a tab that is closing, and two tabs that edit one entry end with two:
//
//	tab A: write a1, remove k
//	tab B: write b1, remove k (already gone)
type Store struct {
	entries  []*Entry // all that this tab has known
	drafts   []draft  // until they have become entries
	twins    twins
	lastMade int64
	tab      string
	writes   int
	// shown is what was last noted of the entry on show. Comparing with the stored
	// record instead would set two tabs correcting each other for ever.
	shown description

	lists      int  // the ID of the last List
	listing    bool // it is on its way
	answered   bool // a List has been, one way or the other
	unreadable bool
	outdated   bool
}

type description struct {
	entry           int
	question, about string
}

func (s *Store) add(r record) *Entry {
	r.Version = 1
	r.Made = cmp.Or(r.Made, s.lastMade+1)
	s.lastMade = max(s.lastMade, r.Made)
	entry := &Entry{Number: len(s.entries) + 1, record: r}
	s.entries = append(s.entries, entry)
	return entry
}

// update leaves a figure's storage untouched.
func (s *Store) update(m *Model) {
	switch {
	case m.Display.Figure:
	case s.lists == 0:
		m.do(Recall{})
		s.list(m)
	case s.outdated:
		s.list(m)
	}
}

func (s *Store) list(m *Model) {
	s.outdated = false
	s.listing = true
	s.lists++
	m.do(List{ID: s.lists})
}

// change sends a write. A list that was asked for before it would no longer be true.
func (s *Store) change(m *Model, effect Effect) {
	m.do(effect)
	if s.listing {
		s.list(m)
	}
}

func (s *Store) writeText(m *Model, entry *Entry, text string) {
	entry.unsaved = cmp.Or(entry.unsaved, &unsaved{})
	entry.unsaved.replaces = entry.storedKeys()
	entry.unsaved.text = text
	s.writes++
	entry.key = fmt.Sprint(s.tab, "-", s.writes)
	entry.empty = text == ""
	entry.Gone = false
	s.write(m, entry)
}

func (s *Store) write(m *Model, e *Entry) {
	s.change(m, Write{Key: e.key, Record: encode(e.record), Text: e.unsaved.text, Replaces: e.unsaved.replaces})
}

func (s *Store) describe(m *Model, entry *Entry) {
	if !entry.refused() { // the next try at its text takes the record too
		s.change(m, Describe{Key: entry.key, Record: encode(entry.record)})
	}
}

func (s *Store) delete(m *Model, entry *Entry) {
	s.change(m, Delete{Keys: entry.storedKeys()})
	entry.settle(m)
	entry.Gone = true
}

// leave deletes an entry that the person has left with neither text nor name.
func (s *Store) leave(m *Model, number int) {
	if entry := s.Entry(number); entry.empty && entry.Name == "" && !entry.Gone {
		s.delete(m, entry)
	}
}

// saveInput brings storage up to the entry on show.
func (s *Store) saveInput(m *Model) {
	source, before := m.Doc.Source, s.shown
	if before.entry != source.Entry {
		s.shown = description{}
		s.leave(m, before.entry)
	}
	if source.Entry == 0 || m.Display.Figure {
		return
	}
	entry, question := s.Entry(source.Entry), saveWithInput(m.Puzzle, m.Doc.Question)
	s.shown = description{entry: entry.Number, question: fmt.Sprint(question), about: about(m, entry)}
	if s.shown == before && entry.revision == source.Revision {
		return
	}
	stored := encode(entry.record)
	entry.About = s.shown.about
	entry.Start = firstWords(source.Text)
	entry.savedQuestion = question
	switch {
	case entry.revision != source.Revision:
		entry.revision = source.Revision
		s.writeText(m, entry, source.Text)
	case !entry.Gone && encode(entry.record) != stored:
		s.describe(m, entry)
	}
}

// about says what the text on show is. It keeps the old words until new ones are known.
func about(m *Model, entry *Entry) string {
	switch read := m.Solution.Read; {
	case read != nil:
		return strings.TrimSuffix(words.Sentence(read.Read), ".")
	case m.Failed() || entry.About == "":
		return firstWords(m.Doc.Source.Text)
	}
	return entry.About
}

// Written says whether storage took a text.
type Written struct {
	Key    string
	Failed bool
}

func (e Written) apply(m *Model) {
	for _, entry := range m.Store.entries {
		switch {
		case entry.key != e.Key || entry.unsaved == nil:
		case e.Failed:
			entry.unsaved.refused = true
		case entry.refused(): // storage is working again
			entry.settle(m)
			m.Store.describe(m, entry)
			SaveAgain{}.apply(m)
		default:
			entry.settle(m)
		}
	}
}

// Described says whether storage took a record.
type Described Written

func (e Described) apply(m *Model) {
	for _, entry := range m.Store.entries {
		if e.Failed && entry.key == e.Key && entry.unsaved == nil && entry.Name != "" {
			refusal := "The browser's storage refused a change to " + entry.quoted()
			m.alert(refusal + ". Its text is safe, but its name may not be.")
		}
	}
}

// Deleted says whether storage let an entry go.
type Deleted struct{ Failed bool }

func (e Deleted) apply(m *Model) {
	switch {
	case !e.Failed:
		SaveAgain{}.apply(m) // there may be room now
	case !m.Store.unreadable: // or else it never held the entry
		m.alert("The browser's storage refused to delete an input, so it is still in the list.")
		m.Store.outdated = true
	}
}

// SaveAgain retries whatever storage has refused.
type SaveAgain struct{}

func (SaveAgain) apply(m *Model) {
	s := &m.Store
	for _, entry := range s.entries {
		if entry.refused() {
			s.write(m, entry)
		}
	}
	s.outdated = s.outdated || s.unreadable
}

// Warning says what storage has refused, for as long as that is so.
func (s *Store) Warning() string {
	var labels []string
	for _, entry := range s.entries {
		if entry.refused() {
			labels = append(labels, entry.quoted())
		}
	}
	if len(labels) > 3 {
		labels = []string{words.Count(len(labels), "input")}
	}
	switch {
	case labels != nil:
		return "The browser's storage is full or turned off, so " + words.List(labels, "and") +
			" will be gone when this tab is closed or reloaded. " +
			"Download what you need, or delete other inputs to make room."
	case s.unreadable:
		return "The browser's storage cannot be read, so any inputs that you saved are not listed."
	}
	return ""
}

// WouldLoseText reports whether leaving the page now might. A short text that is
// still being written is safe: the browser has all of it, and has been told to commit.
func (s *Store) WouldLoseText() bool {
	const short = 64 << 10
	return slices.ContainsFunc(s.entries, func(entry *Entry) bool {
		return entry.refused() || entry.unsaved != nil && len(entry.unsaved.text) > short
	})
}

// StorageChanged says that another tab may have written to storage.
type StorageChanged struct{}

func (StorageChanged) apply(m *Model) { m.Store.outdated = true }

// Listed is the record under each key.
type Listed struct {
	ID      int
	Records map[string]string
	Failed  bool
}

func (e Listed) apply(m *Model) {
	s := &m.Store
	if e.ID != s.lists {
		return
	}
	s.listing = false
	s.answered = true
	s.unreadable = e.Failed
	if !e.Failed {
		s.merge(m, e.Records)
	}
	s.adoptDrafts(m)
}

func (s *Store) merge(m *Model, stored map[string]string) {
	const news = " has been changed or deleted outside this tab. Editing it here keeps a copy."
	records := map[string]record{}
	for key, text := range stored {
		var r record
		if json.Unmarshal([]byte(text), &r) == nil && r.Version == 1 {
			records[key] = r
		}
	}
	for _, entry := range s.entries {
		r, isStored := records[entry.key]
		for _, key := range entry.storedKeys() {
			delete(records, key)
		}
		switch {
		case entry.Gone || entry.unsaved != nil:
		case isStored:
			entry.record = r
		default:
			entry.Gone = true
			if entry.Number == m.Doc.Source.Entry {
				m.say("This input" + news)
			}
			if entry.Number == m.Editor.Entry {
				m.say("This program" + news)
			}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(records)) {
		s.add(records[key]).key = key
	}
}

// isWriting reports whether a text is on its way into storage.
func (s *Store) isWriting() bool {
	return slices.ContainsFunc(s.entries, func(entry *Entry) bool { return entry.unsaved != nil && !entry.refused() })
}
