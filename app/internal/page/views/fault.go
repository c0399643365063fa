//go:build js

package views

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player/doc"
)

type faultView struct {
	message          string
	quote            *session.Quote
	canRetry, isLink bool
}

func readFault(m *session.Model) view {
	failure, _ := m.Result().(session.Failed)
	v := faultView{message: failure.Message, canRetry: failure.CanRetry, isLink: m.BrokenLink() && !m.Display().Figure}
	if notice := m.Notice(); notice.Alert {
		v.message = notice.Text
	} else if m.Offers(doc.InputControl) {
		v.quote = failure.Quote
	}
	return v
}

func (v faultView) render() app.UI {
	return el(
		"div",
		"fault"+ifThen(v.message == "", "empty"),
		when(v.quote != nil, v.renderQuote),
		paragraph("error", v.message).Attr("id", "error").Attr("role", "alert"),
		when(v.canRetry, func() app.UI { return button("again", "Try again", session.Retry{}) }),
		when(
			v.isLink,
			func() app.UI { return button("leave-link", "Open the playground instead", session.LeaveLink{}) },
		),
	)
}

func (v faultView) renderQuote() app.UI {
	line := "Line " + strconv.Itoa(v.quote.Line)
	return actionButton("error-place", "", goToFault).Attr("title", "Go to this place in the input").Body(
		el("span", "line", text(line)),
		el(
			"code",
			"",
			text(v.quote.Before),
			el("mark", "", text(v.quote.At)),
			text(v.quote.After),
		).Attr("translate", "no"),
	)
}

// goToFault selects the place in the box, and scrolls it to the middle.
func goToFault() {
	failure, _ := current.model.Result().(session.Failed)
	if failure.Quote != nil {
		goToInput(failure.Quote.Offset, failure.Quote.At)
	}
}

// goToInputLine selects a whole line.
func goToInputLine(number int) {
	offset := 0
	for line := range strings.Lines(current.model.Doc().Source.Text) {
		number--
		if number == 0 {
			goToInput(offset, strings.TrimRight(line, "\r\n"))
			return
		}
		offset += len(line)
	}
}

func goToInput(offset int, selected string) {
	showTab(session.InputTab, "input")
	box, content := byID("input"), current.model.Doc().Source.Text
	if tooBigForBox(content) {
		send(session.Remarked{Text: "This input is too long for the box. Mend it in an editor, and open it again."})
		return
	}
	// The box ends every line with \n.
	before := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(content[:offset])
	box.Do("setSelectionRange", lengthInBox(before), lengthInBox(before+selected))
	scrollBoxTo(box, before)
}
