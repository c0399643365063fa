package views

import (
	"cmp"
	"strconv"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

func answersSection() *Node {
	return el("section", "answers", region(parts), region(answer)).
		label("Answers").
		refuge("#copy-answer, .part[aria-pressed=true]")
}

// longestInCard is the longest answer that a part's button holds whole.
const longestInCard = 24

// sizeClass lets a longer answer be set smaller.
func sizeClass(answer string) string { return "size-" + strconv.Itoa(min(len(answer)/5, 4)) }

func parts(m *session.Model) *Node {
	cards := div("parts").group("Part")
	for i, part := range m.Puzzle.Parts {
		n := i + 1
		title := "Part " + strconv.Itoa(n) + ": " + part.Title
		var summary []*Node
		if !m.Display.Figure {
			known := m.AnswerOf(n)
			summary = partAnswer(known)
			if known.Answer != nil && known.Answer.Headline.Figure != "" {
				title += ", " + known.Answer.Headline.Figure
			}
		}
		cards.add(partCard(m, n).class("part").title(part.Question).add(span("title", title)).add(summary...))
	}
	return when(m.Offers(doc.PartsControl), cards)
}

// partCard chooses a part. On a small screen, that of the part on show unfolds its details.
func partCard(m *session.Model, part int) *Node {
	id, isShown := "part-"+strconv.Itoa(part), part == m.Doc.Question.Part
	if isShown && m.Screen.Layout != session.Wide && !m.Display.Figure {
		return toggle(id, "", true, session.ToggleDetails{}).attr("aria-expanded", strconv.FormatBool(m.ShowsDetails()))
	}
	return toggle(id, "", isShown, session.ChoosePart{Part: part})
}

func partAnswer(known session.PartAnswer) []*Node {
	value, class := "", "value absent"
	var rows [][]string
	switch answer := known.Answer; {
	case known.Slow:
		value = "Choose to solve"
	case answer == nil:
	case answer.Hidden:
		value = "Hidden"
	case answer.Text == "":
		value = cmp.Or(answer.Brief, "None")
		class += " none"
	case answer.Headline.Text != "":
		value = answer.Headline.Text
		class = "value in-words"
	default:
		value = cmp.Or(answer.Brief, inBrief(answer.Text))
		rows = answer.Board
		class = "value known " + sizeClass(value) + ifThen(rows != nil, "of-board")
	}
	return []*Node{span(class, value), when(known.Caveat, span("altered", "with options")), board(rows)}
}

func inBrief(answer string) string {
	if _, isNumber := puzzle.ParseNumber(answer); isNumber && len(answer) > longestInCard {
		return words.Count(len(answer), "digit")
	}
	return answer
}

// board is for the eye. A screen reader has the answer's own characters, and a table.
func board(rows [][]string) *Node {
	whole := el("span", "board").flag("aria-hidden", true).verbatim()
	for _, row := range rows {
		line := el("span", "")
		for _, block := range row {
			line.add(text(block))
		}
		whole.add(line)
	}
	return when(rows != nil, whole)
}

// answer is the current part's, and the details that come with it.
func answer(m *session.Model) *Node {
	found, inPage, unfolded := *answerOf(m), !m.Display.Figure, m.ShowsDetails()
	found.Notes = m.Values().Counting().SayAll(found.Notes)
	if !found.Hidden {
		found.Alert = "" // the notes say it
	}
	offer := button("offer", cmp.Or(found.Offer, &puzzle.Button{}).Label, session.TakeOffer{}).class("link")
	details := div("details",
		progressRow(m.Progress(), button("cancel", "Cancel", session.Cancel{})),
		when(found.Alert != "", paragraph("warning", found.Alert).id("alert")),
		caveat(m, "caveat"),
		paragraphs("notes", found.Notes),
		when(found.Offer != nil && m.Offers(doc.PartsControl), offer),
		when(!inPage && m.Offers(doc.MethodsControl), optionControls(m, m.Puzzle.IsLoose, nil)),
		when(inPage && !m.IsCode() && m.Screen.Layout != session.Wide, hideSwitch(m)),
	)
	if inPage {
		details.focusable().group("About the answer")
	}
	return div("about"+ifThen(unfolded, "unfolded"), board(found.Board), answerLine(m), details)
}

func answerLine(m *session.Model) *Node {
	const label = "Reveal the answer"
	found, figure := answerOf(m), m.Display.Figure
	copyIt := session.Copy{Text: found.Text, What: session.CopiedAnswer, Box: "answer"}
	return div("answer-line",
		caption("Answer", "answer"),
		el("output", "").id("answer").verbatim(),
		when(figure && m.Solution.Answer != nil && !found.Hidden && found.Text == "", span("none", "None")),
		when(!figure && found.Text != "", icon("copy-answer", "copy", "Copy the answer", "", copyIt).copies(true)),
		when(found.Hidden, reveal("answer", either(figure, label, "Reveal"), session.RevealAnswer{}).label(label)),
	)
}
