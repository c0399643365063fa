package whodunit

import (
	"slices"
	"strconv"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/whodunit"
)

// setupTitle is the heading of the line of the set-up that an event is, or "" for any other.
func (l *log) setupTitle(e whodunit.Event) string {
	switch {
	case e.Kind != whodunit.Sighting:
		return ""
	case e.Holder > l.Envelope():
		return "face up"
	case e.Holder == l.Me && e.Cards.Len() == l.Holders[l.Me].Size:
		return "hand"
	}
	return ""
}

// items tells the log in words, newest first, but with any lines that clash at the top.
func (l *log) items(toRemove int) (items []puzzle.Item) {
	const most = 200
	var clashing []puzzle.Item
	for i, e := range slices.Backward(l.Events) {
		clashes := slices.Contains(l.clashing, e.Line)
		switch {
		case i > 0 && l.Events[i-1].Line == e.Line:
		case clashes:
			item := l.item(e, toRemove)
			item.Alarm = "Clashes:"
			clashing = append(clashing, item)
		case len(items) < most:
			items = append(items, l.item(e, toRemove))
		}
	}
	return append(clashing, items...)
}

// item takes a line's first event.
func (l *log) item(first whodunit.Event, toRemove int) puzzle.Item {
	line := strconv.Itoa(first.Line)
	var told []string
	for _, e := range l.eventsOn(first.Line) {
		if e.Kind == whodunit.Accusation {
			told = append(told, l.Holders[e.Holder].Does("accuses")+" "+l.Names(e.Cards)+", wrongly")
		} else {
			told = append(told, l.tell(e))
		}
	}
	item := puzzle.Item{Lead: "Line " + line, Text: words.Sentence(strings.Join(told, "; "))}
	isSetup := l.setupTitle(first) != ""
	if first.Line == toRemove {
		item.Buttons = []puzzle.Button{
			{Label: "Keep it", Set: map[string]string{lineToRemove: ""}},
			{Label: "Yes, remove", Name: "Yes, remove line " + line, Edit: replacing(first.Line, "")},
		}
		return item
	}
	correct := puzzle.Button{Label: "Correct", Name: "Correct line " + line}
	if len(told) == 1 && (isSetup || isTurn(first)) {
		correct.Set = map[string]string{mendedLine: line, mendedDraft: ""}
		correct.ToTop = true
	} else {
		correct.Line = first.Line // the form would drop whatever else the line says
	}
	item.Buttons = []puzzle.Button{correct}
	if !isSetup {
		set := map[string]string{lineToRemove: line}
		item.Buttons = append(item.Buttons, puzzle.Button{Label: "Remove", Name: "Remove line " + line, Set: set})
	}
	return item
}

// learnt says what the last turn has added to the notebook, and why.
func (l *log) learnt() []string {
	const most = 4
	turns := l.turns()
	if len(turns) == 0 {
		return nil
	}
	last := turns[len(turns)-1]
	before := l.above(last.Line).notebook()
	isNew := func(m whodunit.Mark) bool { return beyond(before, m).Cards != 0 }
	var ofEnvelope, held, lacked []string
	for step := range l.above(last.Line + 1).Deduce(l.rules) {
		switch at := slices.IndexFunc(step.Marks, isNew); {
		case at < 0:
		case step.Marks[at].Has && step.Marks[at].Holder == l.Envelope():
			ofEnvelope = append(ofEnvelope, step.Reason)
		case step.Marks[at].Has:
			held = append(held, step.Reason)
		case step.Lines != nil: // the others only follow from a card that is held
			lacked = append(lacked, step.Reason)
		}
	}
	reasons := slices.Concat(ofEnvelope, held, lacked)
	if reasons == nil {
		return []string{"The last turn proves nothing new yet. It still counts in the odds, and may prove more later."}
	}
	if len(reasons) > most {
		reasons = append(reasons[:most], "The notebook has more, and Steps tells why.")
	}
	return []string{"From the last turn. " + strings.Join(reasons, " ")}
}
