package script

import (
	"slices"
	"strconv"
	"strings"
)

// Arguments are those that a program is likeliest to want.
func Arguments(source, input string, part int) []string {
	switch first, later := TakesPart(source); {
	case first:
		return []string{strconv.Itoa(part), ArgumentFor(input)}
	case later:
		return []string{ArgumentFor(input), strconv.Itoa(part)}
	case strings.Contains(source, "argv") || strings.Contains(source, "args"):
		return []string{ArgumentFor(input)}
	}
	return []string{}
}

// TakesPart reports whether a line takes the part from the first argument, or from a later one.
func TakesPart(source string) (first, later bool) {
	firsts := []string{"sys.argv[1]", "process.argv[2]", "Bun.argv[2]", "args[0]"}
	for line := range strings.Lines(source) {
		name, value, _ := strings.Cut(line, "=")
		if !strings.HasSuffix(strings.ToLower(strings.TrimSpace(name)), "part") {
			continue
		}
		if slices.ContainsFunc(firsts, func(argument string) bool { return strings.Contains(value, argument) }) {
			return true, false
		}
		later = later || strings.Contains(value, "argv") || strings.Contains(value, "args")
	}
	return false, later
}

// ArgumentFor is the input itself if that is one word. It serves as a file's name too.
func ArgumentFor(input string) string {
	const longest = 200
	if words := strings.Fields(input); len(words) == 1 && len(words[0]) <= longest {
		return words[0]
	}
	return "input.txt"
}

// WantsCRLF reports whether a program was written for a file from Windows, and for no other.
func (l *Language) WantsCRLF(source string) bool {
	return l != Python && has(source, `split("\r\n")`, `split('\r\n')`) && !has(source, `split("\n")`, `split('\n')`, `\r?\n`)
}

// WithCRLF ends lines as such a file does.
func WithCRLF(input string) string {
	return strings.ReplaceAll(strings.ReplaceAll(input, "\r\n", "\n"), "\n", "\r\n")
}
