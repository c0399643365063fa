package whodunit

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/whodunit"
)

// named finds the one of names that a text is, or begins.
func named(names []string, text string) int {
	text = strings.ToLower(strings.Trim(text, " \t\r\n.\"'[]()"))
	var begun []int
	for i, name := range names {
		if strings.EqualFold(name, text) {
			return i
		}
		if strings.HasPrefix(strings.ToLower(name), text) {
			begun = append(begun, i)
		}
	}
	if len(begun) != 1 {
		return whodunit.None
	}
	return begun[0]
}

func (l *log) readVerdict(text string) ([]int, error) {
	items := strings.Fields(text)
	if strings.Contains(text, ",") {
		items = strings.Split(text, ",")
	}
	verdict := slices.Repeat([]int{whodunit.None}, len(l.Categories))
	for _, item := range items {
		if strings.Trim(item, " ?\t\r\n\"'[]()") == "" {
			continue
		}
		card := named(l.Cards, item)
		at := slices.IndexFunc(l.Categories, func(c whodunit.Category) bool { return c.Cards.Has(card) })
		if at < 0 || verdict[at] != whodunit.None {
			const fault = "%q does not name one card of a new category; give a card or ? for each, with commas between"
			return nil, fmt.Errorf(fault, words.Clip(strings.TrimSpace(item)))
		}
		verdict[at] = card
	}
	return verdict, nil
}

func (l *log) Judge(ctx context.Context, s puzzle.Settings, text string) (puzzle.Verdict, error) {
	l = l.under(s)
	right, err := l.Solve(ctx, s)
	if err != nil {
		return puzzle.Verdict{}, err
	}
	if s.Part == 2 {
		return puzzle.JudgeNumber(text, right)
	}
	theirs, err := l.readVerdict(text)
	verdict := puzzle.Verdict{Word: "wrong", Theirs: l.spell(theirs)}
	if err != nil || right.Text == "" {
		verdict.Notes = right.Notes
		return verdict, err
	}
	for i, ours := range l.Verdict(l.notebook()) {
		name := l.Categories[i].Name
		switch {
		case theirs[i] == ours:
		case ours == whodunit.None:
			verdict.Notes = append(verdict.Notes, "The rules prove none of the "+name+".")
		case theirs[i] == whodunit.None:
			verdict.Notes = append(verdict.Notes, "The rules can prove one of the "+name+".")
		default:
			verdict.Notes = append(verdict.Notes, "The rules prove another of the "+name+".")
		}
	}
	if verdict.Notes == nil {
		verdict.Word, verdict.Right = "right", true
	}
	verdict.Enough = slices.Equal(theirs, l.Verdict(l.under(puzzle.Settings{}).notebook()))
	return verdict, nil
}

func (l *log) Compare(ctx context.Context, s puzzle.Settings, trace string) (puzzle.Verdict, error) {
	if s.Part == 1 {
		return l.compareMarks(ctx, trace)
	}
	lines := puzzle.Usual(puzzle.TraceLines(trace))
	if len(lines) == 1 {
		lines = puzzle.OneEach(lines[0])
	}
	var readings []puzzle.Reading
	for first := 1; first >= 0 && len(lines) > 0; first-- {
		reading := puzzle.Reading{
			How:     "the deals left " + [...]string{"at the start and ", ""}[first] + "after each event",
			Entries: len(lines),
		}
		for i, line := range lines {
			reading.Where = fmt.Sprintf("on line %d", line.Line)
			if first+i > len(l.Events) {
				break
			}
			odds, err := l.oddsAfter(ctx, first+i, s.Progress)
			if err != nil {
				return puzzle.Verdict{}, err
			}
			if theirs := line.Numbers[len(line.Numbers)-1]; theirs.Cmp(odds.Deals) != 0 {
				reading.Step = strconv.Itoa(first + i)
				ours := words.Big(odds.Deals)
				reading.Figures = "You have " + words.BigCount(theirs, "deal") + ", and we have " + ours + "."
				break
			}
			reading.Agree++
		}
		readings = append(readings, reading)
	}
	return puzzle.BestReading(readings)
}

// compareMarks finds the first of their marks that some fitting deal contradicts.
func (l *log) compareMarks(ctx context.Context, trace string) (puzzle.Verdict, error) {
	odds, err := l.oddsAfter(ctx, len(l.Events), nil)
	if err != nil {
		return puzzle.Verdict{}, err
	}
	certain := odds.Certain()
	reading := puzzle.Reading{How: "a mark on each line"}
	for i, line := range strings.Split(trace, "\n") {
		holder, card, has := l.readMark(line)
		if holder == whodunit.None || card == whodunit.None {
			continue
		}
		reading.Entries++
		switch mark := (whodunit.Mark{Holder: holder, Cards: 1 << card, Has: has}); {
		case reading.Where != "":
		case beyond(certain, mark).Cards == 0:
			reading.Agree++
		default:
			reading.Where = fmt.Sprintf("on line %d: the log does not prove that %s", i+1, l.say(mark))
			reading.Tells = holder == l.Envelope()
			reading.Figures = "The card is there in " + percent(odds.Holding[card][holder], odds.Deals) +
				" of the deals that fit."
			reading.Marks = []puzzle.Mark{{Spot: scene.At(holder, card).String(), Text: "yours: " + l.say(mark)}}
		}
	}
	if reading.Entries == 0 {
		return puzzle.Verdict{}, puzzle.ErrUnreadable
	}
	return puzzle.BestReading([]puzzle.Reading{reading})
}

// readMark gives None for a holder or a card that the line does not name.
func (l *log) readMark(line string) (holder, card int, has bool) {
	for _, verb := range []string{" lacks ", " does not have ", " has no ", " has "} {
		if who, what, found := strings.Cut(strings.ToLower(line), verb); found {
			who = strings.TrimSpace(who[strings.LastIndex(who, ":")+1:])
			return named(l.headings(), strings.TrimPrefix(who, "the ")), named(l.Cards, what), verb == " has "
		}
	}
	return whodunit.None, whodunit.None, false
}
