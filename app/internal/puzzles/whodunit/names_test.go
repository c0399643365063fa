package whodunit

import (
	"slices"
	"strings"
	"testing"
)

func TestShortenedNamesStayDistinct(t *testing.T) {
	for names, want := range map[string]string{
		"Red,Yellow":                  "Red,Yell.",
		"Christine,Christopher":       "Ch.in,Ch.op",
		"Player 1,Player 2,Player 12": "Pla.1,Pla.2,Pl.12",
		"Alexa,Alexander,Alexandra":   "Alexa,Al.er,Al.ra",
	} {
		got := shortened(strings.Split(names, ","), 5)
		distinct := slices.Compact(slices.Sorted(slices.Values(got)))
		if strings.Join(got, ",") != want || len(distinct) != len(got) {
			t.Errorf("%s: got %q", names, got)
		}
	}
}
