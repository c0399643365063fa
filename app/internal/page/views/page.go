// Package views says what the page shows of a session's model, and what each control
// means. It decides nothing, touches no browser, and names no puzzle: every control
// comes from a puzzle's declarations.
//
// The page is a fixed layout of regions. Each is a function from the model to a tree
// of Nodes, which is cheap to build, and goes to go-app only when it has changed.
// go-app renders a moment after the event, so whatever must never lag is left empty
// in the tree. Package browser writes that straight to the DOM, from Instant.
package views

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/workings/app/internal/page/engine"
	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzles"
	"example.com/workings/app/internal/words"
)

// Page is the layout.
func Page() *Node {
	return div("app",
		region(header),
		el("main", "layout",
			div("rail", region(rule), sourceSection(), answersSection()),
			stageSection(),
			playerSection(),
			sideSection(),
			region(figureFoot),
		).id("layout"),
		el("p", "notice").id("notice").role("status"),
		region(dialog),
		div("unseen").id("announcer").attr("aria-live", "polite"),
	)
}

// The style sheet shows the puzzles as buttons where there is room, and otherwise as a menu.
func header(m *session.Model) *Node {
	if m.Display.Figure {
		return el("header", "unseen", el("h1", "", text(m.Puzzle.Name)))
	}
	var choices []puzzle.Choice
	for _, p := range puzzles.WithCode {
		choices = append(choices, puzzle.Choice{ID: p.ID, Label: p.Name})
	}
	choose := func(id string) session.Event { return session.ChoosePuzzle{ID: id} }
	return el("header", "top",
		div("name",
			el("h1", "brand", text("Workings")).verbatim(),
			paragraph("tagline", "Puzzle solvers that show their work"),
		),
		el("nav", "puzzles", toggles("puzzle", choices, m.Puzzle.ID, choose)...).label("Puzzle"),
		menu("puzzle", options(choices...), m.Puzzle.ID, choose).label("Puzzle"),
		div("actions",
			when(!m.IsCode() && m.Screen.Layout == session.Wide, hideSwitch(m)),
			button("share", "Share", session.OpenDialog{Dialog: session.ShareDialog}).copies(true),
		),
	)
}

func figureFoot(m *session.Model) *Node {
	if !m.Display.Figure {
		return nil
	}
	address := "./"
	if scene := m.Sharing.Links.Scene; scene != nil {
		address = m.Sharing.Home + "#" + link.Fragment(scene)
	}
	return div("figure-foot",
		paragraph("", m.Display.Caption).id("caption"),
		outLink(address, either(m.Watching(), "Edit and run", "Open in Workings")).id("open").attr("rel", "noopener"),
	)
}

// Instant is the words and classes that must never lag.
type Instant struct {
	Answer, AnswerClass, Unit string
	Sentence, Notice          string
	LayoutClass               string
	Output                    string
}

// InstantOf reads them from a model.
func InstantOf(m *session.Model) Instant {
	answer := answerOf(m)
	now := Instant{
		Answer:      answer.Text,
		AnswerClass: sizeClass(answer.Text),
		Unit:        answer.Headline.Unit,
		Sentence:    frameOf(m).Sentence,
		LayoutClass: layoutClass(m),
	}
	if watched := frameOf(m).Watched; watched != nil {
		now.Output = watched.Output
	}
	if code := m.Stage.CodeState(); code != nil && code.Walking {
		line := "Line " + words.Int(code.Visit) + " of " + words.Int(code.Visits)
		now.Sentence = line + " in this step: " + now.Sentence
	}
	if !m.Notice.Alert { // which is shown with the faults
		now.Notice = m.Notice.Text
	}
	return now
}

// layoutClass is all that the style sheet must know at once of the model.
func layoutClass(m *session.Model) string {
	tabs, figure := m.OpenTabs(), m.Display.Figure
	inputOpen := slices.Contains(tabs, session.InputTab) || figure && m.Offers(doc.InputControl) ||
		!figure && m.Screen.Layout == session.Wide && !m.IsCode()
	isRoomy := func(panel puzzle.Panel) bool { return panel.Roomy && slices.Contains(tabs, panel.ID) }
	isHelping := func(panel puzzle.Panel) bool { return panel.Helps && slices.Contains(tabs, panel.ID) }
	isSolving := m.Stage.Tool != nil && m.Stage.Tool.Keys != nil && m.Stage.Tool.MovesOn == 0 // by hand
	isSpelledOut := m.Puzzle.Boards || m.Part().HasHeadline || len(answerOf(m).Text) > longestInCard
	return "layout part-" + strconv.Itoa(m.Doc.Question.Part) +
		ifThen(m.Stage.Frame == nil, "stale") +
		ifThen(m.Failed(), "failed") +
		ifThen(m.Grabs(), "grabs") +
		ifThen(!m.Offers(doc.Picture), "no-picture") +
		ifThen(!m.Offers(doc.Answer), "no-answer") +
		ifThen(!m.Offers(doc.Sentence), "no-sentence") +
		ifThen(m.Stage.Tool != nil && !m.Stage.Drawing(), "typing") +
		ifThen(m.Puzzle.Boards, "boards") +
		ifThen(isSpelledOut, "spelled") +
		ifThen(inputOpen, "input-open") +
		ifThen(m.Screen.More, "all-controls") +
		ifThen(isSolving || slices.ContainsFunc(m.PanelList(), isHelping), "helping") +
		ifThen(slices.Contains(tabs, session.CodeTab), "code-open") +
		ifThen(slices.ContainsFunc(m.PanelList(), isRoomy), "roomy") +
		ifThen(m.Watching(), "watching") +
		ifThen(m.IsCode() && !figure, "own-code") +
		ifThen(slices.Contains(tabs, session.CheckTab) && m.Editor.Text != "" || m.Watching(), "editing") +
		ifThen(len(tabs) > 0, "tab-open") +
		ifThen(len(tabs) > 1, "tabs-open") +
		ifThen(m.Screen.Full, "full")
}

// answerOf and frameOf are empty while there is none.
func answerOf(m *session.Model) *engine.Answer { return cmp.Or(m.Solution.Answer, &engine.Answer{}) }
func frameOf(m *session.Model) *player.Frame   { return cmp.Or(m.Stage.Frame, &player.Frame{}) }
