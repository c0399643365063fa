//go:build js

package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A veil is one thing that would give the answer away.
type veil string

const (
	veilAnswer    veil = "answer"
	veilPicture   veil = "picture"
	veilSteps     veil = "steps"
	veilExport    veil = "export"
	veilDiagnosis veil = "diagnosis"
)

// spoilers is what the person has asked to see, of this input and part.
type spoilers struct{ revealed []veil }

func (p *page) veiled(v veil) bool { return p.state.Hide && !slices.Contains(p.spoilers.revealed, v) }

// prefersHidden reads only the lasting copy: the choice belongs to the person, not the tab.
func prefersHidden() bool {
	values := stored(hideKey)
	return values != nil && values[len(values)-1] == "true"
}

func (p *page) hideSpoilers(hide bool) {
	p.state.Hide, p.spoilers.revealed = hide, nil
	store(hideKey, flag(hide))
	p.panels.sheets = nil
	p.stopLive()
	p.stage.frame.Inspection, p.stage.frame.Because = "", nil
	byID("narration").Set("textContent", "")
	announce("")
	p.showAnswer()
	p.redraw()
}

func (p *page) renderReveal(v veil, label string) app.UI {
	return when(p.veiled(v), func() app.UI {
		return p.button("reveal-"+string(v), label, func() {
			p.spoilers.revealed = append(p.spoilers.revealed, v)
			p.showAnswer()
			p.redraw()
		}).Attr("class", "reveal")
	})
}
