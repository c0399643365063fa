package trial

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"example.com/workings/app/internal/program/check"
)

// model returns the file that inputs should resemble, or "" if none is known.
func (h *hunter) model(way *triedWay) string {
	if way.Like == "" && h.OwnIsFile {
		return h.question.Text
	}
	return way.Like
}

// shaped spells an input as the program is used to: in layout, line ends and final newline.
func (h *hunter) shaped(way *triedWay, t *check.Trial) string {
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
func (h *hunter) fitLayout(ctx context.Context, way *triedWay, probe *check.Trial) error {
	const mostHangs = 2
	layouts := probe.Puzzle.Trials.Layouts
	if h.model(way) != "" || layouts == nil {
		return nil
	}
	if h.Own {
		layouts = append([]string{h.question.Text}, layouts...)
	}
	answered, hangs := "", 0
	for _, layout := range layouts {
		way.layout = layout
		run, err := h.run(ctx, way, probe, h.shaped(way, probe))
		if err != nil {
			return err
		}
		answer, found := h.answerIn(ctx, h.newSample(probe, run))
		switch {
		case found && accepts(ctx, probe, answer.text):
			return nil
		case found:
			answered = cmp.Or(answered, layout)
		case run.Failed == Hang:
			hangs++
		}
		if hangs == mostHangs {
			break
		}
	}
	way.layout = cmp.Or(answered, layouts[0])
	return nil
}

func withLF(text string) string        { return strings.ReplaceAll(text, "\r\n", "\n") }
func withoutEnding(text string) string { return strings.TrimRight(text, "\r\n") }

func sameSize(a, b string) bool {
	return slices.EqualFunc(strings.Fields(a), strings.Fields(b), func(a, b string) bool { return len(a) == len(b) })
}

// wantsNoFinalNewline applies only where no file of the person's says what is usual.
func (h *hunter) wantsNoFinalNewline(ctx context.Context, failed *check.Trial) (bool, error) {
	input := h.shaped(h.way, failed)
	if h.model(h.way) != "" || h.noFinalNewline || h.way.runs[input].Failed == Hang {
		return false, nil
	}
	outcome, _, err := h.judge(ctx, failed, withoutEnding(input))
	return outcome == "", err
}

// blameLineEnds says so if the failure goes away with other line ends.
func (h *hunter) blameLineEnds(ctx context.Context, failed *check.Trial) (bool, error) {
	input := h.shaped(h.way, failed)
	if h.model(h.way) == "" {
		return false, nil
	}
	body := withoutEnding(input)
	type change struct{ input, when string }
	changes := []change{
		{withLF(input), "lines end in CRLF"},
		{body, "the input ends with a newline"},
		{withLF(body), "lines end in CRLF and the input ends with one"},
	}
	if body == input {
		changes = []change{changes[0], {input + "\n", "the input has no final newline"}}
	}
	for _, c := range changes {
		outcome, _, err := h.judge(ctx, failed, c.input)
		if err != nil {
			return false, err
		}
		if outcome == "" {
			h.note("It fails on this input only because %s, as in your file.", c.when)
			return true, nil
		}
	}
	return false, nil
}
