package browser

import (
	"math"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player/doc"
)

// host is someone else's page, in which this one is a figure.
var host struct {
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

func listenToHost() {
	if !loader().Get("framed").Truthy() {
		return
	}
	loader().Do("hearHost", js.Callback(hearHost))
	js.Global("IntersectionObserver").New(js.Callback(func(entries js.Value) {
		host.offScreen = !entries.Call("at", -1).Get("isIntersecting").Truthy()
		sendVisibility()
	})).Do("observe", find(".app"))
	sizes := js.Global("ResizeObserver").New(js.Callback(func(js.Value) { tellHeight() }))
	sizes.Do("observe", find(".app"))
	sizes.Do("observe", byID("scene"))
}

func hearHost(message js.Value) {
	if message.Number("workings") != 1 || !model.Display.Figure {
		return
	}
	switch message.Get("type").Text() {
	case "play":
		send(session.Play{})
	case "pause":
		send(session.Pause{})
	case "look":
		root().Get("style").Do("setProperty", "--accent", message.Get("accent").Text())
		root().Get("style").Do("setProperty", "--font", message.Get("font").Text())
		send(session.HostLook{Theme: message.Get("theme").Text(), Accent: message.Get("accent").Text()})
	case "step":
		step := message.Get("step")
		if _, ok := doc.ParseStep(step.Text()); ok || step.IsText() && step.Text() == "" {
			send(session.Seek{Step: step.Text()})
		}
	}
}

// tellHeight asks for room for a picture of a good height. In a frame of any
// other height, the picture takes up the slack.
func tellHeight() {
	if !model.Display.Figure || model.Stage.Frame == nil && !model.Failed() {
		return
	}
	height := find(".app").Call("getBoundingClientRect").Number("height")
	if model.Offers(doc.Picture) {
		rest := height - byID("scene").Number("clientHeight")
		height = rest + pictureHeight(rest)
	}
	if whole := int(math.Ceil(height)); max(whole-host.height, host.height-whole) > 1 {
		host.height = whole
		postToHost(map[string]any{"type": "height", "height": whole})
	}
}

// pictureHeight is given that of the rest of the figure.
func pictureHeight(rest float64) float64 {
	const least, most, aboveCode, spared, phone = 300, 440, 250, 50, 559
	width := byID("scene").Number("clientWidth")
	wanted := max(least, min(0.72*width, most))
	switch hasCode := model.IsOpen(session.CodeTab); {
	case hasCode && byID("panels").Number("offsetLeft") > width:
		return most
	case hasCode: // under the picture, and a phone must show both
		return aboveCode
	case wanted == least && rest+least-phone < spared: // it gives up a little, to fit a phone
		return min(least, phone-rest)
	}
	return wanted
}

// tellHost reports the frame on show, if it is news.
func tellHost() {
	frame, solution := model.Stage.Frame, &model.Solution
	if !model.Display.Figure || frame == nil {
		return
	}
	if host.change == (change{}) {
		afterRender(tellHeight)
	}
	steps := solution.Steps.Count.String()
	now := change{model.Doc.Question.Part, frame.Step, steps, frame.Sentence, solution.Answer.Text}
	if !changed(&host.change, now) {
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
