package exhibit

import "example.com/workings/app/internal/scene"

// A Sheet is what a panel shows. The page puts the controls first, so that
// words which grow do not move them.
type Sheet struct {
	Prompt  string         `json:",omitempty"` // comes first, in up to two lines
	Buttons [][]Button     `json:",omitempty"` // in rows
	Limits  map[string]int `json:",omitempty"` // for number options, the most that this input allows
	Meters  []Meter        `json:",omitempty"`
	Table   *Table         `json:",omitempty"`
	Notes   []string       `json:",omitempty"`
	Details *Table         `json:",omitempty"` // shown on request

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
	Label string
	Set   map[string]string `json:",omitempty"` // options, "part" or "method"
	Step  string            `json:",omitempty"`
	Edit  string            `json:",omitempty"` // a Gesture's Key
}
