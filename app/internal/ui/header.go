//go:build js

package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/catalog"
	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/session"
)

type headerView struct {
	exhibit      *exhibit.Exhibit
	figure, hide bool
}

func readHeader(m *session.Model) view {
	return headerView{m.Exhibit(), m.Display().Figure, m.Display().Hide}
}

// The style sheet shows the puzzles as buttons where there is room, and otherwise as a menu.
func (v headerView) render() app.UI {
	if v.figure {
		return el("header", "unseen", el("h1", "", text(v.exhibit.Name)))
	}
	var buttons []app.UI
	var choices []exhibit.Choice
	for _, ex := range catalog.All {
		buttons = append(buttons, toggle("puzzle-"+ex.ID, ex.Name, ex == v.exhibit, session.ChoosePuzzle{ID: ex.ID}))
		choices = append(choices, exhibit.Choice{ID: ex.ID, Label: ex.Name})
	}
	choose := func(id string) session.Event { return session.ChoosePuzzle{ID: id} }
	return el("header", "top",
		el("div", "name",
			el("h1", "brand", text("Workings")).Attr("translate", "no"),
			paragraph("tagline", "Puzzle solvers that show their work"),
		),
		el("nav", "puzzles", buttons...).Attr("aria-label", "Puzzle"),
		menu("puzzle", options(choices), v.exhibit.ID, choose).Attr("aria-label", "Puzzle"),
		el("div", "actions",
			hideSwitch("hide", v.hide),
			button("share", "Share", session.OpenDialog{Dialog: session.ShareDialog}).Attr(copies, "true"),
			button("embed", "Embed", session.OpenDialog{Dialog: session.EmbedDialog}),
			button("export", "Export", session.OpenDialog{Dialog: session.ExportDialog}),
		),
	)
}
