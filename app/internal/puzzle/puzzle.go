// Package puzzle says what a puzzle must offer. A Puzzle is a declaration, from which come the
// page's controls, a link's keys, the command's flags and a figure's attributes.
//
// The core is three small things. Parse makes an [Input] of a text. An Input gives an [Answer], and
// a [Run]. A Run gives any [Step], which has a sentence and draws itself. All else is optional:
// puzzles/example has none of it.
package puzzle

import (
	"cmp"
	"context"
	"slices"
)

// A Puzzle is all that the page and the command know of one.
type Puzzle struct {
	ID    string
	Parts []Part
	About
	Inputs
	Controls
	Checks
}

// About is what a person is told of a puzzle.
type About struct {
	Name      string
	Idea      string // what it teaches, in a few words
	Statement string // with a part's question, it must fit three lines of a phone
	InputHelp string
	Origin    Origin
	// ShareWarning is said when a link would carry a pasted input.
	ShareWarning string
}

// An Origin is someone else's puzzle that this one answers, if there is one.
type Origin struct{ Name, Address string }

// Inputs says where a puzzle's inputs come from, and how they are read.
type Inputs struct {
	Examples []Example // the first is the one it opens on; links name them, so they never change
	// Parse returns an *input.Error for a bad text.
	Parse func(ctx context.Context, text string) (Input, error)
	// Recognise judges the start of a text.
	Recognise func(head string) Certainty

	// The rest are optional.
	// Explains reports whether a line could be one of an input's, by its characters alone.
	Explains func(line Mix) bool
	// Mend lets the page open a text that Parse has refused, to be put right on the picture. It may return nil.
	Mend func(text string, fault error) Input
	// Generate makes an input. A seed and its options never change meaning.
	Generate func(ctx context.Context, seed uint64, options Values) (string, error)
}

// Controls is what the page offers beside the picture. All of it is optional.
type Controls struct {
	Options []Option
	Panels  []Panel
	Tools   []Tool
	// Aside is set if the puzzle has a listing, and says what comes with that.
	Aside func(s Settings) Aside
	// OffersMine puts the person's own program among the methods, before they have run one.
	OffersMine bool
	// Boards keeps room for each answer's Board.
	Boards bool
	// OpensAtStart opens an input on step 0, since people work through it themselves.
	OpensAtStart bool
}

// A Part is one question.
type Part struct {
	Title    string
	Question string
	Methods  []Choice // the first is the default; none if there is only one way
	// HasHeadline keeps room for the answer under its card, which a Headline takes.
	HasHeadline bool
}

// MethodIDs lists a part's methods. One with only one way has just "".
func (p Part) MethodIDs() []string {
	if p.Methods == nil {
		return []string{""}
	}
	return IDs(p.Methods)
}

// A Choice is something picked by ID.
type Choice struct{ ID, Label string }

// An Example is a named input of our own.
type Example struct{ ID, Label, Text string }

// A Panel is a tab beside the picture.
type Panel struct {
	ID, Title  string
	Tab        string   // a word or two
	Within     string   // in place of a Tab, the ID of the panel under whose tab it stands
	Parts      []int    // none means all
	Options    []string // keys of the options whose controls live in it
	Open       bool     // at first, if no panel before it is; its tab comes before the code's
	Occasional bool     // only some inputs have a sheet for it
	Plain      bool     // holds its options and no sheet
	Safe       bool     // gives no answer away, so it shows while spoilers are hidden
	Roomy      bool     // on a phone it takes the place of the player
	Recordable bool     // it is only to be read, or its sheet has a Replay
	Live       bool     // runs in real time, between Start and Stop; its sheet has a Live
	Helps      bool     // with the person's own solving, so the solution is not shown beside it
	// Demo is pressed if the panel is opened on the first example, which does not suit it.
	// That example comes back, and the panel's options go, when another tab is opened.
	Demo *Button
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
	// MovesOn, if it is the side of a square board, has each key select the next cell.
	MovesOn int
	// Sets, if it is an option's key, has the Keys set that option and edit nothing.
	Sets     string
	Shortcut string // a letter that picks it up
	PageOnly bool   // a figure lacks it
}

// EraseKey is the ID of the key that Backspace, Delete and 0 press.
const EraseKey = "erase"

// InPart reports whether a list of parts covers one. An empty list covers all.
func InPart(parts []int, part int) bool { return len(parts) == 0 || slices.Contains(parts, part) }

// Example finds a named example.
func (p *Puzzle) Example(id string) (Example, bool) {
	return find(p.Examples, func(example Example) bool { return example.ID == id })
}

// Panel finds a panel by its ID.
func (p *Puzzle) Panel(id string) (Panel, bool) {
	return find(p.Panels, func(panel Panel) bool { return panel.ID == id })
}

func find[T any](all []T, fits func(T) bool) (none T, found bool) {
	if i := slices.IndexFunc(all, fits); i >= 0 {
		return all[i], true
	}
	return none, false
}

// Methods lists the IDs of the methods, in all parts.
func (p *Puzzle) Methods() (ids []string) {
	for _, part := range p.Parts {
		ids = append(ids, IDs(part.Methods)...)
	}
	return ids
}

// TabOf is the ID of the tab that holds a panel. Any other ID is a tab's own.
func (p *Puzzle) TabOf(id string) string {
	panel, _ := p.Panel(id)
	return cmp.Or(panel.Within, id)
}
