//go:build unix || windows

// Package suspect runs someone's own program on inputs, to find a small one on
// which it is wrong. Only the command line uses it, and only for its --run flag:
// nothing in a link can reach it.
package suspect

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"example.com/workings/app/internal/check"
	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/words"
)

// A Program is a shell command. It reads its input from standard input, or from
// the file that stands in for {}.
type Program struct {
	Command  string
	Limit    time.Duration // for each run
	Progress func(text string)

	runs int
}

// An Outcome is the way in which a run went wrong.
type Outcome string

// The outcomes. A run that is right has none.
const (
	Wrong  Outcome = "wrong answer"
	Crash  Outcome = "crash"
	Hang   Outcome = "hang"
	Silent Outcome = "no answer printed"
)

// A Result is the smallest failure found, if any was.
type Result struct {
	Runs    int
	Outcome Outcome
	Failure *check.Failure
}

// How many smaller inputs are tried. Each try of a hang costs the whole time limit.
const shrinkRuns, shrinkHangs = 300, 6

// Hunt tries growing inputs, and then the person's own if there is one, until
// the program fails on one. Then it shrinks that, keeping to the same outcome.
func (prog *Program) Hunt(ctx context.Context, p *player.Player, own string) (result Result, err error) {
	folder, err := os.MkdirTemp("", "workings")
	if err != nil {
		return result, err
	}
	defer func() { err, result.Runs = errors.Join(err, os.RemoveAll(folder)), prog.runs }()

	stage := "trying"
	solver := func(trial *player.Player) (string, error) {
		read, _ := trial.Input.Summary()
		prog.runs++
		prog.Progress(fmt.Sprintf("run %d, %s %s", prog.runs, stage, read))
		outcome, detail, err := prog.judge(ctx, trial, filepath.Join(folder, "input.txt"))
		if result.Outcome == "" {
			result.Outcome = outcome
		}
		if outcome != result.Outcome {
			return "", err
		}
		return detail, err
	}
	try := func(text string) bool {
		_, result.Failure, err = check.Try(ctx, p, text, solver)
		return result.Failure != nil || err != nil
	}
	if p.Exhibit.Trials.Inputs != nil {
		for text := range p.Exhibit.Trials.Inputs(ctx) {
			if try(text) {
				break
			}
		}
	}
	if result.Failure == nil && err == nil && own != "" {
		try(own)
	}
	if result.Failure == nil || err != nil {
		return result, errors.Join(err, ctx.Err())
	}
	budget := shrinkRuns
	if stage = "shrinking to"; result.Outcome == Hang {
		budget = shrinkHangs
	}
	smaller, err := check.Shrink(ctx, p, result.Failure.Text, solver, budget)
	if smaller != nil { // a program may not fail the same way twice
		result.Failure = smaller
	}
	return result, err
}

func (prog *Program) judge(ctx context.Context, trial *player.Player, file string) (outcome Outcome, detail string, err error) {
	if err := os.WriteFile(file, []byte(trial.Text), 0o600); err != nil {
		return "", "", err
	}
	limited, cancel := context.WithTimeout(ctx, prog.Limit)
	defer cancel()
	command := shell(limited, prog.Command, file)
	var stdout, stderr tail
	command.Stdin, command.Stdout, command.Stderr, command.WaitDelay = strings.NewReader(trial.Text), &stdout, &stderr, time.Second
	runErr := command.Run()
	exit, exited := errors.AsType[*exec.ExitError](runErr)
	switch {
	case ctx.Err() != nil:
		return "", "", ctx.Err()
	case limited.Err() != nil:
		return Hang, "still running after " + prog.Limit.String(), nil
	case exited && prog.runs == 1 && (exit.ExitCode() == 126 || exit.ExitCode() == 127):
		return "", "", fmt.Errorf("the command could not be run: %s", stderr.lastLine())
	case exited:
		return Crash, strings.TrimSuffix(exit.Error()+": "+stderr.lastLine(), ": "), nil
	case runErr != nil && !errors.Is(runErr, exec.ErrWaitDelay):
		return "", "", runErr
	}
	answer := exhibit.LastNumber(string(stdout))
	if pick := trial.Exhibit.Trials.Answer; pick != nil {
		answer = pick(string(stdout), trial.Question.Part)
	}
	if answer == "" {
		return Silent, fmt.Sprintf("its last line was %q", words.Clip(stdout.lastLine())), nil
	}
	// An answer that cannot be read is as wrong as any other.
	if verdict, _ := check.Judge(ctx, trial, answer); !verdict.Right || verdict.Partial {
		return Wrong, answer, ctx.Err()
	}
	return "", "", nil
}

// A tail keeps the end of a program's output, however much it prints.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	const keep = 64 << 10
	if *t = append(*t, p...); len(*t) > 2*keep {
		*t = append((*t)[:0], (*t)[len(*t)-keep:]...)
	}
	return len(p), nil
}

func (t *tail) lastLine() string {
	text := strings.TrimSpace(string(*t))
	return text[strings.LastIndexByte(text, '\n')+1:]
}
