package whodunit

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/solver/whodunit"
)

// The scratch options of the panel for turns.
const (
	turnDraft    = "turn"
	mendedLine   = "mended-line"    // the one being corrected, if a turn is not being added
	mendedDraft  = "mended-turn"    // the taps that correct it
	lineToRemove = "line-to-remove" // the one whose removal awaits a yes
	adviceAsked  = "advice"
)

// A turnForm asks for a turn one tap at a time: who, a card of each category, who
// showed, and what. The last tap changes the text.
type turnForm struct {
	*log
	draft puzzle.Draft
	was   whodunit.Event // its Line is 0 unless it is being corrected
}

func (f turnForm) isMending() bool { return f.was.Line != 0 }

func (l *log) turnSheet(ctx context.Context, look puzzle.Look) puzzle.Sheet {
	if l.isBlank {
		return l.blankSheet()
	}
	if events := l.eventsOn(look.Options.Int(mendedLine)); len(events) > 0 {
		f := turnForm{log: l, draft: look.Options.Draft(mendedDraft), was: events[0]}
		lead := fmt.Sprintf("Correcting line %d. ", f.was.Line)
		if l.setupTitle(f.was) != "" {
			return f.cardsSheet(lead)
		}
		return f.questionSheet(lead)
	}
	f := turnForm{log: l, draft: look.Options.Draft(turnDraft)}
	f.draft.Taps = f.tapsThatFit()
	if f.draft.Taps == nil {
		return f.restingSheet(ctx, look)
	}
	sheet := f.questionSheet("")
	if len(f.draft.Taps) > len(l.Categories) {
		sheet.Notes = l.adviseOnShowing(ctx, f.player(0), f.asked())
	}
	return sheet
}

func (f turnForm) questionSheet(lead string) puzzle.Sheet {
	var waysBack []puzzle.Button
	if f.draft.Taps != nil {
		lead += strings.Join(f.draft.Taps, ", ") + ". "
		waysBack = append(waysBack, f.draft.Back())
	}
	if f.isMending() || len(f.draft.Taps) > 1 {
		waysBack = append(waysBack, f.leave("Cancel"))
	}
	question, choices := f.question()
	return puzzle.Sheet{Prompt: lead + question, Buttons: [][]puzzle.Button{withKeep(choices), waysBack}}
}

// tapsThatFit keeps as much of a half-entered turn as the log, which may have been edited since, still offers.
func (f turnForm) tapsThatFit() []string {
	taps := f.draft.Taps
	f.draft.Taps = nil
	for _, tap := range taps {
		_, choices := f.question()
		if !slices.ContainsFunc(choices, func(b puzzle.Button) bool { return b.Label == tap && b.Edit == "" }) {
			break
		}
		f.draft.Taps = append(f.draft.Taps, tap)
	}
	return f.draft.Taps
}

// withKeep repeats the ticked choice in front, so that one tap or key after another keeps all that was right.
func withKeep(choices []puzzle.Button) []puzzle.Button {
	at := slices.IndexFunc(choices, func(b puzzle.Button) bool { return b.Pressed })
	if at < 0 {
		return choices
	}
	keep := choices[at]
	keep.Label = "Keep: " + keep.Label
	keep.Pressed = false
	return slices.Insert(choices, 0, keep)
}

func (l *log) blankSheet() puzzle.Sheet {
	if l.fault.Line == 0 {
		return asking("There is no game yet.", puzzle.Button{Label: "Set one up", Panel: "setup", Primary: true})
	}
	ways := []puzzle.Button{{Label: "Go to it", Line: l.fault.Line}}
	if lines := linesOf(l.text); l.fault.Line <= len(lines) && !strings.HasPrefix(lines[l.fault.Line-1], "#") {
		ways = append(ways, puzzle.Button{Label: "Make it a comment", Edit: commentOut})
	}
	return asking(l.whyBlank(), ways...)
}

// restingSheet is between two turns.
func (f turnForm) restingSheet(ctx context.Context, look puzzle.Look) puzzle.Sheet {
	question, choices := f.question()
	sheet := asking(question, choices...)
	sheet.Items = f.items(look.Options.Int(lineToRemove))
	if f.clashing == nil {
		sheet.Fold = "The turns so far, to correct or remove"
	}
	switch {
	case f.clashing != nil:
		sheet.Prompt = "The marked turns cannot all be true. Correct one, or go on: whose turn is it?"
		sheet.Notes = []string{"The notebook is as it was before they clashed."}
	case look.Options[adviceAsked] != "":
		f.advise(ctx, &sheet, look.NoAnswer)
	case look.NoAnswer:
		sheet.Prompt = "What the turns prove is hidden with the spoilers. " + question
		sheet.Buttons = append(sheet.Buttons, []puzzle.Button{{Label: "Stop hiding them", Unhide: true}})
	default:
		sheet.Notes = f.learnt()
		if envelope := f.notebook().Has[f.Envelope()]; envelope.Len() == len(f.Categories) {
			sheet.Prompt = "The envelope holds " + f.Names(envelope) + ". " + question
		}
	}
	if f.clashing == nil && f.Me != whodunit.None && !f.isOut(f.Me) && look.Options[adviceAsked] == "" {
		advise := puzzle.Button{Label: "Advise me", Set: map[string]string{adviceAsked: "yes"}}
		sheet.Buttons[0] = append(choices, advise)
	}
	return sheet
}

func (f turnForm) player(tap int) int {
	return slices.IndexFunc(f.Holders[:f.Players], func(h whodunit.Holder) bool { return h.Name == f.draft.Tap(tap) })
}

func (f turnForm) asked() (cards whodunit.Cards) {
	for i := range f.Categories {
		if card := slices.Index(f.Cards, f.draft.Tap(1+i)); card >= 0 {
			cards |= 1 << card
		}
	}
	return cards
}

// ticked marks what the turn that is being corrected has.
func (f turnForm) ticked(button puzzle.Button, wasSo bool) puzzle.Button {
	button.Pressed = wasSo && f.isMending()
	if button.Pressed && f.isAsItWas() {
		button.Edit = "" // the line stays as it was typed
	}
	return button
}

// isAsItWas reports whether the taps so far repeat the turn that is being corrected.
func (f turnForm) isAsItWas() bool {
	showerTap := len(f.Categories) + 1
	sameShower := len(f.draft.Taps) <= showerTap || f.player(showerTap) == f.was.Shower
	return f.player(0) == f.was.Holder && f.asked() == f.was.Cards && sameShower
}

// wasSeen reports whether the turn that is being corrected names the card that was shown.
func (f turnForm) wasSeen() bool {
	return f.was.Kind == whodunit.Suggestion && f.was.Shown != whodunit.None
}

// leave is a button that empties the form.
func (f turnForm) leave(label string) puzzle.Button {
	return puzzle.Button{Label: label, Set: map[string]string{f.draft.Key: "", mendedLine: ""}}
}

// finish is one that also writes a line.
func (f turnForm) finish(label, line string) puzzle.Button {
	button := f.leave(label)
	button.Edit = addTurn + line
	if f.isMending() {
		button.Edit = replacing(f.was.Line, line)
	}
	return button
}

func (f turnForm) question() (question string, choices []puzzle.Button) {
	switch taps := len(f.draft.Taps); {
	case taps == 0:
		for i, player := range f.Holders[:f.Players] {
			if f.isOut(i) && !f.isMending() {
				continue
			}
			choice := f.ticked(f.draft.Then(player.Name, player.Name), i == f.was.Holder)
			choice.Primary = !f.isMending() && i == f.nextPlayer()
			choices = append(choices, choice)
		}
		return "Whose turn is it?", choices
	case taps <= len(f.Categories):
		category := f.Categories[taps-1]
		for card := range category.Cards.All() {
			choices = append(choices, f.ticked(f.draft.Then(f.Cards[card], f.Cards[card]), f.was.Cards.Has(card)))
		}
		return "Which of the " + category.Name + "?", choices
	case taps == len(f.Categories)+1:
		return "Who showed a card?", f.showers()
	}
	return "Which card was shown?", f.shownCards()
}

// isOut reports whether a player has made a wrong accusation. They still show cards, but ask no more.
func (l *log) isOut(player int) bool {
	return slices.ContainsFunc(l.Events, func(e whodunit.Event) bool { return e.Kind == whodunit.Accusation && e.Holder == player })
}

func (l *log) nextPlayer() int {
	turns := l.eventsWhere(isTurn)
	for ahead := 1; len(turns) > 0 && ahead <= l.Players; ahead++ {
		if player := (turns[len(turns)-1].Holder + ahead) % l.Players; !l.isOut(player) {
			return player
		}
	}
	return whodunit.None
}

func (f turnForm) suggestion(shower string) string {
	return suggestionLine(f.draft.Tap(0), f.draft.Taps[1:1+len(f.Categories)], shower)
}

func (f turnForm) showers() (choices []puzzle.Button) {
	asker := f.player(0)
	wasSuggestion := f.was.Kind == whodunit.Suggestion
	for i := 1; i < f.Players; i++ {
		player := (asker + i) % f.Players
		name := f.Holders[player].Name
		choice := f.finish(name, f.suggestion(name))
		if player == f.Me || asker == f.Me || f.wasSeen() {
			choice = f.draft.Then(name, name)
		}
		choices = append(choices, f.ticked(choice, wasSuggestion && player == f.was.Shower))
	}
	accusation := f.draft.Tap(0) + " accuses " + strings.Join(f.draft.Taps[1:], ", ")
	return append(choices,
		f.ticked(f.finish("Nobody", f.suggestion("")), wasSuggestion && f.was.Shower == whodunit.None),
		f.ticked(f.finish("It was a failed accusation", accusation), f.was.Kind == whodunit.Accusation),
	)
}

func (f turnForm) shownCards() (choices []puzzle.Button) {
	shows := f.suggestion(f.draft.Tap(len(f.Categories) + 1))
	for card := range f.showable().All() {
		choices = append(choices, f.ticked(f.finish(f.Cards[card], shows+" "+f.Cards[card]), card == f.was.Shown))
	}
	return append(choices, f.ticked(f.finish("Not noted", shows), f.was.Shown == whodunit.None))
}

// showable goes by the person's own hand alone, since any turn may be wrong.
func (f turnForm) showable() whodunit.Cards {
	at := slices.IndexFunc(f.Events, func(e whodunit.Event) bool { return f.setupTitle(e) == "hand" })
	if at < 0 {
		return f.asked()
	}
	cards := f.asked() &^ f.Events[at].Cards
	if f.player(len(f.Categories)+1) == f.Me {
		cards = f.asked() & f.Events[at].Cards
	}
	if f.wasSeen() {
		cards |= f.asked() & (1 << f.was.Shown)
	}
	return cmp.Or(cards, f.asked())
}

// cardsSheet corrects the person's hand, or the cards that are face up.
func (f turnForm) cardsSheet(lead string) puzzle.Sheet {
	if f.draft.Taps == nil {
		// The first tap tells having none picked from not having begun.
		f.draft.Taps = append([]string{"cards"}, namesOf(f.Game, f.was.Cards)...)
	}
	picked, wanted := f.draft.Taps[1:], f.was.Cards.Len()
	ends := []puzzle.Button{f.leave("Cancel")}
	if len(picked) == wanted {
		ends = append(ends, primary(f.finish("Done", f.setupTitle(f.was)+": "+strings.Join(picked, ", "))))
	}
	rows := append([][]puzzle.Button{ends}, cardToggles(f.Game, f.draft, 1, nil)...)
	return puzzle.Sheet{Prompt: lead + pickedOf(len(picked), wanted), Buttons: rows}
}
