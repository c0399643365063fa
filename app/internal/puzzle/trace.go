package puzzle

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"example.com/workings/app/internal/words"
)

// ErrUnreadable reports a trace in no known form.
var ErrUnreadable = errors.New("the trace could not be read")

// A TraceLine is the whole numbers on one line of a trace, without the labels,
// brackets and separators around them.
type TraceLine struct {
	Line    int
	Numbers []*big.Int
}

// TraceLines returns the lines of a trace that hold numbers.
func TraceLines(trace string) (lines []TraceLine) {
	const mostDigits, mostNumbers = 5000, 4_000_000
	number, total := 0, 0
	for text := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n", "−", "-").Replace(trace)) {
		number++
		line := TraceLine{Line: number}
		for i := 0; i < len(text); i++ {
			end := len(text) - len(strings.TrimLeft(text[i:], "0123456789"))
			if end == i {
				continue
			}
			total++
			if end-i > mostDigits || total > mostNumbers {
				return nil
			}
			n, _ := new(big.Int).SetString(text[i:end], 10)
			if i > 0 && text[i-1] == '-' {
				n.Neg(n)
			}
			line.Numbers, i = append(line.Numbers, n), end
			if strings.HasPrefix(text[i:], ".0") && !strings.ContainsAny(text[i+2:min(i+3, len(text))], "0123456789") {
				i++ // a float's ending
			}
		}
		if line.Numbers != nil {
			lines = append(lines, line)
		}
	}
	return lines
}

// Usual keeps the lines that have the commonest count of numbers, which drops
// headings and a final answer.
func Usual(lines []TraceLine) (usual []TraceLine) {
	counts, commonest := map[int]int{}, 0
	for _, line := range lines {
		counts[len(line.Numbers)]++
		if counts[len(line.Numbers)] > counts[commonest] {
			commonest = len(line.Numbers)
		}
	}
	for _, line := range lines {
		if len(line.Numbers) == commonest {
			usual = append(usual, line)
		}
	}
	return usual
}

// OneEach turns a list printed on one line into a line for each number.
func OneEach(line TraceLine) (lines []TraceLine) {
	for i := range line.Numbers {
		lines = append(lines, TraceLine{line.Line, line.Numbers[i : i+1]})
	}
	return lines
}

// A Reading is one way to understand a trace, and how far it then agrees with us.
type Reading struct {
	How     string // follows "Read as"
	Entries int
	Agree   int    // entries before the first difference
	Where   string // of that difference, without figures
	Difference
}

// BestReading judges a trace by the reading that agrees longest, or the
// earliest of those that tie.
func BestReading(readings []Reading) (Verdict, error) {
	if len(readings) == 0 {
		return Verdict{}, ErrUnreadable
	}
	best := readings[0]
	for _, reading := range readings {
		if reading.Agree > best.Agree {
			best = reading
		}
	}
	verdict := Verdict{
		Word:       "differs",
		Notes:      []string{"Read as " + best.How + "."},
		Difference: best.Difference,
		Agreed:     best.Agree,
	}
	if best.Agree == best.Entries {
		verdict.Word, verdict.Right = "agrees", true
		verdict.Notes = append(verdict.Notes, fmt.Sprintf("No difference in %s.", words.Count(best.Entries, "item")))
	} else {
		agreed := words.Count(best.Agree, "item")
		verdict.Notes = append(verdict.Notes, "After "+agreed+" without one, the first difference is "+best.Where+".")
	}
	return verdict, nil
}
