package script

import "strings"

func indentOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

// Unit is one level of indent, as a source has it.
func Unit(source string, language *Language) string {
	for line := range strings.Lines(source) {
		indent := indentOf(line)
		if strings.HasPrefix(indent, "\t") {
			return "\t"
		}
		if (len(indent) == 2 || len(indent) == 4) && strings.TrimSpace(line) != "" {
			return indent
		}
	}
	if language == Python {
		return "    "
	}
	return "  "
}

// NewLine is what Enter types, given its line up to the caret.
func NewLine(line, unit string) string {
	code := strings.TrimSpace(line)
	if code != "" && strings.Contains(":{[(", code[len(code)-1:]) && !begins(code, "#", "//") {
		return "\n" + indentOf(line) + unit
	}
	return "\n" + indentOf(line)
}

// Indent moves whole lines in by one level.
func Indent(lines, unit string) string {
	var moved strings.Builder
	for line := range strings.Lines(lines) {
		if line != "\n" {
			moved.WriteString(unit)
		}
		moved.WriteString(line)
	}
	return moved.String()
}

// Outdent moves them out by one, or by as much as each has.
func Outdent(lines, unit string) string {
	var moved strings.Builder
	for line := range strings.Lines(lines) {
		moved.WriteString(line[min(len(unit), len(indentOf(line))):])
	}
	return moved.String()
}
