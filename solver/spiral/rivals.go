package spiral

import (
	"slices"
	"strings"

	"example.com/workings/solver/internal/tidy"
)

// wordsOf takes the marks from around each word, and those that group digits from within.
func wordsOf(text string) []string {
	text = strings.NewReplacer(",", "", "_", "", "=", " ").Replace(strings.ToLower(text[:min(len(text), 2*MaxDigits)]))
	words := strings.Fields(text)
	for i, word := range words {
		words[i] = strings.Trim(word, "#()[]<>.:;!?\"'`*")
	}
	return words
}

func isNumber(word string) bool { return word != "" && tidy.CountDigits(word) == len(word) }

// isRivalTitle tells "Puzzle 12" from "Input: 12", and a year from a number as long as real inputs are.
func isRivalTitle(title string) bool {
	at := strings.LastIndexAny(title, ":=")
	isTime := at > 0 && tidy.IsDigit(title[at-1]) && tidy.CountDigits(title[at+1:]) == 2
	isLong := func(word string) bool { return isNumber(word) && len(word) > len("2017") }
	return at >= 0 && !isTime && isNumber(strings.Trim(title[at+1:], " .")) || slices.ContainsFunc(wordsOf(title), isLong)
}

func introducesResult(word string) bool {
	return slices.Contains([]string{"got", "get", "gives", "prints", "answer", "expected"}, word)
}

// isRivalNote reports whether some words after the number may correct it, or go on with it.
func isRivalNote(note string) bool {
	words := wordsOf(note)
	for i, word := range words {
		isNamed := i > 0 && slices.Contains([]string{"day", "part", "code", "aoc"}, words[i-1])
		isResult := i > 0 && slices.ContainsFunc(words[max(0, i-2):i], introducesResult) && !slices.Contains(words, "input")
		isScale := word == "thousand" || word == "hundred" || strings.HasSuffix(word, "illion")
		if isScale || isNumber(word) && !isNamed && !isResult && (len(word) > 2 || i == len(words)-1) {
			return true
		}
	}
	return false
}
