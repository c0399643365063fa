package whodunit

import (
	"slices"
	"strings"

	"example.com/workings/solver/internal/tidy"
)

func (p *parser) readTurns() error {
	for _, line := range p.turns {
		c := &cursor{line, splitWords(line.Text, 0)}
		if p.isTitle(c) {
			p.notes.Title(line)
			continue
		}
		if len(p.game.Events) == MaxEvents {
			return line.Errorf(0, "the log has more than 1,000 events, which is the limit")
		}
		if err := p.readTurn(c); err != nil {
			return err
		}
	}
	return nil
}

// isTitle accepts only a line above the players that does not read as a turn.
func (p *parser) isTitle(c *cursor) bool {
	trial, attempt := *p, *c
	trial.game.Events = nil
	return c.line.Number < p.settings["players"].line.Number && trial.readTurn(&attempt) != nil
}

func (p *parser) readPlayer(c *cursor) (int, error) {
	if _, _, quality := c.best(p.players); quality < 2 && p.game.Me != None && c.skip("i", "me") {
		return p.game.Me, nil
	}
	return c.read(p.players, "player")
}

func (p *parser) readTurn(c *cursor) error {
	if best, _, _ := c.best(p.players); best == nil && len(c.words) > 1 && strings.Trim(c.words[0].text, "0123456789") == "" {
		c.words = c.words[1:] // the turn's number
	}
	e := Event{Kind: Suggestion, Line: c.line.Number, Shower: None, Shown: None}
	var err error
	if e.Holder, err = p.readPlayer(c); err != nil {
		return err
	}
	switch {
	case c.skip("has", "have", "holds", "hold"):
		e.Kind = Sighting
		if e.Cards, err = p.readCardList(c); err == nil && e.Cards == 0 {
			err = c.errorf("the line ends where a card should be")
		}
	case c.skip("accuses", "accused", "accuse"):
		e.Kind = Accusation
		e.Cards, err = p.readOneOfEach(c)
		c.skip("wrong", "wrongly", "fails", "failed")
	default:
		c.skip("suggests", "suggested", "suggest", "asks", "asked", "ask")
		if e.Cards, err = p.readOneOfEach(c); err == nil {
			err = p.readReplies(c, &e)
		}
	}
	if err == nil && len(c.words) > 0 {
		err = c.errorf("unexpected %s; the turn is already complete", tidy.Quote(c.words[0].text))
	}
	p.game.Events = append(p.game.Events, e)
	return err
}

func (p *parser) readCardList(c *cursor) (cards Cards, err error) {
	for len(c.words) > 0 {
		before := *c
		card, err := c.read(p.cards, "card")
		if err != nil {
			return 0, err
		}
		if cards.Has(card) {
			return 0, before.errorf("%s is listed twice; remove one", p.game.Cards[card])
		}
		cards |= just(card)
	}
	return cards, nil
}

// readAmong reads a card from a set. An abbreviation need only be unambiguous
// there, but a card that is plainly outside it gets the complaint.
func (p *parser) readAmong(c *cursor, among Cards, complaint string) (int, error) {
	before, anywhere := *c, *c
	other, otherErr := anywhere.read(p.cards, "card")
	if otherErr == nil && !among.Has(other) {
		return None, before.errorf("%s %s", p.game.Cards[other], complaint)
	}
	return c.read(slices.DeleteFunc(slices.Clone(p.cards), func(n name) bool { return !among.Has(n.index) }), "card")
}

func (p *parser) readOneOfEach(c *cursor) (cards Cards, err error) {
	for wanted := p.game.deck(); wanted != 0; {
		card, err := p.readAmong(c, wanted, "is a second card of its category; name one card of each")
		if err != nil {
			return 0, err
		}
		cards |= just(card)
		for _, category := range p.game.Categories {
			if category.Cards.Has(card) {
				wanted &^= category.Cards
			}
		}
	}
	return cards, nil
}

var (
	passWords = []string{"passes", "passed", "pass"}
	showWords = []string{"shows", "showed", "show"}
)

// readReplies reads who passed and who showed. Passes may be left out, since
// the playing order implies them, but any written must agree with it.
func (p *parser) readReplies(c *cursor, e *Event) error {
	type pass struct {
		player int
		at     cursor
	}
	var passes []pass
	settled := false
	for len(c.words) > 0 && !settled {
		if _, _, quality := c.best(p.players); quality < 2 && c.skip("nobody", "none", "no", "all", "everyone") {
			c.skip("one")
			c.skip(slices.Concat(passWords, showWords)...)
			settled = true
			break
		}
		at := *c
		player, err := p.readPlayer(c)
		if err != nil {
			return err
		}
		if player == e.Holder {
			return at.errorf("%s asked, and so cannot reply; name who showed a card, or write \"nobody\"", p.players[player].text)
		}
		if listed := len(c.words) > 1 && (c.words[0].afterBreak || c.words[0].text == "and"); c.skip(passWords...) || listed && passFollows(c.words) {
			passes = append(passes, pass{player, at})
			continue
		}
		e.Shower, settled = player, true
		if err := p.readShown(c, e); err != nil {
			return err
		}
	}
	passers := slices.Collect(p.game.Passers(*e))
	for _, written := range passes {
		if !slices.Contains(passers, written.player) {
			return written.at.errorf("by the playing order %s is not asked before the card is shown; check the players line", p.players[written.player].text)
		}
		passers = slices.DeleteFunc(passers, func(player int) bool { return player == written.player })
	}
	if !settled && len(passers) > 0 {
		return c.errorf("say how the turn ended, as in \"%s shows\" or \"nobody\"", p.players[passers[0]].text)
	}
	return nil
}

func passFollows(words []word) bool {
	return slices.ContainsFunc(words, func(w word) bool { return slices.Contains(passWords, w.text) })
}

// readShown reads the card shown, if the line names it.
func (p *parser) readShown(c *cursor, e *Event) (err error) {
	c.skip(showWords...)
	if len(c.words) > 1 {
		c.skip("me")
	}
	if len(c.words) == 2 && c.words[0].text == "a" && c.words[1].text == "card" {
		c.words = nil
	}
	if len(c.words) > 0 {
		e.Shown, err = p.readAmong(c, e.Cards, "was not suggested, so it cannot have been shown")
	}
	return err
}
