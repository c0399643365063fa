//go:build js

package ui

import (
	"context"
	"encoding/json"

	"example.com/workings/app/internal/catalog"
	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/player"
)

// A draft is what is stored for each puzzle. Its format is a promise: fields may
// be added, but these keep their meaning.
type draft struct {
	Version int               `json:"v"`
	Part    int               `json:"part"`
	Method  string            `json:"method,omitempty"`
	Options map[string]string `json:"options,omitempty"`
	Text    string            `json:"text"` // the person's own, kept while an example or a seed is shown
	Example string            `json:"example,omitempty"`
	Seed    string            `json:"seed,omitempty"`
}

const (
	draftKey  = "workings:draft:"
	puzzleKey = "workings:puzzle"
	hideKey   = "workings:hide"
	// mostDraft leaves room for every puzzle in the 5 MB that browsers allow.
	mostDraft = 1_200_000
)

// Each value is stored twice. The tab's copy is read first, so two tabs each
// keep their own work across a reload; the lasting one is for the next visit.
var stores = []string{"sessionStorage", "localStorage"}

func stored(key string) (values []string) {
	for _, store := range stores {
		if value := js.Self().Guarded(store).Call("getItem", key); value.IsText() {
			values = append(values, value.Text())
		}
	}
	return values
}

func store(key, value string) (saved bool) {
	saved = true
	for _, store := range stores {
		saved = js.Self().Guarded(store).Call("setItem", key, value).Err() == nil && saved
	}
	return saved
}

func (p *page) lastPuzzle() *exhibit.Exhibit {
	for _, id := range stored(puzzleKey) {
		if ex, err := catalog.Find(id); err == nil {
			return ex
		}
	}
	return catalog.All[0]
}

// openDraft shows a puzzle as it was left, or its first example if no sound draft is stored.
func (p *page) openDraft(ex *exhibit.Exhibit) {
	state := link.State{Puzzle: ex.ID, Part: 1, Example: ex.Examples[0].ID}
	if p.source.fromLink = false; p.source.broken {
		p.source = source{}
	} else if p.state.Puzzle != "" {
		p.remember()
	}
	p.source.ownText, p.notice = "", ""
	for _, value := range stored(draftKey + ex.ID) {
		var d draft
		if json.Unmarshal([]byte(value), &d) != nil || d.Version != 1 {
			continue
		}
		// Settings that are not sound are dropped, and the text is still kept.
		if checked, err := player.Resolve(context.Background(), ex, link.State{Part: d.Part, Method: d.Method, Options: d.Options, HasText: true}); err == nil {
			state = checked
		}
		_, known := ex.Example(d.Example)
		if state.Example, state.Seed, state.HasText = "", d.Seed, !known && d.Seed == ""; known {
			state.Example = d.Example
		}
		if p.source.ownText = d.Text; state.HasText {
			state.Text = d.Text
		}
		break
	}
	state.Hide = prefersHidden()
	p.load(state)
}

func (p *page) saveDraft() {
	if p.figure.on || p.source.fromLink {
		return
	}
	if p.source.inAddress { // or a reload would open that, and not this
		p.source.inAddress = false
		replaceAddress(ownAddress())
	}
	d := draft{1, p.state.Part, p.state.Method, p.state.Options, p.source.ownText, p.state.Example, p.state.Seed}
	if p.state.HasText {
		d.Text = p.state.Text
	}
	if len(d.Text) > mostDraft {
		p.say("This input is too large to save, so it will not survive a reload.")
		return
	}
	value, err := json.Marshal(d)
	if saved := err == nil && store(draftKey+p.exhibit.ID, string(value)) && store(puzzleKey, p.exhibit.ID); !saved && p.state.HasText {
		p.say("The browser's storage is full or turned off, so this input may not survive a reload.")
	}
}
