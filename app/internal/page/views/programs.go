//go:build js

package views

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/puzzle"
)

// An editorTopView is the menu of saved programs.
type editorTopView struct {
	items    []session.MenuItem
	number   int // 0 if the program on show is not in the menu
	name     string
	other    string // what it is then
	restores bool
}

func readEditorTop(m *session.Model) view {
	program := m.Program()
	v := editorTopView{
		items:    m.Entries().Of(session.ProgramsShelf),
		other:    program.Origin,
		restores: m.CanRestoreProgram(),
	}
	for _, item := range v.items {
		if item.Number == cmp.Or(m.OpeningProgram(), program.Entry) {
			v.number = item.Number
			v.name = m.Entries()[item.Number-1].Name
		}
	}
	if v.number == 0 && program.Entry != 0 {
		v.other = "Changed or deleted outside this tab"
	}
	return v
}

func (v editorTopView) render() app.UI {
	return together(
		el("label", "caption", text("Or test your program")).Attr("for", "program"),
		el(
			"div",
			"copyable",
			v.renderMenu(),
			actionButton("open-program", "Open…", func() { byID("file").Do("click") }).Attr("title", "Open a file"),
			when(
				v.restores,
				func() app.UI { return button("restore-program", "Undo delete", session.RestoreProgram{}) },
			),
			when(v.number != 0, v.renderMore),
		).Attr(refuge, "#restore-program, #programs"),
	)
}

func (v editorTopView) renderMenu() app.UI {
	var choices []puzzle.Choice
	chosen := strconv.Itoa(v.number)
	if v.other != "" && v.number == 0 {
		chosen = otherInput
		choices = append(choices, puzzle.Choice{ID: otherInput, Label: v.other})
	}
	for _, item := range v.items {
		choices = append(choices, puzzle.Choice{ID: strconv.Itoa(item.Number), Label: item.Label})
	}
	choices = append(choices, puzzle.Choice{ID: "0", Label: "A new program"})
	return menu("programs", options(choices), chosen, func(value string) session.Event {
		number, err := strconv.Atoi(value)
		if err != nil {
			number = -1
		}
		return session.OpenProgram{Number: number}
	}).Attr("aria-label", "Your programs")
}

func (v editorTopView) renderMore() app.UI {
	name := drafting(
		el("input", "grow"),
		strconv.Itoa(v.number),
		v.name,
	).Attr("placeholder", "Name it").
		Attr("maxlength", "80").
		Attr("autocomplete", "off")
	onValue(name, "input", "program-name", func(name string) session.Event { return session.RenameProgram{Name: name} })
	return el(
		"details",
		"menu",
		el(
			"summary",
			"icon more",
		).Attr("id", "program-more").
			Attr("aria-label", "Name, download or delete this program"),
		el("div", "stack", el(
			"div",
			"row",
			name.Attr("aria-label", "Name of this program"),
			button(
				"download-program",
				"Download",
				session.DownloadProgram{},
			).Attr("aria-label", "Download this program"),
			button(
				"delete-program",
				"Delete",
				session.DeleteProgram{Number: v.number},
			).Attr("aria-label", "Delete this program"),
		)),
	)
}

// An editorFootView is the language, and the button that runs it.
type editorFootView struct {
	chosen, language *script.Language
	running          bool
}

func readEditorFoot(m *session.Model) view {
	return editorFootView{chosen: m.Program().Chosen, language: m.Program().Language, running: m.Hunt().Running}
}

// Stop is a button of its own, so that a second tap on Run does not stop it.
func (v editorFootView) render() app.UI {
	return together(
		el("div", "copyable",
			button("run-program", "Run", session.RunProgram{}).Attr("class", "primary").Attr("title", "Ctrl+Enter"),
			button("stop-program", "Stop", session.StopProgram{}).Attr("hidden", flag(!v.running)),
			v.renderLanguages(),
		).Attr(refuge, "#run-program"),
		when(!loader().Get("hasLanguages").Truthy(), func() app.UI {
			return paragraph(
				"warning",
				"This copy of Workings was built without npm, so it runs only JavaScript.",
			).Attr("id", "no-languages")
		}),
	)
}

func (v editorFootView) renderLanguages() app.UI {
	choices := []puzzle.Choice{{ID: "any", Label: "Recognise the language"}}
	chosen := "any"
	if v.chosen != nil {
		chosen = v.chosen.ID
	} else if v.language != nil {
		choices[0].Label = "Looks like " + v.language.Name
	}
	for _, language := range script.Languages {
		if language.InPage || language == v.chosen {
			choices = append(choices, puzzle.Choice{ID: language.ID, Label: language.Name})
		}
	}
	choose := func(id string) session.Event { return session.ChooseProgramLanguage{ID: id} }
	return menu("program-language", options(choices), chosen, choose).Attr("aria-label", "Language of the program")
}
