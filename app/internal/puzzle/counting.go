package puzzle

import (
	"strconv"
	"strings"
)

// CountFrom is the option of a puzzle that has rows and columns.
var CountFrom = Option{
	Key: "count-from", Label: "Count rows from",
	Choices: []Choice{{ID: "1", Label: "1"}, {ID: "0", Label: "0, as the code does"}}, Default: "1",
	Effect: OnLook, Lifetime: WithPuzzle, OwnControl: true,
}

// A Counting says how rows and columns are numbered. The zero Counting is from 1.
type Counting struct{ fromZero bool }

// Counting reads CountFrom.
func (v Values) Counting() Counting { return Counting{v[CountFrom.Key] == "0"} }

// Number writes an index.
func (c Counting) Number(index int) string {
	if c.fromZero {
		return strconv.Itoa(index)
	}
	return strconv.Itoa(index + 1)
}

// Say renumbers the places in a text that counts from 1, as the solvers' own sentences do.
// A place is written as "row 4", "column 2", "box 1" or "r4c2".
func (c Counting) Say(text string) string {
	if !c.fromZero {
		return text
	}
	var said strings.Builder
	for done, at := 0, 0; ; {
		length := strings.IndexAny(text[at:], digits)
		if length < 0 {
			return said.String() + text[done:]
		}
		start := at + length
		at = len(text) - len(strings.TrimLeft(text[start:], digits))
		if number, err := strconv.Atoi(text[start:at]); err == nil && leadsToPlace(text[:start]) {
			said.WriteString(text[done:start] + strconv.Itoa(number-1))
			done = at
		}
	}
}

// SayAll is Say for each of some texts.
func (c Counting) SayAll(texts []string) (said []string) {
	for _, text := range texts {
		said = append(said, c.Say(text))
	}
	return said
}

const digits = "0123456789"

func leadsToPlace(before string) bool {
	for _, lead := range []string{"row ", "Row ", "column ", "Column ", "box ", "Box ", "r", "R", "c"} {
		if rest, found := strings.CutSuffix(before, lead); found {
			return rest == "" || rest[len(rest)-1]|0x20 < 'a' || rest[len(rest)-1]|0x20 > 'z'
		}
	}
	return false
}
