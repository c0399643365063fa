//go:build js

package views

import (
	"slices"
	"strconv"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// written is what was last put straight into the DOM, past go-app.
type written struct {
	puzzle  *puzzle.Puzzle
	display doc.Display

	input, answer, sentence string
	unit                    string
	tap                     tap
	factsOf                 string // the part and method
	notice, classes         string
	outline                 *player.Outline // that has been rendered
	row                     int
	code                    litCode
	judged, fullScreen      bool
	round                   int // of the ladder
	editor                  writtenEditor
	picture                 *player.Frame
	slider                  slider
	step                    stepBox
	dialog                  session.Dialog
	guarded, settled        bool
	tabOpen                 bool
}

type slider struct {
	known       bool
	stops, stop int64
}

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
	newPuzzle := changed(&w.puzzle, m.Puzzle())
	if newDisplay := changed(&w.display, m.Display()); newDisplay || newPuzzle {
		p.writeDisplay()
	}
	if changed(&w.input, m.Doc().Source.Text) {
		writeInput(w.input)
	}
	if changed(&w.answer, answerText(m)) {
		byID("answer").Set("textContent", w.answer)
		byID("answer").Set("className", sizeClass(w.answer))
	}
	if changed(&w.unit, headlineOf(m.Answer()).Unit) {
		byID("answer").Do("setAttribute", "data-unit", w.unit)
	}
	if changed(&w.classes, layoutClasses(m)) {
		byID("layout").Set("className", w.classes)
		p.rendered = append(p.rendered, p.keepFocus)
	}
	if changed(&w.tabOpen, m.OpenTabs() != nil) && (!w.tabOpen || m.IsOpen(session.CodeTab)) {
		p.rendered = append(p.rendered, p.scrollForTabs)
	}
	if newPuzzle && byID("tabs").Truthy() {
		byID("tabs").Set("scrollLeft", 0)
	}
	if changed(&w.fullScreen, m.FullScreen()) {
		fillScreen(w.fullScreen)
	}
	if changed(&w.picture, m.Picture()) {
		paint(p.attachment, w.picture != nil)
	}
	if changed(&w.notice, noticeText(m)) {
		byID("notice").Set("textContent", w.notice)
		p.placeNotice()
		p.rendered = append(p.rendered, p.placeNotice)
	}
	if changed(&w.guarded, m.WouldLoseText()) {
		p.guardLeaving(w.guarded)
	}
	p.writeEditor()
	p.writeStep()
	p.writeRow()
	p.writeCode()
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

// layoutClasses is all that the style sheet must know at once of the model.
func layoutClasses(m *session.Model) string {
	tabs, figure := m.OpenTabs(), m.Display().Figure
	_, failed := m.Result().(session.Failed)
	inputOpen := slices.Contains(tabs, session.InputTab) || figure && m.Offers(doc.InputControl) ||
		!figure && m.Layout() == session.Wide
	isRoomy := func(panel puzzle.Panel) bool { return panel.Roomy && slices.Contains(tabs, panel.ID) }
	return "layout part-" + strconv.Itoa(m.Doc().Question.Part) +
		ifThen(m.Frame() == nil, "stale") +
		ifThen(failed, "failed") +
		ifThen(m.Grabs(), "grabs") +
		ifThen(!m.Offers(doc.Picture), "no-picture") +
		ifThen(!m.Offers(doc.Answer), "no-answer") +
		ifThen(!m.Offers(doc.Sentence), "no-sentence") +
		ifThen(m.Tool() != nil && !m.Drawing(), "typing") +
		ifThen(m.Puzzle().Boards, "boards") +
		ifThen(isSpelledOut(m), "spelled") +
		ifThen(inputOpen, "input-open") +
		ifThen(slices.Contains(tabs, session.StepsTab), "steps-open") +
		ifThen(slices.Contains(tabs, session.CodeTab), "code-open") +
		ifThen(slices.ContainsFunc(m.Puzzle().Panels, isRoomy), "roomy") +
		ifThen(len(tabs) > 0, "tab-open") +
		ifThen(len(tabs) > 1, "tabs-open") +
		ifThen(m.FullScreen(), "full")
}

// An alert is shown with the faults.
func noticeText(m *session.Model) string {
	if m.Notice().Alert {
		return ""
	}
	return m.Notice().Text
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
	root.Get("classList").Do("toggle", "playground", !m.Display().Figure)
	if !m.Display().Figure {
		document().Set("title", m.Puzzle().Name+" · Workings")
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
	if code := m.CodeState(); code != nil && code.Walking {
		sentence = "Line " + words.Int(code.Visit) + " of " + words.Int(code.Visits) + " in this step: " + sentence
	}
	if changed(&w.sentence, sentence) {
		byID("narration").Set("textContent", sentence)
	}
	if solved, ok := m.Result().(session.Solved); ok &&
		changed(&w.slider, slider{known: true, stops: solved.Stops(), stop: solved.Stop(m.Doc().Look)}) {
		byID("slider").Set("max", strconv.FormatInt(w.slider.stops, 10))
		byID("slider").Set("value", strconv.FormatInt(w.slider.stop, 10))
	}

	if m.HidesSteps() {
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
