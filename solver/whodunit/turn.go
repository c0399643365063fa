package whodunit

import (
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
	lackPhrases = []string{
		"lacks", "lack", "does not have", "do not have", "did not have", "doesn't have", "don't have", "didn't have",
		"doesnt have", "does not hold", "doesn't hold", "hasn't got", "haven't got", "hasn't",
	}
)

const howToWin = `to record a win, end the line of the accusation with "and wins"`

func (p *parser) readTurns() {
	hasPlainNumbers := slices.ContainsFunc(p.turns, func(line tidy.Line) bool {
		return tidy.IsDigit(line.Text[0]) && p.numberSize(splitWords(line.Text, 0), line) > 0
	})
	for _, line := range p.turns {
		if line.Text[0] == '#' && hasPlainNumbers {
			p.err = line.Errorf(0, "this # may number the turn or leave it out; remove it, or put a space after it")
			return
		}
		before := len(p.game.Events)
		p.open(line, 0)
		p.readNumberedTurn()
		if p.err != nil {
			p.game.Events = p.game.Events[:before]
		}
		switch {
		case p.err != nil && p.setAside(line):
			p.err = nil
			continue
		case p.err != nil:
			p.err = p.explain(line, p.err)
			return
		case len(p.game.Events) > MaxEvents:
			p.err = tooManyEvents(line)
			return
		case line.Text[0] == '#':
			p.notes.Add("read # before a number as a turn's number, and not as a comment")
		}
		p.kept = append(p.kept, line)
	}
}

func (p *parser) readNumberedTurn() {
	leading := ",|" // as a table's row has. Any other mark is some language's comment, or a minus.
	if size := p.numberSize(p.cursor, p.line); size > 0 {
		leading += ".:)]-–—"
		p.cursor = p.cursor[size:]
		if !p.more() {
			return // a heading
		}
	}
	p.allowMarks(leading)
	p.refuseMinus()
	p.readTurn()
	if p.more() {
		p.fail("unexpected %s; the turn is already complete", p.quoted())
	}
}

// numberSize counts the words of a "3", "#3" or "Turn 3" that begins a line.
func (p *parser) numberSize(words cursor, line tidy.Line) int {
	switch {
	case words.names(p.players):
	case words.at(turnWords...) && len(words) > 1 && words[1].isNumber():
		return 2
	case words.match(p.players).names != nil:
	case len(words) > 0 && words[0].isNumber() && (len(words) > 1 || line.Text[0] == '#'):
		return 1
	}
	return 0
}

func (p *parser) readPlayer() int {
	if !p.names(p.players) && p.game.Me != None && p.skip("i", "me") {
		return p.game.Me
	}
	return p.readName(p.players, "player")
}

func (p *parser) readTurn() {
	player := p.readPlayer()
	p.skipWords("also")
	switch {
	case p.skipWords(lackPhrases...):
		p.readHolding(Denial, player)
	case p.skip(hasWords...):
		p.readHolding(p.kindOfHolding(), player)
	case p.skipWords("showed me", "shows me"):
		p.readHolding(Sighting, player)
	case p.at("and", "&") && p.cursor[1:].names(p.players) && !p.cursor[1:].spells(p.cards):
		p.fail("a line is about one player; give each a line of their own")
	case p.skipWords("correctly accuses", "correctly accused", "rightly accuses", "wins with", "won with"):
		p.readAccusation(player, true)
	case len(p.cursor) == 1 && p.at(winWords...) && !p.spells(p.cards) && len(p.game.Categories) > 1:
		p.fail(howToWin)
	case p.skip(accuseWords...) || p.skipWords("wrongly accuses", "wrongly accused"):
		p.readAccusation(player, false)
	default:
		if p.skip(askWords...) {
			p.skipWords("about", "for")
		}
		p.readSuggestion(player)
	}
}

// kindOfHolding reads what may follow "has".
func (p *parser) kindOfHolding() EventKind {
	p.skipWords("got")
	switch {
	case len(p.cursor) > 1 && p.cursor[1].afterBreak() && !p.at("either", "neither"):
	case p.skipWords("none of", "no", "not got", "not", "neither"):
		return Denial
	case p.skipWords("at least one of", "one of", "either"):
		return Choice
	}
	return Sighting
}

func (p *parser) readAccusation(player int, won bool) {
	cards := p.readOneOfEach()
	ending := p.cursor
	ending.skip("and was", "and is", "and am", "and", "but was", "but is", "but", "was", "is")
	switch {
	case ending.skip(winWords...):
		won = true
		ending.skip("the game", "and wins", "and won")
		p.cursor = ending
	case !won && ending.skip(loseWords...):
		p.cursor = ending
	}
	if won {
		p.addFact(Sighting, p.game.Envelope(), cards)
	} else {
		p.addFact(Accusation, player, cards)
	}
}
