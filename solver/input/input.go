// Package input holds what the puzzle parsers share with their callers: an
// error that knows its place in the text, and the decoding of files as
// editors and shells really save them.
//
// If a text cannot be read as it stands, every parser undoes its wrappers, in any
// nesting: Markdown quoting and list markers, line numbers, <pre>, a label before
// or a note after, full-width characters, and the literals of JSON, Python and
// numpy. A grid may be a spreadsheet or a Markdown table, with labels and borders.
//
// A text that could mean two things is refused. Each parser also returns remarks
// on what it set aside, none of which can have changed the answer.
package input

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// An Error says where a text is wrong, and what to do about it.
type Error struct {
	Line    int // from 1
	Column  int // from 1, in characters
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Message) }

const byteOrderMark = "\ufeff"

// Decode returns the contents of a file as UTF-8 with no byte-order mark. It
// reads UTF-8 and UTF-16, and takes any other byte as Windows-1252.
func Decode(contents string) string {
	if order := utf16Order(contents); order != nil {
		var text strings.Builder
		text.Grow(len(contents) / 2)
		// Neither side of this copy can fail: both are in memory.
		_, _ = io.Copy(&text, &utf16Reader{source: bufio.NewReader(strings.NewReader(contents)), order: order})
		contents = text.String()
	}
	contents = strings.TrimLeft(contents, byteOrderMark)
	if utf8.ValidString(contents) {
		return contents
	}
	return fromWindows1252(contents)
}

// NewReader turns UTF-16 into UTF-8 as it is read, and passes anything else
// through. It is for files too long to hold; [Decode] finishes the job.
func NewReader(r io.Reader) io.Reader {
	source := bufio.NewReaderSize(r, 64<<10)
	head, err := source.Peek(4)
	if err != nil && err != io.EOF {
		return failedReader{err}
	}
	if order := utf16Order(string(head)); order != nil {
		return &utf16Reader{source: source, order: order}
	}
	return source
}

type failedReader struct{ err error }

func (f failedReader) Read([]byte) (int, error) { return 0, f.err }

// utf16Order tells UTF-16 by its mark or, without one, by the zero byte beside
// each ASCII character.
func utf16Order(head string) binary.ByteOrder {
	unmarked := func(zero int) bool {
		return len(head) >= 4 && head[zero] == 0 && head[zero+2] == 0 && head[1-zero] != 0 && head[3-zero] != 0
	}
	switch {
	case strings.HasPrefix(head, "\xff\xfe"), unmarked(1):
		return binary.LittleEndian
	case strings.HasPrefix(head, "\xfe\xff"), unmarked(0):
		return binary.BigEndian
	}
	return nil
}

type utf16Reader struct {
	source  *bufio.Reader
	order   binary.ByteOrder
	pending []byte
}

func (u *utf16Reader) Read(p []byte) (int, error) {
	for len(u.pending) < len(p) {
		units, err := u.source.Peek(4)
		if len(units) < 2 {
			if len(u.pending) == 0 {
				return 0, err
			}
			break
		}
		r, size := rune(u.order.Uint16(units)), 2
		if utf16.IsSurrogate(r) && len(units) == 4 {
			if pair := utf16.DecodeRune(r, rune(u.order.Uint16(units[2:]))); pair != utf8.RuneError {
				r, size = pair, 4
			}
		}
		u.pending = utf8.AppendRune(u.pending, r)
		_, _ = u.source.Discard(size) // just peeked, so it is there
	}
	n := copy(p, u.pending)
	u.pending = append(u.pending[:0], u.pending[n:]...)
	return n, nil
}

func fromWindows1252(contents string) string {
	high := []rune("€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ") // 0x80 to 0x9F; the rest is Latin-1
	var text strings.Builder
	text.Grow(len(contents))
	for len(contents) > 0 {
		r, size := utf8.DecodeRuneInString(contents)
		if r == utf8.RuneError && size == 1 {
			r = rune(contents[0])
			if r < 0xA0 {
				r = high[r-0x80]
			}
		}
		text.WriteRune(r)
		contents = contents[size:]
	}
	return text.String()
}
