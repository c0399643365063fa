package trial

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"example.com/workings/app/internal/program/check"
)

// learn finds the way in which the program takes its input, and the place of its answer.
func (h *hunter) learn(ctx context.Context) error {
	h.stage = "learning from"
	h.way = try(h.program.Usual)
	h.place = nil
	h.realSize = false
	h.unmoved = false
	small, err := h.probes(ctx, h.question.Puzzle.Trials.Inputs)
	if err != nil {
		return err
	}
	if h.Alone || len(small) == 0 {
		return h.learnAlone(ctx)
	}
	if err := h.fitLayout(ctx, h.way, small[0]); err != nil {
		return err
	}
	first, err := h.run(ctx, h.way, small[0], h.shaped(h.way, small[0]))
	if err != nil {
		return err
	}
	ways := []*triedWay{h.way}
	if learnt, err := h.learnFrom(ctx, ways, small); learnt || err != nil {
		return err
	}
	if h.program.Others != nil {
		for _, way := range h.program.Others(ctx, first) {
			ways = append(ways, try(way))
		}
	}
	if learnt, err := h.learnFrom(ctx, ways[1:], small); learnt || err != nil {
		return err
	}
	if first.Failed != Hang {
		large, err := h.probes(ctx, h.question.Puzzle.Trials.RealSize)
		if err != nil {
			return err
		}
		if large != nil && first.Failed == "" {
			large = append(large, small[0]) // a fault may give one answer to all inputs of a size
		}
		learnt, err := h.learnFrom(ctx, ways, large)
		if learnt && h.way.runs[h.shaped(h.way, small[0])].Failed == Crash {
			h.realSize = true
			h.note("It copes only with inputs of real size, so no smaller one is tried.")
		}
		if learnt || err != nil {
			return err
		}
	}
	return h.learnFromNoResponse(ctx, h.newSample(small[0], first))
}

// probes picks a few early inputs whose answers cannot be taken for each other, or for the person's.
func (h *hunter) probes(ctx context.Context, inputs func(context.Context) iter.Seq[string]) ([]*check.Trial, error) {
	const wanted = 3
	var telling, others []*check.Trial
	seen := map[string]bool{"": true}
	if h.own != nil {
		seen[h.own.Right] = true
	}
	for t, err := range check.FairTrials(ctx, h.question, inputs) {
		if err != nil {
			return nil, err
		}
		if seen[t.Right] {
			continue
		}
		seen[t.Right] = true
		if len(t.Right) > 1 {
			telling = append(telling, t)
		} else {
			others = append(others, t)
		}
		if len(telling) == wanted {
			break
		}
	}
	all := append(telling, others...)
	return all[:min(wanted, len(all))], nil
}

func (h *hunter) learnFrom(ctx context.Context, ways []*triedWay, probes []*check.Trial) (bool, error) {
	for _, way := range ways {
		if len(probes) == 0 {
			break
		}
		if err := h.fitLayout(ctx, way, probes[0]); err != nil {
			return false, err
		}
		samples, err := h.responses(ctx, way, probes)
		if err != nil {
			return false, err
		}
		if samples == nil {
			continue
		}
		h.way = way
		h.note("It takes its input %s.", cmp.Or(samples[0].run.From, way.How))
		return true, h.learnPlace(ctx, samples)
	}
	return false, nil
}

// responses returns the runs on some probes, or nil if they show no sign of having read them.
func (h *hunter) responses(ctx context.Context, way *triedWay, probes []*check.Trial) ([]sample, error) {
	var samples []sample
	for _, t := range probes {
		run, err := h.run(ctx, way, t, h.shaped(way, t))
		if err != nil {
			return nil, err
		}
		samples = append(samples, h.newSample(t, run))
		if run.Failed == Hang {
			break
		}
	}
	if len(samples) < 2 {
		return nil, nil
	}
	first := samples[0]
	if slices.ContainsFunc(samples, func(s sample) bool { return s.run.Failed != first.run.Failed }) {
		return samples, nil
	}
	if !differ(samples, first) || h.echoOwn(ctx, samples) {
		return nil, nil
	}
	// What changes from one run to the next on the same input, as a timing does, proves nothing.
	again, err := h.run(ctx, try(way.Way), first.Trial, h.shaped(way, first.Trial))
	if err != nil || !differ(samples, h.newSample(first.Trial, again)) {
		return nil, err
	}
	return samples, nil
}

// differ reports whether a place on which the first sample and its repeat agree holds something else in another.
func differ(samples []sample, repeat sample) bool {
	if len(samples[0].printed) == 0 {
		return slices.ContainsFunc(samples, func(s sample) bool { return len(s.printed) > 0 })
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
func (h *hunter) echoOwn(ctx context.Context, samples []sample) bool {
	if h.own == nil {
		return false
	}
	at := choose(ctx, samples)
	return at != nil &&
		!slices.ContainsFunc(samples, func(s sample) bool { return !accepts(ctx, h.own, s.at[*at].text) })
}

func (h *hunter) learnPlace(ctx context.Context, samples []sample) error {
	if h.own != nil && samples[len(samples)-1].run.Failed != Hang {
		run, err := h.run(ctx, h.way, h.own, h.shaped(h.way, h.own))
		if err != nil {
			return err
		}
		samples = append(samples, h.newSample(h.own, run))
	}
	h.place = choose(ctx, samples)
	for _, s := range samples {
		answer, ok := h.answerIn(ctx, s)
		if !ok || s.Trial == h.own || h.spoils(s.Trial) {
			continue
		}
		h.note("Its answer is read %s %q.", answer.where(), h.quotableAround(answer))
		if h.place != nil && answersOtherPart(ctx, samples, *h.place) {
			h.otherPart = 3 - h.question.Question.Part
			h.note("That is the answer to part %d.", h.otherPart)
		}
		break
	}
	return nil
}

// learnFromNoResponse tells a program that ignores its input from one that fails on them all.
func (h *hunter) learnFromNoResponse(ctx context.Context, probe sample) error {
	answer, answered := h.answerIn(ctx, probe)
	// No real input has so small an answer, so it is a fault's.
	fixedAnswer := answered && len(answer.text) > 1
	ownIsRight := false
	if h.own != nil && probe.run.Failed != Hang {
		outcome, _, err := h.judge(ctx, h.own, h.shaped(h.way, h.own))
		if err != nil {
			return err
		}
		ownIsRight = outcome == ""
	}
	switch {
	case fixedAnswer && h.own == nil:
		return ErrIgnoresInput
	case fixedAnswer || answered && ownIsRight:
		h.note("It gives the same answer whatever input it is handed, so it is judged on yours alone.")
	case ownIsRight && probe.run.Failed == Crash:
		h.note("It stops on every input but yours (%s), so it is judged on yours alone.", h.crashOf(probe.run))
	case ownIsRight:
		h.note("It answers no input but yours, so it is judged on yours alone.")
	default:
		h.unmoved = true
		return nil
	}
	h.Alone = true
	return h.learnAlone(ctx)
}

func (h *hunter) learnAlone(ctx context.Context) error {
	if h.own == nil {
		return ErrIgnoresInput
	}
	h.Alone = true
	run, err := h.run(ctx, h.way, h.own, h.shaped(h.way, h.own))
	if answer, ok := h.answerIn(ctx, h.newSample(h.own, run)); ok && h.Reveal {
		h.note("Its answer is read from the line %q.", h.quotable(answer.line))
	} else if ok && answer.column > 0 {
		h.note("Its answer is read from the line %q.", h.quotable(answer.line[:answer.column])+"…")
	}
	return err
}
