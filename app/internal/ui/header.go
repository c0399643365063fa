//go:build js

package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/catalog"
	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/session"
)

type headerView struct {
	exhibit *exhibit.Exhibit
	figure  bool
}

func readHeader(m *session.Model) view { return headerView{m.Exhibit(), m.Display().Figure} }

func (v headerView) render() app.UI {
	if v.figure {
		return el("header", "unseen", el("h1", "", text(v.exhibit.Name)))
	}
	var tabs []app.UI
	for _, ex := range catalog.All {
		tabs = append(tabs, toggle("puzzle-"+ex.ID, ex.Name, ex == v.exhibit, session.ChoosePuzzle{ID: ex.ID}))
	}
	return el("header", "top",
		el("h1", "brand", text("Workings")).Attr("translate", "no"),
		el("nav", "tabs", tabs...).Attr("aria-label", "Puzzle"),
		el("div", "row actions",
			button("share", "Share", session.OpenDialog{Dialog: session.ShareDialog}),
			button("embed", "Embed", session.OpenDialog{Dialog: session.EmbedDialog}),
			button("export", "Export", session.OpenDialog{Dialog: session.ExportDialog}),
		),
	)
}
