//go:build js

package ui

import (
	"fmt"
	"maps"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/link"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/words"
	"example.com/workings/app/internal/worker"
)

// result is what the worker has said of the current state, and nothing older.
type result struct {
	read     *worker.Read
	answer   *exhibit.Answer
	millis   float64
	progress *worker.Progress
	fault    string
	halted   bool // the person stopped the work, or the worker died; either can be tried again
	deaths   int
}

// forget drops all that was worked out from the state as it was.
func (p *page) forget() {
	p.result = result{}
	p.checking.forget()
	p.panels.live = nil
	p.playback.total, p.playback.playing = nil, false
	p.stage.forget()
	p.showAnswer()
	p.updateSoon()
}

// solve asks the worker about the current state.
func (p *page) solve() {
	p.forget()
	if p.source.broken {
		p.source.broken, p.source.workerHasText = false, false
	}
	request, content := worker.Request{Kind: worker.Open, States: []link.State{p.state}, NewText: !p.source.workerHasText || !p.worker.Alive()}, ""
	if request.NewText && p.state.HasText {
		content = p.state.Text
	}
	// An example's or a seed's text is asked for until it has arrived.
	p.source.workerHasText = p.state.HasText || p.source.workerHasText
	p.worker.Send(request, content, p.receiveResult)
}

func (p *page) receiveResult(reply worker.Reply, _ js.Value) {
	p.result.progress = reply.Progress
	switch {
	case reply.Err != nil:
		p.fail(describe(reply.Err))
	case reply.State != nil:
		p.state.Text, p.state.Example, p.source.workerHasText = reply.Text, reply.State.Example, true
		p.showText()
	case reply.Read != nil:
		p.result.read = reply.Read
		p.updateSoon()
		return
	case reply.Answer != nil:
		p.result.answer, p.result.millis = reply.Answer, reply.Millis
		p.showAnswer()
	case reply.Done:
		p.playback.total, _ = player.ParseStep(reply.Steps)
		p.redraw()
		p.autoplay()
		p.refreshLinks()
	}
	if reply.Done {
		loader().Do("settled")
	}
	p.update()
}

func describe(fault *worker.Fault) string {
	if fault.Line == 0 {
		return words.Sentence(fault.Message)
	}
	return words.Sentence(fmt.Sprintf("Line %d, column %d: %s", fault.Line, fault.Column, fault.Message))
}

func (p *page) fail(message string) {
	deaths := p.result.deaths
	p.forget()
	p.result.fault, p.result.deaths, p.panels.sheets, p.gestures.queue = message, deaths, nil, nil
	byID("scene").Set("width", 1) // clears it
	p.update()
}

func (p *page) workerDied() {
	deaths := p.result.deaths + 1
	switch {
	case p.source.openingLink && deaths == 1:
		p.openAddress(false)
	case deaths == 1:
		p.solve()
		p.say("The solver stopped, and has been restarted.")
	default:
		p.fail("The solver stopped twice on this input, perhaps for lack of memory. Your text is as you left it.")
		p.result.halted = true
	}
	p.result.deaths = deaths
}

func (p *page) showAnswer() {
	answer := ""
	if p.result.answer != nil && !p.veiled(veilAnswer) {
		answer = p.result.answer.Text
	}
	byID("answer").Set("textContent", answer)
}

// set changes options, the part or the method, and solves again if the answer may change.
func (p *page) set(changes map[string]string) {
	options, resolve := maps.Clone(p.state.Options), false
	if options == nil {
		options = map[string]string{}
	}
	if part, err := strconv.Atoi(changes["part"]); err == nil {
		p.state.Part, p.state.Method, p.state.View, p.panels.sheets, resolve = part, "", "", nil, true
		p.spoilers.revealed = nil
	}
	if method, given := changes["method"]; given {
		p.state.Method, resolve = method, true
	}
	for _, option := range p.exhibit.Options {
		if value, given := changes[option.Key]; given {
			options[option.Key], resolve = value, resolve || option.Effect == exhibit.OnAnswer
		} else if changes["part"] != "" && option.Presets != nil {
			delete(options, option.Key)
		}
	}
	if p.state.Options = options; !resolve {
		p.redraw()
		return
	}
	p.state.Step = ""
	p.solve()
	p.saveDraft()
}

func (p *page) press(button exhibit.Button) {
	if button.Step != "" {
		p.state.Step, p.playback.playing = button.Step, false // first, so that one frame serves both changes
	}
	p.set(button.Set)
	if button.Edit != "" {
		p.enqueue(gesture{edit: &player.Edit{Key: button.Edit}})
	}
}

func (p *page) part() exhibit.Part { return p.exhibit.Parts[p.state.Part-1] }

func (p *page) renderQuestion() app.UI {
	var parts []app.UI
	for i, part := range p.exhibit.Parts {
		number := strconv.Itoa(i + 1)
		parts = append(parts, p.toggle("part-"+number, number+". "+part.Title, i+1 == p.state.Part, func() { p.set(map[string]string{"part": number}) }))
	}
	return el("section", "question",
		when(!p.figure.on, func() app.UI {
			return el("div", "",
				el("h2", "", text(p.exhibit.Name+": "), el("span", "idea", text(p.exhibit.Idea))),
				el("p", "statement", text(p.exhibit.Statement+" "), el("a", "", text("Read the article")).Attr("href", "articles/"+p.exhibit.ID+".html")))
		}),
		when(p.offers(controlParts), func() app.UI { return el("div", "segments", parts...).Attr("role", "group").Attr("aria-label", "Part") }),
		when(!p.figure.on, func() app.UI { return el("p", "asked", text(p.part().Question)) }),
		when(p.offers(controlMethods), p.renderMethods),
		p.renderAnswer(),
		el("p", "error", text(p.result.fault)).Attr("id", "error").Attr("role", "alert"),
		when(p.result.halted, func() app.UI { return p.button("again", "Try again", p.solve) }),
		when(p.source.broken && !p.figure.on, func() app.UI {
			return p.button("leave-link", "Open the playground instead", func() { p.switchPuzzle(p.lastPuzzle()) })
		}),
	).Attr("aria-label", "Question and answer")
}

func (p *page) renderMethods() app.UI {
	return el("div", "options",
		when(p.part().Methods != nil, func() app.UI {
			method := p.state.Method
			if method == "" {
				method = p.part().Methods[0].ID
			}
			return field("Method", p.menu("method", p.part().Methods, method, func(id string) { p.set(map[string]string{"method": id}) }))
		}),
		p.renderOptions(p.looseOptions(), nil),
	)
}

func (p *page) renderAnswer() app.UI {
	answer, class := p.result.answer, "answer"
	shown := answer != nil && !p.veiled(veilAnswer)
	if shown && len(answer.Text) > 15 {
		class += " long"
	}
	return el("div", class,
		el("div", "answer-line",
			el("label", "caption", text("Answer")).Attr("for", "answer"),
			el("output", "").Attr("id", "answer"),
			when(shown && answer.Text == "", func() app.UI { return el("span", "none", text("None")) }),
			when(shown && answer.Text != "" && !p.figure.on, func() app.UI {
				return p.button("copy-answer", "Copy", p.copyAnswer).Attr("aria-label", "Copy the answer")
			}),
			when(answer != nil, func() app.UI { return p.renderReveal(veilAnswer, "Reveal the answer") }),
		),
		when(shown, func() app.UI { return paragraphs("notes", answer.Notes) }),
		when(shown && answer.Offer != nil && p.offers(controlParts), func() app.UI {
			return p.button("offer", answer.Offer.Label, func() { p.press(*answer.Offer) })
		}),
		when(answer != nil && !p.figure.on, func() app.UI {
			return el("p", "quiet", text("Read and solved in "+milliseconds(p.result.millis)+".")).Attr("id", "time")
		}),
		when(p.result.progress != nil, func() app.UI {
			return el("div", "row", meter(words.Sentence(p.result.progress.Text), p.result.progress.Share), p.button("cancel", "Cancel", p.cancel))
		}),
	).Attr("hidden", flag(p.result.fault != ""))
}

func (p *page) cancel() {
	p.worker.Stop(worker.Open)
	p.fail("Stopped before the end, so there is no answer.")
	p.result.halted = true
}

func milliseconds(millis float64) string {
	if millis < 1 {
		return "under 1 ms"
	}
	return words.Int(int(millis+0.5)) + " ms"
}

func (p *page) copyAnswer() {
	if p.result.answer == nil { // the button has outlived it by a moment
		return
	}
	p.copyText(p.result.answer.Text, func(copied bool) {
		if p.notice = "Copied the answer."; !copied {
			p.notice = "The browser refused the clipboard. The answer is selected, for you to copy."
			js.Self().Call("getSelection").Do("selectAllChildren", byID("answer"))
		}
	})
}
