package whodunit

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/whodunit"
)

// The keys of a button's edit.
const (
	addTurn     = "add:"     // and a line
	replaceLine = "replace:" // and a line's number, a colon, and what takes its place, if anything does
	commentOut  = "comment"  // the line that cannot be read
)

func replacing(line int, text string) string { return replaceLine + strconv.Itoa(line) + ":" + text }

func (l *log) Edit(gesture puzzle.Gesture, _ puzzle.Settings) (string, error) {
	if gesture.Key == commentOut && l.badLine > 0 {
		lines := l.lines()
		lines[l.badLine-1] = "# " + lines[l.badLine-1]
		return strings.Join(lines, ""), nil
	}
	if line, adding := strings.CutPrefix(gesture.Key, addTurn); adding {
		return l.withTurn(line)
	}
	number, text, _ := strings.Cut(strings.TrimPrefix(gesture.Key, replaceLine), ":")
	line, _ := strconv.Atoi(number)
	return l.withLine(line, text)
}

func (l *log) eventsOn(line int) []whodunit.Event {
	return slices.DeleteFunc(slices.Clone(l.Events), func(e whodunit.Event) bool { return e.Line != line })
}

// withLine puts a line of one event in place of another line, or takes that out.
func (l *log) withLine(line int, text string) (string, error) {
	gone := l.eventsOn(line)
	if len(gone) == 0 {
		return "", errors.New("that line is no longer in the log")
	}
	lines, events := l.lines(), len(l.Events)-len(gone)
	if text != "" {
		text = turnNumber().FindString(lines[line-1]) + text + commentOn(lines[line-1]) + "\n"
		events++
	}
	lines[line-1] = text
	changed := strings.Join(lines, "")
	return changed, checkEvents(changed, events)
}

var turnNumber = words.Pattern(`(?i)^\s*((turn|round|move)\s*#?\d+[.:)]?|#?\d+[.)])\s+`)

// commentOn is the comment at the end of a line, after a space. A # before a digit may number the turn.
func commentOn(line string) string {
	for at := 1; at < len(line)-1; at++ {
		if next := line[at+1]; line[at] == '#' && (next < '0' || next > '9') {
			return " " + strings.TrimSpace(line[at:])
		}
	}
	return ""
}

func (l *log) withTurn(turn string) (string, error) {
	text := strings.TrimRight(l.text, "\r\n") + "\n" + turn + "\n"
	return text, checkEvents(text, len(l.Events)+1)
}

// turns are the events of the lines that do more than say where a card was seen. It keeps a line's events together.
func (l *log) turns() []whodunit.Event {
	var lines []int
	for _, e := range l.Events {
		if e.Kind == whodunit.Suggestion || e.Kind == whodunit.Accusation || e.Holder == l.Envelope() {
			lines = append(lines, e.Line)
		}
	}
	return slices.DeleteFunc(
		slices.Clone(l.Events),
		func(e whodunit.Event) bool { return !slices.Contains(lines, e.Line) },
	)
}

// checkEvents refuses an edit that would change more than it should, as in a log that is inside code.
func checkEvents(text string, want int) error {
	game, _, err := read(text)
	switch {
	case err == nil && len(game.Events) == want:
		return nil
	case want > whodunit.MaxEvents:
		return err
	}
	return errors.New(
		"the buttons cannot change the log as it is written; edit it in the box, with a line for each turn",
	)
}

func (l *log) lines() []string { return linesOf(l.text) }

func linesOf(text string) []string {
	return strings.SplitAfter(strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text), "\n")
}

// without is the text less the lines of some events.
func (l *log) without(events ...whodunit.Event) string {
	lines := l.lines()
	for _, e := range events {
		lines[e.Line-1] = ""
	}
	return strings.Join(lines, "")
}
