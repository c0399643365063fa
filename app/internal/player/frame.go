package player

import (
	"cmp"
	"context"
	"slices"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/listing"
)

// The smallest and largest side of a picture, in pixels.
const (
	MinSide = 100
	MaxSide = 4096
)

// A FrameRequest asks for one frame.
type FrameRequest struct {
	Step          string // the last if empty or past it
	View          string
	Span          string `json:",omitempty"`
	Width, Height float64
	PanelWidth    float64           `json:",omitempty"` // the picture's if 0
	Density       float64           `json:",omitempty"` // the device's pixels to each of the picture's
	Hurried       bool              `json:",omitempty"` // a draft will do
	Unfinished    float64           `json:",omitempty"` // the share of the step's motion that is still to come
	Options       map[string]string `json:",omitempty"` // in place of the question's, for those that change only the look

	Moves   []Move       `json:",omitempty"` // made since View
	Follow  bool         `json:",omitempty"` // a view that does not show everything goes to the action
	Cursor  string       `json:",omitempty"` // the selected spot
	Pointer *scene.Point `json:",omitempty"` // selects the spot under it
	Nudge   *[2]int      `json:",omitempty"` // moves the selection

	Hidden   Hidden        `json:",omitempty"`
	Panels   []string      // those whose contents are wanted; nil skips the panels altogether
	Marks    []puzzle.Mark `json:",omitempty"`
	Code     *CodeRequest  `json:",omitempty"` // nil if the listing is not on show
	Sentence string        `json:",omitempty"` // an author's own for this step
	Traced   bool          `json:",omitempty"` // the step's line of a trace is wanted too
}

// A Move is a pan, then a zoom about a point.
type Move struct {
	Pan, Still scene.Point
	Doublings  float64
}

// A Frame is a step, ready to paint and to read.
type Frame struct {
	Step, View, Cursor string
	Span               string `json:",omitempty"`
	Sentence           string
	Lesson             *puzzle.Button           `json:",omitempty"`
	Tool               string                   `json:",omitempty"`
	Draft              bool                     `json:",omitempty"`
	Next, Previous     string                   `json:",omitempty"` // notable steps, going round at the ends
	Inspection         string                   `json:",omitempty"`
	Because            []string                 `json:",omitempty"`
	Places             []puzzle.Place           `json:",omitempty"`
	Sheets             map[string]*puzzle.Sheet `json:",omitempty"`
	Code               *listing.State           `json:",omitempty"`
	Trace              map[string]string        `json:",omitempty"`
	Scene              *scene.Scene             `json:"-"`
}

// Frame seeks to a step and draws it.
func (p *Player) Frame(ctx context.Context, shot FrameRequest) (Frame, error) {
	run, err := p.Run(ctx)
	if err != nil {
		return Frame{}, err
	}
	step := p.stepNamed(shot.Step)
	look, err := p.look(shot)
	if err != nil {
		return Frame{}, err
	}
	moment, veiled, err := p.at(ctx, step, look, shot.Hidden)
	if err != nil {
		return Frame{}, err
	}
	whyVeiled := "The reason for each step is hidden."
	if veiled && shot.Hidden == HideAnswer {
		shot.Hidden = HideSteps
		whyVeiled = "This step gives the answer away, so it is hidden."
	}
	counting := look.Options.Counting()
	frame := Frame{
		Step:     step.String(),
		Sentence: counting.Say(moment.Sentence),
		Places:   moment.Places,
		Tool:     moment.Tool,
	}
	var lit []scene.Spot
	if shot.Code != nil && moment.Code != nil && !veiled {
		frame.Code, lit, err = p.code(moment, codeKey{frame.Step, *shot.Code, counting, moment.Placeless})
		if err != nil {
			return Frame{}, err
		}
	}
	if shot.Traced && !veiled {
		frame.Trace = newLine(step, moment, counting).byName(run.Columns())
	}
	frame.Scene = &scene.Scene{Width: look.Width, Height: look.Height, Density: shot.Density, Hurried: shot.Hurried}
	p.draw(&frame, moment, shot, lit)
	frame.Inspection = counting.Say(frame.Inspection)
	frame.Because = counting.SayAll(frame.Because)
	frame.Sheets = p.sheets(moment, shot)
	for _, sheet := range frame.Sheets {
		sheet.Notes = counting.SayAll(sheet.Notes)
		for i, item := range sheet.Items {
			sheet.Items[i].Text = counting.Say(item.Text)
			sheet.Items[i].Notes = counting.SayAll(item.Notes)
		}
	}
	if veiled {
		frame.Sentence = cmp.Or(counting.Say(moment.SafeSentence), whyVeiled)
	} else {
		frame.Lesson = moment.Lesson
		frame.Next, frame.Previous, err = p.neighbours(ctx, step)
	}
	if err != nil {
		return Frame{}, err
	}
	frame.Sentence = cmp.Or(shot.Sentence, frame.Sentence)
	return frame, ctx.Err()
}

// draw fills in a frame's picture, and all that depends on the camera.
func (p *Player) draw(frame *Frame, moment puzzle.Step, shot FrameRequest, lit []scene.Spot) {
	picture := frame.Scene
	if moment.Legend.Height(picture.Width) > picture.Height/3 {
		moment.Legend = nil
	}
	picture.Foot = moment.Legend.Height(picture.Width)
	camera, moved := aim(scene.Fit(moment.Bounds, picture.Width, picture.Height-picture.Foot), shot)
	cursor, selected := selection(shot, camera, moment.Bounds)
	switch {
	case selected && shot.Nudge != nil:
		var panned bool
		camera, panned = keepInSight(camera, cursor)
		moved = moved || panned
	case moved && shot.Follow:
		camera = followAction(camera, moment, shot)
	}
	if moved {
		// Drawn as a link would give it back, rounding and all.
		frame.View = camera.String()
		if view, err := scene.ParseView(frame.View); err == nil {
			camera.View = view
		}
		frame.Span = shot.Span
		if shot.Span == "" || shot.Moves != nil {
			frame.Span = camera.Span().String()
		}
	}
	p.camera = &camera

	moment.Draw(picture, camera)
	if selected && moment.Inspect != nil {
		frame.Cursor = cursor.String()
		var inspection puzzle.Inspection
		if shot.Hidden < HideSteps {
			inspection = moment.Inspect(cursor)
		}
		frame.Inspection, frame.Because = inspection.Text, inspection.Because
		drawSelection(picture, camera, cursor, inspection.Sources)
	}
	drawLit(picture, camera, lit)
	drawMarks(picture, camera, shot.Marks)
	_, cell := camera.Cell()
	moment.Legend.Draw(picture, cell)
	frame.Draft = picture.Draft
}

func side(pixels float64) float64 { return max(MinSide, min(pixels, MaxSide)) }

func (p *Player) look(shot FrameRequest) (puzzle.Look, error) {
	look := puzzle.Look{
		Options:    p.Settings.Options,
		Width:      side(shot.Width),
		Height:     side(shot.Height),
		PanelWidth: side(cmp.Or(shot.PanelWidth, shot.Width)),
		Unfinished: max(0, min(shot.Unfinished, 1)),
	}
	if shot.Options == nil {
		return look, nil
	}
	question, err := doc.Question{Part: p.Question.Part, Options: shot.Options}.Resolve(p.Puzzle)
	look.Options = question.Values(p.Puzzle)
	return look, err
}

// sheets has an entry for each panel that applies; it is empty unless wanted.
func (p *Player) sheets(moment puzzle.Step, shot FrameRequest) map[string]*puzzle.Sheet {
	if shot.Panels == nil {
		return nil
	}
	sheets := map[string]*puzzle.Sheet{}
	for _, panel := range p.Puzzle.Panels {
		if !puzzle.InPart(panel.Parts, p.Question.Part) {
			continue
		}
		sheet := moment.Sheets[panel.ID]
		switch {
		case sheet == nil:
		case !slices.Contains(shot.Panels, panel.ID):
			sheets[panel.ID] = &puzzle.Sheet{}
		case shot.Hidden.Covers(panel):
			sheets[panel.ID] = &puzzle.Sheet{Notes: []string{"What this panel reports is hidden with the answer."}}
		default:
			sheets[panel.ID] = new(sheet())
		}
	}
	return sheets
}
