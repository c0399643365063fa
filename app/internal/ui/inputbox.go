//go:build js

package ui

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"unsafe"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/catalog"
	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/words"
	"example.com/workings/solver/input"
)

// A text past either of these is held outside the DOM, which would freeze on it.
const (
	boxBytes = 1_000_000
	boxLines = 15_000
)

func tooBigForBox(content string) bool {
	return len(content) > boxBytes || strings.Count(content, "\n") > boxLines
}

// showText writes the state's text to the box, which go-app leaves alone.
func (p *page) showText() {
	content, held := p.state.Text, tooBigForBox(p.state.Text)
	if held {
		var preview strings.Builder
		for line := range strings.Lines(content[:min(len(content), 100_000)]) {
			if preview.Len() < 4000 {
				preview.WriteString(strings.TrimRight(line[:min(len(line), 200)], "\r\n") + "\n")
			}
		}
		content = preview.String() + "…"
	}
	box := byID("input")
	box.Set("value", content)
	box.Set("readOnly", held)
}

func (p *page) listenToSource() {
	box := byID("input")
	box.On("input", func(event js.Value) {
		content := box.Get("value").Text()
		if kind := event.Get("inputType").Text(); strings.HasPrefix(kind, "insertFrom") && (p.isOtherPuzzle(content) || tooBigForBox(content)) {
			p.receiveText(content)
		} else {
			p.edit(content, true)
		}
	})
	box.On("paste", func(event js.Value) { p.paste(event, box) })
	js.Self().On("dragover", func(event js.Value) {
		if event.Get("dataTransfer").Get("types").Call("includes", "Files").Truthy() && p.offers(controlInput) {
			event.Do("preventDefault")
		}
	})
	js.Self().On("drop", func(event js.Value) {
		if file := event.Get("dataTransfer").Get("files").Get("0"); file.Truthy() && p.offers(controlInput) {
			event.Do("preventDefault")
			go p.readFile(file)
		}
	})
}

func (p *page) isOtherPuzzle(content string) bool {
	ex, certainty := catalog.Recognise(content)
	return certainty == exhibit.Sure && ex != p.exhibit
}

// paste leaves a piece to the browser, and takes over for a whole input.
func (p *page) paste(event, box js.Value) {
	clipboard := event.Get("clipboardData")
	if file := clipboard.Get("files").Get("0"); file.Truthy() && !clipboard.Get("types").Call("includes", "text/plain").Truthy() {
		event.Do("preventDefault")
		go p.readFile(file)
		return
	}
	clip := clipboard.Call("getData", "text/plain").Text()
	selected := box.Get("selectionEnd").Number() - box.Get("selectionStart").Number()
	ex, certainty := catalog.Recognise(clip)
	whole := selected == box.Get("textLength").Number() || box.Get("readOnly").Truthy() || tooBigForBox(clip) ||
		certainty == exhibit.Sure && (!p.state.HasText || ex != p.exhibit && len(clip) > 80)
	if whole && clip != "" {
		event.Do("preventDefault")
		p.receiveText(clip)
	}
}

func (p *page) readFile(file js.Value) {
	if file.Get("size").Number() > 2*link.MaxText+2 { // as UTF-16 it may halve
		p.refuse()
		return
	}
	data, err := js.Global("Uint8Array").New(file.Call("arrayBuffer").Await()).Bytes()
	if err != nil {
		p.say("The file could not be read: " + err.Error())
		return
	}
	p.receiveText(input.Decode(unsafe.String(unsafe.SliceData(data), len(data)))) // data is ours alone, and a copy could be 32 MiB
}

func (p *page) renderSource() app.UI {
	read := ""
	if p.result.read != nil {
		read = "Read " + p.result.read.Summary + "."
	}
	return el("section", "source",
		el("div", "row spread",
			el("label", "caption", text("Input")).Attr("for", "input"),
			when(!p.figure.on, func() app.UI { return p.checkbox("hide", "Hide spoilers", p.state.Hide, p.hideSpoilers) }),
		),
		el("textarea", "").Attr("id", "input").Attr("rows", "8").Attr("wrap", "off").Attr("spellcheck", "false").Attr("autocapitalize", "off").
			Attr("autocomplete", "off").Attr("aria-describedby", "read error").Attr("aria-invalid", flag(p.result.fault != "")).Attr("placeholder", p.exhibit.InputHelp),
		el("div", "quiet",
			el("p", "", text(read)),
			when(p.result.read != nil && p.result.read.Remarks != nil, func() app.UI {
				return el("p", "", text(words.Sentence(strings.Join(p.result.read.Remarks, "; "))))
			}),
			when(len(p.state.Text) > boxLines && tooBigForBox(p.state.Text), func() app.UI {
				return el("p", "", text("The box shows only the start of these "+words.Int(len(p.state.Text))+" bytes. Paste over it, or clear it to type."))
			}),
		).Attr("id", "read"),
		when(!p.figure.on, p.renderSourceTools),
	).Attr("aria-label", "Input and checks").Attr("hidden", flag(!p.offers(controlInput)))
}

const ownInput = "-"

func (p *page) renderSourceTools() app.UI {
	chosen, examples := p.state.Example, []exhibit.Choice{{ID: ownInput, Label: "Your own input"}}
	for _, example := range p.exhibit.Examples {
		examples = append(examples, exhibit.Choice{ID: example.ID, Label: example.Label})
	}
	if p.state.Seed != "" {
		examples = append(examples, exhibit.Choice{ID: "seed", Label: "Made from seed " + p.state.Seed})
		chosen = "seed"
	} else if p.state.HasText {
		chosen = ownInput
	}
	file := p.on(el("input", "").Attr("id", "file").Attr("type", "file").Attr("hidden", "true"), "change", func(event js.Value) {
		if file := event.Get("target").Get("files").Get("0"); file.Truthy() {
			go p.readFile(file)
			event.Get("target").Set("value", "")
		}
	})
	return el("div", "stack",
		el("div", "row",
			p.menu("example", examples, chosen, p.chooseExample).Attr("aria-label", "Example").Attr("class", "grow"),
			p.button("open-file", "Open a file", func() { byID("file").Do("click") }), file,
		),
		el("div", "row",
			p.button("clear", "Clear", func() {
				p.edit("", false)
				byID("input").Do("focus")
			}),
			p.button("undo", "Undo", p.undo).Attr("aria-disabled", flag(len(p.source.undo) == 0)),
			p.button("redo", "Redo", p.redo).Attr("aria-disabled", flag(len(p.source.redo) == 0)),
		),
		when(p.exhibit.Generate != nil, p.renderGenerator),
		p.renderChecking(),
		el("p", "quiet", text(p.exhibit.Credit)),
	)
}

func (p *page) chooseExample(id string) {
	if own := p.source.ownText; id == ownInput {
		p.choose(p.exhibit, func(state *link.State) { state.Text, state.HasText = own, true })
	} else if _, found := p.exhibit.Example(id); found {
		p.choose(p.exhibit, func(state *link.State) { state.Example = id })
	}
}

func (p *page) generate(seed string) {
	if seed = strings.TrimSpace(seed); seed == "" {
		seed = strconv.Itoa(rand.IntN(100_000))
	}
	p.choose(p.exhibit, func(state *link.State) { state.Seed = seed })
}

func (p *page) renderGenerator() app.UI {
	var keys []string
	for _, option := range p.exhibit.Options {
		if option.Effect == exhibit.OnGenerator {
			keys = append(keys, option.Key)
		}
	}
	return fold("generator", "Generate an input",
		p.renderOptions(keys, nil),
		el("div", "options",
			field("Seed", el("input", "").Attr("id", "seed").Attr("inputmode", "numeric").Attr("placeholder", "any").Attr("size", "8")),
			p.button("generate", "Generate", func() { p.generate(byID("seed").Get("value").Text()) }),
		),
	)
}
