//go:build js

package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/check"
	"example.com/workings/app/internal/engine"
	"example.com/workings/app/internal/session"
	"example.com/workings/app/internal/words"
)

type checkingView struct {
	session.Verdict
	caveat caveatView
}

func readChecking(m *session.Model) view {
	v := checkingView{Verdict: m.Verdict()}
	if v.Report != nil {
		v.caveat = readCaveat(m)
	}
	return v
}

func (v checkingView) render() app.UI {
	return fold("checking", "Why is my answer wrong?",
		v.renderForm(engine.Check, "their-answer", "Your answer", "Check it", "1"),
		v.renderForm(engine.Compare, "their-trace", "Or what your program printed, step by step", "Find the first difference", "3"),
	)
}

func (v checkingView) renderForm(kind engine.Kind, id, label, action, rows string) app.UI {
	submit := func() { send(session.Check{Kind: kind, Theirs: byID(id).Get("value").Text()}) }
	box := el("textarea", "").Attr("rows", rows).Attr("spellcheck", "false").Attr("autocomplete", "off")
	onValue(box, "input", id, func(theirs string) session.Event { return session.TheirsChanged{Kind: kind, Theirs: theirs} })
	if kind == engine.Check {
		on(box, "keydown", id, func(e app.Event) {
			if e.Get("key").String() == "Enter" && !e.Get("shiftKey").Bool() {
				e.PreventDefault()
				submit()
			}
		})
	}
	return el("div", "stack",
		field(label, box),
		el("div", "row", actionButton(string(kind), action, submit)),
		el("div", "stack", when(v.Kind == kind, v.renderReport)).Attr("id", id+"-report").Attr("aria-live", "polite"),
	)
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
		paragraph(class, words.Sentence(report.Word)).Attr("id", "verdict"),
		v.caveat.render("verdict-caveat"),
		paragraphs("notes", report.Notes),
		renderFigures(report.Figures, ""),
		el("div", "stack", findings...),
		el("div", "row", revealButton(report.Withheld, session.DiagnosisSpoiler, "diagnosis", "Reveal the figures")),
	)
}

func (v checkingView) renderFinding(finding check.Finding) app.UI {
	return el("div", "finding stack",
		el("p", "", el("strong", "", text("Consistent with "+finding.Name+". ")), text(finding.Why)),
		renderFigures(finding.Figures, finding.ID),
		v.renderSmallTest(finding.ID),
	)
}

func renderFigures(figures, mistake string) app.UI {
	return when(figures != "", func() app.UI {
		show := on(plainButton("", "Show that step"), "click", mistake, func(app.Event) {
			send(session.ShowParting{Mistake: mistake})
			byID("scene").Do("scrollIntoView", map[string]any{"block": "nearest"})
		})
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
	id, failure := "small-"+mistake, test.Failure
	return el("div", "stack",
		el("pre", "scrolls", text(strings.TrimRight(failure.Text, "\n"))).Attr("id", id).Attr("tabindex", "0").Attr("translate", "no"),
		paragraph("", "On this input the right answer is "+failure.Right+", and the mistake gives "+failure.Wrong+"."),
		el("div", "row", button("", "Copy this input", session.Copy{Text: failure.Text, What: session.CopiedInput, Name: id})),
	)
}
