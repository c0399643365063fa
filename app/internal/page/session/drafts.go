package session

import (
	"encoding/json"
	"fmt"
	"slices"

	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
)

const draftKey = KeyPrefix + "draft:" // and a puzzle's ID

// A draft is the one text for each puzzle that version 1 of the page kept. It
// becomes an entry and a place, and is removed only once that entry is stored.
type draft struct {
	Version int `json:"v"`
	savedQuestion
	Text    string `json:"text"` // the person's own, kept even while an example or a seed was shown
	Example string `json:"example"`
	Seed    string `json:"seed"`

	puzzle *puzzle.Puzzle
	stored Forget
}

// key depends on the text alone, so a draft that two tabs read makes one entry.
func (d draft) key() string {
	return fmt.Sprintf("draft-%s-%s-%d", d.puzzle.ID, link.Sum(d.Text), len(d.Text))
}

func (d draft) showsText() bool {
	_, isExample := d.puzzle.Example(d.Example)
	return !isExample && d.Seed == "" && d.Text != ""
}

func (m *Model) recallDraft(p *puzzle.Puzzle, value string) {
	d := draft{puzzle: p, stored: Forget{Key: draftKey + p.ID, Value: value}}
	if json.Unmarshal([]byte(value), &d) != nil || d.Version != 1 {
		return
	}
	at := place{
		Version:       1,
		Puzzle:        p.ID,
		savedQuestion: d.savedQuestion,
		Example:       d.Example,
		Seed:          d.Seed,
		SeedOptions:   d.Options,
	}
	if d.showsText() {
		at.Entry = d.key()
	}
	m.memory.places[p.ID] = at
	if d.Text != "" {
		m.memory.drafts = append(m.memory.drafts, d)
	}
}

// migrateDrafts waits for the list, so as not to write over an entry that has been renamed.
func (m *Model) migrateDrafts() {
	for _, d := range m.memory.drafts {
		at := slices.IndexFunc(m.inputs.entries, func(entry Entry) bool { return entry.key == d.key() })
		if at >= 0 {
			m.addDraftTo(m.inputs.entries[at], d)
			continue
		}
		r := record{Version: 1, Made: m.inputs.lastMade + 1, Puzzle: d.puzzle.ID, About: firstWords(d.Text)}
		r.Part = d.Part
		if d.showsText() {
			r.savedQuestion = saveQuestion(inputOptions(d.puzzle, d.question(d.puzzle)))
		}
		m.write(
			m.inputs.add(Entry{record: r, key: d.key(), unsaved: &unsaved{text: d.Text, drafts: []Forget{d.stored}}}),
		)
	}
	m.memory.drafts = nil
}

// addDraftTo deals with a draft whose text already has an entry.
func (m *Model) addDraftTo(entry Entry, d draft) {
	if entry.unsaved == nil {
		m.forgetDrafts(entry.Puzzle, []Forget{d.stored})
		return
	}
	pending := *entry.unsaved
	pending.drafts = append(slices.Clone(pending.drafts), d.stored)
	entry.unsaved = &pending
	m.inputs.put(entry)
}

func (m *Model) forgetDrafts(id string, drafts []Forget) {
	for _, stored := range drafts {
		m.do(stored)
	}
	// A draft also said where the person was, and there is now room to say that anew.
	if at, found := m.memory.places[id]; found && drafts != nil {
		m.remember(at)
	}
}
