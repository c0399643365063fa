//go:build js

package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/engine"
	"example.com/workings/app/internal/session"
	"example.com/workings/app/internal/words"
)

type answerView struct {
	answer   *engine.Answer
	progress *engine.Progress
	caveat   caveatView
	warnings []string
	failed   bool
	figure   bool
	parts    bool // the offer leads to another
}

func readAnswer(m *session.Model) view {
	solving, _ := m.Result().(session.Solving)
	_, failed := m.Result().(session.Failed)
	return answerView{
		answer:   m.Answer(),
		progress: solving.Progress,
		caveat:   readCaveat(m),
		warnings: m.Warnings(),
		failed:   failed,
		figure:   m.Display().Figure,
		parts:    m.Offers(session.PartsControl),
	}
}

func (v answerView) render() app.UI {
	const longAnswer = 15
	var answer engine.Answer
	if v.answer != nil {
		answer = *v.answer
	}
	shown := v.answer != nil && !answer.Hidden
	class := "answer"
	if len(answer.Text) > longAnswer {
		class += " long"
	}
	line := el("div", "answer-line",
		el("label", "caption", text("Answer")).Attr("for", "answer"),
		el("output", "").Attr("id", "answer").Attr("translate", "no"),
		when(shown && answer.Text == "", func() app.UI { return el("span", "none", text("None")) }),
		when(answer.Text != "" && !v.figure, func() app.UI {
			return button("copy-answer", "Copy", session.CopyAnswer{}).Attr("aria-label", "Copy the answer")
		}),
		revealButton(answer.Hidden, session.AnswerSpoiler, "answer", "Reveal the answer"),
	)
	box := el("div", class,
		line,
		paragraphs("notes", answer.Notes),
		when(answer.Offer != nil && v.parts, func() app.UI { return button("offer", answer.Offer.Label, session.TakeOffer{}) }),
		when(v.answer != nil && !v.figure, func() app.UI {
			return paragraph("quiet", "Read and solved in "+milliseconds(answer.Millis)+".").Attr("id", "time")
		}),
		when(v.progress != nil, func() app.UI { return renderProgress(v.progress, button("cancel", "Cancel", session.Cancel{})) }),
	)
	return together(box.Attr("hidden", flag(v.failed)), v.caveat.render("caveat"), when(len(v.warnings) > 0, v.renderWarnings))
}

func (v answerView) renderWarnings() app.UI {
	var sentences []string
	for _, warning := range v.warnings {
		sentences = append(sentences, words.Sentence(warning))
	}
	return paragraphs("warning", sentences).Attr("id", "warnings")
}

func renderProgress(progress *engine.Progress, cancel app.UI) app.UI {
	return el("div", "row", meter(words.Sentence(progress.Text), progress.Share), cancel)
}

func milliseconds(millis float64) string {
	if millis < 1 {
		return "under 1 ms"
	}
	return words.Int(int(millis+0.5)) + " ms"
}

// A caveatView says that the question is not the standard one, with a way back.
type caveatView struct {
	words   string
	wayBack bool
}

func readCaveat(m *session.Model) caveatView {
	caveat := m.Doc().Question.Caveat(m.Exhibit())
	return caveatView{words: caveat, wayBack: caveat != "" && m.OffersOptions()}
}

func (v caveatView) render(id string) app.UI {
	return when(v.words != "", func() app.UI {
		return el("div", "warning",
			paragraph("", v.words),
			when(v.wayBack, func() app.UI { return button(id+"-back", "Ask the standard question", session.AskStandard{}) }),
		).Attr("id", id)
	})
}

type faultView struct {
	message          string
	canRetry, isLink bool
}

func readFault(m *session.Model) view {
	failure, _ := m.Result().(session.Failed)
	v := faultView{message: failure.Message, canRetry: failure.CanRetry, isLink: m.BrokenLink() && !m.Display().Figure}
	if notice := m.Notice(); notice.Alert {
		v.message = notice.Text
	}
	return v
}

func (v faultView) render() app.UI {
	return together(
		paragraph("error", v.message).Attr("id", "error").Attr("role", "alert"),
		when(v.canRetry, func() app.UI { return button("again", "Try again", session.Retry{}) }),
		when(v.isLink, func() app.UI { return button("leave-link", "Open the playground instead", session.LeaveLink{}) }),
	)
}
