package trial

import (
	"cmp"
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

// A tester keeps its first error, and from then on runs nothing.
type tester struct {
	Options
	ctx      context.Context
	err      error
	program  Program
	question *player.Player
	own      *check.Trial // nil if there is none to judge by
	runs     int
	hasHung  bool
	stage    string

	// These are learnt.
	way            *triedWay
	place          *place
	realSize       bool // it copes with no other
	unmoved        bool // it fails alike on every input
	noFinalNewline bool
	otherPart      int
	notes          []string
}

// Test tries growing inputs, and then the person's own, until the program fails
// on one. Then it shrinks that, keeping to the same outcome.
func Test(ctx context.Context, p *player.Player, program Program, options Options) (Result, error) {
	h := &tester{Options: options, ctx: ctx, program: program, question: p}
	if options.Own {
		own, err := check.NewTrial(ctx, p)
		if h.ok(err) && own.Right != "" {
			h.own = own
		}
	}
	result := h.search()
	if !h.ok(ctx.Err()) {
		return Result{}, h.err
	}
	result.Runs = h.runs
	result.Notes = h.notes
	result.Alone = h.Alone
	result.OtherPart = h.otherPart
	return result, nil
}

// ok takes an error, and reports whether there has been none.
func (h *tester) ok(err error) bool {
	h.err = cmp.Or(h.err, err)
	return h.err == nil
}

func (h *tester) search() Result {
	h.learn()
	h.stage = "trying"
	failed, outcome := h.firstFailure()
	switch {
	case failed == nil:
		return Result{}
	case h.Alone:
		h.note("This verdict holds only if that is the input which the program reads.")
		return h.report(failed)
	case h.wantsNoFinalNewline(failed):
		h.noFinalNewline = true
		h.notes = []string{"It fails when its input ends with a newline, so none does."}
		return h.search()
	case h.rightAtRealSize(failed, outcome):
		return Result{}
	case outcome == Wrong && h.overflows(failed):
		return h.report(failed)
	}
	return h.report(h.shrink(failed, outcome))
}

// fair yields those of some inputs that a plain program can be expected to answer.
func (h *tester) fair(inputs puzzle.Texts) iter.Seq[*check.Trial] {
	return func(yield func(*check.Trial) bool) {
		for t, err := range check.FairTrials(h.ctx, h.question, inputs) {
			if !h.ok(err) || !yield(t) {
				return
			}
		}
	}
}

// firstFailure leaves to the last the inputs that would give the person's answer away.
func (h *tester) firstFailure() (*check.Trial, Outcome) {
	inputs := h.question.Puzzle.Trials.Inputs
	if h.Alone {
		inputs = nil
	} else if h.realSize {
		inputs = h.question.Puzzle.Trials.RealSize
	}
	var last []*check.Trial
	if h.own != nil {
		last = append(last, h.own)
	}
	for t := range h.fair(inputs) {
		if h.spoils(t) {
			last = append(last, t)
		} else if outcome := h.tryNext(t); outcome != "" {
			return t, outcome
		}
	}
	for _, t := range last {
		if outcome := h.tryNext(t); outcome != "" {
			return t, outcome
		}
	}
	return nil, ""
}

func (h *tester) tryNext(t *check.Trial) Outcome {
	outcome := h.outcome(t)
	h.unmoved = h.unmoved && outcome != ""
	return outcome
}

// rightAtRealSize excuses a program that fails only at sizes which no real input has.
func (h *tester) rightAtRealSize(failed *check.Trial, outcome Outcome) bool {
	if h.question.Puzzle.Trials.RealSize == nil || h.realSize || outcome == Hang || failed == h.own {
		return false
	}
	h.realSize = true
	again, _ := h.firstFailure()
	h.realSize = false
	if again == nil {
		size := failed.Input.Summary().Read
		h.note("It relies on the size of real inputs: it is right on those, and fails on a smaller one (%s).", size)
	}
	return again == nil
}

// overflows names a count that has outgrown its type, which no amount of shrinking would make plain.
func (h *tester) overflows(failed *check.Trial) bool {
	answer, _ := h.answerIn(h.sample(h.way, failed))
	if _, whole := puzzle.ParseNumber(answer.text); !whole || !wantsNumber(failed) {
		return false
	}
	report, err := check.Answer(h.ctx, failed.Player, answer.text)
	for _, finding := range report.Findings {
		if finding.NoSmallTest {
			h.note("It is consistent with %s. %s", finding.Name, finding.Why)
			return true
		}
	}
	return !h.ok(err)
}

func (h *tester) shrink(failed *check.Trial, outcome Outcome) (smallest *check.Trial) {
	if h.spoils(failed) && h.question.Puzzle.Trials.SmallerSpoils {
		return failed
	}
	budget := shrinkRuns
	if outcome == Hang {
		budget = shrinkHangs
	}
	h.stage = "shrinking to"
	smallest, err := check.Shrink(h.ctx, failed, budget, func(t *check.Trial) (bool, error) {
		suits := t.IsFair() && !h.spoils(t) && (!h.realSize || sameSize(t.Text, failed.Text))
		return suits && h.outcome(t) == outcome, h.err
	})
	h.ok(err)
	return smallest
}

func (h *tester) report(failed *check.Trial) Result {
	handed := h.shaped(h.way, failed)
	outcome, detail := h.judge(failed, handed)
	run := h.way.runs[handed]
	result := Result{
		Outcome: outcome,
		Failure: &check.Failure{Text: failed.Text, Wrong: detail},
		Hidden:  h.spoils(failed),
		OnOwn:   failed == h.own,
		Handed:  handed,
		Line:    run.Line,
	}
	if h.way.Like != "" {
		result.Handed = failed.Text // a piece of its source is no use elsewhere
	}
	if !result.Hidden {
		result.Failure.Right = failed.Right
		result.Printed = h.lastLines(run.Output + run.Errors)
	}
	if !h.Alone && outcome != Hang && !h.blameLineEnds(failed) && h.unmoved {
		h.note("It does the same with every input. Check that it gets as far as reading the one it is given.")
		h.note("%s", run.Advice)
	}
	return result
}

func (h *tester) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); note != "" && !slices.Contains(h.notes, note) {
		h.notes = append(h.notes, note)
	}
}
