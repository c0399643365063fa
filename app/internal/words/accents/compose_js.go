package accents

import (
	"strings"
	"unicode/utf8"

	"example.com/workings/app/internal/js"
)

// Compose returns a text in Unicode's form NFC. The browser has the tables, so they are not downloaded.
func Compose(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return text
	}
	return js.Global("String").Get("prototype").Get("normalize").Call("call", text).Text()
}
