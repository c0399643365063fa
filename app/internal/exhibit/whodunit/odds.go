package whodunit

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/scene"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/whodunit"
)

// An oddsRun is part 2: the odds after each event, counted when first asked for.
type oddsRun struct {
	*log
	progress func(float64, string)
}

func (r *oddsRun) Steps() *big.Int   { return big.NewInt(int64(len(r.Events))) }
func (r *oddsRun) Columns() []string { return []string{"line", "deals", "in_envelope"} }

func (r *oddsRun) At(ctx context.Context, number *big.Int, look exhibit.Look) (exhibit.Moment, error) {
	events := int(number.Int64())
	odds, err := r.oddsAfter(ctx, events, r.progress)
	if err != nil {
		return exhibit.Moment{}, err
	}
	m := r.moment(look, 0, func(card, holder int) box {
		share := perMille(odds.Holding[card][holder], odds.Deals)
		if share == 0 || share == 1000 {
			return box{has: share == 1000, lacks: share == 0}
		}
		return box{role: scene.Heat(float64(share) / 1000), text: strconv.Itoa(max(1, min(99, (share+5)/10))) + "%"}
	}, func(card, holder int) exhibit.Inspection {
		part := odds.Holding[card][holder]
		return exhibit.Inspection{Text: fmt.Sprintf("In %s of %s, %s has %s: %s.",
			words.Big(part), words.BigCount(odds.Deals, "deal"), r.Holders[holder].Name, r.Cards[card], percent(part, odds.Deals))}
	})
	line := ""
	if m.Sentence = fmt.Sprintf("Before anything is seen, there are %s, all taken as equally likely.", words.BigCount(odds.Deals, "deal")); events > 0 {
		line = strconv.Itoa(r.Events[events-1].Line)
		m.Sentence = fmt.Sprintf("Line %s: %s. That leaves %s.", line, r.tell(r.Events[events-1]), words.BigCount(odds.Deals, "deal"))
	}
	m.Legend = slices.Concat(scene.Legend{{Symbol: scene.Ramp, Text: "chance", Low: "0", High: "100%"}}, markKeys)
	m.Fields = func() []string {
		var counts []string
		for card, name := range r.Cards {
			counts = append(counts, name+": "+odds.Holding[card][r.Envelope()].String())
		}
		return []string{line, odds.Deals.String(), strings.Join(counts, "; ")}
	}
	m.Sheets["notebook"] = func() exhibit.Sheet {
		return exhibit.Sheet{Notes: []string{"Each chance, with its number of deals."}, Table: r.oddsTable(odds)}
	}
	return m, nil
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
