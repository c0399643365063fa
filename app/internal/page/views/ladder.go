//go:build js

package views

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/program/script"
)

const ladderHelp = "We give you an input, and you type what your program answers. A few rounds find a small one on which it fails."

// runCommand holds nothing of the person's, so it is safe to paste into a shell.
func runCommand(part int, language *script.Language) string {
	program := "./your-program"
	if language != nil {
		program = language.Command
	}
	return "workings check --part " + strconv.Itoa(part) + " --run '" + program + "' input.txt"
}

func (v checkingView) renderOtherLanguages() app.UI {
	command := runCommand(v.part, v.language)
	return fold("testing", "Or test one in any other language",
		v.renderLadder(),
		paragraph("quiet", "Or let our command run it for you, unchanged and in any language:"),
		el("pre", "scrolls wraps", text(command)).Attr("id", "run-command").Attr("translate", "no"),
	)
}

func (v checkingView) renderLadder() app.UI {
	rung := v.ladder.Rung
	climbing := rung != nil && rung.Input != ""
	start := "Start"
	if rung != nil {
		start = "Start again"
	}
	return el(
		"div",
		"stack",
		paragraph("", v.ladderNews()).Attr("id", "ladder-news").Attr("aria-live", "polite").Attr("tabindex", "-1"),
		when(climbing, renderRungAnswer),
		paragraph(
			"error",
			v.ladder.Fault,
		).Attr("id", "ladder-fault").
			Attr("role", "alert").
			Attr("hidden", flag(v.ladder.Fault == "")),
		when(climbing, func() app.UI { return renderInput("rung", rung.Input) }),
		when(
			!climbing && rung != nil && rung.Smallest != nil,
			func() app.UI { return renderInput("failed-rung", rung.Smallest.Text) },
		),
		el("div", "row", button("start-ladder", start, session.StartLadder{})),
	).Attr(refuge, "#ladder-news")
}

func (v checkingView) ladderNews() string {
	rung := v.ladder.Rung
	switch {
	case rung == nil && v.ladder.Due:
		return "Making inputs…"
	case rung == nil:
		return ladderHelp
	case rung.Input == "" && rung.Smallest == nil:
		return "It was right on each of these, up to the largest. The fault may need something that only your own input has."
	case rung.Input == "":
		return "This is the smallest on which it failed. The right answer is " + rung.Smallest.Right + ", and it gave " + rung.Smallest.Wrong + "."
	}
	last := ""
	if v.ladder.Round > 1 && rung.LastWasRight {
		last = "Right, so here is a larger one. "
	} else if v.ladder.Round > 1 {
		last = "Wrong, so here is a smaller one. "
	}
	return last + "Round " + strconv.Itoa(v.ladder.Round) + ": run your program on the input below."
}

func renderRungAnswer() app.UI {
	box := el(
		"textarea",
		"",
	).Attr("id", "rung-answer").
		Attr("rows", "1").
		Attr("spellcheck", "false").
		Attr("autocomplete", "off")
	onEnter(box, "rung-answer", climb)
	return el(
		"div",
		"copyable",
		field("Its answer", box),
		actionButton("climb", "Next", climb).Attr("class", "primary"),
	)
}

func openLadder() {
	byID("testing").Set("open", true)
	send(session.StartLadder{})
	byID("ladder-news").Do("focus")
}

func climb() { send(session.Climb{Theirs: byID("rung-answer").Get("value").Text()}) }

// An answer stays in its box until it has been read, so that a slip can be mended.
func (v checkingView) finishLadder() {
	if !changed(&current.written.round, v.ladder.Round) || v.ladder.Rung == nil {
		return
	}
	if v.ladder.Rung.Input != "" {
		byID("rung-answer").Set("value", "")
		byID("rung-answer").Do("focus", map[string]any{"preventScroll": true})
	}
	const newsAndButtons = 200 // pixels
	scrollPanelTo(byID("ladder-news"), newsAndButtons)
}

// renderInput shows an input of ours, to be copied.
func renderInput(id, input string) app.UI {
	copyIt := session.Copy{Text: input, What: session.CopiedInput, Name: id}
	return el(
		"div",
		"stack",
		el("div", "row", button("", "Copy this input", copyIt).Attr(copies, "true")),
		el(
			"pre",
			"scrolls",
			text(strings.TrimRight(input, "\n")),
		).Attr("id", id).
			Attr("tabindex", "0").
			Attr("translate", "no"),
	)
}
