package whodunit

import (
	"context"
	"fmt"
	"slices"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/whodunit/advice"
	"example.com/workings/solver/whodunit"
)

// isQuickToCount reports whether the deals can be counted dozens of times while a person waits.
func (l *log) isQuickToCount() bool {
	return len(l.Cards) <= 30 && l.Players <= 8 && len(l.Categories) <= 3
}

func (l *log) headline(odds whodunit.Odds) func(context.Context) (puzzle.Headline, error) {
	if !l.isQuickToCount() {
		return nil
	}
	return func(ctx context.Context) (puzzle.Headline, error) {
		cards, deals, err := advice.Likeliest(ctx, l.Game, odds)
		if err != nil {
			return puzzle.Headline{}, err
		}
		chance := percent(deals, odds.Deals)
		return puzzle.Headline{
			Text:     l.spell(slices.Collect(cards.All())),
			Figure:   chance,
			Sentence: fmt.Sprintf("No envelope is likelier than %s, at %s.", l.Names(cards), chance),
			Unit:     " deals fit the log",
		}, nil
	}
}

// advise adds the best question to a sheet, and a button that begins the turn with it.
func (f turnForm) advise(ctx context.Context, sheet *puzzle.Sheet, hideAnswer bool) {
	if !f.isQuickToCount() {
		sheet.Notes = []string{"Advice is for games of up to 8 players, 3 categories and 30 cards."}
		return
	}
	if f.advice == nil {
		f.advice, _ = advice.Questions(ctx, f.Game) // only the context can fail it, and the caller asks that
	}
	if f.advice == nil {
		why := "the envelope is certain"
		if !hideAnswer {
			odds, _ := f.oddsAfter(ctx, len(f.Events), nil) // as above
			why = "accuse " + f.Names(odds.Certain().Has[f.Envelope()])
		}
		sheet.Prompt = "No question can tell you more: " + why + ". " + sheet.Prompt
		return
	}
	best := f.advice[0]
	taps := append([]string{f.Holders[f.Me].Name}, namesOf(f.Game, best.Cards)...)
	ask := primary(f.draft.To("Ask that", taps...))
	sheet.Prompt = "Ask about " + f.Names(best.Cards) + ". That is expected to tell you most about the envelope."
	sheet.Buttons = [][]puzzle.Button{{ask, {Label: "Back", Set: map[string]string{adviceAsked: ""}}}}
	sheet.Notes = []string{"This advice comes from a sample of the deals that fit the log. The odds are exact."}
	sheet.Table = f.bestForEachPlace()
	sheet.Items = nil
}

// bestForEachPlace is for a game in which the last card of a question is where the asker stands.
func (l *log) bestForEachPlace() *puzzle.Table {
	places := l.Categories[len(l.Categories)-1].Cards
	table := &puzzle.Table{Head: []string{"If you must name", "Ask also about"}}
	left := places
	for _, question := range l.advice {
		if place := question.Cards & left; place != 0 {
			table.Rows = append(table.Rows, []string{l.Names(place), l.Names(question.Cards &^ places)})
			left &^= place
		}
	}
	return table
}

// adviseOnShowing says which card to show, if the person has a choice.
func (l *log) adviseOnShowing(ctx context.Context, asker int, asked whodunit.Cards) []string {
	if l.Me == whodunit.None || asker == l.Me || asker < 0 || l.clashing != nil || !l.isQuickToCount() {
		return nil
	}
	held := asked & l.notebook().Has[l.Me]
	if held.Len() < 2 {
		return nil
	}
	card, isKnown, err := advice.CardToShow(ctx, l.Game, asker, held)
	if err != nil {
		return nil
	}
	why := "is the one that " + l.Holders[asker].Name + " has most reason to expect"
	if isKnown {
		why = "is one that " + l.Holders[asker].Name + " already knows you have"
	}
	return []string{"If it comes to you, show " + l.Cards[card] + ". It " + why + "."}
}
