package whodunit

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"example.com/workings/solver/internal/tidy"
)

// A word is a run of letters and digits, in lower case.
type word struct {
	text   string
	offset int
	gap    string // the spaces and marks before it
}

func splitWords(text string, from int) (words cursor) {
	start, gapStart := -1, from
	for i, r := range text[from:] + " " {
		inWord := !tidy.IsSpace(r) && !strings.ContainsRune(marks, r) && !unicode.IsControl(r)
		if inWord && start < 0 {
			start = from + i
		} else if !inWord && start >= 0 {
			spelling := strings.ReplaceAll(strings.ToLower(text[start:from+i]), "’", "'")
			words = append(words, word{spelling, start, text[gapStart:start]})
			start, gapStart = -1, from+i
		}
	}
	return words
}

// afterBreak reports whether a comma or the like comes before it, so that a name cannot run on into it.
func (w word) afterBreak() bool { return strings.ContainsAny(w.gap, ",;:") }

func (w word) isNumber() bool {
	digits := strings.TrimPrefix(w.text, "#")
	return digits != "" && tidy.CountDigits(digits) == len(digits)
}

// A cursor is the words of a line that are still to be read. A copy looks ahead.
type cursor []word

// at reports whether the next word is one of those given.
func (c cursor) at(keywords ...string) bool {
	return len(c) > 0 && slices.Contains(keywords, c[0].text)
}

// holds reports whether any word still to come is.
func (c cursor) holds(keywords ...string) bool {
	return slices.ContainsFunc(c, func(w word) bool { return slices.Contains(keywords, w.text) })
}

// skip passes over the first of some words or phrases that comes next.
func (c *cursor) skip(phrases ...string) bool {
	for _, phrase := range phrases {
		keywords := strings.Split(phrase, " ")
		next := (*c)[:min(len(keywords), len(*c))]
		if slices.EqualFunc(next, keywords, func(w word, keyword string) bool { return w.text == keyword }) {
			*c = (*c)[len(next):]
			return true
		}
	}
	return false
}

// quoted is the next word, for a message.
func (c cursor) quoted() string { return tidy.Quote(c[0].text) }

// joined is the words as one.
func (c cursor) joined() (text string) {
	for _, w := range c {
		text += w.text
	}
	return text
}

// A name is a card or a player, ready to be matched.
type name struct {
	index int
	text  string
	words cursor
}

// withJoined adds each name of several words as one, such as LeadPipe.
func withJoined(names []name) []name {
	for _, n := range names {
		if len(n.words) > 1 {
			n.words = cursor{{text: n.words.joined()}}
			names = append(names, n)
		}
	}
	return names
}

// How well typed words fit a name, if they do more than abbreviate it.
const (
	wholeWords = 1
	wholeName  = 2
)

// A match is the names that fit the next words best: as many words as possible, and then as well.
type match struct {
	names          []name
	words, quality int
}

func (c cursor) match(names []name) (best match) {
	for _, n := range names {
		for start := range n.words {
			count, quality := c.abbreviates(n, start)
			order := cmp.Or(count-best.words, quality-best.quality)
			switch {
			case count == 0 || order < 0:
			case order > 0:
				best = match{[]name{n}, count, quality}
			case !slices.ContainsFunc(best.names, func(alias name) bool { return alias.index == n.index }):
				best.names = append(best.names, n)
			}
		}
	}
	return best
}

// abbreviates counts the next words that begin those of a name, from one of them on.
func (c cursor) abbreviates(n name, start int) (count, quality int) {
	quality = wholeWords
	for i, w := range n.words[start:] {
		if i == len(c) || i > 0 && c[i].afterBreak() || !strings.HasPrefix(w.text, c[i].text) {
			break
		}
		if w.text != c[i].text {
			quality = 0
		}
		count++
	}
	if count == len(n.words) && quality == wholeWords {
		quality = wholeName
	}
	return count, quality
}

// names reports whether the next words are one of some names, in full.
func (c cursor) names(names []name) bool { return c.match(names).quality == wholeName }

// spells reports whether they are whole words of one.
func (c cursor) spells(names []name) bool { return c.match(names).quality >= wholeWords }

// skipFiller passes over a word that only joins names, unless it is one.
func (c *cursor) skipFiller(names []name) bool {
	return !c.names(names) && c.skip("with", "in", "the", "and", "&", "at")
}

func nearest(names []name, typed string) (text string) {
	least := -1
	for _, n := range names {
		for _, w := range n.words {
			if distance := editDistance([]rune(typed), []rune(w.text)); least < 0 || distance < least {
				text, least = n.text, distance
			}
		}
	}
	return text
}

func editDistance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
