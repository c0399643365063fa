//go:build js

package views

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/program/check"
	"example.com/workings/app/internal/program/script"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

type checkingView struct {
	session.Verdict
	ladder      session.Ladder
	language    *script.Language
	caveat      caveatView
	counting    puzzle.Counting
	part, parts int
	open, hide  bool
	hidesSteps  bool
}

func readChecking(m *session.Model) view {
	v := checkingView{
		Verdict:    m.Verdict(),
		part:       m.Doc().Question.Part,
		open:       m.IsOpen(session.CheckTab),
		hide:       m.Display().Hide,
		hidesSteps: m.HidesSteps(),
	}
	v.counting = m.Doc().Question.Values(m.Puzzle()).Counting()
	v.ladder = m.Ladder()
	v.language = m.Program().Language
	v.parts = len(m.Puzzle().Parts)
	if v.Report != nil {
		v.caveat = readCaveat(m)
	}
	return v
}

const checkingHelp = "Paste your input and type your answer, to learn whether it is right and which known mistakes lead to it."

// It stays in the page while it is closed, so that what was typed in it is kept.
func (v checkingView) render() app.UI {
	answer := theirBox(engine.Check, "their-answer", "1")
	onEnter(answer, "their-answer", func() { submit(engine.Check, "their-answer") })
	contents := el("div", "stack",
		el("div", "row spread", pasteButton("check-paste").Attr("class", "plain"), hideSwitch("check-hide", v.hide)),
		el("div", "copyable",
			v.renderParts(),
			field("Your answer", answer),
			submitButton(engine.Check, "their-answer", "Check it").Attr("class", "primary"),
		),
		v.renderReportOf(engine.Check, "their-answer-report"),
		when(v.Kind == "", func() app.UI { return paragraph("quiet", checkingHelp) }),
		el("div", "stack programming", showing(readEditorTop), editorBox(), showing(readEditorFoot), showing(readHunt)),
		v.renderOtherLanguages(),
		fold("tracing", "Or compare what your program printed",
			field("Its output, step by step", theirBox(engine.Compare, "their-trace", "3")),
			submitButton(engine.Compare, "their-trace", "Find the first difference"),
		),
		v.renderReportOf(engine.Compare, "their-trace-report"),
	).Attr(refuge, "#verdict, #their-answer")
	return tabPanel(
		"checking",
		session.CheckTab,
		el("h2", "", text("Why is my answer wrong?")),
		contents,
	).Attr("hidden", flag(!v.open))
}

func (v checkingView) renderParts() app.UI {
	var buttons []app.UI
	for part := 1; part <= v.parts; part++ {
		number := strconv.Itoa(part)
		buttons = append(
			buttons,
			toggle(
				"check-part-"+number,
				number,
				part == v.part,
				session.ChoosePart{Part: part},
			).Attr("aria-label", "Part "+number),
		)
	}
	return el("div", "field", text("Part"), el("div", "segments", buttons...))
}

// finish brings a new verdict into the panel's view.
func (v checkingView) finish() {
	v.finishLadder()
	if changed(&current.written.judged, v.Report != nil) && v.Report != nil {
		const verdictAndReason = 80 // pixels
		scrollPanelTo(byID("verdict"), verdictAndReason)
	}
}

func theirBox(kind engine.Kind, id, rows string) app.HTMLElem {
	box := el("textarea", "").Attr("rows", rows).Attr("spellcheck", "false").Attr("autocomplete", "off")
	return onValue(
		box,
		"input",
		id,
		func(theirs string) session.Event { return session.TheirsChanged{Kind: kind, Theirs: theirs} },
	)
}

func onEnter(box app.HTMLElem, id string, action func()) {
	on(box, "keydown", id, func(e app.Event) {
		if e.Get("key").String() == "Enter" && !e.Get("shiftKey").Bool() {
			e.PreventDefault()
			action()
		}
	})
}

func submit(kind engine.Kind, id string) {
	send(session.Check{Kind: kind, Theirs: byID(id).Get("value").Text()})
}

func offerAnswer(theirs string) {
	box := byID("their-answer")
	box.Set("value", theirs)
	box.Do("focus")
	submit(engine.Check, "their-answer")
}

func submitButton(kind engine.Kind, id, label string) app.HTMLElem {
	return actionButton(string(kind), label, func() { submit(kind, id) })
}

func (v checkingView) renderReportOf(kind engine.Kind, id string) app.UI {
	return el("div", "", when(v.Kind == kind, v.renderReport)).Attr("id", id).Attr("aria-live", "polite")
}

func (v checkingView) renderReport() app.UI {
	report := v.Report
	if report == nil {
		return paragraph("error", v.Fault)
	}
	class := "verdict"
	if report.Right {
		class += " right"
	}
	var findings []app.UI
	for _, finding := range report.Findings {
		findings = append(findings, v.renderFinding(finding))
	}
	return el("div", "stack",
		paragraph(class, words.Sentence(report.Word)).Attr("id", "verdict").Attr("tabindex", "-1"),
		v.caveat.render("verdict-caveat"),
		paragraphs("notes", v.counting.SayAll(report.Notes)),
		renderFigures(v.counting.Say(report.Figures), ""),
		el("div", "stack", findings...),
		when(!report.Right && findings == nil && v.Kind == engine.Check, func() app.UI {
			return el("div", "row",
				actionButton("test-program", "Test your program here", focusEditor),
				actionButton("find-small", "Find a small input by hand", openLadder),
			)
		}),
		when(report.Withheld, v.renderWithheld),
	)
}

func (v checkingView) renderWithheld() app.UI {
	if v.hidesSteps {
		return el("div", "row", revealButton(true, session.RevealSteps{}, "diagnosis", "Reveal the figures"))
	}
	return el("div", "row",
		paragraph("quiet", "These figures would give the answer away."),
		revealButton(true, session.RevealAnswer{}, "rest", "Reveal the answer"),
	)
}

func (v checkingView) renderFinding(finding check.Finding) app.UI {
	return el("div", "finding stack",
		el("p", "", el("strong", "", text("Consistent with "+finding.Name+". ")), text(finding.Why)),
		renderFigures(v.counting.Say(finding.Figures), finding.ID),
		when(!finding.NoSmallTest, func() app.UI { return v.renderSmallTest(finding.ID) }),
	)
}

func renderFigures(figures, mistake string) app.UI {
	return when(figures != "", func() app.UI {
		show := button("", "Show that step", session.ShowDifference{Mistake: mistake})
		return el("div", "stack", paragraph("", figures), el("div", "row", show))
	})
}

func (v checkingView) renderSmallTest(mistake string) app.UI {
	test, found := v.SmallTests[mistake]
	switch {
	case v.Shrinking == mistake:
		return paragraph("quiet", "Shrinking…")
	case !found:
		return el("div", "row", button("shrink-"+mistake, "Shrink to a small test", session.Shrink{Mistake: mistake}))
	case test.Failure == nil:
		return paragraph("", test.Fault)
	}
	return el(
		"div",
		"stack",
		paragraph(
			"",
			"On this input the right answer is "+test.Failure.Right+", and the mistake gives "+test.Failure.Wrong+".",
		),
		renderInput("small-"+mistake, test.Failure.Text),
	)
}
