package puzzle

import (
	"slices"
	"strings"
)

// LayerChoices is what a person has said of some layers, as a link has it:
// "-seen,+free,~dist" hides one, adds one, and swaps one's axes.
type LayerChoices string

// The marks before a name.
const (
	HideLayer = "-"
	AddLayer  = "+"
	SwapLayer = "~"
)

func (c LayerChoices) list() []string {
	return strings.FieldsFunc(string(c), func(r rune) bool { return r == ',' })
}

// Has reports whether a layer has a mark.
func (c LayerChoices) Has(mark, name string) bool { return slices.Contains(c.list(), mark+name) }

// With gives a layer a mark, or takes that away.
func (c LayerChoices) With(mark, name string, has bool) LayerChoices {
	list := slices.DeleteFunc(c.list(), func(choice string) bool { return choice == mark+name })
	if has {
		list = append(list, mark+name)
	}
	return LayerChoices(strings.Join(list, ","))
}
