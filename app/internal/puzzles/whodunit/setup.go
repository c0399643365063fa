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

// typed lists the names in a field.
func (s setup) typed(field puzzle.Field) (names []string) {
	isBetween := func(r rune) bool { return strings.ContainsRune(",;\n", r) }
	for name := range strings.FieldsFuncSeq(s.options[field.Key], isBetween) {
		names = append(names, strings.TrimSpace(name))
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// deck returns its lines for the log, and the cards that the person has typed.
func (s setup) deck() (lines string, typed []string) {
	for _, deck := range decks {
		if deck.id == s.draft.Tap(0) && deck.id != ownDeck {
			return deck.lines, nil
		}
	}
	for _, field := range deckFields {
		lines += listLine("cards "+strings.ToLower(field.Label), s.typed(field))
		typed = append(typed, s.typed(field)...)
	}
	return lines, typed
}

// open reads the deck and some players. It first deals every card to one of them, which always adds up.
func (s setup) open(players []string) (*whodunit.Game, error) {
	text, typed := s.deck()
	for _, name := range slices.Concat(players, typed) {
		if strings.ContainsAny(name, "#:") {
			return nil, fmt.Errorf("a name cannot have # or : in it, as “%s” does", name)
		}
	}
	dealt := 18
	if text != "" {
		dealt = strings.Count(text, ",")
	}
	text += "players: " + strings.Join(players, ", ") + "\n"
	text += "hands: " + strconv.Itoa(dealt) + strings.Repeat(", 0", max(0, len(players)-1)) + "\n"
	game, _, err := read(text)
	if fault, isFault := errors.AsType[*input.Error](err); isFault {
		return nil, errors.New(fault.Message) // its place is in a text that the person has not seen
	}
	return game, checkPlayers(game, text)
}

// checkPlayers refuses a name that would not read as one in a turn, such as Nobody.
func checkPlayers(game *whodunit.Game, text string) error {
	var cards []string
	for _, category := range game.Categories {
		cards = append(cards, namesOf(game, category.Cards)[0])
	}
	for at, asker := range game.Holders[:game.Players] {
		for _, shower := range []int{(at + 1) % game.Players, whodunit.None} {
			turn := suggestionLine(asker.Name, cards, "")
			if shower != whodunit.None {
				turn = suggestionLine(asker.Name, cards, game.Holders[shower].Name)
			}
			played, _, err := read(text + turn)
			if err != nil || len(played.Events) != 1 || played.Events[0].Shower != shower {
				return fmt.Errorf("a turn such as “%s” would be misread; change the name that causes that", turn)
			}
		}
	}
	return nil
}

func (s setup) question() puzzle.Sheet {
	var choices []puzzle.Button
	switch {
	case s.draft.Taps == nil:
		for _, deck := range decks {
			choices = append(choices, s.draft.Then(deck.label, deck.id))
		}
		return asking("Which deck?", choices...)
	case s.draft.Tap(0) == ownDeck:
		const prompt = "List the cards of each kind, with commas between. They are remembered."
		lines, _ := s.deck()
		return s.askInWords(prompt, deckFields, strings.Count(lines, ",") >= 2, seats[:2], []string{typedDeck})
	case s.draft.Tap(1) == toBeNamed:
		const prompt = "List them in playing order, yourself first, with commas between."
		names, next := s.typed(playersField), []string{s.draft.Tap(0), namedPlayers}
		return s.askInWords(prompt, []puzzle.Field{playersField}, len(names) >= 2, names, next)
	case len(s.draft.Taps) == 1:
		for count := 2; count <= len(seats); count++ {
			choices = append(choices, s.draft.Then(strconv.Itoa(count), strconv.Itoa(count)))
		}
		choices = append(choices, s.draft.Then("Name them…", toBeNamed))
		return asking("How many are playing? You have seat 1, and play goes round in order.", choices...)
	case s.draft.Tap(1) == namedPlayers:
		return s.askCards(s.typed(playersField))
	}
	return s.askCards(seats[:max(2, min(s.draft.Number(1), len(seats)))])
}

// askInWords offers some fields. Once they hold enough it says what is wrong, or offers the taps that lead on.
func (s setup) askInWords(prompt string, fields []puzzle.Field, enough bool, players, taps []string) puzzle.Sheet {
	sheet := puzzle.Sheet{Prompt: prompt, Fields: fields}
	switch _, err := s.open(players); {
	case !enough:
	case err != nil:
		sheet.Notes = []string{words.Sentence(err.Error())}
	default:
		sheet.Buttons = [][]puzzle.Button{{primary(s.draft.To("Next", taps...))}}
	}
	return sheet
}

// wayTap says what became of the spare cards, if there are any.
const wayTap = 2

// askCards deals with the spare cards, and then with the person's hand.
func (s setup) askCards(players []string) puzzle.Sheet {
	game, err := s.open(players)
	if err != nil {
		return puzzle.Sheet{Notes: []string{words.Sentence(err.Error())}}
	}
	dealt := len(game.Cards) - len(game.Categories)
	handFrom := wayTap
	spares := map[string][]string{} // under the way they went, the cards or the players that were picked
	if spare := dealt % len(players); spare > 0 {
		handFrom = wayTap + 1 + spare
		if len(s.draft.Taps) < handFrom {
			return s.askSpares(game, players, spare)
		}
		spares[s.draft.Tap(wayTap)] = s.draft.Taps[wayTap+1 : handFrom]
	}
	sizeOf := func(player string) int {
		if slices.Contains(spares[dealtOut], player) {
			return dealt/len(players) + 1
		}
		return dealt / len(players)
	}
	hand := s.draft.Taps[handFrom:]
	if size := sizeOf(players[0]); len(hand) != size {
		prompt := "Tap the cards in your hand. " + pickedOf(len(hand), size)
		return puzzle.Sheet{Prompt: prompt, Buttons: cardToggles(game, s.draft, handFrom, spares[faceUp])}
	}

	var sizes []string
	for _, player := range players {
		sizes = append(sizes, strconv.Itoa(sizeOf(player)))
	}
	text, _ := s.deck()
	text += listLine("players", players)
	text += listLine("hands", sizes)
	text += listLine("face up", spares[faceUp])
	text += listLine("me", players[:1])
	text += listLine("hand", hand)
	start := puzzle.Button{Label: "Start the game", Input: text, Panel: "turn", Primary: true}
	return asking("Your hand: "+words.List(hand, "and")+".", start)
}

func (s setup) askSpares(game *whodunit.Game, players []string, spare int) puzzle.Sheet {
	progress := pickedOf(len(s.draft.Taps)-wayTap-1, spare)
	switch s.draft.Tap(wayTap) {
	case "":
		prompt := "An even deal leaves " + words.Count(spare, "card") + ". What became of them?"
		if spare == 1 {
			prompt = "An even deal leaves 1 card. What became of it?"
		}
		return asking(prompt, s.draft.Then("Dealt out too", dealtOut), s.draft.Then("Face up on the table", faceUp))
	case faceUp:
		cards := cardToggles(game, s.draft, wayTap+1, nil)
		return puzzle.Sheet{Prompt: "Which are face up? " + progress, Buttons: cards}
	}
	var choices []puzzle.Button
	for _, player := range players {
		choices = append(choices, s.draft.Toggle(player, player, wayTap+1))
	}
	return asking("Who has a card more? "+progress, choices...)
}

// asking is a sheet with one row of buttons.
func asking(prompt string, choices ...puzzle.Button) puzzle.Sheet {
	return puzzle.Sheet{Prompt: prompt, Buttons: [][]puzzle.Button{choices}}
}

func primary(button puzzle.Button) puzzle.Button {
	button.Primary = true
	return button
}

func pickedOf(picked, wanted int) string { return fmt.Sprintf("%d of %d picked.", picked, wanted) }

// cardToggles has a row for each category.
func cardToggles(game *whodunit.Game, draft puzzle.Draft, from int, without []string) (rows [][]puzzle.Button) {
	for _, category := range game.Categories {
		var row []puzzle.Button
		for _, name := range namesOf(game, category.Cards) {
			if !slices.Contains(without, name) {
				row = append(row, draft.Toggle(name, name, from))
			}
		}
		rows = append(rows, row)
	}
	return rows
}
