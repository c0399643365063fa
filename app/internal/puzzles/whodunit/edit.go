package whodunit

import (
	"errors"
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

// suggestionLine writes one as the buttons do. The shower is "" if there was none.
func suggestionLine(asker string, cards []string, shower string) string {
	line := asker + " suggests " + strings.Join(cards, ", ") + " - "
	if shower == "" {
		return line + "nobody"
	}
	return line + shower + " shows"
}

// listLine writes a line of the set-up. It is "" if there is nothing to list.
func listLine(title string, names []string) string {
	if len(names) == 0 {
		return ""
	}
	return title + ": " + strings.Join(names, ", ") + "\n"
}

func (l *log) Edit(gesture puzzle.Gesture, _ puzzle.Settings) (string, error) {
	if gesture.Key == commentOut && l.fault.Line > 0 {
		lines := linesOf(l.text)
		lines[l.fault.Line-1] = "# " + lines[l.fault.Line-1]
		return strings.Join(lines, ""), nil
	}
	if line, adding := strings.CutPrefix(gesture.Key, addTurn); adding {
		text := strings.TrimRight(l.text, "\r\n") + "\n" + line + "\n"
		return text, checkEvents(text, len(l.Events)+1)
	}
	number, text, _ := strings.Cut(strings.TrimPrefix(gesture.Key, replaceLine), ":")
	line, _ := strconv.Atoi(number)
	return l.withLine(line, text)
}

// withLine puts a line of one event in place of another line, or takes that out.
func (l *log) withLine(line int, text string) (string, error) {
	gone := l.eventsOn(line)
	if len(gone) == 0 {
		return "", errors.New("that line is no longer in the log")
	}
	lines, events := linesOf(l.text), len(l.Events)-len(gone)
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

// checkEvents refuses an edit that would change more than it should, as in a log that is inside code.
func checkEvents(text string, want int) error {
	game, _, err := read(text)
	switch {
	case err == nil && len(game.Events) == want:
		return nil
	case want > whodunit.MaxEvents:
		return err
	}
	const way = "edit it in the box, with a line for each turn"
	return errors.New("the buttons cannot change the log as it is written; " + way)
}

func linesOf(text string) []string {
	return strings.SplitAfter(strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text), "\n")
}
