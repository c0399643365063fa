// Package worker is the messages between the page and the player, which runs in
// a Web Worker. A request and its replies are JSON; long texts, files and
// pictures travel beside them.
package worker

import (
	"example.com/workings/app/internal/check"
	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/scene"
)

// A Kind is a type of request. A newer request cancels an older one of its kind,
// and Link and Open cancel all.
type Kind string

// The kinds, with the text that goes beside each.
const (
	Link    Kind = "link" // a fragment
	Open    Kind = "open" // the input, if it is new
	Frame   Kind = "frame"
	Live    Kind = "live"
	Edit    Kind = "edit"
	Share   Kind = "share"
	Export  Kind = "export"
	Check   Kind = "check"   // their answer
	Compare Kind = "compare" // their trace
	Shrink  Kind = "shrink"  // their answer
	Ping    Kind = "ping"
	// Rehearse, with a fragment, solves it and says nothing. The loader sends it.
	Rehearse Kind = "rehearse"
)

// A Request asks for work, or with Stop only cancels it.
type Request struct {
	ID   int
	Kind Kind
	Stop bool `json:",omitempty"`

	States  []link.State  `json:",omitempty"` // one to open, or any number to share
	NewText bool          `json:",omitempty"`
	Picture player.Export // for a frame as well as an export
	Edit    player.Edit
	Name    string `json:",omitempty"` // of a panel or a mistake
}

// A Reply is news of a request. The last one is Done.
type Reply struct {
	ID   int
	Kind Kind
	Done bool   `json:",omitempty"`
	Err  *Fault `json:",omitempty"`

	Progress *Progress       `json:",omitempty"`
	State    *link.State     `json:",omitempty"` // with its text beside it
	Read     *Read           `json:",omitempty"`
	Answer   *exhibit.Answer `json:",omitempty"`
	Millis   float64         `json:",omitempty"` // to parse and solve
	Steps    string          `json:",omitempty"`
	Frame    *player.Frame   `json:",omitempty"`
	Sheet    *exhibit.Sheet  `json:",omitempty"`
	Links    [][]link.Pair   `json:",omitempty"`
	Report   *check.Report   `json:",omitempty"`
	Failure  *check.Failure  `json:",omitempty"`

	Text  string       `json:"-"`
	File  []byte       `json:"-"`
	Scene *scene.Scene `json:"-"` // which the host paints as the request's Picture says
}

// A Fault is an error, with its place in the input if it has one.
type Fault struct {
	Line, Column int
	Message      string
}

// Progress is how far long work has come.
type Progress struct {
	Share float64
	Text  string
}

// Read is what the parser made of the input.
type Read struct {
	Summary string
	Remarks []string
}
