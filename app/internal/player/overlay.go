package player

import (
	"slices"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/puzzle"
)

// cellBox is a spot's corners, grown if need be to stay visible.
func cellBox(camera scene.Camera, spot scene.Spot) (from, to scene.Point) {
	width, height := camera.Cell()
	dx := max(width/2, 3)
	dy := max(height/2, 3)
	middle := camera.Middle(spot)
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

// drawLit boxes the cells that a variable is about.
func drawLit(picture *scene.Scene, camera scene.Camera, spots []scene.Spot) {
	var boxes scene.Path
	for _, spot := range spots {
		if picture.Shows(camera.Middle(spot)) {
			boxes.Box(cellBox(camera, spot))
		}
	}
	picture.Stroke(boxes, scene.Paper, 4.5)
	picture.Stroke(boxes, scene.Accent, 2.5)
}

func drawMarks(picture *scene.Scene, camera scene.Camera, marks []puzzle.Mark) {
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
