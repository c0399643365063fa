package whodunit

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/workings/solver/internal/tidy"
)

// marks stand between words. Any other character is part of one.
const marks = ",;:.-–—→>()[]\"“”/|!?*_"

// open starts to read a line from some offset. It refuses a mark that may
// change what the line means, as ? does, or ! before a card.
func (p *parser) open(line tidy.Line, from int) {
	line.Text = withoutItalics(p.withoutNamesMarks(line.Text))
	p.start(line)
	p.cursor = splitWords(line.Text, from)
	p.spelled = p.spellsAnyCard(p.cursor)
	text := strings.ReplaceAll(strings.TrimRight(line.Text, "! "), "**", "  ")
	for _, mark := range []string{"?", "!", "*", "..", "//"} {
		if at := strings.Index(text[from:], mark); at >= 0 {
			p.refuseMark(from+at, mark)
		}
	}
	if last, size := utf8.DecodeLastRuneInString(text); strings.ContainsRune("-–—→>/([", last) {
		p.refuseMark(len(text)-size, string(last))
	}
}

// withoutItalics puts spaces for the stars of *Tower*. One alone may mark a doubt.
func withoutItalics(text string) string {
	for _, w := range splitWords(text, 0) {
		end := w.offset + len(w.text)
		opens := strings.Count(w.gap, "*") == 1 && strings.HasSuffix(w.gap, "*")
		if opens && strings.HasPrefix(text[min(end, len(text)):], "*") {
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
func (p *parser) allowMarks(allowed string) {
	if !p.more() {
		return
	}
	next := p.cursor[0]
	for at, r := range next.gap {
		if strings.ContainsRune(marks, r) && !strings.ContainsRune(allowed+"\"“”*", r) {
			p.refuseMark(next.offset-len(next.gap)+at, string(r))
		}
	}
}

// refuseMinus refuses a dash that clings to the next word alone.
func (p *parser) refuseMinus() {
	if p.more() && strings.HasSuffix(p.cursor[0].gap, " -") {
		p.refuseMark(p.cursor[0].offset-1, "-")
	}
}

func (p *parser) refuseMark(offset int, mark string) {
	p.failAt(offset, `it is not clear what %s means here; remove it, use words such as "or" and "does not have", `+
		"or begin the line with # if it is not known to be true", mark)
}
