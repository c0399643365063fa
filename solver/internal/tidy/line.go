package tidy

import (
	"cmp"
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"

	"example.com/workings/solver/input"
)

// A Line is a line of the text, or what an undone wrapper has left of one or more.
type Line struct {
	Text   string
	Number int // from 1

	indent int     // characters cut from the left
	places []place // for a line that was put together: one for each byte, and one for the end
}

type place struct{ line, column int32 }

// Start stands for the top of the text, for faults that belong to no line.
var Start = Line{Number: 1}

func (l Line) place(offset int) place {
	if l.places != nil {
		return l.places[min(offset, len(l.places)-1)]
	}
	return place{int32(l.Number), int32(l.indent + utf8.RuneCountInString(l.Text[:offset]) + 1)}
}

// Errorf makes an error that points at a byte offset in the line's Text.
func (l Line) Errorf(offset int, format string, args ...any) *input.Error {
	at := l.place(offset)
	return &input.Error{Line: int(at.line), Column: int(at.column), Message: fmt.Sprintf(format, args...)}
}

// From is the rest of the line from a byte offset.
func (l Line) From(offset int) Line {
	if l.places != nil {
		l.places = l.places[offset:]
	} else {
		l.indent += utf8.RuneCountInString(l.Text[:offset])
	}
	l.Text = l.Text[offset:]
	return l
}

// Trim takes the space from around a line, and reports false for a blank one or a code fence.
func (l Line) Trim() (Line, bool) {
	if text := strings.TrimLeftFunc(l.Text, IsSpace); len(text) < len(l.Text) {
		l = l.From(len(l.Text) - len(text))
	}
	l.Text = strings.TrimRightFunc(l.Text, IsSpace)
	return l, l.Text != "" && !isFence(l.Text)
}

// A char is a character, and where it is in the person's text.
type char struct {
	r  rune
	at place
}

// chars yields each character by its offset.
func (l Line) chars() iter.Seq2[int, char] {
	return func(yield func(int, char) bool) {
		at := l.place(0)
		for offset, r := range l.Text {
			if l.places != nil {
				at = l.places[offset]
			}
			if !yield(offset, char{r, at}) {
				return
			}
			at.column++
		}
	}
}

// longestBuilt bounds the memory for places. It is far more than any parser takes as a row or a turn.
const longestBuilt = 64 << 10

// A builder puts a line together, and drops what is past longestBuilt.
type builder struct {
	text   []byte
	places []place
}

func (b *builder) add(r rune, at place) {
	if len(b.text) >= longestBuilt {
		return
	}
	b.text = utf8.AppendRune(b.text, r)
	for len(b.places) < len(b.text) {
		b.places = append(b.places, at)
	}
}

// take returns the line so far, and starts another. An empty one is placed at end.
func (b *builder) take(end place) Line {
	if count := len(b.places); count > 0 {
		end = b.places[count-1]
		end.column++
	}
	line := Line{Text: string(b.text), places: append(b.places, end)}
	line.Number = int(line.places[0].line)
	*b = builder{text: b.text[:0]}
	return line
}

// Whole reports whether nothing has been taken from the start of a line, or out of it.
func (l Line) Whole() bool { return l.indent == 0 && l.places == nil }

// Compare orders lines by where they start in the text.
func (l Line) Compare(other Line) int {
	a, b := l.place(0), other.place(0)
	return cmp.Or(cmp.Compare(a.line, b.line), cmp.Compare(a.column, b.column))
}
