//go:build js

package views

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
)

// A host is someone else's page, in which this one is a figure.
type host struct {
	offScreen bool
	height    int    // last told
	change    change // last told
}

type change struct {
	part                          int
	step, steps, sentence, answer string
}

// Messages carry workings: 1, the version of their shape.
func postToHost(message map[string]any) {
	message["workings"] = 1
	// Go may not so much as look at a window of another origin, so the loader does the posting.
	loader().Do("tellHost", message)
}

func (p *page) listenToHost() {
	if !loader().Get("framed").Truthy() {
		return
	}
	loader().Do("hearHost", js.Callback(func(message js.Value) {
		if event := hostEvent(message); event != nil && p.model.Display().Figure {
			send(event)
		}
	}))
	whole := document().Call("querySelector", ".app")
	js.Global("IntersectionObserver").New(js.Callback(func(entries js.Value) {
		p.host.offScreen = !entries.Call("at", -1).Get("isIntersecting").Truthy()
		p.sendVisibility()
	})).Do("observe", whole)
	sizes := js.Global("ResizeObserver").New(js.Callback(func(js.Value) { p.tellHeight() }))
	sizes.Do("observe", whole)
	sizes.Do("observe", byID("scene"))
}

func hostEvent(message js.Value) session.Event {
	if message.Get("workings").Number() != 1 {
		return nil
	}
	switch message.Get("type").Text() {
	case "play":
		return session.Play{}
	case "pause":
		return session.Pause{}
	case "look":
		style := document().Get("documentElement").Get("style")
		style.Do("setProperty", "--accent", message.Get("accent").Text())
		style.Do("setProperty", "--font", message.Get("font").Text())
		return session.HostLook{Theme: message.Get("theme").Text(), Accent: message.Get("accent").Text()}
	case "step":
		step := message.Get("step")
		if _, ok := doc.ParseStep(step.Text()); ok || step.IsText() && step.Text() == "" {
			return session.Seek{Step: step.Text()}
		}
	}
	return nil
}

// tellHeight asks for room for a picture of a good height. In a frame of any
// other height, the picture takes up the slack.
func (p *page) tellHeight() {
	_, failed := p.model.Result().(session.Failed)
	if !p.model.Display().Figure || p.model.Frame() == nil && !failed {
		return
	}
	// A narrow picture gives up a little, if that lets the figure fit a phone.
	const least, spared, phoneHeight = 300, 50, 559
	canvas := byID("scene")
	whole := document().Call("querySelector", ".app").Call("getBoundingClientRect").Get("height").Number()
	wanted := max(least, min(0.72*canvas.Get("clientWidth").Number(), 440))
	rest := whole - canvas.Get("clientHeight").Number()
	switch {
	case p.model.IsOpen(session.CodeTab):
		wanted = canvasHeightWithCode(canvas)
	case wanted == least && rest+least-phoneHeight < spared:
		wanted = min(least, phoneHeight-rest)
	}
	height := int(math.Ceil(rest + wanted))
	if !p.model.Offers(doc.Picture) {
		height = int(math.Ceil(whole))
	}
	if max(height-p.host.height, p.host.height-height) > 1 {
		p.host.height = height
		postToHost(map[string]any{"type": "height", "height": height})
	}
}

// canvasHeightWithCode is low if the code is under the picture, so that a phone shows both.
func canvasHeightWithCode(canvas js.Value) float64 {
	const beside, above = 440, 250
	if byID("panels").Get("offsetLeft").Number() > canvas.Get("clientWidth").Number() {
		return beside
	}
	return above
}

// tellHost reports the frame on show, if it is news.
func (p *page) tellHost() {
	m, frame := p.model, p.model.Frame()
	solved, ok := m.Result().(session.Solved)
	if !m.Display().Figure || !ok || frame == nil {
		return
	}
	if p.host.change == (change{}) {
		p.rendered = append(p.rendered, p.tellHeight)
	}
	now := change{m.Doc().Question.Part, frame.Step, solved.Steps.String(), frame.Sentence, solved.Answer.Text}
	if !changed(&p.host.change, now) {
		return
	}
	message := map[string]any{
		"type":     "change",
		"part":     now.part,
		"step":     now.step,
		"steps":    now.steps,
		"sentence": now.sentence,
		"answer":   now.answer,
	}
	for key, value := range frame.Trace {
		message[key] = value
	}
	postToHost(message)
}

type figureFootView struct {
	figure  bool
	caption string
	scene   []link.Pair
}

func readFigureFoot(m *session.Model) view {
	if !m.Display().Figure {
		return figureFootView{}
	}
	return figureFootView{figure: true, caption: m.Display().Caption, scene: m.Sharing().Scene}
}

func (v figureFootView) render() app.UI {
	if !v.figure {
		return nothing()
	}
	address := "./"
	if v.scene != nil {
		address = ownAddress() + "#" + link.Fragment(v.scene)
	}
	return el(
		"div",
		"figure-foot",
		paragraph("", v.caption).Attr("id", "caption"),
		el(
			"a",
			"",
			text("Open in Workings"),
		).Attr("id", "open").
			Attr("href", address).
			Attr("target", "_blank").
			Attr("rel", "noopener"),
	)
}
