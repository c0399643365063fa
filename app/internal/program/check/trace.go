package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// Trace compares what someone's program printed with our steps.
func Trace(ctx context.Context, p *player.Player, trace string) (Report, error) {
	if verdict, isOurs, err := compareOurForm(ctx, p, trace); isOurs || err != nil {
		return Report{Verdict: verdict}, err
	}
	comparer, ok := p.Input.(puzzle.Comparer)
	if !ok {
		return Report{}, errors.New("this puzzle has no traces to compare")
	}
	verdict, err := comparer.Compare(ctx, p.Settings, trace)
	if err == nil && !verdict.Right {
		if without, ok := withoutAnswers(ctx, p, trace); ok {
			other, err := comparer.Compare(ctx, p.Settings, without)
			if err == nil && (other.Agreed > verdict.Agreed || other.Right && other.Agreed == verdict.Agreed) {
				verdict = other
				verdict.Notes[0] += " What looks like an answer, above or below, is left out."
			}
		}
	}
	forms := strings.Join(p.Puzzle.TraceForms, "\n  ")
	switch {
	case errors.Is(err, puzzle.ErrUnreadable):
		err = fmt.Errorf("%w; these forms can:\n  %s", err, forms)
	case err == nil && !verdict.Right && verdict.Agreed == 0:
		verdict.Notes[0] += " That may not be its form, since not even its first item agrees. To be sure, print one of these:\n  " + forms
	}
	return Report{Verdict: verdict}, errors.Join(err, ctx.Err())
}

var answerLabel = words.Pattern(`(?i)\b(part|answer|result|solution)`)

// withoutAnswers blanks the lines at either end of a trace that give an answer, and keeps the others' numbers.
func withoutAnswers(ctx context.Context, p *player.Player, trace string) (string, bool) {
	const mostAtEachEnd = 2
	lines := strings.Split(trace, "\n")
	var numbered []int
	for i, line := range lines {
		if strings.ContainsFunc(line, unicode.IsDigit) {
			numbered = append(numbered, i)
		}
	}
	if len(numbered) < 2 {
		return "", false
	}
	answers := bothAnswers(ctx, p)
	usual := wordingOf(lines[numbered[len(numbered)/2]])
	changed := false
	for range 2 {
		for _, i := range numbered[:min(mostAtEachEnd, len(numbered)-1)] {
			line := strings.TrimSpace(lines[i])
			_, isBare := puzzle.ParseNumber(line)
			standsOut := wordingOf(line) != usual && (isBare || answerLabel().MatchString(line))
			if !standsOut && !slices.Contains(answers, line) {
				break
			}
			lines[i] = ""
			changed = true
		}
		slices.Reverse(numbered)
	}
	return strings.Join(lines, "\n"), changed
}

// wordingOf is a line without its figures.
func wordingOf(line string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) || unicode.IsSpace(r) || r == '-' {
			return -1
		}
		return r
	}, line)
}

func bothAnswers(ctx context.Context, p *player.Player) (answers []string) {
	for _, part := range []*player.Player{p, p.OtherPart()} {
		if answer, err := part.Solve(ctx); err == nil && answer.Text != "" {
			answers = append(answers, answer.Text)
		}
	}
	return answers
}
