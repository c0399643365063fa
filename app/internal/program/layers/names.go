package layers

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/workings/app/internal/program/trace"
)

// Names are the last resort, for what use cannot settle with no grid: which number is the row, and which way is up.

// axisOf is 1 for a name that goes across, -1 for one that goes down, and otherwise 0.
func axisOf(name string) int {
	name = strings.TrimRightFunc(name, func(r rune) bool { return unicode.IsDigit(r) || r == '_' })
	word := strings.ToLower(name[max(strings.LastIndexFunc(name, unicode.IsUpper), strings.LastIndex(name, "_")+1):])
	if len(word) == 2 { // such as nx or dr
		word = word[1:]
	}
	switch word {
	case "x", "c", "j", "col", "column":
		return 1
	case "y", "r", "i", "row":
		return -1
	}
	return 0
}

// leaning is above 0 if some names have columns before rows, and below if after.
func leaning(names []string) int {
	first := 0
	for _, name := range names {
		axis := axisOf(name)
		if axis != 0 && axis == -first {
			return first
		}
		if first == 0 {
			first = axis
		}
	}
	return 0
}

func leaningOfKeys(keys []trace.Expression) int {
	var names []string
	for _, written := range keys {
		names = append(names, written.Names()...)
	}
	if len(keys) > 1 && slices.Equal(names, []string{"j", "i"}) { // it is as often j that is the row
		return 0
	}
	return leaning(names)
}

// leaningOfFields looks at a point that is a record, or at one inside it.
func leaningOfFields(point trace.Value, depth int) int {
	var names []string
	for i := 0; i < min(point.Len(), 16) && depth < 2; i++ {
		if hasFields(point) && i%2 == 0 {
			names = append(names, point.Item(i).Text())
		} else if inner := leaningOfFields(point.Item(i), depth+1); inner != 0 {
			return inner
		}
	}
	return leaning(names)
}

// leaningOfProgram counts how it unpacks its points, and passes them on.
func leaningOfProgram(outline *trace.Outline) (sum int) {
	for _, site := range outline.Sites {
		sum += leaning(site.Sets)
	}
	for _, function := range outline.Functions {
		sum += leaning(function.Parameters)
	}
	return sum
}

// A move is a word for a direction, and what follows it up to the first 1, ++ or --.
const move = `(?:["'](?:%s)["']|\b(?:%[1]s):)([^"'1]{0,60}?(?:1|\+\+|--))`

var (
	up     = regexp.MustCompile(fmt.Sprintf(move, `U|N|\^|up|UP|north`))
	down   = regexp.MustCompile(fmt.Sprintf(move, `D|S|v|down|DOWN|south`))
	saysUp = regexp.MustCompile(`(?i)\by([ -]axis)? (is|goes|grows|increases|points|counts|runs) up(wards?)?\b([^ ]| [^t]|$)`)
)

// leaningOfMoves reads a table such as {"U": (0, 1)}, in which the second number goes up and down.
func leaningOfMoves(source string) int {
	goingUp := up.FindStringSubmatch(source)
	if goingUp == nil {
		return 0
	}
	switch strings.NewReplacer(" ", "", "-", "", "[", "(", ":", "").Replace(goingUp[1]) {
	case "(0,1":
		return 1
	case "(1":
		return -1
	}
	return 0
}

// countsUpwards reports whether a program adds to go up, and subtracts to go down, as in {"U": (0, 1), "D": (0, -1)},
// or says so in a comment.
func countsUpwards(source string) bool {
	if saysUp.MatchString(source) {
		return true
	}
	goingUp, goingDown := up.FindStringSubmatch(source), down.FindStringSubmatch(source)
	return goingUp != nil && goingDown != nil && !strings.Contains(goingUp[1], "-") && strings.Contains(goingDown[1], "-")
}
