package puzzle

import (
	"context"
	"math/big"

	"example.com/workings/app/internal/draw/scene"
)

// An Input is a parsed text. Long work must ask ctx.Err every few milliseconds:
// in the browser that is also what lets newer requests in.
type Input interface {
	Summary() Summary
	// Plain is a text of what was read, and of nothing that was set aside. It is "" if nothing could be read.
	Plain() string
	// Solve finds the answer, by the fastest path that gives it.
	Solve(ctx context.Context, s Settings) (Answer, error)
	// Show prepares the steps.
	Show(ctx context.Context, s Settings) (Run, error)
}

// A Summary says what was read.
type Summary struct {
	Read    string
	Remarks []string `json:",omitempty"` // on what was set aside
	Count   int      `json:",omitempty"` // of the inputs, if the option PickKey picks among them
}

// Settings is one question about an input.
type Settings struct {
	Part    int
	Method  string
	Options Values
	// Literal runs a slow method to its end, even where arithmetic knows the result.
	Literal bool
	// WillShow says that the steps will be asked for next, so work for both can be done once.
	WillShow bool
	// Sought is a wrong answer that is being explained, or "". A Mistake may leave blank any WrongAnswer that differs from it even in 32 bits.
	Sought string
	// Progress is told of long work, as a share from 0 to 1 and in words. It is never nil.
	Progress func(share float64, text string)
}

// An Answer is exact. With no Text, the input is well formed and has none, and
// the notes say why.
type Answer struct {
	Text  string
	Brief string     // a few words, for an answer that is too long to take in
	Board [][]string // the same as rows of blocks, each of some lines
	Notes []string
	// Alert is what is amiss with the input. It gives nothing away, so it takes the place of the notes while they are hidden.
	Alert string
	Table *Table  // the rest of an answer that is more than a line
	Offer *Button // what to try next
	// Headline, if set, is worked out only for the page, which shows it in place of Text.
	Headline func(ctx context.Context) (Headline, error)
}

// A Headline is what a person wants of an answer that is meant for programs.
type Headline struct {
	Text, Figure string
	Sentence     string // says both
	Unit         string // follows the answer's own text
}

// A Run is the steps to an answer.
type Run interface {
	// Steps is the number of the last step. Step 0 is before anything has happened.
	Steps() *big.Int
	// Columns names the fields of a trace.
	Columns() []string
	// At reaches any step quickly, and the one after the last asked for very quickly.
	At(ctx context.Context, step *big.Int, look Look) (Step, error)
}

// A Look is what may change between frames without a new solve.
type Look struct {
	Options Values
	// Hidden leaves out of the picture and its legend whatever gives the answer away.
	Hidden bool
	// NoAnswer leaves out of a step whatever the run has yet to reach. A step that Tells is Hidden as well.
	NoAnswer bool
	// Width and Height are the picture's, and PanelWidth is the room in a panel.
	Width, Height, PanelWidth float64
	// Unfinished is the share of the way from the step before that is still to go. At rest it is 0.
	Unfinished float64
	// Roughly lets a run that cannot reach the step at once give one near it.
	Roughly bool
}

// A Step is one step. Its functions do the costly parts only on demand.
type Step struct {
	Sentence string
	Fields   func() []string // one for each column
	Bounds   scene.Bounds
	Legend   scene.Legend
	Draw     func(s *scene.Scene, camera scene.Camera)
	// Tells says that the answer has been reached. It then holds for every later step, and for the last in any case.
	Tells bool

	// The rest are optional.
	// SafeSentence takes the place of the Sentence while the steps are hidden.
	SafeSentence string
	Lesson       *Button // leads to the lesson on the step's rule
	Tool         string  // the one that a key picks up, if not the first
	Notable      string  // what makes the step so, in a word or two; the Run is a NotableRun
	Line         string  // of the listing, on which the step rests; the Run is a ListedRun
	Code         func() (Code, error)
	// Placeless says that the picture is not of the cells which the code's values are about.
	Placeless bool
	// Focus is where the step happens or, if that is in many places, the nearest to a spot.
	Focus func(near scene.Spot) scene.Spot
	// Lag is how far from there the action still is, in cells, while the step is unfinished.
	Lag     scene.Point
	Inspect func(spot scene.Spot) Inspection
	Sheets  map[string]func() Sheet // by panel; one that is missing does not apply to this input
	Places  []Place

	// A run of someone's program has these.
	Instead *big.Int // the step that this is, if it is not the one asked for
	IsRough bool     // that is only because the Look allowed it
	Watched func() *Watched
	// LongestLegend is left room for, so that the picture stays put as layers come and go.
	LongestLegend scene.Legend
}

// FocusOn is the Focus of a step that happens in one place.
func FocusOn(spot scene.Spot) func(scene.Spot) scene.Spot {
	return func(scene.Spot) scene.Spot { return spot }
}

// A Place is somewhere the view can jump to.
type Place struct{ Label, View string }

// An Inspection is what one cell holds, and where that came from.
type Inspection struct {
	Text    string
	Because []string
	Sources []scene.Spot
}

// An Editor is an Input that gestures can change. It returns the new text, or
// an error that says why the gesture cannot be done.
type Editor interface {
	Edit(gesture Gesture, s Settings) (string, error)
}

// A Gesture is one use of a tool or of a panel's button.
type Gesture struct {
	Tool, Key string
	Spots     []scene.Spot
}
