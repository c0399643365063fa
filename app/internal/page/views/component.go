//go:build js

package views

import (
	"cmp"
	"reflect"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/session"
)

// A view is all that one part of the page shows. It renders from its own fields
// alone, so two equal views look the same.
type view interface{ render() app.UI }

// A finisher is a view with work to do on its elements once they exist.
type finisher interface{ finish() }

// A component shows one view of the model.
type component struct {
	app.Compo
	read    func(*session.Model) view
	shown   view
	ctx     app.Context
	mounted bool
	waiting bool // to render
}

func showing(read func(*session.Model) view) app.UI { return &component{read: read} }

func (c *component) OnMount(ctx app.Context) {
	c.ctx = ctx
	c.mounted = true
	c.waiting = true // go-app renders again after this
	current.components = append(current.components, c)
}

func (c *component) refresh() {
	if c.waiting || reflect.DeepEqual(c.read(current.model), c.shown) {
		return
	}
	c.waiting = true
	c.ctx.Dispatch(func(app.Context) { spareThePage() })
}

// spareThePage takes back the render that go-app gives to the parents of a component that renders.
func spareThePage() { current.ctx.PreventUpdate() }

func (c *component) Render() app.UI {
	c.shown = c.read(current.model)
	c.waiting = false
	if c.mounted {
		c.ctx.Defer(func(ctx app.Context) { ctx.Dispatch(c.finish) })
	}
	return c.shown.render()
}

// finish is dispatched, so that it comes after any gesture that go-app has yet to pass on.
func (c *component) finish(ctx app.Context) {
	ctx.PreventUpdate()
	if c.waiting {
		return
	}
	// go-app does not hand out the value under its own, so the element crosses to safejs through JavaScript.
	app.Window().Get("workings").Set("element", c.JSValue())
	settleControls(loader().Get("element"))
	if view, ok := c.shown.(finisher); ok {
		view.finish()
	}
	current.keepFocus()
}

// settleControls gives each control inside an element the value that it was rendered with. go-app
// would skip one that it had set before, whatever the person has done since, and
// might set a slider's before its maximum.
func settleControls(root js.Value) {
	controls := root.Call("querySelectorAll", "[data-value]")
	for i := range int(controls.Get("length").Number()) {
		control := controls.Call("item", i)
		draft := control.Get("dataset").Get("draft").Text()
		sameDraft := draft != "" && draft == cmp.Or(control.Get("settledDraft").Text(), draft)
		control.Set("settledDraft", draft)
		if sameDraft && control.Same(document().Get("activeElement")) {
			continue
		}
		value := control.Get("dataset").Get("value").Text()
		value = value[1 : len(value)-1]
		if control.Get("value").Text() != value {
			control.Set("value", value)
		}
	}
}

// holding marks a control for settleControls. The brackets keep go-app from trimming the value.
func holding(control app.HTMLElem, value string) app.HTMLElem {
	return control.Attr("data-value", "["+value+"]")
}

// drafting is holding for a box that is typed in. It is left alone while it has
// the focus and is for the same thing, since the model may be some keys behind.
func drafting(box app.HTMLElem, thing, value string) app.HTMLElem {
	return holding(box.Attr("data-draft", thing), value)
}
