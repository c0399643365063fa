package browser

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/workings/app/internal/js"
	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/link"
)

// rendered is what was last done to elements that exist only once go-app has made them.
var rendered struct {
	timeline *player.Timeline
	row      row
	judged   bool
	report   *engine.TestReport
	round    int // of the ladder
	dialog   session.Dialog
}

type row struct {
	page  *player.Outline
	open  bool
	index int
}

// writeIfRendered does nothing while any region is behind the model. It is called again when that has caught up.
func writeIfRendered() {
	const verdictAndReason, verdictAndLine, newsAndButtons = 80, 250, 200 // pixels
	if isBehind() {
		return
	}
	outline := &model.Outline
	if changed(&rendered.timeline, outline.Timeline) {
		writeTicks(cmp.Or(outline.Timeline, &player.Timeline{}).Ticks)
	}
	if changed(&rendered.row, row{outline.Page, model.IsOpen(session.StepsTab), outline.RowOf(model.Stage.Frame)}) {
		markRow(rendered.row.index)
	}
	// An answer stays in its box until it has been read, so that a mistake in it can be mended.
	if rung := model.Ladder.Rung; changed(&rendered.round, model.Ladder.Round) && rung != nil {
		if rung.Input != "" {
			byID("rung-answer").Set("value", "")
			focusInPlace(byID("rung-answer"))
		}
		scrollPanelTo(byID("ladder-news"), newsAndButtons)
	}
	if changed(&rendered.judged, model.Checking.Report != nil) && rendered.judged {
		scrollPanelTo(byID("verdict"), verdictAndReason)
	}
	if changed(&rendered.report, model.Test.Report) && rendered.report != nil {
		// As much of the editor as can be stays in view, since its line is lit.
		panels, top := byID("panels"), byID("verdict").Number("offsetTop")
		panels.Set("scrollTop", min(top-belowTabs, top+verdictAndLine-panels.Number("clientHeight")))
	}
	// The browser closes it first, and says so only later.
	switch isNew := changed(&rendered.dialog, model.Sharing.Dialog); {
	case isNew && rendered.dialog == session.NoDialog:
		byID("dialog").Do("close")
	case isNew && !dialogIsOpen():
		byID("dialog").Do("showModal")
	}
	if rendered.dialog == session.EmbedDialog {
		writePreview(model.Sharing.Links.Figure, model.Embedding.Recording.Element)
	}
}

// writeTicks draws them as one gradient, however many there are.
func writeTicks(shares []float64) {
	stops := []string{"90deg", "#0000 0"}
	for _, share := range shares {
		at := fmt.Sprintf("calc((100%% - 2px) * %.4f", share)
		stops = append(stops, "#0000 "+at+")", "currentColor 0 "+at+" + 2px)", "#0000 0")
	}
	byID("ticks").Get("style").Set("backgroundImage", "linear-gradient("+strings.Join(stops, ",")+",#0000 0)")
}

func markRow(index int) {
	if marked := find("#sheet-steps [aria-current]"); marked.Truthy() {
		marked.Do("removeAttribute", "aria-current")
	}
	if row := byID("panels").Call("querySelectorAll", ".step").Call("item", index); row.Truthy() {
		row.Do("setAttribute", "aria-current", "step")
		scrollPanelTo(row, row.Number("offsetHeight"))
	}
}

const belowTabs = 52 // pixels

// scrollPanelTo brings an element to near the panel's top, unless some height of it is in view.
// It never scrolls the page.
func scrollPanelTo(element js.Value, height float64) {
	panels := byID("panels")
	top, scrolled := element.Number("offsetTop"), panels.Number("scrollTop")
	if top < scrolled || top+height > scrolled+panels.Number("clientHeight") {
		panels.Set("scrollTop", top-belowTabs)
	}
}

// preview is the figure in the Share dialog. The last one stays until the next is made.
var preview struct {
	holder  js.Value
	live    *link.Pair // the first of its link's
	element string
}

// writePreview loads a live figure from our own address, whatever the snippets name.
// Each link that the model makes is loaded and measured, even if it equals the last.
func writePreview(figure []link.Pair, element string) {
	holder := byID("preview")
	isNew := !holder.Same(preview.holder)
	switch {
	case !holder.Truthy() || figure == nil:
	case model.Embedding.Live && (isNew || preview.live != &figure[0]):
		preview.holder = holder
		preview.live, preview.element = &figure[0], ""
		loader().Do("preview", holder, ownAddress()+"#"+link.Fragment(figure), onMeasured)
	case element != "" && (isNew || preview.element != element):
		preview.holder = holder
		preview.live, preview.element = nil, element
		holder.Set("innerHTML", element) // index.html has loaded the element's script
	}
}
