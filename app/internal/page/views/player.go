//go:build js

package views

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

func playerSection() app.UI {
	sentence := el("p", "narration").Attr("id", "narration").Attr("tabindex", "0")
	return el("section", "player",
		showing(readTransport),
		el("div", "telling", sentence, showing(readReveals)),
		showing(readInspection),
		showing(readKeypad),
	).Attr("id", "player").Attr("aria-label", "Steps")
}

type transportView struct {
	total    string
	speed    int
	timeline *player.Timeline

	playing, veiled, figure, offered bool
}

func readTransport(m *session.Model) view {
	v := transportView{
		speed:    m.Speed(),
		timeline: m.Timeline(),
		playing:  m.Playing(),
		veiled:   m.HidesSteps(),
		figure:   m.Display().Figure,
		offered:  m.Offers(doc.PlayerControl),
	}
	if solved, ok := m.Result().(session.Solved); ok && !v.veiled {
		v.total = solved.Steps.String()
	}
	return v
}

func (v transportView) render() app.UI {
	shape, label := "play", "Play"
	if v.playing {
		shape, label = "pause", "Pause"
	}
	slider := onValue(el("input", "").Attr("type", "range"), "input", "slider", func(value string) session.Event {
		stop, _ := strconv.ParseInt(value, 10, 64) // a slider's value is always a number
		return session.Slide{Stop: stop}
	})
	return el("div", "transport",
		icon("back", "back", "Step back", ",", session.StepBy{Count: -1}),
		icon("play", shape+" primary", label, "K", session.TogglePlay{}),
		icon("forward", "forward", "Step forward", ".", session.StepBy{Count: 1}),
		el("div", "track", el("div", "ticks").Attr("id", "ticks"), slider.Attr("aria-label", "Position in the run")),
		when(!v.figure, v.renderNext),
		el("div", "exact",
			icon("first", "first", "First step", "Home", session.Seek{Step: "0"}),
			v.renderStep(),
			icon("last", "last", "Last step", "End", session.Seek{}),
			v.renderSpeed(),
		),
	).Attr("hidden", flag(!v.offered))
}

// finish draws the ticks as one gradient, however many there are.
func (v transportView) finish() {
	stops := []string{"90deg", "#0000 0"}
	for _, share := range cmp.Or(v.timeline, &player.Timeline{}).Ticks {
		at := fmt.Sprintf("calc((100%% - 2px) * %.4f", share)
		stops = append(stops, "#0000 "+at+")", "currentColor 0 "+at+" + 2px)", "#0000 0")
	}
	byID("ticks").Get("style").Set("backgroundImage", "linear-gradient("+strings.Join(stops, ",")+",#0000 0)")
}

func (v transportView) renderNext() app.UI {
	timeline := cmp.Or(v.timeline, &player.Timeline{})
	label := strings.TrimSpace("Next " + timeline.Name)
	return icon(
		"next",
		"next",
		label,
		"N",
		session.SeekNotable{},
	).Body(text(label)).
		Attr("aria-disabled", flag(timeline.Ticks == nil))
}

func (v transportView) renderStep() app.UI {
	const short = 5 // digits
	box := el("input", "").Attr("inputmode", "numeric").Attr("autocomplete", "off").Attr("aria-label", "Step")
	onValue(box, "change", "step", func(step string) session.Event { return session.Seek{Step: step} })
	total := words.Group(v.total)
	title := "Step (G), of " + total
	if steps, _ := doc.ParseStep(v.total); len(v.total) > short {
		total = words.Rough(words.Log2(steps))
	}
	return el("label", "step"+ifThen(v.veiled, "veiled"), box, text("of "+total)).Attr("title", title)
}

func (v transportView) renderSpeed() app.UI {
	var choices []puzzle.Choice
	for i, speed := range session.Speeds {
		choices = append(choices, puzzle.Choice{ID: strconv.Itoa(i), Label: speed.Label})
	}
	return menu("speed", options(choices), strconv.Itoa(v.speed), func(id string) session.Event {
		speed, _ := strconv.Atoi(id)
		return session.SetSpeed{Speed: speed}
	}).Attr("aria-label", "Speed")
}

type revealsView struct {
	steps  bool
	lesson *puzzle.Button
}

func readReveals(m *session.Model) view {
	v := revealsView{steps: m.HidesSteps()}
	if frame := m.Frame(); frame != nil && !m.Display().Figure && !m.Playing() {
		v.lesson = frame.Lesson
	}
	return v
}

func (v revealsView) render() app.UI {
	return together(
		when(v.lesson != nil, func() app.UI { return pageLink(*v.lesson).Attr("id", "lesson") }),
		revealButton(v.steps, session.RevealSteps{}, "steps", "Reveal the steps"),
	)
}
