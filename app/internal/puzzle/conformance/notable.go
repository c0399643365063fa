package conformance

import (
	"math/big"
	"slices"
	"strconv"
	"testing"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
)

// notablesAreFound holds the keys that go to notable steps to what each step says of itself.
func notablesAreFound(t *testing.T, p *player.Player) {
	const mostSteps = 400
	run, err := p.Run(t.Context())
	must(t, err)
	var notable []string
	last := int64(0)
	for step := int64(0); step <= mostSteps && run.Steps().Cmp(big.NewInt(step)) >= 0; step++ {
		moment, err := run.At(t.Context(), big.NewInt(step), puzzle.Look{Options: p.Settings.Options})
		must(t, err)
		if moment.Notable != "" {
			notable = append(notable, strconv.FormatInt(step, 10))
		}
		last = step
	}

	from := "0"
	for i, want := range notable {
		frame, _ := picture(t, p, player.FrameRequest{Step: from})
		if frame.Next != want || i > 1 && frame.Previous != notable[i-2] {
			t.Fatalf(
				"step %s lies between %q and %q, where the notable steps are %v",
				from,
				frame.Previous,
				frame.Next,
				notable,
			)
		}
		from = want
	}
	frame, _ := picture(t, p, player.FrameRequest{Step: from})
	if next, ok := doc.ParseStep(
		frame.Next,
	); ok && next.Cmp(big.NewInt(last)) <= 0 &&
		(notable == nil || frame.Next != notable[0]) {
		t.Fatalf("step %s leads to %s, where the notable steps are %v", from, frame.Next, notable)
	}
	timeline, err := p.Timeline(t.Context())
	must(t, err)
	if (timeline.Ticks == nil) != (frame.Next == "") || !slices.IsSorted(timeline.Ticks) {
		t.Errorf("the timeline is %v, and the next notable step %q", timeline, frame.Next)
	}
}

// outlinesHaveNoGaps asks for the page of some steps, and then unfolds all of it.
func outlinesHaveNoGaps(t *testing.T, p *player.Player) {
	run, err := p.Run(t.Context())
	must(t, err)
	for _, around := range append(someSteps(t, p)[:3], run.Steps().String()) {
		page := player.Page{Around: around}
		folded := checkOutline(t, p, page)
		for _, row := range folded.Rows {
			if row.Last != "" {
				page.Unfolded = append(page.Unfolded, row.Step)
			}
		}
		unfolded := checkOutline(t, p, page)
		if unfolded.Later != folded.Later || page.Unfolded != nil && len(unfolded.Rows) <= len(folded.Rows) {
			t.Errorf("unfolding %v turns %+v into %+v", page.Unfolded, folded, unfolded)
		}
	}
}

func checkOutline(t *testing.T, p *player.Player, page player.Page) player.Outline {
	outline, err := p.Outline(t.Context(), page, p.Settings.Options, player.HideNothing)
	must(t, err)
	number := func(step string) *big.Int {
		n, _ := doc.ParseStep(step)
		return n
	}
	first := number(outline.Rows[0].Step)
	next := first
	for _, row := range outline.Rows {
		if row.Step != next.String() || (row.Last == "") == (row.Sentence == "") {
			t.Fatalf("the row %+v comes where step %v should", row, next)
		}
		if row.Last != "" {
			next = number(row.Last)
		}
		next = new(big.Int).Add(next, big.NewInt(1))
	}
	if around := number(page.Around); around.Cmp(first) < 0 || around.Cmp(next) >= 0 {
		t.Errorf("the page around step %v runs from %v to before %v", around, first, next)
	}
	return outline
}
