package whodunit

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/workings/solver/internal/tidy"
)

const longestName = 40

// lastPair finds the "Green and Blue" that ends a list. It is a name if the others are like it.
func lastPair(items []string) (before, after string, found bool) {
	for i, item := range items {
		before, after, found = cutAnd(item)
		if found {
			return before, after, i == len(items)-1
		}
	}
	return "", "", false
}

// itemsOf reads such a pair as two names, unless it is to be joined.
func (p *parser) itemsOf(s setting, joined bool) []string {
	items := s.items()
	before, after, found := lastPair(items)
	if !found {
		return items
	}
	if last := strings.TrimSpace(items[len(items)-1]); strings.TrimSpace(before) != "" {
		if joined {
			p.notes.Add(`read "` + last + `" as one name, to fit the sizes of the hands`)
			return items
		}
		p.notes.Add(`read "` + last + `" as two names`)
	}
	return append(items[:len(items)-1], before, after)
}

// addNames reads a list of new names.
func (p *parser) addNames(names []name, s setting, joined bool, limit int, what string) []name {
	p.start(s.line)
	offset := s.from
	for _, item := range p.itemsOf(s, joined) {
		item = strings.TrimSpace(item)
		offset += strings.Index(s.line.Text[offset:], item)
		n := name{len(names), strings.TrimSuffix(item, "."), splitWords(item, 0)}
		same := func(other name) bool {
			return slices.EqualFunc(n.words, other.words, func(a, b word) bool { return a.text == b.text })
		}
		isBarred := func(r rune) bool { return r == ':' || r < ' ' }
		switch {
		case len(n.words) == 0:
		case strings.ContainsAny(n.text[:1], "([") && !strings.ContainsAny(s.list(), ",;"):
			p.failAt(offset, "it is not clear whether %s is a name; put commas between names", n.text)
		case len(names) == limit:
			p.failAt(offset, "there are more than %d %s, which is the limit", limit, what)
		case utf8.RuneCountInString(n.text) > longestName || strings.ContainsFunc(n.text, isBarred):
			p.failAt(offset, "a name has at most %d characters and no colon or tab; put commas between names",
				longestName)
		case slices.ContainsFunc(names, same):
			p.failAt(offset, "%s is listed twice; give each its own name", n.text)
		default:
			names = append(names, n)
			offset += len(n.text)
		}
	}
	return names
}

var orderWords = []string{
	"order", "clockwise", "anticlockwise", "counterclockwise", "reverse", "reversed", "backwards",
	"respectively", "etc",
}

func (p *parser) readPlayers() {
	s := p.settings["players"]
	p.players = p.addNames(nil, s, p.joins.players, MaxPlayers, "players")
	p.game.Players = len(p.players)
	if p.game.Players < 2 {
		p.failAt(s.from, "a game needs at least two players; list them in playing order")
	}
	for _, n := range p.players {
		if n.words.holds(orderWords...) {
			offset := strings.LastIndex(s.line.Text, n.text)
			p.failAt(offset, "%s is more than a name; list only the players, in playing order", tidy.Quote(n.text))
		}
		p.game.Holders = append(p.game.Holders, Holder{Name: n.text})
	}
	p.players = withJoined(p.players)
	p.game.Holders = append(p.game.Holders, Holder{"the envelope", len(p.game.Categories)})
}

// openSetting starts to read a part of the set-up, if that is given.
func (p *parser) openSetting(kind string) (s setting, given bool) {
	s, given = p.settings[kind]
	if given {
		p.open(s.line, s.from)
	}
	return s, given
}

func (p *parser) readFaceUp() {
	if _, given := p.openSetting("face up"); given && p.more() {
		cards := p.readKnownCards()
		p.addFact(Sighting, len(p.game.Holders), cards)
		p.game.Holders = append(p.game.Holders, Holder{"the table", cards.Len()})
	}
}

// evenSizes shares some cards out as a dealer would.
func evenSizes(dealt, players int) string {
	var sizes []string
	for i := range players {
		sizes = append(sizes, strconv.Itoa((dealt+players-1-i)/players))
	}
	return strings.Join(sizes, ", ")
}

func (p *parser) readSizes() {
	dealt, players := len(p.game.Cards), p.game.Holders[:p.game.Players]
	for _, holder := range p.game.Holders {
		dealt -= holder.Size
	}
	if dealt < 0 {
		p.start(p.settings["face up"].line)
		p.failAt(0, "so many cards are face up that the envelope cannot be filled")
	}
	if s, given := p.openSetting("hands"); given {
		p.readHandSizes(s, players, dealt)
		return
	}
	for i := range players {
		players[i].Size = dealt / len(players)
	}
	if dealt%len(players) != 0 {
		s, team := p.settings["players"], ""
		if _, _, found := lastPair(s.items()); found {
			team = "; if the last two play as one, join their names with +"
		}
		p.start(s.line)
		p.failAt(0, `%d cards do not deal evenly to %d players; add a line such as "hands: %s", or "face up: …"%s`,
			dealt, len(players), evenSizes(dealt, len(players)), team)
	}
}

func (p *parser) readHandSizes(s setting, players []Holder, dealt int) {
	sizes := slices.DeleteFunc(splitWords(s.line.Text, s.from), func(w word) bool { return w.text == "and" })
	if len(sizes) != len(players) {
		p.failAt(s.from, "there are %d players, so give %[1]d hand sizes, in the same order", len(players))
		return
	}
	sum := 0
	for i, w := range sizes {
		size, err := strconv.Atoi(w.text)
		if err != nil || size < 0 || size > MaxCards {
			p.failAt(w.offset, "%s is not a hand size; write a number of cards", tidy.Quote(w.text))
		}
		players[i].Size = size
		sum += size
	}
	if sum != dealt {
		p.failAt(s.from, "the hands add up to %d, but %d cards are dealt; check the sizes and any cards face up",
			sum, dealt)
	}
}

func (p *parser) readMe() {
	if _, given := p.openSetting("me"); given {
		p.game.Me = p.readName(p.players, "player")
		if p.more() {
			p.fail("unexpected %s; this line names one player", p.quoted())
		}
	} else if _, given := p.settings["hand"]; given {
		p.findMe()
	}
}

// findMe takes the player who is called me, or else the first.
func (p *parser) findMe() {
	players := p.players[:p.game.Players]
	mine := slices.DeleteFunc(slices.Clone(players), func(n name) bool {
		last := n.words[len(n.words)-1:]
		isSetOff := len(n.words) == 1 || strings.ContainsAny(last[0].gap, "([")
		return !isSetOff || !last.at("me", "i", "myself", "you", "self")
	})
	isInitial := func(n name) bool { return len(n.text) == 1 }
	switch {
	case len(mine) == 0:
		p.game.Me = 0
		p.notes.Add("took you to be " + players[0].text + `, as no "me:" line says who`)
	case len(mine) > 1, mine[0].index > 0 && isInitial(mine[0]) && isInitial(players[0]):
		p.start(p.settings["players"].line)
		p.failAt(0, `it is not clear which player you are; add a line such as "me: %s"`, mine[0].text)
	default:
		p.game.Me = mine[0].index
	}
}

func (p *parser) readMyHand() {
	if s, given := p.openSetting("hand"); given {
		cards := p.readKnownCards()
		if me := p.game.Holders[p.game.Me]; cards.Len() != me.Size {
			p.failAt(s.from, "%d cards are listed, but %s holds %d; list them all",
				cards.Len(), me.hand(), me.Size)
		}
		p.addFact(Sighting, p.game.Me, cards)
	}
}
