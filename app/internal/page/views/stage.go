//go:build js

package views

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
)

func stageSection() app.UI {
	canvas := el("canvas", "").Attr("id", "scene").Attr("tabindex", "0").Attr("role", "application").
		Attr("aria-describedby", "narration").
		Attr("aria-label", "The picture. Arrow keys inspect cells; plus and minus zoom.")
	return el(
		"section",
		"stage",
		showing(readToolbar),
		el("div", "canvas", canvas),
	).Attr("id", "stage").
		Attr("aria-label", "Picture")
}

type toolbarView struct {
	puzzle  *puzzle.Puzzle
	methods []puzzle.Choice
	method  string
	tool    *puzzle.Tool
	places  []puzzle.Place

	edit, zoom, undo               bool
	figure, showsTools, fullScreen bool
	wayBack                        bool // from a pinch, in a figure that has no zoom of its own
}

func readToolbar(m *session.Model) view {
	v := toolbarView{
		puzzle:     m.Puzzle(),
		method:     m.Doc().Question.Method,
		tool:       m.Tool(),
		edit:       m.Offers(doc.EditControl),
		zoom:       m.Offers(doc.ZoomControl),
		undo:       m.Tool() != nil || m.Display().Figure && (m.CanUndo() || m.CanRedo()),
		figure:     m.Display().Figure,
		showsTools: m.ShowsTools(),
		fullScreen: m.FullScreen(),
	}
	v.wayBack = !v.zoom && m.Grabs() && m.Doc().Look.View != ""
	if m.Offers(doc.MethodsControl) {
		v.methods = v.puzzle.Parts[m.Doc().Question.Part-1].Methods
	}
	if picture := m.Picture(); picture != nil {
		v.places = picture.Places
	}
	return v
}

func (v toolbarView) render() app.UI {
	crowded := v.methods != nil && !v.figure
	return el("div", "toolbar"+ifThen(crowded, "crowded")+ifThen(v.showsTools, "shows-tools"),
		when(v.methods != nil, v.renderMethods),
		el("div", "tools", when(v.edit, v.renderTools), when(v.zoom, v.renderZoom), when(v.wayBack, renderFit)),
		when(crowded, func() app.UI {
			return icon(
				"tools",
				"more",
				"Drawing and zoom",
				"",
				session.ToggleTools{},
			).Attr("aria-pressed", flag(v.showsTools))
		}),
		when(!v.figure, v.renderFullScreen),
	)
}

// The style sheet shows the methods as buttons where there is room, and otherwise as a menu.
func (v toolbarView) renderMethods() app.UI {
	choose := func(id string) session.Event { return session.ChooseMethod{ID: id} }
	var buttons []app.UI
	for _, method := range v.methods {
		buttons = append(
			buttons,
			toggle(
				"method-"+method.ID,
				cmp.Or(method.Short, method.Label),
				method.ID == v.method,
				choose(method.ID),
			).Attr("title", method.Label),
		)
	}
	return el("div", "methods",
		el("div", "segments", buttons...).Attr("role", "group").Attr("aria-label", "Method"),
		menu("method", options(v.methods), v.method, choose).Attr("aria-label", "Method"),
	)
}

func (v toolbarView) renderTools() app.UI {
	var buttons []app.UI
	for i, tool := range v.puzzle.Tools {
		if tool.PageOnly && v.figure {
			continue
		}
		title := tool.Label
		if tool.Shortcut != "" {
			title += " (" + strings.ToUpper(tool.Shortcut) + ")"
		}
		inUse := v.tool == &v.puzzle.Tools[i]
		buttons = append(
			buttons,
			toggle(
				"tool-"+tool.ID,
				cmp.Or(tool.Short, tool.Label),
				inUse,
				session.ToggleTool{ID: tool.ID},
			).Attr("aria-label", tool.Label).
				Attr("title", title),
		)
	}
	if v.undo {
		buttons = append(
			buttons,
			icon("undo-edit", "undo", "Undo", "Ctrl+Z", session.Undo{}),
			icon("redo-edit", "redo", "Redo", "Ctrl+Y", session.Redo{}),
		)
	}
	return together(buttons...)
}

func (v toolbarView) renderZoom() app.UI {
	var places []app.UI
	for _, place := range v.places {
		places = append(places, button("", place.Label, session.LookAt{View: place.View}))
	}
	return together(
		el("span", "gap"),
		together(places...),
		icon("zoom-out", "minus", "Zoom out", "−", session.Zoom{Doublings: -1}),
		icon("zoom-in", "plus", "Zoom in", "+", session.Zoom{Doublings: 1}),
		fitButton(),
	)
}

func fitButton() app.HTMLElem {
	return button("fit", "Fit", session.LookAt{}).Attr("title", "Show the whole picture (F)")
}

func renderFit() app.UI { return fitButton().Attr("class", "way-back") }

func (v toolbarView) renderFullScreen() app.UI {
	if v.fullScreen {
		return icon("full-screen", "shrink", "Leave full screen", "Esc", session.SetFullScreen{})
	}
	return icon("full-screen", "expand", "Full screen", "", session.SetFullScreen{On: true})
}
