package conformance

import (
	"cmp"
	"iter"
	"math/big"
	"slices"
	"strconv"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
)

// Fields is one line of a trace, by column.
type Fields map[string]string

// An Oracle is what a puzzle's steps are held to. It is written in the
// puzzle's test, from the solver's own iterators, and shares no code with the run.
type Oracle struct {
	// Steps yields some of the fields of each step, from step 0.
	Steps func(text string, s puzzle.Settings) iter.Seq[Fields]
	// Answer reads the answer off the last step.
	Answer func(s puzzle.Settings, fields Fields, last puzzle.Step) string
}

// stepsAreTheSolvers steps through the start of a run, then seeks within it, and then to the end.
func (s subject) stepsAreTheSolvers(oracle Oracle) {
	const mostSteps = 2000
	var want []Fields
	for fields := range oracle.Steps(s.Text, s.Settings) {
		if want = append(want, fields); len(want) == mostSteps {
			break
		}
	}
	if s.length(mostSteps) != len(want) {
		s.Fatalf("the last step is %v, where the solver's is %d", s.run.Steps(), len(want)-1)
	}
	compare := func(how string, number int) {
		got := s.fieldsOf(s.step(number))
		for column, value := range want[number] {
			if ours, found := got[column]; !found || ours != value {
				s.Fatalf("step %d, %s, has %s %q, where the solver has %q", number, how, column, ours, value)
			}
		}
	}
	for number := range min(len(want), 300) {
		compare("stepped to", number)
	}
	for _, number := range shuffled(len(want), 60) {
		compare("sought", number)
	}

	last, err := s.At(s.Context(), s.run.Steps())
	must(s, err)
	if got := oracle.Answer(s.Settings, s.fieldsOf(last), last); s.answer.Text != "" && got != s.answer.Text {
		s.Errorf("the last step comes to %q, where the answer is %q", got, s.answer.Text)
	}
}

func (s subject) fieldsOf(step puzzle.Step) Fields {
	fields, values := Fields{}, step.Fields()
	if step.Sentence == "" || len(values) != len(s.run.Columns()) {
		s.Fatalf("a step has the sentence %q and the fields %q", step.Sentence, values)
	}
	for i, column := range s.run.Columns() {
		fields[column] = values[i]
	}
	return fields
}

// notablesAreFound holds the keys that go to notable steps to what each step says of itself.
func (s subject) notablesAreFound() {
	var notable []string
	seen := s.length(400)
	for number := range seen {
		if s.step(number).Notable != "" {
			notable = append(notable, strconv.Itoa(number))
		}
	}
	frame := s.frame(player.FrameRequest{Step: "0"})
	for i, want := range notable {
		if frame.Next != want || i > 1 && frame.Previous != notable[i-2] {
			s.Fatalf("step %s lies between %q and %q of %v", frame.Step, frame.Previous, frame.Next, notable)
		}
		frame = s.frame(player.FrameRequest{Step: want})
	}
	goesRound := notable != nil && frame.Next == notable[0]
	if next, err := strconv.Atoi(frame.Next); err == nil && next < seen && !goesRound {
		s.Fatalf("step %s leads to %s, where the notable steps are %v", frame.Step, frame.Next, notable)
	}
	timeline, err := s.Timeline(s.Context())
	must(s, err)
	if (timeline.Ticks == nil) != (frame.Next == "") || !slices.IsSorted(timeline.Ticks) {
		s.Errorf("the timeline is %v, and the next notable step %q", timeline, frame.Next)
	}
}

// outlinesHaveNoGaps asks for the page of some steps, and then unfolds all of it.
func (s subject) outlinesHaveNoGaps() {
	for _, around := range s.someSteps() {
		page := player.Page{Around: cmp.Or(around, s.run.Steps().String())}
		folded := s.checkOutline(page)
		for _, row := range folded.Rows {
			if row.Last != "" {
				page.Unfolded = append(page.Unfolded, row.Step)
			}
		}
		unfolded := s.checkOutline(page)
		if unfolded.Later != folded.Later || page.Unfolded != nil && len(unfolded.Rows) <= len(folded.Rows) {
			s.Errorf("unfolding %v turns %+v into %+v", page.Unfolded, folded, unfolded)
		}
	}
}

func (s subject) checkOutline(page player.Page) player.Outline {
	outline, err := s.Outline(s.Context(), page, s.Settings.Options, player.HideNothing)
	must(s, err)
	first := numberOf(outline.Rows[0].Step)
	next := first
	for _, row := range outline.Rows {
		if row.Step != next.String() || (row.Last == "") == (row.Sentence == "") {
			s.Fatalf("the row %+v comes where step %v should", row, next)
		}
		next = after(numberOf(cmp.Or(row.Last, row.Step)))
	}
	if around := numberOf(page.Around); around.Cmp(first) < 0 || around.Cmp(next) >= 0 {
		s.Errorf("the page around step %v runs from %v to before %v", around, first, next)
	}
	return outline
}

func numberOf(step string) *big.Int {
	number, _ := doc.ParseStep(step)
	return number
}

func after(step *big.Int) *big.Int { return new(big.Int).Add(step, big.NewInt(1)) }
