//go:build js

package views

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles"
)

type headerView struct {
	puzzle       *puzzle.Puzzle
	figure, hide bool
}

func readHeader(m *session.Model) view {
	return headerView{m.Puzzle(), m.Display().Figure, m.Display().Hide}
}

// The style sheet shows the puzzles as buttons where there is room, and otherwise as a menu.
func (v headerView) render() app.UI {
	if v.figure {
		return el("header", "unseen", el("h1", "", text(v.puzzle.Name)))
	}
	var buttons []app.UI
	var choices []puzzle.Choice
	for _, p := range puzzles.All {
		buttons = append(buttons, toggle("puzzle-"+p.ID, p.Name, p == v.puzzle, session.ChoosePuzzle{ID: p.ID}))
		choices = append(choices, puzzle.Choice{ID: p.ID, Label: p.Name})
	}
	choose := func(id string) session.Event { return session.ChoosePuzzle{ID: id} }
	return el("header", "top",
		el("div", "name",
			el("h1", "brand", text("Workings")).Attr("translate", "no"),
			paragraph("tagline", "Puzzle solvers that show their work"),
		),
		el("nav", "puzzles", buttons...).Attr("aria-label", "Puzzle"),
		menu("puzzle", options(choices), v.puzzle.ID, choose).Attr("aria-label", "Puzzle"),
		el("div", "actions",
			hideSwitch("hide", v.hide),
			button("share", "Share", session.OpenDialog{Dialog: session.ShareDialog}).Attr(copies, "true"),
			button("embed", "Embed", session.OpenDialog{Dialog: session.EmbedDialog}),
			button("export", "Export", session.OpenDialog{Dialog: session.ExportDialog}),
		),
	)
}
