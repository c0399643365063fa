package trial

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/workings/app/internal/program/check"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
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
	verdict, _ := t.Judge(ctx, answer)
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

func (h *tester) run(way *triedWay, t *check.Trial, input string) Run {
	if run, done := way.runs[input]; done || h.err != nil {
		return run
	}
	h.runs++
	h.Progress(fmt.Sprintf("run %d, %s %s", h.runs, h.stage, t.Input.Summary().Read))
	run, err := way.Run(h.ctx, input)
	if h.ok(err) && run.Failed == Hang && !h.hasHung && h.program.SlowToStart {
		h.hasHung = true
		return h.run(way, t, input)
	}
	run.Output = plain(run.Output)
	run.Errors = plain(run.Errors)
	if run.Failed == Crash && t.Question.Part == 1 && namesFirstPart(run.Output) {
		h.note("It crashes after it has printed part 1, which is not counted against it.")
		run.Failed = ""
	}
	way.runs[input] = run
	return run
}

// sample is the run on a trial's input, spelt as the program is used to.
func (h *tester) sample(way *triedWay, t *check.Trial) sample {
	return h.newSample(t, h.run(way, t, h.shaped(way, t)))
}

// outcome judges that run.
func (h *tester) outcome(t *check.Trial) Outcome {
	outcome, _ := h.judge(t, h.shaped(h.way, t))
	return outcome
}

func namesFirstPart(output string) bool {
	return slices.ContainsFunc(numbersIn(output), func(p printed) bool { return p.named && p.part == 1 })
}

// judge says what is wrong with the run on one spelling of a trial's input.
func (h *tester) judge(t *check.Trial, input string) (outcome Outcome, detail string) {
	run := h.run(h.way, t, input)
	switch answer, answered := h.answerIn(h.newSample(t, run)); {
	case run.Failed == Hang:
		return Hang, run.Ending
	case run.Failed == Crash:
		return Crash, h.crashOf(run)
	case !answered && strings.TrimSpace(run.Output) == "":
		return Silent, "it printed nothing"
	case !answered:
		return Silent, fmt.Sprintf("its last line was %q", h.quotable(lastLine(run.Output)))
	case !accepts(h.ctx, t, answer.text):
		return Wrong, clipped(answer.text)
	}
	return "", ""
}

var (
	// Go, Rust, Java and the compilers name the cause first, and a stack or more errors follow.
	openingCause = words.Pattern(
		`(?m)^(panic: .*|fatal error: .*|thread .* panicked at .*(:\n.*)?|Exception in thread .*|\S+\.go:\d+:\d+: .*|.*\berror(\[\w+\]| TS\d+)?: .*)$`,
	)
	// Python ends with the exception that it died of, and Node follows that with a stack and its version.
	exception = words.Pattern(`(?m)^(Uncaught )?[\w.$]*(Error|Exception|StopIteration)\b( \[\w+\])?(: .*)?$`)
)

func (h *tester) crashOf(run Run) string {
	if run.Cause != "" {
		return h.quotable(run.Cause)
	}
	if cause := causeOf(run.Errors); cause != "" {
		return run.Ending + ": " + h.quotable(cause)
	}
	return run.Ending
}

// causeOf finds the line of a crash's report that names its cause.
func causeOf(report string) string {
	if all := exception().FindAllString(report, -1); all != nil {
		return all[len(all)-1]
	}
	if cause := openingCause().FindString(report); cause != "" {
		return strings.ReplaceAll(cause, "\n", " ")
	}
	return strings.TrimSpace(lastLine(report))
}
