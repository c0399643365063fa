package whodunit

import "slices"

var (
	passWords  = []string{"passes", "passed", "pass"}
	showWords  = []string{"shows", "showed", "show"}
	cannotShow = []string{
		"shows nothing", "showed nothing", "cannot show", "can't show", "could not show", "couldn't show",
		"does not show", "doesn't show", "has none",
	}
	showsToo       = []string{"both show", "both showed", "each show", "all show", "also shows", "also showed"}
	shortForNobody = []string{"n", "na", "nb", "nil", "nob", "non", "not", "x"}
)

// A reply is one player's answer to a suggestion.
type reply struct {
	player int
	shows  bool
	bare   bool // it is only a name, which is a show if it ends the turn
	card   int  // that was shown, or None
	offset int
}

// A suggestion has its replies as they were written. Its event has no shower yet.
type suggestion struct {
	Event
	replies  []reply
	showers  int
	restPass bool // all who are not named do
}

func (s *suggestion) add(r reply) {
	s.replies = append(s.replies, r)
	if r.shows {
		s.showers++
	}
}

func (s *suggestion) replyOf(player int) (_ reply, found bool) {
	if at := slices.IndexFunc(s.replies, func(r reply) bool { return r.player == player }); at >= 0 {
		return s.replies[at], true
	}
	return reply{}, false
}

func (p *parser) readSuggestion(asker int) {
	s := &suggestion{Event: Event{Suggestion, p.line.Number, asker, p.readOneOfEach(), None, None}}
	for p.more() && !p.readTheRest(s) {
		if verb, _ := p.nextVerb(); s.showers > 0 && verb == "" {
			break
		}
		if last := len(s.replies) - 1; last >= 0 && s.replies[last].bare {
			p.failAt(s.replies[last].offset, "say whether %s passes or shows", p.players[s.replies[last].player].text)
		}
		if len(p.cursor) == 1 && !p.names(p.players) && p.at(shortForNobody...) {
			p.fail(`%s may mean that nobody showed; write "nobody", or more of a name`, p.quoted())
		}
		r := reply{card: None, offset: p.offset()}
		r.player = p.readPlayer()
		if _, again := s.replyOf(r.player); again {
			p.failAt(r.offset, "%s has replied already; a player passes or shows once", p.players[r.player].text)
		}
		if r.player == asker {
			p.failAt(r.offset, `%s asked, and so cannot reply; name who showed a card, or write "nobody"`,
				p.players[asker].text)
		}
		p.readReply(s.Event, &r)
		s.add(r)
	}
	p.checkOrder(s)
	p.addSuggestion(s)
}

// readTheRest reads what is said of all who are not named, as in "nobody" or "everyone else passes".
func (p *parser) readTheRest(s *suggestion) bool {
	rest := p.cursor
	skipAll := func(afterNames, alone []string) bool {
		return len(s.replies) > 0 && rest.skip(afterNames...) || s.showers == 0 && rest.skip(alone...)
	}
	nobody := skipAll([]string{"nobody else", "no one else"}, []string{"no one", "nobody", "none", "no"})
	everybody := !nobody &&
		skipAll([]string{"everyone else", "the rest", "the others", "others"}, []string{"all", "everyone"})
	shows := rest.skip(showWords...)
	if shows {
		rest.skip("a card", "one", "anything")
	}
	saysWhatTheyDid := nobody || everybody && (shows || rest.skip(passWords...))
	if !saysWhatTheyDid || p.names(p.players) {
		return false
	}
	p.cursor = rest
	s.restPass = nobody || !shows
	for player := range p.game.Passers(s.Event) {
		if _, replied := s.replyOf(player); !replied && !s.restPass {
			s.add(reply{player: player, shows: true, card: None})
		}
	}
	return true
}

// nextVerb finds the next word for passing or showing, and reports whether several players may share it.
func (c cursor) nextVerb() (verb string, shared bool) {
	for ; len(c) > 0; c = c[1:] {
		switch {
		case c.at(passWords...):
			return "pass", true
		case c.at(showWords...):
			return "show", shared || c.at("show")
		}
		shared = shared || c.at("and", "&")
	}
	return "", false
}

// isSetOff reports whether the next word comes after a comma or the like, or is "and".
func (c cursor) isSetOff() bool { return c[0].afterBreak() || c.at("and", "&") }

// readReply reads what follows a player's name.
func (p *parser) readReply(e Event, r *reply) {
	if p.skip(passWords...) || p.skipWords(cannotShow...) {
		return
	}
	listed := len(p.cursor) > 1 && p.isSetOff() && !p.at(showWords...)
	if verb, shared := p.nextVerb(); listed && shared {
		r.shows = verb == "show"
		return
	}
	r.shows = true
	hasVerb := p.skip(showsToo...) || p.skip(showWords...)
	if len(p.cursor) > 1 && !p.skip("me") && !p.spells(p.cards) && !p.startsReply() {
		p.skipName(p.players[e.Holder])
	}
	unseen := p.skip("a card") || p.skipWords("one of them", "one card", "one", "something", "cards")
	if !unseen && p.more() && !p.startsReply() {
		r.card = p.readAmong(e.Cards, "was not suggested, so it cannot have been shown")
	}
	r.bare = !hasVerb && r.card == None
	if rest := p.cursor; rest.skip("to") && (rest.skip("me") || rest.skipName(p.players[e.Holder])) {
		p.cursor = rest
	}
}

// skipName passes over a name, if it comes next in full.
func (c *cursor) skipName(n name) bool {
	found := c.names([]name{n})
	if found {
		*c = (*c)[len(n.words):]
	}
	return found
}

// startsReply tells the next player from a card of the same name, by the verb that follows.
func (p *parser) startsReply() bool {
	trial := *p
	if trial.readTheRest(&suggestion{replies: []reply{{}}, showers: 1}) {
		return true
	}
	trial.readPlayer()
	verb, _ := trial.nextVerb()
	return trial.err == nil && (trial.at(passWords...) || trial.at(showWords...) || p.isSetOff() && verb != "")
}

// checkOrder holds written passes to the playing order. They may be left out, since it implies them.
func (p *parser) checkOrder(s *suggestion) {
	if s.showers > 1 {
		return // everybody was asked
	}
	e, passes := s.Event, s.replies
	if at := slices.IndexFunc(passes, func(r reply) bool { return r.shows }); at >= 0 {
		e.Shower, passes = passes[at].player, passes[:at]
	}
	passers := slices.Collect(p.game.Passers(e))
	for _, r := range passes {
		if !slices.Contains(passers, r.player) {
			p.failAt(r.offset, "by the playing order %s is not asked before the card is shown; check the players line",
				p.players[r.player].text)
		}
	}
	for _, player := range passers {
		if _, replied := s.replyOf(player); !replied && s.showers == 0 && !s.restPass {
			p.fail(`say how the turn ended, as in "%s shows" or "nobody"`, p.players[player].text)
		}
	}
}

// addSuggestion ends the suggestion at the first show. Each later reply is a fact of its own.
func (p *parser) addSuggestion(s *suggestion) {
	e, at, toShow := s.Event, len(p.game.Events), s.showers
	for player := range p.game.Passers(s.Event) {
		r, replied := s.replyOf(player)
		switch {
		case e.Shower == None && r.shows:
			e.Shower, e.Shown = player, r.card
		case e.Shower == None:
		case r.shows && r.card != None:
			p.addFact(Sighting, player, just(r.card))
		case r.shows:
			p.addFact(Choice, player, e.Cards)
		case replied || toShow > 0 || s.restPass:
			p.addFact(Denial, player, e.Cards)
		case s.showers > 1:
			p.notes.Add("assumed nothing of a player who comes after the last of several to show, " +
				"and is not said to pass")
		}
		if r.shows {
			toShow--
		}
	}
	p.game.Events = slices.Insert(p.game.Events, at, e)
}
