package trial

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/program/check"
	"example.com/workings/app/internal/puzzle"
)

// A Result is the smallest failure found, if any was.
type Result struct {
	Runs    int
	Notes   []string
	Outcome Outcome
	// Failure has no Right if that would give away the answer to the person's input.
	Failure   *check.Failure
	Hidden    bool
	OnOwn     bool // the failure is on their own input
	Alone     bool // no other could be tried
	OtherPart int  // the one that it answers, if that is not the one asked

	// These are of the run that failed.
	Handed  string // the input, spelt as the program is used to
	Printed string // its last lines, unless the failure is Hidden
	Line    int
}

// ErrIgnoresInput reports a program that could be judged only on its owner's input.
var ErrIgnoresInput = errors.New("the program gives the same answer whatever input it is handed")

// How many smaller inputs are tried. Each try of a hang costs the whole time limit.
const shrinkRuns, shrinkHangs = 300, 6

type hunter struct {
	Options
	program  Program
	question *player.Player
	own      *check.Trial // nil if there is none to judge by
	runs     int
	hasHung  bool
	stage    string

	// These are learnt.
	way       *triedWay
	place     *place
	realSize  bool // it copes with no other
	unmoved   bool // it fails alike on every input
	otherPart int
	notes     []string

	noFinalNewline bool
}

// Hunt tries growing inputs, and then the person's own, until the program fails
// on one. Then it shrinks that, keeping to the same outcome.
func Hunt(ctx context.Context, p *player.Player, program Program, options Options) (Result, error) {
	h := &hunter{Options: options, program: program, question: p}
	if options.Own {
		own, err := check.NewTrial(ctx, p)
		if err != nil {
			return Result{}, err
		}
		if own.Right != "" {
			h.own = own
		}
	}
	result, err := h.hunt(ctx)
	result.Runs = h.runs
	result.Notes = h.notes
	result.Alone = h.Alone
	result.OtherPart = h.otherPart
	return result, errors.Join(err, ctx.Err())
}

func (h *hunter) hunt(ctx context.Context) (Result, error) {
	if err := h.learn(ctx); err != nil {
		return Result{}, err
	}
	h.stage = "trying"
	failed, outcome, err := h.firstFailure(ctx, h.trials(ctx))
	if failed == nil || err != nil {
		return Result{}, err
	}
	if h.Alone {
		h.note("This verdict holds only if that is the input which the program reads.")
		return h.report(ctx, failed)
	}
	if without, err := h.wantsNoFinalNewline(ctx, failed); err != nil {
		return Result{}, err
	} else if without {
		h.noFinalNewline = true
		h.notes = []string{"It fails when its input ends with a newline, so none does."}
		return h.hunt(ctx)
	}
	if excused, err := h.rightAtRealSize(ctx, failed, outcome); excused || err != nil {
		return Result{}, err
	}
	if overflows, err := h.overflows(ctx, failed, outcome); err != nil {
		return Result{}, err
	} else if overflows {
		return h.report(ctx, failed)
	}
	smallest, err := h.shrink(ctx, failed, outcome)
	if err != nil {
		return Result{}, err
	}
	return h.report(ctx, smallest)
}

// trials yields the inputs to try. Those that would give the person's answer away come last.
func (h *hunter) trials(ctx context.Context) iter.Seq2[*check.Trial, error] {
	inputs := h.question.Puzzle.Trials.Inputs
	if h.realSize {
		inputs = h.question.Puzzle.Trials.RealSize
	}
	if h.Alone {
		inputs = nil
	}
	return func(yield func(*check.Trial, error) bool) {
		var last []*check.Trial
		if h.own != nil {
			last = append(last, h.own)
		}
		for t, err := range check.FairTrials(ctx, h.question, inputs) {
			if err == nil && h.spoils(t) {
				last = append(last, t)
			} else if !yield(t, err) {
				return
			}
		}
		for _, t := range last {
			if !yield(t, nil) {
				return
			}
		}
	}
}

func (h *hunter) firstFailure(
	ctx context.Context,
	trials iter.Seq2[*check.Trial, error],
) (*check.Trial, Outcome, error) {
	for t, err := range trials {
		if err != nil {
			return nil, "", err
		}
		outcome, _, err := h.judge(ctx, t, h.shaped(h.way, t))
		if outcome != "" || err != nil {
			return t, outcome, err
		}
		h.unmoved = false
	}
	return nil, "", nil
}

// rightAtRealSize excuses a program that fails only at sizes which no real input has.
func (h *hunter) rightAtRealSize(ctx context.Context, failed *check.Trial, outcome Outcome) (bool, error) {
	if h.question.Puzzle.Trials.RealSize == nil || h.realSize || outcome == Hang || failed == h.own {
		return false, nil
	}
	h.realSize = true
	again, _, err := h.firstFailure(ctx, h.trials(ctx))
	h.realSize = false
	if again != nil || err != nil {
		return false, err
	}
	size := failed.Input.Summary().Read
	h.note("It relies on the size of real inputs: it is right on those, and fails on a smaller one (%s).", size)
	return true, nil
}

// overflows names a count that has outgrown its type, which no amount of shrinking would make plain.
func (h *hunter) overflows(ctx context.Context, failed *check.Trial, outcome Outcome) (bool, error) {
	answer, _ := h.answerIn(ctx, h.newSample(failed, h.way.runs[h.shaped(h.way, failed)]))
	if _, whole := puzzle.ParseNumber(answer.text); outcome != Wrong || !whole || !wantsNumber(failed) {
		return false, nil
	}
	report, err := check.Answer(ctx, failed.Player, answer.text)
	for _, finding := range report.Findings {
		if finding.NoSmallTest {
			h.note("It is consistent with %s. %s", finding.Name, finding.Why)
			return true, err
		}
	}
	return false, err
}

func (h *hunter) shrink(ctx context.Context, failed *check.Trial, outcome Outcome) (*check.Trial, error) {
	if h.spoils(failed) && h.question.Puzzle.Trials.SmallerSpoils {
		return failed, nil
	}
	budget := shrinkRuns
	if outcome == Hang {
		budget = shrinkHangs
	}
	h.stage = "shrinking to"
	smallest := failed
	failsAlike := func(p *player.Player) (string, error) {
		if p.Text == failed.Text {
			return string(outcome), nil
		}
		t, err := check.NewTrial(ctx, p)
		if err != nil || !t.IsFair() || h.spoils(t) || h.realSize && !sameSize(t.Text, failed.Text) {
			return "", err
		}
		got, _, err := h.judge(ctx, t, h.shaped(h.way, t))
		if got != outcome {
			return "", err
		}
		smallest = t
		return string(got), err
	}
	_, err := check.Shrink(ctx, h.question, failed.Text, failsAlike, budget)
	return smallest, err
}

func (h *hunter) report(ctx context.Context, failed *check.Trial) (Result, error) {
	outcome, detail, err := h.judge(ctx, failed, h.shaped(h.way, failed))
	if err != nil {
		return Result{}, err
	}
	result := Result{
		Outcome: outcome,
		Failure: &check.Failure{Text: failed.Text, Right: failed.Right, Wrong: detail},
		Hidden:  h.spoils(failed),
		OnOwn:   failed == h.own,
		Handed:  h.shaped(h.way, failed),
	}
	run := h.way.runs[result.Handed]
	result.Line = run.Line
	if h.way.Like != "" {
		result.Handed = failed.Text // a piece of its source is no use elsewhere
	}
	if result.Hidden {
		result.Failure.Right = ""
	} else {
		result.Printed = h.lastLines(run.Output + run.Errors)
	}
	if h.Alone || outcome == Hang {
		return result, nil
	}
	blamed, err := h.blameLineEnds(ctx, failed)
	if h.unmoved && !blamed {
		h.note("It does the same with every input. Check that it gets as far as reading the one it is given.")
		if run.Advice != "" {
			h.note("%s", run.Advice)
		}
	}
	return result, err
}

func (h *hunter) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(h.notes, note) {
		h.notes = append(h.notes, note)
	}
}
