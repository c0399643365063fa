package whodunit

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/input"
	"example.com/workings/solver/whodunit"
)

// The draft of a new game is: the deck, the players, what became of any spare
// cards, a tap for each of those, and then the person's hand.
const setupDraft = "setup"

const (
	ownDeck      = "own"
	typedDeck    = "typed"
	toBeNamed    = "naming"
	namedPlayers = "named"
	faceUp       = "face up"
	dealtOut     = "dealt"
)

var decks = []struct{ id, label, lines string }{
	{"ours", "Ours: Baker, Axe, Mill…", ""},
	{"american", "Classic: Scarlet, Knife, Wrench…", classicDeck("Scarlet", "Knife", "Wrench")},
	{"british", "Classic: Scarlett, Dagger, Spanner…", classicDeck("Scarlett", "Dagger", "Spanner")},
	{ownDeck, "My own", ""},
}

func classicDeck(red, blade, tool string) string {
	return "cards suspects: " + red + ", Mustard, White, Green, Peacock, Plum\n" +
		"cards weapons: Candlestick, " + blade + ", Lead Pipe, Revolver, Rope, " + tool + "\n" +
		"cards rooms: Kitchen, Ballroom, Conservatory, Dining Room, Billiard Room, Library, Lounge, Hall, Study\n"
}

var (
	playersField = puzzle.Field{Key: "player-names", Label: "Names", Hint: "Red, Green, Blue"}
	deckFields   = []puzzle.Field{
		{Key: "deck-people", Label: "People", Hint: "Cat, Dog, Newt, Owl"},
		{Key: "deck-things", Label: "Things", Hint: "Beret, Fez, Helmet"},
		{Key: "deck-places", Label: "Places", Hint: "Attic, Barn, Cellar"},
	}
	// The person comes first, and the others follow in playing order.
	seats = []string{"Seat 1", "Seat 2", "Seat 3", "Seat 4", "Seat 5", "Seat 6"}
)

// A setup is a new game, as far as it has been tapped.
type setup struct {
	draft   puzzle.Draft
	options puzzle.Values
}

func setupSheet(options puzzle.Values) puzzle.Sheet {
	s := setup{draft: options.Draft(setupDraft), options: options}
	sheet := s.question()
	if s.draft.Taps != nil {
		sheet.Buttons = append(sheet.Buttons, []puzzle.Button{s.draft.Back()})
	}
	return sheet
}

func listIn(typed string) (names []string) {
	for name := range strings.FieldsFuncSeq(typed, func(r rune) bool { return strings.ContainsRune(",;\n", r) }) {
		name = strings.TrimSpace(name)
		if name != "" {
			names = append(names, name)
		}
	}
	return names
}

func (s setup) deckLines() (lines string) {
	for _, deck := range decks {
		if deck.id == s.draft.Tap(0) && deck.id != ownDeck {
			return deck.lines
		}
	}
	for _, field := range deckFields {
		if cards := listIn(s.options[field.Key]); cards != nil {
			lines += "cards " + strings.ToLower(field.Label) + ": " + strings.Join(cards, ", ") + "\n"
		}
	}
	return lines
}

func (s setup) ownCards() (cards []string) {
	if deck := s.draft.Tap(0); deck == ownDeck || deck == typedDeck {
		for _, field := range deckFields {
			cards = append(cards, listIn(s.options[field.Key])...)
		}
	}
	return cards
}

func (s setup) players() []string {
	if s.draft.Tap(1) == namedPlayers {
		return listIn(s.options[playersField.Key])
	}
	return seats[:max(2, min(s.draft.Number(1), len(seats)))]
}

// open reads the deck and some players. It first deals every card to one of them, which always adds up.
func (s setup) open(players []string) (*whodunit.Game, error) {
	for _, name := range slices.Concat(players, s.ownCards()) {
		if strings.ContainsAny(name, "#:") {
			return nil, fmt.Errorf("a name cannot have # or : in it, as “%s” does", name)
		}
	}
	dealt := 18
	if lines := s.deckLines(); lines != "" {
		dealt = strings.Count(lines, ",")
	}
	sizes := strconv.Itoa(dealt) + strings.Repeat(", 0", max(0, len(players)-1))
	text := s.deckLines() + "players: " + strings.Join(players, ", ") + "\nhands: " + sizes + "\n"
	game, _, err := read(text)
	if fault, isPlaced := errors.AsType[*input.Error](err); isPlaced {
		return nil, errors.New(fault.Message) // its place is in a text that the person has not seen
	}
	if err != nil {
		return nil, err
	}
	return game, checkPlayers(game, text)
}

// checkPlayers refuses a name that would not read as one in a turn, such as Nobody.
func checkPlayers(game *whodunit.Game, text string) error {
	var cards []string
	for _, category := range game.Categories {
		cards = append(cards, game.Cards[slices.Collect(category.Cards.All())[0]])
	}
	for at, asker := range game.Holders[:game.Players] {
		next := (at + 1) % game.Players
		for _, shower := range []int{next, whodunit.None} {
			reply := "nobody"
			if shower != whodunit.None {
				reply = game.Holders[shower].Name + " shows"
			}
			turn := asker.Name + " suggests " + strings.Join(cards, ", ") + " - " + reply
			played, _, err := read(text + turn)
			if err != nil || len(played.Events) != 1 || played.Events[0].Shower != shower {
				return fmt.Errorf("a turn such as “%s” would be misread; change the name that causes that", turn)
			}
		}
	}
	return nil
}

func problem(err error) []string { return []string{words.Sentence(err.Error())} }

func (s setup) question() puzzle.Sheet {
	switch {
	case s.draft.Taps == nil:
		var choices []puzzle.Button
		for _, deck := range decks {
			choices = append(choices, s.draft.Then(deck.label, deck.id))
		}
		return puzzle.Sheet{Prompt: "Which deck?", Buttons: [][]puzzle.Button{choices}}
	case s.draft.Tap(0) == ownDeck:
		return s.askOwnDeck()
	case s.draft.Tap(1) == toBeNamed:
		return s.askNames()
	case len(s.draft.Taps) == 1:
		return s.askPlayers()
	}
	game, err := s.open(s.players())
	if err != nil {
		return puzzle.Sheet{Notes: problem(err)}
	}
	return s.askCards(game)
}

func (s setup) askOwnDeck() puzzle.Sheet {
	sheet := puzzle.Sheet{
		Prompt: "List the cards of each kind, with commas between. They are remembered.",
		Fields: deckFields,
	}
	_, err := s.open(seats[:2])
	switch {
	case strings.Count(s.deckLines(), ",") < 2:
	case err != nil:
		sheet.Notes = problem(err)
	default:
		next := s.draft.To("Next", typedDeck)
		next.Primary = true
		sheet.Buttons = [][]puzzle.Button{{next}}
	}
	return sheet
}

func (s setup) askPlayers() puzzle.Sheet {
	var counts []puzzle.Button
	for count := 2; count <= len(seats); count++ {
		counts = append(counts, s.draft.Then(strconv.Itoa(count), strconv.Itoa(count)))
	}
	counts = append(counts, s.draft.Then("Name them…", toBeNamed))
	return puzzle.Sheet{
		Prompt:  "How many are playing? You have seat 1, and play goes round in order.",
		Buttons: [][]puzzle.Button{counts},
	}
}

func (s setup) askNames() puzzle.Sheet {
	sheet := puzzle.Sheet{
		Prompt: "List them in playing order, yourself first, with commas between.",
		Fields: []puzzle.Field{playersField},
	}
	names := listIn(s.options[playersField.Key])
	_, err := s.open(names)
	switch {
	case len(names) < 2:
	case err != nil:
		sheet.Notes = problem(err)
	default:
		next := s.draft.To("Next", s.draft.Tap(0), namedPlayers)
		next.Primary = true
		sheet.Buttons = [][]puzzle.Button{{next}}
	}
	return sheet
}

// wayTap says what became of the spare cards, if there are any.
const wayTap = 2

// askCards deals with the spare cards, and then with the person's hand.
func (s setup) askCards(game *whodunit.Game) puzzle.Sheet {
	players := s.players()
	dealt := len(game.Cards) - len(game.Categories)
	spare := dealt % len(players)
	handFrom := wayTap
	var onTable, holdMore []string
	if spare > 0 {
		handFrom = wayTap + 1 + spare
		if len(s.draft.Taps) < handFrom {
			return s.askSpares(game, spare)
		}
		if picked := s.draft.Taps[wayTap+1 : handFrom]; s.draft.Tap(wayTap) == faceUp {
			onTable = picked
		} else {
			holdMore = picked
		}
	}

	sizeOf := func(player string) int {
		if slices.Contains(holdMore, player) {
			return dealt/len(players) + 1
		}
		return dealt / len(players)
	}
	var sizes []string
	for _, player := range players {
		sizes = append(sizes, strconv.Itoa(sizeOf(player)))
	}
	text := s.deckLines()
	text += "players: " + strings.Join(players, ", ") + "\n"
	text += "hands: " + strings.Join(sizes, ", ") + "\n"
	if onTable != nil {
		text += "face up: " + strings.Join(onTable, ", ") + "\n"
	}
	text += "me: " + players[0] + "\n"
	return s.askHand(game, text, handFrom, sizeOf(players[0]), onTable)
}

func (s setup) askSpares(game *whodunit.Game, spare int) puzzle.Sheet {
	progress := pickedOf(len(s.draft.Taps)-wayTap-1, spare)
	switch s.draft.Tap(wayTap) {
	case "":
		choices := []puzzle.Button{
			s.draft.Then("Dealt out too", dealtOut),
			s.draft.Then("Face up on the table", faceUp),
		}
		prompt := "An even deal leaves " + words.Count(spare, "card") + ". What became of them?"
		if spare == 1 {
			prompt = "An even deal leaves 1 card. What became of it?"
		}
		return puzzle.Sheet{Prompt: prompt, Buttons: [][]puzzle.Button{choices}}
	case faceUp:
		return puzzle.Sheet{
			Prompt:  "Which are face up? " + progress,
			Buttons: cardToggles(game, s.draft, wayTap+1, nil),
		}
	}
	var choices []puzzle.Button
	for _, player := range s.players() {
		choices = append(choices, s.draft.Toggle(player, player, wayTap+1))
	}
	return puzzle.Sheet{Prompt: "Who has a card more? " + progress, Buttons: [][]puzzle.Button{choices}}
}

func (s setup) askHand(game *whodunit.Game, text string, from, size int, onTable []string) puzzle.Sheet {
	hand := s.draft.Taps[from:]
	sheet := puzzle.Sheet{
		Prompt:  "Tap the cards in your hand. " + pickedOf(len(hand), size),
		Buttons: cardToggles(game, s.draft, from, onTable),
	}
	if len(hand) == size {
		if size > 0 {
			text += "hand: " + strings.Join(hand, ", ") + "\n"
		}
		sheet.Prompt = "Your hand: " + words.List(hand, "and") + "."
		sheet.Buttons = [][]puzzle.Button{{{Label: "Start the game", Input: text, Panel: "turn", Primary: true}}}
	}
	return sheet
}

func pickedOf(picked, wanted int) string { return fmt.Sprintf("%d of %d picked.", picked, wanted) }

// cardToggles has a row for each category.
func cardToggles(game *whodunit.Game, draft puzzle.Draft, from int, without []string) (rows [][]puzzle.Button) {
	for _, category := range game.Categories {
		var row []puzzle.Button
		for card := range category.Cards.All() {
			if name := game.Cards[card]; !slices.Contains(without, name) {
				row = append(row, draft.Toggle(name, name, from))
			}
		}
		rows = append(rows, row)
	}
	return rows
}
