package paint_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"example.com/workings/app/internal/draw/paint"
	"example.com/workings/app/internal/draw/raster"
	"example.com/workings/app/internal/draw/scene"
)

// The ends lie on half pixels, so that only the smoothing of the edges may differ.
func TestStampsAgreeWithStrokes(t *testing.T) {
	const side, density = 60, 2
	random, theme := rand.New(rand.NewPCG(1, 1)), paint.ThemeNamed("light")
	var stamper paint.Stamper
	for range 200 {
		from := scene.Point{X: float64(random.IntN(4*side+40)-20) / 4, Y: float64(random.IntN(4*side+40)-20) / 4}
		segment := scene.Segment{From: from, To: from.Plus(float64(random.IntN(81)-40)/4, float64(random.IntN(81)-40)/4)}
		mesh := scene.Mesh{{Role: scene.Heat(random.Float64()), Width: 1.25 + float64(random.IntN(12))/4, Segments: []scene.Segment{segment}}}

		var canvas raster.Canvas
		if err := canvas.Paint(&scene.Scene{Width: side, Height: side, Items: []scene.Item{mesh}}, theme, density); err != nil {
			t.Fatal(err)
		}
		stroked, _ := canvas.Image()
		drawn := stamper.Draw(mesh, theme, density, stroked.Rect.Max)
		for i, pixel := range stamper.Pixels {
			at := image.Pt(i%stamper.Width, i/stamper.Width)
			red, want := int(uint8(pixel)), int(stroked.RGBAAt(at.X, at.Y).R)
			if !at.In(drawn) {
				red = int(theme[scene.Paper].R)
			}
			if max(red-want, want-red) > 100 {
				t.Fatalf("%+v: the red at %v is %d, where a stroke's is %d", mesh, at, red, want)
			}
		}
	}
}
