package puzzle

import (
	"math/big"
	"slices"
	"strings"

	"example.com/workings/app/internal/words"
)

// Digits writes a number as a program would, but without the middle of a very long one.
func Digits(n *big.Int) string {
	const most, kept = 21, 6
	digits := n.String()
	if len(digits) > most {
		return digits[:kept] + "…" + digits[len(digits)-kept:]
	}
	return digits
}

// InBraces writes as many of a collection's last items as fit a line.
func InBraces(count int, item func(i int) string) string {
	var items []string
	for i, room := count-1, 34; i >= 0; i-- {
		text := item(i)
		room -= len(text) + len(", ")
		if room < 0 && items != nil {
			items = append(items, "…")
			break
		}
		items = append(items, text)
	}
	slices.Reverse(items)
	return "{" + strings.Join(items, ", ") + "}"
}

// A Pass is one turn of a loop that runs until nothing changes.
type Pass struct {
	Number        int // 0 before the first
	Of            string
	Before, After int
}

// Facts sets the state before the pass against the state after it.
func (p Pass) Facts(name string) []Value {
	change, next := words.Int(p.Before)+" → "+words.Int(p.After), "go again"
	switch {
	case p.Number == 0:
		change, next = words.Int(p.Before), "begin"
	case p.Before == p.After:
		next = "stop"
	}
	return []Value{{Name: name, Text: words.Int(p.Number)}, {Name: p.Of, Text: change}, {Name: "next", Text: next}}
}
