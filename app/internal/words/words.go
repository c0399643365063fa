// Package words writes numbers and sentences for people to read.
package words

import (
	"fmt"
	"html"
	"math"
	"math/big"
	"strconv"
	"strings"
	"time"
)

// Int groups digits in threes.
func Int(n int) string { return Group(strconv.Itoa(n)) }

// Big is Group for a big integer.
func Big(n *big.Int) string { return Group(n.String()) }

// Group groups a decimal integer's digits in threes, and leaves out the middle
// of one too long for a sentence.
func Group(digits string) string {
	if rest, negative := strings.CutPrefix(digits, "-"); negative {
		return "−" + Group(rest)
	}
	if len(digits) > 33 {
		return fmt.Sprintf("%s…%s (%s digits)", digits[:6], digits[len(digits)-6:], Int(len(digits)))
	}
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Count writes "1 path" or "2 paths".
func Count(n int, noun string) string { return BigCount(big.NewInt(int64(n)), noun) }

// BigCount is Count for a big integer.
func BigCount(n *big.Int, noun string) string {
	if n.IsInt64() && n.Int64() == 1 {
		return "1 " + noun
	}
	if strings.HasSuffix(noun, "s") {
		noun += "e"
	}
	return Big(n) + " " + noun + "s"
}

// Log2 approximates the logarithm of a positive number of any size.
func Log2(n *big.Int) float64 {
	shift := max(n.BitLen()-62, 0)
	return math.Log2(float64(new(big.Int).Rsh(n, uint(shift)).Int64())) + float64(shift)
}

// Rough writes a number, given as its logarithm, in a few characters: exact
// below 10,000, then as in 12k, 3.4M and 5e21.
func Rough(log2 float64) string {
	if value := math.Round(math.Exp2(log2)); value < 10000 {
		return strconv.Itoa(int(value))
	}
	log10 := log2 * math.Log10(2)
	if thousands := int((log10 + 0.0003) / 3); thousands <= 4 {
		value, decimals := math.Pow(10, log10-3*float64(thousands)), 0
		if value < 9.95 {
			decimals = 1
		}
		return strconv.FormatFloat(value, 'f', decimals, 64) + "kMGT"[thousands-1:thousands]
	}
	power := math.Floor(log10 + 0.0223) // 9.5 rounds up to the next power
	return fmt.Sprintf("%.0fe%.0f", math.Pow(10, log10-power), power)
}

// Duration writes a time, given as the logarithm of its seconds so that it may
// be of any size.
func Duration(log2Seconds float64) string {
	seconds := math.Exp2(log2Seconds)
	for _, unit := range []struct {
		name         string
		size, beyond float64
	}{{"second", 1, 120}, {"minute", 60, 120}, {"hour", 3600, 48}, {"day", 86400, 730}} {
		if count := seconds / unit.size; count < unit.beyond {
			return Count(int(math.Ceil(count)), unit.name)
		}
	}
	return Rough(log2Seconds-math.Log2(365.25*86400)) + " years"
}

// Elapsed writes a time that was measured.
func Elapsed(d time.Duration) string {
	if d < time.Millisecond {
		return "under 1 ms"
	}
	return Int(int(d.Round(time.Millisecond).Milliseconds())) + " ms"
}

// Percent writes a share with two significant figures or more, however small.
func Percent(log2Share float64) string {
	percent := 100 * math.Exp2(log2Share)
	if percent < 1e-9 {
		return "under 0.000000001%"
	}
	return strconv.FormatFloat(percent, 'f', max(0, 1-int(math.Floor(math.Log10(percent)))), 64) + "%"
}

// List joins things as in "a, b and c".
func List(things []string, conjunction string) string {
	if last := len(things) - 1; last > 0 {
		return strings.Join(things[:last], ", ") + " " + conjunction + " " + things[last]
	}
	return strings.Join(things, "")
}

// Clip cuts a person's text to a length that suits a message.
func Clip(text string) string {
	if runes := []rune(text[:min(len(text), 200)]); len(runes) > 40 {
		return string(runes[:40]) + "…"
	}
	return text
}

// Sentence gives an error's words a capital and a full stop.
func Sentence(text string) string {
	if text == "" {
		return ""
	}
	if isCell := len(text) > 1 && text[1] >= '0' && text[1] <= '9'; text[0] >= 'a' && text[0] <= 'z' && !isCell {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	if !strings.HasSuffix(text, ".") && !strings.HasSuffix(text, "?") {
		text += "."
	}
	return text
}

// AsText writes words that stay words in HTML and XML, in any encoding, and
// through Markdown and any site generator's templates.
func AsText(text string) string {
	var out strings.Builder
	for _, r := range html.EscapeString(text) {
		switch {
		case r < ' ' || r == 0xfffe || r == 0xffff || r >= 0x7f && r < 0xa0:
			out.WriteByte(' ')
		case r > '~' || strings.ContainsRune("{}*_`[]\\$~|", r):
			out.WriteString("&#" + strconv.Itoa(int(r)) + ";")
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}
