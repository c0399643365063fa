package padlink

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

type object = map[string]any

func readPacked(data string, read func(object) error) error {
	text, err := unpack(data)
	if err != nil {
		return err
	}
	var whole object
	if json.Unmarshal([]byte(text), &whole) != nil && json.Unmarshal([]byte(expand(text)), &whole) != nil {
		return errDamaged
	}
	return read(whole)
}

var token = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)'(?:\\.|[^'\\])*'?|[^][{}:,']+|.`)
})

// expand makes JSON of SudokuPad's shorthand, which has single quotes or none, and leaves out empty objects.
func expand(short string) string {
	var long strings.Builder
	before, unescaper := "", strings.NewReplacer(`\n`, " ", `\`, "")
	for _, word := range token().FindAllString(short, -1) {
		if before == "," && (word == "," || word == "]") || before == "[" && word == "," {
			long.WriteString("{}")
		}
		switch {
		case strings.Contains("[]{}:,", word):
			long.WriteString(word)
		case before == ":" && (word == "f" || word == "null"):
			long.WriteString("null")
		default:
			quoted, _ := json.Marshal(unescaper.Replace(strings.Trim(word, "'")))
			long.Write(quoted)
		}
		before = word
	}
	return long.String()
}

func listOf(value any) []any {
	list, _ := value.([]any)
	return list
}

func objectOf(value any) object {
	whole, _ := value.(object)
	return whole
}

// field is the first of some names that an object has.
func field(o object, names ...string) any {
	for _, name := range names {
		if o[name] != nil {
			return o[name]
		}
	}
	return nil
}

// isSet is false for what editors write of a constraint that is not in use.
func isSet(value any) bool {
	switch fmt.Sprint(value) {
	case "<nil>", "false", "", "[]", "map[]":
		return false
	}
	return true
}

// cellsOf flattens a grid.
func cellsOf(grid any) (cells []object, err error) {
	rows := listOf(grid)
	for _, row := range rows {
		if len(rows) != 9 || len(listOf(row)) != 9 {
			return nil, fmt.Errorf("this Sudoku is %d × %d, and only 9 × 9 is read", len(rows), len(listOf(row)))
		}
		for _, cell := range listOf(row) {
			cells = append(cells, objectOf(cell))
		}
	}
	if cells == nil {
		return nil, errDamaged
	}
	return cells, nil
}

func boxOf(cell int) int { return cell/27*3 + cell%9/3 }

func (p *Puzzle) setGiven(cell int, value any) {
	if !isSet(value) {
		return
	}
	digit, err := strconv.Atoi(fmt.Sprint(value))
	if err != nil || digit < 1 || digit > 9 {
		p.addExtra("givens other than 1 to 9")
		return
	}
	p.Givens[cell] = uint8(digit)
}
