package paint_test

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/gif"
	"strings"
	"testing"

	"example.com/workings/app/internal/draw/paint"
	"example.com/workings/app/internal/draw/raster"
	"example.com/workings/app/internal/draw/scene"
)

func TestSVG(t *testing.T) {
	theme := paint.ThemeNamed("light")
	var box scene.Path
	box.Box(scene.Point{X: 1, Y: 2}, scene.Point{X: 3, Y: 4})
	cells := scene.Pixels{To: scene.Point{X: 6, Y: 2}, Columns: 3, Rows: 1, Roles: []scene.Role{scene.Ink, scene.Ink, scene.Warn}}
	for _, c := range []struct {
		name string
		item scene.Item
		want string
	}{
		{"a filled shape", scene.Shape{Path: box, Role: scene.Accent}, `<path fill="#1d5bd0"`},
		{"a stroked shape", scene.Shape{Path: box, Role: scene.Accent, Width: 2}, `fill="none" stroke="#1d5bd0" stroke-width="20"`},
		{"markup in a label", scene.Label{Text: "</text><script>", Role: scene.Ink}, "&lt;/text&gt;&lt;script&gt;"},
		{"a character that XML forbids", scene.Label{Text: "a\x00b", Role: scene.Ink}, ">a b<"},
		{"like cells, as one run", cells, `d="M0 0h2v1h-2z"`},
	} {
		t.Run(c.name, func(t *testing.T) {
			svg := paint.SVG(&scene.Scene{Width: 10, Height: 10, Items: []scene.Item{c.item}}, theme, "a <title>")
			if err := xml.Unmarshal([]byte(svg), new(struct{})); err != nil || !strings.Contains(svg, c.want) {
				t.Errorf("got %s, %v", svg, err)
			}
		})
	}
}

func TestAnAccent(t *testing.T) {
	for _, c := range []struct{ name, given, want string }{
		{"a colour", "#aa0033", "#aa0033"},
		{"none", "", "#1d5bd0"},
		{"an attribute in disguise", `red" onload="`, "#1d5bd0"},
	} {
		t.Run(c.name, func(t *testing.T) {
			light := paint.ThemeNamed("light")
			if got := light.WithAccent(c.given).Hex(scene.Accent); got != c.want || light.Hex(scene.Accent) != "#1d5bd0" {
				t.Errorf("got %s, and the shared theme has %s", got, light.Hex(scene.Accent))
			}
		})
	}
}

func painted(t *testing.T, s *scene.Scene, theme *paint.Theme) (*raster.Canvas, *image.RGBA) {
	canvas := new(raster.Canvas)
	if err := canvas.Paint(s, theme, 1); err != nil {
		t.Fatal(err)
	}
	pixels, _ := canvas.Image()
	return canvas, pixels
}

func TestAGIFKeepsTheThemesColours(t *testing.T) {
	theme := paint.ThemeNamed("dark")
	s := &scene.Scene{Width: 20, Height: 10}
	s.Box(scene.Point{}, scene.Point{X: 10, Y: 10}, scene.Warn)
	_, pixels := painted(t, s, theme)
	animation := paint.NewAnimation(theme)
	animation.Add(pixels, 10)
	file, _ := animation.Encode(t.Context())
	got, err := gif.Decode(bytes.NewReader(file))
	if err != nil || got.At(5, 5) != theme[scene.Warn] || got.At(15, 5) != theme[scene.Paper] {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestLettersThatTheFontLacksAreKnown(t *testing.T) {
	for text, want := range map[string]string{"Zoë × 2": "", "Ann, 太郎": "太郎"} {
		s := &scene.Scene{Width: 99, Height: 20}
		s.Write(scene.Label{Text: text, Size: 10, Role: scene.Ink})
		if canvas, _ := painted(t, s, paint.ThemeNamed("light")); canvas.Lacking() != want {
			t.Errorf("of %q it lacks %q", text, canvas.Lacking())
		}
	}
}
