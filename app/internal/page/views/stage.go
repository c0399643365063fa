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
	crowded := hasMethods && !m.Display.Figure
	zooms := m.Offers(doc.ZoomControl)
	isPinched := !zooms && m.Grabs() && m.Doc.Look.View != "" // a figure that has no zoom of its own
	swap := icon("tools", "more", "Drawing and zoom", "", session.ToggleTools{})
	fullScreen := icon("full-screen", "expand", "Full screen", "", session.SetFullScreen{On: true})
	if m.Screen.Full {
		fullScreen = icon("full-screen", "shrink", "Leave full screen", "Esc", session.SetFullScreen{})
	}
	return div("toolbar"+ifThen(crowded, "crowded")+ifThen(m.Screen.Tools, "shows-tools"),
		when(hasMethods, methods(m)),
		div("tools",
			when(m.Offers(doc.EditControl), tools(m)),
			when(zooms, zoom(m)),
			when(isPinched, fitButton().class("way-back")),
		),
		when(crowded, swap.flag("aria-pressed", m.Screen.Tools)),
		when(!m.Display.Figure, fullScreen),
	)
}

// The style sheet shows the methods as buttons where there is room, and otherwise as a menu.
func methods(m *session.Model) *Node {
	choose := func(id string) session.Event { return session.ChooseMethod{ID: id} }
	buttons, current := div("segments").group("Method"), cmp.Or(m.Doc.Question.Method, session.Ours)
	for _, method := range m.Methods() {
		label := cmp.Or(method.Short, method.Label)
		buttons.add(toggle("method-"+method.ID, label, method.ID == current, choose(method.ID)).title(method.Label))
	}
	return div("methods", buttons, menu("method", options(m.Methods()...), current, choose).label("Method"))
}

func tools(m *session.Model) *Node {
	buttons := together()
	for _, tool := range m.Tools() {
		label := cmp.Or(tool.Short, tool.Label)
		pick := toggle("tool-"+tool.ID, label, tool == m.Stage.Tool, session.ToggleTool{ID: tool.ID})
		buttons.add(pick.label(tool.Label).title(withKey(tool.Label, strings.ToUpper(tool.Shortcut))))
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
		span("gap", ""),
		places,
		icon("zoom-out", "minus", "Zoom out", "−", session.Zoom{Doublings: -1}),
		icon("zoom-in", "plus", "Zoom in", "+", session.Zoom{Doublings: 1}),
		fitButton(),
	)
}

func fitButton() *Node {
	return button("fit", "Fit", session.LookAt{}).title("Show the whole picture (F)")
}
