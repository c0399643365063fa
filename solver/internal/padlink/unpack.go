package padlink

import (
	"errors"
	"strings"
	"unicode/utf16"
)

// mostUnpacked is many times what a classic puzzle takes. A short link could unpack to gigabytes.
const mostUnpacked = 1 << 18

var errTooLarge = errors.New("the puzzle in this link is too large to be a classic Sudoku")

// bits are lz-string's: six to a character, and each number's lowest first.
type bits struct {
	text   string
	at     int
	broken bool
}

func (b *bits) read(count int) (value int) {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	for i := range count {
		if b.at/6 == len(b.text) {
			b.broken = true
			return 0
		}
		six := strings.IndexByte(alphabet, b.text[b.at/6])
		b.broken = b.broken || six < 0
		value |= six >> (5 - b.at%6) & 1 << i
		b.at++
	}
	return value
}

// unpack undoes lz-string's compressToBase64, which is LZW over UTF-16. A code is a
// new character of 8 or 16 bits, the end, or a phrase that was seen before.
func unpack(data string) (string, error) {
	const newByte, newUnit, end = 0, 1, 2
	type phrase struct{ start, length int } // in the output
	var (
		source  = bits{text: strings.NewReplacer(" ", "+", "-", "/").Replace(data)}
		out     []uint16
		phrases = make([]phrase, end+1)
		last    phrase
	)
	for len(out) <= mostUnpacked {
		width := 2
		for 1<<width <= len(phrases) {
			width++
		}
		code, start := source.read(width), len(out)
		grown := phrase{last.start, last.length + 1}
		switch {
		case source.broken || code > len(phrases) || code == len(phrases) && start == 0:
			return "", errDamaged
		case code == end:
			return string(utf16.Decode(out)), nil
		case code == newByte || code == newUnit:
			out = append(out, uint16(source.read(8<<code)))
			phrases = append(phrases, phrase{start, 1})
		case code == len(phrases): // the one that this very code completes
			out = append(out, out[last.start:start]...)
			out = append(out, out[last.start])
		default:
			out = append(out, out[phrases[code].start:][:phrases[code].length]...)
		}
		if start > 0 {
			phrases = append(phrases, grown)
		}
		last = phrase{start, len(out) - start}
	}
	return "", errTooLarge
}
