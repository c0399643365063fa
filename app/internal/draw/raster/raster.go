// Package raster draws a scene in pixels without a browser. It carries two
// fonts, so it is kept out of the WebAssembly.
package raster

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"slices"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"example.com/workings/app/internal/draw/paint"
	"example.com/workings/app/internal/draw/scene"
)

var fonts = map[bool]func() (*opentype.Font, error){
	false: sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(goregular.TTF) }),
	true:  sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gobold.TTF) }),
}

// A Canvas holds the last scene painted.
type Canvas struct {
	image   *image.RGBA
	density float64
	filler  vector.Rasterizer
	faces   map[scene.Label]font.Face // by size and weight
	lacking []rune
}

// Lacking is the letters that the font has lacked, in any scene so far.
func (c *Canvas) Lacking() string { return string(c.lacking) }

// Paint draws a scene with density pixels to each of its own.
func (c *Canvas) Paint(s *scene.Scene, theme *paint.Theme, density float64) error {
	c.image = image.NewRGBA(image.Rect(0, 0, int(math.Round(s.Width*density)), int(math.Round(s.Height*density))))
	c.density, c.faces = density, map[scene.Label]font.Face{}
	draw.Draw(c.image, c.image.Rect, image.NewUniform(theme[scene.Paper]), image.Point{}, draw.Src)
	for item := range s.Plain {
		switch item := item.(type) {
		case scene.Shape:
			if item.Width > 0 {
				item.Path = outline(item.Path, item.Width/2)
			}
			c.fill(item.Path, theme[item.Role])
		case scene.Label:
			if err := c.write(item, theme[item.Role]); err != nil {
				return err
			}
		case scene.Pixels:
			c.stretch(item, theme)
		}
	}
	return nil
}

// Image returns the painting.
func (c *Canvas) Image() (*image.RGBA, error) { return c.image, nil }

// PNG encodes the painting.
func (c *Canvas) PNG() ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, c.image)
	return file.Bytes(), err
}

// outline turns a stroke into a box for each segment and a disc for each point.
// All turn the same way, so where they overlap they do not cancel.
func outline(path scene.Path, radius float64) (filled scene.Path) {
	for _, line := range path {
		for i, to := range line {
			if radius > 0.6 || len(line) == 2 && line[0] == line[1] {
				filled.Circle(to, radius)
			}
			from := line[max(i-1, 0)]
			if length := math.Hypot(to.X-from.X, to.Y-from.Y); length > 0 {
				dx, dy := (to.Y-from.Y)/length*radius, (from.X-to.X)/length*radius
				filled.Line(from.Plus(dx, dy), to.Plus(dx, dy), to.Plus(-dx, -dy), from.Plus(-dx, -dy))
			}
		}
	}
	return filled
}

func (c *Canvas) fill(path scene.Path, colour color.RGBA) {
	var box image.Rectangle
	for _, line := range path {
		for _, point := range line {
			x, y := int(point.X*c.density), int(point.Y*c.density)
			box = box.Union(image.Rect(x-1, y-1, x+2, y+2))
		}
	}
	box = box.Intersect(c.image.Rect)
	if box.Empty() {
		return
	}
	c.filler.Reset(box.Dx(), box.Dy())
	for _, line := range path {
		for i, point := range line {
			x := float32(point.X*c.density - float64(box.Min.X))
			y := float32(point.Y*c.density - float64(box.Min.Y))
			if i == 0 {
				c.filler.MoveTo(x, y)
			} else {
				c.filler.LineTo(x, y)
			}
		}
		c.filler.ClosePath()
	}
	c.filler.Draw(c.image, box, image.NewUniform(colour), image.Point{})
}

func (c *Canvas) write(label scene.Label, colour color.RGBA) error {
	style := scene.Label{Size: label.Size, Bold: label.Bold}
	if c.faces[style] == nil {
		parsed, err := fonts[label.Bold]()
		if err != nil {
			return err
		}
		c.faces[style], err = opentype.NewFace(parsed, &opentype.FaceOptions{Size: label.Size * c.density, DPI: 72})
		if err != nil {
			return err
		}
	}
	for _, letter := range label.Text {
		if _, has := c.faces[style].GlyphAdvance(letter); !has && !slices.Contains(c.lacking, letter) {
			c.lacking = append(c.lacking, letter)
		}
	}
	pen := font.Drawer{Dst: c.image, Src: image.NewUniform(colour), Face: c.faces[style]}
	halves := [...]fixed.Int26_6{scene.Left: 0, scene.Centre: 1, scene.Right: 2}[label.Align]
	pen.Dot = fixed.Point26_6{
		X: fixed.Int26_6(label.At.X*c.density*64) - pen.MeasureString(label.Text)*halves/2,
		Y: fixed.I(int(math.Round(label.Baseline() * c.density))),
	}
	pen.DrawString(label.Text)
	return nil
}

func (c *Canvas) stretch(block scene.Pixels, theme *paint.Theme) {
	edge := func(from, to float64, i, count int) int {
		return int(math.Round((from + (to-from)*float64(i)/float64(count)) * c.density))
	}
	for i, role := range block.Roles {
		x, y := i%block.Columns, i/block.Columns
		cell := image.Rect(
			edge(block.From.X, block.To.X, x, block.Columns),
			edge(block.From.Y, block.To.Y, y, block.Rows),
			edge(block.From.X, block.To.X, x+1, block.Columns),
			edge(block.From.Y, block.To.Y, y+1, block.Rows),
		)
		if role != scene.Clear {
			draw.Draw(c.image, cell, image.NewUniform(theme[role]), image.Point{}, draw.Src)
		}
	}
}
