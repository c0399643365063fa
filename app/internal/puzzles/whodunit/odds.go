package whodunit

import (
	"cmp"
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
	notable  map[int]string // by step, what the rules can first say there of the envelope
}

// newOddsRun finds the proofs by halving, since what is proved stays so.
func newOddsRun(ctx context.Context, l *log, progress func(float64, string)) (*oddsRun, error) {
	r := &oddsRun{log: l, progress: progress, notable: map[int]string{}}
	after := func(events int) whodunit.Notebook { return l.with(l.Events[:events]).notebook() }
	for card := range l.notebook().Has[l.Envelope()].All() {
		isProved := func(events int) bool { return ctx.Err() != nil || after(events).Has[l.Envelope()].Has(card) }
		if step := sort.Search(len(l.Events), isProved); step > 0 {
			r.notable[step] = l.proved(after(step-1), after(step))
		}
	}
	return r, ctx.Err()
}

func (r *oddsRun) Notables(context.Context) (puzzle.Notables, error) {
	return puzzle.Labelled("card proved", r, func(step int) string { return r.notable[step] }), nil
}

func (r *oddsRun) Steps() *big.Int   { return big.NewInt(int64(len(r.Events))) }
func (r *oddsRun) Columns() []string { return []string{"line", "deals", "in_envelope"} }

func (r *oddsRun) At(ctx context.Context, number *big.Int, look puzzle.Look) (puzzle.Step, error) {
	events := int(number.Int64())
	odds, err := r.oddsAfter(ctx, events, r.progress)
	final, finalErr := r.oddsAfter(ctx, len(r.Events), r.progress)
	if err := cmp.Or(err, finalErr); err != nil {
		return puzzle.Step{}, err
	}
	deals, certain := words.BigCount(odds.Deals, "deal"), odds.Certain()
	chance := func(card, holder int) string { return percent(odds.Holding[card][holder], odds.Deals) }
	boxAt := func(card, holder int) box {
		b := box{has: certain.Has[holder].Has(card), lacks: certain.Lacks[holder].Has(card)}
		if part := odds.Holding[card][holder]; !b.has && !b.lacks {
			b.role = scene.Tint(float64(outOf(1000, part, odds.Deals)) / 1000)
			b.text = strconv.Itoa(outOf(100, part, odds.Deals)) + "%"
		}
		return b
	}
	step := r.notebookStep(ctx, look, boxAt, func(card, holder int) puzzle.Inspection {
		part, fact := words.Big(odds.Holding[card][holder]), r.Holders[holder].Does("has")+" "+r.Cards[card]
		return puzzle.Inspection{Text: fmt.Sprintf("In %s of %s, %s: %s.", part, deals, fact, chance(card, holder))}
	})
	envelope := certain.Has[r.Envelope()]
	step.Tells = odds.Deals.Cmp(final.Deals) == 0 || envelope != 0 && envelope == final.Certain().Has[r.Envelope()]
	step.Notable = r.notable[events]
	step.Code = func() (puzzle.Code, error) { return r.code(ctx, events, odds.Deals) }
	ramp := scene.Key{Symbol: scene.Ramp, Role: scene.Tint(0), Text: "chance", Low: "0", High: "100%"}
	step.Legend = slices.Insert(step.Legend, 0, ramp)

	line := ""
	step.Line = puzzle.StartLine
	step.Sentence = "Before anything is seen, there are " + deals + ", all taken as equally likely."
	if events > 0 {
		e := r.Events[events-1]
		line = strconv.Itoa(e.Line)
		step.Line = "count"
		step.Sentence = fmt.Sprintf("Line %s: %s. That leaves %s.", line, r.tell(e), deals)
		if e.Cards != 0 { // a hand may be empty
			step.Focus = puzzle.FocusOn(spotsOf(e.Holder, e.Cards)[0])
		}
	}
	step.Fields = func() []string {
		var counts []string
		for card, name := range r.Cards {
			counts = append(counts, name+": "+odds.Holding[card][r.Envelope()].String())
		}
		return []string{line, odds.Deals.String(), strings.Join(counts, "; ")}
	}
	step.Sheets["notebook"] = func() puzzle.Sheet {
		notes := []string{"The details give each chance's number of deals."}
		return puzzle.Sheet{Table: r.table(chance), Notes: notes, Details: r.oddsTable(odds)}
	}
	return step, nil
}
