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
	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/player"
)

// A Report is a verdict, and the mistakes that are consistent with it.
type Report struct {
	exhibit.Verdict
	Findings []Finding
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
		if !exhibit.InPart(mistake.Parts, p.State.Part) {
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

// A Failure is an input on which a solver goes wrong.
type Failure struct{ Text, Right, Wrong string }

// A Solver stands for a suspect program. It returns a wrong answer that it gives
// for an input, or "" if it gives none.
type Solver func(p *player.Player) (wrong string, err error)

// Try asks p's question of another text, and returns the failure if there is one.
func Try(ctx context.Context, p *player.Player, text string, solver Solver) (*player.Player, *Failure, error) {
	trial, err := player.Open(ctx, p.Exhibit, link.State{Part: p.State.Part, Options: p.State.Options, Text: text})
	if err != nil {
		return nil, nil, err
	}
	wrong, err := solver(trial)
	if err != nil || wrong == "" {
		return trial, nil, errors.Join(err, ctx.Err())
	}
	right, err := trial.Solve(ctx)
	return trial, &Failure{text, right.Text, wrong}, err
}

// Shrink cuts a failing text down until no smaller one fails, or it has made
// budget tries. It returns nil if the text does not fail.
func Shrink(ctx context.Context, p *player.Player, text string, solver Solver, budget int) (*Failure, error) {
	p, smallest, err := Try(ctx, p, text, solver)
	if smallest == nil || err != nil || p.Exhibit.Trials.Smaller == nil {
		return smallest, err
	}
	tried := map[string]bool{link.Sum(text): true}
	for shrunk := true; shrunk; {
		shrunk = false
		for candidate := range p.Exhibit.Trials.Smaller(ctx, p.Input) {
			if len(tried) > budget {
				break
			}
			sum := link.Sum(candidate)
			if tried[sum] {
				continue
			}
			tried[sum] = true
			trial, failure, err := Try(ctx, p, candidate, solver)
			if err != nil {
				return nil, err
			}
			if failure != nil {
				p, smallest, shrunk = trial, failure, true
				break
			}
		}
	}
	return smallest, ctx.Err()
}

// Smallest shrinks p's input while a mistake still goes wrong on it, in the form
// that gave the person's answer.
func Smallest(ctx context.Context, p *player.Player, id, theirs string) (*Failure, error) {
	at := slices.IndexFunc(p.Exhibit.Mistakes, func(m exhibit.Mistake) bool { return m.ID == id })
	if at < 0 {
		return nil, fmt.Errorf("there is no mistake %q", id)
	}
	mistake := p.Exhibit.Mistakes[at]
	form := max(0, slices.IndexFunc(mistake.Run(ctx, p.Input, p.Settings), func(s exhibit.Slip) bool { return s.Answer == theirs }))
	return Shrink(ctx, p, p.State.Text, func(trial *player.Player) (string, error) {
		slips := mistake.Run(ctx, trial.Input, trial.Settings)
		if form >= len(slips) || slips[form].Answer == "" {
			return "", nil
		}
		verdict, err := Judge(ctx, trial, slips[form].Answer)
		if verdict.Right {
			return "", err
		}
		return slips[form].Answer, err
	}, 1500)
}
