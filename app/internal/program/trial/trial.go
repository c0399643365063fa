package trial

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/workings/app/internal/program/check"
	"example.com/workings/app/internal/puzzle"
)

func wantsNumber(t *check.Trial) bool {
	trials := t.Puzzle.Trials
	return trials.Answer == nil || !puzzle.InPart(trials.AnswerParts, t.Question.Part)
}

// accepts takes an answer that cannot be read to be as wrong as any other.
func accepts(ctx context.Context, t *check.Trial, answer string) bool {
	if wantsNumber(t) {
		return sameNumber(answer, t.Right)
	}
	verdict, _ := check.Judge(ctx, t.Player, answer)
	return check.Passes(verdict)
}

func sameNumber(printed, right string) bool {
	n, ok := puzzle.ParseNumber(printed)
	return ok && n.String() == right
}

// A triedWay remembers its runs, so that no input is run twice.
type triedWay struct {
	Way
	runs   map[string]Run
	layout string // the model that suits it best, if no file gives one
}

func try(way Way) *triedWay { return &triedWay{Way: way, runs: map[string]Run{}} }

func (h *hunter) run(ctx context.Context, way *triedWay, t *check.Trial, input string) (Run, error) {
	if run, done := way.runs[input]; done {
		return run, nil
	}
	h.runs++
	read := t.Input.Summary().Read
	h.Progress(fmt.Sprintf("run %d, %s %s", h.runs, h.stage, read))
	run, err := way.Run(ctx, input)
	if err == nil && run.Failed == Hang && !h.hasHung && h.program.SlowToStart {
		h.hasHung = true
		return h.run(ctx, way, t, input)
	}
	run.Output = plain(run.Output)
	run.Errors = plain(run.Errors)
	if run.Failed == Crash && t.Question.Part == 1 && namesFirstPart(run.Output) {
		h.note("It crashes after it has printed part 1, which is not counted against it.")
		run.Failed = ""
	}
	way.runs[input] = run
	return run, err
}

func namesFirstPart(output string) bool {
	return slices.ContainsFunc(numbersIn(output), func(p printed) bool { return p.named && p.part == 1 })
}

// judge says what is wrong with the run on one spelling of a trial's input.
func (h *hunter) judge(ctx context.Context, t *check.Trial, input string) (outcome Outcome, detail string, err error) {
	run, err := h.run(ctx, h.way, t, input)
	switch {
	case err != nil:
		return "", "", err
	case run.Failed == Hang:
		return Hang, run.Ending, nil
	case run.Failed == Crash:
		return Crash, h.crashOf(run), nil
	}
	answer, ok := h.answerIn(ctx, h.newSample(t, run))
	switch {
	case !ok && strings.TrimSpace(run.Output) == "":
		return Silent, "it printed nothing", nil
	case !ok:
		return Silent, fmt.Sprintf("its last line was %q", h.quotable(lastLine(run.Output))), nil
	case !accepts(ctx, t, answer.text):
		return Wrong, clipped(answer.text), ctx.Err()
	}
	return "", "", nil
}

func (h *hunter) crashOf(run Run) string {
	if run.Cause != "" {
		return h.quotable(run.Cause)
	}
	cause := causeOf(run.Errors)
	if cause == "" {
		return run.Ending
	}
	return run.Ending + ": " + h.quotable(cause)
}
