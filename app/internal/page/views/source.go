//go:build js

package views

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// sourceSection keeps its fault on show even while the rest of it is closed.
func sourceSection() app.UI {
	return el("section", "source",
		el("div", "closable entering",
			showing(readIntroduction),
			showing(readPasting),
			showing(readInputBox),
		),
		showing(readFault),
		el("div", "closable",
			el("div", "reading", showing(readReading), showing(readHistory)),
			showing(readStorage),
			el("div", "choosing playground-only", showing(readInputs), moreMenu()),
		),
	).Attr("id", "source").Attr("aria-label", "Input").Attr(refuge, "#undo, #input")
}

func moreMenu() app.UI {
	summary := el(
		"summary",
		"icon more",
	).Attr("id", "more").
		Attr("aria-label", "Name, download, delete or generate an input")
	return el(
		"details",
		"menu",
		summary,
		el("div", "stack", showing(readEntry), showing(readGenerator), showing(readCredit)),
	)
}

type introductionView struct {
	puzzle *puzzle.Puzzle
	part   int
}

func readIntroduction(m *session.Model) view {
	return introductionView{m.Puzzle(), m.Doc().Question.Part}
}

func (v introductionView) render() app.UI {
	article := el("a", "", text("Read the article")).Attr("href", "articles/"+v.puzzle.ID+".html")
	return el("div", "introduction playground-only",
		el("h2", "", text(strings.TrimSuffix(words.Sentence(v.puzzle.Idea), "."))),
		el("p", "", el("span", "statement", text(v.puzzle.Statement+" ")), article),
		paragraph("asked", v.puzzle.Parts[v.part-1].Question),
	)
}

type pastingView struct{}

func readPasting(*session.Model) view { return pastingView{} }

func (pastingView) render() app.UI {
	file := el("input", "").Attr("id", "file").Attr("type", "file").Attr("hidden", "true")
	return el("div", "pasting playground-only",
		pasteButton("paste"),
		actionButton("open-file", "Open…", func() { byID("file").Do("click") }).Attr("title", "Open a file"),
		actionButton("clear", "Clear", func() {
			send(session.Clear{})
			byID("input").Do("focus")
		}),
		on(file, "change", "file", func(app.Event) { openChosenFile() }),
	)
}

type inputBoxView struct {
	help    string
	invalid bool
}

func readInputBox(m *session.Model) view {
	failure, failed := m.Result().(session.Failed)
	return inputBoxView{help: m.Puzzle().InputHelp, invalid: failed && !failure.CanRetry}
}

func (v inputBoxView) render() app.UI {
	box := el("textarea", "").Attr("id", "input").Attr("rows", "8").Attr("wrap", "off").Attr("placeholder", v.help).
		Attr("spellcheck", "false").Attr("autocapitalize", "off").Attr("autocomplete", "off").
		Attr("aria-describedby", "read error").Attr("aria-invalid", flag(v.invalid))
	return together(el("label", "caption", text("Input")).Attr("for", "input"), box)
}

type readingView struct {
	read   *puzzle.Summary
	answer *engine.Answer
	text   string
}

func readReading(m *session.Model) view {
	v := readingView{read: m.Read(), text: m.Doc().Source.Text}
	if !m.Display().Figure {
		v.answer = m.Answer()
	}
	return v
}

func (v readingView) render() app.UI {
	var sentences []string
	held := tooBigForBox(v.text)
	if held {
		sentences = append(sentences, "Too long to edit here.")
	}
	if v.read != nil {
		sentences = append(sentences, "Read "+v.read.Read+".", words.Sentence(strings.Join(v.read.Remarks, "; ")))
	}
	if held {
		size := words.Int(len(v.text))
		sentences = append(sentences, "The box shows the start of "+size+" bytes. Paste over it, or clear it to type.")
	}
	took := ""
	if v.answer != nil {
		took = "Solved in " + words.Elapsed(v.answer.Took) + "."
	}
	return el("p", "quiet reading-words",
		el("span", "", text(took)).Attr("id", "time"),
		el("span", "", text(strings.Join(sentences, " "))).Attr("id", "read"),
	).Attr("tabindex", "0")
}

type historyView struct{ undo, redo bool }

func readHistory(m *session.Model) view { return historyView{m.CanUndo(), m.CanRedo()} }

func (v historyView) render() app.UI {
	return el("div", "history playground-only",
		icon("undo", "undo", "Undo", "Ctrl+Z", session.Undo{}).Attr("aria-disabled", flag(!v.undo)),
		icon("redo", "redo", "Redo", "Ctrl+Y", session.Redo{}).Attr("aria-disabled", flag(!v.redo)),
	)
}

type generatorView struct{ optionsView }

func readGenerator(m *session.Model) view { return generatorView{readOptions(m)} }

func (v generatorView) render() app.UI {
	if v.puzzle.Generate == nil {
		return nothing()
	}
	seed := el("input", "").Attr("id", "seed").Attr("inputmode", "numeric").Attr("placeholder", "any").Attr("size", "5")
	return el("div", "stack",
		v.renderOptions(func(option puzzle.Option) bool { return option.Effect == puzzle.OnGenerator }, nil),
		el("div", "options", field("Seed", seed), actionButton("generate", "Generate an input", generate)),
	).Attr("id", "generator")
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

func readCredit(m *session.Model) view { return creditView{m.Puzzle().Credit} }

func (v creditView) render() app.UI { return paragraph("quiet", v.credit) }
