//go:build !js

package e2e

import (
	"strings"
	"testing"

	"example.com/workings/app/internal/words"
)

func TestHiddenSpoilersAreNowhereInThePage(t *testing.T) {
	for _, fragment := range []string{
		"splitter&part=1&seed=1", "splitter&part=2&seed=1&panels=steps,race,chart", "spiral&part=1&input=277678", "spiral&part=2&input=277678",
		"sudoku&part=1&panels=hints,ladder,board", "sudoku&part=2&panels=board", "whodunit&part=1&panels=notebook", "whodunit&part=2&seed=1&panels=notebook",
	} {
		b := newTab(t).open("#v=1&puzzle=" + fragment)
		answer := b.eval(`text("answer")`)
		spellings := []string{answer}
		if strings.Trim(answer, "0123456789") == "" {
			spellings = append(spellings, words.Group(answer))
		}
		b.click("back")
		b.click("last")
		b.wait(`text("announcer")`)
		b.click("hide")
		b.says("narration", "hidden")
		b.keys("scene", ",.")
		b.says("announcer", "hidden")
		const page = `document.documentElement.outerHTML.replace(/<head>.*<\/head>/s, "") + [...document.querySelectorAll("input")].map((e) => e.value).join(" ")`
		b.holds(`!%s.some((answer) => (`+page+`).includes(answer))`, spellings)

		b.click("reveal-steps")
		b.wait(`!text("narration").includes("hidden")`)
		b.click("last")
		b.says("narration", "gives the answer away")
		const withoutTicks = `.replace(/ style="[^"]*"/g, "")` // whose places are numbers too
		b.holds(`!%s.some((answer) => (`+page+`)`+withoutTicks+`.includes(answer))`, spellings)

		b.click("reveal-answer")
		b.answer(answer)
		b.open("").wait(`$("hide").checked && text("answer") === ""`)
	}
}

func TestAWrongAnswerIsDiagnosed(t *testing.T) {
	b := newTab(t).open("#v=1&puzzle=splitter&part=2&method=memo&example=pascal")
	b.click("panel-check")
	b.keys("their-answer", "7\r")
	b.says("their-answer-report", "Too low.")
	b.says("their-answer-report", "Consistent with overwriting")
	b.holds(`!text("their-answer-report").includes("right run has")`)
	b.click("shrink-overwriting")
	b.says("their-answer-report", "On this input the right answer is")
	b.holds(`!text("their-answer-report").includes("64")`)
	b.click("reveal-diagnosis")
	b.says("their-answer-report", "right run has")

	b.click("hide")
	b.set("their-trace", "row 1: 1\nrow 2: 2\nrow 3: 3")
	b.click("compare")
	b.says("their-trace-report", "After row 3 you have 3, and we have 4")
	b.says("narration", "Row 3:")
	b.wait(`count(0xbc3d0c) > 100`) // theirs, marked on the picture
}

func TestAnUnknownMistakeLeadsToALadder(t *testing.T) {
	b := newTab(t).open("#v=1&puzzle=splitter&part=2&seed=1")
	b.click("panel-check")
	b.keys("their-answer", "12345\r")
	b.click("find-small")
	b.says("ladder-news", "Round 1")
	b.holds(`$("rung").checkVisibility() && text("run-command").includes("--part 2 --run")`)

	b.keys("rung-answer", "many\r")
	b.says("ladder-fault", "not a whole number")
	b.holds(`$("rung-answer").value.trim() === "many" && text("ladder-news").includes("Round 1")`)
	b.set("rung-answer", "")
	for round := 2; b.eval(`!!$("rung")`) == "true"; round++ {
		b.keys("rung-answer", "1\r")
		b.wait(`$("failed-rung") || text("ladder-news").includes("smaller one. Round " + %s) && $("rung-answer").value.trim() === ""`, round)
	}
	b.says("ladder-news", "The right answer is 2, and it gave 1.")
	b.holds(`text("failed-rung").startsWith(".S.") && $("ladder-fault").hidden && document.activeElement !== document.body`)

	b.click("check-part-1")
	b.wait(`!$("failed-rung") && text("start-ladder") === "Start"`)
}

func TestAPasteIsAskedTheStandardQuestion(t *testing.T) {
	b := newTab(t).open("#v=1&puzzle=splitter&part=2&example=pascal&rows=3&panels=check")
	b.keys("their-answer", "64\r")
	b.says("verdict", "Too high")
	b.says("caveat", "Keep only the first rows: 3")
	b.click("verdict-caveat-back")
	b.answer("64")
	b.wait(`!$("caveat") && !text("verdict")`)

	b.open("#v=1&puzzle=splitter&part=2&example=pascal&rows=2").answer("2")
	b.eval(`paste(%s)`, tinyGrid)
	b.answer("4")
	b.wait(`!$("caveat")`)
}

func TestAChangeRendersOnlyWhatItTouches(t *testing.T) {
	b := newTab(t).open("#v=1&puzzle=sudoku&step=0")
	// A component that has rendered is asked for its controls.
	b.eval(`idle().then(() => {
		const query = Element.prototype.querySelectorAll;
		self.rendered = new Set();
		Element.prototype.querySelectorAll = function (...selector) { rendered.add(this.id || this.className); return query.apply(this, selector) };
	})`)
	b.keys("scene", ".")
	b.says("sheet-ladder", "Pass 1")
	if got := b.eval(`idle().then(() => [...rendered].sort())`); got != "sheet-ladder,together" { // the latter is the link to the lesson
		t.Errorf("a step rendered %s", got)
	}
}
