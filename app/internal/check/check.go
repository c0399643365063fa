// Package check answers "why is my answer wrong?": it judges an answer, names
// the mistakes that give it, and shrinks an input on which they show.
package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/player"
)

// A Report is a verdict, and the mistakes that are consistent with it.
type Report struct {
	exhibit.Verdict
	Findings []Finding
	// Withheld says that there were figures, and that they have been taken out.
	Withheld bool `json:",omitempty"`
}

// WithoutFigures takes out all that would give the answer away.
func (r Report) WithoutFigures() Report {
	r.Withheld = r.Withheld || r.Figures != "" || r.Findings != nil
	r.Parting = exhibit.Parting{}
	r.Findings = slices.Clone(r.Findings)
	for i := range r.Findings {
		r.Findings[i].Parting = exhibit.Parting{}
	}
	return r
}

// A Finding is a mistake that gives the person's answer.
type Finding struct {
	ID, Name, Why string
	exhibit.Parting
}

// Judge gives the verdict on an answer.
func Judge(ctx context.Context, p *player.Player, theirs string) (exhibit.Verdict, error) {
	if judge, ok := p.Input.(exhibit.Judge); ok {
		return judge.Judge(ctx, p.Settings, theirs)
	}
	right, err := p.Solve(ctx)
	if err != nil {
		return exhibit.Verdict{}, err
	}
	return exhibit.JudgeNumber(theirs, right)
}

// Answer judges an answer and, if it is wrong, runs every mistake on the input.
func Answer(ctx context.Context, p *player.Player, theirs string) (Report, error) {
	verdict, err := Judge(ctx, p, theirs)
	report := Report{Verdict: verdict}
	if err != nil || verdict.Right {
		return report, err
	}
	for _, mistake := range p.Exhibit.Mistakes {
		if !exhibit.InPart(mistake.Parts, p.Question.Part) {
			continue
		}
		slips := mistake.Run(ctx, p.Input, p.Settings)
		if err := ctx.Err(); err != nil {
			return Report{}, err
		}
		if i := slices.IndexFunc(slips, func(s exhibit.Slip) bool { return s.Answer == verdict.Theirs }); i >= 0 {
			report.Findings = append(report.Findings, Finding{mistake.ID, mistake.Name, mistake.Why, slips[i].Parting()})
		}
	}
	if report.Findings == nil {
		report.Notes = append(report.Notes, "None of the mistakes we know gives that answer on this input.")
	}
	return report, ctx.Err()
}

// Trace compares what someone's program printed with our steps.
func Trace(ctx context.Context, p *player.Player, trace string) (Report, error) {
	comparer, ok := p.Input.(exhibit.Comparer)
	if !ok {
		return Report{}, errors.New("this puzzle has no traces to compare")
	}
	verdict, err := comparer.Compare(ctx, p.Settings, trace)
	if errors.Is(err, exhibit.ErrUnreadable) {
		err = fmt.Errorf("%w; these forms can:\n  %s", err, strings.Join(p.Exhibit.TraceForms, "\n  "))
	}
	return Report{Verdict: verdict}, errors.Join(err, ctx.Err())
}
