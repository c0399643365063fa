package spiral_test

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/workings/solver/internal/cases"
	"example.com/workings/solver/internal/seededtest"
	"example.com/workings/solver/spiral"
)

func TestMain(m *testing.M) { seededtest.Main(m) }

// slowWalk follows the puzzle's words: right 1, up 1, left 2, down 2, …
func slowWalk(count int) []spiral.Point {
	points, dx, dy := []spiral.Point{{}}, 1, 0
	for leg := 0; len(points) < count; leg++ {
		for range leg/2 + 1 {
			last := points[len(points)-1]
			points = append(points, spiral.Point{X: last.X + dx, Y: last.Y + dy})
		}
		dx, dy = -dy, dx
	}
	return points[:count]
}

func TestWalkAndClosedFormsEqualTheSlowWalk(t *testing.T) {
	want := slowWalk(20_000)
	for number, at := range spiral.Walk() {
		if number > len(want) {
			break
		}
		x, y := spiral.Position(big.NewInt(int64(number)))
		if at != want[number-1] || x.Int64() != int64(at.X) || y.Int64() != int64(at.Y) || at.Number() != number || spiral.Number(x, y).Int64() != int64(number) {
			t.Fatalf("square %d: walk %v, closed form (%v, %v), want %v", number, at, x, y, want[number-1])
		}
	}
}

func TestClosedFormsAtAnySize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		root, _ := new(big.Int).SetString(rapid.StringMatching(`[2-9][0-9]{0,499}`).Draw(t, "root"), 10)
		n := new(big.Int).Mul(root, root) // corners lie near k² and k²+k
		n.Add(n, root.Mul(root, big.NewInt(rapid.Int64Range(0, 1).Draw(t, "side")))).Add(n, big.NewInt(rapid.Int64Range(-3, 3).Draw(t, "near")))
		x, y := spiral.Position(n)
		nextX, nextY := spiral.Position(new(big.Int).Add(n, big.NewInt(1)))
		move := nextX.Sub(nextX, x).Abs(nextX).Add(nextX, nextY.Sub(nextY, y).Abs(nextY))
		if spiral.Number(x, y).Cmp(n) != 0 || move.Cmp(big.NewInt(1)) != 0 {
			t.Fatalf("square %v is at (%v, %v), and the next is %v away", n, x, y, move)
		}
	})
}

func TestSumsEqualAMapOfSquares(t *testing.T) {
	around := slowWalk(9)[1:]
	rapid.Check(t, func(t *rapid.T) {
		offsets := rapid.SliceOfDistinct(rapid.SampledFrom(around), rapid.ID).Draw(t, "offsets")
		trimmed, filled := spiral.NewBoard(spiral.SumOf(offsets...)), map[spiral.Point]*big.Int{}
		for i, at := range slowWalk(400) {
			want := big.NewInt(int64(max(1-i, 0)))
			for _, offset := range offsets {
				if value := filled[at.Add(offset)]; value != nil {
					want.Add(want, value)
				}
			}
			filled[at] = want
			trimmed = trimmed.Clone()
			if trimmed.Trim(); trimmed.Next().Value.Cmp(want) != 0 {
				t.Fatalf("square %d: want %v", i+1, want)
			}
		}
		if trimmed.Value(1) != nil {
			t.Fatal("Trim kept the centre")
		}
	})
}

func TestFirstSumAboveEqualsFind(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limit, _ := new(big.Int).SetString(rapid.StringMatching(`[1-9][0-9]{0,40}`).Draw(t, "limit"), 10)
		want := spiral.Find(spiral.NeighbourSum, func(s spiral.Square) bool { return s.Value.Cmp(limit) > 0 })
		if got := spiral.FirstSumAbove(limit); got.Cmp(want.Value) != 0 {
			t.Fatalf("got %v, want %v", got, want.Value)
		}
	})
}

func TestParse(t *testing.T) {
	for _, text := range []string{
		"277678", "277678\r\n", "\ufeff277678", "\n\n  277678  \n\n", "277,678", "277 678", "277\u202f678", "277678.", "Your puzzle input is 277678.",
		"```\n277678\n```", "--- Day 3 ---\n277678", "2017 day 3\n277678", "`277678`", "\ufeff277678",
	} {
		n, remarks, err := spiral.Parse(text)
		if err != nil || n.Int64() != 277678 {
			t.Errorf("%q: got %v, %v", text, n, err)
		}
		if clean := strings.Trim(text, "\ufeff\r\n") == "277678" || text[0] == 0xff; clean != (remarks == nil) {
			t.Errorf("%q: remarks %q", text, remarks)
		}
	}
	if _, _, err := spiral.Parse(strings.Repeat("9", 1000)); err != nil {
		t.Error(err)
	}
	for text, want := range map[string]string{
		"": "1:1: the input is empty", "0": "1:1: there is no square 0", " -5": "1:2: the number is negative", "2.5": "1:2: the number is a fraction",
		"277.678": "1:4: this dot may group digits", "2,5": "1:2: this is a fraction or two numbers", "12 34": "1:4: a second number",
		"1234 567": "1:6: a second number", "12\n34": "2:1: a second number", "1e6": "1:2: exponents", "12x4": "1:3: unexpected character 'x'",
		"404 Not Found": `1:1: "404 Not Found" is not a number (this looks like a failed download)`, "7\nNot Found": "2:1: unexpected text",
		strings.Repeat("9", 1001): "1:1: the number has more than 1,000 digits",
	} {
		if _, _, err := spiral.Parse(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("> 1. <pre>n = int('１２\\u0033') # mine</pre>\nthanks")
	f.Add(`{"input": [277678.0]}`)
	f.Add("Day 3\nYour puzzle input is 277,678.")
	f.Fuzz(func(t *testing.T, text string) {
		if n, _, err := spiral.Parse(text); !seededtest.Placed(t, err) && (n.Sign() <= 0 || len(n.String()) > spiral.MaxDigits) {
			t.Fatalf("read %v", n)
		}
	})
}

func TestOutsideSequences(t *testing.T) {
	for _, line := range cases.Lines(t, "oeis-A214526.txt") {
		n, _, _ := spiral.Parse(strings.Fields(line)[0])
		if got := fmt.Sprint(n, spiral.Distance(n)); got != line {
			t.Errorf("got %s, want %s", got, line)
		}
	}
	board := spiral.NewBoard(spiral.NeighbourSum)
	for _, line := range cases.Lines(t, "oeis-A141481.txt") {
		if square := board.Next(); fmt.Sprint(square.Number, square.Value) != line {
			t.Errorf("got %v, want %s", square, line)
		}
	}
}
