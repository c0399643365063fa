package engine

import (
	"cmp"
	"context"

	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzles"
)

func (t *Task) link(ctx context.Context) (Reply, error) {
	state, err := link.Decode(t.Text)
	if err != nil {
		return Reply{}, err
	}
	p, err := puzzles.Find(state.Puzzle)
	if err != nil {
		return Reply{}, err
	}
	d, display, err := doc.FromLink(state, p)
	if err != nil {
		return Reply{}, err
	}
	d.Source.Revision = t.Source.Revision
	d, err = d.Resolve(ctx, p)
	if err != nil {
		return Reply{}, err
	}
	t.held.text = d.Source.Text
	return Reply{
		Doc:     &d,
		Display: &display,
		Text:    d.Source.Text,
		Program: state.Program,

		ProgramDamaged: state.ProgramDamaged,
	}, nil
}

func (t *Task) generate(ctx context.Context) (Reply, error) {
	p, err := puzzles.Find(t.Question.Puzzle)
	if err != nil {
		return Reply{}, err
	}
	source, err := t.Source.Resolve(ctx, p)
	if err != nil {
		return Reply{}, err
	}
	t.held.text = source.Text
	return Reply{Text: source.Text}, nil
}

func (t *Task) share(ctx context.Context) (reply Reply, err error) {
	p, err := puzzles.Find(t.Question.Puzzle)
	if err != nil {
		return reply, err
	}
	d := doc.Doc{Source: t.Source}
	d.Question, err = t.Question.Resolve(p)
	if err != nil {
		return reply, err
	}
	d.Source.Text, err = t.sharedText(ctx)
	if err != nil {
		return reply, err
	}
	for _, display := range t.Displays {
		d.Look = t.Look
		if display.Figure {
			d.Look.Panels = "" // its controls say which it has
		}
		state := d.State(p, display)
		if !display.Figure {
			state.Program = t.Text
		}
		pairs, err := link.Pairs(ctx, state)
		if err != nil {
			return reply, err
		}
		reply.Links = append(reply.Links, pairs)
	}
	if len(link.Fragment(reply.Links[0])) > link.Longest/2 { // with room for any site's address
		reply.Text = d.Source.Text
	}
	return reply, nil
}

func (t *Task) sharedText(ctx context.Context) (string, error) {
	if !t.Source.HasText {
		return t.held.text, nil
	}
	q, err := t.open(ctx)
	if err != nil {
		return "", cmp.Or(ctx.Err(), player.ErrUnread)
	}
	return q.Shared()
}
