package whodunit

import (
	"slices"
	"strings"

	"example.com/workings/solver/internal/tidy"
)

// sentenceWords may also begin the name of a card, as "or" does Orchard.
var sentenceWords = strings.Fields(
	`a an or nor no not none one some any either neither both also too but so as of on to by for from
	is it he she we my his her do does did may must card cards then than only just`,
)

// readLine reads a line of the set-up from some offset, or a turn.
func (p *parser) readLine(line tidy.Line, from int, read func(*cursor) error) error {
	if err := line.CheckEncoding(); err != nil {
		return err
	}
	c, err := p.open(line, from)
	if err != nil {
		return err
	}
	p.spelled = p.spellsAnyCard(*c)
	return read(c)
}

// enoughWords show how a line is written.
const enoughWords = 100

// spellsAnyCard reports whether some word is a whole word of a card's name.
func (p *parser) spellsAnyCard(c cursor) bool {
	for c.words = c.words[:min(len(c.words), enoughWords)]; len(c.words) > 0; c.words = c.words[1:] {
		if p.spellsCard(&c) && len(c.words[0].text) > 1 {
			return true
		}
	}
	return false
}

func (p *parser) spellsCard(c *cursor) bool {
	_, _, quality := c.best(p.cards)
	return quality >= wholeWords
}

// spelledCardFollows reports whether the next word is followed, in the same breath, by a card's name.
func (p *parser) spelledCardFollows(c *cursor) bool {
	return len(c.words) > 1 && !c.words[1].afterBreak() && p.spellsCard(&cursor{c.line, c.words[1:]})
}

// isSentenceWord reports whether the next word belongs to the sentence, and so is no card.
func (p *parser) isSentenceWord(c *cursor) bool {
	if len(c.words) == 0 || !slices.Contains(sentenceWords, c.words[0].text) || p.spellsCard(c) {
		return false
	}
	if c.at("a") {
		return p.spelledCardFollows(c)
	}
	return p.spelled
}

func (p *parser) skipArticle(c *cursor) bool {
	return p.isSentenceWord(c) && c.skip("a", "an", "both", "also")
}

func (p *parser) readCard(c *cursor, among []name) (int, error) {
	for c.skipFiller(among) || p.skipArticle(c) {
	}
	if err := c.refuseMinus(); err != nil {
		return None, err
	}
	switch best, _, _ := c.best(among); {
	case len(c.words) == 0:
	case p.isSentenceWord(c):
		return None, c.errorf("unexpected %s where a card should be; if it is short for one, write more of the name", tidy.Quote(c.words[0].text))
	case best == nil && p.categories == nil:
		return None, c.errorf(
			"unknown card %s; did you mean %s? For another deck, give a line such as \"cards pets: Cat, Dog\" for each category",
			tidy.Quote(c.words[0].text),
			nearest(among, c.words[0].text),
		)
	}
	return c.read(among, "card")
}

// readNewCard adds one to a list.
func (p *parser) readNewCard(c *cursor, cards Cards) (Cards, error) {
	before := *c
	card, err := p.readCard(c, p.cards)
	switch {
	case err != nil:
		return 0, err
	case cards.Has(card):
		return 0, before.errorf("%s is listed twice; remove one", p.game.Cards[card])
	}
	return cards | just(card), nil
}

// readKnownCards reads to the end of a line of the set-up.
func (p *parser) readKnownCards(c *cursor) (cards Cards, err error) {
	for len(c.words) > 0 && err == nil {
		if c.at("or", "nor") && p.isSentenceWord(c) {
			return 0, c.errorf("unexpected %s; this line lists cards that are known", tidy.Quote(c.words[0].text))
		}
		cards, err = p.readNewCard(c, cards)
	}
	return cards, err
}

// readAmong reads a card from a set. An abbreviation need only be unambiguous
// there, but a card that is plainly outside it gets the complaint.
func (p *parser) readAmong(c *cursor, among Cards, complaint string) (int, error) {
	before, anywhere := *c, *c
	other, otherErr := p.readCard(&anywhere, p.cards)
	if otherErr == nil && !among.Has(other) {
		return None, before.errorf("%s %s", p.game.Cards[other], complaint)
	}
	return p.readCard(c, slices.DeleteFunc(slices.Clone(p.cards), func(n name) bool { return !among.Has(n.index) }))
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
