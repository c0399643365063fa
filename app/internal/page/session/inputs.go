package session

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/workings/app/internal/words"
)

// inputs is the person's entries, and how they stand with storage.
type inputs struct {
	entries  Entries
	lastMade int64
	// shown is what was last noted of the entry on show. Comparing with the stored
	// record instead would set two tabs correcting each other for ever.
	shown description

	tab    string
	writes int

	listing  int // the ID of the List that is on its way, or 0
	lists    int
	answered bool // a List has been, one way or the other
	outdated bool
	listErr  string
}

type description struct {
	entry           int
	question, about string
}

// put copies the list, since a view may hold the old one.
func (in *inputs) put(entry Entry) {
	entries := slices.Clone(in.entries)
	if entry.Number > len(entries) {
		entries = append(entries, entry)
	}
	entries[entry.Number-1] = entry
	in.entries = entries
}

func (in *inputs) add(entry Entry) Entry {
	entry.Number = len(in.entries) + 1
	in.lastMade = max(in.lastMade, entry.Made)
	in.put(entry)
	return entry
}

// addEntry returns the number of a new entry, which is stored once it is on show.
// A figure keeps none.
func (m *Model) addEntry(r record) int {
	if m.display.Figure {
		return 0
	}
	r.Version = 1
	r.Made = m.inputs.lastMade + 1
	return m.inputs.add(Entry{record: r}).Number
}

// reviveEntry has an entry that is gone stored again once it is on show.
func (m *Model) reviveEntry(number int) {
	if entry, found := m.inputs.entries.find(number); found && entry.gone {
		entry.revision = 0
		m.inputs.put(entry)
	}
}

// Entries is the person's own inputs.
func (m *Model) Entries() Entries { return m.inputs.entries }

// Entry is the one on show or on its way, if the input is one.
func (m *Model) Entry() (Entry, bool) {
	number := m.doc.Source.Entry
	if m.opening != nil {
		number = m.opening.entry
	}
	entry, found := m.inputs.entries.find(number)
	return entry, found && !entry.gone
}

// saveInput brings storage up to the entry on show.
func (m *Model) saveInput() {
	source, before := m.doc.Source, m.inputs.shown
	if left, found := m.inputs.entries.find(before.entry); found && left.Number != source.Entry {
		m.inputs.shown = description{}
		if left.empty && left.Name == "" && !left.gone {
			m.deleteEntry(left)
		}
	}
	entry, found := m.inputs.entries.find(source.Entry)
	if !found || m.display.Figure {
		return
	}

	now := description{
		entry:    entry.Number,
		question: fmt.Sprint(inputOptions(m.puzzle, m.doc.Question)),
		about:    m.about(entry),
	}
	m.inputs.shown = now
	if now == before && entry.revision == source.Revision {
		return
	}
	stored := encode(entry.record)
	entry.About = now.about
	entry.savedQuestion = saveQuestion(inputOptions(m.puzzle, m.doc.Question))
	switch {
	case entry.revision != source.Revision:
		entry.revision = source.Revision
		m.writeText(entry, source.Text)
	case !entry.gone && encode(entry.record) != stored:
		m.describe(entry)
	}
}

// about says what the text on show is. It keeps the old words until new ones are known.
func (m *Model) about(entry Entry) string {
	switch read := m.solution.read; {
	case read != nil:
		return strings.TrimSuffix(words.Sentence(read.Read), ".")
	case m.failed() || entry.About == "":
		return firstWords(m.doc.Source.Text)
	}
	return entry.About
}

// Rename gives the entry on show a name. With none, it is listed by what it holds.
type Rename struct{ Name string }

func (e Rename) apply(m *Model) {
	if entry, found := m.Entry(); found {
		entry.Name = e.Name
		m.describe(entry)
	}
}

// DeleteEntry deletes the entry on show, and shows an example.
type DeleteEntry struct{ Number int }

func (e DeleteEntry) apply(m *Model) {
	entry, found := m.Entry()
	if !found || entry.Number != e.Number || m.opening != nil && !m.failed() {
		return
	}
	notice := "Deleted “" + entry.label() + "”."
	wasRead := m.opening == nil
	m.deleteEntry(entry)
	ChooseExample{ID: m.puzzle.Examples[0].ID}.apply(m)
	if wasRead && m.CanUndo() {
		m.history.last().deleted = entry.Number
		notice += " Undo brings it back."
	}
	m.say(notice)
}

// Download saves the input on show as a file.
type Download struct{}

func (Download) apply(m *Model) {
	entry, _ := m.Entry()
	name := cmp.Or(strings.TrimSpace(entry.Name), m.puzzle.ID)
	if path.Ext(name) == "" {
		name += ".txt"
	}
	if m.hasText() {
		m.do(SaveText{Name: name, Text: m.doc.Source.Text})
	}
}
