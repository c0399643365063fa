package whodunit

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/workings/solver/internal/tidy"
)

// marks stand between words. Any other character is part of one.
const marks = ",;:.-–—→>()[]\"“”/|!?*_"

// open readies a line to be read from some offset. It refuses a mark that may
// change what the line means, as ? does, or ! before a card.
func (p *parser) open(line tidy.Line, from int) (*cursor, error) {
	line.Text = p.withoutNamesMarks(line.Text)
	line.Text = withoutItalics(line.Text)
	text := strings.ReplaceAll(strings.TrimRight(line.Text, "! "), "**", "  ")
	for _, mark := range []string{"?", "!", "*", "..", "//"} {
		if at := strings.Index(text[from:], mark); at >= 0 {
			return nil, unclearMark(line, from+at, mark)
		}
	}
	if last, size := utf8.DecodeLastRuneInString(text); strings.ContainsRune("-–—→>/([", last) {
		return nil, unclearMark(line, len(text)-size, string(last))
	}
	return &cursor{line, splitWords(line.Text, from)}, nil
}

// withoutItalics puts spaces for the stars of *Tower*. One alone may mark a doubt.
func withoutItalics(text string) string {
	for _, w := range splitWords(text, 0) {
		end := w.offset + len(w.text)
		if strings.Count(w.gap, "*") == 1 && strings.HasSuffix(w.gap, "*") && strings.HasPrefix(text[min(end, len(text)):], "*") {
			text = text[:w.offset-1] + " " + text[w.offset:end] + " " + text[end+1:]
		}
	}
	return text
}

// withoutNamesMarks puts spaces for the marks that are part of a name, as in Who? or Al/Bo.
func (p *parser) withoutNamesMarks(text string) string {
	for _, n := range slices.Concat(p.players, p.cards) {
		size := len(n.text)
		for at := 0; strings.ContainsAny(n.text, marks) && at+size <= len(text); at++ {
			if strings.EqualFold(text[at:at+size], n.text) {
				text = text[:at] + withoutMarks(text[at:at+size]) + text[at+size:]
			}
		}
	}
	return text
}

// withoutMarks keeps every word's offset.
func withoutMarks(text string) string {
	for _, mark := range marks {
		text = strings.ReplaceAll(text, string(mark), strings.Repeat(" ", utf8.RuneLen(mark)))
	}
	return text
}

// allowMarks refuses any mark before the next word but those given, quotes and bold.
func (c *cursor) allowMarks(allowed string) error {
	if len(c.words) == 0 {
		return nil
	}
	next := c.words[0]
	for at, r := range next.gap {
		if strings.ContainsRune(marks, r) && !strings.ContainsRune(allowed+"\"“”*", r) {
			return unclearMark(c.line, next.offset-len(next.gap)+at, string(r))
		}
	}
	return nil
}

// refuseMinus refuses a dash that clings to the next word alone.
func (c *cursor) refuseMinus() error {
	if len(c.words) > 0 && strings.HasSuffix(c.words[0].gap, " -") {
		return unclearMark(c.line, c.words[0].offset-1, "-")
	}
	return nil
}

func unclearMark(line tidy.Line, offset int, mark string) error {
	return line.Errorf(
		offset,
		"it is not clear what %s means here; remove it, use words such as \"or\" and \"does not have\", "+
			"or begin the line with # if it is not known to be true",
		mark,
	)
}
