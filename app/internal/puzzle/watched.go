package puzzle

// Mine is the method that is the person's own program.
const Mine = "mine"

// Watched is what the page shows of such a program at one step, besides its picture.
type Watched struct {
	Editor string // JSON, for web/editor's showRun
	Output string // its end, if it is long
	Layers []Layer
}

// A Layer is one of the picture's, under its variable's name.
type Layer struct {
	Name      string
	Look      string `json:",omitempty"` // a word for its symbol; "" if it is not shown
	Figure    string `json:",omitempty"` // its size or its range
	CanSwap   bool   `json:",omitempty"`
	IsSwapped bool   `json:",omitempty"`
	IsFixed   bool   `json:",omitempty"` // it cannot be hidden
}

// A Write is a step at which a cell has changed.
type Write struct{ Step, Text string }

// A Stride is how far one step of the player goes in such a program.
type Stride struct {
	By   string
	Line int // in place of that: to a step on this line
	Back bool
}

// What it can go by, besides single lines.
const (
	ByCall   = "call"
	ByChange = "change" // of a layer
)

// MostWrites is how many of those are looked for.
const MostWrites = 30
