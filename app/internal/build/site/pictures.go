package site

import (
	"context"
	"fmt"

	"example.com/workings/app/internal/draw/paint"
	"example.com/workings/app/internal/draw/raster"
	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzles"
)

func (s *Site) addPictures(ctx context.Context) {
	for _, size := range []int{192, 512} {
		s.addPNG(fmt.Sprintf("icon-%d.png", size), icon(), float64(size)/48)
	}
	preview, err := previewScene(ctx)
	s.check(err)
	if err == nil {
		s.addPNG("preview.png", preview, 1.5)
	}
}

func (s *Site) addPNG(name string, picture *scene.Scene, density float64) {
	var canvas raster.Canvas
	s.check(canvas.Paint(picture, paint.ThemeNamed("light"), density))
	file, err := canvas.PNG()
	s.check(err)
	s.Files[name] = file
}

// icon is web/icon.svg with the margin that a masked icon needs.
func icon() *scene.Scene {
	picture := &scene.Scene{Width: 48, Height: 48}
	picture.Box(scene.Point{}, scene.Point{X: 48, Y: 48}, scene.Accent)
	var walk []scene.Point
	for _, corner := range [][2]float64{{0, 0}, {1, 0}, {1, -1}, {-1, -1}, {-1, 1}, {2, 1}, {2, -2}, {-2, -2}, {-2, 2}} {
		walk = append(walk, scene.Point{X: 24 + 6*corner[0], Y: 24 + 6*corner[1]})
	}
	picture.Stroke(scene.Path{walk}, scene.Paper, 2.8)
	return picture
}

// previewScene is the last part of the first example that the page opens on, with a title.
func previewScene(ctx context.Context) (*scene.Scene, error) {
	first := puzzles.All[0]
	p, err := player.OpenDoc(ctx, first, &doc.Doc{Question: doc.Question{Part: len(first.Parts)}})
	if err != nil {
		return nil, err
	}
	frame, err := p.Frame(ctx, player.FrameRequest{Width: 460, Height: 420})
	if err != nil {
		return nil, err
	}
	frame.Scene.Width = 800
	write := func(text string, y, size float64, role scene.Role) {
		at := scene.Point{X: 490, Y: y}
		frame.Scene.Write(scene.Label{Text: text, At: at, Size: size, Role: role, Align: scene.Left, Bold: role == scene.Ink})
	}
	write("Workings", 165, 54, scene.Ink)
	write("Puzzle solvers that", 228, 26, scene.Muted)
	write("show their work", 262, 26, scene.Muted)
	return frame.Scene, nil
}
