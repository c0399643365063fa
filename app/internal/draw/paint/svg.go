package paint

import (
	"fmt"
	"html"
	"strings"

	"example.com/workings/app/internal/draw/scene"
)

// SVG writes a scene as a standalone picture, with a title for those who cannot see it.
func SVG(s *scene.Scene, theme *Theme, title string) string {
	var out strings.Builder
	fmt.Fprintf(
		&out,
		`<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%g" height="%g" viewBox="0 0 %[1]g %[2]g" `+
			`font-family="%s" stroke-linecap="round" stroke-linejoin="round">`+"\n<title>%s</title>\n"+`<rect width="100%%" height="100%%" fill="%s"/>`+"\n",
		s.Width,
		s.Height,
		FontFamily,
		escape(title),
		theme.Hex(scene.Paper),
	)
	for item := range s.Plain {
		switch item := item.(type) {
		case scene.Shape:
			if item.Width == 0 {
				fmt.Fprintf(&out, `<path fill="%s" d="%s"/>`+"\n", theme.Hex(item.Role), pathData(item.Path))
			} else {
				fmt.Fprintf(
					&out,
					`<path fill="none" stroke="%s" stroke-width="%.2f" d="%s"/>`+"\n",
					theme.Hex(item.Role),
					item.Width,
					pathData(item.Path),
				)
			}
		case scene.Label:
			fmt.Fprintf(
				&out,
				`<text x="%.1f" y="%.1f" font-size="%.1f" font-weight="%d" text-anchor="%s" fill="%s">%s</text>`+"\n",
				item.At.X,
				item.Baseline(),
				item.Size,
				weight(item),
				[...]string{"middle", "start", "end"}[item.Align],
				theme.Hex(item.Role),
				escape(item.Text),
			)
		case scene.Pixels:
			writeRuns(&out, item, theme)
		}
	}
	out.WriteString("</svg>\n")
	return out.String()
}

func weight(label scene.Label) int {
	if label.Bold {
		return 600
	}
	return 400
}

// escape also replaces the characters that XML forbids outright.
func escape(text string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text))
}

// writeRuns draws pixels as one path of horizontal runs for each role, which
// stays sharp in any viewer and needs no image encoder.
func writeRuns(out *strings.Builder, block scene.Pixels, theme *Theme) {
	var runs [scene.Roles][]byte
	for y := range block.Rows {
		row := block.Roles[y*block.Columns:][:block.Columns]
		for from, to := 0, 0; from < len(row); from = to {
			for to < len(row) && row[to] == row[from] {
				to++
			}
			runs[row[from]] = fmt.Appendf(runs[row[from]], "M%d %dh%dv1H%[1]dZ", from, y, to-from)
		}
	}
	fmt.Fprintf(
		out,
		`<g shape-rendering="crispEdges" transform="translate(%.2f %.2f) scale(%.5f %.5f)">`+"\n",
		block.From.X,
		block.From.Y,
		(block.To.X-block.From.X)/float64(block.Columns),
		(block.To.Y-block.From.Y)/float64(block.Rows),
	)
	for role := scene.Paper; int(role) < scene.Roles; role++ {
		if runs[role] != nil {
			fmt.Fprintf(out, `<path fill="%s" d="%s"/>`+"\n", theme.Hex(role), runs[role])
		}
	}
	out.WriteString("</g>\n")
}
