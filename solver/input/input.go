// Package input holds what the puzzle parsers share with their callers: an
// error that knows its place in the text. The parsers take UTF-8, and name any
// other encoding as the fault, unless it shows only in what they set aside.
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
	"fmt"
)

// An Error says where a text is wrong, and what to do about it.
type Error struct {
	Line    int // from 1
	Column  int // from 1, in characters
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Message) }
