package tidy

import (
	"strconv"
	"strings"

	"example.com/workings/solver/input"
)

var (
	numberedLabel = pattern(`(?i)^(?:r|c|row|col|column|v|x)?[ _]*(\d{1,18})[ _]*:?$`)
	letteredLabel = pattern(`^([a-z]|[A-Z]{1,3}):?$`)
)

// labelValue reads a row's or a column's label, such as 3, r3, Col 3, V3 or C. It is -1 for anything else.
func labelValue(text string) (value int) {
	if match := numberedLabel().FindStringSubmatch(text); match != nil {
		value, _ = strconv.Atoi(match[1]) // it is all digits
		return value
	}
	if !letteredLabel().MatchString(text) {
		return -1
	}
	for _, letter := range strings.ToUpper(strings.TrimSuffix(text, ":")) {
		value = 26*value + int(letter-'A') + 1
	}
	return value
}

// countsUp reports whether labels count from the start, and perhaps start again.
// Lettered ones may leave out I.
func countsUp(labels []string) bool {
	if len(labels) < 2 {
		return false
	}
	first := labelValue(labels[0])
	for i, label := range labels[1:] {
		value, before := labelValue(label), labelValue(labels[i])
		follows := value == before+1 || strings.EqualFold(label, "J") && before == 8
		if !follows && (value != first || i == 0) {
			return false
		}
	}
	return first >= 0 && first <= 2
}

// FindColumns reports a grid whose lines are labelled as its columns or boxes, and so are not its rows.
func FindColumns(sample []Line) *input.Error {
	for i := 1; i < len(sample); i++ {
		for _, name := range []string{"column", "col", "c", "box", "block"} {
			if isLabelled(sample[i-1].Text, name, '1') && isLabelled(sample[i].Text, name, '2') {
				return sample[i-1].Errorf(0, "these lines are labelled as columns or boxes; give the grid row by row")
			}
		}
	}
	return nil
}

func isLabelled(text, name string, number byte) bool {
	const longestLabel = 20
	head := strings.ToLower(text[:min(len(text), longestLabel)])
	rest, isNamed := strings.CutPrefix(strings.TrimLeft(head, " \t|*->\""), name)
	rest = strings.TrimLeft(rest, " _")
	return isNamed && rest != "" && rest[0] == number
}
