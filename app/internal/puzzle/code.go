package puzzle

import (
	"context"
	"math/big"
	"slices"

	"example.com/workings/app/internal/draw/scene"
)

// Every listing has a line that only step 0 reaches, and may have one that only the last step does.
const (
	StartLine  = "start"
	AnswerLine = "answer"
)

// A ListedRun follows its puzzle's listing: each Step has a Line and Code.
type ListedRun interface {
	// NextOn is the first step from one on that passes through a line, or nil.
	NextOn(ctx context.Context, line string, from *big.Int) *big.Int
}

// Code is what one step does in the listing.
type Code struct {
	Visits []Visit // in order; the step rests on the last that is to the Step's Line
	Facts  []Value // the same names at every step
	Lists  []List
}

// A Visit is the program reaching a named line.
type Visit struct {
	Line string
	// Within is the line that it has really reached, if that is not shown. Line is then the call that led there.
	Within string
	// Values are the variables, with the one that the line is about first. It may be nil.
	Values func() []Value
	// Waiting has a few words for each line, by name, at which another function stands still.
	Waiting []Value
}

// A Value is something with a name, and the cells that it is about.
type Value struct {
	Name, Text string
	Spots      []scene.Spot `json:"-"`
	Key        string       `json:",omitempty"` // set by the player if it has spots
}

// A List is the first few of some things, such as the calls on a stack.
type List struct {
	Title string
	Items []Value
	More  int `json:",omitempty"`
}

// ListLength is the most items that a List has.
const ListLength = 4

// An Aside is what comes with a listing at every step.
type Aside struct {
	Options []string // keys of those that change the listing
	Note    string
	Offer   *Button
}

// Holding is the Values of a visit, if they cost little to make.
func Holding(values ...Value) func() []Value { return func() []Value { return values } }

// VisitTo is the index of the last visit to a line, or -1.
func VisitTo(line string, visits []Visit) int {
	for i, visit := range slices.Backward(visits) {
		if visit.Line == line {
			return i
		}
	}
	return -1
}

// Scan is NextOn for a run that is short enough to look through.
func Scan(ctx context.Context, run Run, line string, from *big.Int, visits func(step int) []Visit) *big.Int {
	first, last := int(from.Int64()), int(run.Steps().Int64())
	switch line {
	case StartLine:
		last = 0
	case AnswerLine:
		first = max(first, last)
	}
	for step := first; step <= last && ctx.Err() == nil; step++ {
		if VisitTo(line, visits(step)) >= 0 {
			return big.NewInt(int64(step))
		}
	}
	return nil
}
