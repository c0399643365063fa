package trial

import (
	"context"
	"slices"
	"strings"

	"example.com/workings/app/internal/program/check"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// A place is where a program prints something, whatever its input.
type place struct {
	label string
	part  int
	// index is among those with that label and part: from 0 at the start, or from -1 at the end.
	index int
}

// A sample is a run, with all that it printed which could be an answer.
type sample struct {
	*check.Trial
	run     Run
	printed []printed
	places  []place // the likelier of two comes later
	at      map[place]printed
	total   map[place]int // for each label and part
}

func (t *tester) newSample(trial *check.Trial, run Run) sample {
	s := sample{Trial: trial, run: run, at: map[place]printed{}, total: map[place]int{}}
	find := numbersIn
	if !wantsNumber(trial) {
		find = func(output string) []printed { return picksIn(output, trial.Puzzle.Trials.Answer) }
	}
	for _, output := range []string{run.Output, run.Errors} {
		switch {
		case run.Failed != "" || s.printed != nil:
		case t.AnswerAfter != "":
			s.printed = firstAfter(output, t.AnswerAfter, find)
		default:
			s.printed = find(output)
		}
	}
	for _, p := range s.printed {
		s.total[place{label: p.label, part: p.part}]++
	}
	seen := map[place]int{}
	for _, p := range s.printed {
		kind := place{label: p.label, part: p.part}
		for _, index := range []int{seen[kind], seen[kind] - s.total[kind]} {
			at := place{p.label, p.part, index}
			s.places = append(s.places, at)
			s.at[at] = p
		}
		seen[kind]++
	}
	return s
}

// answerIn looks in the place that was learnt or, if this output lacks it, in the likeliest.
func (t *tester) answerIn(s sample) (printed, bool) {
	if t.place != nil {
		if p, ok := s.at[*t.place]; ok {
			return p, true
		}
	}
	if at := choose(t.ctx, []sample{s}); at != nil {
		return s.at[*at], true
	}
	return printed{}, false
}

// choose picks the place of the answer, from runs that may all be wrong. It returns nil if none printed any.
func choose(ctx context.Context, samples []sample) (best *place) {
	samples = withAnswers(samples)
	if len(samples) == 0 {
		return nil
	}
	others := otherAnswers(ctx, samples)
	bestScore := -1
	for _, at := range samples[0].places {
		score := 0
		for _, sign := range signsOf(ctx, samples, others, at) {
			score *= 2 // so that each outweighs all those after it
			if sign {
				score++
			}
		}
		if score >= bestScore {
			best = &at
			bestScore = score
		}
	}
	return best
}

var (
	timeWord    = words.Pattern(`(?i)\b(took|elapsed|time|duration|runtime)\b`)
	answerLabel = words.Pattern(`(?i)^\PL*((the|final)\s+)*(answer|result|solution)(\s+is)?\PL*$`)
)

// signsOf lists what speaks for a place being the answer's, the weightiest first.
func signsOf(ctx context.Context, samples []sample, others []string, at place) []bool {
	first := samples[0].at[at]
	part := samples[0].Question.Part
	var right, other, present, echoes int
	varies := len(samples) == 1
	for i, s := range samples {
		p, ok := s.at[at]
		if !ok {
			continue
		}
		present++
		varies = varies || p.text != first.text
		if p.text == strings.TrimSpace(s.Text) {
			echoes++
		}
		if accepts(ctx, s.Trial, p.text) {
			right++
		} else if sameNumber(p.text, others[i]) {
			other++
		}
	}
	_, whole := puzzle.ParseNumber(first.text)
	namedAsOther := first.named && first.part != part
	isOthers := other > 0 && other+right == len(samples)
	// A trace often passes through the right answer, whatever the program then says.
	kind := place{label: at.label, part: at.part}
	inTrace := at.index != -1 &&
		slices.ContainsFunc(samples, func(s sample) bool { return s.total[kind] != samples[0].total[kind] })
	return []bool{
		first.named && first.part == part && varies,
		answerLabel().MatchString(first.label) && varies && !isOthers && !namedAsOther && !inTrace,
		right == len(samples) && !namedAsOther && !inTrace,
		first.named && first.part == part,
		!namedAsOther,
		!timeWord().MatchString(first.label),
		present == len(samples),
		!isOthers,
		echoes < len(samples),
		first.part == part,
		right > 1 && !inTrace,
		varies,
		whole,
	}
}

func withAnswers(samples []sample) []sample {
	return slices.DeleteFunc(slices.Clone(samples), func(s sample) bool { return len(s.printed) == 0 })
}

// otherAnswers solves the other part of each sample. One that cannot be solved has "".
func otherAnswers(ctx context.Context, samples []sample) []string {
	answers := make([]string, len(samples))
	for i, s := range samples {
		if !wantsNumber(s.Trial) {
			continue
		}
		if answer, err := s.OtherPart().Solve(ctx); err == nil {
			answers[i] = answer.Text
		}
	}
	return answers
}

func answersOtherPart(ctx context.Context, samples []sample, at place) bool {
	samples = withAnswers(samples)
	wrong := false
	for i, other := range otherAnswers(ctx, samples) {
		if !sameNumber(samples[i].at[at].text, other) {
			return false
		}
		wrong = wrong || other != samples[i].Right
	}
	return wrong
}
