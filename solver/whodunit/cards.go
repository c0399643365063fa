package whodunit

import (
	"slices"
	"strings"
)

// sentenceWords may also begin the name of a card, as "or" does Orchard.
var sentenceWords = strings.Fields(
	`a an or nor no not none one some any either neither both also too but so as of on to by for from
	is it he she we my his her do does did may must card cards then than only just`,
)

// spellsAnyCard reports whether some word is a whole word of a card's name.
func (p *parser) spellsAnyCard(c cursor) bool {
	const enough = 100 // words, to show how a line is written
	for c = c[:min(len(c), enough)]; len(c) > 0; c = c[1:] {
		if c.spells(p.cards) && len(c[0].text) > 1 {
			return true
		}
	}
	return false
}

// isSentenceWord reports whether the next word belongs to the sentence, and so is no card.
func (p *parser) isSentenceWord() bool {
	if !p.at(sentenceWords...) || p.spells(p.cards) {
		return false
	}
	if p.at("a") { // which is one only right before a card's name
		next := p.cursor[1:]
		return next.spells(p.cards) && !next[0].afterBreak()
	}
	return p.spelled
}

// skipToCard passes over the words that may come before one.
func (p *parser) skipToCard(among []name) {
	for p.skipFiller(among) || p.isSentenceWord() && p.skip("a", "an", "both", "also") {
	}
}

// skipWords passes over the first of some phrases that comes next, unless that is a card's name.
func (p *parser) skipWords(phrases ...string) bool { return !p.names(p.cards) && p.skip(phrases...) }

func (p *parser) readCard(among []name) int {
	p.skipToCard(among)
	p.refuseMinus()
	switch {
	case !p.more():
	case p.isSentenceWord():
		p.fail("unexpected %s where a card should be; if it is short for one, write more of the name", p.quoted())
	case p.match(among).names == nil && p.categories == nil:
		p.fail("unknown card %s; did you mean %s? "+
			`For another deck, give a line such as "cards pets: Cat, Dog" for each category`,
			p.quoted(), nearest(among, p.cursor[0].text))
	}
	return p.readName(among, "card")
}

// readNewCard adds one to a list.
func (p *parser) readNewCard(cards Cards) Cards {
	start := p.offset()
	card := p.readCard(p.cards)
	if cards.Has(card) {
		p.failAt(start, "%s is listed twice; remove one", p.game.Cards[card])
	}
	return cards | just(card)
}

// readKnownCards reads to the end of a line of the set-up.
func (p *parser) readKnownCards() (cards Cards) {
	for p.more() {
		if p.at("or", "nor") && p.isSentenceWord() {
			p.fail("unexpected %s; this line lists cards that are known", p.quoted())
		}
		cards = p.readNewCard(cards)
	}
	return cards
}

// readAmong reads a card from a set. An abbreviation need only be unambiguous
// there, but a card that is plainly outside it gets the complaint.
func (p *parser) readAmong(among Cards, complaint string) int {
	trial := *p
	if card := trial.readCard(p.cards); trial.err == nil && !among.Has(card) {
		p.fail("%s %s", p.game.Cards[card], complaint)
	}
	return p.readCard(slices.DeleteFunc(slices.Clone(p.cards), func(n name) bool { return !among.Has(n.index) }))
}

func (p *parser) readOneOfEach() (cards Cards) {
	for wanted := p.game.deck(); wanted != 0 && p.err == nil; {
		card := p.readAmong(wanted, "is a second card of its category; name one card of each")
		cards |= just(card)
		for _, category := range p.game.Categories {
			if category.Cards.Has(card) {
				wanted &^= category.Cards
			}
		}
	}
	return cards
}

// readHolding reads the cards that a player has or lacks. Nothing else says how
// many there are, so every word between them counts.
func (p *parser) readHolding(kind EventKind, player int) {
	if kind == Denial {
		p.skipWords("any of", "either")
	}
	if kind == Denial && p.at("both") && !p.spells(p.cards) {
		p.fail("a line cannot say that a player lacks one of two cards; leave it out")
	}
	start := p.offset()
	var cards Cards
	var hasOr, hasAnd, wasDoubtful bool
	for cards == 0 || p.more() {
		p.allowMarks(",;:")
		switch {
		case cards == 0:
		case !p.spells(p.cards) && (p.skip("or") || kind == Denial && p.skip("nor")):
			hasOr = true
		case p.at("and", "&"), p.cursor[0].afterBreak() && hasOr, strings.Contains(p.cursor[0].gap, ";"):
			hasAnd = true
		case !p.cursor[0].afterBreak() && (wasDoubtful || p.isDoubtful()):
			p.fail("it is not clear whether %s is another card; if so, put a comma before it", p.quoted())
		}
		p.skipToCard(p.cards)
		wasDoubtful = p.isDoubtful()
		cards = p.readNewCard(cards)
	}
	if hasOr && hasAnd && kind != Denial {
		p.failAt(start, `"and" with "or" can be read in two ways; give each fact its own line`)
	}
	if hasOr && kind == Sighting {
		kind = Choice
	}
	p.addFact(kind, player, cards)
}

// isDoubtful reports whether the next word, beside another, may be something other than
// a card: half of a name, as in "dining hall", a player, or a word of the sentence.
func (p *parser) isDoubtful() bool {
	card, isPlayer := p.match(p.cards), p.names(p.players)
	if card.names == nil || card.quality == wholeName && !isPlayer {
		return false
	}
	return card.words < len(card.names[0].words) || isPlayer || p.at(sentenceWords...)
}
