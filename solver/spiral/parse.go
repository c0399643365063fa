package spiral

import (
	"iter"
	"math/big"
	"strings"
	"unicode/utf8"

	"example.com/workings/solver/internal/tidy"
)

// MaxDigits is the length of the longest number that [Parse] accepts.
const MaxDigits = 1000

const (
	advice     = "give one whole number from 1 up, such as 1024"
	grouping   = "give a whole number, with commas or nothing between groups"
	separators = ", _'’\u00a0\u2009\u202f"
	mostTitles = 3
)

// shape describes the input to the step that undoes wrappers.
var shape = tidy.Shape{
	Starts:      startsWithDigit,
	NotesBeside: true,
	NotesBelow:  true,
	Rivals:      isRivalNote,
}

// Parse reads a whole number from 1 up, as people paste it: with digit
// grouping, in a sentence that hands it over, under a title, or in any of the
// wrappers that package input lists. The remarks say what was set aside. An
// error is an *input.Error.
func Parse(text string) (n *big.Int, remarks []string, err error) {
	return tidy.Read(text, shape, parseLines)
}

func parseLines(lines iter.Seq[tidy.Line], notes *tidy.Remarks) (n *big.Int, err error) {
	var titles []tidy.Line
	for line := range lines {
		start, end := numberSpan(line.Text)
		switch {
		case n != nil && startsWithDigit(line.Text[start:end]):
			return nil, line.Errorf(start, "a second number; the spiral takes only one")
		case n != nil:
			return nil, unexpectedText(line)
		case isProse(line.Text[start:end]):
			titles = append(titles, line)
			if len(titles) > mostTitles {
				return nil, notANumber(titles[0])
			}
			continue
		}
		n, err = readNumber(line, start, end, notes)
		if err != nil {
			return nil, err
		}
		if end-start < len(line.Text) {
			notes.Add("set aside the words or marks around the number")
		}
	}
	if n == nil && len(titles) == 0 {
		return nil, tidy.Start.Errorf(0, "the input is empty; %s", advice)
	}
	for _, title := range titles {
		if n == nil || tidy.DownloadHint(title.Text) != "" {
			return nil, notANumber(title)
		}
		if isRivalTitle(title.Text) {
			return nil, title.Errorf(0, "this line gives a number too, and the spiral takes only one; remove the other")
		}
		notes.Title(title)
	}
	return n, nil
}

func unexpectedText(line tidy.Line) error {
	return line.Errorf(0, "unexpected text %s after the number; remove it", tidy.Quote(line.Text))
}

func notANumber(line tidy.Line) error {
	return line.Errorf(0, "%s is not a number%s; %s", tidy.Quote(line.Text), tidy.DownloadHint(line.Text), advice)
}

// numberSpan leaves out the sentence, quotes and full stop around a number.
func numberSpan(text string) (start, end int) {
	rest := text
	for _, lead := range []string{"your puzzle input is still", "your puzzle input is", "your puzzle input was"} {
		if len(text) > len(lead) && strings.EqualFold(text[:len(lead)], lead) {
			rest = strings.TrimLeft(text[len(lead):], ": \u00a0")
			break
		}
	}
	rest = strings.TrimLeft(rest, "`\"“+*")
	start = len(text) - len(rest)
	return start, start + len(strings.TrimRight(strings.TrimSuffix(rest, "."), "`\"”*"))
}

// isProse tells words from a number gone wrong, such as 1e6 or 12x4.
func isProse(text string) bool {
	firstWord, _, several := strings.Cut(strings.TrimLeft(text, "-−."), " ")
	return tidy.HasLetter(text) && (!startsWithDigit(firstWord) || several && !tidy.HasLetter(firstWord))
}

func startsWithDigit(text string) bool { return text != "" && tidy.IsDigit(text[0]) }

func readNumber(line tidy.Line, start, end int, notes *tidy.Remarks) (*big.Int, error) {
	at := start + tidy.CountDigits(line.Text[start:end])
	digits := []byte(line.Text[start:min(at, start+MaxDigits+1)])
	mayBeGrouped := len(digits) > 0 && len(digits) <= 3 && digits[0] != '0'
	for mayBeGrouped && at < end && len(digits) <= MaxDigits {
		separator, size := utf8.DecodeRuneInString(line.Text[at:end])
		if !strings.ContainsRune(separators, separator) || tidy.CountDigits(line.Text[at+size:end]) != 3 {
			break
		}
		digits = append(digits, line.Text[at+size:at+size+3]...)
		at += size + 3
		notes.Add("read the groups of three digits as one number")
	}
	if len(digits) > MaxDigits {
		return nil, line.Errorf(start, "the number has more than 1,000 digits, which is the limit")
	}
	if isNoFraction(line.Text[at:end], len(digits)) {
		notes.Add("read a fraction of 0 as a whole number")
		at = end
	}
	if at < end || len(digits) == 0 {
		return nil, explainLeftover(line, at, len(digits) > 0)
	}
	n, _ := new(big.Int).SetString(string(digits), 10)
	if n.Sign() == 0 {
		return nil, line.Errorf(start, "there is no square 0; %s", advice)
	}
	return n, nil
}

// isNoFraction reports whether rest is .0 or the like. In 277.000 the dot may group digits instead.
func isNoFraction(rest string, digits int) bool {
	zeros, dotted := strings.CutPrefix(rest, ".")
	return dotted && zeros != "" && strings.Trim(zeros, "0") == "" && digits > 0 && (len(zeros) != 3 || digits > 3)
}

func explainLeftover(line tidy.Line, at int, afterDigits bool) error {
	rest := line.Text[at:]
	r, size := utf8.DecodeRuneInString(rest)
	second := strings.TrimLeft(rest, separators+";\t")
	switch {
	case rest == "":
		return notANumber(line)
	case !afterDigits && (r == '-' || r == '−'):
		return line.Errorf(at, "the number is negative; %s", advice)
	case r == '.' && afterDigits && tidy.CountDigits(rest[size:]) == 3:
		return line.Errorf(at, "this dot may group digits or begin a fraction; %s", grouping)
	case (r == '.' || r == '/') && startsWithDigit(rest[size:]):
		return line.Errorf(at, "the number is a fraction; %s of digits", grouping)
	case afterDigits && (r == 'e' || r == 'E'):
		return line.Errorf(at, "exponents are not read; write out all the digits")
	case r == ',' && startsWithDigit(rest[size:]):
		return line.Errorf(at, "this is a fraction or two numbers, since digits are grouped in threes; %s", advice)
	case afterDigits && startsWithDigit(second):
		return line.Errorf(len(line.Text)-len(second), "a second number; the spiral takes only one")
	case afterDigits && r == ' ':
		return unexpectedText(line.From(at + size))
	}
	return line.Errorf(at, "unexpected character %q; %s", r, advice)
}
