package engine

import (
	"errors"
	"fmt"
	"time"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/program/check"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/listing"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/input"
)

// A Kind is a type of request. At most one of each is at work.
type Kind string

// The kinds, with what a request's Text holds.
const (
	Link     Kind = "link"     // a fragment, whose input gets the request's revision
	Generate Kind = "generate" // fetches a seed's text
	Solve    Kind = "solve"
	Glance   Kind = "glance" // solves another part, if that is quick
	Steps    Kind = "steps"
	Timeline Kind = "timeline"
	Outline  Kind = "outline"
	Frame    Kind = "frame"
	Line     Kind = "line" // the step after which to look
	Live     Kind = "live"
	Edit     Kind = "edit"
	Share    Kind = "share" // the program to carry, if any
	Export   Kind = "export"
	Record   Kind = "record"
	Check    Kind = "check"   // their answer
	Compare  Kind = "compare" // their trace
	Shrink   Kind = "shrink"  // their answer
	Climb    Kind = "climb"
	Hunt     Kind = "hunt" // a program, and then what it did in each run
)

// A Request asks for work. It names its input and its question, so it depends on no other.
type Request struct {
	ID       int
	Kind     Kind
	Source   doc.Source
	Question doc.Question
	Text     string `json:"-"`

	// Hidden is what to keep out of the replies. A picture says that in its FrameRequest.
	Hidden   player.Hidden   `json:",omitempty"`
	Picture  player.Export   `json:",omitzero"` // for a frame as well as an export
	Edit     player.Edit     `json:",omitzero"`
	Page     player.Page     `json:",omitzero"`  // of an outline
	Part     int             `json:",omitempty"` // to glance at
	Lines    []string        `json:",omitempty"` // of the listing, to find the next step on
	Answers  []string        `json:",omitempty"` // given on the ladder
	Look     doc.Look        `json:",omitzero"`  // to share
	Displays []doc.Display   `json:",omitempty"` // to share, a link for each
	Pairs    []link.Pair     `json:",omitempty"` // of the figure to record
	Site     string          `json:",omitempty"` // where it goes live, if that is known
	Code     listing.Listing `json:",omitempty"` // that it shows
	Name     string          `json:",omitempty"` // of a panel or a mistake
	Hunt     HuntTerms       `json:",omitzero"`
}

// A Reply is news of a request. The last one is Done, and needs none before it.
type Reply struct {
	ID   int
	Kind Kind
	Done bool   `json:",omitempty"`
	Err  *Fault `json:",omitempty"`

	Progress *Progress        `json:",omitempty"`
	Doc      *doc.Doc         `json:",omitempty"` // of a link
	Display  *doc.Display     `json:",omitempty"`
	Read     *puzzle.Summary  `json:",omitempty"`
	Answer   *Answer          `json:",omitempty"`
	Steps    string           `json:",omitempty"`
	LastStep string           `json:",omitempty"` // of those that are not hidden
	Timeline *player.Timeline `json:",omitempty"`
	Outline  *player.Outline  `json:",omitempty"`
	Frame    *player.Frame    `json:",omitempty"`
	Stop     *player.Stop     `json:",omitempty"`
	Sheet    *puzzle.Sheet    `json:",omitempty"`
	Links    [][]link.Pair    `json:",omitempty"`
	Summary  string           `json:",omitempty"` // of a recording
	Report   *check.Report    `json:",omitempty"`
	Failure  *check.Failure   `json:",omitempty"`
	Rung     *check.Rung      `json:",omitempty"`
	Program  string           `json:",omitempty"` // of a link
	Hunted   *Hunted          `json:",omitempty"`

	ProgramDamaged bool `json:",omitempty"` // so it was left out of the link
	Rewritten      bool `json:",omitempty"` // an edit has dropped something that was set aside

	Text  string       `json:"-"` // of a link, a seed or a recorded figure; too long for a link; after an edit; or a hunt's next order
	File  []byte       `json:"-"`
	Scene *scene.Scene `json:"-"` // to be painted as the request's Picture says
}

// A Fault is an error, with its place in the input if it has one.
type Fault struct {
	Line, Column int
	Message      string
}

// NewFault describes an error.
func NewFault(err error) *Fault {
	if placed, ok := errors.AsType[*input.Error](err); ok {
		return &Fault{Line: placed.Line, Column: placed.Column, Message: placed.Message}
	}
	return &Fault{Message: err.Error()}
}

// Sentence is the fault as the page says it.
func (f *Fault) Sentence() string {
	if f.Line == 0 {
		return words.Sentence(f.Message)
	}
	return words.Sentence(fmt.Sprintf("Line %d, column %d: %s", f.Line, f.Column, f.Message))
}

// Progress is how far long work has come.
type Progress struct {
	Share float64
	Text  string
}

// An Answer is a puzzle's, or only the news that there is one.
type Answer struct {
	Hidden   bool            `json:",omitempty"`
	Text     string          `json:",omitempty"`
	Brief    string          `json:",omitempty"`
	Board    [][]string      `json:",omitempty"`
	Notes    []string        `json:",omitempty"`
	Alert    string          `json:",omitempty"`
	Offer    *puzzle.Button  `json:",omitempty"`
	Headline puzzle.Headline `json:",omitzero"`
	Took     time.Duration   // to parse and solve
}

// Hide keeps only what gives nothing away.
func (a *Answer) Hide() *Answer { return &Answer{Hidden: true, Alert: a.Alert, Took: a.Took} }

// A Sender is the near end of the way to one Engine. It lets each text cross once.
type Sender struct{ revision int }

// Pack leaves out a request's input if the engine already holds it.
func (s *Sender) Pack(request Request) Request {
	if request.Source.Revision == s.revision {
		request.Source.Text = ""
	}
	s.revision = request.Source.Revision
	return request
}
