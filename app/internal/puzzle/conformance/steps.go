package conformance

import (
	"fmt"
	"iter"
	"math/big"
	"math/rand/v2"
	"testing"

	"example.com/workings/app/internal/player"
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
func stepsAreTheSolvers(t *testing.T, p *player.Player, oracle Oracle, answer puzzle.Answer) {
	const mostSteps = 2000
	run, err := p.Run(t.Context())
	must(t, err)
	at := func(step *big.Int) (Fields, puzzle.Step) {
		moment, err := run.At(t.Context(), step, puzzle.Look{Options: p.Settings.Options})
		must(t, err)
		fields, values := Fields{}, moment.Fields()
		if moment.Sentence == "" || len(values) != len(run.Columns()) {
			t.Fatalf("step %v has the sentence %q and the fields %q", step, moment.Sentence, values)
		}
		for i, column := range run.Columns() {
			fields[column] = values[i]
		}
		return fields, moment
	}

	var want []Fields
	for fields := range oracle.Steps(p.Text, p.Settings) {
		want = append(want, fields)
		if len(want) == mostSteps {
			break
		}
	}
	if order := run.Steps().Cmp(big.NewInt(int64(len(want) - 1))); order < 0 || order > 0 && len(want) < mostSteps {
		t.Fatalf("the last step is %v, where the solver's is %d", run.Steps(), len(want)-1)
	}
	compare := func(how string, step int) {
		got, _ := at(big.NewInt(int64(step)))
		for column, value := range want[step] {
			if ours, found := got[column]; !found || ours != value {
				t.Fatalf("step %d, %s, has %s %q, where the solver has %q", step, how, column, ours, value)
			}
		}
	}
	for step := range min(len(want), 300) {
		compare("stepped to", step)
	}
	for _, step := range shuffled(len(want), 60) {
		compare("sought", step)
	}

	fields, last := at(run.Steps())
	if got := oracle.Answer(p.Settings, fields, last); answer.Text != "" && got != answer.Text {
		t.Errorf("the last step comes to %q, where the answer is %q", got, answer.Text)
	}
}

func shuffled(count, most int) []int {
	return rand.New(rand.NewPCG(1, 1)).Perm(count)[:min(count, most)]
}

// seekingDrawsTheSame finds a picture or a sentence that depends on the steps shown before it.
func seekingDrawsTheSame(t *testing.T, stepped, sought *player.Player) {
	run, err := stepped.Run(t.Context())
	must(t, err)
	var pictures []string
	for step := int64(0); step <= 120 && run.Steps().Cmp(big.NewInt(step)) >= 0; step++ {
		_, svg := picture(t, stepped, player.FrameRequest{Step: fmt.Sprint(step), Width: 200, Height: 200})
		pictures = append(pictures, svg)
	}
	for _, step := range shuffled(len(pictures), 25) {
		if _, svg := picture(
			t,
			sought,
			player.FrameRequest{Step: fmt.Sprint(step), Width: 200, Height: 200},
		); svg != pictures[step] {
			t.Fatalf("step %d looks one way when sought, and another when stepped to", step)
		}
	}
}
