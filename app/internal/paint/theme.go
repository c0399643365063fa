// Package paint draws a scene: on a canvas, as SVG, or as the frames of a GIF.
// Its subpackage raster draws pixels where there is no browser.
package paint

import (
	"encoding/hex"
	"image/color"
	"math"
	"strconv"

	"example.com/workings/app/internal/scene"
)

// A Theme gives each role a colour.
type Theme [scene.Roles]color.RGBA

// The themes agree with the colours of web/style.css.
var (
	light = newTheme([]uint32{0xffffff, 0xf3f2ee, 0xd5d3cc, 0x63666c, 0x1c1f24, 0x1d5bd0, 0xdfe9fc, 0xbc3d0c, 0xfde6d8}, 0xd7f0ee, 0x8ccbe4, 0x3f86db, 0x2a4fb4, 0x2a1f72)
	dark  = newTheme([]uint32{0x16181d, 0x22252c, 0x3d424c, 0x9ba2ae, 0xe9ebef, 0x82b1ff, 0x21345a, 0xffa070, 0x4d2a1b}, 0x232c58, 0x284d9c, 0x3c80d0, 0x76c0e4, 0xd7f4ee)
)

// ThemeNamed returns the dark theme for "dark", and otherwise the light one.
func ThemeNamed(name string) *Theme {
	if name == "dark" {
		return dark
	}
	return light
}

func newTheme(named []uint32, ramp ...uint32) *Theme {
	opaque := func(rgb uint32) color.RGBA { return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255} }
	var t Theme
	for i, rgb := range named {
		t[int(scene.Paper)+i] = opaque(rgb)
	}
	for level := range scene.HeatLevels {
		stop, share := math.Modf(float64(level) / scene.HeatLevels * float64(len(ramp)-1))
		t[int(scene.Heat(0))+level] = blend(opaque(ramp[int(stop)]), opaque(ramp[int(stop)+1]), share)
	}
	return &t
}

func blend(a, b color.RGBA, share float64) color.RGBA {
	mix := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*share + 0.5) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 255}
}

func (t *Theme) hex(role scene.Role) string {
	return "#" + hex.EncodeToString([]byte{t[role].R, t[role].G, t[role].B})
}

const fontFamily = "system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif"

// appendNumber writes tenths, several times faster than formatting a float.
func appendNumber(text []byte, value float64) []byte {
	tenths := int64(math.Round(value * 10))
	if tenths < 0 {
		text, tenths = append(text, '-'), -tenths
	}
	if text = strconv.AppendInt(text, tenths/10, 10); tenths%10 != 0 {
		text = append(text, '.', byte('0'+tenths%10))
	}
	return text
}

// pathData writes a path in the syntax that SVG and Path2D share.
func pathData(path scene.Path) string {
	var text []byte
	for _, line := range path {
		for i, point := range line {
			if i > 1 && i == len(line)-1 && point == line[0] {
				text = append(text, 'Z')
				break
			}
			text = append(text, "ML"[min(i, 1)])
			text = appendNumber(append(appendNumber(text, point.X), ' '), point.Y)
		}
	}
	return string(text)
}
