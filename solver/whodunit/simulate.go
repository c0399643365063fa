package whodunit

import (
	"fmt"
	"slices"
	"strings"

	"example.com/workings/solver/internal/seeded"
)

// Simulate plays a game with the default deck and random suggestions. It returns
// the first player's log, and the true holder of each card. The same arguments
// always give the same game, and more turns only add to it.
func Simulate(seed uint64, players, turns int) (log string, holders []int, err error) {
	names := []string{"Red", "Green", "Blue", "Yellow", "Purple", "White"}
	if players < 2 || players > len(names) || turns < 0 || turns >= MaxEvents {
		const limits = "a simulated game has 2 to 6 players and up to 999 turns"
		return "", nil, fmt.Errorf("%s, not %d and %d", limits, players, turns)
	}
	const dealt = 18
	log = "players: " + strings.Join(names[:players], ", ") + "\n"
	log += "hands: " + evenSizes(dealt, players) + "\n"
	log += "me: " + names[0] + "\n"
	game, _, err := Parse(log)
	if err != nil {
		return "", nil, err
	}
	t := table{Game: game, random: seeded.New(seed)}
	holders = t.deal()
	log += "hand: " + t.list(t.hands[0]) + "\n"
	for turn := range turns {
		log += t.play(turn%players) + "\n"
	}
	return log, holders, nil
}

type table struct {
	*Game
	random seeded.Source
	hands  [maxHolders]Cards
}

func (t *table) pick(cards Cards) int {
	return slices.Collect(cards.All())[t.random.Below(cards.Len())]
}

func (t *table) oneOfEach() (cards Cards) {
	for _, category := range t.Categories {
		cards |= just(t.pick(category.Cards))
	}
	return cards
}

func (t *table) list(cards Cards) string { return strings.Replace(t.Names(cards), " and ", ", ", 1) }

func (t *table) deal() []int {
	holders, next := make([]int, len(t.Cards)), 0
	envelope := t.oneOfEach()
	for _, card := range t.random.Order(len(t.Cards)) {
		holders[card] = t.Envelope()
		if !envelope.Has(card) {
			holders[card], next = next, (next+1)%t.Players
		}
		t.hands[holders[card]] |= just(card)
	}
	return holders
}

func (t *table) play(asker int) string {
	cards, name := t.oneOfEach(), t.Holders[asker].Name
	if t.random.Below(25) == 0 && cards != t.hands[t.Envelope()] {
		return name + " accuses " + t.list(cards)
	}
	line := name + ": " + t.list(cards) + " - "
	for player := range t.Passers(Event{Kind: Suggestion, Holder: asker, Shower: None}) {
		if held := t.hands[player] & cards; held != 0 {
			line += t.Holders[player].Name + " shows"
			if asker == 0 || player == 0 {
				line += " " + t.Cards[t.pick(held)]
			}
			return line
		}
	}
	return line + "nobody"
}
