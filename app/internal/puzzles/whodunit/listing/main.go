// This program keeps the notebook of a hidden-card game. It reads a true log on
// standard input, written as the examples are, with every name in full.
package main

import (
	"bufio"
	"cmp"
	"fmt"
	"log"
	"math/big" // @if part=2
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const nobody = -1

// An Event is one line of the log. Cards are indexes of deck, and holders of sizes.
type Event struct {
	line          int
	kind          string // has, asks or accuses
	holder        int
	cards         []int
	shower, shown int // or nobody
}

var (
	deck       []string
	categories [][]int
	players    []string
	sizes      []int // of each hand: the players', the envelope and the table
	envelope   int
	events     []Event
)

// @if part=1
// A Mark is what the notebook says of one holder and one card.
type Mark int

const (
	unknown Mark = iota
	has
	lacks
)

var notebook = map[[2]int]Mark{}

// @show
func repeat(step func()) {
	for {
		before := len(notebook) // @before(before)
		step()                  // @step
		after := len(notebook)  // @after(after)
		if after == before {    // @compare
			return // no new mark @settled
		}
	}
}

func round() {
	repeat(seenCards)     // @seen-cards
	repeat(oneHolder)     // @one-holder
	repeat(handSize)      // @hand-size
	repeat(passes)        // @passes
	repeat(shows)         // @shows
	repeat(oneOfEach)     // @envelope
	repeat(accusations)   // @accusations
	repeat(disjointShows) // @disjoint-shows
	repeat(crowdedHand)   // @crowded-hand @if rules=v2
}

func deduce() { repeat(round) } // @start

// @hide
// note writes a mark in those boxes that are still empty.
func note(mark Mark, cards []int, holders ...int) {
	var empty [][2]int
	for _, holder := range holders {
		for _, card := range marked(holder, unknown, cards) {
			empty = append(empty, [2]int{holder, card})
		}
	}
	if empty != nil {
		write(mark, empty) // @write
	}
}

func write(mark Mark, boxes [][2]int) {
	for _, box := range boxes {
		notebook[box] = mark
	}
}

func marked(holder int, mark Mark, cards []int) []int {
	return slices.DeleteFunc(slices.Clone(cards), func(card int) bool { return notebook[[2]int{holder, card}] != mark })
}

func allCards() []int { return upTo(len(deck)) }

func seenCards() {
	for _, e := range events {
		if e.kind == "has" {
			note(has, e.cards, e.holder)
		} else if e.shown != nobody {
			note(has, []int{e.shown}, e.shower)
		}
	}
}

// oneHolder: a card is in exactly one place.
func oneHolder() {
	for holder := range sizes {
		others := without(upTo(len(sizes)), holder)
		for _, card := range marked(holder, has, allCards()) {
			note(lacks, []int{card}, others...)
		}
		onlyHere := allCards()
		for _, other := range others {
			onlyHere = marked(other, lacks, onlyHere)
		}
		for _, card := range onlyHere {
			note(has, []int{card}, holder)
		}
	}
}

func handSize() {
	for holder, size := range sizes {
		switch {
		case holder == envelope:
		case len(marked(holder, has, allCards())) == size:
			note(lacks, allCards(), holder)
		case len(marked(holder, lacks, allCards())) == len(deck)-size:
			note(has, allCards(), holder)
		}
	}
}

func passes() {
	for _, e := range events {
		for _, player := range passers(e) {
			note(lacks, e.cards, player)
		}
	}
}

// shows: a player who lacks all but one of the cards showed that one.
func shows() {
	for _, e := range events {
		if e.shower != nobody && len(marked(e.shower, lacks, e.cards)) == len(e.cards)-1 {
			note(has, e.cards, e.shower)
		}
	}
}

// oneOfEach: the envelope has one card of each category.
func oneOfEach() {
	for _, cards := range categories {
		if len(marked(envelope, has, cards)) > 0 {
			note(lacks, cards, envelope)
		} else if len(marked(envelope, unknown, cards)) == 1 {
			note(has, cards, envelope)
		}
	}
}

// accusations: one that failed has a wrong card.
func accusations() {
	for _, e := range events {
		if e.kind == "accuses" && len(marked(envelope, has, e.cards)) == len(e.cards)-1 {
			note(lacks, e.cards, envelope)
		}
	}
}

// disjointShows: shows with no card in common each need a place in the hand.
// If that fills it, it holds no other card.
func disjointShows() {
	for player := range players {
		var open [][]int
		for _, e := range events {
			if e.shower == player && len(marked(player, has, e.cards)) == 0 {
				open = append(open, marked(player, unknown, e.cards))
			}
		}
		if room := sizes[player] - len(marked(player, has, allCards())); room > 0 {
			fillHand(player, room, open, nil)
		}
	}
}

func fillHand(player, room int, open [][]int, used []int) {
	if room == 0 {
		note(lacks, without(allCards(), used...), player)
		return
	}
	for i, cards := range open {
		if len(without(cards, used...)) == len(cards) {
			fillHand(player, room-1, open[i+1:], slices.Concat(used, cards))
		}
	}
}

// @if rules=v2
// crowdedHand: a player has a card if no hand without it could have made all their shows.
func crowdedHand() {
	for player := range players {
		for _, card := range marked(player, unknown, allCards()) {
			if !canGrow(player, marked(player, has, allCards()), card) {
				note(has, []int{card}, player)
			}
		}
	}
}

func canGrow(player int, hand []int, barred int) bool {
	for _, e := range events {
		open := marked(player, unknown, e.cards)
		if e.shower == player && len(without(e.cards, hand...)) == len(e.cards) {
			return len(hand) < sizes[player] && slices.ContainsFunc(without(open, barred), func(card int) bool {
				return canGrow(player, append(slices.Clone(hand), card), barred)
			})
		}
	}
	return true
}

// @endif
func verdict() string {
	deduce()
	var names []string
	for _, cards := range categories {
		name := "?"
		for _, card := range marked(envelope, has, cards) {
			name = deck[card]
		}
		names = append(names, name)
	}
	return strings.Join(names, ", ")
}

// @endif
// @if part=2
// A Clue is met by a deal that gives any of its cards to any of its hands.
// Each card of the envelope is a hand of its own, after the holders'.
type Clue struct{ hands, cards []int }

// A Deal is all that matters of the cards dealt so far.
type Deal struct {
	card  int   // the next to be dealt
	room  []int // in each hand
	unmet []int // indexes of clues
}

var (
	clues  []Clue
	barred = map[[2]int]bool{} // by hand and card
	cache  map[string]*big.Int
)

// @show
func count(deal Deal) *big.Int {
	if deal.hasMissedAClue() {
		return big.NewInt(0)
	}
	if deal.card == len(deck) {
		return big.NewInt(1)
	}
	if n, ok := cache[deal.key()]; ok {
		return n
	}
	n := new(big.Int)
	for _, hand := range deal.takers() {
		n.Add(n, count(deal.give(hand)))
	}
	cache[deal.key()] = n
	return n
}

func follow() *big.Int {
	deals := count(newDeal()) // @start(deals)
	for _, event := range events {
		learn(event)             // @learn(event)
		deals = count(newDeal()) // @count(deals)
	}
	return deals // @answer(deals)
}

// @hide
func envelopeHands() []int { return upTo(len(sizes) + len(categories))[len(sizes):] }

// newDeal empties the cache, whose counts were for fewer clues.
func newDeal() Deal {
	cache = map[string]*big.Int{}
	room := slices.Concat(sizes, slices.Repeat([]int{1}, len(categories)))
	room[envelope] = 0
	return Deal{room: room, unmet: upTo(len(clues))}
}

func learn(e Event) {
	for _, player := range passers(e) {
		for _, card := range e.cards {
			barred[[2]int{player, card}] = true
		}
	}
	switch {
	case e.kind == "has":
		for _, card := range e.cards {
			clues = append(clues, Clue{[]int{e.holder}, []int{card}})
		}
	case e.kind == "accuses":
		clues = append(clues, Clue{upTo(len(sizes)), e.cards})
	case e.shown != nobody:
		clues = append(clues, Clue{[]int{e.shower}, []int{e.shown}})
	case e.shower != nobody:
		clues = append(clues, Clue{[]int{e.shower}, e.cards})
	}
}

func (d Deal) key() string { return fmt.Sprint(d.card, d.room, d.unmet) }

func (d Deal) hasMissedAClue() bool {
	return slices.ContainsFunc(d.unmet, func(clue int) bool { return slices.Max(clues[clue].cards) < d.card })
}

// takers lists the hands that can take the next card.
func (d Deal) takers() []int {
	category := slices.IndexFunc(categories, func(cards []int) bool { return slices.Contains(cards, d.card) })
	hands := append(upTo(len(sizes)), envelopeHands()[category])
	return slices.DeleteFunc(hands, func(hand int) bool { return d.room[hand] == 0 || barred[[2]int{hand, d.card}] })
}

func (d Deal) give(hand int) Deal {
	room := slices.Clone(d.room)
	room[hand]--
	unmet := slices.DeleteFunc(slices.Clone(d.unmet), func(clue int) bool {
		return slices.Contains(clues[clue].hands, hand) && slices.Contains(clues[clue].cards, d.card)
	})
	return Deal{d.card + 1, room, unmet}
}

// @endif
// passers lists the players who had none of the cards that were asked for.
func passers(e Event) (passed []int) {
	for i := 1; i < len(players) && e.kind == "asks"; i++ {
		player := (e.holder + i) % len(players)
		if player == e.shower {
			break
		}
		passed = append(passed, player)
	}
	return passed
}

func upTo(n int) (numbers []int) {
	for i := range n {
		numbers = append(numbers, i)
	}
	return numbers
}

func without(numbers []int, unwanted ...int) []int {
	return slices.DeleteFunc(slices.Clone(numbers), func(n int) bool { return slices.Contains(unwanted, n) })
}

var usualDeck = []string{
	"Baker, Clerk, Doctor, Florist, Judge, Sailor",
	"Axe, Hammer, Ladder, Needle, Rake, Umbrella",
	"Embassy, Greenhouse, Mill, Orchard, Pier, Quarry, Tower, Vault, Well",
}

func split(list string) []string {
	return strings.Fields(strings.ReplaceAll(list, ",", " "))
}

func cardsIn(list string) (cards []int) {
	for _, name := range split(list) {
		cards = append(cards, slices.Index(deck, name))
	}
	return cards
}

func setUp(headings map[string]string, lists []string) {
	if lists == nil {
		lists = usualDeck
	}
	for _, list := range lists {
		deck = append(deck, split(list)...)
		categories = append(categories, cardsIn(list))
	}
	players = split(headings["players"])
	faceUp := len(split(headings["face up"]))
	sizes = slices.Repeat([]int{(len(deck) - len(categories) - faceUp) / len(players)}, len(players))
	for player, size := range split(headings["hands"]) {
		sizes[player], _ = strconv.Atoi(size)
	}
	envelope = len(players)
	sizes = append(sizes, len(categories))
	if faceUp > 0 {
		sizes = append(sizes, faceUp)
	}
}

func readEvent(line, me string) (e Event, isEvent bool) {
	head, list, _ := strings.Cut(line, ": ")
	accuser, accused, accuses := strings.Cut(line, " accuses ")
	asked, reply, asks := strings.Cut(list, " - ")
	shower, shown, _ := strings.Cut(reply, " shows")
	e = Event{
		kind:   "has",
		cards:  cardsIn(asked),
		shower: slices.Index(players, shower),
		shown:  slices.Index(deck, strings.TrimSpace(shown)),
	}
	switch {
	case accuses:
		e.kind, e.holder, e.cards = "accuses", slices.Index(players, accuser), cardsIn(accused)
	case asks:
		e.kind, e.holder = "asks", slices.Index(players, head)
	case head == "hand":
		e.holder = slices.Index(players, me)
	case head == "face up":
		e.holder = envelope + 1
	default:
		return e, false
	}
	return e, true
}

// isPlain reports whether a line has one of the forms that readEvent knows, with every name in full.
func isPlain(line string) bool {
	anyOf := func(names []string) string {
		return "(" + strings.ReplaceAll(regexp.QuoteMeta(strings.Join(names, " ")), " ", "|") + ")"
	}
	forms := strings.NewReplacer("P", anyOf(players), "C", anyOf(deck)).Replace(
		`(players|hands|cards \S+): [^\s,]+(, [^\s,]+)*|me: P|(hand:|face up:|P accuses) C(, C)*|` +
			`P: C(, C)* - (nobody|P shows( C)?)`,
	)
	return regexp.MustCompile("^(" + forms + ")?$").MatchString(line)
}

func checkSizes(me string, inMyHand int) {
	held := 0
	for _, size := range sizes {
		held += size
	}
	if held != len(deck) || inMyHand > 0 && inMyHand != sizes[slices.Index(players, me)] {
		log.Fatal("the sizes of the hands do not fit the cards")
	}
}

func main() {
	var lines, lists []string
	headings := map[string]string{}
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		line := regexp.MustCompile(`(^|\s)#\s.*`).ReplaceAllString(input.Text(), "")
		lines = append(lines, strings.TrimSpace(line))
		head, list, _ := strings.Cut(strings.TrimSpace(line), ": ")
		headings[head] = list
		if strings.HasPrefix(head, "cards ") {
			lists = append(lists, list)
		}
	}
	setUp(headings, lists)
	isCalledMe := regexp.MustCompile(`(?i)(^|[(\[])(me|i|myself|you|self)\W?$`).MatchString
	me := cmp.Or(headings["me"], players[max(0, slices.IndexFunc(players, isCalledMe))])
	for i, line := range lines {
		if !isPlain(line) {
			log.Fatalf("line %d is not written as the examples are", i+1)
		}
		if event, isEvent := readEvent(line, me); isEvent {
			event.line = i + 1
			events = append(events, event)
		}
	}
	checkSizes(me, len(split(headings["hand"])))
	fmt.Println(verdict()) // @if part=1
	// @or part=2: fmt.Println(follow())
}
