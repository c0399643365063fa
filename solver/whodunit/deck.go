package whodunit

import (
	"slices"
	"strings"

	"example.com/workings/solver/internal/tidy"
)

// defaultDeck has a different initial for each card, so one letter names it.
const defaultDeck = `suspects: Baker, Clerk, Doctor, Florist, Judge, Sailor
tools: Axe, Hammer, Ladder, Needle, Rake, Umbrella
places: Embassy, Greenhouse, Mill, Orchard, Pier, Quarry, Tower, Vault, Well`

// classicDeck is that of the best-known game of this kind, in its American form.
const classicDeck = `suspects: Scarlet, Mustard, White, Green, Peacock, Plum
weapons: Candlestick, Knife, Lead Pipe, Revolver, Rope, Wrench
rooms: Kitchen, Ballroom, Conservatory, Dining Room, Billiard Room, Library, Lounge, Hall, Study`

// variants are the cards that some editions have in place of those.
var variants = []struct {
	usual, other string
	british      bool
}{
	{"Scarlet", "Scarlett", true}, {"Knife", "Dagger", true}, {"Wrench", "Spanner", true},
	{"White", "Orchid", false}, {"Revolver", "Pistol", false},
}

// aliases has the other ways to write a classic card, after the one by which it is shown.
var aliases = [][]string{
	{"Scarlet", "Scarlett", "Miss Scarlet", "Miss Scarlett", "Ms Scarlet", "Ms Scarlett"},
	{"Mustard", "Colonel Mustard"},
	{"White", "Mrs White", "Chef White"},
	{"Orchid", "Dr Orchid", "Doctor Orchid"},
	{"Green", "Mr Green", "Reverend Green", "Mayor Green"},
	{"Peacock", "Mrs Peacock", "Solicitor Peacock"},
	{"Plum", "Professor Plum"},
	{"Candlestick", "Candle Stick"},
	{"Knife", "Dagger"},
	{"Lead Pipe", "Lead Piping", "Leadpipe"},
	{"Revolver", "Pistol", "Gun"},
	{"Wrench", "Spanner"},
	{"Ballroom", "Ball Room"},
	{"Billiard Room", "Billiards Room"},
}

// otherCategories are headings that name one only beside another.
var otherCategories = strings.Fields("locations people persons characters items objects things motives vehicles times")

func (s *sorted) takeOtherCategories() {
	var found []setting
	var rest []tidy.Line
	for _, line := range s.turns {
		if set, _ := newSetting(line); slices.Contains(otherCategories, set.title) && len(set.items()) > 1 {
			found = append(found, set)
		} else {
			rest = append(rest, line)
		}
	}
	if len(found)+len(s.categories) > 1 {
		s.turns = rest
		s.categories = append(s.categories, found...)
		slices.SortStableFunc(s.categories, func(a, b setting) int { return a.line.Number - b.line.Number })
	}
}

func (p *parser) readDeck() {
	categories := p.categories
	if categories == nil {
		for line := range tidy.Split(p.assumedDeck()) {
			s, _ := newSetting(line)
			categories = append(categories, s)
		}
	}
	for _, s := range categories {
		before := p.game.deck()
		p.cards = p.addNames(p.cards, s, p.joins.cards, MaxCards, "cards")
		for _, n := range p.cards[len(p.game.Cards):] {
			p.game.Cards = append(p.game.Cards, n.text)
		}
		if p.game.deck() == before {
			p.failAt(s.from, "the category has no cards; list them after the colon")
		}
		p.game.Categories = append(p.game.Categories, Category{s.title, p.game.deck() &^ before})
	}
	if p.classic {
		p.addAliases()
	}
	p.cards = withJoined(p.cards)
}

// usedWords are those of the lines that name cards.
func (s sorted) usedWords() map[string]bool {
	used := map[string]bool{}
	for _, line := range append([]tidy.Line{s.settings["hand"].line, s.settings["face up"].line}, s.turns...) {
		for _, w := range splitWords(line.Text, 0) {
			used[w.text] = true
		}
	}
	return used
}

// namesClassicCards reports whether the log names more of those than of the default deck.
func (s sorted) namesClassicCards() bool {
	used := s.usedWords()
	count := func(deck string) (count int) {
		for card := range strings.FieldsFuncSeq(deck, func(r rune) bool { return strings.ContainsRune(",:\n", r) }) {
			words := splitWords(card, 0)
			if used[words.joined()] || slices.ContainsFunc(words, func(w word) bool { return used[w.text] }) {
				count++
			}
		}
		return count
	}
	for _, w := range splitWords(s.settings["players"].list(), 0) {
		delete(used, w.text)
	}
	classic := classicDeck
	for _, same := range aliases {
		classic += "," + strings.Join(same, ",")
	}
	return count(classic) > count(defaultDeck)
}

// assumedDeck names the classic cards as the log does.
func (p *parser) assumedDeck() string {
	if !p.classic {
		return defaultDeck
	}
	used := p.usedWords()
	british := used["dagger"] || used["spanner"] || used["reverend"] || used["piping"] ||
		used["scarlett"] && !used["knife"] && !used["wrench"]
	deck, form := classicDeck, "American"
	if british {
		form = "British"
	}
	for _, v := range variants {
		if used[strings.ToLower(v.other)] || v.british && british && !used[strings.ToLower(v.usual)] {
			deck = strings.Replace(deck, v.usual, v.other, 1)
		}
	}
	p.notes.Add("assumed the classic deck of 21 cards, in its " + form + " form; \"cards …:\" lines give any other")
	return deck
}

func (p *parser) addAliases() {
	for _, same := range aliases {
		index := slices.IndexFunc(p.game.Cards, func(card string) bool { return slices.Contains(same, card) })
		for _, alias := range same {
			if index >= 0 {
				p.cards = append(p.cards, name{index, p.game.Cards[index], splitWords(alias, 0)})
			}
		}
	}
	for index := range p.game.Categories[0].Cards.All() {
		suspect := p.game.Cards[index]
		for _, title := range []string{"Mr ", "Mrs ", "Ms ", "Miss "} {
			p.cards = append(p.cards, name{index, suspect, splitWords(title+suspect, 0)})
		}
	}
}
