package whodunit

import (
	"cmp"
	"slices"

	"example.com/workings/solver/internal/tidy"
)

var (
	turnWords   = []string{"turn", "round", "move"}
	hasWords    = []string{"has", "have", "holds", "hold", "had"}
	accuseWords = []string{"accuses", "accused", "accuse"}
	askWords    = []string{"suggests", "suggested", "suggest", "asks", "asked", "ask"}
	winWords    = []string{"wins", "won", "win", "right", "rightly", "correct", "correctly"}
	loseWords   = []string{"wrong", "wrongly", "fails", "failed", "loses", "lost", "incorrect", "incorrectly"}
)

func (p *parser) readTurns() error {
	hasPlainNumbers := slices.ContainsFunc(p.turns, func(line tidy.Line) bool {
		return p.skipNumber(newCursor(line)) && tidy.IsDigit(line.Text[0])
	})
	for _, line := range p.turns {
		if line.Text[0] == '#' && hasPlainNumbers {
			return line.Errorf(0, "this # may number the turn or leave it out; remove it, or put a space after it")
		}
		before := len(p.game.Events)
		switch err := p.readLine(line, 0, p.readNumberedTurn); {
		case err != nil && p.setAside(line):
			p.game.Events = p.game.Events[:before]
			continue
		case err != nil:
			return p.explain(newCursor(line), err)
		case len(p.game.Events) > MaxEvents:
			return tooManyEvents(line)
		case line.Text[0] == '#':
			p.notes.Add("read # before a number as a turn's number, and not as a comment")
		}
		p.read = append(p.read, line)
	}
	return nil
}

func (p *parser) readNumberedTurn(c *cursor) error {
	leading := ",|" // as a table's row has. Any other mark is some language's comment, or a minus.
	if p.skipNumber(c) {
		leading += ".:)]-–—"
		if len(c.words) == 0 {
			return nil // a heading
		}
	}
	if err := cmp.Or(c.allowMarks(leading), c.refuseMinus()); err != nil {
		return err
	}
	return p.readTurn(c)
}

// skipNumber passes over "3", "#3" or "Turn 3".
func (p *parser) skipNumber(c *cursor) bool {
	rest := *c
	if best, _, quality := c.best(p.players); best != nil && (quality == wholeName || !c.at(turnWords...)) {
		return false
	}
	named := rest.skip(turnWords...)
	if len(rest.words) == 0 || !rest.words[0].isNumber() || len(rest.words) == 1 && !named && c.line.Text[0] != '#' {
		return false
	}
	c.words = rest.words[1:]
	return true
}

func (p *parser) readPlayer(c *cursor) (int, error) {
	if _, _, quality := c.best(p.players); quality < wholeName && p.game.Me != None && c.skip("i", "me") {
		return p.game.Me, nil
	}
	return c.read(p.players, "player")
}

// skipWords passes over the first of some phrases that comes next, unless that is a card's name.
func (p *parser) skipWords(c *cursor, phrases ...string) bool {
	_, _, quality := c.best(p.cards)
	return quality < wholeName && c.skipPhrase(phrases...)
}

func (p *parser) readTurn(c *cursor) error {
	player, err := p.readPlayer(c)
	if err != nil {
		return err
	}
	p.skipWords(c, "also")
	switch {
	case p.skipWords(c, "lacks", "lack", "does not have", "do not have", "did not have", "doesn't have", "don't have", "didn't have",
		"doesnt have", "does not hold", "doesn't hold", "hasn't got", "haven't got", "hasn't"):
		err = p.readHolding(c, Denial, player)
	case c.skip(hasWords...):
		err = p.readHolding(c, p.kindOfHolding(c), player)
	case p.skipWords(c, "showed me", "shows me"):
		err = p.readHolding(c, Sighting, player)
	case p.namesAnotherPlayer(*c):
		err = c.errorf("a line is about one player; give each a line of their own")
	case p.skipWords(c, "correctly accuses", "correctly accused", "rightly accuses", "wins with", "won with"):
		err = p.readAccusation(c, player, true)
	case len(c.words) == 1 && c.at(winWords...) && !p.spellsCard(c) && len(p.game.Categories) > 1:
		err = c.errorf("to record a win, end the line of the accusation with \"and wins\"")
	case c.skip(accuseWords...) || p.skipWords(c, "wrongly accuses", "wrongly accused"):
		err = p.readAccusation(c, player, false)
	default:
		if c.skip(askWords...) {
			p.skipWords(c, "about", "for")
		}
		err = p.readSuggestion(c, player)
	}
	if err == nil && len(c.words) > 0 {
		err = c.errorf("unexpected %s; the turn is already complete", tidy.Quote(c.words[0].text))
	}
	return err
}

func (p *parser) namesAnotherPlayer(c cursor) bool {
	joins := c.skip("and", "&")
	_, _, quality := c.best(p.players)
	return joins && quality == wholeName && !p.spellsCard(&c)
}

func (p *parser) readAccusation(c *cursor, player int, won bool) error {
	cards, err := p.readOneOfEach(c)
	if err != nil {
		return err
	}
	ending := *c
	ending.skipPhrase("and was", "and is", "and am", "and", "but was", "but is", "but", "was", "is")
	switch {
	case ending.skip(winWords...):
		won = true
		ending.skipPhrase("the game", "and wins", "and won")
		*c = ending
	case !won && ending.skip(loseWords...):
		*c = ending
	}
	if won {
		p.addFact(Sighting, c.line, p.game.Envelope(), cards)
	} else {
		p.addFact(Accusation, c.line, player, cards)
	}
	return nil
}
