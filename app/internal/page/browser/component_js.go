package browser

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/views"
)

// A component shows one region.
type component struct {
	app.Compo
	region  views.Region
	shown   *views.Node
	ctx     app.Context
	mounted bool
	waiting bool // to render
}

var components []*component

func (p *page) Show(region views.Region) app.UI { return &component{region: region} }

func (c *component) OnMount(ctx app.Context) {
	c.ctx = ctx
	c.mounted = true
	c.waiting = true // go-app renders again after this
	components = append(components, c)
}

// refresh has each region that has changed rendered.
func refresh(onlyFrame bool) {
	for _, c := range components {
		if !c.waiting && (c.region.ShowsFrame || !onlyFrame) && !c.region.View(model).Equal(c.shown) {
			c.waiting = true
			c.ctx.Dispatch(func(app.Context) { spareThePage() })
		}
	}
	writeIfRendered()
}

func isBehind() bool {
	return slices.ContainsFunc(components, func(c *component) bool { return c.waiting })
}

// spareThePage takes back the render that go-app gives to the parents of a component that renders.
func spareThePage() { thePage.ctx.PreventUpdate() }

func (c *component) Render() app.UI {
	c.shown = c.region.View(model)
	c.waiting = false
	if c.mounted {
		c.ctx.Defer(func(ctx app.Context) { ctx.Dispatch(c.finish) })
	}
	return c.shown.UI(&thePage)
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
	writeCode()
	writeIfRendered()
	keepFocus()
}

// settleControls gives each control inside an element the value that it was rendered with. go-app
// would skip one that it had set before, whatever the person has done since, and
// might set a slider's before its maximum.
func settleControls(root js.Value) {
	for _, control := range root.Call("querySelectorAll", "[data-value]").Items() {
		draft := control.Get("dataset").Get("draft").Text()
		sameDraft := draft != "" && draft == cmp.Or(control.Get("settledDraft").Text(), draft)
		control.Set("settledDraft", draft)
		bracketed := control.Get("dataset").Get("value").Text()
		value := bracketed[1 : len(bracketed)-1]
		if isBeingTyped := sameDraft && hasFocus(control); !isBeingTyped && control.Get("value").Text() != value {
			control.Set("value", value)
		}
	}
}
