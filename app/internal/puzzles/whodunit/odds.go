package whodunit

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"sort"
	"strconv"
	"strings"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/whodunit"
)

// An oddsRun is part 2: the odds after each event, counted when first asked for.
type oddsRun struct {
	*log
	progress func(float64, string)
	proved   map[int]string // by step, what the rules can first say there of the envelope
}

// newOddsRun finds the proofs by halving, since what is proved stays so.
func newOddsRun(ctx context.Context, l *log, progress func(float64, string)) (*oddsRun, error) {
	r := &oddsRun{log: l, progress: progress, proved: map[int]string{}}
	inEnvelope := func(events int) whodunit.Cards { return l.with(l.Events[:events]).notebook().Has[l.Envelope()] }
	bySteps := map[int]whodunit.Cards{}
	for card := range inEnvelope(len(l.Events)).All() {
		step := sort.Search(
			len(l.Events),
			func(events int) bool { return ctx.Err() != nil || inEnvelope(events).Has(card) },
		)
		if step > 0 {
			bySteps[step] |= 1 << card
			r.proved[step] = l.Names(bySteps[step]) + " proved"
		}
	}
	return r, ctx.Err()
}

func (r *oddsRun) Notables(context.Context) (puzzle.Notables, error) {
	return puzzle.Labelled("card proved", r, func(step int) string { return r.proved[step] }), nil
}

func (r *oddsRun) Steps() *big.Int   { return big.NewInt(int64(len(r.Events))) }
func (r *oddsRun) Columns() []string { return []string{"line", "deals", "in_envelope"} }

func (r *oddsRun) At(ctx context.Context, number *big.Int, look puzzle.Look) (puzzle.Step, error) {
	events := int(number.Int64())
	odds, err := r.oddsAfter(ctx, events, r.progress)
	if err != nil {
		return puzzle.Step{}, err
	}
	m := r.moment(ctx, look, 0, func(card, holder int) box {
		share := outOf(1000, odds.Holding[card][holder], odds.Deals)
		if share == 0 || share == 1000 {
			return box{has: share == 1000, lacks: share == 0}
		}
		chance := outOf(100, odds.Holding[card][holder], odds.Deals)
		return box{role: scene.Tint(float64(share) / 1000), text: strconv.Itoa(chance) + "%"}
	}, func(card, holder int) puzzle.Inspection {
		part := odds.Holding[card][holder]
		return puzzle.Inspection{Text: fmt.Sprintf(
			"In %s of %s, %s has %s: %s.",
			words.Big(
				part,
			),
			words.BigCount(odds.Deals, "deal"),
			r.Holders[holder].Name,
			r.Cards[card],
			percent(part, odds.Deals),
		)}
	})
	final, err := r.oddsAfter(ctx, len(r.Events), r.progress)
	if err != nil {
		return puzzle.Step{}, err
	}
	m.Tells = odds.Deals.Cmp(final.Deals) == 0 || r.showsEnvelope(odds, final)
	line := ""
	m.Sentence = fmt.Sprintf(
		"Before anything is seen, there are %s, all taken as equally likely.",
		words.BigCount(odds.Deals, "deal"),
	)
	if events > 0 {
		line = strconv.Itoa(r.Events[events-1].Line)
		m.Sentence = fmt.Sprintf(
			"Line %s: %s. That leaves %s.",
			line,
			r.tell(r.Events[events-1]),
			words.BigCount(odds.Deals, "deal"),
		)
	}
	m.Legend = slices.Concat(
		scene.Legend{{Symbol: scene.Ramp, Role: scene.Tint(0), Text: "chance", Low: "0", High: "100%"}},
		markKeys,
	)
	m.Fields = func() []string {
		var counts []string
		for card, name := range r.Cards {
			counts = append(counts, name+": "+odds.Holding[card][r.Envelope()].String())
		}
		return []string{line, odds.Deals.String(), strings.Join(counts, "; ")}
	}
	m.Sheets["notebook"] = func() puzzle.Sheet {
		chances := r.table(func(card, holder int) string { return percent(odds.Holding[card][holder], odds.Deals) })
		return puzzle.Sheet{
			Table:   chances,
			Notes:   []string{"The details give each chance's number of deals."},
			Details: r.oddsTable(odds),
		}
	}
	m.Notable = r.proved[events]
	m.Line = r.line(events)
	m.Code = func() (puzzle.Code, error) { return r.code(ctx, events, odds.Deals) }
	if events > 0 {
		event := r.Events[events-1]
		m.Focus = focusOn(whodunit.Mark{Holder: event.Holder, Cards: event.Cards})
	}
	return m, nil
}

// showsEnvelope reports whether some card is certain to be there, and so is every one that will be in the end.
func (r *oddsRun) showsEnvelope(now, final whodunit.Odds) bool {
	certain := func(odds whodunit.Odds) (count int) {
		for card := range r.Cards {
			if odds.Holding[card][r.Envelope()].Cmp(odds.Deals) == 0 {
				count++
			}
		}
		return count
	}
	return certain(now) > 0 && certain(now) == certain(final)
}

func (l *log) tell(e whodunit.Event) string {
	who, cards := l.Holders[e.Holder].Name, l.Names(e.Cards)
	switch {
	case e.Kind == whodunit.Sighting:
		return who + " has " + cards
	case e.Kind == whodunit.Denial:
		return who + " lacks " + cards
	case e.Kind == whodunit.Choice:
		return who + " has at least one of " + cards
	case e.Kind == whodunit.Accusation:
		return "the envelope does not hold all of " + cards
	case e.Shower == whodunit.None:
		return who + " asks about " + cards + ", and nobody shows"
	case e.Shown == whodunit.None:
		return who + " asks about " + cards + ", and " + l.Holders[e.Shower].Name + " is the first to show one"
	}
	return who + " asks about " + cards + ", and " + l.Holders[e.Shower].Name + " shows " + l.Cards[e.Shown]
}
