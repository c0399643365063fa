package listing

import (
	"fmt"
	"html"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/workings/app/internal/words"
)

// The most that an author's own listing may hold.
const (
	mostLines = 400
	mostBytes = 32_000
	mostNames = 100
)

// hiddenLabel leaves a value out.
const hiddenLabel = "-"

// Own reads an author's code, and a list such as "call:1 end:2-3" that gives its lines our names.
// A word in place of a number is their name for one of our values.
func Own(code, names string) (Listing, error) {
	if len(code) > mostBytes || strings.Count(code, "\n") > mostLines {
		return nil, fmt.Errorf("a listing may have %d lines and %s bytes", mostLines, words.Int(mostBytes))
	}
	var l Listing
	for text := range strings.Lines(strings.TrimRight(code, " \t\r\n")) {
		text = strings.TrimRight(text, " \t\r\n")
		if text != "" || l != nil {
			l = append(l, Line{Text: text, HTML: html.EscapeString(text), Shown: true})
		}
	}
	closedUp := strings.NewReplacer(" : ", ":", ": ", ":", " = ", ":", "=", ":", ",", " ", ";", " ").Replace(names)
	items := strings.Fields(closedUp)
	if len(items) > mostNames || l == nil {
		return nil, fmt.Errorf("a listing needs a line of code, and may have %d names", mostNames)
	}
	l[0].Labels, l[0].Own = map[string]string{}, true
	for _, item := range items {
		name, numbers, _ := strings.Cut(item, ":")
		if numbers != "" && !unicode.IsDigit(rune(numbers[0])) {
			l[0].Labels[name] = numbers
			continue
		}
		first, last, isRange := lineRange(numbers)
		if !isRange || name == "" {
			return nil, fmt.Errorf(
				"the listing's lines cannot be %q; write a name and a number or two, as in \"start:1 answer:8-9\"",
				words.Clip(item),
			)
		}
		if last > len(l) {
			return nil, fmt.Errorf(
				"the listing has %s, so there is no line %d for %q",
				words.Count(len(l), "line"),
				last,
				words.Clip(name),
			)
		}
		for i := first - 1; i < last; i++ {
			l[i].Names = append(l[i].Names, name)
		}
	}
	return l, nil
}

// Strangers lists the names in an author's listing that none of our lines or values has.
func (l Listing) Strangers(ours Listing) (names []string) {
	for _, line := range l {
		names = append(names, slices.DeleteFunc(slices.Clone(line.Names), ours.Has)...)
		for name := range line.Labels {
			if at, _ := ours.spelling(name, 0); at < 0 {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Warning names the Strangers, or is "".
func (l Listing) Warning(ours Listing) string {
	if names := l.Strangers(ours); len(names) > 0 {
		return "This puzzle's code has no line or value called " + words.Clip(words.List(names, "or")) + "."
	}
	return ""
}

func lineRange(text string) (first, last int, ok bool) {
	from, to, hasTwo := strings.Cut(text, "-")
	if !hasTwo {
		to = from
	}
	first, _ = strconv.Atoi(from)
	last, _ = strconv.Atoi(to)
	return first, last, first >= 1 && last >= first
}
