package whodunit

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"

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

func (s setting) cursor() *cursor { return &cursor{s.line, splitWords(s.line.Text, s.from)} }

// sorted is a log's lines, by what they are for.
type sorted struct {
	settings   map[string]setting
	categories []setting
	turns      []tidy.Line

	firstSetting int // its line's number
}

// A reading is one set of assumptions about a log.
type reading struct {
	classic                    bool // the deck is the well-known one
	joinedCards, joinedPlayers bool // an "and" in the last of them is part of its name
}

type parser struct {
	sorted
	reading
	game           Game
	notes          tidy.Remarks
	cards, players []name
	spelled        bool        // the line being read writes some card's name out
	read           []tidy.Line // the turns, without the titles
}

// Parse reads a log, in any of the wrappers that package input lists. Letter case
// and unambiguous abbreviations do not matter, and # starts a comment. Any other
// word or mark is read or refused, except in a title or a sign-off that says nothing of the game.
// The remarks say what was set aside or assumed. An error is an *input.Error.
//
//	players: Red, Green, Blue               in playing order
//	hands: 6, 6, 6                          if they are not all equal
//	me: Red                                 the first player unless given
//	hand: Baker, Axe, …
//	face up: Mill                           if any are
//	cards animals: Cat, Dog                 a line a category, to replace the default deck
//	Red: Clerk, Rake, Pier, Blue shows Rake those in between passed
//	Green: Judge, Axe, Well, Blue shows
//	Blue: Judge, Rake, Well, nobody
//	Blue accuses Judge, Rake, Well          and was wrong, unless "and wins" follows
//	Green has Tower                         seen some other way
//	Green has Tower or Vault
//	Green does not have Well
func Parse(text string) (game *Game, remarks []string, err error) {
	return tidy.Read(text, shape, parseLines)
}

// shape describes the input to the step that undoes wrappers.
var shape = tidy.Shape{InWords: true, Starts: func(text string) bool {
	_, kind := newSetting(tidy.Line{Text: text[:min(len(text), 100)]})
	return kind != ""
}}

func parseLines(lines iter.Seq[tidy.Line], notes *tidy.Remarks) (*Game, error) {
	log, err := sortLines(lines)
	if err != nil {
		return nil, err
	}
	p, err := log.readWith(reading{}, *notes)
	if log.categories == nil && log.namesClassicCards() {
		classic, classicErr := log.readWith(reading{classic: true}, *notes)
		switch {
		case err != nil:
			p, err = classic, classicErr
		case classicErr == nil && len(p.game.Events) > 0:
			line := tidy.Line{Number: p.game.Events[0].Line}
			err = line.Errorf(0, "these cards fit both our deck and the classic one; write one more of them out in full")
		}
	}
	if err != nil {
		return nil, err
	}
	*notes = p.notes
	return &p.game, nil
}

// readWith takes a list that ends in "Ann and Bo" for two names, unless the sizes of the hands say otherwise.
func (s sorted) readWith(deck reading, notes tidy.Remarks) (_ *parser, first error) {
	readings := []reading{deck}
	if _, sized := s.settings["hands"]; sized {
		readings = append(
			readings,
			reading{classic: deck.classic, joinedCards: true},
			reading{classic: deck.classic, joinedPlayers: true},
			reading{classic: deck.classic, joinedCards: true, joinedPlayers: true},
		)
	}
	for _, r := range readings {
		p := &parser{sorted: s, reading: r, game: Game{Me: None}, notes: slices.Clone(notes)}
		err := p.readGame()
		if err == nil {
			return p, nil
		}
		first = cmp.Or(first, err)
	}
	return nil, first
}

func (p *parser) readGame() error {
	for _, stage := range []func() error{p.readDeck, p.readPlayers, p.readFaceUp, p.readSizes, p.readMe, p.readMyHand, p.readTurns} {
		if err := stage(); err != nil {
			return err
		}
	}
	slices.SortStableFunc(p.game.Events, func(a, b Event) int { return a.Line - b.Line })
	p.game.log = p.whatWasRead()
	return nil
}

// whatWasRead keeps each line's number, which the reasons for a step refer to.
func (p *parser) whatWasRead() string {
	lines := slices.Clone(p.read)
	for _, s := range slices.AppendSeq(slices.Clone(p.categories), maps.Values(p.settings)) {
		lines = append(lines, s.line)
	}
	slices.SortFunc(lines, tidy.Line.Compare)
	var log strings.Builder
	written := 0
	for _, line := range lines {
		gap := max(0, line.Number-written-1)
		log.WriteString(strings.Repeat("\n", gap) + strings.TrimSpace(line.Text) + "\n")
		written += gap + 1
	}
	return log.String()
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
	if kind != "" && s.firstSetting == 0 {
		s.firstSetting = line.Number
	}
	switch {
	case len(s.categories) > MaxCards:
		return line.Errorf(0, "the deck has more than %d cards, which is the limit", MaxCards)
	case len(s.turns) > 3*MaxEvents: // some may be headings
		return tooManyEvents(s.turns[MaxEvents])
	// "Me: …" with several names after it is a turn, by a player who is called that or is me.
	case kind == "" || kind == "me" && (repeated || len(set.cursor().words) > 3 || strings.Contains(line.Text, ",")):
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

func tooManyEvents(line tidy.Line) error {
	return line.Errorf(0, "the log has more than 1,000 events, which is the limit")
}
