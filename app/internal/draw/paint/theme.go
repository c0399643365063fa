// Package paint draws a scene: on a canvas, as SVG, or as the frames of a GIF.
// Package raster draws pixels where there is no browser.
package paint

import (
	"encoding/hex"
	"image/color"
	"math"
	"strconv"
	"strings"
	"sync"

	"example.com/workings/app/internal/draw/scene"
)

// A Theme gives each role a colour.
type Theme [scene.Roles]color.RGBA

// The themes agree with the colours of web/style.
var (
	light = lazyTheme(
		[]uint32{0xffffff, 0xf3f2ee, 0xd5d3cc, 0x63666c, 0x1c1f24, 0x1d5bd0, 0xdfe9fc, 0xbc3d0c, 0xfde6d8},
		[]uint32{0x52c4b8, 0x14a3c7, 0x166fc9, 0x2f47b4, 0x4c1694},
		[]uint32{0xd2f7ec, 0xb5ecf3, 0xb2d9fb, 0xb7c3fa, 0xcbb4f5},
	)
	dark = lazyTheme(
		[]uint32{0x16181d, 0x22252c, 0x3d424c, 0x9ba2ae, 0xe9ebef, 0x82b1ff, 0x21345a, 0xffa070, 0x4d2a1b},
		[]uint32{0x5459c8, 0x1590d6, 0x12bdb0, 0x8ad67c, 0xfbe37f},
		[]uint32{0x2b2d66, 0x1f4380, 0x155a80, 0x116862, 0x2f703c},
	)
)

// ThemeNamed returns the dark theme for "dark", and otherwise the light one.
func ThemeNamed(name string) *Theme {
	if name == "dark" {
		return dark()
	}
	return light()
}

// WithAccent is a theme with another accent, written #rrggbb. Anything else leaves it as it is.
func (t *Theme) WithAccent(accent string) *Theme {
	rgb, err := strconv.ParseUint(strings.TrimPrefix(accent, "#"), 16, 24)
	if err != nil {
		return t
	}
	changed := *t
	changed[scene.Accent] = opaque(uint32(rgb))
	changed[scene.AccentWash] = blend(t[scene.Paper], changed[scene.Accent], 0.16)
	return &changed
}

func opaque(rgb uint32) color.RGBA {
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255}
}

func newTheme(named, heat, tint []uint32) *Theme {
	var t Theme
	for i, rgb := range named {
		t[int(scene.Paper)+i] = opaque(rgb)
	}
	ink, paper := t[scene.Ink], t[scene.Paper]
	for level := range scene.Levels {
		share := float64(level) / scene.Levels
		strong := along(heat, share)
		t[scene.Heat(share)] = strong
		t[scene.Tint(share)] = along(tint, share)
		t[scene.Shade(share)] = blend(paper, t[scene.Muted], 0.04+0.5*share)
		t[scene.Heat(share).On()] = ink
		if contrast(strong, paper) > contrast(strong, ink) {
			t[scene.Heat(share).On()] = paper
		}
	}
	return &t
}

// lazyTheme spares start-up the work: the page's own thread paints nothing.
func lazyTheme(named, heat, tint []uint32) func() *Theme {
	return sync.OnceValue(func() *Theme { return newTheme(named, heat, tint) })
}

func along(ramp []uint32, share float64) color.RGBA {
	stop, rest := math.Modf(share * float64(len(ramp)-1))
	return blend(opaque(ramp[int(stop)]), opaque(ramp[int(stop)+1]), rest)
}

// contrast is close to WCAG's ratio.
func contrast(a, b color.RGBA) float64 {
	luminance := func(c color.RGBA) float64 {
		linear := func(channel uint8) float64 { return math.Pow(float64(channel)/255, 2.2) }
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func blend(a, b color.RGBA, share float64) color.RGBA {
	mix := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*share + 0.5) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 255}
}

// Hex is a role's colour, as #rrggbb.
func (t *Theme) Hex(role scene.Role) string {
	return "#" + hex.EncodeToString([]byte{t[role].R, t[role].G, t[role].B})
}

// fontFamily is that of every label.
const fontFamily = "system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif"
