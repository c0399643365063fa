package whodunit

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/whodunit"
)

// namesOf lists some cards in the deck's order.
func namesOf(game *whodunit.Game, cards whodunit.Cards) (names []string) {
	for card := range cards.All() {
		names = append(names, game.Cards[card])
	}
	return names
}

// spell writes an answer to part 1.
func (l *log) spell(verdict []int) string {
	names := slices.Repeat([]string{"?"}, len(verdict))
	for i, card := range verdict {
		if card != whodunit.None {
			names[i] = l.Cards[card]
		}
	}
	return strings.Join(names, ", ")
}

// say puts marks into words, and leaves out those of no cards.
func (l *log) say(marks ...whodunit.Mark) string { return l.list(marks, whodunit.Holder.Does) }

// trace is say for a program to read, so every player goes by name.
func (l *log) trace(marks ...whodunit.Mark) string {
	return l.list(marks, func(holder whodunit.Holder, verb string) string { return holder.Name + " " + verb })
}

func (l *log) list(marks []whodunit.Mark, does func(holder whodunit.Holder, verb string) string) string {
	var facts []string
	for _, mark := range marks {
		verb := "lacks"
		if mark.Has {
			verb = "has"
		}
		if mark.Cards != 0 {
			facts = append(facts, does(l.Holders[mark.Holder], verb)+" "+l.Names(mark.Cards))
		}
	}
	return strings.Join(facts, "; ")
}

// tell puts an event into words.
func (l *log) tell(e whodunit.Event) string {
	who, cards := l.Holders[e.Holder], l.Names(e.Cards)
	asks := who.Does("asks") + " about " + cards + ", and "
	switch {
	case e.Kind == whodunit.Sighting:
		return who.Does("has") + " " + cards
	case e.Kind == whodunit.Denial:
		return who.Does("lacks") + " " + cards
	case e.Kind == whodunit.Choice:
		return who.Does("has") + " at least one of " + cards
	case e.Kind == whodunit.Accusation:
		return "the envelope does not hold all of " + cards
	case e.Shower == whodunit.None:
		return asks + "nobody shows"
	case e.Shown == whodunit.None:
		return asks + l.Holders[e.Shower].Does("is") + " the first to show one"
	}
	return asks + l.Holders[e.Shower].Does("shows") + " " + l.Cards[e.Shown]
}

func lineList(lines []int) string {
	var numbers []string
	for _, line := range lines {
		numbers = append(numbers, strconv.Itoa(line))
	}
	if len(lines) == 1 {
		return "line " + numbers[0]
	}
	return "lines " + words.List(numbers, "and")
}

// outOf rounds a share to so many parts, but never to none or all unless it is exactly that.
func outOf(parts int, part, whole *big.Int) int {
	if part.Sign() == 0 || part.Cmp(whole) == 0 {
		return parts * part.Sign()
	}
	n := new(big.Int).Mul(part, big.NewInt(2*int64(parts)))
	return max(1, min(parts-1, (int(n.Quo(n, whole).Int64())+1)/2))
}

func percent(part, whole *big.Int) string {
	share := outOf(1000, part, whole)
	return fmt.Sprintf("%d.%d%%", share/10, share%10)
}

func (l *log) headings() (headings []string) {
	for _, player := range l.Holders[:l.Players] {
		headings = append(headings, player.Name)
	}
	return append(headings, "Envelope", "Face up")[:len(l.Holders)]
}

// table lays the notebook out, with a row for each card.
func (l *log) table(cell func(card, holder int) string) *puzzle.Table {
	table := &puzzle.Table{Head: append([]string{"Card"}, l.headings()...)}
	for card, name := range l.Cards {
		row := []string{name}
		for holder := range l.Holders {
			row = append(row, cell(card, holder))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (l *log) oddsTable(odds whodunit.Odds) *puzzle.Table {
	return l.table(func(card, holder int) string {
		return fmt.Sprintf("%s (%v)", percent(odds.Holding[card][holder], odds.Deals), odds.Holding[card][holder])
	})
}
