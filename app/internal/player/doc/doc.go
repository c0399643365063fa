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

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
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
	Span   string `json:",omitempty"` // what the view framed, all of which is kept in sight
	Cursor string `json:",omitempty"` // the selected cell
	Panels string `json:",omitempty"` // those open, joined by commas; the puzzle's choice if empty
}

// Resolve checks a Doc against its puzzle, fills in the defaults, and fetches
// the text of an example or a seed.
func (d Doc) Resolve(ctx context.Context, p *puzzle.Puzzle) (Doc, error) {
	question, err := d.Question.Resolve(p)
	if err != nil {
		return d, err
	}
	d.Question = question.Keeping(p, puzzle.WithInput)
	if err := d.Look.Check(); err != nil {
		return d, err
	}
	d.Source.SeedOptions = question.SeedOptions(p)
	d.Source, err = d.Source.Resolve(ctx, p)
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
	if _, ok := scene.ParseSpan(l.Span); !ok && l.Span != "" {
		return fmt.Errorf("the span %q is not across,down; leave it out", words.Clip(l.Span))
	}
	_, err := scene.ParseView(l.View)
	return err
}

// ParseStep reads a step's number, with or without digit grouping.
func ParseStep(text string) (*big.Int, bool) {
	step, ok := puzzle.ParseNumber(text)
	return step, ok && step.Sign() >= 0
}
