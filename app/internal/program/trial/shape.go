package trial

import (
	"cmp"
	"slices"
	"strings"

	"example.com/workings/app/internal/program/check"
)

// model returns the file that inputs should resemble, or "" if none is known.
func (h *tester) model(way *triedWay) string {
	if way.Like == "" && h.OwnIsFile {
		return h.question.Text
	}
	return way.Like
}

// shaped spells an input as the program is used to: in layout, line ends and final newline.
func (h *tester) shaped(way *triedWay, t *check.Trial) string {
	if t == h.own && h.OwnIsFile && way.Like == "" {
		return t.Text
	}
	model := h.model(way)
	text := t.Text
	if plain := t.Puzzle.Trials.Plain; plain != nil && t == h.own {
		text = plain(t.Input, t.Settings)
	}
	text = withoutEnding(withLF(text))
	layout := cmp.Or(model, way.layout)
	if layout == "" && h.Own {
		layout = h.question.Text
	}
	if like := t.Puzzle.Trials.Like; like != nil && layout != "" {
		text = like(withoutEnding(withLF(layout)), text)
	}
	switch {
	case model == "" && h.noFinalNewline:
		return text
	case model == "":
		return text + "\n"
	case strings.Contains(model, "\r\n"):
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text + model[len(withoutEnding(model)):]
}

// fitLayout finds the layout that a program copes with best, where no file says what it is used to.
func (h *tester) fitLayout(way *triedWay, probe *check.Trial) {
	const mostHangs = 2
	layouts := probe.Puzzle.Trials.Layouts
	if h.model(way) != "" || layouts == nil {
		return
	}
	if h.Own {
		layouts = append([]string{h.question.Text}, layouts...)
	}
	answered, hangs := "", 0
	for _, layout := range layouts {
		way.layout = layout
		tried := h.sample(way, probe)
		answer, found := h.answerIn(tried)
		switch {
		case found && accepts(h.ctx, probe, answer.text):
			return
		case found:
			answered = cmp.Or(answered, layout)
		case tried.run.Failed == Hang:
			hangs++
		}
		if hangs == mostHangs {
			break
		}
	}
	way.layout = cmp.Or(answered, layouts[0])
}

func withLF(text string) string        { return strings.ReplaceAll(text, "\r\n", "\n") }
func withoutEnding(text string) string { return strings.TrimRight(text, "\r\n") }

func sameSize(a, b string) bool {
	return slices.EqualFunc(strings.Fields(a), strings.Fields(b), func(a, b string) bool { return len(a) == len(b) })
}

// wantsNoFinalNewline applies only where no file of the person's says what is usual.
func (h *tester) wantsNoFinalNewline(failed *check.Trial) bool {
	input := h.shaped(h.way, failed)
	if h.model(h.way) != "" || h.noFinalNewline || h.way.runs[input].Failed == Hang {
		return false
	}
	outcome, _ := h.judge(failed, withoutEnding(input))
	return outcome == ""
}

// blameLineEnds says so if the failure goes away with other line ends.
func (h *tester) blameLineEnds(failed *check.Trial) bool {
	if h.model(h.way) == "" {
		return false
	}
	blame := func(changed, because string) bool {
		outcome, _ := h.judge(failed, changed)
		if outcome == "" {
			h.note("It fails on this input only because %s, as in your file.", because)
		}
		return outcome == ""
	}
	input := h.shaped(h.way, failed)
	switch body := withoutEnding(input); {
	case blame(withLF(input), "lines end in CRLF"):
		return true
	case body == input:
		return blame(input+"\n", "the input has no final newline")
	default:
		return blame(body, "the input ends with a newline") ||
			blame(withLF(body), "lines end in CRLF and the input ends with one")
	}
}
