//go:build js

package ui

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/engine"
	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/session"
	"example.com/workings/app/internal/words"
)

func sourceSection() app.UI {
	return el("section", "source",
		showing(readInputBox),
		showing(readReading),
		el("div", "stack playground-only",
			showing(readInputs),
			showing(readHistory),
			showing(readGenerator),
			showing(readChecking),
			showing(readCredit),
		),
	).Attr("id", "source").Attr("aria-label", "Input and checks")
}

type inputBoxView struct {
	help                  string
	hide, invalid, figure bool
}

func readInputBox(m *session.Model) view {
	failure, failed := m.Result().(session.Failed)
	return inputBoxView{
		help:    m.Exhibit().InputHelp,
		hide:    m.Display().Hide,
		invalid: failed && !failure.CanRetry,
		figure:  m.Display().Figure,
	}
}

func (v inputBoxView) render() app.UI {
	hide := when(!v.figure, func() app.UI {
		return checkbox("hide", "Hide spoilers", v.hide, func(hide bool) session.Event { return session.HideSpoilers{Hide: hide} })
	})
	box := el("textarea", "").Attr("id", "input").Attr("rows", "8").Attr("wrap", "off").Attr("placeholder", v.help).
		Attr("spellcheck", "false").Attr("autocapitalize", "off").Attr("autocomplete", "off").
		Attr("aria-describedby", "read error").Attr("aria-invalid", flag(v.invalid))
	return together(
		el("div", "row spread", el("label", "caption", text("Input")).Attr("for", "input"), hide),
		box,
	)
}

type readingView struct {
	read *engine.Read
	text string
}

func readReading(m *session.Model) view { return readingView{m.Read(), m.Doc().Source.Text} }

func (v readingView) render() app.UI {
	lines := []string{""}
	if v.read != nil {
		lines[0] = "Read " + v.read.Summary + "."
		if v.read.Remarks != nil {
			lines = append(lines, words.Sentence(strings.Join(v.read.Remarks, "; ")))
		}
	}
	if tooBigForBox(v.text) {
		lines = append(lines, "The box shows only the start of these "+words.Int(len(v.text))+" bytes. Paste over it, or clear it to type.")
	}
	return paragraphs("quiet", lines).Attr("id", "read")
}

type historyView struct{ undo, redo bool }

func readHistory(m *session.Model) view { return historyView{m.CanUndo(), m.CanRedo()} }

func (v historyView) render() app.UI {
	return el("div", "row",
		actionButton("clear", "Clear", func() {
			send(session.Clear{})
			byID("input").Do("focus")
		}),
		button("undo", "Undo", session.Undo{}).Attr("aria-disabled", flag(!v.undo)),
		button("redo", "Redo", session.Redo{}).Attr("aria-disabled", flag(!v.redo)),
	)
}

type generatorView struct{ optionsView }

func readGenerator(m *session.Model) view { return generatorView{readOptions(m)} }

func (v generatorView) render() app.UI {
	if v.exhibit.Generate == nil {
		return nothing()
	}
	seed := el("input", "").Attr("id", "seed").Attr("inputmode", "numeric").Attr("placeholder", "any").Attr("size", "8")
	return fold("generator", "Generate an input",
		v.renderOptions(func(option exhibit.Option) bool { return option.Effect == exhibit.OnGenerator }, nil),
		el("div", "options", field("Seed", seed), actionButton("generate", "Generate", generate)),
	)
}

func generate() {
	seed := strings.TrimSpace(byID("seed").Get("value").Text())
	if seed == "" {
		seed = anySeed()
	}
	send(session.Generate{Seed: seed})
}

func anySeed() string { return strconv.Itoa(rand.IntN(100_000)) }

type creditView struct{ credit string }

func readCredit(m *session.Model) view { return creditView{m.Exhibit().Credit} }

func (v creditView) render() app.UI { return paragraph("quiet", v.credit) }
