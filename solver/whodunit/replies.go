package whodunit

import (
	"slices"

	"example.com/workings/solver/internal/tidy"
)

var (
	passWords = []string{"passes", "passed", "pass"}
	showWords = []string{"shows", "showed", "show"}

	shortForNobody = []string{"n", "na", "nb", "nil", "nob", "non", "not", "x"}
)

// A reply is one player's answer to a suggestion.
type reply struct {
	player int
	shows  bool
	bare   bool // it is only a name, which is a show if it ends the turn
	card   int  // that was shown, or None
	at     cursor
}

type replies struct {
	written  []reply
	restPass bool // all who are not named do
}

func (r replies) showers() (count int) {
	for _, reply := range r.written {
		if reply.shows {
			count++
		}
	}
	return count
}

func (p *parser) readSuggestion(c *cursor, asker int) error {
	cards, err := p.readOneOfEach(c)
	if err != nil {
		return err
	}
	e := Event{Kind: Suggestion, Line: c.line.Number, Holder: asker, Cards: cards, Shower: None, Shown: None}
	r, err := p.readReplies(c, e)
	if err != nil {
		return err
	}
	if err := p.checkOrder(c, e, r); err != nil {
		return err
	}
	p.addSuggestion(e, r)
	return nil
}

func (p *parser) readReplies(c *cursor, e Event) (r replies, err error) {
	for len(c.words) > 0 {
		shown := r.showers() > 0
		if found, allShow := p.skipTheRest(c, len(r.written) > 0, shown); found {
			r.restPass = !allShow
			if allShow {
				p.addShows(&r, e)
			}
			break
		}
		if verb, _ := nextVerb(c); shown && verb == "" {
			break
		}
		if last := len(r.written) - 1; last >= 0 && r.written[last].bare {
			return r, r.written[last].at.errorf(
				"say whether %s passes or shows",
				p.players[r.written[last].player].text,
			)
		}
		next := reply{card: None, at: *c}
		if _, _, quality := c.best(p.players); len(c.words) == 1 && quality < wholeName && c.at(shortForNobody...) {
			return r, c.errorf("%s may mean that nobody showed; write \"nobody\", or more of a name", tidy.Quote(c.words[0].text))
		}
		next.player, err = p.readPlayer(c)
		if err != nil {
			return r, err
		}
		if next.player == e.Holder {
			return r, next.at.errorf(
				"%s asked, and so cannot reply; name who showed a card, or write \"nobody\"",
				p.players[next.player].text,
			)
		}
		if slices.ContainsFunc(r.written, func(other reply) bool { return other.player == next.player }) {
			return r, next.at.errorf(
				"%s has replied already; a player passes or shows once",
				p.players[next.player].text,
			)
		}
		if err := p.readReply(c, e, &next); err != nil {
			return r, err
		}
		r.written = append(r.written, next)
	}
	return r, nil
}

// skipTheRest passes over what is said of all who are not named, as in "nobody" or "everyone else passes".
func (p *parser) skipTheRest(c *cursor, othersNamed, shown bool) (found, allShow bool) {
	if _, _, quality := c.best(p.players); quality == wholeName {
		return false, false
	}
	start := *c
	nobody := othersNamed && c.skipPhrase("nobody else", "no one else") ||
		!shown && c.skipPhrase("no one", "nobody", "none", "no")
	everybody := !nobody &&
		(othersNamed && c.skipPhrase("everyone else", "the rest", "the others", "others") || !shown && c.skip("all", "everyone"))
	if !nobody && !everybody {
		return false, false
	}
	shows := c.skip(showWords...)
	if shows {
		c.skipPhrase("a card", "one", "anything")
	} else if everybody && !c.skip(passWords...) {
		*c = start // it does not say what they did
		return false, false
	}
	return true, everybody && shows
}

// addShows has everyone show who has not replied.
func (p *parser) addShows(r *replies, e Event) {
	for player := range p.game.Passers(e) {
		if !slices.ContainsFunc(r.written, func(written reply) bool { return written.player == player }) {
			r.written = append(r.written, reply{player: player, shows: true, card: None})
		}
	}
}

// nextVerb finds the next word for passing or showing, and reports whether several players may share it.
func nextVerb(c *cursor) (verb string, shared bool) {
	for _, w := range c.words {
		if slices.Contains(passWords, w.text) {
			return "pass", true
		}
		if slices.Contains(showWords, w.text) {
			return "show", shared || w.text == "show"
		}
		shared = shared || w.text == "and" || w.text == "&"
	}
	return "", false
}

// readReply reads what follows a player's name.
func (p *parser) readReply(c *cursor, e Event, r *reply) (err error) {
	if c.skip(passWords...) ||
		p.skipWords(
			c,
			"shows nothing",
			"showed nothing",
			"cannot show",
			"can't show",
			"could not show",
			"couldn't show",
			"does not show",
			"doesn't show",
			"has none",
		) {
		return nil
	}
	listed := len(c.words) > 1 && (c.words[0].afterBreak() || c.at("and", "&")) && !c.at(showWords...)
	if verb, shared := nextVerb(c); listed && shared {
		r.shows = verb == "show"
		return nil
	}
	r.shows = true
	hasVerb := c.skipPhrase(
		"both show",
		"both showed",
		"each show",
		"all show",
		"also shows",
		"also showed",
		"shows",
		"showed",
		"show",
	)
	if len(c.words) > 1 && !c.skip("me") && !p.spellsCard(c) && !p.startsReply(c) {
		p.skipAsker(c, e)
	}
	unseen := c.skipPhrase("a card") || p.skipWords(c, "one of them", "one card", "one", "something", "cards")
	if !unseen && len(c.words) > 0 && !p.startsReply(c) {
		r.card, err = p.readAmong(c, e.Cards, "was not suggested, so it cannot have been shown")
	}
	r.bare = !hasVerb && r.card == None
	if rest := *c; rest.skip("to") && (rest.skip("me") || p.skipAsker(&rest, e)) {
		*c = rest
	}
	return err
}

func (p *parser) skipAsker(c *cursor, e Event) bool {
	count, quality := p.players[e.Holder].match(c.words)
	if quality == wholeName {
		c.words = c.words[count:]
	}
	return quality == wholeName
}

// startsReply tells the next player from a card of the same name, by the verb that follows.
func (p *parser) startsReply(c *cursor) bool {
	rest := *c
	setOff := c.words[0].afterBreak() || c.at("and", "&")
	if found, _ := p.skipTheRest(new(rest), true, true); found {
		return true
	}
	if _, err := p.readPlayer(&rest); err != nil {
		return false
	}
	verb, _ := nextVerb(&rest)
	return rest.at(slices.Concat(passWords, showWords)...) || setOff && verb != ""
}

// checkOrder holds written passes to the playing order. They may be left out, since it implies them.
func (p *parser) checkOrder(c *cursor, e Event, r replies) error {
	if r.showers() > 1 {
		return nil // everybody was asked
	}
	before := r.written
	if at := slices.IndexFunc(before, func(written reply) bool { return written.shows }); at >= 0 {
		e.Shower = before[at].player
		before = before[:at]
	}
	passers := slices.Collect(p.game.Passers(e))
	for _, written := range before {
		if !slices.Contains(passers, written.player) {
			return written.at.errorf(
				"by the playing order %s is not asked before the card is shown; check the players line",
				p.players[written.player].text,
			)
		}
		passers = slices.DeleteFunc(passers, func(player int) bool { return player == written.player })
	}
	if e.Shower == None && !r.restPass && len(passers) > 0 {
		return c.errorf("say how the turn ended, as in \"%s shows\" or \"nobody\"", p.players[passers[0]].text)
	}
	return nil
}

// addSuggestion ends the suggestion at the first show. Each later reply is a fact of its own.
func (p *parser) addSuggestion(e Event, r replies) {
	at := len(p.game.Events)
	p.game.Events = append(p.game.Events, e)
	toShow := r.showers()
	for player := range p.game.Passers(e) {
		i := slices.IndexFunc(r.written, func(written reply) bool { return written.player == player })
		shows, ended := i >= 0 && r.written[i].shows, p.game.Events[at].Shower != None
		fact := Event{Kind: Denial, Line: e.Line, Holder: player, Cards: e.Cards, Shower: None, Shown: None}
		switch {
		case shows && !ended:
			p.game.Events[at].Shower, p.game.Events[at].Shown = player, r.written[i].card
		case shows && r.written[i].card != None:
			fact.Kind, fact.Cards = Sighting, just(r.written[i].card)
		case shows:
			fact.Kind = Choice
		case i < 0 && toShow == 0 && !r.restPass:
			if r.showers() > 1 {
				p.notes.Add("assumed nothing of a player who comes after the last of several to show, and is not said to pass")
			}
			continue
		}
		if ended {
			p.game.Events = append(p.game.Events, fact)
		}
		if shows {
			toShow--
		}
	}
}
