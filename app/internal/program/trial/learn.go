package trial

import (
	"cmp"
	"slices"

	"example.com/workings/app/internal/program/check"
	"example.com/workings/app/internal/puzzle"
)

// learn finds the way in which the program takes its input, and the place of its answer.
func (h *tester) learn() {
	h.stage = "learning from"
	h.way = try(h.program.Usual)
	h.place = nil
	h.realSize = false
	h.unmoved = false
	small := h.probes(h.question.Puzzle.Trials.Inputs)
	if h.Alone || len(small) == 0 {
		h.learnAlone()
		return
	}
	h.fitLayout(h.way, small[0])
	first := h.sample(h.way, small[0])
	ways := []*triedWay{h.way}
	if h.learnFrom(ways, small) || h.err != nil {
		return
	}
	if h.program.Others != nil {
		for _, way := range h.program.Others(h.ctx, first.run) {
			ways = append(ways, try(way))
		}
	}
	if !h.learnFrom(ways[1:], small) && !h.learnAtRealSize(ways, first) {
		h.learnFromNoResponse(first)
	}
}

// learnAtRealSize is for a program that has taken no notice of a small input.
func (h *tester) learnAtRealSize(ways []*triedWay, small sample) bool {
	if small.run.Failed == Hang {
		return false
	}
	large := h.probes(h.question.Puzzle.Trials.RealSize)
	if large != nil && small.run.Failed == "" {
		large = append(large, small.Trial) // a fault may give one answer to all inputs of a size
	}
	learnt := large != nil && h.learnFrom(ways, large)
	if learnt && h.way.runs[h.shaped(h.way, small.Trial)].Failed == Crash {
		h.realSize = true
		h.note("It copes only with inputs of real size, so no smaller one is tried.")
	}
	return learnt
}

// probes picks a few early inputs whose answers cannot be taken for each other, or for the person's.
func (h *tester) probes(inputs puzzle.Texts) []*check.Trial {
	const wanted = 3
	var telling, others []*check.Trial
	seen := map[string]bool{}
	for t := range h.fair(inputs) {
		switch {
		case seen[t.Right] || h.own != nil && t.Right == h.own.Right:
		case len(t.Right) > 1:
			telling = append(telling, t)
		default:
			others = append(others, t)
		}
		seen[t.Right] = true
		if len(telling) == wanted {
			break
		}
	}
	all := append(telling, others...)
	return all[:min(wanted, len(all))]
}

func (h *tester) learnFrom(ways []*triedWay, probes []*check.Trial) bool {
	for _, way := range ways {
		h.fitLayout(way, probes[0])
		var samples []sample
		for _, t := range probes {
			samples = append(samples, h.sample(way, t))
			if samples[len(samples)-1].run.Failed == Hang {
				break
			}
		}
		if h.responds(way, samples) {
			h.way = way
			h.note("It takes its input %s.", cmp.Or(samples[0].run.From, way.How))
			h.learnPlace(samples)
			return true
		}
	}
	return false
}

// responds reports whether the runs on some probes show any sign of having read them.
func (h *tester) responds(way *triedWay, samples []sample) bool {
	first := samples[0]
	if slices.ContainsFunc(samples, func(s sample) bool { return s.run.Failed != first.run.Failed }) {
		return true
	}
	if !differ(samples, first) || h.echoOwn(samples) {
		return false
	}
	// What changes from one run to the next on the same input, as a timing does, proves nothing.
	again := h.run(try(way.Way), first.Trial, h.shaped(way, first.Trial))
	return differ(samples, h.newSample(first.Trial, again))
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
func (h *tester) echoOwn(samples []sample) bool {
	if h.own == nil {
		return false
	}
	at := choose(h.ctx, samples)
	answersOther := func(s sample) bool { return !accepts(h.ctx, h.own, s.at[*at].text) }
	return at != nil && !slices.ContainsFunc(samples, answersOther)
}

func (h *tester) learnPlace(samples []sample) {
	if h.own != nil && samples[len(samples)-1].run.Failed != Hang {
		samples = append(samples, h.sample(h.way, h.own))
	}
	h.place = choose(h.ctx, samples)
	for _, s := range samples {
		answer, ok := h.answerIn(s)
		if !ok || s.Trial == h.own || h.spoils(s.Trial) {
			continue
		}
		h.note("Its answer is read %s %q.", answer.where(), h.quotableAround(answer))
		if h.place != nil && answersOtherPart(h.ctx, samples, *h.place) {
			h.otherPart = 3 - h.question.Question.Part
			h.note("That is the answer to part %d.", h.otherPart)
		}
		return
	}
}

// learnFromNoResponse tells a program that ignores its input from one that fails on them all.
func (h *tester) learnFromNoResponse(probe sample) {
	answer, answered := h.answerIn(probe)
	ownIsRight := h.own != nil && probe.run.Failed != Hang && h.outcome(h.own) == ""
	switch {
	case len(answer.text) > 1 || answered && ownIsRight: // no real input has a shorter answer, so that is a fault's
		h.note("It gives the same answer whatever input it is handed, so it is judged on yours alone.")
	case ownIsRight && probe.run.Failed == Crash:
		h.note("It stops on every input but yours (%s), so it is judged on yours alone.", h.crashOf(probe.run))
	case ownIsRight:
		h.note("It answers no input but yours, so it is judged on yours alone.")
	default:
		h.unmoved = true
		return
	}
	h.learnAlone()
}

func (h *tester) learnAlone() {
	if h.own == nil {
		h.ok(ErrIgnoresInput)
		return
	}
	h.Alone = true
	if answer, ok := h.answerIn(h.sample(h.way, h.own)); ok && h.Reveal {
		h.note("Its answer is read from the line %q.", h.quotable(answer.line))
	} else if ok && answer.column > 0 {
		h.note("Its answer is read from the line %q.", h.quotable(answer.line[:answer.column])+"…")
	}
}
