//go:build js

package views

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/program/sandbox"
	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/program/trial"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// A huntView is the verdict on a program.
type huntView struct {
	session.Hunt
	displaced bool // by the verdict on an answer
	theme     string
	part      int
	language  *script.Language
	caveat    caveatView
	boards    bool
	ownRight  string // if it is on show
}

func readHunt(m *session.Model) view {
	v := huntView{Hunt: m.Hunt(), displaced: m.Verdict().Report != nil}
	if v.Hunted == nil {
		return v
	}
	v.theme = m.Theme()
	v.part = m.Doc().Question.Part
	v.language = m.Program().Language
	v.caveat = readCaveat(m)
	v.boards = m.Puzzle().Boards
	v.ownRight = answerText(m)
	return v
}

func (v huntView) render() app.UI {
	verdict := el("div", "stack", v.renderHeadline(), when(v.Hunted != nil, v.renderReport)).Attr("tabindex", "-1")
	if v.Hunted != nil && !v.Outdated {
		verdict.Attr("data-outcome", v.Hunted.Verdict)
	}
	return el("div", "stack hunt"+ifThen(v.Outdated, "outdated"),
		when(v.Running, v.renderProgress),
		when(!v.displaced, func() app.UI { return verdict.Attr("id", "verdict") }),
	).Attr(refuge, "#verdict")
}

func (v huntView) finish() {
	if changed[any](&current.written.editor.verdict, v.Hunted) && v.Hunted != nil {
		const verdictAndPicture = 340 // pixels
		scrollPanelTo(byID("verdict"), verdictAndPicture)
	}
}

func (v huntView) renderProgress() app.UI {
	if v.Progress.Share > 0 {
		return meter(puzzle.Meter{Label: v.Progress.Text, Share: v.Progress.Share})
	}
	return paragraph("quiet", v.Progress.Text).Attr("id", "program-progress")
}

// renderHeadline is always there, so that a screen reader hears it change.
func (v huntView) renderHeadline() app.UI {
	class, headline := "", v.Remark
	if v.Hunted != nil {
		class = "verdict" + ifThen(
			v.Hunted.Verdict == trial.NoFault,
			"right",
		) + ifThen(
			v.Hunted.Verdict == sandbox.NotJudged,
			"neither",
		)
		headline = words.Sentence(v.Hunted.Verdict)
	}
	if v.Outdated {
		headline = "Before your edit: " + v.Hunted.Verdict + "."
	}
	return paragraph(class, headline).Attr("role", "status")
}

func (v huntView) renderReport() app.UI {
	report := v.Hunted
	notes := report.Notes
	if report.Runs > 0 {
		notes = append(
			[]string{"Part " + strconv.Itoa(v.part) + " was tested in " + words.Count(report.Runs, "run") + "."},
			notes...)
	}
	return together(
		v.caveat.render("program-caveat"),
		when(report.Cause != "", func() app.UI { return paragraph("", report.Cause) }),
		when(report.Failure != nil && report.OtherPart != 0, func() app.UI {
			number := strconv.Itoa(report.OtherPart)
			switchParts := button("program-part", "Choose part "+number, session.ChoosePart{Part: report.OtherPart})
			return el("div", "warning", paragraph("", "It prints the answer to part "+number+"."), switchParts)
		}),
		when(report.Failure != nil, v.renderFailure),
		when(report.Failure == nil, v.renderLineButton),
		when(report.Verdict == sandbox.NotJudged, v.renderElsewhere),
		paragraphs("notes quiet", notes),
	)
}

func (v huntView) renderLineButton() app.UI {
	line := v.Hunted.Line
	return when(line > 0 && !v.Outdated, func() app.UI {
		press := on(
			plainButton("program-line", "Go to line "+strconv.Itoa(line)),
			"click",
			strconv.Itoa(line),
			func(app.Event) { goToLine(line) },
		)
		return el("div", "row", press.Attr("class", "link"))
	})
}

func (v huntView) renderElsewhere() app.UI {
	return el("div", "stack",
		paragraph("", "Our command can test it on your own machine:"),
		el("pre", "scrolls wraps", text(runCommand(v.part, v.language))).Attr("translate", "no"),
		el("div", "row", actionButton("by-hand", "Or find a small input by hand", openLadder)),
	)
}

func (v huntView) renderFailure() app.UI {
	report := v.Hunted
	where := "On this small input:"
	if report.OnOwn {
		where = "On your own input:"
	} else if report.Pictures == nil {
		where = "On a large input:"
	}
	return together(
		paragraph("", where),
		el(
			"dl",
			"both"+ifThen(v.boards && report.Outcome == trial.Wrong, "boards"),
			el("dt", "", text("Right answer")),
			el("dd", "", text(v.spelt(v.right()))).Attr("id", "program-right"),
			el(
				"dt",
				"",
				text("Your program"),
			),
			el("dd", "", text(v.spelt(report.Failure.Wrong))).Attr("id", "program-wrong"),
		),
		v.renderLineButton(),
		when(
			report.Pictures != nil,
			func() app.UI { return svgImage(report.Pictures[v.theme], "The input on which it fails") },
		),
		el(
			"div",
			"row",
			when(
				!report.OnOwn && !v.InPlayer,
				func() app.UI { return button("open-failure", "Open it in the player", session.OpenFailure{}) },
			),
			when(
				v.InPlayer,
				func() app.UI { return button("back-to-own", "Back to the input before", session.BackToOwn{}) },
			),
			when(report.Outcome == trial.Hang && !v.Patient, func() app.UI {
				return button("run-patiently", "Allow each run a minute", session.RunProgram{Patient: true})
			}),
		).Attr(refuge, "#open-failure, #back-to-own, #verdict"),
		when(report.Printed != "", func() app.UI {
			printed := el(
				"pre",
				"scrolls",
				text(report.Printed),
			).Attr("id", "program-printed").
				Attr("tabindex", "0").
				Attr("translate", "no")
			return el("div", "field", text("It printed"), printed)
		}),
		when(!report.OnOwn, func() app.UI { return renderInput("failing-input", report.Handed) }),
	)
}

func (v huntView) right() string {
	switch {
	case !v.Hunted.Hidden:
		return v.Hunted.Failure.Right
	case v.ownRight == "" || !v.Hunted.OnOwn:
		return "hidden with the answer to your input"
	}
	return v.ownRight
}

// spelt puts a board in rows, so that two can be compared.
func (v huntView) spelt(answer string) string {
	const side = 9
	if !v.boards || len(answer) != side*side || strings.Contains(answer, " ") {
		return answer
	}
	var rows []string
	for at := 0; at < len(answer); at += side {
		rows = append(rows, answer[at:at+side])
	}
	return strings.Join(rows, "\n")
}
