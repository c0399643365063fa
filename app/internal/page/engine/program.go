package engine

import (
	"context"
	"encoding/json"
	"errors"
	"iter"

	"example.com/workings/app/internal/draw/paint"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/program/sandbox"
	"example.com/workings/app/internal/program/trial"
	"example.com/workings/app/internal/puzzles"
)

// Only the page can run a program, so its test is a row of requests, and is paused between them:
//
//	page    program ─┐      ┌─ run ─┐      ┌─ run ─┐
//	engine           └ order┘       └ order┘       └ report

// A TestRequest starts the search for an input on which a program fails.
type TestRequest struct {
	Number   int    // names the test
	Program  string `json:"-" wire:"long"`
	Language string
	Seconds  int  // for each run
	Own      bool // the input is the person's
	Reveal   bool // the report may give the answer away
}

// A ResumeRequest goes on with a test, given what the program did in its last run.
type ResumeRequest struct {
	Number int
	Ran    string `json:"-" wire:"long"`
}

// A TestReply is the next run to make, or else the report.
type TestReply struct {
	Order  string `json:"-" wire:"long"`
	Doing  string // what that run is for
	Report *TestReport
}

// A TestReport has a picture of the input that fails, by theme.
type TestReport struct {
	sandbox.Report
	Pictures map[string]string
}

// A pausedTest is its own context, which is that of the request that has resumed it.
type pausedTest struct {
	context.Context
	number int
	next   func() (sandbox.Order, bool)
	stop   func()

	ran    sandbox.Ran
	doing  string
	report TestReport
	err    error
}

func (r TestRequest) answer(ctx context.Context, t *Task) (*TestReply, error) {
	const longestOwn = 1 << 20 // no real input is longer, so a right program need not cope
	if paused := t.engine.test; paused != nil {
		t.engine.test = nil
		paused.stop()
	}
	question, isShown, err := t.testQuestion(ctx)
	if err != nil {
		return nil, err
	}
	test := &pausedTest{number: r.Number}
	options := trial.Options{
		Own:      r.Own && isShown && question.Puzzle.Trials.Plain != nil && len(question.Text) <= longestOwn,
		Reveal:   r.Reveal,
		Progress: func(text string) { test.doing = text },
	}
	test.next, test.stop = iter.Pull(func(pause func(sandbox.Order) bool) {
		program := sandbox.Program{Language: r.Language, Source: r.Program, Seconds: r.Seconds}
		program.Run = func(_ context.Context, order sandbox.Order) (sandbox.Ran, error) {
			if !pause(order) {
				return sandbox.Ran{}, context.Canceled
			}
			return test.ran, nil
		}
		test.report.Report, test.err = program.Test(test, question, options)
		if test.err != nil {
			return
		}
		if t.Source.HasText && !options.Own && test.report.Verdict == trial.NoFault {
			test.report.Notes = append(test.report.Notes, "Your own input was not among those tried.")
		}
		test.err = test.report.draw(test, question)
	})
	return t.engine.resume(ctx, test)
}

func (r ResumeRequest) answer(ctx context.Context, t *Task) (*TestReply, error) {
	test := t.engine.test
	if test == nil || test.number != r.Number {
		return nil, errors.New("the solver was restarted during the test; run it again")
	}
	t.engine.test = nil // so that no two tasks ever resume it
	test.ran = sandbox.Ran{}
	if err := json.Unmarshal([]byte(r.Ran), &test.ran); err != nil {
		test.stop()
		return nil, err
	}
	return t.engine.resume(ctx, test)
}

func (e *Engine) resume(ctx context.Context, test *pausedTest) (*TestReply, error) {
	test.Context = ctx
	order, isPaused := test.next()
	if !isPaused {
		return &TestReply{Report: &test.report}, test.err
	}
	text, err := json.Marshal(order)
	if err := errors.Join(err, ctx.Err()); err != nil {
		test.stop()
		return nil, err
	}
	e.test = test
	return &TestReply{Order: string(text), Doing: test.doing}, nil
}

// testQuestion asks it of an example if the text on show cannot be read, since a test makes its own inputs.
func (t *Task) testQuestion(ctx context.Context) (p *player.Player, isShown bool, err error) {
	chosen, err := puzzles.Find(t.Question.Puzzle)
	if err != nil {
		return nil, false, err
	}
	question := t.Question
	question.Method = "" // the one on show may be slow on purpose
	question, err = question.Resolve(chosen)
	if err != nil {
		return nil, false, err
	}
	if q, err := t.open(ctx); err == nil && !q.isFaulty {
		return q.With(question), true, nil
	}
	p, err = player.Open(ctx, chosen, chosen.Examples[0].Text, question)
	return p, false, err
}

func (r *TestReport) draw(ctx context.Context, question *player.Player) error {
	const width, height, longest = 300, 220, 4000
	if r.Failure == nil || r.OnOwn || len(r.Failure.Text) > longest {
		return nil
	}
	p, err := player.Open(ctx, question.Puzzle, r.Failure.Text, question.Question)
	if err != nil {
		return err
	}
	request := player.FrameRequest{Width: width, Height: height}
	if r.Hidden {
		request.Hidden = player.HideSteps
	}
	frame, err := p.Frame(ctx, request)
	if err != nil {
		return err
	}
	r.Pictures = map[string]string{}
	for _, theme := range []string{"light", "dark"} {
		r.Pictures[theme] = paint.SVG(frame.Scene, paint.ThemeNamed(theme), frame.Sentence)
	}
	return nil
}
