// Package whodunit is the notebook for a hidden-card board game.
//
// Cards fall into categories. One of each is in the envelope, and the rest are
// dealt, perhaps with some face up. A holder is a player, the envelope or the
// table. A player suggests one card of each category; in turn the others pass,
// holding none of them, until one shows a card, which only the asker sees. The
// log is what one player saw, and a mark says that a holder has or lacks a card.
//
//	players: Red, Green, Blue          Red  Green  Blue  envelope
//	hand: Baker, …             Baker    ✓     ✗     ✗      ✗
//	Red: Clerk, Axe, Mill,     Clerk    ✗     ✗
//	     Blue shows Axe        Axe      ✗     ✗     ✓      ✗
//
// The insight is that fixed points nest. Each rule repeats until it finds
// nothing, inside an outer repeat over all the rules. Marks are only ever
// added, so the order does not change the result, and no rule needs priority.
// That is [Game.Deduce]. The rules do not prove everything that is true:
// [Game.Count] weighs every deal that fits the log, and [Game.Clash] explains a
// log that no deal fits.
//
// Only the rules of the game are assumed. Nothing is read into which cards a
// player chooses to ask about or to show.
package whodunit

import (
	"iter"
	"math/bits"
	"strings"
)

// The limits of [Parse].
const (
	MaxPlayers = 10
	MaxCards   = 64
	MaxEvents  = 1000
)

const maxHolders = MaxPlayers + 2

// Cards is a set of cards, with bit i for card i.
type Cards uint64

func just(card int) Cards { return 1 << card }

// Has reports whether a card is in the set.
func (c Cards) Has(card int) bool { return card >= 0 && c&just(card) != 0 }

// Len is the size of the set.
func (c Cards) Len() int { return bits.OnesCount64(uint64(c)) }

func (c Cards) first() int { return bits.TrailingZeros64(uint64(c)) }

// All yields the cards in the deck's order.
func (c Cards) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := c; rest != 0 && yield(rest.first()); rest &= rest - 1 {
		}
	}
}

// A Category is a kind of card.
type Category struct {
	Name  string
	Cards Cards
}

// A Holder is somewhere that cards are.
type Holder struct {
	Name string
	Size int // how many it holds
}

// An EventKind says what a line of the log records.
type EventKind int

// The kinds of event.
const (
	Sighting   EventKind = iota // Holder has all of Cards
	Suggestion                  // Holder asks about Cards
	Accusation                  // Holder names Cards, and is wrong; one who is right gives a Sighting of the envelope
	Denial                      // Holder has none of Cards
	Choice                      // Holder has at least one of Cards
)

// None stands for no player or no card.
const None = -1

// An Event is one line of the log or, where several players reply to a suggestion, a part of one.
type Event struct {
	Kind   EventKind
	Line   int // from 1
	Holder int
	Cards  Cards
	Shower int // for a suggestion, who showed a card, or None
	Shown  int // the card, if it was seen, or None
}

// promiser is the player who is known to have one of the event's cards, or None.
func (e Event) promiser() int {
	switch e.Kind {
	case Choice:
		return e.Holder
	case Suggestion:
		return e.Shower
	default:
		return None
	}
}

// seen is the cards that the event shows to be with one holder, if any.
func (e Event) seen() (holder int, cards Cards) {
	switch {
	case e.Kind == Sighting:
		return e.Holder, e.Cards
	case e.Kind == Suggestion && e.Shown != None:
		return e.Shower, just(e.Shown)
	}
	return e.Holder, 0
}

// A Game is a parsed log. Get one from [Parse]; Events may then be cut or
// filtered in a copy, and the rest must stay as it is.
type Game struct {
	Cards      []string
	Categories []Category
	Holders    []Holder // the players in order, the envelope, and the table if cards are face up
	Players    int
	Me         int // who kept the log, or None
	Events     []Event

	log string
}

// Log is the lines that [Parse] read, without their comments, titles and wrappers.
func (g *Game) Log() string { return g.log }

// Envelope is the envelope's index in Holders.
func (g *Game) Envelope() int { return g.Players }

func (g *Game) deck() Cards { return just(len(g.Cards)) - 1 }

// Passers yields the players who passed on a suggestion.
func (g *Game) Passers(e Event) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 1; i < g.Players && e.Kind == Suggestion; i++ {
			if player := (e.Holder + i) % g.Players; player == e.Shower || !yield(player) {
				return
			}
		}
	}
}

// Names lists cards as in "Baker, Axe and Mill".
func (g *Game) Names(cards Cards) string {
	var names []string
	for card := range cards.All() {
		if card < len(g.Cards) {
			names = append(names, g.Cards[card])
		}
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}

// A Notebook holds the marks made so far, by holder.
type Notebook struct{ Has, Lacks [maxHolders]Cards }

// A Mark says that a holder has, or lacks, some cards.
type Mark struct {
	Holder int
	Cards  Cards
	Has    bool
}

// Verdict answers part 1: for each category, the card that the notebook has in
// the envelope, or None.
func (g *Game) Verdict(n Notebook) []int {
	verdict := make([]int, len(g.Categories))
	for i, category := range g.Categories {
		verdict[i] = None
		if held := n.Has[g.Envelope()] & category.Cards; held != 0 {
			verdict[i] = held.first()
		}
	}
	return verdict
}
