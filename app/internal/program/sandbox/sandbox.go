// Package sandbox tests a program in one of the page's languages. It says what each run
// is to be, and reads what happened. The running is web/runner's, or the command's.
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/program/trial"
	"example.com/workings/app/internal/words"
)

// An Order is one run. web/runner/messages.d.ts describes it, and Ran.
type Order struct {
	Language  string            `json:"language"`
	Source    string            `json:"source"`
	Files     map[string]string `json:"files"`
	Input     string            `json:"input"`
	Arguments []string          `json:"arguments"`
	Seconds   int               `json:"seconds"`
}

// Ran is what it did.
type Ran struct {
	End, Cause     string
	Line           int
	Output, Errors string
	Read           []string
	Missing        string
}

// The ways in which a run ends. Any other is the browser's refusal.
const (
	ended      = "ended"
	crashed    = "crashed"
	Hung       = "hung"
	unreadable = "unreadable"
	lacking    = "lacking"
)

// A Program is a visitor's, with the means to run it.
type Program struct {
	Language, Source string
	Seconds          int // for each run
	Run              func(context.Context, Order) (Ran, error)
}

// NotJudged is the verdict on a program that the page cannot run.
const NotJudged = "not judged"

// A Report is the end of a test.
type Report struct {
	trial.Result
	Verdict string // the command's, or NotJudged
	// Cause is why it was not judged, or why it could not be started.
	Cause string
	// Halted is the run that has told that.
	Halted Ran `json:"-"`
}

// A halt is a run after which no other would tell anything.
type halt struct{ Ran }

func (h halt) Error() string { return h.Cause }

// subject is a program, and what has been seen of it.
type subject struct {
	Program
	question *player.Player
}

// Test looks for a small input on which the program fails.
func (p Program) Test(ctx context.Context, question *player.Player, options trial.Options) (Report, error) {
	s := &subject{Program: p, question: question}
	result, err := trial.Test(ctx, question, s.ways(), options)
	if halted, ok := errors.AsType[halt](err); ok {
		return halted.report(), nil
	}
	if errors.Is(err, trial.ErrIgnoresInput) {
		const advice = "It gives the same answer whatever input it is handed. Paste the input that it solves, or have it read standard input."
		return Report{Verdict: NotJudged, Cause: advice}, nil
	}
	if s.wantsCRLF() {
		result.Notes = append(result.Notes, "It splits its input at CRLF, so its lines end in that.")
	}
	return Report{Result: result, Verdict: result.Headline()}, err
}

func (h halt) report() Report {
	report := Report{Verdict: NotJudged, Cause: h.Cause, Halted: h.Ran}
	report.Line = h.Line
	switch h.End {
	case unreadable:
		report.Outcome = trial.Crash
		report.Verdict = string(trial.Crash)
	case lacking:
		report.Cause = "It needs " + h.Cause + ", which is missing here."
		if h.Missing != "" {
			report.Cause += " Add that file to the program."
		}
	}
	return report
}

func (s *subject) run(ctx context.Context, source, input string, arguments []string) (trial.Run, error) {
	if s.wantsCRLF() {
		input = script.WithCRLF(input)
	}
	source, files := script.Split(source)
	order := Order{
		Language:  s.Language,
		Source:    source,
		Files:     files,
		Input:     input,
		Arguments: append([]string{}, arguments...),
		Seconds:   s.Seconds,
	}
	ran, err := s.Run(ctx, order)
	if err != nil {
		return trial.Run{}, err
	}
	run := trial.Run{Output: ran.Output, Errors: ran.Errors, From: from(ran.Read, arguments)}
	switch ran.End {
	case ended:
	case Hung:
		run.Failed = trial.Hang
		run.Ending = fmt.Sprintf("still running after %s", words.Count(s.Seconds, "second"))
	case crashed:
		run.Failed = trial.Crash
		run.Cause = ran.Cause
		run.Line = ran.Line
	default:
		return run, halt{ran}
	}
	return run, nil
}

func (s *subject) wantsCRLF() bool { return script.Find(s.Language).WantsCRLF(s.Source) }

// from prefers a file, since standard input may only have been waited on.
func from(read, arguments []string) string {
	files := slices.DeleteFunc(slices.Clone(read), func(name string) bool { return name == "" })
	switch {
	case len(read) == 0:
		return ""
	case len(files) == 0:
		return "on standard input"
	case slices.Contains(arguments, files[len(files)-1]):
		return "from a file named by an argument"
	}
	return "from the file " + files[len(files)-1]
}
