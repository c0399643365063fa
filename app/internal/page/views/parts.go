//go:build js

package views

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/words"
)

// longestInCard is the longest answer that a part's button holds whole.
const longestInCard = 24

// isSpelledOut reports whether an answer needs room of its own.
func isSpelledOut(m *session.Model) bool {
	p := m.Puzzle()
	return p.Boards || p.Parts[m.Doc().Question.Part-1].HasHeadline || len(answerText(m)) > longestInCard
}

func headlineOf(answer *engine.Answer) puzzle.Headline {
	if answer == nil {
		return puzzle.Headline{}
	}
	return answer.Headline
}

// sizeClass lets a longer answer be set smaller.
func sizeClass(answer string) string {
	return "size-" + strconv.Itoa(min(len(answer)/5, 4))
}

type partsView struct {
	puzzle  *puzzle.Puzzle
	current int
	glances []session.Glance // nil in a figure
	offered bool
}

func readParts(m *session.Model) view {
	v := partsView{puzzle: m.Puzzle(), current: m.Doc().Question.Part, offered: m.Offers(doc.PartsControl)}
	for part := 1; part <= len(v.puzzle.Parts) && !m.Display().Figure; part++ {
		v.glances = append(v.glances, m.Glance(part))
	}
	return v
}

func (v partsView) render() app.UI {
	if !v.offered {
		return nothing()
	}
	var cards []app.UI
	for i, part := range v.puzzle.Parts {
		number := strconv.Itoa(i + 1)
		title := number + ". " + part.Title
		var glance []app.UI
		if v.glances != nil {
			glance = renderGlance(v.glances[i])
			if figure := headlineOf(v.glances[i].Answer).Figure; figure != "" {
				title += ": " + figure
			}
		}
		contents := append([]app.UI{el("span", "title", text(title))}, glance...)
		card := toggle("part-"+number, "", i+1 == v.current, session.ChoosePart{Part: i + 1})
		cards = append(cards, card.Attr("class", "part").Attr("title", part.Question).Body(contents...))
	}
	return el("div", "parts", cards...).Attr("role", "group").Attr("aria-label", "Part")
}

func renderGlance(glance session.Glance) []app.UI {
	value, class := "", "value absent"
	var board [][]string
	switch answer := glance.Answer; {
	case glance.Slow:
		value = "Choose to solve"
	case answer == nil:
	case answer.Hidden:
		value = "Hidden"
	case answer.Text == "":
		value = cmp.Or(answer.Brief, "None")
	case answer.Headline.Text != "":
		value = answer.Headline.Text
		class = "value in-words"
	default:
		value = cmp.Or(answer.Brief, inBrief(answer.Text))
		class = "value known " + sizeClass(value)
		board = answer.Board
	}
	return []app.UI{
		el("span", class+ifThen(board != nil, "of-board"), text(value)),
		when(glance.Caveat, func() app.UI { return el("span", "altered", text("with options")) }),
		renderBoard(board),
	}
}

func inBrief(answer string) string {
	if _, isNumber := puzzle.ParseNumber(answer); isNumber && len(answer) > longestInCard {
		return words.Count(len(answer), "digit")
	}
	return answer
}

// renderBoard is for the eye. A screen reader has the answer's own characters, and a table.
func renderBoard(board [][]string) app.UI {
	if board == nil {
		return nothing()
	}
	var rows []app.UI
	for _, row := range board {
		var blocks []app.UI
		for _, block := range row {
			blocks = append(blocks, text(block))
		}
		rows = append(rows, el("span", "", blocks...))
	}
	return el("span", "board", rows...).Attr("aria-hidden", "true").Attr("translate", "no")
}
