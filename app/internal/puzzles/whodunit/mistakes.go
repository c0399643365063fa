package whodunit

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles/kit"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/whodunit"
)

// Each mistake misreads one kind of line, and then reasons rightly.
var mistakes = []puzzle.Mistake{
	{
		ID:   "no-passes",
		Name: "learning nothing from a pass",
		Why: "A player who passes holds none of the cards asked about. " +
			"That is true of everyone between the asker and the one who shows.",
		Run: misreading(func(l *log, e *whodunit.Event) (keep bool) {
			if e.Kind == whodunit.Suggestion && e.Shower != whodunit.None {
				e.Holder = (e.Shower + l.Players - 1) % l.Players
			}
			return e.Kind != whodunit.Suggestion || e.Shower != whodunit.None
		}),
	},
	{
		ID:   "unseen-shows",
		Name: "skipping the turns where you did not see the card",
		Why: "A hidden show still says that the player holds one of the cards. " +
			"It settles a card once the others are ruled out.",
		Run: misreading(func(_ *log, e *whodunit.Event) bool {
			return e.Shower == whodunit.None || e.Shown != whodunit.None
		}),
	},
	{
		ID:   "no-accusations",
		Name: "skipping failed accusations",
		Why: "A failed accusation rules out that one combination. " +
			"With all but one of its cards proved, it rules out the last.",
		Run: misreading(func(_ *log, e *whodunit.Event) bool { return e.Kind != whodunit.Accusation }),
	},
	{
		ID:   "asker-holds",
		Name: "putting cards in the envelope because nobody showed",
		Why: "When nobody shows, the asker may hold some of the cards. " +
			"They are in the envelope only if the asker lacks them too.",
		Run: misreading(func(l *log, e *whodunit.Event) bool {
			if e.Kind == whodunit.Suggestion && e.Shower == whodunit.None && e.Holder != l.Me {
				e.Kind, e.Holder = whodunit.Sighting, l.Envelope()
			}
			return true
		}),
	},
}

func misreading(misread func(l *log, e *whodunit.Event) (keep bool)) kit.Wrong {
	return kit.Mistaken(func(ctx context.Context, l *log, s puzzle.Settings) []puzzle.WrongAnswer {
		l = l.under(s)
		after := func(count int) *log {
			var events []whodunit.Event
			for _, e := range l.Events[:count] {
				if misread(l, &e) {
					events = append(events, e)
				}
			}
			return l.with(events)
		}
		wrong := after(len(l.Events))
		if s.Part == 1 {
			notebook := wrong.notebook()
			difference := func() puzzle.Difference { return l.firstMarkMissed(notebook) }
			return []puzzle.WrongAnswer{{Answer: l.spell(l.Verdict(notebook)), Difference: difference}}
		}
		odds, err := wrong.Count(ctx, nil)
		if err != nil {
			return nil
		}
		difference := func() puzzle.Difference { return l.firstCountMissed(ctx, after) }
		return []puzzle.WrongAnswer{{Answer: odds.Deals.String(), Difference: difference}}
	})
}

func (l *log) firstMarkMissed(theirs whodunit.Notebook) puzzle.Difference {
	number := 0
	for step := range l.Deduce(l.rules) {
		number++
		for _, mark := range step.Marks {
			if missed := l.say(beyond(theirs, mark)); missed != "" {
				return puzzle.Difference{Step: strconv.Itoa(number), Figures: "It never learns that " + missed + "."}
			}
		}
	}
	return puzzle.Difference{Step: strconv.Itoa(number), Figures: "It goes on to marks that the log does not prove."}
}

func (l *log) firstCountMissed(ctx context.Context, misreadUpTo func(events int) *log) puzzle.Difference {
	for i, e := range l.Events {
		ours, err := l.oddsAfter(ctx, i+1, nil)
		theirs, theirErr := misreadUpTo(i+1).Count(ctx, nil)
		if err == nil && theirErr == nil && ours.Deals.Cmp(theirs.Deals) != 0 {
			return puzzle.Difference{
				Step: strconv.Itoa(i + 1),
				Figures: fmt.Sprintf("After line %d it has %s, where the right run has %s.",
					e.Line, words.BigCount(theirs.Deals, "deal"), words.Big(ours.Deals)),
			}
		}
	}
	return puzzle.Difference{}
}

func trialLogs(context.Context) iter.Seq[string] {
	return func(yield func(string) bool) {
		for trial := range 40 {
			if text, _, err := whodunit.Simulate(uint64(trial), 3+trial%4, trial); err != nil || !yield(text) {
				return
			}
		}
	}
}

// A program may count deals one by one, and four players start with millions.
func tooManyDeals(l *log, s puzzle.Settings) bool {
	return s.Part == 2 && l.Players > 3
}

func shorterLogs(_ context.Context, l *log) iter.Seq[string] {
	turns := l.turns()
	return func(yield func(string) bool) {
		for size := len(turns); size >= 1; size /= 2 {
			for run := range slices.Chunk(turns, size) {
				lines := linesOf(l.text)
				for _, e := range run {
					lines[e.Line-1] = ""
				}
				if !yield(strings.Join(lines, "")) {
					return
				}
			}
		}
	}
}

func lastCards(output string) string {
	line := strings.TrimSpace(output)
	return strings.TrimSpace(line[strings.LastIndexAny(line, "\n:")+1:])
}
