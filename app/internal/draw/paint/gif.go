package paint

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/gif"

	"example.com/workings/app/internal/draw/scene"
)

// An Animation gathers the frames of a GIF.
type Animation struct {
	gif     gif.GIF
	palette color.Palette
	nearest map[color.RGBA]uint8
}

// NewAnimation starts a GIF whose palette is the theme's colours, and the blends
// of them that smooth edges make.
func NewAnimation(theme *Theme) *Animation {
	a := &Animation{nearest: map[color.RGBA]uint8{}}
	for _, colour := range theme[scene.Paper:scene.Heat(0).On()] {
		a.palette = append(a.palette, colour)
	}
	addBlends := func(ground, figure scene.Role, steps float64) {
		for step := 1.0; step < steps; step++ {
			a.palette = append(a.palette, blend(theme[ground], theme[figure], step/steps))
		}
	}
	for _, ground := range []scene.Role{scene.Paper, scene.AccentWash, scene.Tint(0.1), scene.Tint(0.5), scene.Tint(0.9)} {
		for _, figure := range []scene.Role{scene.Paper, scene.Muted, scene.Ink, scene.Accent, scene.Warn} {
			addBlends(ground, figure, 6)
		}
	}
	for share := 0.0; share <= 1; share += 0.125 {
		addBlends(scene.Paper, scene.Heat(share), 6)
	}
	return a
}

// Add appends an opaque frame, shown for some hundredths of a second.
func (a *Animation) Add(frame *image.RGBA, delay int) {
	indexed := image.NewPaletted(frame.Rect, a.palette)
	var previous color.RGBA
	var index uint8
	for i := range indexed.Pix {
		if colour := (color.RGBA{frame.Pix[4*i], frame.Pix[4*i+1], frame.Pix[4*i+2], 255}); colour != previous {
			var known bool
			index, known = a.nearest[colour]
			if !known {
				index = uint8(a.palette.Index(colour))
				a.nearest[colour] = index
			}
			previous = colour
		}
		indexed.Pix[i] = index
	}
	a.gif.Image, a.gif.Delay = append(a.gif.Image, indexed), append(a.gif.Delay, delay)
}

// Encode returns the file.
func (a *Animation) Encode(ctx context.Context) ([]byte, error) {
	out := cancellable{ctx: ctx}
	err := gif.EncodeAll(&out, &a.gif)
	return out.data.Bytes(), err
}

// cancellable lets a context stop an encoder that takes none.
type cancellable struct {
	ctx  context.Context
	data bytes.Buffer
}

func (c *cancellable) Write(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.data.Write(p)
}
