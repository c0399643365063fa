//go:build js

package views

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

func answersSection() app.UI {
	return el("section", "answers", showing(readParts), showing(readAnswer)).
		Attr("aria-label", "Answers").
		Attr(refuge, "#copy-answer, .part[aria-pressed=true]")
}

// An answerView is the current part's answer, and the details that come with it.
type answerView struct {
	options  optionsView
	answer   *engine.Answer
	progress *engine.Progress
	caveat   caveatView

	figure, hide, unfolded, unsaved bool
	parts, methods                  bool // the controls on offer
}

func readAnswer(m *session.Model) view {
	solving, _ := m.Result().(session.Solving)
	return answerView{
		options:  readOptions(m),
		answer:   m.Answer(),
		progress: solving.Progress,
		caveat:   readCaveat(m),
		figure:   m.Display().Figure,
		hide:     m.Display().Hide,
		unfolded: m.ShowsDetails(),
		unsaved:  m.StorageWarning() != "",
		parts:    m.Offers(doc.PartsControl),
		methods:  m.Offers(doc.MethodsControl),
	}
}

func (v answerView) asked() string {
	return v.options.puzzle.Parts[v.options.question.Part-1].Question
}

func (v answerView) render() app.UI {
	var answer engine.Answer
	if v.answer != nil {
		answer = *v.answer
		answer.Notes = v.options.question.Values(v.options.puzzle).Counting().SayAll(answer.Notes)
	}
	if !answer.Hidden {
		answer.Alert = "" // the notes say it
	}
	details := el(
		"div",
		"details",
		when(
			v.progress != nil,
			func() app.UI { return renderProgress(v.progress, button("cancel", "Cancel", session.Cancel{})) },
		),
		when(answer.Alert != "", func() app.UI { return paragraph("warning", answer.Alert).Attr("id", "alert") }),
		v.caveat.render("caveat"),
		paragraphs("notes", answer.Notes),
		when(answer.Offer != nil && v.parts, func() app.UI {
			return button("offer", answer.Offer.Label, session.TakeOffer{}).Attr("class", "link")
		}),
		when(v.methods && v.figure, func() app.UI { return v.options.renderOptions(v.options.puzzle.IsLoose, nil) }),
		when(!v.figure, v.renderQuestion),
	)
	if !v.figure {
		details.Attr("tabindex", "0").Attr("role", "group").Attr("aria-label", "About the answer")
	}
	return together(
		when(!v.figure, func() app.UI {
			return icon(
				"about-answer",
				"down",
				"About the answer",
				"",
				session.ToggleDetails{},
			).Attr("aria-expanded", flag(v.unfolded))
		}),
		when(!v.figure, func() app.UI { return v.renderHeadline(answer) }),
		el("div", "about"+ifThen(v.unfolded, "unfolded"), renderBoard(answer.Board), v.renderLine(answer), details),
	)
}

func (v answerView) renderLine(answer engine.Answer) app.UI {
	reveal := "Reveal"
	if v.figure {
		reveal = "Reveal the answer"
	}
	return el(
		"div",
		"answer-line",
		el("label", "caption", text("Answer")).Attr("for", "answer"),
		el("output", "").Attr("id", "answer").Attr("translate", "no"),
		when(
			v.figure && v.answer != nil && !answer.Hidden && answer.Text == "",
			func() app.UI { return el("span", "none", text("None")) },
		),
		when(answer.Text != "" && !v.figure, func() app.UI {
			return icon("copy-answer", "copy", "Copy the answer", "", session.CopyAnswer{}).Attr(copies, "true")
		}),
		when(answer.Hidden, func() app.UI {
			return button(
				"reveal-answer",
				reveal,
				session.RevealAnswer{},
			).Attr("class", "reveal").
				Attr("aria-label", "Reveal the answer")
		}),
	)
}

// renderHeadline is the one line of the details that a small screen always shows.
func (v answerView) renderHeadline(answer engine.Answer) app.UI {
	switch {
	case answer.Alert != "":
		return paragraph("headline alarm", answer.Alert)
	case v.unsaved:
		return paragraph("headline alarm", "An input is not saved. See “Paste input”.")
	case v.caveat.words != "":
		return paragraph("headline alarm", v.caveat.words)
	case answer.Notes != nil:
		return paragraph("headline", answer.Notes[0])
	}
	return paragraph("headline", v.asked())
}

func (v answerView) renderQuestion() app.UI {
	return el("div", "standing",
		paragraph("quiet", v.asked()),
		el(
			"div",
			"row spread",
			actionButton(
				"find-out",
				"Got another answer? Find out why",
				func() { showTab(session.CheckTab, "their-answer") },
			).Attr("class", "link"),
			hideSwitch("about-hide", v.hide),
		),
	)
}

func renderProgress(progress *engine.Progress, cancel app.UI) app.UI {
	return el(
		"div",
		"row progress",
		meter(puzzle.Meter{Label: words.Sentence(progress.Text), Share: progress.Share}),
		cancel,
	)
}

// A caveatView says that the question is not the standard one, with a way back.
type caveatView struct {
	words   string
	wayBack bool
}

func readCaveat(m *session.Model) caveatView {
	caveat := m.Doc().Question.Caveat(m.Puzzle())
	return caveatView{words: caveat, wayBack: caveat != "" && m.OffersOptions()}
}

func (v caveatView) render(id string) app.UI {
	return when(v.words != "", func() app.UI {
		return el("div", "warning",
			paragraph("", v.words),
			when(v.wayBack, func() app.UI {
				return button(id+"-back", "Ask the standard question", session.AskStandard{}).Attr("class", "link")
			}),
		).Attr("id", id)
	})
}
