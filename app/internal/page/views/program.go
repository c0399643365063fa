package views

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/puzzle"
)

var editorHelp = "Paste or drop a program in " + script.InPageNames("or") + ", unchanged."

func editorTop(m *session.Model) *Node {
	entry := m.Store.Entry(cmp.Or(m.Editor.Opening, m.Editor.Entry))
	controls := div("row",
		nameBox("program-name", entry).label("Name of this program"),
		button("download-program", "Download", session.DownloadProgram{}).label("Download this program"),
		button("delete-program", "Delete", session.DeleteProgram{Number: entry.Number}).label("Delete this program"),
	)
	helperPicker := input("file").id("helper-file").flag("hidden", true)
	return together(
		when(!m.IsCode(), caption("Or run your program", "program")),
		div("copyable",
			programMenu(m, entry).label("Your programs"),
			when(m.IsCode(), button("examples", "Examples", session.OpenDialog{Dialog: session.GalleryDialog})),
			when(m.Editor.JustDeleted, button("restore-program", "Undo delete", session.RestoreProgram{})),
			moreMenu("program-more", "Open or add a file, or name, download or delete this program",
				when(!entry.Gone, controls),
				when(m.IsCode(), languageMenu(m.Editor.Program)),
				openButton("open-program"),
				button("add-helper", "Add a file for it to import or read…", ChooseHelper),
			),
			helperPicker.on("change", "helper", func(app.Event) Gesture { return AddChosenHelper }),
		).refuge("#restore-program, #programs"),
	)
}

func programMenu(m *session.Model, entry *session.Entry) *Node {
	choices := append(m.Store.Menu(session.Programs), puzzle.Choice{ID: "0", Label: "A new program"})
	current := either(entry.Gone, "0", strconv.Itoa(entry.Number))
	if origin := either(m.Editor.Entry != 0, changedElsewhere, m.Editor.Origin); entry.Gone && origin != "" {
		current = unlisted
		choices = append([]puzzle.Choice{{ID: unlisted, Label: origin}}, choices...)
	}
	open := func(value string) session.Event { return session.OpenProgram{Number: number(value)} }
	return menu("programs", options(choices...), current, open)
}

// editorBox holds a plain box, until web/editor has been fetched and takes its place.
func editorBox() *Node {
	box := textArea("program", "10").label("Your program").attr("wrap", "off").attr("placeholder", editorHelp)
	box.literal().attr("autocapitalize", "off").attr("autocorrect", "off")
	return div("editor", box.verbatim(), paragraph("quiet", "").id("editor-note").role("status")).id("editor")
}

// editorFoot is empty for Code, which has Run beside its tabs.
func editorFoot(m *session.Model) *Node {
	return when(!m.IsCode(), div("copyable", runButtons(m), languageMenu(m.Editor.Program)))
}

func languageMenu(program session.Program) *Node {
	choices := []puzzle.Choice{{ID: "any", Label: "Recognise the language"}}
	current := "any"
	if program.Chosen != nil {
		current = program.Chosen.ID
	} else if program.Language != nil {
		choices[0].Label = "Looks like " + program.Language.Name
	}
	for _, language := range script.Languages {
		if language.InPage || language == program.Chosen {
			choices = append(choices, puzzle.Choice{ID: language.ID, Label: language.Name})
		}
	}
	choose := func(id string) session.Event { return session.ChooseProgramLanguage{ID: id} }
	return menu("program-language", options(choices...), current, choose).label("Language of the program")
}

// runCommand holds nothing of the person's, so it is safe to paste into a shell.
func runCommand(m *session.Model) *Node {
	program := cmp.Or(m.Editor.Language, &script.Language{Command: "./your-program"}).Command
	command := "workings check --part " + strconv.Itoa(m.Doc.Question.Part) + " --run '" + program + "' input.txt"
	return preformatted("", command).class("wraps")
}
