// Package tidy cuts pasted text into the lines that matter, and keeps a note
// of what it set aside.
//
// A text is first read as it stands. Only if that fails are its wrappers undone,
// from the outside in, until the parser takes what is left:
//
//	> 1. ["..S..",        1. ["..S..",        ["..S..",        ..S..
//	> 2.  "..^.."]    →   2.  "..^.."]    →    "..^.."]    →   ..^..
//
// Every character remembers its place, so an error points into the person's own text.
package tidy

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// Split yields every line of a text. A line may end in LF, CRLF or CR.
func Split(text string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for number, rest := 1, strings.TrimLeft(text, "\ufeff"); rest != ""; number++ {
			line := Line{Number: number}
			line.Text, rest = cutLine(rest)
			if !yield(line) {
				return
			}
		}
	}
}

// Filled yields the lines that hold something, trimmed, and without code fences.
func Filled(lines iter.Seq[Line], remarks *Remarks) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		blank := false
		for raw := range lines {
			line, ok := raw.Trim()
			switch {
			case line.Text == "":
				if !blank {
					remarks.Add("set aside blank lines")
				}
				blank = true
			case !ok:
				remarks.Add("set aside a code fence")
			case len(line.Text) != len(raw.Text):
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

func isFence(text string) bool {
	return (strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~")) &&
		!strings.Contains(strings.TrimLeft(text, "`"), "`")
}

// IsSpace also covers the invisible marks that web pages and old editors leave.
func IsSpace(r rune) bool {
	return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' || r == '\u200e' || r == '\x1a'
}

// HasLetter reports whether text holds a letter of any alphabet.
func HasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// Quote shows a piece of the person's text in a message, cut to a safe length.
func Quote(text string) string {
	if start := fmt.Sprintf("%.40s", text); start != text {
		text = start + "…"
	}
	return strconv.Quote(text)
}

// DownloadHint names the likely cause when text is a web server's complaint.
func DownloadHint(text string) string {
	if containsAny(head(text), "not found", "log in", "<html", "<!doctype", "bad request", "server error") {
		return " (this looks like a failed download)"
	}
	return ""
}

// IsDigit reports whether a character is one of 0 to 9.
func IsDigit[T byte | rune](c T) bool { return '0' <= c && c <= '9' }

// CountDigits counts those that a text begins with.
func CountDigits(text string) int {
	count := 0
	for count < len(text) && IsDigit(text[count]) {
		count++
	}
	return count
}

func trim(text string) string { return strings.TrimFunc(text, IsSpace) }

// head is enough of a line to tell what it is.
func head(text string) string { return text[:min(len(text), 200)] }

// containsAny reports whether a text, in lower case, holds one of some phrases.
func containsAny(text string, phrases ...string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}

// pattern compiles an expression when it is first used, so that a clean input never pays for it.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
