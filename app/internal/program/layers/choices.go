package layers

import (
	"slices"
	"strings"
)

// Choices is what a person has said of some layers, as a link has it: "-seen,+free,~dist" hides one, adds one, and swaps one's axes.
type Choices string

// The marks before a name.
const (
	Hide = "-"
	Add  = "+"
	Swap = "~"
)

func (c Choices) list() []string {
	return strings.FieldsFunc(string(c), func(r rune) bool { return r == ',' })
}

// Has reports whether a layer has a mark.
func (c Choices) Has(mark, name string) bool { return slices.Contains(c.list(), mark+name) }
