package session

import (
	"strings"
	"unicode/utf8"
)

// A Quote is the part of a line around a fault.
type Quote struct {
	Line              int
	Before, At, After string // At is empty at the end of the line
	Offset            int    // of At in the text, in bytes
}

// quote is nil if the text has no such line, or nothing at all.
func quote(text string, line, column int) *Quote {
	const reach = 12 // characters on each side
	start, found := lineStart(text, line)
	if !found || strings.TrimSpace(text) == "" {
		return nil
	}
	end := len(text)
	if length := strings.IndexAny(text[start:], "\r\n"); length >= 0 {
		end = start + length
	}
	advance := func(from, characters int) int {
		for ; characters > 0 && from < end; characters-- {
			_, size := utf8.DecodeRuneInString(text[from:])
			from += size
		}
		return from
	}
	from, at := advance(start, column-1-reach), advance(start, column-1)
	after := advance(at, 1)
	to := advance(after, reach)

	q := &Quote{Line: line, Before: text[from:at], At: text[at:after], After: text[after:to], Offset: at}
	if from > start {
		q.Before = "…" + q.Before
	}
	if to < end {
		q.After += "…"
	}
	return q
}

// lineStart ends lines as the readers do.
func lineStart(text string, line int) (start int, found bool) {
	start = len(text) - len(strings.TrimLeft(text, "\ufeff"))
	for ; line > 1; line-- {
		length := strings.IndexAny(text[start:], "\r\n")
		if length < 0 {
			return 0, false
		}
		start += length
		for _, ending := range [...]string{"\r\r\n", "\r\n", "\r", "\n"} {
			if strings.HasPrefix(text[start:], ending) {
				start += len(ending)
				break
			}
		}
	}
	return start, line == 1
}
