package trial

import (
	"slices"

	"example.com/workings/app/internal/program/check"
	"example.com/workings/app/internal/puzzle"
)

// diagnose names the mistakes that a typed answer would be given, less those that other runs rule out.
// On a small input many mistakes give the same answer, so the person's own is used if it can be.
func (t *tester) diagnose(failed *check.Trial) []check.Finding {
	if t.own != nil && t.outcome(t.own) == Wrong {
		failed = t.own
	}
	findings := t.findings(failed)
	for i := range findings {
		findings[i].Difference = puzzle.Difference{}
	}
	if findings == nil || t.Alone || t.realSize {
		return findings
	}
	t.stage = "comparing with known mistakes on"
	for _, trial := range t.witnesses() {
		answer, answered := t.numberFor(trial)
		if !answered {
			break
		}
		findings = slices.DeleteFunc(findings, func(f check.Finding) bool { return !check.Gives(t.ctx, trial.Player, f.ID, answer) })
	}
	return findings
}

// findings is nil unless the program's answer is a wrong number.
func (t *tester) findings(trial *check.Trial) []check.Finding {
	answer, answered := t.numberFor(trial)
	if !answered {
		return nil
	}
	report, err := check.Answer(t.ctx, trial.Player, answer)
	t.ok(err)
	return report.Findings
}

func (t *tester) numberFor(trial *check.Trial) (string, bool) {
	answer, _ := t.answerIn(t.sample(t.way, trial))
	number, isWhole := puzzle.ParseNumber(answer.text)
	if !isWhole || !wantsNumber(trial) {
		return "", false
	}
	return number.String(), true
}

// witnesses are a few inputs of middling size: large enough to tell mistakes apart, and quick for a slow program.
func (t *tester) witnesses() (some []*check.Trial) {
	const wanted, apart = 3, 2
	all := slices.Collect(t.fair(t.question.Puzzle.Trials.Inputs))
	for i := len(all) / 2; i < len(all) && len(some) < wanted; i += apart {
		some = append(some, all[i])
	}
	return some
}
