package whodunit

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/solver/whodunit"
)

const (
	tapSeparator = "\n" // no name holds one
	undoTurn     = "undo"
	addTurn      = "add:"
)

// turnSheet asks for a turn one tap at a time: who, a card of each category, who
// showed, and what. The taps so far are the draft; the last one adds a line to the text.
func (l *log) turnSheet(draft string) exhibit.Sheet {
	var taps []string
	if draft != "" {
		taps = strings.Split(draft, tapSeparator)
	}
	setDraft := func(label string, taps []string) exhibit.Button {
		return exhibit.Button{Label: label, Set: map[string]string{"turn": strings.Join(taps, tapSeparator)}}
	}
	var choices []exhibit.Button
	tap := func(name string) { choices = append(choices, setDraft(name, append(slices.Clone(taps), name))) }
	finish := func(label, line string) {
		choices = append(choices, exhibit.Button{Label: label, Edit: addTurn + line, Set: map[string]string{"turn": ""}})
	}
	var question string
	switch cards := len(l.Categories); {
	case len(taps) == 0:
		question = "Whose turn is it?"
		for _, player := range l.Holders[:l.Players] {
			tap(player.Name)
		}
	case len(taps) <= cards:
		category := l.Categories[len(taps)-1]
		question = "Which of the " + category.Name + "?"
		for card := range category.Cards.All() {
			tap(l.Cards[card])
		}
	case len(taps) == cards+1:
		question = "Who showed a card?"
		for i, player := range l.Holders[:l.Players] {
			if seen := l.Me != whodunit.None && (i == l.Me || taps[0] == l.Holders[l.Me].Name); player.Name != taps[0] && seen {
				tap(player.Name)
			} else if player.Name != taps[0] {
				finish(player.Name, suggestion(taps)+player.Name+" shows")
			}
		}
		finish("Nobody", suggestion(taps)+"nobody")
		finish("It was a failed accusation", taps[0]+" accuses "+strings.Join(taps[1:], ", "))
	default:
		question = "Which card was shown?"
		shows := suggestion(taps[:cards+1]) + taps[cards+1] + " shows"
		for _, card := range taps[1 : cards+1] {
			finish(card, shows+" "+card)
		}
		finish("Not noted", shows)
	}
	back := exhibit.Button{Label: "Remove the last turn", Edit: undoTurn}
	if len(taps) > 0 {
		question, back = strings.Join(taps, ", ")+". "+question, setDraft("Back", taps[:len(taps)-1])
	}
	return exhibit.Sheet{Prompt: question, Buttons: [][]exhibit.Button{choices, {back}}}
}

func suggestion(taps []string) string {
	return taps[0] + " suggests " + strings.Join(taps[1:], ", ") + " - "
}

func (l *log) Edit(gesture exhibit.Gesture, _ exhibit.Settings) (string, error) {
	if line, adding := strings.CutPrefix(gesture.Key, addTurn); adding {
		return l.withTurn(line)
	}
	turns := l.turns()
	if len(turns) == 0 {
		return "", errors.New("the log has no turn to remove")
	}
	last := turns[len(turns)-1]
	gone := slices.DeleteFunc(turns, func(e whodunit.Event) bool { return e.Line != last.Line })
	text := l.without(last)
	return text, checkEvents(text, len(l.Events)-len(gone))
}

// withTurn adds a line at the end or, if notes follow the log, above them.
func (l *log) withTurn(turn string) (text string, err error) {
	const mostNotes = 20
	above := strings.TrimRight(l.text, "\r\n")
	for range mostNotes + 1 {
		text = above + "\n" + turn + cmp.Or(l.text[len(above):], "\n")
		if err = checkEvents(text, len(l.Events)+1); err == nil {
			break
		}
		above = strings.TrimRight(above[:strings.LastIndexAny(above, "\r\n")+1], "\r\n")
	}
	return text, err
}

// turns are the events of the lines that do more than say where a card was seen. It keeps a line's events together.
func (l *log) turns() []whodunit.Event {
	var lines []int
	for _, e := range l.Events {
		if e.Kind == whodunit.Suggestion || e.Kind == whodunit.Accusation || e.Holder == l.Envelope() {
			lines = append(lines, e.Line)
		}
	}
	return slices.DeleteFunc(slices.Clone(l.Events), func(e whodunit.Event) bool { return !slices.Contains(lines, e.Line) })
}

// checkEvents refuses an edit that would change more than it should, as in a log that is inside code.
func checkEvents(text string, want int) error {
	game, _, err := whodunit.Parse(text)
	switch {
	case err == nil && len(game.Events) == want:
		return nil
	case want > whodunit.MaxEvents:
		return err
	}
	return errors.New("the buttons cannot change the log as it is written; edit it in the box, with a line for each turn")
}

// without is the text less the lines of some events.
func (l *log) without(events ...whodunit.Event) string {
	lines := strings.SplitAfter(strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(l.text), "\n")
	for _, e := range events {
		lines[e.Line-1] = ""
	}
	return strings.Join(lines, "")
}
