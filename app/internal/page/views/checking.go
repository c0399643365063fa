package views

import (
	"cmp"
	"strconv"
	"strings"

	"example.com/workings/app/internal/page/session"
	"example.com/workings/app/internal/program/check"
	"example.com/workings/app/internal/words"
)

const (
	checkingHelp = "Paste your input, and type your answer here, " +
		"to learn whether it is right and which known mistakes lead to it."
	ladderHelp = "We give you an input, and you type what your program answers. " +
		"A few rounds find a small one on which it fails."
)

// checking stays in the page while it is closed, so that what was typed in it is kept.
func checking(m *session.Model) *Node {
	checkAnswer := func(theirs string) session.Event { return session.Check{Theirs: theirs} }
	checkTrace := func(theirs string) session.Event { return session.Check{Theirs: theirs, IsTrace: true} }
	answer := answerBox("their-answer", checkAnswer)
	answer.onValue("input", "their-answer", func(theirs string) session.Event {
		return session.TheirsChanged{Theirs: theirs}
	})
	trace := textArea("", "3").literal().onValue("input", "their-trace", func(theirs string) session.Event {
		return session.TheirsChanged{Theirs: theirs, IsTrace: true}
	})
	parts := div("segments")
	for part := 1; part <= len(m.Puzzle.Parts); part++ {
		n := strconv.Itoa(part)
		press := toggle("check-part-"+n, n, part == m.Doc.Question.Part, session.ChoosePart{Part: part})
		parts.add(press.label("Part " + n))
	}
	contents := div("stack",
		div("copyable",
			div("field", text("Part"), parts),
			field("Your answer", answer),
			submit("check", "Check it", "their-answer", checkAnswer).class("primary"),
		),
		div("", verdict(m, false)).id("their-answer-report").attr("aria-live", "polite"),
		when(m.Checking.Asked == nil, paragraph("quiet", checkingHelp)),
		div("stack programming", region(editorTop), editorBox(), region(editorFoot), region(programTest)),
		fold("testing", "Or test one in any other language",
			ladder(&m.Ladder),
			paragraph("quiet", "Or let our command run it for you, unchanged and in any language:"),
			runCommand(m).id("run-command"),
		),
		fold("tracing", "Or compare what your program printed",
			field("Its output, step by step", trace),
			submit("compare", "Find the first difference", "their-trace", checkTrace),
		),
		div("", verdict(m, true)).id("their-trace-report").attr("aria-live", "polite"),
	).refuge("#verdict, #their-answer")
	whole := div("panel", el("h2", "", text("Why is my answer wrong?")), contents).id("checking")
	return whole.role("tabpanel").attr("aria-labelledby", "panel-check").flag("hidden", !m.IsOpen(session.CheckTab))
}

func verdict(m *session.Model, ofTrace bool) *Node {
	c, report := &m.Checking, m.Checking.Report
	switch {
	case c.Asked == nil || c.Asked.IsTrace != ofTrace:
		return nil
	case m.Failed():
		return paragraph("error", "There is nothing to check against until the input has been solved.")
	case report == nil:
		return paragraph("error", c.Fault)
	}
	counting, findings := m.Values().Counting(), div("stack")
	for _, finding := range report.Findings {
		findings.add(div("finding stack",
			findingSentence(finding),
			figures(counting.Say(finding.Figures), finding.ID),
			when(finding.Holds == 0, smallTest(c, finding.ID)),
		))
	}
	word := paragraph("verdict"+ifThen(report.Right, "right"), words.Sentence(report.Word))
	return div("stack",
		word.id("verdict").attr("tabindex", "-1"),
		caveat(m, "verdict-caveat"),
		paragraphs("notes", counting.SayAll(report.Notes)),
		figures(counting.Say(report.Figures), ""),
		findings,
		when(!report.Right && len(report.Findings) == 0 && !ofTrace, div("row",
			button("test-program", "Test your program here", GoToEditor),
			button("find-small", "Find a small input by hand", OpenLadder),
		)),
		when(report.Withheld, withheld(m)),
	)
}

func findingSentence(finding check.Finding) *Node {
	return el("p", "", el("strong", "", text("Consistent with "+finding.Name+". ")), text(finding.Why))
}

func withheld(m *session.Model) *Node {
	if m.HidesSteps() {
		return div("row", reveal("diagnosis", "Reveal the numbers", session.RevealSteps{}))
	}
	return div("row",
		paragraph("quiet", "These numbers would give the answer away."),
		reveal("rest", "Reveal the answer", session.RevealAnswer{}),
	)
}

func figures(said, mistake string) *Node {
	show := button("", "Show that step", session.ShowDifference{Mistake: mistake})
	return when(said != "", div("stack", paragraph("", said), div("row", show)))
}

func smallTest(c *session.Checking, mistake string) *Node {
	test, found := c.SmallTests[mistake]
	switch {
	case c.Shrinking == mistake:
		return paragraph("quiet", "Shrinking…")
	case !found:
		return div("row", button("shrink-"+mistake, "Shrink to a small test", session.Shrink{Mistake: mistake}))
	case test.Failure == nil:
		return paragraph("", test.Fault)
	}
	both := "On this input the right answer is " + test.Failure.Right +
		", and the mistake gives " + test.Failure.Wrong + "."
	return div("stack", paragraph("", both), inputToCopy("small-"+mistake, test.Failure.Text))
}

func inputToCopy(id, input string) *Node {
	copyIt := button("", "Copy this input", session.Copy{Text: input, What: session.CopiedInput, Box: id})
	return div("stack", div("row", copyIt.copies(true)), preformatted(id, strings.TrimRight(input, "\n")).focusable())
}

func ladder(l *session.Ladder) *Node {
	rung := cmp.Or(l.Rung, &check.Rung{})
	climbing, smallest := rung.Input != "", cmp.Or(rung.Smallest, &check.Failure{})
	climb := func(theirs string) session.Event { return session.Climb{Theirs: theirs} }
	return div("stack",
		paragraph("", ladderNews(l)).id("ladder-news").attr("aria-live", "polite").attr("tabindex", "-1"),
		when(climbing, div("copyable",
			field("Its answer", answerBox("rung-answer", climb)),
			submit("climb", "Next", "rung-answer", climb).class("primary"),
		)),
		paragraph("error", l.Fault).id("ladder-fault").role("alert").flag("hidden", l.Fault == ""),
		when(climbing, inputToCopy("rung", rung.Input)),
		when(!climbing && rung.Smallest != nil, inputToCopy("failed-rung", smallest.Text)),
		div("row", button("start-ladder", either(l.Rung == nil, "Start", "Start again"), session.StartLadder{})),
	).refuge("#ladder-news")
}

func ladderNews(l *session.Ladder) string {
	switch rung := l.Rung; {
	case rung == nil:
		return either(l.Due, "Making inputs…", ladderHelp)
	case rung.Input == "" && rung.Smallest == nil:
		return "It was right on each of these, up to the largest. " +
			"The fault may need something that only your own input has."
	case rung.Input == "":
		return "This is the smallest on which it failed. The right answer is " + rung.Smallest.Right +
			", and it gave " + rung.Smallest.Wrong + "."
	}
	round := "Round " + strconv.Itoa(l.Round) + ": run your program on the input below."
	if l.Round == 1 {
		return round
	}
	return either(l.Rung.LastWasRight, "Right, so here is a larger one. ", "Wrong, so here is a smaller one. ") + round
}
