package trial

import (
	"cmp"
	"slices"
	"strings"

	"example.com/workings/app/internal/program/check"
)

// model returns the file that inputs should resemble, or "" if none is known.
func (t *tester) model(way *triedWay) string {
	if way.Like == "" && t.OwnIsFile {
		return t.question.Text
	}
	return way.Like
}

// shaped spells an input as the program is used to: in layout, line ends and final newline.
func (t *tester) shaped(way *triedWay, trial *check.Trial) string {
	if trial == t.own && t.OwnIsFile && way.Like == "" {
		return trial.Text
	}
	model := t.model(way)
	text := trial.Text
	if plain := trial.Puzzle.Trials.Plain; plain != nil && trial == t.own {
		text = plain(trial.Input, trial.Settings)
	}
	text = withoutEnding(withLF(text))
	layout := cmp.Or(model, way.layout)
	if layout == "" && t.Own {
		layout = t.question.Text
	}
	if like := trial.Puzzle.Trials.Like; like != nil && layout != "" {
		text = like(withoutEnding(withLF(layout)), text)
	}
	switch {
	case model == "" && t.noFinalNewline:
		return text
	case model == "":
		return text + "\n"
	case strings.Contains(model, "\r\n"):
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text + model[len(withoutEnding(model)):]
}

// fitLayout finds the layout that a program copes with best, where no file says what it is used to.
func (t *tester) fitLayout(way *triedWay, probe *check.Trial) {
	const mostHangs = 2
	layouts := probe.Puzzle.Trials.Layouts
	if t.model(way) != "" || layouts == nil {
		return
	}
	if t.Own {
		layouts = append([]string{t.question.Text}, layouts...)
	}
	answered, hangs := "", 0
	for _, layout := range layouts {
		way.layout = layout
		tried := t.sample(way, probe)
		answer, found := t.answerIn(tried)
		switch {
		case found && accepts(t.ctx, probe, answer.text):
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
func (t *tester) wantsNoFinalNewline(failed *check.Trial) bool {
	input := t.shaped(t.way, failed)
	if t.model(t.way) != "" || t.noFinalNewline || t.way.runs[input].Failed == Hang {
		return false
	}
	outcome, _ := t.judge(failed, withoutEnding(input))
	return outcome == ""
}

// blameLineEnds says so if the failure goes away with other line ends.
func (t *tester) blameLineEnds(failed *check.Trial) bool {
	if t.model(t.way) == "" {
		return false
	}
	blame := func(changed, because string) bool {
		outcome, _ := t.judge(failed, changed)
		if outcome == "" {
			t.note("It fails on this input only because %s, as in your file.", because)
		}
		return outcome == ""
	}
	input := t.shaped(t.way, failed)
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
