package views

import (
	"cmp"
	"strings"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/words"
)

// rule says what the puzzle asks.
func rule(m *session.Model) *Node {
	if m.Display.Figure || m.IsCode() {
		return nil
	}
	return el("section", "rule",
		el("h2", "", text(strings.TrimSuffix(words.Sentence(m.Puzzle.Idea), "."))),
		el("p", "statement", text(m.Puzzle.Statement+" "), el("strong", "", text(m.Part().Question))),
		headline(m),
		when(m.Screen.Layout == session.Wide, origin(m)),
	).label("The puzzle")
}

// headline is what a small screen must say of the answer, even while its details are folded. It takes the rule's place.
func headline(m *session.Model) *Node {
	found := answerOf(m)
	unsaved := either(m.Store.Warning() != "", "An input is not saved. See “Paste your input”.", "")
	if alarm := cmp.Or(found.Alert, unsaved, m.Doc.Question.Caveat(m.Puzzle)); alarm != "" {
		return paragraph("headline alarm", alarm)
	}
	isOfList := m.Solution.Read != nil && m.Solution.Read.Count > 1
	if found.Notes != nil && (isOfList || found.Text == "") {
		return paragraph("headline", m.Values().Counting().Say(found.Notes[0]))
	}
	return nil
}

func origin(m *session.Model) *Node {
	said := el("p", "origin quiet")
	if from := m.Puzzle.Origin; from.Name != "" {
		said.add(text("This answers "), outLink(from.Address, from.Name).id("origin"), text("; we are not part of it. "))
	}
	return said.add(el("a", "article-link", text("Read the article")).attr("href", "articles/"+m.Puzzle.ID+".html"))
}
