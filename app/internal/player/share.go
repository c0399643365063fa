package player

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Shared is the text to put in a link or a figure: what was read, and nothing that was set aside.
func (p *Player) Shared() (string, error) {
	plain := p.Input.Plain()
	switch {
	case plain == "":
		return "", ErrUnread
	case isRespelling(p.Text, plain):
		return p.Text, nil
	}
	return plain, nil
}

// ErrUnread is the reason that a text with a fault is not shared.
var ErrUnread = errors.New("only what was read is shared, and this input cannot be read; mend it first")

// isRespelling reports whether a text differs from a plain one only in its spacing, or in its marks for a cell.
func isRespelling(text, plain string) bool {
	at := 0
	for _, r := range text {
		if unicode.IsSpace(r) {
			continue
		}
		at = len(plain) - len(strings.TrimLeftFunc(plain[at:], unicode.IsSpace))
		other, size := utf8.DecodeRuneInString(plain[at:])
		if size == 0 || r != other && !strings.ContainsRune(`0\|_*-`, r) {
			return false
		}
		at += size
	}
	return strings.TrimSpace(plain[at:]) == ""
}
