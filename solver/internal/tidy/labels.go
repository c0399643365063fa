package tidy

import (
	"strconv"
	"strings"

	"example.com/workings/solver/input"
)

// labelValue reads a row's or a column's label, such as 3, r3, Col 3, V3 or C. It is -1 for anything else.
func labelValue(text string) int {
	text = strings.TrimSuffix(text, ":")
	for _, prefix := range []string{"", "r", "c", "row", "col", "column", "v", "x"} {
		digits, found := strings.CutPrefix(strings.ToLower(text), prefix)
		digits = strings.Trim(digits, " _")
		if number, err := strconv.Atoi(digits); found && err == nil && IsDigit(digits[0]) {
			return number
		}
	}
	if len(text) == 1 {
		text = strings.ToUpper(text)
	}
	value := 0
	for _, r := range text {
		if r < 'A' || r > 'Z' || len(text) > 3 {
			return -1
		}
		value = 26*value + int(r-'A') + 1
	}
	if value == 0 {
		return -1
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
