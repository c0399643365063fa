package puzzles

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/gallery"
	"example.com/workings/app/internal/words"
)

// Code is any program on any input. It asks no question, and its only method is the person's own.
var Code = &puzzle.Puzzle{
	ID: "code",
	About: puzzle.About{
		Name:      "Your code",
		Idea:      "any program, drawn as it runs",
		Statement: "Your program gets this text on standard input, and in any file that it opens.",
		InputHelp: "Any text, or none.",
	},
	Parts: []puzzle.Part{{Title: "Output", Methods: []puzzle.Choice{{ID: puzzle.Mine, Label: "My program"}}}},
	Inputs: puzzle.Inputs{
		Examples:  galleryInputs(),
		Parse:     func(_ context.Context, text string) (puzzle.Input, error) { return anyText(text), nil },
		Recognise: func(string) puzzle.Certainty { return puzzle.Sure },
	},
	Controls: puzzle.Controls{Panels: []puzzle.Panel{
		{ID: "variables", Title: "Variables", Tab: "Variables", Safe: true, Recordable: true},
		{ID: "calls", Title: "Calls", Tab: "Calls", Safe: true},
	}},
}

func galleryInputs() (examples []puzzle.Example) {
	for _, each := range gallery.All {
		examples = append(examples, puzzle.Example{ID: each.ID, Label: each.Title, Text: each.Input()})
	}
	return examples
}

type anyText string

func (t anyText) Summary() puzzle.Summary {
	lines := 0
	for range strings.Lines(string(t)) {
		lines++
	}
	return puzzle.Summary{Read: words.Count(lines, "line")}
}

// Plain is not empty even for no text, which is an input like any other.
func (t anyText) Plain() string { return cmp.Or(string(t), " ") }

func (anyText) Solve(context.Context, puzzle.Settings) (puzzle.Answer, error) {
	return puzzle.Answer{}, nil
}

func (anyText) Show(context.Context, puzzle.Settings) (puzzle.Run, error) { return nil, ErrNoProgram }

// ErrNoProgram is why a person's own method has no steps until it is run.
var ErrNoProgram = errors.New("this is a run of someone's program; name one with --program, or open the link in a browser")
