package whodunit

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/whodunit/advice"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/input"
	"example.com/workings/solver/whodunit"
)

// A log is the puzzle's input.
type log struct {
	*whodunit.Game
	text    string
	remarks []string
	rules   []whodunit.Rule
	odds    map[int]whodunit.Odds // by the number of events counted

	isBlank bool        // it stands in for an empty text, or one with a bad line
	fault   input.Error // of that line; its Line is 0 if there is none

	clashing []int             // lines, once Show has found that the log cannot be true
	advice   []advice.Question // once it has been asked for
}

func newLog(game *whodunit.Game, text string, remarks []string) *log {
	return &log{Game: game, text: text, remarks: remarks, rules: whodunit.RulesV1(), odds: map[int]whodunit.Odds{}}
}

// under is the same log, with the rules that are asked for.
func (l *log) under(s puzzle.Settings) *log {
	other := *l
	other.rules = whodunit.RulesV1()
	if s.Options["rules"] == "v2" {
		other.rules = whodunit.RulesV2()
	}
	return &other
}

// with is the same game with other events.
func (l *log) with(events []whodunit.Event) *log {
	game := *l.Game
	game.Events = events
	return &log{Game: &game, rules: l.rules}
}

// eventsWhere lists those that pass a test.
func (l *log) eventsWhere(test func(whodunit.Event) bool) []whodunit.Event {
	return slices.DeleteFunc(slices.Clone(l.Events), func(e whodunit.Event) bool { return !test(e) })
}

func (l *log) eventsOn(line int) []whodunit.Event {
	return l.eventsWhere(func(e whodunit.Event) bool { return e.Line == line })
}

// above is the log before a line.
func (l *log) above(line int) *log {
	return l.with(l.eventsWhere(func(e whodunit.Event) bool { return e.Line < line }))
}

func isTurn(e whodunit.Event) bool {
	return e.Kind == whodunit.Suggestion || e.Kind == whodunit.Accusation
}

// turns are the events of the lines that do more than say where a card was seen.
func (l *log) turns() []whodunit.Event {
	lines := map[int]bool{}
	for _, e := range l.Events {
		lines[e.Line] = lines[e.Line] || isTurn(e) || e.Holder == l.Envelope()
	}
	return l.eventsWhere(func(e whodunit.Event) bool { return lines[e.Line] })
}

func (l *log) Summary() puzzle.Summary {
	switch {
	case l.fault.Line > 0:
		return puzzle.Summary{Read: "a log with a fault in line " + strconv.Itoa(l.fault.Line)}
	case l.isBlank:
		return puzzle.Summary{Read: "no game"}
	}
	game := words.Count(l.Players, "player") + ", " + words.Count(len(l.Cards), "card")
	return puzzle.Summary{Read: game + ", " + words.Count(len(l.Events), "event"), Remarks: l.remarks}
}

func (l *log) Plain() string {
	if l.isBlank {
		return ""
	}
	return l.Log()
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
		l.odds[events] = odds
	}
	return odds, err
}

// notebook is all that the rules prove.
func (l *log) notebook() (notebook whodunit.Notebook) {
	for step := range l.Deduce(l.rules) {
		notebook = step.Notebook
	}
	return notebook
}

// beyond is the part of a mark that a notebook does not have.
func beyond(notebook whodunit.Notebook, mark whodunit.Mark) whodunit.Mark {
	if mark.Has {
		mark.Cards &^= notebook.Has[mark.Holder]
	} else {
		mark.Cards &^= notebook.Lacks[mark.Holder]
	}
	return mark
}

func (l *log) Solve(ctx context.Context, s puzzle.Settings) (puzzle.Answer, error) {
	l = l.under(s)
	if reason, _, err := l.whyNoAnswer(ctx); reason != "" || err != nil {
		return puzzle.Answer{Notes: []string{reason}, Alert: reason}, err
	}
	notebook := l.notebook()
	if s.Part == 1 {
		return puzzle.Answer{Text: l.spell(l.Verdict(notebook))}, nil
	}
	odds, err := l.oddsAfter(ctx, len(l.Events), s.Progress)
	if err != nil {
		return puzzle.Answer{}, err
	}
	return puzzle.Answer{
		Text:     odds.Deals.String(),
		Table:    l.oddsTable(odds),
		Headline: l.headline(odds),
		Notes:    append([]string{"All deals that fit are taken as equally likely."}, l.missed(notebook, odds)...),
	}, nil
}

// missed lists what is true in every deal, though the rules did not prove it.
func (l *log) missed(notebook whodunit.Notebook, odds whodunit.Odds) []string {
	var marks []whodunit.Mark
	certain := odds.Certain()
	for holder := range l.Holders {
		marks = append(marks, beyond(notebook, whodunit.Mark{Holder: holder, Cards: certain.Has[holder], Has: true}))
		marks = append(marks, beyond(notebook, whodunit.Mark{Holder: holder, Cards: certain.Lacks[holder]}))
	}
	if facts := l.say(marks...); facts != "" {
		return []string{"Certain, though the rules missed it: " + facts + "."}
	}
	return nil
}

// whyNoAnswer is "" if the log has one. It also returns any lines that clash.
func (l *log) whyNoAnswer(ctx context.Context) (reason string, clashing []int, err error) {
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
	for _, e := range l.Events {
		if e.Kind == whodunit.Accusation && slices.Contains(clash.Lines, e.Line) {
			const hint = " The accusation on line %d is taken to have failed; if it won, end it with “and wins”."
			return reason + fmt.Sprintf(hint, e.Line), clash.Lines, nil
		}
	}
	return reason, clash.Lines, nil
}

func (l *log) Show(ctx context.Context, s puzzle.Settings) (puzzle.Run, error) {
	l = l.under(s)
	reason, clashing, err := l.whyNoAnswer(ctx)
	l.clashing = clashing
	switch {
	case err != nil:
		return nil, err
	case reason != "":
		return newStoppedRun(ctx, l, reason)
	case s.Part == 2:
		return newOddsRun(ctx, l, s.Progress)
	}
	return newRuleRun(l), nil
}
