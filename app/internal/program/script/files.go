package script

import (
	"path"
	"strings"

	"example.com/workings/app/internal/words"
)

// A program of several files is one text, so it is saved, shared and edited as any other. A heading begins each helper:
//
//	# ---- file: util.py ----
var heading = words.Pattern(`^(?:#|//) -{3,} file: (\S.{0,200}?) -{3,}\s*$`)

// Split takes such a text apart. Code gets blank lines in front, so that each line keeps its number.
func Split(text string) (main string, files map[string]string) {
	if !strings.Contains(text, "--- file: ") {
		return text, nil
	}
	parts := map[string]*strings.Builder{"": {}}
	name, number := "", 0
	for line := range strings.Lines(text) {
		number++
		match := heading().FindStringSubmatch(line)
		if match == nil {
			parts[name].WriteString(line)
			continue
		}
		name = path.Clean(match[1])
		parts[name] = &strings.Builder{}
		if OfFile(name) != nil {
			parts[name].WriteString(strings.Repeat("\n", number))
		}
	}
	files = map[string]string{}
	for name, part := range parts {
		files[name] = part.String()
	}
	main = files[""]
	delete(files, "")
	return main, files
}

// WithFile adds a helper to a program's text.
func (l *Language) WithFile(text, name, contents string) string {
	comment := "//"
	if l == Python {
		comment = "#"
	}
	if !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return text + comment + " ---- file: " + name + " ----\n" + contents
}

// Place says which file a line of the whole text is in, and where in that. The program itself has no name.
func Place(text string, line int) (name string, within int) {
	number, start := 0, 0
	for each := range strings.Lines(text) {
		if number++; number >= line {
			break
		}
		if match := heading().FindStringSubmatch(each); match != nil {
			name, start = match[1], number
		}
	}
	return name, line - start
}

// WithPlainLineEnds ends lines as an editor in a page does.
func WithPlainLineEnds(text string) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
}
