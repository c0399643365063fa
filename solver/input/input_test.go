package input_test

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/workings/solver/input"
)

func TestDecode(t *testing.T) {
	for saved, want := range map[string]string{
		"plain…":                         "plain…",
		"\xef\xbb\xbf12":                 "12",
		"\xff\xfe1\x00\x26\x20":          "1…",
		"\xfe\xff\x001\xd8\x3d\xde\x00":  "1😀",
		"1\x002\x00":                     "12",
		"\x001\x002":                     "12",
		"caf\xe9\x85":                    "café…",
		"\xff\xfe1\x00\x3d\xd82\x00\x00": "1\ufffd2",
	} {
		if got := input.Decode(saved); got != want {
			t.Errorf("Decode(%q) = %q, want %q", saved, got, want)
		}
		streamed, err := io.ReadAll(iotest.OneByteReader(input.NewReader(iotest.OneByteReader(strings.NewReader(saved)))))
		if got := input.Decode(string(streamed)); got != want || err != nil {
			t.Errorf("streaming %q gave %q, %v; want %q", saved, got, err, want)
		}
	}
}
