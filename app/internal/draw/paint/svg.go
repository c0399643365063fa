package paint

import (
	"fmt"
	"strings"

	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/words"
)

// SVG writes a scene as a standalone picture, with a title for those who cannot see it.
func SVG(s *scene.Scene, theme *Theme, title string) string {
	out := StartSVG(s.Width, s.Height, fmt.Sprint(s.Width), theme, title)
	out.WriteString("\n<title>" + words.AsText(title) + "</title>\n")
	for _, batch := range Flatten(s.Plain) {
		out.Add(batch, "")
		out.WriteString("\n")
	}
	return out.End() + "\n"
}

// An SVGWriter writes a picture that is valid both as XML and inside HTML, on one line.
type SVGWriter struct {
	strings.Builder
	theme *Theme
}

// StartSVG begins a picture on paper. It is shown at some width, which may be "100%".
func StartSVG(width, height float64, shownWidth string, theme *Theme, label string) *SVGWriter {
	w := &SVGWriter{theme: theme}
	w.Printf(`<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="%s"`, words.AsText(label))
	w.Printf(` width="%s" height="%g" viewBox="0 0 %d %d"`, shownWidth, height, tenths(width), tenths(height))
	w.Printf(` font-family="%s" stroke-linecap="round" stroke-linejoin="round">`, fontFamily)
	w.Printf(`<rect width="%d" height="%d" fill="%s"></rect>`, tenths(width), tenths(height), theme.Hex(scene.Paper))
	return w
}

// Add writes a batch as one element, which has any extra attributes.
func (w *SVGWriter) Add(b Batch, extra string) {
	colour := w.theme.Hex(b.Role)
	if b.Size > 0 {
		const group = `<g%s fill="%s" font-size="%d" font-weight="%d" text-anchor="%s">`
		w.Printf(group, extra, colour, b.Size, weight(b.Bold), b.Anchor)
		for _, piece := range b.Pieces {
			parts := strings.SplitN(piece, " ", 3)
			w.Printf(`<text x="%s" y="%s">%s</text>`, parts[0], parts[1], words.AsText(parts[2]))
		}
		w.WriteString("</g>")
		return
	}
	look := `fill="` + colour + `"`
	if b.Width > 0 {
		look = fmt.Sprintf(`fill="none" stroke="%s" stroke-width="%d"`, colour, b.Width)
	} else if b.Cells != "" {
		look += ` shape-rendering="crispEdges" transform="` + b.Cells + `"`
	}
	w.Printf(`<path%s %s d="%s"></path>`, extra, look, strings.Join(b.Pieces, ""))
}

// Printf writes markup as it is.
func (w *SVGWriter) Printf(format string, args ...any) { fmt.Fprintf(&w.Builder, format, args...) }

// End returns the whole picture.
func (w *SVGWriter) End() string { return w.String() + "</svg>" }
