package whodunit

import (
	"errors"
	"slices"
	"strings"

	"example.com/workings/solver/input"
	"example.com/workings/solver/internal/tidy"
)

var verbs = slices.Concat(
	showWords,
	passWords,
	hasWords,
	accuseWords,
	askWords,
	[]string{"nobody", "lacks", "wins", "won"},
)

// signOffs begin the only lines that are set aside below a log. Other words there may correct it.
var signOffs = []string{"thanks", "thank", "cheers", "regards", "sent", "source", "http", "https", "good game", "gg", "well played", "bye", "the end", "any help", "any ideas"}

// setAside passes over a title above the set-up, or a sign-off, if it says nothing of the game.
func (p *parser) setAside(line tidy.Line) bool {
	c := newCursor(line)
	switch {
	case c.holds(verbs...) || looksLikeCategory(line) || p.namesSomething(*c):
		return false
	case strings.Contains(line.Text, ":") && line.CheckEncoding() != nil: // it may be a damaged line of the set-up
		return false
	case line.Number < p.firstSetting:
		p.notes.Title(line)
	case c.skipPhrase(signOffs...), p.followsAccusation() && len(c.words) == 1 && c.at(loseWords...):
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
	for ; len(c.words) > 0; c.words = c.words[1:] {
		_, _, asPlayer := c.best(p.players)
		if !c.at("a", "the", "of") && (asPlayer >= wholeWords || p.spellsCard(&c)) {
			return true
		}
	}
	return false
}

func looksLikeCategory(line tidy.Line) bool {
	s, _ := newSetting(line)
	return s.title != "" && (strings.Count(line.Text[s.from:], ",") > 1 || slices.Contains(otherCategories, s.title))
}

// explain says what to do with a line that may never have been meant for a turn.
func (p *parser) explain(c *cursor, err error) error {
	fault, placed := errors.AsType[*input.Error](err)
	if _, _, asPlayer := c.best(p.players); !placed || asPlayer >= wholeWords {
		return err
	}
	switch {
	case p.followsAccusation() && c.holds(winWords...):
		return c.errorf("to record a win, end the line of the accusation with \"and wins\"")
	case looksLikeCategory(c.line) && !p.spellsAnyCard(*c):
		return c.errorf("this is no turn; if it lists cards, begin it with \"cards\"")
	case c.line.Number < p.firstSetting && strings.HasPrefix(fault.Message, "unknown player"):
		return c.errorf("this is no turn, but it speaks of the game; if it is only a title, begin it with # and a space")
	}
	if strings.HasPrefix(fault.Message, "unknown player") {
		fault.Message += " If the line is no turn, begin it with # and a space"
	}
	return err
}
