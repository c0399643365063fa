package whodunit

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/workings/solver/input"
	"example.com/workings/solver/internal/tidy"
)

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
	p := log.read(*notes, false)
	if log.categories == nil && log.namesClassicCards() {
		switch classic := log.read(*notes, true); {
		case p.err != nil:
			p = classic
		case classic.err == nil && len(p.game.Events) > 0:
			p.start(tidy.Line{Number: p.game.Events[0].Line})
			p.failAt(0, "these cards fit both our deck and the classic one; write one more of them out in full")
		}
	}
	if p.err != nil {
		return nil, p.err
	}
	*notes = p.notes
	return &p.game, nil
}

// joins says in which lists an "and" in the last item is part of its name.
type joins struct{ cards, players bool }

// read takes a list that ends in "Ann and Bo" for two names, unless the sizes of the hands say otherwise.
func (s sorted) read(notes tidy.Remarks, classic bool) (first *parser) {
	_, sized := s.settings["hands"]
	for _, joins := range []joins{{false, false}, {true, false}, {false, true}, {true, true}} {
		p := &parser{sorted: s, classic: classic, joins: joins, game: Game{Me: None}, notes: slices.Clone(notes)}
		p.readGame()
		if p.err == nil || !sized {
			return p
		}
		first = cmp.Or(first, p)
	}
	return first
}

// A parser reads a log under one set of assumptions. It keeps the first fault that it
// meets. After that its methods do nothing, or give a value that is safe but means nothing.
type parser struct {
	sorted
	classic bool // the deck is the well-known one
	joins   joins

	game           Game
	notes          tidy.Remarks
	err            *input.Error
	cards, players []name
	kept           []tidy.Line // the turns, without the titles

	line    tidy.Line // being read
	cursor            // in that
	spelled bool      // it writes some card's name out
}

func (p *parser) readGame() {
	stages := []func(){p.readDeck, p.readPlayers, p.readFaceUp, p.readSizes, p.readMe, p.readMyHand, p.readTurns}
	for _, stage := range stages {
		if p.err == nil {
			stage()
		}
	}
	slices.SortStableFunc(p.game.Events, func(a, b Event) int { return a.Line - b.Line })
	p.game.log = p.whatWasRead()
}

// whatWasRead keeps each line's number, which the reasons for a step refer to.
func (p *parser) whatWasRead() string {
	lines := slices.Clone(p.kept)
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

// start goes to a line. A name that has lost a letter, as U+FFFD, is still a name, and stored logs may have one.
func (p *parser) start(line tidy.Line) {
	p.line = line
	if !utf8.ValidString(line.Text) {
		p.err = cmp.Or(p.err, line.CheckEncoding())
	} else if strings.ContainsRune(line.Text, utf8.RuneError) {
		p.notes.Add("a name has lost a letter; to keep its accents, save the file as UTF-8")
	}
}

// more reports whether there is a word to read.
func (p *parser) more() bool { return p.err == nil && len(p.cursor) > 0 }

// offset is that of the next word, or of the line's end.
func (p *parser) offset() int {
	if len(p.cursor) == 0 {
		return len(p.line.Text)
	}
	return p.cursor[0].offset
}

func (p *parser) fail(format string, args ...any) { p.failAt(p.offset(), format, args...) }

func (p *parser) failAt(offset int, format string, args ...any) {
	if p.err == nil {
		p.err = p.line.Errorf(offset, format, args...)
	}
}

// readName takes one of some names from the line. What says what was wanted.
func (p *parser) readName(names []name, what string) int {
	for p.skipFiller(names) {
	}
	switch found := p.match(names); {
	case !p.more():
		p.fail("the line ends where a %s should be", what)
	case found.names == nil:
		p.fail("unknown %s %s; did you mean %s?", what, p.quoted(), nearest(names, p.cursor[0].text))
	case len(found.names) > 1:
		p.fail("%s could be %s or %s; write more of the name", p.quoted(), found.names[0].text, found.names[1].text)
	default:
		p.cursor = p.cursor[found.words:]
		return found.names[0].index
	}
	return 0
}

func (p *parser) addFact(kind EventKind, holder int, cards Cards) {
	p.game.Events = append(p.game.Events, Event{kind, p.line.Number, holder, cards, None, None})
}
