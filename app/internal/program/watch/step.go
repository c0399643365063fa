package watch

import (
	"context"
	"math/big"
	"strconv"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/program/layers"
	"example.com/workings/app/internal/program/trace"
	"example.com/workings/app/internal/puzzle"
)

// A State is one step of a watched run.
type State struct {
	View
	trace.Moment
	Status  trace.Status
	Picture *layers.Picture
}

// nothingYet stands in for the first snapshot, until there is one.
var nothingYet = &trace.Snapshot{Calls: []trace.Call{{}}}

// State reaches a step. Roughly, it settles for one that is held, unless the step is beside the last that was shown.
func (v View) State(ctx context.Context, step int, roughly bool) (state State, err error) {
	const beside = 3
	if v.plan == nil {
		if err := v.Review(ctx); err != nil {
			return state, err
		}
	}
	state = State{View: v, Moment: v.Trace.Near(step)}
	if !roughly || max(step-v.exact, v.exact-step) <= beside {
		if state.Moment, err = v.Trace.At(ctx, step); err != nil {
			return state, err
		}
	}
	if state.Now == nil {
		state.Now = nothingYet
	}
	if state.Now.Step == step && state.Before != nil {
		v.exact = step
	}
	state.Status = v.Trace.Status()
	state.Picture = v.plan.At(state.Now, v.Choices)
	return state, nil
}

// IsLast reports whether the run has ended at this step.
func (s State) IsLast() bool { return s.Status.End != trace.Running && s.Now.Step >= s.Status.Steps() }

// Line is the one that the step has run, or that on which the program has crashed. It is 0 before the first.
func (s State) Line() int {
	if s.IsLast() && s.Status.Line > 0 {
		return s.Status.Line
	}
	return s.Status.Outline.Site(s.Now.Site).Line
}

// At draws a step.
func (v View) At(ctx context.Context, number *big.Int, look puzzle.Look) (puzzle.Step, error) {
	wanted := int(number.Int64())
	s, err := v.State(ctx, wanted, look.Roughly)
	if err != nil {
		return puzzle.Step{}, err
	}
	figure := newFigure(s)
	step := puzzle.Step{
		Sentence: s.Sentence(),
		Fields:   func() []string { return []string{strconv.Itoa(s.Line())} },
		Bounds:   figure.bounds,
		Draw:     figure.draw,
		Inspect:  figure.inspect,
		Watched:  func() *puzzle.Watched { return s.watched(figure, look.Roughly) },
		Sheets: map[string]func() puzzle.Sheet{
			"variables": s.variablesSheet,
			"calls":     func() puzzle.Sheet { return s.callsSheet(look.PanelWidth) },
		},
		IsRough: look.Roughly && s.Status.End != trace.Running && !s.IsLast() && (s.Now.Step != wanted || s.Before == nil && wanted > 0),
	}
	if !v.HasKey {
		step.Legend = figure.legend()
	}
	if cursor := s.Picture.Cursor; cursor != nil {
		step.Focus = puzzle.FocusOn(scene.At(cursor.Column, cursor.Row))
	}
	if s.Now.Step != wanted {
		step.Instead = big.NewInt(int64(s.Now.Step))
	}
	return step, nil
}
