package whodunit

import (
	"strings"

	"example.com/workings/solver/internal/tidy"
)

// kindOfHolding reads what may follow "has".
func (p *parser) kindOfHolding(c *cursor) EventKind {
	p.skipWords(c, "got")
	switch {
	case len(c.words) > 1 && c.words[1].afterBreak() && !c.at("either", "neither"):
	case p.skipWords(c, "none of", "no", "not got", "not", "neither"):
		return Denial
	case p.skipWords(c, "at least one of", "one of", "either"):
		return Choice
	}
	return Sighting
}

// readHolding reads the cards that a player has or lacks. Nothing else says how
// many there are, so every word between them counts.
func (p *parser) readHolding(c *cursor, kind EventKind, player int) (err error) {
	if kind == Denial {
		p.skipWords(c, "any of", "either")
	}
	if kind == Denial && c.at("both") && !p.spellsCard(c) {
		return c.errorf("a line cannot say that a player lacks one of two cards; leave it out")
	}
	start := *c
	var cards Cards
	var hasOr, hasAnd, wasDoubtful bool
	for cards == 0 || len(c.words) > 0 {
		if err := c.allowMarks(",;:"); err != nil {
			return err
		}
		isDoubtful := p.isDoubtful(c)
		switch {
		case cards == 0:
		case !p.spellsCard(c) && (c.skip("or") || kind == Denial && c.skip("nor")):
			hasOr = true
		case c.at("and", "&"), c.words[0].afterBreak() && hasOr, strings.Contains(c.words[0].gap, ";"):
			hasAnd = true
		case c.words[0].afterBreak():
		case wasDoubtful || isDoubtful:
			return c.errorf("it is not clear whether %s is another card; if so, put a comma before it", tidy.Quote(c.words[0].text))
		}
		for c.skipFiller(p.cards) || p.skipArticle(c) {
		}
		wasDoubtful = p.isDoubtful(c)
		cards, err = p.readNewCard(c, cards)
		if err != nil {
			return err
		}
	}
	if hasOr && hasAnd && kind != Denial {
		return start.errorf("\"and\" with \"or\" can be read in two ways; give each fact its own line")
	}
	if hasOr && kind == Sighting {
		kind = Choice
	}
	p.addFact(kind, c.line, player, cards)
	return nil
}

// isDoubtful reports whether the next word, beside another, may be something other than
// a card: half of a name, as in "dining hall", a player, or a word of the sentence.
func (p *parser) isDoubtful(c *cursor) bool {
	best, count, quality := c.best(p.cards)
	_, _, asPlayer := c.best(p.players)
	if best == nil || quality == wholeName && asPlayer < wholeName {
		return false
	}
	return count < len(best[0].words) || asPlayer == wholeName || c.at(sentenceWords...)
}
