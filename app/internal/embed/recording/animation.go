package recording

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"example.com/workings/app/internal/draw/paint"
	"example.com/workings/app/internal/draw/scene"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
)

// The size of an animation's picture, unless another is asked for.
const (
	AnimationWidth  = 480
	AnimationHeight = 400
)

// Animate records only what an Animation can show: the picture and the sentences.
func Animate(
	ctx context.Context,
	p *player.Player,
	look doc.Look,
	display doc.Display,
	width, height int,
) (*Recording, error) {
	display.Controls = "none"
	return makeAffordable(
		ctx,
		p,
		Request{Look: look, Display: display, animated: true, width: width, height: height},
	)
}

// writeSentences makes the picture taller, and puts each frame's sentence and the caption at its foot.
func (m *maker) writeSentences() {
	const size, leading, margin, mostLines = 15, 20, 8, 8
	if !m.request.Display.Has(doc.Picture) {
		m.Height = 0
	}
	layer := &Layer{Style: Style{Role: scene.Ink, Size: fine * size, Anchor: "start"}, indexOf: map[string]int{}}
	labels := func(text string, linesAbove int) []string {
		lines := wrap(text, int(float64(m.Width-2*margin)/scene.TextWidth("n", 0.92*size)), mostLines)
		for i, line := range lines {
			lines[i] = fmt.Sprint(fine*margin, " ", fine*(m.Height+leading*(linesAbove+i+1)), " ", line)
		}
		return lines
	}
	tallest := 0
	for i, frame := range m.Frames {
		if m.Shows.Sentence {
			lines := labels(frame.Sentence, 0)
			m.stack.put(layer, i, lines)
			tallest = max(tallest, len(lines))
		}
	}
	caption := &Layer{Style: Style{Role: scene.Muted, Size: fine * size, Anchor: "start"}, indexOf: map[string]int{}}
	captionLines := labels(m.request.Display.Caption, tallest)
	for i := range m.Frames {
		m.stack.put(caption, i, captionLines)
	}
	tallest += len(captionLines)
	// A zoomed picture runs on below its own edge.
	ground := &Layer{Style: Style{Role: scene.Paper}, Times: [][]int{{0, len(m.Frames)}}}
	ground.Pieces = []string{fmt.Sprintf("M0 %dh%dv9999H0z", fine*m.Height, fine*m.Width)}
	m.stack.layers = append(m.stack.layers, ground, layer, caption)
	m.stack.frames = len(m.Frames)
	m.Height += leading*tallest + margin
}

func wrap(sentence string, width, most int) (lines []string) {
	for word := range strings.FieldsSeq(sentence) {
		if last := len(lines) - 1; last >= 0 && len([]rune(lines[last]+" "+word)) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	if len(lines) > most {
		lines = append(lines[:most-1], "…")
	}
	return lines
}

// Animation is an SVG file that plays by CSS alone. Under reduced motion, and in
// a viewer without CSS, it rests on the chosen frame.
func (r *Recording) Animation(themeName string) string {
	var body, rules strings.Builder
	theme, classes := paint.ThemeNamed(themeName), map[string]string{}
	for _, layer := range r.Layers {
		for _, group := range layer.byTimes() {
			extra, key := "", fmt.Sprint(layer.Times[group[0]])
			if classes[key] == "" && key != "[0]" {
				classes[key] = "a" + strconv.FormatInt(int64(len(classes)), 36)
				r.writeRule(&rules, classes[key], layer.Times[group[0]])
			}
			if classes[key] != "" {
				extra = ` class="` + classes[key] + `"`
			}
			if !layer.shows(group[0], r.Chosen) {
				extra += ` visibility="hidden"`
			}
			var pieces []string
			for _, piece := range group {
				pieces = append(pieces, layer.Pieces[piece])
			}
			layer.write(&body, pieces, theme, extra)
		}
	}
	var out strings.Builder
	r.startSVG(
		&out,
		fmt.Sprintf(`width="%d" height="%d"`, r.Width, r.Height),
		r.Title+". "+r.Frames[r.Chosen].Sentence,
		theme,
	)
	fmt.Fprintf(
		&out,
		"\n<style>@media (prefers-reduced-motion:no-preference){[class]{animation:%.0fms step-end infinite}%s}</style>\n",
		r.loopTime(),
		&rules,
	)
	return out.String() + body.String() + "\n</svg>\n"
}

// byTimes groups the indexes of the pieces that come and go together.
func (l *Layer) byTimes() (groups [][]int) {
	indexOf := map[string]int{}
	for piece, times := range l.Times {
		key := fmt.Sprint(times)
		if _, known := indexOf[key]; !known {
			indexOf[key] = len(groups)
			groups = append(groups, nil)
		}
		groups[indexOf[key]] = append(groups[indexOf[key]], piece)
	}
	return groups
}

// frameTime is in milliseconds, as figure/recorded.js has it.
func (r *Recording) frameTime() float64 { return max(70, min(15_000/float64(len(r.Frames)), 900)) }

func (r *Recording) loopTime() float64 {
	const restAtTheEnd = 2500
	return r.frameTime()*float64(len(r.Frames)) + restAtTheEnd
}

func (r *Recording) writeRule(out *strings.Builder, class string, times []int) {
	fmt.Fprintf(out, ".%s{animation-name:%[1]s}@keyframes %[1]s{", class)
	if times[0] != 0 {
		out.WriteString("0%{visibility:hidden}")
	}
	states := [...]string{"visible", "hidden"}
	for i, frame := range times {
		fmt.Fprintf(out, "%.4g%%{visibility:%s}", 100*r.frameTime()*float64(frame)/r.loopTime(), states[i%2])
	}
	fmt.Fprintf(out, "to{visibility:%s}}", states[(len(times)-1)%2])
}
