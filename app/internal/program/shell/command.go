//go:build unix || windows

package shell

import (
	"regexp"
	"slices"
	"strings"
)

// In a command, {} stands for the input's file, and {{}} for a plain {}.
const placeholder, escaped = "{}", "{{}}"

func hasPlaceholder(line string) bool {
	return strings.Contains(strings.ReplaceAll(line, escaped, ""), placeholder)
}

func fill(line, file string) string {
	return strings.ReplaceAll(fillKeepingEscapes(line, quote(file)), escaped, placeholder)
}

func fillKeepingEscapes(line, word string) string {
	return strings.NewReplacer(escaped, escaped, `"{}"`, word, "'{}'", word, placeholder, word).Replace(line)
}

var shellWord = regexp.MustCompile(`"[^"]*"|'[^']*'|[^\s;&|<>()"']+`)

func unquoted(word string) string { return strings.Trim(word, `"'`) }

func wordsOf(line string) []string {
	words := shellWord.FindAllString(line, -1)
	for i, word := range words {
		words[i] = unquoted(word)
	}
	return words
}

func replaceLastWord(line, old, with string) string {
	for _, at := range slices.Backward(shellWord.FindAllStringIndex(line, -1)) {
		if old != "" && unquoted(line[at[0]:at[1]]) == old {
			return line[:at[0]] + with + line[at[1]:]
		}
	}
	return line
}

// placeholderAdvice is for a {} inside a longer quotation, which is likelier to be the program's own.
func placeholderAdvice(line string) string {
	for _, word := range shellWord.FindAllString(line, -1) {
		if text := unquoted(word); text != word && text != placeholder && hasPlaceholder(text) {
			return "Each {} in the command is replaced by the name of a file. Write {{}} for one that should stay."
		}
	}
	return ""
}

// couldNotStart tells a mistyped command from a crash. The Unix shell has two statuses
// for that. Windows' gives 9009 or just 1, with a message in the person's language.
func couldNotStart(line string, status int, report string, onPath func(name string) bool) bool {
	if status == 126 || status == 127 || status == 9009 {
		return true
	}
	words := wordsOf(line)
	if status != 1 || len(words) == 0 || onPath(words[0]) {
		return false
	}
	return strings.Contains(report, "'"+words[0]+"'") || strings.Contains(report, `"`+words[0]+`"`)
}
