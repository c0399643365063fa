package listing

import (
	"cmp"
	"html"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// A State is where the program stands during one visit of a step.
type State struct {
	Line          string
	Visit, Visits int            // the first is 1
	Walking       bool           `json:",omitempty"` // the step rests on another visit
	Passed        []string       // the step's other lines
	Values        []puzzle.Value `json:",omitempty"`
	Waiting       []puzzle.Value `json:",omitempty"`
	Facts         []puzzle.Value `json:",omitempty"`
	Lists         []puzzle.List  `json:",omitempty"`
}

// A Light is how one line looks in some State.
type Light struct {
	Current, Passed bool
	Beside          string // HTML
}

// Lights gives each line's, in a box some characters wide. A value never covers code: it goes
// beside the nearest line that spells it, or else the current line, or else the next.
// Watch is HTML with all the values, in which those that have found no room are marked.
func (l Listing) Lights(state *State, width int) (lights []Light, watch string) {
	lights = make([]Light, len(l))
	if state == nil {
		return lights, ""
	}
	used := make([]int, len(l))
	for i, line := range l {
		used[i] = utf8.RuneCountInString(line.Text) + strings.Count(line.Text, "\t") // a tab is two wide
		lights[i].Current = line.isNamed(state.Line)
		lights[i].Passed = slices.ContainsFunc(state.Passed, line.isNamed)
	}
	put := func(at int, class, text, key string) (fits bool) {
		room := utf8.RuneCountInString(text) + 1
		if at < 0 || at >= len(l) || used[at]+room > width {
			return false
		}
		used[at] += room
		lights[at].Beside += element("span", class, text, key)
		return true
	}
	for _, wait := range state.Waiting {
		put(l.index(wait.Name), "waiting", wait.Text, "")
	}
	current := l.index(state.Line)
	for _, value := range state.Values {
		at, label := l.spelling(value.Name, current)
		if label == hiddenLabel {
			continue
		}
		text, class := label+" = "+value.Text, "variable placed"
		switch {
		case put(at, "variable", text, value.Key):
		case put(current, "variable", text, value.Key):
		case current >= 0 && put(current+1, "variable spilt", text, value.Key):
		default:
			class = "variable"
		}
		watch += element("span", class, text, value.Key)
	}
	return lights, watch
}

// Say reads out the current line and its values.
func (l Listing) Say(state *State) string {
	said, current := []string{state.Line}, l.index(state.Line)
	if current >= 0 {
		said[0] = strings.TrimSpace(l[current].Text)
	}
	for _, value := range state.Values {
		_, label := l.spelling(value.Name, current)
		if label != hiddenLabel {
			said = append(said, label+" is "+value.Text)
		}
	}
	return strings.Join(said, "; ")
}

// spelling looks up from a line, and then down. It gives -1 if no line has the value.
func (l Listing) spelling(name string, from int) (at int, label string) {
	at = -1
	for i, line := range l {
		if line.Labels[name] != "" && (i <= from || at < 0) {
			at, label = i, line.Labels[name]
		}
	}
	if at >= 0 && l[at].Own {
		at = -1
	}
	return at, cmp.Or(label, name)
}

func element(tag, class, text, key string) string {
	attributes := ` class="` + class + `"`
	if key != "" {
		attributes += ` data-key="` + html.EscapeString(key) + `"`
	}
	return "<" + tag + attributes + ">" + html.EscapeString(text) + "</" + tag + ">"
}

// FactsHTML is the figures and the lists that go under the code.
func (s *State) FactsHTML() string {
	if s == nil {
		return ""
	}
	var facts, lists strings.Builder
	for _, fact := range s.Facts {
		class := "figure-short"
		if len(fact.Text) > 9 {
			class = "figure-long"
		}
		facts.WriteString("<div>" + element("dt", "quiet", fact.Name, ""))
		facts.WriteString(element("dd", class, fact.Text, fact.Key) + "</div>")
	}
	for _, list := range s.Lists {
		lists.WriteString("<div>" + element("p", "quiet", list.Title, ""))
		for _, item := range list.Items {
			lists.WriteString(element("p", "item", item.Text, item.Key))
		}
		if list.More > 0 {
			lists.WriteString(element("p", "item more", "and "+words.Int(list.More)+" more", ""))
		}
		lists.WriteString("</div>")
	}
	return `<dl class="facts">` + facts.String() + `</dl><div class="lists">` + lists.String() + "</div>"
}
