package whodunit

import (
	"slices"
	"strings"
	"unicode/utf8"
)

const longestName = 40

// items splits a list at commas or else at spaces.
func (s setting) items() []string {
	list := s.line.Text[s.from:]
	if strings.ContainsAny(list, ",;") {
		items := strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ';' })
		return slices.DeleteFunc(items, func(item string) bool { return strings.TrimSpace(item) == "" })
	}
	if before, after, found := cutAnd(list); found {
		return append(strings.Fields(before), strings.Fields(after)...)
	}
	return strings.Fields(list)
}

func cutAnd(text string) (before, after string, found bool) {
	for _, w := range splitWords(text, 0) {
		if w.text == "and" || w.text == "&" {
			return text[:w.offset], text[w.offset+len(w.text):], true
		}
	}
	return text, "", false
}

// lastPair finds the "Green and Blue" that ends a list. It is a name if the others are like it.
func lastPair(items []string) (before, after string, found bool) {
	for i, item := range items {
		before, after, found = cutAnd(item)
		if found {
			return before, after, i == len(items)-1
		}
	}
	return "", "", false
}

func (p *parser) splitLastPair(items []string, joined bool) []string {
	before, after, found := lastPair(items)
	if !found {
		return items
	}
	last := strings.TrimSpace(items[len(items)-1])
	if joined && strings.TrimSpace(before) != "" {
		p.notes.Add("read \"" + last + "\" as one name, to fit the sizes of the hands")
		return items
	}
	if strings.TrimSpace(before) != "" {
		p.notes.Add("read \"" + last + "\" as two names")
	}
	return append(items[:len(items)-1], before, after)
}

// readNames adds a list of new names.
func readNames(s setting, items []string, names []name, limit int, what string) ([]name, error) {
	if err := s.line.CheckEncoding(); err != nil {
		return nil, err
	}
	offset := s.from
	for _, item := range items {
		offset += strings.Index(s.line.Text[offset:], strings.TrimSpace(item))
		n := name{len(names), strings.TrimSuffix(strings.TrimSpace(item), "."), splitWords(item, 0)}
		same := func(other name) bool {
			return slices.EqualFunc(n.words, other.words, func(a, b word) bool { return a.text == b.text })
		}
		switch {
		case len(n.words) == 0:
			continue
		case strings.ContainsAny(n.text[:1], "([") && !strings.ContainsAny(s.line.Text[s.from:], ",;"):
			return nil, s.line.Errorf(offset, "it is not clear whether %s is a name; put commas between names", n.text)
		case len(names) == limit:
			return nil, s.line.Errorf(offset, "there are more than %d %s, which is the limit", limit, what)
		case utf8.RuneCountInString(n.text) > longestName || strings.ContainsFunc(n.text, func(r rune) bool { return r == ':' || r < ' ' }):
			return nil, s.line.Errorf(
				offset,
				"a name has at most %d characters and no colon or tab; put commas between names",
				longestName,
			)
		case slices.ContainsFunc(names, same):
			return nil, s.line.Errorf(offset, "%s is listed twice; give each its own name", n.text)
		}
		names = append(names, n)
		offset += len(n.text)
	}
	return names, nil
}
