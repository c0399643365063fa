package puzzle

import (
	"context"

	"example.com/workings/app/internal/draw/scene"
)

// A Sheet is what a panel shows. The page puts the controls first, so that
// words which grow do not move them.
type Sheet struct {
	Prompt  string         `json:",omitempty"` // comes first, in up to two lines
	Fields  []Field        `json:",omitempty"`
	Buttons [][]Button     `json:",omitempty"` // in rows
	Limits  map[string]int `json:",omitempty"` // for number options, the most that this input allows
	Meters  []Meter        `json:",omitempty"`
	Table   *Table         `json:",omitempty"`
	Notes   []string       `json:",omitempty"`
	Details *Table         `json:",omitempty"` // shown on request
	Items   []Item         `json:",omitempty"` // come last
	Fold    string         `json:",omitempty"` // a title under which the items wait to be asked for

	// Live is the work of a live panel, which goes on in real time until it is done or cancelled.
	Live func(ctx context.Context, report func(Sheet)) error `json:"-"`
	// Replay stands in for that in a recording, as sheets a tenth of a second apart.
	// They are worked out and not timed, so they are the same on every machine.
	Replay func() []Sheet `json:"-"`

	Scene *scene.Scene `json:"-"`
	Alt   string       `json:",omitempty"` // for the scene
	SVG   string       `json:",omitempty"` // the scene, once painted
}

// A Meter is a bar, filled to a share from 0 to 1.
type Meter struct {
	Label  string
	Share  float64
	Figure string `json:",omitempty"` // beside the label
	Status string `json:",omitempty"` // under the bar
}

// A Table has a heading for each column; each row's first cell is its heading.
type Table struct {
	Head    []string
	Rows    [][]string
	Current int      `json:",omitempty"` // the row to point out, from 1
	Steps   []string `json:",omitempty"` // for each row, where its heading leads, or ""
}

// A Button changes the state.
type Button struct {
	Label   string
	Set     map[string]string `json:",omitempty"` // options, "part" or "method"; "" is an option's default
	Example string            `json:",omitempty"` // opens one, before the rest is done
	Step    string            `json:",omitempty"`
	Edit    string            `json:",omitempty"` // a Gesture's Key
	Input   string            `json:",omitempty"` // starts a new input with this text
	Panel   string            `json:",omitempty"` // opens one
	Line    int               `json:",omitempty"` // goes to a line of the input
	Page    string            `json:",omitempty"` // opens one of the site's, and changes nothing

	Unhide bool `json:",omitempty"` // stops hiding spoilers
	ToTop  bool `json:",omitempty"` // scrolls its panel back to the prompt

	Name    string `json:",omitempty"` // for a screen reader, if the label does not say enough
	Pressed bool   `json:",omitempty"`
	Primary bool   `json:",omitempty"`
}

// A Field is a box for words, which it keeps in a Scratch option.
type Field struct{ Key, Label, Hint string }

// An Item is one of a list in words.
type Item struct {
	Lead    string `json:",omitempty"`
	Text    string
	Alarm   string   `json:",omitempty"` // what is wrong with it, in a word
	Press   *Button  `json:",omitempty"` // what a tap on its words does
	Notes   []string `json:",omitempty"`
	Buttons []Button `json:",omitempty"`
}
