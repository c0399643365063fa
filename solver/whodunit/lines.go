package whodunit

import (
	"iter"
	"slices"
	"strings"

	"example.com/workings/solver/input"
	"example.com/workings/solver/internal/tidy"
)

const (
	advice      = "a log starts with a line such as \"players: Red, Green, Blue\""
	longestLine = 4000
)

// headings maps the words before a colon to the part of the set-up they give.
var headings = map[string]string{
	"players": "players", "hands": "hands", "hand sizes": "hands", "sizes": "hands", "me": "me", "i am": "me",
	"hand": "hand", "my hand": "hand", "my cards": "hand", "face up": "face up", "faceup": "face up",
	"suspects": "cards", "tools": "cards", "places": "cards", "weapons": "cards", "rooms": "cards",
}

// A setting is a line of the set-up.
type setting struct {
	line  tidy.Line
	title string // before the colon
	from  int    // the offset after it
}

// newSetting also says which part of the set-up a line gives, or "" for none.
func newSetting(line tidy.Line) (s setting, kind string) {
	title, _, hasColon := strings.Cut(line.Text, ":")
	if !hasColon {
		return setting{line: line, from: len(line.Text)}, ""
	}
	s = setting{line: line, from: len(title) + 1}
	s.title = strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(title, "-", " ")), " "))
	if category, named := strings.CutPrefix(s.title, "cards "); named {
		s.title = category
		return s, "cards"
	}
	return s, headings[s.title]
}

// list is what follows the colon.
func (s setting) list() string { return s.line.Text[s.from:] }

// items splits the list at commas or else at spaces.
func (s setting) items() []string {
	if strings.ContainsAny(s.list(), ",;") {
		items := strings.FieldsFunc(s.list(), func(r rune) bool { return r == ',' || r == ';' })
		return slices.DeleteFunc(items, func(item string) bool { return strings.TrimSpace(item) == "" })
	}
	before, after, _ := cutAnd(s.list())
	return strings.Fields(before + " " + after)
}

func cutAnd(text string) (before, after string, found bool) {
	for _, w := range splitWords(text, 0) {
		if w.text == "and" || w.text == "&" {
			return text[:w.offset], text[w.offset+len(w.text):], true
		}
	}
	return text, "", false
}

// sorted is a log's lines, by what they are for.
type sorted struct {
	settings   map[string]setting
	categories []setting
	turns      []tidy.Line

	firstSetting int // its line's number
}

func sortLines(lines iter.Seq[tidy.Line]) (sorted, error) {
	log := sorted{settings: map[string]setting{}}
	var first *tidy.Line
	for line := range lines {
		line.Text = strings.TrimSpace(withoutComment(line.Text))
		if strings.HasPrefix(line.Text, "**") { // a heading in bold
			line.Text = strings.Replace(line.Text, "**", "  ", 2)
		}
		if strings.Trim(line.Text, ",;-=|: \t") == "" {
			continue
		}
		if len(line.Text) > longestLine {
			return log, line.Errorf(0, "the line is too long to be part of a log; %s", advice)
		}
		if first == nil {
			first = &line
		}
		if err := log.add(line); err != nil {
			return log, err
		}
	}
	switch _, found := log.settings["players"]; {
	case first == nil:
		return log, tidy.Start.Errorf(0, "the input is empty; %s", advice)
	case !found:
		return log, first.Errorf(0, "no players are listed%s; %s", tidy.DownloadHint(first.Text), advice)
	}
	log.takeOtherCategories()
	return log, nil
}

// withoutComment keeps a # that may number a turn, as in "#1" and "Turn #1".
func withoutComment(text string) string {
	if strings.HasPrefix(text, "//") {
		return ""
	}
	before, after, _ := strings.Cut(text, "#")
	lead := strings.ToLower(strings.TrimSpace(before))
	if tidy.CountDigits(after) > 0 && (lead == "" || slices.Contains(turnWords, lead)) {
		rest, _, _ := strings.Cut(after, "#")
		return text[:len(before)+1+len(rest)]
	}
	return before
}

func (s *sorted) add(line tidy.Line) error {
	set, kind := newSetting(line)
	earlier, repeated := s.settings[kind]
	// "Me: …" with several names after it is a turn, by a player who is called that or is me.
	isMyTurn := kind == "me" && (repeated || len(splitWords(set.list(), 0)) > 3 || strings.Contains(line.Text, ","))
	if kind != "" && s.firstSetting == 0 {
		s.firstSetting = line.Number
	}
	switch {
	case len(s.categories) > MaxCards:
		return line.Errorf(0, "the deck has more than %d cards, which is the limit", MaxCards)
	case len(s.turns) > 3*MaxEvents: // some may be headings
		return tooManyEvents(s.turns[MaxEvents])
	case kind == "" || isMyTurn:
		s.turns = append(s.turns, line)
	case kind == "cards":
		s.categories = append(s.categories, set)
	case repeated:
		return line.Errorf(0, "%q was given on line %d already; keep one", kind, earlier.line.Number)
	default:
		s.settings[kind] = set
	}
	return nil
}

func tooManyEvents(line tidy.Line) *input.Error {
	return line.Errorf(0, "the log has more than 1,000 events, which is the limit")
}
