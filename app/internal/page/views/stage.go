package views

import (
	"cmp"
	"strings"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
)

func stageSection() *Node {
	canvas := el("canvas", "").id("scene").focusable().role("application").attr("aria-describedby", "narration")
	canvas.label("The picture. Arrow keys inspect cells; plus and minus zoom.")
	return el("section", "stage", frameRegion(toolbar), div("canvas", canvas, region(beforeRun)), region(layerKey)).
		id("stage").
		label("Picture")
}

func toolbar(m *session.Model) *Node {
	hasMethods := m.Methods() != nil && m.Offers(doc.MethodsControl)
	isZoomed := m.Doc.Look.View != ""
	zooms := m.Offers(doc.ZoomControl)
	fullScreen := icon("full-screen", "expand", "Full screen", "", session.SetFullScreen{On: true}).extra()
	if m.Screen.Full {
		fullScreen = icon("full-screen", "shrink", "Leave full screen", "Esc", session.SetFullScreen{})
	}
	fit := button("fit", "Fit", session.LookAt{}).title("Show the whole picture (F)")
	return div("toolbar"+ifThen(m.Stage.Tool != nil, "has-tool"),
		when(hasMethods, methods(m)),
		div("tools",
			when(m.Offers(doc.EditControl), tools(m, hasMethods)),
			span("gap", ""),
			when(zooms, zoom(m)),
			when(isZoomed && (zooms || m.Grabs()), fit.class(ifThen(!zooms, "way-back"))),
		),
		when(!m.Display.Figure, fullScreen),
	)
}

func methods(m *session.Model) *Node {
	choose := func(id string) session.Event { return session.ChooseMethod{ID: id} }
	current := cmp.Or(m.Doc.Question.Method, session.Ours)
	return el("label", "methods", text("Method"), menu("method", options(m.Methods()...), current, choose).label("Method"))
}

// tools has them all once one is in use. Until then, a toolbar with no methods has room for the likeliest.
func tools(m *session.Model, hasMethods bool) *Node {
	buttons := together()
	showsAll := m.Stage.Tool != nil || m.Screen.More || m.Display.Figure
	for _, tool := range m.Tools() {
		isLikeliest := !hasMethods && tool == m.LikeliestTool()
		pick := toggle("tool-"+tool.ID, either(showsAll, tool.Short, tool.Label), tool == m.Stage.Tool, session.ToggleTool{ID: tool.ID})
		pick.label(tool.Label).title(withKey(tool.Label, strings.ToUpper(tool.Shortcut)))
		buttons.add(pick.class(ifThen(!showsAll && !isLikeliest, "extra")))
	}
	if m.Stage.Tool != nil || m.Display.Figure && (m.History.CanUndo() || m.History.CanRedo()) {
		buttons.add(icon("undo-edit", "undo", "Undo", "Ctrl+Z", session.Undo{}))
		buttons.add(icon("redo-edit", "redo", "Redo", "Ctrl+Y", session.Redo{}))
	}
	return buttons
}

func zoom(m *session.Model) *Node {
	places := together()
	for _, place := range cmp.Or(m.Stage.Picture, &player.Frame{}).Places {
		places.add(button("", place.Label, session.LookAt{View: place.View}))
	}
	return together(
		places,
		icon("zoom-out", "minus", "Zoom out", "−", session.Zoom{Doublings: -1}),
		icon("zoom-in", "plus", "Zoom in", "+", session.Zoom{Doublings: 1}),
	).extra()
}
