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
	found := whodunit.None
	for i, name := range names {
		name = strings.ToLower(name)
		switch {
		case name == text:
			return i
		case !strings.HasPrefix(name, text):
		case found == whodunit.None:
			found = i
		default:
			found = len(names)
		}
	}
	if found == len(names) {
		return whodunit.None
	}
	return found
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
		at := slices.IndexFunc(
			l.Categories,
			func(c whodunit.Category) bool { return card != whodunit.None && c.Cards.Has(card) },
		)
		if at < 0 || verdict[at] != whodunit.None {
			return nil, fmt.Errorf(
				"%q does not name one card of a new category; give a card or ? for each, with commas between",
				words.Clip(strings.TrimSpace(item)),
			)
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
		return l.under(s).compareMarks(ctx, trace)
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
				reading.Figures = fmt.Sprintf(
					"You have %s, and we have %s.",
					words.BigCount(theirs, "deal"),
					words.Big(odds.Deals),
				)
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
	reading := puzzle.Reading{How: "a mark on each line"}
	for i, line := range strings.Split(trace, "\n") {
		mark, ok := l.readMark(line)
		if !ok {
			continue
		}
		reading.Entries++
		if reading.Where != "" {
			continue
		}
		card := slices.Collect(mark.Cards.All())[0]
		part := odds.Holding[card][mark.Holder]
		if mark.Has && part.Cmp(odds.Deals) == 0 || !mark.Has && part.Sign() == 0 {
			reading.Agree++
			continue
		}
		reading.Where = fmt.Sprintf("on line %d: the log does not prove that %s", i+1, l.say(mark))
		reading.Tells = mark.Holder == l.Envelope()
		reading.Figures = fmt.Sprintf("The card is there in %s of the deals that fit.", percent(part, odds.Deals))
		reading.Marks = []puzzle.Mark{{Spot: scene.At(mark.Holder, card).String(), Text: "yours: " + l.say(mark)}}
	}
	if reading.Entries == 0 {
		return puzzle.Verdict{}, puzzle.ErrUnreadable
	}
	return puzzle.BestReading([]puzzle.Reading{reading})
}

func (l *log) readMark(line string) (whodunit.Mark, bool) {
	var holders []string
	for holder := range l.Holders {
		holders = append(holders, l.headings()[holder])
	}
	for _, verb := range []string{" lacks ", " does not have ", " has no ", " has "} {
		if who, what, found := strings.Cut(strings.ToLower(line), verb); found {
			holder := named(holders, strings.TrimPrefix(strings.TrimSpace(who[strings.LastIndex(who, ":")+1:]), "the "))
			card := named(l.Cards, what)
			return whodunit.Mark{
					Holder: holder,
					Cards:  1 << max(card, 0),
					Has:    verb == " has ",
				}, holder != whodunit.None &&
					card != whodunit.None
		}
	}
	return whodunit.Mark{}, false
}
