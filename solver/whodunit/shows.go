package whodunit

import (
	"fmt"
	"slices"
	"strings"
)

// An openShow is a show that no known card of the shower explains yet.
type openShow struct {
	event Event
	cards Cards // those it can still have been
}

func (d *deducer) openShows(player int) (shows []openShow) {
	for _, e := range d.Events {
		show := openShow{e, d.open(player, e.Cards)}
		if e.promiser() == player && e.Cards&d.Has[player] == 0 && show.cards != 0 &&
			!slices.ContainsFunc(shows, func(s openShow) bool { return s.cards == show.cards }) {
			shows = append(shows, show)
		}
	}
	return shows
}

// room is how many of a player's cards are not known.
func (d *deducer) room(player int) int { return d.Holders[player].Size - d.Has[player].Len() }

// disjointShows finds shows with no card in common that take all the room in a hand.
func (d *deducer) disjointShows() {
	const reason = "Each unknown card in %s is needed for a different show (%s), so all of them are among %s."
	for player := range d.Players {
		room := d.room(player)
		budget := 20000 // choosing disjoint sets is exponential, and only contrived logs come near this
		var extend func(chosen, rest []openShow, used Cards)
		extend = func(chosen, rest []openShow, used Cards) {
			if len(chosen) == room && d.open(player, ^used) != 0 {
				step, lines := d.restingOn(player, chosen, lacks(player, ^used))
				d.record(step, reason, d.Holders[player].hand(), lines, d.Names(used))
			}
			for i := 0; len(chosen) < room && i+room-len(chosen) <= len(rest) && budget > 0; i++ {
				budget--
				if rest[i].cards&used == 0 {
					extend(append(chosen, rest[i]), rest[i+1:], used|rest[i].cards)
				}
			}
		}
		if room > 0 {
			extend(nil, d.openShows(player), 0)
		}
	}
}

// crowdedHands finds a card that several shows share, when the hand has no room for a different card for each.
func (d *deducer) crowdedHands() {
	for player := range d.Players {
		shows := d.openShows(player)
		for card := range d.open(player, d.deck()).All() {
			budget := 2000 // the search is exponential, and only contrived logs come near this
			if !canExplain(shows, 0, just(card), d.room(player), &budget) {
				step, lines := d.restingOn(player, shows, has(player, just(card)))
				d.record(step, "Without %s, %s would be too small for all its shows (%s), so it has %[1]s.",
					d.Cards[card], d.Holders[player].hand(), lines)
				shows = d.openShows(player)
			}
		}
	}
}

// canExplain reports whether a hand, with some more cards that are not barred, could have made every show.
// With no budget left, it takes that to be so.
func canExplain(shows []openShow, hand, barred Cards, room int, budget *int) bool {
	*budget--
	next := slices.IndexFunc(shows, func(show openShow) bool { return show.cards&hand == 0 })
	if next < 0 || *budget < 0 {
		return true
	}
	for card := range (shows[next].cards &^ barred).All() {
		if room > 0 && canExplain(shows[next+1:], hand|just(card), barred, room-1, budget) {
			return true
		}
	}
	return false
}

// restingOn makes a step whose grounds are a player's hand and some of their shows. It also names their lines.
func (d *deducer) restingOn(player int, shows []openShow, marks []Mark) (Step, string) {
	step := Step{Marks: marks, Premises: has(player, d.Has[player])}
	var lines []string
	for _, show := range shows {
		step.Premises = append(step.Premises, Mark{player, show.event.Cards &^ show.cards, false})
		step.Lines = append(step.Lines, show.event.Line)
		lines = append(lines, fmt.Sprint("line ", show.event.Line))
	}
	return step, strings.Join(lines, ", ")
}
