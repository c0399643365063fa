package recording

import (
	"fmt"
	"html"
	"strconv"
	"strings"

	"example.com/workings/app/internal/draw/paint"
	"example.com/workings/app/internal/draw/scene"
)

// asText writes words that stay words in HTML and XML, in any encoding, and
// through Markdown and any site generator's templates.
func asText(words string) string {
	var out strings.Builder
	for _, r := range html.EscapeString(words) {
		switch {
		case r < ' ' || r == 0xfffe || r == 0xffff || r >= 0x7f && r < 0xa0:
			out.WriteByte(' ')
		case r > '~' || strings.ContainsRune("{}*_`[]\\$~|", r):
			out.WriteString("&#" + strconv.Itoa(int(r)) + ";")
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

// startSVG leaves the element open. Its size is given as attributes.
func (r *Recording) startSVG(out *strings.Builder, size, title string, theme *paint.Theme) {
	fmt.Fprintf(
		out,
		`<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="%s" %s viewBox="0 0 %d %d" font-family="%s" stroke-linecap="round" stroke-linejoin="round">`,
		asText(title),
		size,
		fine*r.Width,
		fine*r.Height,
		paint.FontFamily,
	)
	fmt.Fprintf(
		out,
		`<rect width="%d" height="%d" fill="%s"></rect>`,
		fine*r.Width,
		fine*r.Height,
		theme.Hex(scene.Paper),
	)
}

// write draws some of a layer's pieces as one element, which has any extra attributes.
func (l *Layer) write(out *strings.Builder, pieces []string, theme *paint.Theme, extra string) {
	colour, data := theme.Hex(l.Role), strings.Join(pieces, "")
	switch {
	case l.Size > 0:
		fmt.Fprintf(
			out,
			`<g%s fill="%s" font-size="%d" font-weight="%d" text-anchor="%s">`,
			extra,
			colour,
			l.Size,
			weight(l.Style),
			l.Anchor,
		)
		for _, piece := range pieces {
			parts := strings.SplitN(piece, " ", 3)
			out.WriteString(`<text x="` + parts[0] + `" y="` + parts[1] + `">` + asText(parts[2]) + "</text>")
		}
		out.WriteString("</g>")
	case l.Width > 0:
		fmt.Fprintf(
			out,
			`<path%s fill="none" stroke="%s" stroke-width="%d" d="%s"></path>`,
			extra,
			colour,
			l.Width,
			data,
		)
	case l.Cells != "":
		fmt.Fprintf(
			out,
			`<path%s fill="%s" shape-rendering="crispEdges" transform="%s" d="%s"></path>`,
			extra,
			colour,
			l.Cells,
			data,
		)
	default:
		fmt.Fprintf(out, `<path%s fill="%s" d="%s"></path>`, extra, colour, data)
	}
}

// still is the chosen frame, on one line.
func (r *Recording) still(theme *paint.Theme) string {
	var out strings.Builder
	r.startSVG(&out, `width="100%" height="`+strconv.Itoa(r.Height)+`"`, r.Title, theme)
	for _, layer := range r.Layers {
		var pieces []string
		for i, piece := range layer.Pieces {
			if layer.shows(i, r.Chosen) {
				pieces = append(pieces, piece)
			}
		}
		if pieces != nil {
			layer.write(&out, pieces, theme, "")
		}
	}
	return out.String() + "</svg>"
}
