// Package doc is what the page and the command both work on: an input, a
// question about it, and a way of looking at the steps. Undo, saved inputs and
// links all hold a Doc.
//
// The values here are never changed in place, so a copy may share their maps.
package doc

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/listing"
	"example.com/workings/app/internal/scene"
	"example.com/workings/app/internal/words"
)

// A Doc is one scene.
type Doc struct {
	Source   Source
	Question Question
	Look     Look
}

// A Look is which part of a run is on show.
type Look struct {
	Step   string `json:",omitempty"` // the last if empty
	View   string `json:",omitempty"` // the whole picture if empty
	Cursor string `json:",omitempty"` // the selected cell
	Panels string `json:",omitempty"` // those open, joined by commas; the exhibit's choice if empty
}

// A Display is how a Doc is presented. A link can say, but undo leaves it alone.
type Display struct {
	Hide     bool   `json:",omitempty"` // spoilers
	Theme    string `json:",omitempty"`
	Play     bool   `json:",omitempty"` // when first seen
	Language string `json:",omitempty"` // of the listing

	Figure   bool   `json:",omitempty"` // in someone else's page
	Caption  string `json:",omitempty"`
	Controls string `json:",omitempty"`
	Listing  string `json:",omitempty"` // the author's own, in place of ours
	Lines    string `json:",omitempty"` // gives its lines our names
}

// Resolve checks a Doc against its exhibit, fills in the defaults, and fetches
// the text of an example or a seed.
func (d Doc) Resolve(ctx context.Context, ex *exhibit.Exhibit) (Doc, error) {
	question, err := d.Question.Resolve(ex)
	if err != nil {
		return d, err
	}
	d.Question = question.Keeping(ex, exhibit.WithInput)
	if err := d.Look.Check(); err != nil {
		return d, err
	}
	d.Source.SeedOptions = question.SeedOptions(ex)
	d.Source, err = d.Source.Resolve(ctx, ex)
	return d, err
}

// Check reports a step or a view that cannot be read.
func (l Look) Check() error {
	if _, ok := ParseStep(l.Step); !ok && l.Step != "" {
		return fmt.Errorf("the step %q is not a whole number from 0 up", words.Clip(l.Step))
	}
	if l.View == "" {
		return nil
	}
	_, err := scene.ParseView(l.View)
	return err
}

// Check reports an unknown theme, and a listing that cannot be lit.
func (d Display) Check() error {
	if !slices.Contains([]string{"", "auto", "light", "dark"}, d.Theme) {
		return fmt.Errorf("there is no theme %q; use light, dark or auto", words.Clip(d.Theme))
	}
	if d.Listing == "" {
		return nil
	}
	_, err := listing.Own(d.Listing, d.Lines)
	return err
}

// ParseStep reads a step's number, with or without digit grouping.
func ParseStep(text string) (*big.Int, bool) {
	step, ok := exhibit.ParseNumber(text)
	return step, ok && step.Sign() >= 0
}
