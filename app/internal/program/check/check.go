// Package check answers "why is my answer wrong?": it judges an answer, names
// the mistakes that give it, and shrinks an input on which they show.
package check

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/puzzle"
)

// A Report is a verdict, and the mistakes that are consistent with it.
type Report struct {
	puzzle.Verdict
	Findings []Finding
	// Withheld says that there were figures, and that some have been taken out.
	Withheld bool `json:",omitempty"`
}

// Hiding takes out the figures that are hidden: all of them, or those that would give the answer away.
func (r Report) Hiding(ctx context.Context, p *player.Player, hidden player.Hidden) (Report, error) {
	r.Findings = slices.Clone(r.Findings)
	partings := []*puzzle.Difference{&r.Difference}
	for i := range r.Findings {
		partings = append(partings, &r.Findings[i].Difference)
	}
	for _, parting := range partings {
		hides, err := isHidden(ctx, p, *parting, hidden)
		if err != nil {
			return Report{}, err
		}
		if hides {
			*parting = puzzle.Difference{}
			r.Withheld = true
		}
	}
	return r, nil
}

func isHidden(ctx context.Context, p *player.Player, parting puzzle.Difference, hidden player.Hidden) (bool, error) {
	step, hasStep := puzzle.ParseNumber(parting.Step)
	switch {
	case hidden == player.HideNothing || parting.Figures == "" && !hasStep:
		return false, nil
	case hidden == player.HideSteps || parting.Tells:
		return true, nil
	case !hasStep:
		return false, nil
	}
	question := p.Question
	question.Method = "" // a parting's step is one of the default method's
	question, err := question.Resolve(p.Puzzle)
	if err != nil {
		return true, err
	}
	return p.With(question).Tells(ctx, step)
}

// A Finding is a mistake that gives the person's answer.
type Finding struct {
	ID, Name, Why string
	NoSmallTest   bool `json:",omitempty"`
	puzzle.Difference
}

// Judge gives the verdict on an answer.
func Judge(ctx context.Context, p *player.Player, theirs string) (puzzle.Verdict, error) {
	if judge, ok := p.Input.(puzzle.Judge); ok {
		return judge.Judge(ctx, p.Settings, theirs)
	}
	right, err := p.Solve(ctx)
	if err != nil {
		return puzzle.Verdict{}, err
	}
	return puzzle.JudgeNumber(theirs, right)
}

// Answer judges an answer and, if it is wrong, runs every mistake on the input.
func Answer(ctx context.Context, p *player.Player, theirs string) (Report, error) {
	verdict, err := Judge(ctx, p, theirs)
	report := Report{Verdict: verdict}
	if err != nil || verdict.Right {
		return report, err
	}
	settings := p.Settings
	settings.Sought = verdict.Theirs
	var withOverflow []Finding
	for _, mistake := range p.Puzzle.Mistakes {
		rangeNamed := slices.ContainsFunc(report.Findings, func(f Finding) bool { return f.NoSmallTest })
		if !puzzle.InPart(mistake.Parts, p.Question.Part) || mistake.OfRange && rangeNamed {
			continue
		}
		slips := mistake.Run(ctx, p.Input, settings)
		if err := ctx.Err(); err != nil {
			return Report{}, err
		}
		form, overflows := formThatGives(slips, verdict.Theirs)
		if form < 0 || overflows && mistake.OfRange {
			continue
		}
		finding := Finding{
			ID:          mistake.ID,
			Name:        mistake.Name,
			Why:         mistake.Why,
			NoSmallTest: mistake.OfRange,
			Difference:  slips[form].Difference(),
		}
		if overflows {
			finding.Name += ", in a 32-bit integer"
			finding.Why += " The count also outgrows 32 bits, and wraps round."
			withOverflow = append(withOverflow, finding)
		} else {
			report.Findings = append(report.Findings, finding)
		}
	}
	// One mistake is likelier than two.
	if report.Findings == nil {
		report.Findings = withOverflow
	}
	if report.Findings == nil {
		report.Notes = append(report.Notes, "None of the mistakes we know gives that answer on this input.")
	}
	return report, ctx.Err()
}

// formThatGives finds the slip with some answer, as it is or else in 32 bits. It returns -1 if there is none.
func formThatGives(slips []puzzle.WrongAnswer, theirs string) (form int, overflows bool) {
	if form := slices.IndexFunc(slips, func(s puzzle.WrongAnswer) bool { return s.Answer == theirs }); form >= 0 {
		return form, false
	}
	return slices.IndexFunc(slips, func(s puzzle.WrongAnswer) bool {
		n, ok := puzzle.ParseNumber(s.Answer)
		if !ok {
			return false
		}
		low := uint32(n.And(n, big.NewInt(math.MaxUint32)).Uint64())
		return theirs == fmt.Sprint(low) || theirs == fmt.Sprint(int32(low))
	}), true
}
