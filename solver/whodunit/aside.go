package whodunit

import (
	"slices"
	"strings"

	"example.com/workings/solver/input"
	"example.com/workings/solver/internal/tidy"
)

var verbs = slices.Concat(showWords, passWords, hasWords, accuseWords, askWords,
	[]string{"nobody", "lacks", "wins", "won"})

// signOffs begin the only lines that are set aside below a log. Other words there may correct it.
var signOffs = []string{
	"thanks", "thank", "cheers", "regards", "sent", "source", "http", "https",
	"good game", "gg", "well played", "bye", "the end", "any help", "any ideas",
}

// setAside passes over a title above the set-up, or a sign-off, if it says nothing of the game.
func (p *parser) setAside(line tidy.Line) bool {
	c := splitWords(line.Text, 0)
	switch {
	case c.holds(verbs...) || looksLikeCategory(line) || p.namesSomething(c):
		return false
	case strings.Contains(line.Text, ":") && line.CheckEncoding() != nil: // it may be a damaged line of the set-up
		return false
	case line.Number < p.firstSetting:
		p.notes.Title(line)
	case c.skip(signOffs...), p.followsAccusation() && len(c) == 1 && c.at(loseWords...):
		p.notes.Note(line)
	default:
		return false
	}
	return true
}

func (p *parser) followsAccusation() bool {
	return len(p.game.Events) > 0 && p.game.Events[len(p.game.Events)-1].Kind == Accusation
}

func (p *parser) namesSomething(c cursor) bool {
	for ; len(c) > 0; c = c[1:] {
		if !c.at("a", "the", "of") && (c.spells(p.players) || c.spells(p.cards)) {
			return true
		}
	}
	return false
}

func looksLikeCategory(line tidy.Line) bool {
	s, _ := newSetting(line)
	return s.title != "" && (strings.Count(s.list(), ",") > 1 || slices.Contains(otherCategories, s.title))
}

// explain says what to do with a line that may never have been meant for a turn.
func (p *parser) explain(line tidy.Line, fault *input.Error) *input.Error {
	p.cursor = splitWords(line.Text, 0)
	switch namesNobody := strings.HasPrefix(fault.Message, "unknown player"); {
	case p.spells(p.players):
	case p.followsAccusation() && p.holds(winWords...):
		return line.Errorf(p.offset(), howToWin)
	case looksLikeCategory(line) && !p.spellsAnyCard(p.cursor):
		return line.Errorf(p.offset(), `this is no turn; if it lists cards, begin it with "cards"`)
	case namesNobody && line.Number < p.firstSetting:
		const advice = "if it is only a title, begin it with # and a space"
		return line.Errorf(p.offset(), "this is no turn, but it speaks of the game; %s", advice)
	case namesNobody:
		fault.Message += " If the line is no turn, begin it with # and a space"
	}
	return fault
}
