package puzzle_test

import (
	"testing"

	"example.com/workings/app/internal/puzzle"
)

func TestCountingFromZero(t *testing.T) {
	zero := puzzle.Values{puzzle.CountFrom.Key: "0"}.Counting()
	for text, want := range map[string]string{
		"Row 10: 3 paths hit the splitter in column 7.": "Row 9: 3 paths hit the splitter in column 6.",
		"r4c2 is 7: no other cell in box 4":             "r3c1 is 7: no other cell in box 3",
		"Remove 5 from r1c1 and r9c9; 6 from r2c2":      "Remove 5 from r0c0 and r8c8; 6 from r1c1",
		"18 rows, after 3 calls; an arrow 2; ever1":     "18 rows, after 3 calls; an arrow 2; ever1",
		"": "",
	} {
		if got := zero.Say(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		if got := (puzzle.Counting{}).Say(text); got != text {
			t.Errorf("counting from 1 changed %q to %q", text, got)
		}
	}
}
