//go:build !js

package accents

import "golang.org/x/text/unicode/norm"

// Compose returns a text in Unicode's form NFC.
func Compose(text string) string { return norm.NFC.String(text) }
