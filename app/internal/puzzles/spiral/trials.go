package spiral

import (
	"context"
	"fmt"
	"iter"
	"math/big"
	"strings"
	"unicode"

	"example.com/workings/app/internal/puzzle"
)

// Square 1 has no ring, and many right programs leave it out.
const leastTrial = 2

func trialNumbers(context.Context) iter.Seq[string] {
	return func(yield func(string) bool) {
		for n := leastTrial; n < 1_000_000 && yield(fmt.Sprintln(n)); n += 1 + max(n-26, 0)/2 {
		}
	}
}

func smallerNumbers(_ context.Context, p *parsed) iter.Seq[string] {
	n := p.n
	return func(yield func(string) bool) {
		for small := int64(leastTrial); small <= 60 && n.Cmp(big.NewInt(small)) > 0; small++ {
			if !yield(fmt.Sprintln(small)) {
				return
			}
		}
		cut := new(big.Int).Rsh(n, 1)
		for n.BitLen() > 2 && cut.Sign() > 0 && yield(fmt.Sprintln(new(big.Int).Sub(n, cut))) {
			cut.Rsh(cut, 1)
		}
	}
}

func plainNumber(p *parsed, _ puzzle.Settings) string { return fmt.Sprintln(p.n) }

// withoutRemarks takes out comments and assertions, where people keep their answers.
func withoutRemarks(source string) string {
	var code strings.Builder
	for line := range strings.Lines(source) {
		for _, opening := range []string{"#", "// ", "assert"} {
			line, _, _ = strings.Cut(line, opening)
		}
		code.WriteString(line + "\n")
	}
	return code.String()
}

// quotedNumber finds the one number in a source that has the six digits of a real input, and is not round.
func quotedNumber(source string) (found string) {
	isGap := func(r rune) bool { return r != '_' && r != '.' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range strings.FieldsFuncSeq(withoutRemarks(source), isGap) {
		digits := strings.ReplaceAll(word, "_", "")
		if len(digits) != 6 || strings.Trim(digits, "0123456789") != "" || strings.HasSuffix(digits, "000") ||
			digits == "999999" {
			continue
		}
		if found != "" && found != digits {
			return ""
		}
		found = digits
	}
	return found
}
