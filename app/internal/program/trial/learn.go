package trial

import (
	"cmp"
	"slices"

	"example.com/workings/app/internal/program/check"
	"example.com/workings/app/internal/puzzle"
)

// learn finds the way in which the program takes its input, and the place of its answer.
func (t *tester) learn() {
	t.stage = "learning from"
	t.way = try(t.program.Usual)
	t.place = nil
	t.realSize = false
	t.unmoved = false
	small := t.probes(t.question.Puzzle.Trials.Inputs)
	if t.Alone || len(small) == 0 {
		t.learnAlone()
		return
	}
	t.fitLayout(t.way, small[0])
	first := t.sample(t.way, small[0])
	ways := []*triedWay{t.way}
	if t.learnFrom(ways, small) || t.err != nil {
		return
	}
	if t.program.Others != nil {
		for _, way := range t.program.Others(t.ctx, first.run) {
			ways = append(ways, try(way))
		}
	}
	if !t.learnFrom(ways[1:], small) && !t.learnAtRealSize(ways, first) {
		t.learnFromNoResponse(first)
	}
}

// learnAtRealSize is for a program that has taken no notice of a small input.
func (t *tester) learnAtRealSize(ways []*triedWay, small sample) bool {
	if small.run.Failed == Hang {
		return false
	}
	large := t.probes(t.question.Puzzle.Trials.RealSize)
	if large != nil && small.run.Failed == "" {
		large = append(large, small.Trial) // a fault may give one answer to all inputs of a size
	}
	learnt := large != nil && t.learnFrom(ways, large)
	if learnt && t.way.runs[t.shaped(t.way, small.Trial)].Failed == Crash {
		t.realSize = true
		t.note("It copes only with inputs of real size, so no smaller one is tried.")
	}
	return learnt
}

// probes picks a few early inputs whose answers cannot be taken for each other, or for the person's.
func (t *tester) probes(inputs puzzle.Texts) []*check.Trial {
	const wanted = 3
	var telling, others []*check.Trial
	seen := map[string]bool{}
	for trial := range t.fair(inputs) {
		switch {
		case seen[trial.Right] || t.own != nil && trial.Right == t.own.Right:
		case len(trial.Right) > 1:
			telling = append(telling, trial)
		default:
			others = append(others, trial)
		}
		seen[trial.Right] = true
		if len(telling) == wanted {
			break
		}
	}
	all := append(telling, others...)
	return all[:min(wanted, len(all))]
}

func (t *tester) learnFrom(ways []*triedWay, probes []*check.Trial) bool {
	for _, way := range ways {
		t.fitLayout(way, probes[0])
		var samples []sample
		for _, trial := range probes {
			samples = append(samples, t.sample(way, trial))
			if samples[len(samples)-1].run.Failed == Hang {
				break
			}
		}
		if t.responds(way, samples) {
			t.way = way
			t.note("It takes its input %s.", cmp.Or(samples[0].run.From, way.How))
			t.learnPlace(samples)
			return true
		}
	}
	return false
}

// responds reports whether the runs on some probes show any sign of having read them.
func (t *tester) responds(way *triedWay, samples []sample) bool {
	first := samples[0]
	if slices.ContainsFunc(samples, func(s sample) bool { return s.run.Failed != first.run.Failed }) {
		return true
	}
	if !differ(samples, first) || t.echoOwn(samples) {
		return false
	}
	// What changes from one run to the next on the same input, as a timing does, proves nothing.
	again := t.run(try(way.Way), first.Trial, t.shaped(way, first.Trial))
	return differ(samples, t.newSample(first.Trial, again))
}

// differ reports whether a place on which the first sample and its repeat agree holds something else in another.
func differ(samples []sample, repeat sample) bool {
	if len(samples[0].printed) == 0 {
		return len(withAnswers(samples)) > 0
	}
	for at, first := range samples[0].at {
		changes := func(s sample) bool { return s.at[at].text != first.text }
		if !changes(repeat) && slices.ContainsFunc(samples, changes) {
			return true
		}
	}
	return false
}

// echoOwn reports whether every run answered the person's input in place of its own.
func (t *tester) echoOwn(samples []sample) bool {
	if t.own == nil {
		return false
	}
	at := choose(t.ctx, samples)
	answersOther := func(s sample) bool { return !accepts(t.ctx, t.own, s.at[*at].text) }
	return at != nil && !slices.ContainsFunc(samples, answersOther)
}

func (t *tester) learnPlace(samples []sample) {
	if t.own != nil && samples[len(samples)-1].run.Failed != Hang {
		samples = append(samples, t.sample(t.way, t.own))
	}
	t.place = choose(t.ctx, samples)
	for _, s := range samples {
		answer, ok := t.answerIn(s)
		if !ok || s.Trial == t.own || t.spoils(s.Trial) {
			continue
		}
		t.note("Its answer is read %s %q.", answer.where(), t.quotableAround(answer))
		if t.place != nil && answersOtherPart(t.ctx, samples, *t.place) {
			t.otherPart = 3 - t.question.Question.Part
			t.note("That is the answer to part %d.", t.otherPart)
		}
		return
	}
}

// learnFromNoResponse tells a program that ignores its input from one that fails on them all.
func (t *tester) learnFromNoResponse(probe sample) {
	answer, answered := t.answerIn(probe)
	ownIsRight := t.own != nil && probe.run.Failed != Hang && t.outcome(t.own) == ""
	switch {
	case len(answer.text) > 1 || answered && ownIsRight: // no real input has a shorter answer, so that is a fault's
		t.note("It gives the same answer whatever input it is handed, so it is judged on yours alone.")
	case ownIsRight && probe.run.Failed == Crash:
		t.note("It stops on every input but yours (%s), so it is judged on yours alone.", t.crashOf(probe.run))
	case ownIsRight:
		t.note("It answers no input but yours, so it is judged on yours alone.")
	default:
		t.unmoved = true
		return
	}
	t.learnAlone()
}

func (t *tester) learnAlone() {
	if t.own == nil {
		t.ok(ErrIgnoresInput)
		return
	}
	t.Alone = true
	if answer, ok := t.answerIn(t.sample(t.way, t.own)); ok && t.Reveal {
		t.note("Its answer is read from the line %q.", t.quotable(answer.line))
	} else if ok && answer.column > 0 {
		t.note("Its answer is read from the line %q.", t.quotable(answer.line[:answer.column])+"…")
	}
}
