package engine

import (
	"context"

	"example.com/workings/app/internal/embed/recording"
	"example.com/workings/app/internal/player"
)

// Animation is the format of an export that is a recording, played by CSS.
const Animation = "animation"

// ownPlayer does not move the one on screen.
func (t *Task) ownPlayer(q *heldQuestion) (*player.Player, error) {
	question, err := t.Question.Resolve(q.Puzzle)
	own := q.With(question)
	own.Settings.Progress = t.progress
	return own, err
}

func (t *Task) export(ctx context.Context, q *heldQuestion) (Reply, error) {
	own, err := t.ownPlayer(q)
	if err != nil {
		return Reply{}, err
	}
	if t.Picture.Format != Animation {
		file, err := own.Export(ctx, t.engine.NewCanvas(), t.Picture)
		return Reply{File: file}, err
	}
	r, err := recording.Animate(ctx, own, t.Look, t.Displays[0], recording.AnimationWidth, recording.AnimationHeight)
	if err != nil {
		return Reply{}, err
	}
	return Reply{File: []byte(r.Animation(t.Picture.Theme)), Summary: r.Summary()}, nil
}

func (t *Task) record(ctx context.Context, q *heldQuestion) (Reply, error) {
	own, err := t.ownPlayer(q)
	if err != nil {
		return Reply{}, err
	}
	r, err := recording.Make(ctx, own, recording.Request{Look: t.Look, Display: t.Displays[0], Code: t.Code})
	if err != nil {
		return Reply{}, err
	}
	return Reply{Text: r.Element(t.Pairs, t.Displays[0], t.Site), Summary: r.Summary()}, nil
}
