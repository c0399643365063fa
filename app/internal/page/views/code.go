package views

import (
	"cmp"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle/listing"
)

// code leaves the lines and the facts to be written by the browser, since they change with every frame.
func code(m *session.Model) *Node {
	if !m.IsOpen(session.CodeTab) {
		return nil
	}
	shown, inPage := cmp.Or(m.Code.Listing, &session.Listing{}), !m.Display.Figure
	isListed, hasOptions := m.Code.Listing != nil, m.Offers(doc.MethodsControl)
	setLanguage := func(id string) session.Event { return session.SetLanguage{ID: id} }
	languages := menu("language", options(listing.Languages...), m.Language(), setLanguage).label("Language")
	copyIt := session.Copy{Text: shown.Program, What: session.CopiedProgram}
	return tabPanel(m, session.CodeTab,
		div("code-bar",
			when(inPage || m.Display.Listing == "", languages),
			span("gap", ""),
			together(
				icon("line-back", "up", "Previous line", "↑", session.WalkLines{Way: -1}),
				icon("line-on", "down", "Next line", "↓", session.WalkLines{Way: 1}),
				when(isListed && inPage, icon("copy-program", "copy", "Copy the whole program", "", copyIt).copies(true)),
			).extra(),
			when(isListed && inPage, button("edit-and-run", "Edit and run", EditListing).class("link")),
		),
		when(m.Code.Refused == m.Puzzle.ID, div("row",
			paragraph("error", "The code could not be fetched."),
			button("code-again", "Try again", session.RetryListing{}),
		)),
		div("code").id("code").focusable().group("The code").verbatim(),
		div("code-watch").id("code-watch").verbatim(),
		div("code-facts").id("code-facts"),
		when(isListed && hasOptions, aside(m, shown)),
	).refuge(either(inPage, "#code", ""))
}

func aside(m *session.Model, shown *session.Listing) *Node {
	var offer *Node
	if b := shown.Aside.Offer; b != nil {
		offer = button("code-offer", b.Label, session.Press{Button: *b}).class("link")
	}
	controls := div("options")
	for _, key := range shown.Aside.Options {
		option, _ := m.Puzzle.Option(key)
		control := menu("code-"+key, options(option.Choices...), m.Values()[key], setOption(key))
		controls.add(field(option.Label, control))
	}
	return div("stack code-aside",
		remark("quiet", shown.Aside.Note),
		when(!m.Display.Figure, paragraph("quiet", "Click a line to go to the next step on it.")),
		offer,
		controls.extra(),
	)
}

// LineClass is for a line of the listing.
func LineClass(line listing.Line, light listing.Light) string {
	return "line" + ifThen(line.Names != nil, "named") + ifThen(line.Added, "added") + ifThen(light.Passed, "passed")
}
