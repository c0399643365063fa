//go:build js

package ui

import (
	"strconv"

	"example.com/workings/app/internal/doc"
	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/session"
)

// written is what was last put straight into the DOM, past go-app.
type written struct {
	exhibit *exhibit.Exhibit
	display doc.Display

	input, answer, sentence string
	picture                 *player.Frame
	stale, grabs            bool
	slider                  slider
	step                    stepBox
	dialog                  session.Dialog
	guarded, settled        bool
}

type slider struct{ stops, stop int64 }

type stepBox struct {
	known  bool
	step   string
	atRest bool
}

// changed notes a new value, and reports whether it is one.
func changed[T comparable](last *T, now T) bool {
	differs := *last != now
	*last = now
	return differs
}

func (p *page) write() {
	m, w := p.model, &p.written
	newPuzzle := changed(&w.exhibit, m.Exhibit())
	if newDisplay := changed(&w.display, m.Display()); newDisplay || newPuzzle {
		p.writeDisplay()
	}
	if changed(&w.input, m.Doc().Source.Text) {
		writeInput(w.input)
	}
	if changed(&w.answer, answerText(m)) {
		byID("answer").Set("textContent", w.answer)
	}
	if changed(&w.guarded, m.WouldLoseText()) {
		p.guardLeaving(w.guarded)
	}
	p.writePicture()
	p.writeStep()
	if _, solving := m.Result().(session.Solving); !solving && changed(&w.settled, true) {
		loader().Do("settled")
	}
}

// guardLeaving has the browser ask first. The listener would keep the page out of
// the back-forward cache, so it is there only while it is needed.
func (p *page) guardLeaving(guard bool) {
	if guard {
		js.Self().Do("addEventListener", "beforeunload", p.onLeaving)
	} else {
		js.Self().Do("removeEventListener", "beforeunload", p.onLeaving)
	}
}

func answerText(m *session.Model) string {
	if answer := m.Answer(); answer != nil {
		return answer.Text
	}
	return ""
}

func (p *page) writeDisplay() {
	m, root := p.model, document().Get("documentElement")
	// Until its link is read, the page keeps the theme that the loader found in it.
	if !m.Opening() || m.Display().Theme != "" {
		root.Do("setAttribute", "data-theme", m.Display().Theme)
	}
	root.Get("classList").Do("toggle", "figure", m.Display().Figure)
	byID("source").Set("hidden", !m.Offers(session.InputControl))
	if !m.Display().Figure {
		document().Set("title", m.Exhibit().Name+" · Workings")
	}
}

func (p *page) writePicture() {
	m, w := p.model, &p.written
	if changed(&w.picture, m.Picture()) {
		paint(p.attachment, w.picture != nil)
	}
	if changed(&w.stale, m.Frame() == nil) {
		byID("layout").Get("classList").Do("toggle", "stale", w.stale)
	}
	// One finger then pans or draws, and no longer scrolls the page.
	if changed(&w.grabs, m.Doc().Look.View != "" || m.Drawing()) {
		byID("layout").Get("classList").Do("toggle", "grabs", w.grabs)
	}
}

func paint(bitmap js.Value, hasPicture bool) {
	canvas := byID("scene")
	if !hasPicture {
		canvas.Set("width", 1) // clears it
		return
	}
	for _, side := range []string{"width", "height"} {
		if size := bitmap.Get(side); !size.Same(canvas.Get(side)) {
			canvas.Set(side, size)
		}
	}
	canvas.Call("getContext", "2d").Do("drawImage", bitmap, 0, 0)
}

// writeStep brings the words and the controls up to the frame on show.
func (p *page) writeStep() {
	m, w := p.model, &p.written
	sentence, step := "", ""
	if frame := m.Frame(); frame != nil {
		sentence, step = frame.Sentence, frame.Step
	}
	if changed(&w.sentence, sentence) {
		byID("narration").Set("textContent", sentence)
	}
	if solved, ok := m.Result().(session.Solved); ok && changed(&w.slider, slider{solved.Stops(), solved.Stop(m.Doc().Look)}) {
		byID("slider").Set("max", strconv.FormatInt(w.slider.stops, 10))
		byID("slider").Set("value", strconv.FormatInt(w.slider.stop, 10))
	}

	if m.Hides(session.StepsSpoiler) {
		step = ""
	}
	wasKnown := w.step.known
	if !changed(&w.step, stepBox{known: true, step: step, atRest: m.AtRest()}) {
		return
	}
	if box := byID("step"); !wasKnown || !document().Get("activeElement").Same(box) {
		box.Set("value", step)
	}
	if m.AtRest() || step == "" {
		byID("slider").Do("setAttribute", "aria-valuetext", "step "+step)
	}
}
