package views

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/program/sandbox"
	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/program/trial"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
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
			when(m.IsCode(), languageMenu(m.Editor.Program)),
			openButton("open-program"),
			when(m.Editor.JustDeleted, button("restore-program", "Undo delete", session.RestoreProgram{})),
			moreMenu("program-more", "Add a file, or name, download or delete this program",
				when(!entry.Gone, controls),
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

// programTest always has its headline, so that a screen reader hears it change.
func programTest(m *session.Model) *Node {
	t := &m.Test
	verdict := div("stack", paragraph("", t.Remark).role("status"), nil)
	if t.Report != nil {
		word := t.Report.Verdict
		class := "verdict" + ifThen(word == trial.NoFault || word == trial.RightForOwn, "right") + ifThen(word == sandbox.NotJudged, "neither")
		headline := either(t.Outdated, "Before your edit: "+word+".", words.Sentence(word))
		verdict = div("stack", paragraph(class, headline).role("status"), testReport(m, t.Report))
		verdict.attr("data-outcome", either(t.Outdated, "", word))
	}
	progress := paragraph("quiet", t.Progress.Text).id("program-progress")
	if t.Progress.Share > 0 {
		progress = meter(puzzle.Meter{Label: t.Progress.Text, Share: t.Progress.Share})
	}
	return div("stack program-test"+ifThen(t.Outdated, "outdated"),
		when(t.Running, progress),
		when(m.Checking.Report == nil, verdict.id("verdict").attr("tabindex", "-1")), // the page has one place for that
	).refuge("#verdict")
}

func testReport(m *session.Model, report *engine.TestReport) *Node {
	notes := report.Notes
	if report.Runs > 0 {
		tested := fmt.Sprintf("Part %d was tested in %s.", m.Doc.Question.Part, words.Count(report.Runs, "run"))
		notes = append([]string{tested}, notes...)
	}
	other := strconv.Itoa(report.OtherPart)
	switchParts := button("program-part", "Choose part "+other, session.ChoosePart{Part: report.OtherPart})
	wrongPart := warning("It prints the answer to part "+other+".", switchParts)
	failure := testFailure(m, report)
	if report.Verdict == trial.RightForOwn {
		failure = fold("other-failure", "See where it fails", div("stack", failure))
	}
	return together(
		caveat(m, "program-caveat"),
		remark("", report.OfOwn()),
		remark("", report.Cause),
		when(report.Failure != nil && report.OtherPart != 0, wrongPart),
		failure,
		when(report.Failure == nil, lineButton(&m.Test)),
		when(report.Verdict == sandbox.NotJudged, div("stack",
			paragraph("", "Our command can test it on your own machine:"),
			runCommand(m),
			div("row", button("by-hand", "Or find a small input by hand", OpenLadder)),
		)),
		paragraphs("notes quiet", notes),
	)
}

func lineButton(t *session.Test) *Node {
	press := button("program-line", "Go to line "+strconv.Itoa(t.Report.Line), GoToProgramFault).class("link")
	return when(t.Report.Line > 0 && !t.Outdated, div("row", press))
}

func testFailure(m *session.Model, report *engine.TestReport) *Node {
	if report.Failure == nil {
		return nil
	}
	where := either(report.Pictures == nil, "On a large input:", "On this small input:")
	right := either(report.Hidden, "hidden with the answer to your input", report.Failure.Right)
	if report.Hidden && report.OnOwn {
		right = cmp.Or(answerOf(m).Text, right)
	}
	t, boards := &m.Test, m.Puzzle.Boards
	patiently := button("run-patiently", "Allow each run a minute", session.RunProgram{Patient: true})
	printed := preformatted("program-printed", report.Printed).focusable()
	findings := together()
	for _, finding := range report.Findings {
		findings.add(div("finding", findingSentence(finding)))
	}
	return together(
		paragraph("", either(report.OnOwn, "On your own input:", where)),
		el("dl", "both"+ifThen(boards && report.Outcome == trial.Wrong, "boards"),
			el("dt", "", text("Right answer")),
			el("dd", "", text(inRows(right, boards))).id("program-right"),
			el("dt", "", text("Your program")),
			el("dd", "", text(inRows(report.Failure.Wrong, boards))).id("program-wrong"),
		),
		lineButton(t),
		svgImage(report.Pictures[m.Screen.Theme(m.Display.Theme)], "The input on which it fails"),
		findings,
		div("row",
			when(!report.OnOwn && !t.InPlayer, button("open-failure", "Open it in the player", session.OpenFailure{})),
			when(t.InPlayer, button("back-to-own", "Back to the input before", session.BackToOwn{})),
			when(report.Outcome == trial.Hang && !t.Patient, patiently),
		).refuge("#open-failure, #back-to-own, #verdict"),
		when(report.Printed != "", div("field", text("It printed"), printed)),
		when(!report.OnOwn, inputToCopy("failing-input", report.Handed)),
	)
}

// inRows spells out a board, so that two can be compared.
func inRows(answer string, isBoard bool) string {
	const side = 9
	if !isBoard || len(answer) != side*side || strings.Contains(answer, " ") {
		return answer
	}
	var rows []string
	for at := 0; at < len(answer); at += side {
		rows = append(rows, answer[at:at+side])
	}
	return strings.Join(rows, "\n")
}
