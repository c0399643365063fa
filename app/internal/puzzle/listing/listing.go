// Package listing is the code that is shown beside the picture.
//
// A puzzle has one source file in each language, which is a whole program.
// Words in its comments that begin with @ are for this package, and are never shown:
//
//	@show … @hide          the part that is shown
//	@name(a, b=expr)       names a line, and the values beside it, as this language spells them
//	@if key=x,y            keeps a line only for those values of part, method or an option;
//	                       != keeps it for the others. Alone, it holds up to @endif.
//	@added key=x           the same, and marks the lines as added
//	@or key=x: code        alone, another line in place of the one above, marked as added
//
// Files are read and coloured as the site is built, and the page fetches the result.
package listing

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// Languages has the default first.
var Languages = []puzzle.Choice{
	{ID: "go", Label: "Go"},
	{ID: "typescript", Label: "TypeScript"},
	{ID: "python", Label: "Python"},
}

// CheckLanguage reports one that there is no listing in.
func CheckLanguage(id string) error {
	if ids := puzzle.IDs(Languages); !slices.Contains(ids, id) {
		return fmt.Errorf("there is no language %q; use %s", words.Clip(id), words.List(ids, "or"))
	}
	return nil
}

// FileName is that of the program in a language.
func FileName(language string) string { return syntaxes[language].file }

// A Set is one puzzle's listings, by language.
type Set map[string]Listing

// A Listing is a program's lines.
type Listing []Line

// A Line is one line of code.
type Line struct {
	Text   string            `json:"t,omitempty"`
	HTML   string            `json:"h,omitempty"` // coloured; only if it is shown
	Names  []string          `json:"n,omitempty"`
	Labels map[string]string `json:"l,omitempty"` // how it spells each value that goes beside it
	When   []string          `json:"w,omitempty"` // conditions, all of which must hold
	Shown  bool              `json:"s,omitempty"`
	Added  bool              `json:"a,omitempty"`
	Own    bool              `json:"o,omitempty"` // an author's, whose Labels are for any line
}

// For keeps the lines that suit a question.
func (l Listing) For(s puzzle.Settings) Listing {
	fails := func(condition string) bool {
		key, wanted, _ := strings.Cut(condition, "=")
		key, negated := strings.CutSuffix(key, "!")
		value := s.Options[key]
		switch key {
		case "part":
			value = strconv.Itoa(s.Part)
		case "method":
			value = s.Method
		}
		isWanted := func(member string) bool { return slices.Contains(puzzle.Members(wanted), member) }
		return slices.ContainsFunc(puzzle.Members(value), isWanted) == negated
	}
	return slices.DeleteFunc(slices.Clone(l), func(line Line) bool { return slices.ContainsFunc(line.When, fails) })
}

// Program is the whole of it.
func (l Listing) Program() string {
	var text strings.Builder
	for _, line := range l {
		text.WriteString(line.Text + "\n")
	}
	return strings.TrimRight(text.String(), "\n") + "\n"
}

// Heart is the part that is shown, with one empty line for each gap.
func (l Listing) Heart() (heart Listing) {
	gap := false
	for _, line := range l {
		if !line.Shown || line.Text == "" {
			gap = heart != nil
			continue
		}
		if gap {
			heart = append(heart, Line{})
		}
		heart = append(heart, line)
		gap = false
	}
	return heart
}

// Has reports whether a line has a name.
func (l Listing) Has(name string) bool { return l.index(name) >= 0 }

func (l Listing) index(name string) int {
	return slices.IndexFunc(l, func(line Line) bool { return line.isNamed(name) })
}

func (l Line) isNamed(name string) bool { return slices.Contains(l.Names, name) }
