// Package exhibit says what a puzzle must offer to be shown. An Exhibit is a
// declaration: controls, link keys, flags and embed attributes all derive from
// it. Each subpackage is one puzzle.
package exhibit

import (
	"context"
	"fmt"
	"io"
	"iter"
	"slices"

	"example.com/workings/app/internal/words"
)

// An Exhibit is one puzzle.
type Exhibit struct {
	ID        string
	Name      string
	Idea      string // what it teaches, in a few words
	Statement string
	InputHelp string
	Credit    string
	// ShareWarning is said when a link would carry a pasted input.
	ShareWarning string

	Parts []Part
	// Showcase is what a first visit plays of the first example, if this is the first exhibit.
	Showcase Showcase
	// Boards says that each answer has a Board.
	Boards bool
	// Aside is set if the exhibit has a listing, and says what comes with that.
	Aside func(s Settings) Aside

	Options  []Option
	Panels   []Panel
	Tools    []Tool
	Examples []Example // the first is the one it opens on; links name them, so they never change

	// Recognise judges the start of a text.
	Recognise func(head string) Certainty
	// Explains, if set, reports whether a line could be one of an input's, by its characters alone.
	Explains func(line Mix) bool
	// Parse returns an *input.Error for a bad text.
	Parse func(ctx context.Context, text string) (Input, error)
	// Mend, if set, lets the page open a text that Parse has refused, to be put right on the picture. It may return nil.
	Mend func(text string, fault error) Input
	// Generate, if set, makes an input. A seed and its options never change meaning.
	Generate func(ctx context.Context, seed uint64, options Values) (string, error)
	// List, if set, reads a file that may hold any number of inputs, one at a time.
	// Its remarks are complete once the entries are.
	List func(r io.Reader) (entries iter.Seq[Entry], remarks func() []string)
	// Pick is set with List. It gives a list's nth good input, from 1, as a text of its
	// own; or, if there are fewer, no text and how many there are.
	Pick func(r io.Reader, n int) (text string, count int, err error)

	// Lesson is set if the exhibit has lessons.md. It gives the keys of a lesson's figure, and of the link to practise it.
	Lesson func(id, position string) (figure, practice map[string]string)

	Mistakes   []Mistake
	Trials     Trials
	TraceForms []string // what a Comparer can read, with an example of each
}

// A Part is one question.
type Part struct {
	Title    string
	Question string
	Methods  []Choice // the first is the default; none if there is only one way
	// HasHeadline keeps room for the answer under its card, which a Headline takes.
	HasHeadline bool
}

// A Showcase is the run that shows an exhibit's idea best.
type Showcase struct {
	Part   int
	Method string
}

// A Choice is something picked by ID.
type Choice struct {
	ID, Label string
	Short     string // a word for a narrow button, if the label is longer
}

// An Example is a named input of our own.
type Example struct{ ID, Label, Text string }

// A Panel is a tab beside the picture.
type Panel struct {
	ID, Title  string
	Tab        string   // a word
	Parts      []int    // none means all
	Options    []string // keys of the options whose controls live in it
	Open       bool     // at first, if no panel before it is
	Occasional bool     // only some inputs have a sheet for it
	Plain      bool     // holds its options and no sheet
	Safe       bool     // gives no answer away, so it shows while spoilers are hidden
	Roomy      bool     // on a phone it takes the place of the player
	Recordable bool     // it is only to be read, or its run is a ReplayRun
	Live       bool     // runs in real time, between Start and Stop; the Run is a LiveRun
}

// A Tool is a way to edit the input on the picture; the Input is an Editor.
type Tool struct {
	ID, Label string
	Short     string // for a narrow button
	// Keys, if any, act on the selected cell. A tool without keys acts on the
	// cells clicked or dragged over.
	Keys []Choice
	// AtStart shows step 0 while the tool is in use.
	AtStart bool
	// Sets, if it is an option's key, has the Keys set that option and edit nothing.
	Sets     string
	Shortcut string // a letter that picks it up
	PageOnly bool   // a figure lacks it
}

// PickKey is the number option that picks one input from a List.
const PickKey = "pick"

// PastTheEnd is the error for a pick that a list is too short for.
func PastTheEnd(pick, count int) error {
	return fmt.Errorf("%s %d is past the end: the input has %s", PickKey, pick, words.Count(count, "puzzle"))
}

// EraseKey is the ID of the key that Backspace, Delete and 0 press.
const EraseKey = "erase"

// An Entry is one input of a list, or the fault in its place.
type Entry struct {
	Line  int
	Solve func(ctx context.Context, s Settings) (Answer, error) // with a note only if the outcome is unusual
	Err   error
}

// InPart reports whether a list of parts covers one. An empty list covers all.
func InPart(parts []int, part int) bool { return len(parts) == 0 || slices.Contains(parts, part) }

// Example finds a named example.
func (e *Exhibit) Example(id string) (Example, bool) {
	if i := slices.IndexFunc(e.Examples, func(x Example) bool { return x.ID == id }); i >= 0 {
		return e.Examples[i], true
	}
	return Example{}, false
}

// Panel finds a panel by its ID.
func (e *Exhibit) Panel(id string) (Panel, bool) {
	for _, panel := range e.Panels {
		if panel.ID == id {
			return panel, true
		}
	}
	return Panel{}, false
}

// Methods lists the IDs of the methods, in all parts.
func (e *Exhibit) Methods() (ids []string) {
	for _, part := range e.Parts {
		ids = append(ids, IDs(part.Methods)...)
	}
	return ids
}
