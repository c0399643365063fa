package whodunit

import (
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

func splitWords(text string, from int) (words []word) {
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

// A name is a card or a player, ready to be matched.
type name struct {
	index int
	text  string
	words []word
}

// withJoined adds each name of several words as one, such as LeadPipe.
func withJoined(names []name) []name {
	for _, n := range names {
		if len(n.words) > 1 {
			n.words = []word{{text: joined(n.words)}}
			names = append(names, n)
		}
	}
	return names
}

func joined(words []word) (text string) {
	for _, w := range words {
		text += w.text
	}
	return text
}

// How well typed words match a name, if they do more than abbreviate it.
const (
	wholeWords = 1
	wholeName  = 2
)

// match says how many of the typed words abbreviate consecutive words of the name, and how well.
func (n name) match(typed []word) (count, quality int) {
	for start := range n.words {
		k, whole := 0, 1
		for k < len(typed) && start+k < len(n.words) && (k == 0 || !typed[k].afterBreak()) && strings.HasPrefix(n.words[start+k].text, typed[k].text) {
			if n.words[start+k].text != typed[k].text {
				whole = 0
			}
			k++
		}
		if k == len(n.words) {
			whole *= 2
		}
		if k > count || k == count && k > 0 && whole > quality {
			count, quality = k, whole
		}
	}
	return count, quality
}

// A cursor reads one line word by word.
type cursor struct {
	line  tidy.Line
	words []word
}

func newCursor(line tidy.Line) *cursor { return &cursor{line, splitWords(line.Text, 0)} }

func (c *cursor) errorf(format string, args ...any) error {
	offset := len(c.line.Text)
	if len(c.words) > 0 {
		offset = c.words[0].offset
	}
	return c.line.Errorf(offset, format, args...)
}

// at reports whether the next word is one of those given.
func (c *cursor) at(keywords ...string) bool {
	return len(c.words) > 0 && slices.Contains(keywords, c.words[0].text)
}

// holds reports whether any word still to come is.
func (c *cursor) holds(keywords ...string) bool {
	return slices.ContainsFunc(c.words, func(w word) bool { return slices.Contains(keywords, w.text) })
}

// skip passes over the next word if it is one of those given.
func (c *cursor) skip(keywords ...string) bool {
	found := c.at(keywords...)
	if found {
		c.words = c.words[1:]
	}
	return found
}

// skipPhrase passes over the first of some phrases that comes next.
func (c *cursor) skipPhrase(phrases ...string) bool {
	for _, phrase := range phrases {
		rest, found := *c, true
		for keyword := range strings.SplitSeq(phrase, " ") {
			found = found && rest.skip(keyword)
		}
		if found {
			*c = rest
			return true
		}
	}
	return false
}

// skipFiller passes over a word that only joins names, unless it begins one.
func (c *cursor) skipFiller(names []name) bool {
	_, _, quality := c.best(names)
	return quality < wholeName && c.skip("with", "in", "the", "and", "&", "at")
}

// best returns the names that fit the next words best, and how well.
func (c *cursor) best(names []name) (best []name, count, quality int) {
	for _, n := range names {
		k, q := n.match(c.words)
		if k > count || k == count && q > quality {
			best = nil
			count = k
			quality = q
		}
		isAlias := slices.ContainsFunc(best, func(other name) bool { return other.index == n.index })
		if k > 0 && k == count && q == quality && !isAlias {
			best = append(best, n)
		}
	}
	return best, count, quality
}

// read takes one of names from the line. What says what was wanted.
func (c *cursor) read(names []name, what string) (int, error) {
	for c.skipFiller(names) {
	}
	best, count, _ := c.best(names)
	switch {
	case len(c.words) == 0:
		return None, c.errorf("the line ends where a %s should be", what)
	case len(best) == 0:
		return None, c.errorf(
			"unknown %s %s; did you mean %s?",
			what,
			tidy.Quote(c.words[0].text),
			nearest(names, c.words[0].text),
		)
	case len(best) > 1:
		return None, c.errorf(
			"%s could be %s or %s; write more of the name",
			tidy.Quote(c.words[0].text),
			best[0].text,
			best[1].text,
		)
	}
	c.words = c.words[count:]
	return best[0].index, nil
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
