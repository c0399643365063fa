package whodunit

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/workings/solver/internal/tidy"
)

const (
	advice      = "a log starts with a line such as \"players: Red, Green, Blue\""
	longestLine = 4000
	longestName = 40
)

// defaultDeck has a different initial for each card, so one letter names it.
const defaultDeck = `suspects: Baker, Clerk, Doctor, Florist, Judge, Sailor
tools: Axe, Hammer, Ladder, Needle, Rake, Umbrella
places: Embassy, Greenhouse, Mill, Orchard, Pier, Quarry, Tower, Vault, Well`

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

func (s setting) cursor() *cursor { return &cursor{s.line, splitWords(s.line.Text, s.from)} }

type parser struct {
	game           Game
	notes          tidy.Remarks
	settings       map[string]setting
	categories     []setting
	turns          []tidy.Line
	cards, players []name
}

// Parse reads a log. Letter case and unambiguous abbreviations do not matter,
// and # starts a comment. The remarks say what was set aside or assumed. An
// error is an *input.Error.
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
//	Blue accuses Judge, Rake, Well          and was wrong
//	Green has Tower                         seen some other way
func Parse(text string) (game *Game, remarks []string, err error) {
	p := &parser{game: Game{Me: None}, settings: map[string]setting{}}
	if err := p.sortLines(text); err != nil {
		return nil, nil, err
	}
	for _, stage := range []func() error{p.readDeck, p.readPlayers, p.readFaceUp, p.readSizes, p.readMyHand, p.readTurns} {
		if err := stage(); err != nil {
			return nil, nil, err
		}
	}
	slices.SortStableFunc(p.game.Events, func(a, b Event) int { return a.Line - b.Line })
	return &p.game, p.notes, nil
}

func (p *parser) sortLines(text string) error {
	var first *tidy.Line
	for line := range tidy.Lines(text, &p.notes) {
		line.Text, _, _ = strings.Cut(line.Text, "#")
		if line.Text = strings.TrimSpace(line.Text); strings.Trim(line.Text, ",;-=") == "" {
			continue
		}
		if len(line.Text) > longestLine {
			return line.Errorf(0, "the line is too long to be part of a log; %s", advice)
		}
		if first == nil {
			first = &line
		}
		if err := p.sortLine(line); err != nil {
			return err
		}
	}
	switch _, found := p.settings["players"]; {
	case first == nil:
		return tidy.Start.Errorf(0, "the input is empty; %s", advice)
	case !found:
		return first.Errorf(0, "no players are listed%s; %s", tidy.DownloadHint(first.Text), advice)
	}
	return nil
}

func (p *parser) sortLine(line tidy.Line) error {
	title, _, hasColon := strings.Cut(line.Text, ":")
	s := setting{line, strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(title, "-", " ")), " ")), len(title) + 1}
	kind := headings[s.title]
	if category, named := strings.CutPrefix(s.title, "cards "); named {
		kind, s.title = "cards", category
	}
	_, repeated := p.settings[kind]
	switch {
	case len(p.categories) > MaxCards:
		return line.Errorf(0, "the deck has more than %d cards, which is the limit", MaxCards)
	case len(p.turns) > MaxEvents:
		return p.turns[MaxEvents].Errorf(0, "the log has more than 1,000 events, which is the limit")
	// "Me: …" with several names after it is a turn, by a player who is called that or is me.
	case !hasColon || kind == "" || kind == "me" && (repeated || len(s.cursor().words) > 3 || strings.Contains(line.Text, ",")):
		p.turns = append(p.turns, line)
	case kind == "cards":
		p.categories = append(p.categories, s)
	case repeated:
		return line.Errorf(0, "%q was given on line %d already; keep one", kind, p.settings[kind].line.Number)
	default:
		p.settings[kind] = s
	}
	return nil
}

// readNames adds a list of new names, split at commas or else at spaces.
func readNames(s setting, names []name, limit int, what string) ([]name, error) {
	list, offset := s.line.Text[s.from:], s.from
	items := strings.Fields(list)
	if strings.ContainsAny(list, ",;") {
		items = strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ';' })
	}
	for _, item := range items {
		offset += strings.Index(s.line.Text[offset:], strings.TrimSpace(item))
		n := name{len(names), strings.TrimSuffix(strings.TrimSpace(item), "."), splitWords(item, 0)}
		same := func(other name) bool {
			return slices.EqualFunc(n.words, other.words, func(a, b word) bool { return a.text == b.text })
		}
		switch {
		case len(n.words) == 0:
			continue
		case len(names) == limit:
			return nil, s.line.Errorf(offset, "there are more than %d %s, which is the limit", limit, what)
		case utf8.RuneCountInString(n.text) > longestName || strings.ContainsFunc(n.text, func(r rune) bool { return r == ':' || r < ' ' }):
			return nil, s.line.Errorf(offset, "a name has at most %d characters and no colon or tab; put commas between names", longestName)
		case slices.ContainsFunc(names, same):
			return nil, s.line.Errorf(offset, "%s is listed twice; give each its own name", n.text)
		}
		names, offset = append(names, n), offset+len(n.text)
	}
	return names, nil
}

func (p *parser) readDeck() (err error) {
	if p.categories == nil {
		if err := p.sortLines(defaultDeck); err != nil {
			return err
		}
	}
	for _, s := range p.categories {
		before := p.game.deck()
		if p.cards, err = readNames(s, p.cards, MaxCards, "cards"); err != nil {
			return err
		}
		for _, n := range p.cards[len(p.game.Cards):] {
			p.game.Cards = append(p.game.Cards, n.text)
		}
		if p.game.deck() == before {
			return s.line.Errorf(s.from, "the category has no cards; list them after the colon")
		}
		p.game.Categories = append(p.game.Categories, Category{s.title, p.game.deck() &^ before})
	}
	return nil
}

func (p *parser) readPlayers() (err error) {
	s := p.settings["players"]
	if p.players, err = readNames(s, nil, MaxPlayers, "players"); err != nil {
		return err
	}
	if p.game.Players = len(p.players); p.game.Players < 2 {
		return s.line.Errorf(s.from, "a game needs at least two players; list them in playing order")
	}
	for _, n := range p.players {
		p.game.Holders = append(p.game.Holders, Holder{Name: n.text})
	}
	p.game.Holders = append(p.game.Holders, Holder{"the envelope", len(p.game.Categories)})
	return nil
}

func (p *parser) readFaceUp() error {
	s, given := p.settings["face up"]
	if !given {
		return nil
	}
	cards, err := p.readCardList(s.cursor())
	if cards != 0 {
		p.addSighting(s.line, len(p.game.Holders), cards)
		p.game.Holders = append(p.game.Holders, Holder{"the table", cards.Len()})
	}
	return err
}

func (p *parser) addSighting(line tidy.Line, holder int, cards Cards) {
	p.game.Events = append(p.game.Events, Event{Sighting, line.Number, holder, cards, None, None})
}

func (p *parser) readSizes() error {
	dealt, players := len(p.game.Cards), p.game.Holders[:p.game.Players]
	for _, holder := range p.game.Holders {
		dealt -= holder.Size
	}
	if dealt < 0 {
		return p.settings["face up"].line.Errorf(0, "so many cards are face up that the envelope cannot be filled")
	}
	even := make([]string, len(players))
	for i := range players {
		players[i].Size = (dealt + len(players) - 1 - i) / len(players)
		even[i] = strconv.Itoa(players[i].Size)
	}
	s, given := p.settings["hands"]
	if !given && dealt%len(players) != 0 {
		return p.settings["players"].line.Errorf(0, "%d cards do not deal evenly to %d players; add a line such as \"hands: %s\", or \"face up: …\"",
			dealt, len(players), strings.Join(even, ", "))
	}
	if !given {
		return nil
	}
	c, sum := s.cursor(), 0
	if len(c.words) != len(players) {
		return s.line.Errorf(s.from, "there are %d players, so give %d hand sizes, in the same order", len(players), len(players))
	}
	for i, w := range c.words {
		size, err := strconv.Atoi(w.text)
		if err != nil || size < 0 || size > MaxCards {
			return s.line.Errorf(w.offset, "%s is not a hand size; write a number of cards", tidy.Quote(w.text))
		}
		players[i].Size, sum = size, sum+size
	}
	if sum != dealt {
		return s.line.Errorf(s.from, "the hands add up to %d, but %d cards are dealt; check the sizes and any cards face up", sum, dealt)
	}
	return nil
}

func (p *parser) readMyHand() (err error) {
	if s, given := p.settings["me"]; given {
		if p.game.Me, err = s.cursor().read(p.players, "player"); err != nil {
			return err
		}
	}
	s, given := p.settings["hand"]
	if !given {
		return nil
	}
	if p.game.Me == None {
		p.game.Me = max(0, slices.IndexFunc(p.players, func(n name) bool { return strings.EqualFold(n.text, "me") }))
		p.notes.Add("took you to be " + p.players[p.game.Me].text + ", as no \"me:\" line says who")
	}
	cards, err := p.readCardList(s.cursor())
	if me := p.game.Holders[p.game.Me]; err == nil && cards.Len() != me.Size {
		return s.line.Errorf(s.from, "%d cards are listed, but the hand of %s holds %d; list them all", cards.Len(), me.Name, me.Size)
	}
	p.addSighting(s.line, p.game.Me, cards)
	return err
}
