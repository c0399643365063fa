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

// Only the page can run a program, so a hunt is a row of requests, and is paused between them:
//
//	page    program ─┐      ┌─ run ─┐      ┌─ run ─┐
//	engine           └ order┘       └ order┘       └ report

// HuntTerms say which hunt a request belongs to, and what that is.
type HuntTerms struct {
	Number   int
	Resumes  bool
	Language string
	Seconds  int  // for each run
	Own      bool // the input is the person's
}

// Hunted is a hunt's report, with a picture of the input that fails, by theme.
type Hunted struct {
	sandbox.Report
	Pictures map[string]string `json:",omitempty"`
}

// A pausedHunt is its own context, which is that of the request that has resumed it.
type pausedHunt struct {
	context.Context
	number int
	next   func() (sandbox.Order, bool)
	stop   func()

	ran      sandbox.Ran
	progress string
	hunted   Hunted
	err      error
}

func (t *Task) hunt(ctx context.Context) (Reply, error) {
	h, err := t.takeHunt(ctx)
	if err != nil {
		return Reply{}, err
	}
	h.Context = ctx
	order, isPaused := h.next()
	if !isPaused {
		return Reply{Hunted: &h.hunted}, h.err
	}
	text, err := json.Marshal(order)
	if err := errors.Join(err, ctx.Err()); err != nil {
		h.stop()
		return Reply{}, err
	}
	t.engine.hunt = h
	return Reply{Text: string(text), Progress: &Progress{Text: h.progress}}, nil
}

// takeHunt leaves none in the engine, so that no two tasks ever resume one.
func (t *Task) takeHunt(ctx context.Context) (*pausedHunt, error) {
	paused := t.engine.hunt
	if t.Hunt.Resumes {
		if paused == nil || paused.number != t.Hunt.Number {
			return nil, errors.New("the solver was restarted during the test; run it again")
		}
		t.engine.hunt = nil
		paused.ran = sandbox.Ran{}
		if err := json.Unmarshal([]byte(t.Text), &paused.ran); err != nil {
			paused.stop()
			return nil, err
		}
		return paused, nil
	}
	if paused != nil {
		t.engine.hunt = nil
		paused.stop()
	}
	return t.startHunt(ctx)
}

func (t *Task) startHunt(ctx context.Context) (*pausedHunt, error) {
	const longestOwn = 1 << 20 // no real input is longer, so a right program need not cope
	question, isShown, err := t.huntQuestion(ctx)
	if err != nil {
		return nil, err
	}
	h := &pausedHunt{number: t.Hunt.Number}
	options := trial.Options{
		Own:      t.Hunt.Own && isShown && question.Puzzle.Trials.Plain != nil && len(question.Text) <= longestOwn,
		Reveal:   t.Hidden == player.HideNothing,
		Progress: func(text string) { h.progress = text },
	}
	h.next, h.stop = iter.Pull(func(pause func(sandbox.Order) bool) {
		program := sandbox.Program{Language: t.Hunt.Language, Source: t.Text, Seconds: t.Hunt.Seconds}
		program.Run = func(_ context.Context, order sandbox.Order) (sandbox.Ran, error) {
			if !pause(order) {
				return sandbox.Ran{}, context.Canceled
			}
			return h.ran, nil
		}
		h.hunted.Report, h.err = program.Hunt(h, question, options)
		if h.err != nil {
			return
		}
		if t.Source.HasText && !options.Own && h.hunted.Verdict == trial.NoFault {
			h.hunted.Notes = append(h.hunted.Notes, "Your own input was not among those tried.")
		}
		h.err = h.hunted.draw(h, question)
	})
	return h, nil
}

// huntQuestion asks it of an example if the text on show cannot be read, since a hunt makes its own inputs.
func (t *Task) huntQuestion(ctx context.Context) (p *player.Player, isShown bool, err error) {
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

func (h *Hunted) draw(ctx context.Context, question *player.Player) error {
	const width, height, longest = 300, 220, 4000
	if h.Failure == nil || h.OnOwn || len(h.Failure.Text) > longest {
		return nil
	}
	p, err := player.Open(ctx, question.Puzzle, h.Failure.Text, question.Question)
	if err != nil {
		return err
	}
	shot := player.FrameRequest{Width: width, Height: height}
	if h.Hidden {
		shot.Hidden = player.HideSteps
	}
	frame, err := p.Frame(ctx, shot)
	if err != nil {
		return err
	}
	h.Pictures = map[string]string{}
	for _, theme := range []string{"light", "dark"} {
		h.Pictures[theme] = paint.SVG(frame.Scene, paint.ThemeNamed(theme), frame.Sentence)
	}
	return nil
}
