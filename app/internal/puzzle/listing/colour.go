package listing

import (
	"html"
	"slices"
	"strings"
	"unicode"
)

// A syntax is enough of a language to colour our own listings, in which no string or comment spans lines.
type syntax struct {
	file     string
	comment  string
	gap      string // before a comment that follows code
	keywords string
}

var syntaxes = map[string]syntax{
	"go": {
		file: "main.go", comment: "//", gap: " ",
		keywords: "case const continue default else for func if map range return struct switch type var",
	},
	"typescript": {
		file: "main.ts", comment: "//", gap: " ",
		keywords: "const continue else for function if let new of return throw type while yield",
	},
	"python": {
		file: "main.py", comment: "#", gap: "  ",
		keywords: "and break continue def elif else for from if import in lambda not or raise return while yield",
	},
}

var constants = []string{"true", "false", "nil", "undefined", "True", "False", "None"}

func isWordPart(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// Colour turns some code into HTML. Code in a language that has no listings is only escaped.
func Colour(language, code string) string {
	syntax, known := syntaxes[language]
	if !known {
		return html.EscapeString(code)
	}
	lines := strings.Split(code, "\n")
	for i, line := range lines {
		lines[i] = syntax.colour(line)
	}
	return strings.Join(lines, "\n")
}

func (s syntax) colour(text string) string {
	var coloured strings.Builder
	for text != "" {
		token, class := s.next(text)
		text = text[len(token):]
		if class == "" {
			coloured.WriteString(html.EscapeString(token))
		} else {
			coloured.WriteString(`<i class="` + class + `">` + html.EscapeString(token) + "</i>")
		}
	}
	return coloured.String()
}

func (s syntax) next(text string) (token, class string) {
	word := strings.TrimSuffix(text, strings.TrimLeftFunc(text, isWordPart))
	switch {
	case strings.HasPrefix(text, s.comment):
		return text, "comment"
	case strings.ContainsRune("\"'`", rune(text[0])):
		return text[:2+strings.IndexByte(text[1:], text[0])], "literal"
	case word == "":
		return text[:1], ""
	case unicode.IsDigit(rune(word[0])) || slices.Contains(constants, word):
		return word, "literal"
	case slices.Contains(strings.Fields(s.keywords), word):
		return word, "keyword"
	}
	return word, ""
}
