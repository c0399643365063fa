//go:build js

package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/session"
	"example.com/workings/app/internal/words"
)

func stageSection() app.UI {
	canvas := el("canvas", "").Attr("id", "scene").Attr("tabindex", "0").Attr("role", "application").
		Attr("aria-describedby", "narration").
		Attr("aria-label", "The picture. Arrow keys inspect cells; plus and minus zoom.")
	return el("section", "stage",
		showing(readToolbar),
		el("div", "canvas", canvas),
		showing(readKeypad),
		showing(readTransport),
		el("div", "telling",
			el("p", "narration").Attr("id", "narration"),
			showing(readInspection),
		),
		showing(readNotice),
	).Attr("id", "stage").Attr("aria-label", "Picture and steps")
}

type toolbarView struct {
	exhibit          *exhibit.Exhibit
	tool             *exhibit.Tool
	places           []exhibit.Place
	edit, zoom, undo bool
}

func readToolbar(m *session.Model) view {
	v := toolbarView{
		exhibit: m.Exhibit(),
		tool:    m.Tool(),
		edit:    m.Offers(session.EditControl),
		zoom:    m.Offers(session.ZoomControl),
		undo:    m.Tool() != nil || m.Display().Figure && (m.CanUndo() || m.CanRedo()),
	}
	if picture := m.Picture(); picture != nil {
		v.places = picture.Places
	}
	return v
}

func (v toolbarView) render() app.UI {
	return el("div", "row spread toolbar", when(v.edit, v.renderTools), when(v.zoom, v.renderZoom))
}

func (v toolbarView) renderTools() app.UI {
	var buttons []app.UI
	for i, tool := range v.exhibit.Tools {
		buttons = append(buttons, toggle("tool-"+tool.ID, tool.Label, v.tool == &v.exhibit.Tools[i], session.ToggleTool{ID: tool.ID}))
	}
	if v.undo {
		buttons = append(buttons, button("undo-edit", "Undo", session.Undo{}), button("redo-edit", "Redo", session.Redo{}))
	}
	return el("div", "row", buttons...)
}

func (v toolbarView) renderZoom() app.UI {
	var places []app.UI
	for _, place := range v.places {
		places = append(places, button("", place.Label, session.LookAt{View: place.View}))
	}
	return el("div", "row end",
		el("div", "row", places...),
		button("fit", "Fit", session.LookAt{}).Attr("title", "Show the whole picture (F)"),
		icon("zoom-out", "minus", "Zoom out", "−", session.Zoom{Doublings: -1}),
		icon("zoom-in", "plus", "Zoom in", "+", session.Zoom{Doublings: 1}),
	)
}

type keypadView struct{ tool *exhibit.Tool }

func readKeypad(m *session.Model) view { return keypadView{m.Tool()} }

func (v keypadView) render() app.UI {
	if v.tool == nil || v.tool.Keys == nil {
		return nothing()
	}
	var keys []app.UI
	for _, key := range v.tool.Keys {
		keys = append(keys, button("key-"+key.ID, key.Label, session.PressedKey{Key: key.ID}))
	}
	return el("div", "row keypad", keys...).Attr("role", "group").Attr("aria-label", "Keys for the selected cell")
}

type transportView struct {
	total                            string
	speed                            int
	playing, veiled, figure, offered bool
}

func readTransport(m *session.Model) view {
	v := transportView{
		speed:   m.Speed(),
		playing: m.Playing(),
		veiled:  m.Hides(session.StepsSpoiler),
		figure:  m.Display().Figure,
		offered: m.Offers(session.PlayerControl),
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
	slider := el("input", "").Attr("type", "range").Attr("aria-label", "Position in the run")
	return el("div", "transport",
		el("div", "row buttons",
			icon("first", "first", "First step", "Home", session.Seek{Step: "0"}),
			icon("back", "back", "Step back", ",", session.StepBy{Count: -1}),
			icon("play", shape+" primary", label, "K", session.TogglePlay{}),
			icon("forward", "forward", "Step forward", ".", session.StepBy{Count: 1}),
			icon("last", "last", "Last step", "End", session.Seek{}),
		),
		onValue(slider, "input", "slider", func(value string) session.Event {
			stop, _ := strconv.ParseInt(value, 10, 64) // a slider's value is always a number
			return session.Slide{Stop: stop}
		}),
		el("div", "row exact", v.renderStep(), v.renderSpeed()).Attr("hidden", flag(v.figure)),
	).Attr("hidden", flag(!v.offered))
}

func (v transportView) renderStep() app.UI {
	box := el("input", "").Attr("inputmode", "numeric").Attr("autocomplete", "off").Attr("size", strconv.Itoa(max(3, min(len(v.total), 16))))
	onValue(box, "change", "step", func(step string) session.Event { return session.Seek{Step: step} })
	return el("label", "row", text("Step"), box, text("of "+words.Group(v.total))).Attr("hidden", flag(v.veiled))
}

func (v transportView) renderSpeed() app.UI {
	var choices []exhibit.Choice
	for i, speed := range session.Speeds {
		choices = append(choices, exhibit.Choice{ID: strconv.Itoa(i), Label: speed.Label})
	}
	return menu("speed", options(choices), strconv.Itoa(v.speed), func(id string) session.Event {
		speed, _ := strconv.Atoi(id)
		return session.SetSpeed{Speed: speed}
	}).Attr("aria-label", "Speed")
}

type inspectionView struct {
	words                    string
	because                  []string
	hidesPicture, hidesSteps bool
}

func readInspection(m *session.Model) view {
	v := inspectionView{hidesPicture: m.Hides(session.PictureSpoiler), hidesSteps: m.Hides(session.StepsSpoiler)}
	if frame := m.Frame(); frame != nil {
		v.words = frame.Inspection
		if m.Pinned() {
			v.because = frame.Because
		}
	}
	return v
}

func (v inspectionView) render() app.UI {
	return together(
		paragraph("inspection", v.words).Attr("id", "inspection"),
		when(v.because != nil, func() app.UI { return paragraphs("because", v.because) }),
		el("div", "row",
			revealButton(v.hidesPicture, session.PictureSpoiler, "picture", "Reveal the picture"),
			revealButton(v.hidesSteps, session.StepsSpoiler, "steps", "Reveal the steps"),
		),
	)
}

type noticeView struct{ words string }

// An alert is shown with the faults.
func readNotice(m *session.Model) view {
	if m.Notice().Alert {
		return noticeView{}
	}
	return noticeView{m.Notice().Text}
}

func (v noticeView) render() app.UI {
	return paragraph("notice", v.words).Attr("id", "notice").Attr("role", "status")
}
