package listing

import (
	"fmt"
	"html"
	"strconv"
	"strings"

	"example.com/workings/app/internal/words"
)

// The most that an author's own listing may hold.
const (
	mostLines = 400
	mostBytes = 32_000
)

// Own reads an author's code, and a list such as "call:1 end:2-3" that gives its lines our names.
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
	for item := range strings.FieldsSeq(closedUp) {
		name, numbers, _ := strings.Cut(item, ":")
		first, last, isRange := lineRange(numbers)
		if !isRange || name == "" {
			return nil, fmt.Errorf("the listing's lines cannot be %q; write a name and a number or two, as in \"start:1 answer:8-9\"", words.Clip(item))
		}
		if last > len(l) {
			return nil, fmt.Errorf("the listing has %s, so there is no line %d for %q", words.Count(len(l), "line"), last, words.Clip(name))
		}
		for i := first - 1; i < last; i++ {
			l[i].Names = append(l[i].Names, name)
		}
	}
	return l, nil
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
