// Package tidy cuts pasted text into the lines that matter, and keeps a note
// of what it set aside.
package tidy

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/workings/solver/input"
)

// A Line is one line of the text without the space around it.
type Line struct {
	Text   string
	Number int // from 1
	Indent int // characters trimmed from the left
}

// Errorf makes an error that points at a byte offset in the line's Text.
func (l Line) Errorf(offset int, format string, args ...any) *input.Error {
	column := l.Indent + utf8.RuneCountInString(l.Text[:offset]) + 1
	return &input.Error{Line: l.Number, Column: column, Message: fmt.Sprintf(format, args...)}
}

// Start stands for the top of the text, for faults that belong to no line.
var Start = Line{Number: 1}

// Remarks lists what was set aside or reinterpreted, each kind once.
type Remarks []string

// mostRemarks keeps a long file of titled puzzles from growing the list.
const mostRemarks = 12

// Add notes a remark unless it is already there.
func (r *Remarks) Add(remark string) {
	if len(*r) < mostRemarks && !slices.Contains(*r, remark) {
		*r = append(*r, remark)
	}
}

// Title notes that a line was taken for a title.
func (r *Remarks) Title(line Line) {
	r.Add(fmt.Sprintf("set aside line %d as a title: %s", line.Number, Quote(line.Text)))
}

// Lines yields the lines of text that hold something, without code fences.
// A line may end in LF, CRLF or CR.
func Lines(text string, remarks *Remarks) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		rest, blank := input.Decode(text), false
		for number := 1; rest != ""; number++ {
			var raw string
			raw, rest = cutLine(rest)
			line, ok := Trim(raw, number)
			switch {
			case line.Text == "":
				if !blank {
					remarks.Add("set aside blank lines")
				}
				blank = true
			case !ok:
				remarks.Add("set aside a code fence")
			case len(line.Text) != len(raw):
				remarks.Add("set aside spaces at the start or end of lines")
			}
			if ok && !yield(line) {
				return
			}
		}
	}
}

// Word packs the first eight bytes of text, the first lowest, for loops that
// test them all at once. WebAssembly has no fast search of its own.
func Word(text string) uint64 {
	s := text[:8]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

// EachByte multiplies a byte into all eight of a Word.
const EachByte = 0x0101010101010101

func cutLine(text string) (line, rest string) {
	end := 0
	for ; end+8 <= len(text); end += 8 {
		// Subtracting borrows a top bit only from a byte that is CR or less.
		if word := Word(text[end:]); (word-('\r'+1)*EachByte)&^word&(0x80*EachByte) != 0 {
			break
		}
	}
	for end < len(text) && text[end] != '\n' && text[end] != '\r' {
		end++
	}
	if end == len(text) {
		return text, ""
	}
	after := text[end:]
	// CR CR LF is what a second conversion to Windows line ends leaves.
	for _, ending := range [...]string{"\r\n", "\r\r\n"} {
		if strings.HasPrefix(after, ending) {
			return text[:end], after[len(ending):]
		}
	}
	return text[:end], after[1:]
}

// Trim makes a Line, and reports false for a blank one or a code fence.
func Trim(raw string, number int) (Line, bool) {
	text := strings.TrimLeftFunc(raw, IsSpace)
	line := Line{
		Text:   strings.TrimRightFunc(text, IsSpace),
		Number: number,
		Indent: utf8.RuneCountInString(raw[:len(raw)-len(text)]),
	}
	return line, line.Text != "" && !isFence(line.Text)
}

func isFence(text string) bool {
	return (strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~")) && !strings.Contains(strings.TrimLeft(text, "`"), "`")
}

// IsSpace also covers the invisible marks that web pages and old editors leave.
func IsSpace(r rune) bool {
	return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' || r == '\u200e' || r == '\x1a'
}

// HasLetter reports whether text holds a letter of any alphabet.
func HasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// Quote shows a piece of the person's text in a message, cut to a safe length.
func Quote(text string) string {
	const most = 40
	count := 0
	for offset := range text {
		if count++; count > most {
			return fmt.Sprintf("%q", text[:offset]+"…")
		}
	}
	return fmt.Sprintf("%q", text)
}

// DownloadHint names the likely cause when text is a web server's complaint.
func DownloadHint(text string) string {
	head := strings.ToLower(text[:min(len(text), 200)])
	for _, sign := range []string{"not found", "log in", "<html", "<!doctype", "bad request", "server error"} {
		if strings.Contains(head, sign) {
			return " (this looks like a failed download)"
		}
	}
	return ""
}
