package player

import (
	"context"
	"math/big"
	"slices"

	"example.com/workings/app/internal/doc"
	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/scene"
)

// The smallest and largest side of a picture, in pixels.
const (
	MinSide = 100
	MaxSide = 4096
)

// A Shot asks for one frame.
type Shot struct {
	Step          string // the last if empty or past it
	View          string
	Width, Height float64
	Options       map[string]string `json:",omitempty"` // in place of the question's, for those that change only the look

	Moves   []Move       `json:",omitempty"` // made since View
	Cursor  string       `json:",omitempty"` // the selected spot
	Pointer *scene.Point `json:",omitempty"` // selects the spot under it
	Nudge   *[2]int      `json:",omitempty"` // moves the selection

	VeilPicture bool           `json:",omitempty"`
	VeilSteps   bool           `json:",omitempty"` // the sentence, the inspection and the panels
	Panels      []string       // those whose contents are wanted; nil skips the panels altogether
	Marks       []exhibit.Mark `json:",omitempty"`
}

// A Move is a pan, then a zoom about a point.
type Move struct {
	Pan, Still scene.Point
	Doublings  float64
}

// A Frame is a step, ready to paint and to read.
type Frame struct {
	Step, View, Cursor string
	Sentence           string
	Inspection         string                    `json:",omitempty"`
	Because            []string                  `json:",omitempty"`
	Places             []exhibit.Place           `json:",omitempty"`
	Sheets             map[string]*exhibit.Sheet `json:",omitempty"`
	Scene              *scene.Scene              `json:"-"`
}

// Frame seeks to a step and draws it.
func (p *Player) Frame(ctx context.Context, shot Shot) (Frame, error) {
	run, err := p.Run(ctx)
	if err != nil {
		return Frame{}, err
	}
	step, ok := doc.ParseStep(shot.Step)
	if !ok || step.Cmp(run.Steps()) > 0 {
		step = new(big.Int).Set(run.Steps())
	}
	look, err := p.look(shot)
	if err != nil {
		return Frame{}, err
	}
	moment, err := run.At(ctx, step, look)
	if err != nil {
		return Frame{}, err
	}
	picture := &scene.Scene{Width: side(shot.Width), Height: side(shot.Height)}
	if moment.Legend.Height(picture.Width) > picture.Height/3 {
		moment.Legend = nil
	}
	camera, moved := aim(scene.Fit(moment.Bounds, picture.Width, picture.Height-moment.Legend.Height(picture.Width)), shot)
	frame := Frame{Step: step.String(), Sentence: moment.Sentence, Places: moment.Places, Scene: picture}
	cursor, selected := selection(shot, camera, moment.Bounds)
	if selected && shot.Nudge != nil {
		camera, moved = follow(camera, cursor, moved)
	}
	if p.camera = &camera; moved {
		// Drawn as a link would give it back, rounding and all.
		frame.View = camera.String()
		if view, err := scene.ParseView(frame.View); err == nil {
			camera.View = view
		}
	}

	moment.Draw(picture, camera)
	if selected && moment.Inspect != nil {
		frame.Cursor = cursor.String()
		var inspection exhibit.Inspection
		if !shot.VeilSteps {
			inspection = moment.Inspect(cursor)
		}
		frame.Inspection, frame.Because = inspection.Text, inspection.Because
		drawSelection(picture, camera, cursor, inspection.Sources)
	}
	if !shot.VeilPicture {
		drawMarks(picture, camera, shot.Marks)
	}
	moment.Legend.Draw(picture)

	if shot.VeilSteps {
		frame.Sentence = "The reason for each step is hidden."
	}
	frame.Sheets = p.sheets(moment, shot)
	return frame, ctx.Err()
}

func side(pixels float64) float64 { return max(MinSide, min(pixels, MaxSide)) }

func (p *Player) look(shot Shot) (exhibit.Look, error) {
	look := exhibit.Look{Options: p.Settings.Options, Veiled: shot.VeilPicture, Width: side(shot.Width)}
	if shot.Options == nil {
		return look, nil
	}
	question, err := doc.Question{Part: p.Question.Part, Options: shot.Options}.Resolve(p.Exhibit)
	look.Options = question.Values(p.Exhibit)
	return look, err
}

// tame keeps a point from a message within what the camera's arithmetic allows.
func tame(p scene.Point) scene.Point {
	return scene.Point{X: max(-MaxSide, min(p.X, 2*MaxSide)), Y: max(-MaxSide, min(p.Y, 2*MaxSide))}
}

func aim(camera scene.Camera, shot Shot) (aimed scene.Camera, moved bool) {
	if view, err := scene.ParseView(shot.View); err == nil {
		camera.View, moved = view, true
	}
	for _, move := range shot.Moves {
		pan := tame(move.Pan)
		camera, moved = camera.Pan(pan.X, pan.Y).Zoom(move.Doublings, tame(move.Still)), true
	}
	return camera, moved
}

func selection(shot Shot, camera scene.Camera, bounds scene.Bounds) (spot scene.Spot, selected bool) {
	spot, selected = scene.ParseSpot(shot.Cursor)
	switch {
	case shot.Pointer != nil:
		spot = camera.Under(tame(*shot.Pointer))
		return spot, bounds.Contains(spot)
	case shot.Nudge != nil && (!selected || !bounds.Contains(spot)):
		if spot = camera.Under(scene.Point{X: camera.Width / 2, Y: camera.Height / 2}); !bounds.Contains(spot) {
			spot = bounds.Middle()
		}
		return spot, true
	case shot.Nudge != nil:
		if next := spot.Plus(shot.Nudge[0], shot.Nudge[1]); bounds.Contains(next) {
			spot = next
		}
	}
	return spot, selected && bounds.Contains(spot)
}

// follow pans just enough to keep a selection moved by keys in sight.
func follow(camera scene.Camera, cursor scene.Spot, moved bool) (scene.Camera, bool) {
	from, to := camera.Corner(cursor), camera.Corner(cursor.Plus(1, 1))
	dx, dy := max(-from.X, 0)-max(to.X-camera.Width, 0), max(-from.Y, 0)-max(to.Y-camera.Height, 0)
	return camera.Pan(dx, dy), moved || dx != 0 || dy != 0
}

// cellBox is a spot's corners, grown if need be to stay visible.
func cellBox(camera scene.Camera, spot scene.Spot) (from, to scene.Point) {
	width, height := camera.Cell()
	dx, dy, middle := max(width/2, 3), max(height/2, 3), camera.Middle(spot)
	return middle.Plus(-dx, -dy), middle.Plus(dx, dy)
}

func drawSelection(picture *scene.Scene, camera scene.Camera, cursor scene.Spot, sources []scene.Spot) {
	var lit, selected scene.Path
	for _, source := range sources {
		from, to := cellBox(camera, source)
		lit.Box(from.Plus(1, 1), to.Plus(-1, -1))
	}
	selected.Box(cellBox(camera, cursor))
	picture.Stroke(slices.Concat(lit, selected), scene.Paper, 4)
	picture.Stroke(lit, scene.Warn, 1.5)
	picture.Stroke(selected, scene.Ink, 2.5)
}

func drawMarks(picture *scene.Scene, camera scene.Camera, marks []exhibit.Mark) {
	for i, mark := range marks {
		if spot, ok := scene.ParseSpot(mark.Spot); ok && picture.Shows(camera.Middle(spot)) {
			from, to := cellBox(camera, spot)
			picture.Outline(from, to, scene.Warn, 2.5)
			at := scene.Point{X: (from.X + to.X) / 2, Y: to.Y + 14 + 24*float64(i)}
			if mark.Text != "" {
				picture.Tag(mark.Text, at, scene.Warn)
			}
		}
	}
}

// sheets has an entry for each panel that applies; it is empty unless wanted.
func (p *Player) sheets(moment exhibit.Moment, shot Shot) map[string]*exhibit.Sheet {
	if shot.Panels == nil {
		return nil
	}
	sheets := map[string]*exhibit.Sheet{}
	for _, panel := range p.Exhibit.Panels {
		if !exhibit.InPart(panel.Parts, p.Question.Part) {
			continue
		}
		sheet := moment.Sheets[panel.ID]
		switch {
		case sheet == nil:
		case !slices.Contains(shot.Panels, panel.ID):
			sheets[panel.ID] = &exhibit.Sheet{}
		case shot.VeilSteps && !panel.Safe:
			sheets[panel.ID] = &exhibit.Sheet{Notes: []string{"What this panel reports is hidden with the steps."}}
		default:
			sheets[panel.ID] = new(sheet())
		}
	}
	return sheets
}
