package tidy

import (
	"html"
	"iter"
	"regexp"
	"strings"
)

// An escape is a way to write a character as several, or to write what is no character at all.
type escape struct {
	pattern func() *regexp.Regexp
	meaning func(match string) string
}

// decode replaces each escape in a line. It yields what comes before each that
// means a line break, and returns the rest, or false if yield has asked to stop.
func (e escape) decode(line Line, yield func(Line) bool) (Line, bool) {
	match := e.pattern().FindStringIndex(line.Text)
	if match == nil {
		return line, true
	}
	var b builder
	for ; match != nil; match = e.pattern().FindStringIndex(line.Text) {
		before, rest := line.cut(match[0])
		b.add(before)
		if meaning := e.meaning(line.Text[match[0]:match[1]]); meaning != "\n" {
			b.add(rest.with(meaning))
		} else if !yield(b.take(rest)) {
			return Line{}, false
		}
		line = rest.From(match[1] - match[0])
	}
	b.add(line)
	return b.take(line), true
}

func (e escape) undo(lines iter.Seq[Line], _ *Remarks, yield func(Line) bool) {
	for line := range lines {
		if last, goesOn := e.decode(line, yield); !goesOn || !yield(last) {
			return
		}
	}
}

var (
	colourCodes = escape{pattern(`\x1b\[[0-9;:]*[mK]`), nothing} // grep adds the one that ends in K
	forumTags   = escape{pattern(`\[/?(?i:code)\]`), nothing}
	lineBreaks  = escape{pattern(`</?(?i:br)( [^<>]*)?/?>`), func(string) string { return "\n" }}
	tags        = escape{pattern(`</?(?i:pre|code|p|div|span|em|b)( [^<>]*)?/?>`), nothing}
	entities    = escape{pattern(`&#?\w+;`), func(entity string) string {
		return strings.ReplaceAll(html.UnescapeString(entity), "\u00a0", " ")
	}}
)

func nothing(string) string { return "" }

func findColourCodes(sample []Line, _ Shape) Unwrapping {
	if !anyLine(sample, colourCodes.pattern().MatchString) {
		return nil
	}
	return Unwrapping{remarking("set aside a terminal's colour codes"), colourCodes.undo}
}

func findHTML(sample []Line, _ Shape) Unwrapping {
	isPreformatted := func(text string) bool {
		return containsAny(text[:min(len(text), 4096)], "<pre", "<code", "[code]")
	}
	if !anyLine(sample, isPreformatted) {
		return nil
	}
	return Unwrapping{remarking("set aside HTML tags"), lineBreaks.undo, tags.undo, forumTags.undo, entities.undo}
}

// Chinese and Japanese keyboards have a wide twin of each ASCII character.
func isWide(r rune) bool { return r >= '！' && r <= '～' }

func narrow(r rune) rune {
	switch {
	case isWide(r):
		return r - '！' + '!'
	case r == '\u3000':
		return ' '
	}
	return r
}

func findWideCharacters(sample []Line, _ Shape) Unwrapping {
	if !anyLine(sample, func(text string) bool { return strings.ContainsFunc(text, isWide) }) {
		return nil
	}
	return eachLine("read full-width characters as plain ones", func(line Line) Line {
		return line.with(strings.Map(narrow, line.Text))
	})
}
