package words_test

import (
	"math"
	"math/big"
	"strings"
	"testing"

	"example.com/workings/app/internal/words"
)

func TestNumbers(t *testing.T) {
	rough := func(n float64) string { return words.Rough(math.Log2(n)) }
	for _, c := range [][2]string{
		{words.Int(-1234567), "−1,234,567"}, {words.Int(999), "999"}, {words.Group(strings.Repeat("12", 500)), "121212…121212 (1,000 digits)"},
		{words.Count(1, "pass"), "1 pass"}, {words.Count(2, "pass"), "2 passes"},
		{rough(9999), "9999"}, {rough(12345), "12k"}, {rough(999900), "1.0M"}, {rough(3.4e6), "3.4M"}, {rough(9.7e20), "1e21"}, {rough(1e15), "1e15"}, {rough(0), "0"},
		{words.Rough(words.Log2(new(big.Int).Lsh(big.NewInt(1), 5000))), "1e1505"},
		{words.Duration(math.Log2(90)), "90 seconds"}, {words.Duration(math.Log2(9e5)), "11 days"}, {words.Duration(3000), "4e895 years"},
		{words.Percent(0), "100%"}, {words.Percent(-20), "0.000095%"}, {words.Percent(-3000), "under 0.000000001%"},
		{words.Sentence("r1c1 is 5"), "r1c1 is 5."}, {words.Sentence("was it cut?"), "Was it cut?"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
