package tidy

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"example.com/workings/solver/input"
)

// A Line is a line of the text, or what an undone wrapper has left of one or more.
type Line struct {
	Text   string
	Number int // from 1

	indent int     // characters cut from the left
	places []place // for a line that was put together: one for each character, and one for the end
}

type place struct{ line, column int32 }

// Start stands for the top of the text, for faults that belong to no line.
var Start = Line{Number: 1}

// place is where one of the line's characters stands in the person's text.
func (l Line) place(index int) place {
	if l.places != nil {
		return l.places[min(l.indent+index, len(l.places)-1)]
	}
	return place{int32(l.Number), int32(l.indent + index + 1)}
}

// Errorf makes an error that points at a byte offset in the line's Text. If the
// line is not UTF-8, that is the likelier cause, and the error names it instead.
func (l Line) Errorf(offset int, format string, args ...any) *input.Error {
	return cmp.Or(l.CheckEncoding(), l.fault(offset, fmt.Sprintf(format, args...)))
}

// CheckEncoding reports the first sign of another encoding: a NUL, as UTF-16 has,
// a byte that is not UTF-8, or the U+FFFD that a decoder puts for one.
func (l Line) CheckEncoding() *input.Error {
	if offset := strings.IndexAny(l.Text, "\x00\ufffd"); offset >= 0 {
		return l.fault(offset, "this is not UTF-8 text; save the file as UTF-8")
	}
	return nil
}

func (l Line) fault(offset int, message string) *input.Error {
	at := l.From(min(offset, len(l.Text))).place(0)
	return &input.Error{Line: int(at.line), Column: int(at.column), Message: message}
}

// From is the rest of the line from a byte offset.
func (l Line) From(offset int) Line {
	l.indent += utf8.RuneCountInString(l.Text[:offset])
	l.Text = l.Text[offset:]
	return l
}

// skip is the rest of the line after any of some characters.
func (l Line) skip(characters string) Line {
	return l.From(len(l.Text) - len(strings.TrimLeft(l.Text, characters)))
}

// with is some other text in the line's place.
func (l Line) with(text string) Line {
	l.Text = text
	return l
}

// cut splits the line at a byte offset.
func (l Line) cut(offset int) (before, after Line) { return l.with(l.Text[:offset]), l.From(offset) }

// Trim takes the space from around a line, and reports false for a blank one or a code fence.
func (l Line) Trim() (Line, bool) {
	if text := strings.TrimLeftFunc(l.Text, IsSpace); len(text) < len(l.Text) {
		l = l.From(len(l.Text) - len(text))
	}
	l.Text = strings.TrimRightFunc(l.Text, IsSpace)
	return l, l.Text != "" && !isFence(l.Text)
}

// Whole reports whether nothing has been taken from the start of a line, or out of it.
func (l Line) Whole() bool { return l.indent == 0 && l.places == nil }

// Compare orders lines by where they start in the text.
func (l Line) Compare(other Line) int {
	a, b := l.place(0), other.place(0)
	return cmp.Or(cmp.Compare(a.line, b.line), cmp.Compare(a.column, b.column))
}

// A builder puts a line together from pieces of others.
type builder struct {
	text   []byte
	places []place
}

// mostPlaces bounds the memory for a line. It is far more than any parser takes as a row or a turn.
const mostPlaces = 64 << 10

func (b *builder) add(piece Line) {
	b.text = append(b.text, piece.Text...)
	for i := range min(utf8.RuneCountInString(piece.Text), mostPlaces-len(b.places)) {
		b.places = append(b.places, piece.place(i))
	}
}

// take returns the line so far, and starts another. An empty one is placed at the start of near.
func (b *builder) take(near Line) Line {
	end := near.place(0)
	if count := len(b.places); count > 0 {
		end = b.places[count-1]
		end.column++
	}
	line := Line{Text: string(b.text), places: append(b.places, end)}
	line.Number = int(line.places[0].line)
	*b = builder{text: b.text[:0]}
	return line
}
