package browser

import (
	"math"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/page/views"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
)

// written is what was last put straight into the DOM, past go-app.
var written struct {
	views.Instant
	puzzle  *puzzle.Puzzle
	display doc.Display
	input   string
	picture *player.Frame
	slider  slider
	step    stepBox

	tabOpen, fullScreen, guarded, settled bool
}

type slider struct {
	known       bool
	stops, stop int64
}

type stepBox struct {
	known, atRest bool
	step          string
}

// changed notes a new value, and reports whether it is one.
func changed[T comparable](last *T, now T) bool {
	differs := *last != now
	*last = now
	return differs
}

// write does not wait for a render.
func write() {
	newPuzzle := changed(&written.puzzle, model.Puzzle)
	if changed(&written.display, model.Display) || newPuzzle {
		writeDisplay()
	}
	if changed(&written.input, model.Doc.Source.Text) {
		writeInput(written.input)
	}
	writeInstant(views.InstantOf(model))
	if changed(&written.tabOpen, model.OpenTabs() != nil) && (!written.tabOpen || model.IsOpen(session.CodeTab)) {
		afterRender(scrollForTabs)
	}
	if newPuzzle && byID("tabs").Truthy() {
		byID("tabs").Set("scrollLeft", 0)
	}
	if changed(&written.fullScreen, model.Screen.Full) {
		fillScreen(written.fullScreen)
	}
	if changed(&written.picture, model.Stage.Picture) {
		paint()
	}
	if changed(&written.guarded, model.Store.WouldLoseText()) {
		js.Self().Do("removeEventListener", "beforeunload", askBeforeLeaving)
		if written.guarded {
			js.Self().Do("addEventListener", "beforeunload", askBeforeLeaving)
		}
	}
	writeEditor()
	writeStep()
	writeCode()
	if !model.Solution.Solving() && changed(&written.settled, true) {
		loader().Do("settled")
	}
}

func writeDisplay() {
	display := model.Display
	// Until its link is read, the page keeps the theme that the loader found in it.
	if !model.Opening() || display.Theme != "" {
		root().Do("setAttribute", "data-theme", display.Theme)
	}
	root().Get("classList").Do("toggle", "figure", display.Figure)
	root().Get("classList").Do("toggle", "playground", !display.Figure)
	if !display.Figure {
		document().Set("title", model.Puzzle.Name+" · Workings")
	}
}

func writeInstant(now views.Instant) {
	if changed(&written.Answer, now.Answer) {
		byID("answer").Set("textContent", now.Answer)
		byID("answer").Set("className", now.AnswerClass)
	}
	if changed(&written.Unit, now.Unit) {
		byID("answer").Do("setAttribute", "data-unit", now.Unit)
	}
	if changed(&written.LayoutClass, now.LayoutClass) {
		byID("layout").Set("className", now.LayoutClass)
		afterRender(keepFocus)
	}
	if changed(&written.Notice, now.Notice) {
		byID("notice").Set("textContent", now.Notice)
		placeNotice()
		afterRender(placeNotice)
	}
	if changed(&written.Output, now.Output) {
		byID("output").Set("textContent", now.Output)
		byID("output").Set("scrollTop", math.MaxInt32)
	}
	if changed(&written.Sentence, now.Sentence) {
		byID("narration").Set("textContent", now.Sentence)
	}
}

func paint() {
	canvas := byID("scene")
	if written.picture == nil {
		canvas.Set("width", 1) // clears it
		return
	}
	bitmap := attachment.Get("bitmap")
	for _, side := range []string{"width", "height"} {
		if size := bitmap.Get(side); !size.Same(canvas.Get(side)) {
			canvas.Set(side, size)
		}
	}
	pen := canvas.Call("getContext", "2d")
	pen.Do("drawImage", bitmap, 0, 0)
	js.Self().Do("workingsDrawMarks", pen, attachment.Get("marks"))
}

// askBeforeLeaving would keep the page out of the back-forward cache, so it listens only while it is needed.
var askBeforeLeaving = js.Callback(func(event js.Value) {
	event.Do("preventDefault")
	event.Set("returnValue", true) // what Chrome before 119 looks at
})

// writeStep brings the controls up to the frame on show.
func writeStep() {
	steps, step := model.Solution.Steps, ""
	if steps != nil && changed(&written.slider, slider{true, steps.Stops(), steps.Stop(model.Doc.Look)}) {
		byID("slider").Set("max", written.slider.stops)
		byID("slider").Set("value", written.slider.stop)
	}
	if model.Stage.Frame != nil && !model.HidesSteps() {
		step = model.Stage.Frame.Step
	}
	wasKnown := written.step.known
	if !changed(&written.step, stepBox{known: true, step: step, atRest: model.AtRest()}) {
		return
	}
	if box := byID("step"); !wasKnown || !hasFocus(box) {
		box.Set("value", step)
	}
	if model.AtRest() || step == "" {
		byID("slider").Do("setAttribute", "aria-valuetext", "step "+step)
	}
}
