package session

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// A record is what is stored beside an entry's text. Its format is a promise:
// fields may be added, but these keep their meaning.
type record struct {
	Version int    `json:"v"`
	Made    int64  `json:"made"` // orders the list, and outlasts edits
	Puzzle  string `json:"puzzle"`
	Name    string `json:"name,omitempty"`  // the person's, or a file's
	About   string `json:"about,omitempty"` // what was read in the text
	Start   string `json:"start,omitempty"` // its first words
	// Editable says that the text was typed here, or is the copy that a first edit made.
	Editable bool `json:"editable,omitempty"`
	savedQuestion

	// A program has these.
	For      string `json:"for,omitempty"`      // the name of the puzzle that was on show
	Language string `json:"language,omitempty"` // if it was not left to be recognised
	Layers   string `json:"layers,omitempty"`   // that the person has hidden, added or swapped
}

// Programs stands for a puzzle in a program's record. Programs are listed for every puzzle.
const Programs = "program"

// A savedQuestion is a question as records, places and drafts hold it.
type savedQuestion struct {
	Part    int               `json:"part"`
	Method  string            `json:"method,omitempty"`
	Options map[string]string `json:"options,omitempty"`
}

// saveQuestion leaves out the person's own method, which would reopen with no picture.
func saveQuestion(question doc.Question) savedQuestion {
	if question.Method == puzzle.Mine {
		question.Method = ""
	}
	return savedQuestion{Part: question.Part, Method: question.Method, Options: question.Options}
}

// saveWithInput keeps the options that belong to one input.
func saveWithInput(p *puzzle.Puzzle, question doc.Question) savedQuestion {
	isOther := func(option puzzle.Option) bool { return option.Lifetime != puzzle.WithInput }
	return saveQuestion(question.Without(p, isOther))
}

// question drops settings that are not sound, which must not cost the text.
func (s savedQuestion) question(p *puzzle.Puzzle) doc.Question {
	question := soundQuestion(p, doc.Question{Part: s.Part, Method: s.Method, Options: s.Options})
	return question.Keeping(p, puzzle.WithInput)
}

func encode(value any) string {
	text, _ := json.Marshal(value) // our own types, which always encode
	return string(text)
}

// An Entry is one of the person's own inputs or programs.
type Entry struct {
	Number int  // names it in this tab, from 1
	Gone   bool // deleted, or replaced by another tab; undo or an edit brings it back
	record

	key      string   // in storage; each text has its own
	revision int      // of the text under that key, if this tab has seen it
	empty    bool     // that text is
	unsaved  *unsaved // until storage says that it has the text
}

// unsaved is a text that only this tab is known to have.
type unsaved struct {
	text     string
	replaces []string // keys of earlier texts that storage may still hold
	drafts   []Forget // released drafts that it was read from
	refused  bool
}

func (e *Entry) refused() bool { return e.unsaved != nil && e.unsaved.refused }

// storedKeys are all that storage may hold of an entry.
func (e *Entry) storedKeys() (keys []string) {
	if e.unsaved != nil {
		keys = slices.Clone(e.unsaved.replaces)
	}
	if e.key != "" && !e.Gone {
		keys = append(keys, e.key)
	}
	return keys
}

func (e *Entry) place() place {
	return place{Version: 1, Puzzle: e.Puzzle, Entry: e.key, Made: e.Made}
}

func (e *Entry) label() string { return cmp.Or(strings.TrimSpace(e.Name), e.About, "An input") }

func (e *Entry) quoted() string { return "“" + e.label() + "”" }

func (e *Entry) unreadable() string {
	return "The browser's storage could not read " + e.quoted() + "."
}

// fileName takes what it lacks from a plain one.
func (e *Entry) fileName(plain string) string {
	name := cmp.Or(strings.TrimSpace(e.Name), plain)
	if path.Ext(name) == "" {
		name += path.Ext(plain)
	}
	return name
}

// firstWords names a text that has not been read.
func firstWords(text string) string {
	text = strings.TrimLeftFunc(text, unicode.IsSpace)
	start := strings.Join(strings.Fields(text[:min(len(text), 200)]), " ")
	return cmp.Or(words.Clip(strings.ToValidUTF8(start, "")), "Empty")
}

// Entry finds one by its number. If there is none, it returns a blank one that is Gone.
func (s *Store) Entry(number int) *Entry {
	if number < 1 || number > len(s.entries) {
		return &Entry{Gone: true}
	}
	return s.entries[number-1]
}

// at finds the entry that a place names or, if that has been edited, what it became. It may be nil.
func (s *Store) at(p place) (match *Entry) {
	for _, entry := range s.entries {
		switch {
		case entry.Gone || entry.Puzzle != p.Puzzle:
		case entry.key == p.Entry:
			return entry
		case entry.Made == p.Made:
			match = entry
		}
	}
	return match
}

// Menu lists the entries of a puzzle, or the Programs, newest first and with no two labels alike. An ID is a number.
func (s *Store) Menu(id string) (items []puzzle.Choice) {
	listed := slices.DeleteFunc(slices.Clone(s.entries), func(e *Entry) bool { return e.Gone || e.Puzzle != id })
	slices.SortStableFunc(listed, func(a, b *Entry) int { return cmp.Compare(a.Made, b.Made) })
	sharers := map[string]int{}
	for _, entry := range listed {
		for _, label := range entry.labels() {
			sharers[label]++
		}
	}
	seen := map[string]int{}
	for _, entry := range listed {
		labels := entry.labels()
		label := labels[max(0, slices.IndexFunc(labels, func(label string) bool { return sharers[label] == 1 }))]
		seen[label]++
		if count := seen[label]; count > 1 {
			label = fmt.Sprintf("%s (%d)", label, count)
		}
		if entry.refused() {
			label += " (not saved)"
		}
		items = append(items, puzzle.Choice{ID: strconv.Itoa(entry.Number), Label: label})
	}
	slices.Reverse(items)
	return items
}

// labels are ways to tell an entry from others, the plainest first.
func (e *Entry) labels() []string {
	labels := []string{e.label()}
	for _, detail := range []string{e.About, e.Start} {
		if detail != "" && detail != e.label() {
			labels = append(labels, e.label()+": "+detail)
		}
	}
	return labels
}

// Rename gives an entry a name. With none, it is listed by what it holds.
type Rename struct {
	Number int
	Name   string
}

func (e Rename) apply(m *Model) {
	if entry := m.Store.Entry(e.Number); !entry.Gone {
		entry.Name = e.Name
		m.Store.describe(m, entry)
	}
}
