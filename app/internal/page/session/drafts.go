package session

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
)

// A draft is the one text for each puzzle that version 1 of the page kept. It
// becomes an entry and a place, and is removed only once that entry is stored.
type draft struct {
	record    record
	key, text string
	stored    Forget
}

func recallDraft(m *Model, p *puzzle.Puzzle, value string) {
	var old struct {
		place
		Text string `json:"text"` // the person's own, kept even while an example or a seed was shown
	}
	if json.Unmarshal([]byte(value), &old) != nil || old.Version != 1 {
		return
	}
	d := draft{
		record: record{Puzzle: p.ID, About: firstWords(old.Text), savedQuestion: savedQuestion{Part: old.Part}},
		// The key depends on the text alone, so a draft that two tabs read makes one entry.
		key:    fmt.Sprintf("draft-%s-%s-%d", p.ID, link.Sum(old.Text), len(old.Text)),
		text:   old.Text,
		stored: Forget{Key: draftKey + p.ID, Value: value},
	}
	at := old.place
	at.SeedOptions = at.Options
	if _, isExample := p.Example(at.Example); !isExample && at.Seed == "" && d.text != "" {
		at.Entry = d.key
		d.record.savedQuestion = saveWithInput(p, at.question(p))
	}
	m.memory.places[p.ID] = at
	if d.text != "" {
		m.Store.drafts = append(m.Store.drafts, d)
	}
}

// adoptDrafts waits for the list, so as not to write over an entry that has been renamed.
func (s *Store) adoptDrafts(m *Model) {
	for _, d := range s.drafts {
		switch at := slices.IndexFunc(s.entries, func(entry *Entry) bool { return entry.key == d.key }); {
		case at < 0:
			entry := s.add(d.record)
			entry.key = d.key
			entry.unsaved = &unsaved{text: d.text, drafts: []Forget{d.stored}}
			s.write(m, entry)
		case s.entries[at].unsaved == nil:
			forgetDraft(m, d.record.Puzzle, d.stored)
		default:
			unsaved := s.entries[at].unsaved
			unsaved.drafts = append(unsaved.drafts, d.stored)
		}
	}
	s.drafts = nil
}

// settle is for a text that need no longer be kept here, nor in the drafts that it came from.
func (e *Entry) settle(m *Model) {
	for _, stored := range cmp.Or(e.unsaved, &unsaved{}).drafts {
		forgetDraft(m, e.Puzzle, stored)
	}
	e.unsaved = nil
}

func forgetDraft(m *Model, id string, stored Forget) {
	m.do(stored)
	m.memory.keepPlace(m, m.memory.placeOf(id)) // the draft also said where the person was
}
