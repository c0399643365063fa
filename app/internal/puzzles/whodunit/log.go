package whodunit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"sort"
	"strconv"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/whodunit/advice"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/input"
	"example.com/workings/solver/whodunit"
)

type log struct {
	*whodunit.Game
	text    string
	remarks []string
	odds    map[int]whodunit.Odds // by the number of events counted
	v2      bool                  // of the rules
	isBlank bool                  // it stands in for an empty text, or one with a bad line
	badLine int
	fault   string // of that line

	clashing []int             // lines, once Show has found that the log cannot be true
	advice   []advice.Question // once it has been asked for
}

// under is the same log, with the rules that are asked for.
func (l *log) under(s puzzle.Settings) *log {
	if l.odds == nil {
		l.odds = map[int]whodunit.Odds{} // so that the two share it
	}
	other := *l
	other.v2 = s.Options["rules"] == "v2"
	return &other
}

func (l *log) Deduce() iter.Seq[whodunit.Step] {
	if l.v2 {
		return l.DeduceV2()
	}
	return l.Game.Deduce()
}

func (l *log) ruleNames() []string {
	if l.v2 {
		return whodunit.RuleNamesV2()
	}
	return whodunit.RuleNames()
}

// mend stands the game so far, or a blank one, in for a text that cannot be read, so that the panels still work.
func mend(text string, fault error) puzzle.Input {
	game, _, _ := read("players: Red, Green, Blue")
	l := &log{Game: game, text: text, isBlank: true}
	if placed, isPlaced := errors.AsType[*input.Error](fault); isPlaced && strings.TrimSpace(text) != "" {
		l.badLine = placed.Line
		l.fault = placed.Message
		lines := l.lines()
		if above, _, err := read(strings.Join(lines[:min(l.badLine-1, len(lines))], "")); err == nil {
			l.Game = above
		}
	}
	return l
}

func (l *log) whyBlank() string {
	if l.badLine > 0 {
		return words.Sentence(fmt.Sprintf("line %d cannot be read: %s", l.badLine, l.fault))
	}
	return "There is no game yet. Set one up under New game, or paste a log."
}

func (l *log) Summary() puzzle.Summary {
	if l.badLine > 0 {
		return puzzle.Summary{Read: "a log with a fault in line " + strconv.Itoa(l.badLine)}
	}
	if l.isBlank {
		return puzzle.Summary{Read: "no game"}
	}
	counts := []string{words.Count(l.Players, "player"), words.Count(len(l.Cards), "card"), words.Count(len(l.Events), "event")}
	return puzzle.Summary{Read: strings.Join(counts, ", "), Remarks: l.remarks}
}

func (l *log) Plain() string {
	if l.isBlank {
		return ""
	}
	return l.Log()
}

// with is the same game with other events.
func (l *log) with(events []whodunit.Event) *log {
	game := *l.Game
	game.Events = events
	return &log{Game: &game, v2: l.v2}
}

func (l *log) oddsAfter(ctx context.Context, events int, progress func(float64, string)) (whodunit.Odds, error) {
	if odds, known := l.odds[events]; known {
		return odds, nil
	}
	odds, err := l.with(l.Events[:events]).Count(ctx, func(share float64) {
		if progress != nil {
			progress(share, "counting every deal")
		}
	})
	if err == nil {
		if l.odds == nil {
			l.odds = map[int]whodunit.Odds{}
		}
		l.odds[events] = odds
	}
	return odds, err
}

func (l *log) notebook() (notebook whodunit.Notebook) {
	for step := range l.Deduce() {
		notebook = step.Notebook
	}
	return notebook
}

func (l *log) spell(verdict []int) string {
	names := make([]string, len(verdict))
	for i, card := range verdict {
		names[i] = "?"
		if card != whodunit.None {
			names[i] = l.Cards[card]
		}
	}
	return strings.Join(names, ", ")
}

func lineList(lines []int) string {
	names := make([]string, len(lines))
	for i, line := range lines {
		names[i] = strconv.Itoa(line)
	}
	if len(lines) == 1 {
		return "line " + names[0]
	}
	return "lines " + words.List(names, "and")
}

// clash says why the log has no answer, or returns "".
func (l *log) clash(ctx context.Context) (reason string, lines []int, err error) {
	if l.isBlank {
		return l.whyBlank(), nil, nil
	}
	clash, err := l.Clash(ctx)
	if clash == nil {
		return "", nil, err
	}
	least := "No fewer lines clash."
	if !clash.Smallest {
		least = "A smaller set may exist."
	}
	reason = "The log cannot be true: no deal fits " + lineList(clash.Lines) + ". " + least
	return reason + l.adviseOnWinning(clash.Lines), clash.Lines, nil
}

// lastPossible is the longest start of the log that could be true.
func (l *log) lastPossible(ctx context.Context) (*log, error) {
	if l.clashing == nil {
		return l, nil
	}
	var failure error
	firstImpossible := sort.Search(len(l.Events), func(last int) bool {
		clash, err := l.with(l.Events[:last+1]).Clash(ctx)
		failure = cmp.Or(failure, err)
		return clash != nil
	})
	return l.above(l.Events[min(firstImpossible, len(l.Events)-1)].Line), failure
}

// above is the log before a line.
func (l *log) above(line int) *log {
	return l.with(slices.DeleteFunc(slices.Clone(l.Events), func(e whodunit.Event) bool { return e.Line >= line }))
}

func (l *log) adviseOnWinning(lines []int) string {
	for _, e := range l.Events {
		if e.Kind == whodunit.Accusation && slices.Contains(lines, e.Line) {
			return fmt.Sprintf(
				" The accusation on line %d is taken to have failed; if it won, end it with “and wins”.",
				e.Line,
			)
		}
	}
	return ""
}

func (l *log) Solve(ctx context.Context, s puzzle.Settings) (puzzle.Answer, error) {
	l = l.under(s)
	clash, _, err := l.clash(ctx)
	if clash != "" || err != nil {
		return puzzle.Answer{Notes: []string{clash}, Alert: clash}, err
	}
	notebook := l.notebook()
	if s.Part == 1 {
		answer := puzzle.Answer{Text: l.spell(l.Verdict(notebook))}
		if notebook.Has[l.Envelope()].Len() < len(l.Categories) {
			answer.Offer = &puzzle.Button{Label: "See the odds", Set: map[string]string{"part": "2"}}
		}
		return answer, nil
	}
	odds, err := l.oddsAfter(ctx, len(l.Events), s.Progress)
	if err != nil {
		return puzzle.Answer{}, err
	}
	return puzzle.Answer{
		Text: odds.Deals.String(), Table: l.oddsTable(odds),
		Headline: l.headline(odds),
		Notes:    append([]string{"All deals that fit are taken as equally likely."}, l.missed(notebook, odds)...),
	}, nil
}

// missed lists what is true in every deal, though the rules did not prove it.
func (l *log) missed(notebook whodunit.Notebook, odds whodunit.Odds) []string {
	var facts []string
	for holder, h := range l.Holders {
		var has, lacks whodunit.Cards
		for card, holding := range odds.Holding {
			if holding[holder].Sign() == 0 {
				lacks |= 1 << card
			} else if holding[holder].Cmp(odds.Deals) == 0 {
				has |= 1 << card
			}
		}
		has &^= notebook.Has[holder]
		if has != 0 {
			facts = append(facts, h.Name+" has "+l.Names(has))
		}
		lacks &^= notebook.Lacks[holder]
		if lacks != 0 {
			facts = append(facts, h.Name+" lacks "+l.Names(lacks))
		}
	}
	if facts == nil {
		return nil
	}
	return []string{"Certain, though the rules missed it: " + strings.Join(facts, "; ") + "."}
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

func (l *log) headings() (headings []string) {
	for _, player := range l.Holders[:l.Players] {
		headings = append(headings, player.Name)
	}
	return append(headings, "Envelope", "Face up")[:len(l.Holders)]
}

func (l *log) oddsTable(odds whodunit.Odds) *puzzle.Table {
	return l.table(func(card, holder int) string {
		return fmt.Sprintf("%s (%v)", percent(odds.Holding[card][holder], odds.Deals), odds.Holding[card][holder])
	})
}

func (l *log) Show(ctx context.Context, s puzzle.Settings) (puzzle.Run, error) {
	l = l.under(s)
	clash, lines, err := l.clash(ctx)
	l.clashing = lines
	switch {
	case err != nil:
		return nil, err
	case clash != "":
		if l.badLine > 0 && len(l.Events) > 0 {
			clash = fmt.Sprintf("The notebook stops at line %d, which cannot be read.", l.badLine)
		}
		possible, err := l.lastPossible(ctx)
		only := whodunit.Step{Rule: whodunit.None, Reason: clash, Notebook: possible.notebook()}
		return &ruleRun{log: l, steps: []whodunit.Step{only}}, err
	case s.Part == 2:
		return newOddsRun(ctx, l, s.Progress)
	}
	r := &ruleRun{
		log: l,
		steps: []whodunit.Step{
			{
				Rule:   whodunit.None,
				Reason: "The notebook is blank. Each rule will repeat until it finds nothing, inside a repeat over all of them.",
			},
		},
	}
	for step := range l.Deduce() {
		r.steps = append(r.steps, step)
	}
	return r, nil
}
