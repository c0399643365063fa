package session

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"example.com/workings/app/internal/words"
)

// A stored text is never overwritten. An edit stores the new text under a new key
// and removes the old one, in one step that reads nothing. So the step does not
// wait on a tab that is closing, and two tabs that edit one entry end with two:
//
//	tab A: write a1, remove k
//	tab B: write b1, remove k (already gone)

// unsaved is a text that only this tab is known to have.
type unsaved struct {
	text     string
	replaces []string // keys of earlier texts that storage may still hold
	drafts   []Forget // released drafts that it was read from
	refused  bool
}

func (e Entry) refused() bool { return e.unsaved != nil && e.unsaved.refused }

// storedKeys are all that storage may hold of an entry.
func (e Entry) storedKeys() (keys []string) {
	if e.unsaved != nil {
		keys = slices.Clone(e.unsaved.replaces)
	}
	if e.key != "" && !e.gone {
		keys = append(keys, e.key)
	}
	return keys
}

// store sends a write. A list that was asked for before it would no longer be true.
func (m *Model) store(effect Effect) {
	m.do(effect)
	if m.inputs.listing != 0 {
		m.inputs.outdated = true
		m.askList()
	}
}

func (m *Model) writeText(entry Entry, text string) {
	next := unsaved{text: text, replaces: entry.storedKeys()}
	if entry.unsaved != nil {
		next.drafts = entry.unsaved.drafts
		next.refused = entry.unsaved.refused
	}
	m.inputs.writes++
	entry.key = fmt.Sprint(m.inputs.tab, "-", m.inputs.writes)
	entry.unsaved = &next
	entry.empty = text == ""
	entry.gone = false
	m.write(entry)
}

func (m *Model) write(entry Entry) {
	m.inputs.put(entry)
	m.store(
		Write{Key: entry.key, Record: encode(entry.record), Text: entry.unsaved.text, Replaces: entry.unsaved.replaces},
	)
}

func (m *Model) describe(entry Entry) {
	m.inputs.put(entry)
	if !entry.refused() { // the next try at its text takes the record too
		m.store(Describe{Key: entry.key, Record: encode(entry.record)})
	}
}

func (m *Model) deleteEntry(entry Entry) {
	m.store(Delete{Keys: entry.storedKeys()})
	if entry.unsaved != nil {
		m.forgetDrafts(entry.Puzzle, entry.unsaved.drafts)
	}
	entry.gone = true
	entry.unsaved = nil
	m.inputs.put(entry)
}

// Written says whether storage took a text.
type Written struct{ Key, Err string }

func (e Written) apply(m *Model) {
	for _, entry := range m.inputs.entries {
		if entry.key != e.Key || entry.unsaved == nil {
			continue
		}
		wasRefused := entry.refused()
		if e.Err == "" {
			m.forgetDrafts(entry.Puzzle, entry.unsaved.drafts)
			entry.unsaved = nil
		} else {
			refused := *entry.unsaved
			refused.refused = true
			entry.unsaved = &refused
		}
		m.inputs.put(entry)
		if wasRefused && e.Err == "" {
			m.describe(entry)
			SaveAgain{}.apply(m) // storage is working again
		}
	}
}

// Described says whether storage took a record.
type Described struct{ Key, Err string }

func (e Described) apply(m *Model) {
	for _, entry := range m.inputs.entries {
		if e.Err != "" && entry.key == e.Key && entry.unsaved == nil && entry.Name != "" {
			m.notice = Notice{
				Text:  "The browser's storage refused a change to “" + entry.label() + "”. Its text is safe, but its name may not be.",
				Alert: true,
			}
		}
	}
}

// Deleted says whether storage let an entry go.
type Deleted struct{ Err string }

func (e Deleted) apply(m *Model) {
	if e.Err == "" {
		SaveAgain{}.apply(m) // there may be room now
		return
	}
	if m.inputs.listErr == "" { // or else it never held the entry
		m.notice = Notice{
			Text:  "The browser's storage refused to delete an input, so it is still in the list.",
			Alert: true,
		}
		m.inputs.outdated = true
	}
}

// SaveAgain retries whatever storage has refused.
type SaveAgain struct{}

func (SaveAgain) apply(m *Model) {
	for _, entry := range m.inputs.entries {
		if entry.refused() {
			m.write(entry)
		}
	}
	if m.inputs.listErr != "" {
		m.inputs.outdated = true
	}
}

// StorageWarning says what storage has refused, for as long as that is so.
func (m *Model) StorageWarning() string {
	var labels []string
	for _, entry := range m.inputs.entries {
		if entry.refused() {
			labels = append(labels, "“"+entry.label()+"”")
		}
	}
	const advice = " will be gone when this tab is closed or reloaded. Download what you need, or delete other inputs to make room."
	switch {
	case len(labels) > 3:
		return "The browser's storage is full or turned off, so " + words.Count(len(labels), "input") + advice
	case labels != nil:
		return "The browser's storage is full or turned off, so " + words.List(labels, "and") + advice
	case m.inputs.listErr != "":
		return "The browser's storage cannot be read, so any inputs that you saved are not listed."
	}
	return ""
}

// WouldLoseText reports whether leaving the page now might. A short text that is
// still being written is safe: the browser has all of it, and has been told to commit.
func (m *Model) WouldLoseText() bool {
	const short = 64 << 10
	return slices.ContainsFunc(m.inputs.entries, func(entry Entry) bool {
		return entry.refused() || entry.unsaved != nil && len(entry.unsaved.text) > short
	})
}

// StorageChanged says that another tab may have written to storage.
type StorageChanged struct{}

func (StorageChanged) apply(m *Model) { m.inputs.outdated = true }

// askStorage leaves a figure's storage untouched.
func (m *Model) askStorage() {
	if m.display.Figure {
		return
	}
	if !m.memory.asked {
		m.memory.asked = true
		m.inputs.outdated = true
		m.do(Recall{})
	}
	m.askList()
}

func (m *Model) askList() {
	if m.inputs.outdated {
		m.inputs.outdated = false
		m.inputs.lists++
		m.inputs.listing = m.inputs.lists
		m.do(List{ID: m.inputs.listing})
	}
}

// Listed is the record under each key.
type Listed struct {
	ID      int
	Records map[string]string
	Err     string
}

func (e Listed) apply(m *Model) {
	if e.ID != m.inputs.listing {
		return
	}
	m.inputs.listing = 0
	m.inputs.answered = true
	m.inputs.listErr = e.Err
	if e.Err == "" {
		m.mergeRecords(e.Records)
	}
	m.migrateDrafts()
}

func (m *Model) mergeRecords(stored map[string]string) {
	records := map[string]record{}
	for key, text := range stored {
		var r record
		if json.Unmarshal([]byte(text), &r) == nil && r.Version == 1 {
			records[key] = r
		}
	}

	entries := slices.Clone(m.inputs.entries)
	for i, entry := range entries {
		r, isStored := records[entry.key]
		switch {
		case entry.gone || entry.unsaved != nil:
		case isStored:
			entries[i].record = r
		default:
			entries[i].gone = true
			if entry.Number == m.doc.Source.Entry {
				m.say("This input has been changed or deleted outside this tab. Editing it here keeps a copy.")
			}
			if entry.Number == m.editor.Entry {
				m.say("This program has been changed or deleted outside this tab. Editing it here keeps a copy.")
			}
		}
		for _, key := range entry.storedKeys() {
			delete(records, key)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(records)) {
		entries = append(entries, Entry{Number: len(entries) + 1, record: records[key], key: key})
		m.inputs.lastMade = max(m.inputs.lastMade, records[key].Made)
	}
	m.inputs.entries = entries
}
