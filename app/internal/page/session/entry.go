package session

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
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
	// Editable says that the text was typed here, or is the copy that a first edit made.
	Editable bool `json:"editable,omitempty"`
	savedQuestion

	// A program has these.
	For      string `json:"for,omitempty"`      // the name of the puzzle that was on show
	Language string `json:"language,omitempty"` // if it was not left to be recognised
}

// A savedQuestion is a question as records, places and drafts hold it.
type savedQuestion struct {
	Part    int               `json:"part"`
	Method  string            `json:"method,omitempty"`
	Options map[string]string `json:"options,omitempty"`
}

func saveQuestion(question doc.Question) savedQuestion {
	return savedQuestion{Part: question.Part, Method: question.Method, Options: question.Options}
}

// question drops settings that are not sound, which must not cost the text.
func (s savedQuestion) question(p *puzzle.Puzzle) doc.Question {
	question := soundQuestion(p, doc.Question{Part: s.Part, Method: s.Method, Options: s.Options})
	return question.Keeping(p, puzzle.WithInput)
}

// inputOptions keeps the options that belong to one input.
func inputOptions(p *puzzle.Puzzle, question doc.Question) doc.Question {
	return question.Without(p, func(option puzzle.Option) bool { return option.Lifetime != puzzle.WithInput })
}

func encode(value any) string {
	text, _ := json.Marshal(value) // our own types, which always encode
	return string(text)
}

// An Entry is one of the person's own inputs or programs.
type Entry struct {
	Number int // names it in this tab
	record

	key      string   // in storage; each text has its own
	revision int      // of the text under that key, if this tab has seen it
	empty    bool     // that text is
	unsaved  *unsaved // until storage says that it has the text
	gone     bool     // deleted, or replaced by another tab; undo or an edit brings it back
}

func (e Entry) label() string { return cmp.Or(strings.TrimSpace(e.Name), e.About, "An input") }

// firstWords names a text that has not been read.
func firstWords(text string) string {
	text = strings.TrimLeftFunc(text, unicode.IsSpace)
	start := strings.Join(strings.Fields(text[:min(len(text), 200)]), " ")
	return cmp.Or(words.Clip(strings.ToValidUTF8(start, "")), "Empty")
}

// Entries is every entry that this tab has known.
type Entries []Entry

// A MenuItem is an entry as the menu offers it.
type MenuItem struct {
	Number int
	Label  string
}

// Of lists a puzzle's entries, newest first, with no two labels alike.
func (entries Entries) Of(id string) (items []MenuItem) {
	oldestFirst := slices.SortedStableFunc(
		slices.Values(entries),
		func(a, b Entry) int { return cmp.Compare(a.Made, b.Made) },
	)
	seen := map[string]int{}
	for _, entry := range oldestFirst {
		if entry.gone || entry.Puzzle != id {
			continue
		}
		label := entry.label()
		seen[label]++
		if count := seen[label]; count > 1 {
			label = fmt.Sprintf("%s (%d)", label, count)
		}
		if entry.refused() {
			label += " (not saved)"
		}
		items = append(items, MenuItem{Number: entry.Number, Label: label})
	}
	slices.Reverse(items)
	return items
}

// Entries are numbered from 1, and never removed.
func (entries Entries) find(number int) (Entry, bool) {
	if number < 1 || number > len(entries) {
		return Entry{}, false
	}
	return entries[number-1], true
}

// at finds the entry that a place names or, if that has been edited, what it became.
func (entries Entries) at(p place) (match Entry, found bool) {
	for _, entry := range entries {
		switch {
		case entry.gone || entry.Puzzle != p.Puzzle:
		case entry.key == p.Entry:
			return entry, true
		case entry.Made == p.Made:
			match, found = entry, true
		}
	}
	return match, found
}
