package whodunit

import (
	"slices"
	"strconv"
	"strings"

	"example.com/workings/solver/internal/tidy"
)

var orderWords = strings.Fields("order clockwise anticlockwise counterclockwise reverse reversed backwards respectively etc")

func (p *parser) readPlayers() (err error) {
	s := p.settings["players"]
	p.players, err = readNames(s, p.splitLastPair(s.items(), p.joinedPlayers), nil, MaxPlayers, "players")
	if err != nil {
		return err
	}
	p.game.Players = len(p.players)
	if p.game.Players < 2 {
		return s.line.Errorf(s.from, "a game needs at least two players; list them in playing order")
	}
	for _, n := range p.players {
		if (&cursor{words: n.words}).holds(orderWords...) {
			offset := strings.LastIndex(s.line.Text, n.text)
			return s.line.Errorf(offset, "%s is more than a name; list only the players, in playing order", tidy.Quote(n.text))
		}
		p.game.Holders = append(p.game.Holders, Holder{Name: n.text})
	}
	p.players = withJoined(p.players)
	p.game.Holders = append(p.game.Holders, Holder{"the envelope", len(p.game.Categories)})
	return nil
}

func (p *parser) readFaceUp() error {
	s, given := p.settings["face up"]
	if !given {
		return nil
	}
	return p.readLine(s.line, s.from, func(c *cursor) error {
		cards, err := p.readKnownCards(c)
		if err == nil && cards != 0 {
			p.addFact(Sighting, s.line, len(p.game.Holders), cards)
			p.game.Holders = append(p.game.Holders, Holder{"the table", cards.Len()})
		}
		return err
	})
}

func (p *parser) addFact(kind EventKind, line tidy.Line, holder int, cards Cards) {
	p.game.Events = append(p.game.Events, Event{kind, line.Number, holder, cards, None, None})
}

func (p *parser) readSizes() error {
	dealt, players := len(p.game.Cards), p.game.Holders[:p.game.Players]
	for _, holder := range p.game.Holders {
		dealt -= holder.Size
	}
	if dealt < 0 {
		return p.settings["face up"].line.Errorf(0, "so many cards are face up that the envelope cannot be filled")
	}
	if s, given := p.settings["hands"]; given {
		return p.readLine(s.line, s.from, func(*cursor) error { return readHandSizes(s, players, dealt) })
	}
	even := make([]string, len(players))
	for i := range players {
		players[i].Size = (dealt + len(players) - 1 - i) / len(players)
		even[i] = strconv.Itoa(players[i].Size)
	}
	if dealt%len(players) != 0 {
		s, team := p.settings["players"], ""
		if _, _, found := lastPair(s.items()); found {
			team = "; if the last two play as one, join their names with +"
		}
		return s.line.Errorf(
			0,
			"%d cards do not deal evenly to %d players; add a line such as \"hands: %s\", or \"face up: …\"%s",
			dealt,
			len(players),
			strings.Join(even, ", "),
			team,
		)
	}
	return nil
}

func readHandSizes(s setting, players []Holder, dealt int) error {
	sizes := slices.DeleteFunc(s.cursor().words, func(w word) bool { return w.text == "and" })
	if len(sizes) != len(players) {
		return s.line.Errorf(
			s.from,
			"there are %d players, so give %d hand sizes, in the same order",
			len(players),
			len(players),
		)
	}
	sum := 0
	for i, w := range sizes {
		size, err := strconv.Atoi(w.text)
		if err != nil || size < 0 || size > MaxCards {
			return s.line.Errorf(w.offset, "%s is not a hand size; write a number of cards", tidy.Quote(w.text))
		}
		players[i].Size = size
		sum += size
	}
	if sum != dealt {
		return s.line.Errorf(
			s.from,
			"the hands add up to %d, but %d cards are dealt; check the sizes and any cards face up",
			sum,
			dealt,
		)
	}
	return nil
}

func (p *parser) readMe() (err error) {
	if s, given := p.settings["me"]; given {
		return p.readLine(s.line, s.from, func(c *cursor) error {
			p.game.Me, err = c.read(p.players, "player")
			if err == nil && len(c.words) > 0 {
				return c.errorf("unexpected %s; this line names one player", tidy.Quote(c.words[0].text))
			}
			return err
		})
	}
	if _, given := p.settings["hand"]; given {
		return p.findMe()
	}
	return nil
}

var wordsForMe = []string{"me", "i", "myself", "you", "self"}

// findMe takes the player who is called me, or else the first.
func (p *parser) findMe() error {
	players := p.players[:p.game.Players]
	mine := slices.DeleteFunc(slices.Clone(players), func(n name) bool {
		last := n.words[len(n.words)-1]
		return !slices.Contains(wordsForMe, last.text) || len(n.words) > 1 && !strings.ContainsAny(last.gap, "([")
	})
	isInitial := func(n name) bool { return len(n.text) == 1 }
	switch {
	case len(mine) == 0:
		p.game.Me = 0
		p.notes.Add("took you to be " + players[0].text + ", as no \"me:\" line says who")
	case len(mine) > 1, mine[0].index > 0 && isInitial(mine[0]) && isInitial(players[0]):
		return p.settings["players"].line.Errorf(0, "it is not clear which player you are; add a line such as \"me: %s\"", mine[0].text)
	default:
		p.game.Me = mine[0].index
	}
	return nil
}

func (p *parser) readMyHand() error {
	s, given := p.settings["hand"]
	if !given {
		return nil
	}
	return p.readLine(s.line, s.from, func(c *cursor) error {
		cards, err := p.readKnownCards(c)
		if me := p.game.Holders[p.game.Me]; err == nil && cards.Len() != me.Size {
			return s.line.Errorf(
				s.from,
				"%d cards are listed, but the hand of %s holds %d; list them all",
				cards.Len(),
				me.Name,
				me.Size,
			)
		}
		p.addFact(Sighting, s.line, p.game.Me, cards)
		return err
	})
}
