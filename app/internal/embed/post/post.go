// Package post adds recordings to the figures in a page of HTML, and changes nothing else.
package post

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	"example.com/workings/app/internal/embed/figure"
	"example.com/workings/app/internal/embed/recording"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/listing"
	"example.com/workings/app/internal/puzzles"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/input"
)

// A Note is about the figure that starts on a line.
type Note struct {
	Line int
	Text string
}

// Record replaces any recordings that the page has. If it loads no embed.js, its
// first figure gets the script too. The site is where figures go live, or "".
// An error is an *input.Error, at the figure that has the fault.
func Record(ctx context.Context, page []byte, site string) (recorded []byte, notes []Note, err error) {
	found := scan(page)
	at := position{page: page, line: 1}
	needsScript, done := !found.loadsScript, 0
	for _, f := range found.figures {
		if f.kept && f.closed {
			continue
		}
		at.moveTo(f.start)
		child, said, err := f.record(ctx, cmp.Or(site, f.site))
		if err != nil && ctx.Err() == nil {
			err = &input.Error{Line: at.line, Column: at.column(), Message: "this figure cannot be recorded: " + describe(err)}
		}
		if err != nil {
			return nil, nil, err
		}
		for _, text := range said {
			notes = append(notes, Note{at.line, text})
		}
		if needsScript && child != "" && !f.inert {
			child += recording.ScriptTag(figure.Script())
			needsScript = false
		}
		recorded = append(recorded, page[done:f.inside]...)
		recorded = append(recorded, child...)
		done = f.inside
		for _, old := range f.ours {
			recorded = append(recorded, page[done:old[0]]...)
			done = old[1]
		}
	}
	return append(recorded, page[done:]...), notes, nil
}

func describe(err error) string {
	if placed, ok := errors.AsType[*input.Error](err); ok {
		return fmt.Sprintf("line %d, column %d of its input: %s", placed.Line, placed.Column, placed.Message)
	}
	if errors.Is(err, link.ErrDamaged) {
		return "its input does not match its \"sum\"; if you have edited it, remove that attribute"
	}
	return err.Error()
}

// A position only moves forward, so that a page is counted through once.
type position struct {
	page         []byte
	offset, line int
}

func (p *position) moveTo(offset int) {
	p.line += bytes.Count(p.page[p.offset:offset], []byte("\n"))
	p.offset = offset
}

func (p *position) column() int {
	before := p.page[:p.offset]
	return utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
}

func (f *element) record(ctx context.Context, site string) (child string, notes []string, err error) {
	switch {
	case !f.closed:
		return "", nil, errors.New("it has no </workings-figure>")
	case f.live:
		return "", []string{"left live, as it asks"}, nil
	}
	linked, err := puzzles.Decode(link.Fragment(f.pairs))
	if err != nil {
		return "", nil, err
	}
	p, err := player.OpenDoc(ctx, linked.Puzzle, &linked.Doc)
	if err != nil {
		return "", nil, err
	}
	r, warnings, err := Make(ctx, p, linked)
	if err != nil {
		return "", nil, err
	}
	child = r.Child(linked.Display, site, link.Stamp(f.pairs))
	summary := r.Summary() + "; " + recording.Size(child)
	return child, slices.Concat([]string{summary}, p.Input.Summary().Remarks, warnings), nil
}

// Make records a figure with its code, and lists what it asks for in vain.
func Make(ctx context.Context, p *player.Player, linked puzzles.Linked) (*recording.Recording, []string, error) {
	code, warning, err := codeOf(p, linked.Display)
	if err != nil {
		return nil, nil, err
	}
	r, err := recording.Make(ctx, p, recording.Request{Look: linked.Doc.Look, Display: linked.Display, Code: code})
	if err != nil {
		return nil, nil, err
	}
	warnings := oversights(linked.State.Says, linked.Display, p, r)
	if warning != "" {
		warnings = append(warnings, warning)
	}
	return r, warnings, nil
}

func oversights(says map[string]string, display doc.Display, p *player.Player, r *recording.Recording) []string {
	var found []string
	for _, id := range display.ControlList() {
		panel, isPanel := p.Puzzle.Panel(id)
		if !slices.Contains(doc.Controls, id) && (!isPanel || !puzzle.InPart(panel.Parts, p.Question.Part)) {
			found = append(found, fmt.Sprintf("this part has no %q to show", words.Clip(id)))
		}
	}
	steps, _ := doc.ParseStep(r.Steps)
	first, last := display.Range(steps)
	for _, name := range slices.Sorted(maps.Keys(says)) {
		if step, ok := doc.ParseStep(name); !ok || step.Cmp(first) < 0 || step.Cmp(last) > 0 {
			found = append(found, fmt.Sprintf("the figure has no step %q for a sentence", words.Clip(name)))
		}
	}
	return found
}

// codeOf is the lines that a figure shows, if it has any.
func codeOf(p *player.Player, display doc.Display) (lines listing.Listing, warning string, err error) {
	if !display.Has(doc.CodeControl) || p.Puzzle.Aside == nil {
		return nil, "", nil
	}
	set, err := puzzles.Listings(p.Puzzle)
	if err != nil {
		return nil, "", err
	}
	ours := set[cmp.Or(display.Language, listing.Languages[0].ID)]
	if display.Listing == "" {
		return ours.For(p.Settings).Heart(), "", nil
	}
	lines, err = listing.Own(display.Listing, display.Lines)
	return lines, lines.Warning(ours), err
}
