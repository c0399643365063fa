//go:build !js

package e2e

import (
	"bytes"
	"fmt"
	"html"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"example.com/workings/app/internal/player/doc"
	"example.com/workings/app/internal/puzzles"
)

const litLine = `document.querySelector("#code [aria-current] code")?.textContent`

// lit waits for the one lit line, and for some values anywhere beside the code.
func (b *tab) lit(code string, values ...string) {
	b.t.Helper()
	b.wait(litLine+`?.includes(%s) && document.querySelectorAll("#code [aria-current]").length === 1`, code)
	for _, value := range values {
		b.wait(`[...document.querySelectorAll("#code .beside span, #code-watch span")].some((e) => e.textContent === %s)`, value)
	}
}

func TestTheLitLineAndItsValuesFollowTheStep(t *testing.T) {
	b := newTab(t).on(desktop).open("#v=1&puzzle=splitter&part=2&method=memo&step=26&panels=code")
	b.lit("for _, next", "at = (16, 6)", "next = (17, 5)")
	b.click("forward")
	b.lit("return n", "at = (17, 5)", "n = 1")
	b.says("code-facts", "paths(16, 6)")
	b.set("language", "python")
	b.lit("return cache[at]", "cache[at] = 1")
	b.set("code-count-from", "0")
	b.lit("return cache[at]", "at = (16, 4)")
	b.says("narration", "Row 16, column 4")

	b.eval(`self.seen = new Set(), new MutationObserver(() => seen.add(` + litLine + `)).observe($("code"), {attributes: true, subtree: true})`)
	b.click("play")
	b.wait(`seen.size >= 4 && $("play").ariaLabel === "Pause"`)
}

func TestTheCodeIsLitAtCallOneHundredTrillion(t *testing.T) {
	b := newTab(t).on(desktop).open("#v=1&puzzle=splitter&part=2&method=naive&seed=1&step=100000000000000&panels=code")
	agrees := `((place) => place && text("code").includes("at = (" + place[1] + ", " + place[2] + ")"))(/reaches row (\d+), column (\d+)/.exec(text("narration")))`
	b.says("code-facts", "100,000,000,000,000")
	b.wait(agrees)
	before := b.eval(`text("code")`)
	b.click("forward")
	b.says("narration", "100,000,000,000,001")
	b.wait(agrees+` && text("code") !== %s`, before)

	for _, line := range []string{"return big.NewInt(1)", "for _, next", "n.Add(n, paths"} {
		step := b.eval(`$("step").value`)
		b.eval(`[...document.querySelectorAll("#code .line")].find((e) => e.textContent.includes(%s)).click()`, line)
		b.wait(`$("step").value > +%s && $("step").value < 1e14 + 200`, step)
		b.lit(line)
	}
}

func TestEveryListingIsLitInViewAndCanBeCopied(t *testing.T) {
	for _, s := range []screen{desktop, phone} {
		b := newTab(t).on(s)
		b.beforeEachPage(spies)
		for _, p := range puzzles.All {
			set, err := puzzles.Listings(p)
			b.must(err)
			for i, part := range p.Parts {
				for _, method := range part.MethodIDs() {
					question := doc.Question{Part: i + 1, Method: method}
					fragment := fmt.Sprint("#v=1&step=3&language=typescript&puzzle=", p.ID, "&part=", question.Part, "&method=", method)
					if rules, declared := p.Option("rules"); declared {
						fragment += "&rules=" + rules.Default
					}
					b.open(fragment).click("panel-code")
					b.wait(litLine)
					b.inView("#scene", "#play", "#code [aria-current]")
					b.click("copy-program")
					b.wait(`self.copied === %s`, set["typescript"].For(question.Settings(p)).Program())
				}
			}
		}
	}
}

func TestALinkToTheCodeShowsItsLineAndNoValueCoversAny(t *testing.T) {
	for _, s := range []screen{desktop, phone} {
		b := newTab(t).on(s)
		for _, scene := range []string{"splitter&part=2&step=8", "splitter&part=2&seed=1&step=120&language=python", "spiral&example=huge"} {
			b.open("#v=1&panels=code&puzzle=" + scene).wait(litLine)
			b.inView("#code [aria-current]")
			b.holds(`[...document.querySelectorAll("#code .beside span:first-child")].every((value) => {
				const words = new Range();
				words.selectNodeContents(value.closest(".line").firstChild);
				return words.getBoundingClientRect().right <= value.getBoundingClientRect().left + 4;
			})`)
		}
	}
}

func TestWalkingThroughARowAndPointingAtAValue(t *testing.T) {
	b := newTab(t).on(desktop).open("#v=1&puzzle=splitter&part=2&example=tiny&step=1&panels=code")
	b.lit("below.add(column+1, n)", "below = {3: 1, 5: 1}")
	b.keys("code", kb.ArrowUp)
	b.lit("n := counts[column]", "n = 1")
	b.keys("code", kb.ArrowDown+kb.ArrowDown+kb.ArrowDown)
	b.lit("for _, row")
	b.says("narration", "Line 1 of ")
	b.wait(`$("step").value === "2"`)

	const accent = 0x1d5bd0
	b.open("#v=1&puzzle=spiral&input=12&step=5&panels=code").lit("if stop(value)", "at = (-1, 1)")
	b.holds(`count(%s) === 0`, accent)
	b.eval(`document.querySelector("#code [data-key=at]").dispatchEvent(new PointerEvent("pointerover", {bubbles: true}))`)
	b.wait(`count(%s) > 100`, accent)
}

func TestHiddenStepsLeaveTheCodeUnlit(t *testing.T) {
	b := newTab(t).on(desktop).open("#v=1&puzzle=splitter&part=2&method=memo&panels=code")
	b.lit("cache[at] = n", "n = 53")
	b.click("hide")
	b.wait(`text("code").includes("func paths") && !` + litLine + ` && !/53|121/.test(text("sheet-code"))`)

	b.click("hide")
	b.says("code-facts", "121")
	b.set("input", "..x..")
	b.wait(`text("error") && text("code-facts") === ""`)
}

func TestAFigureLightsItsAuthorsCode(t *testing.T) {
	code := "(defn paths [at]\n  (if (ends? at)\n    1 ; " + markup + "\n    (sum (map paths (after at)))))"
	b := newTab(t)
	b.host(`<script src="` + b.server.site() + `embed.js"></script>
		<workings-figure id="f" puzzle="splitter" part="2" method="memo" step="1">
		<pre data-lines="call:1 end:3 branch:4">` + html.EscapeString(code) + `</pre><pre>` + tinyGrid + `</pre></workings-figure>
		<script>f.addEventListener("workings-change", (e) => self.heard = e.detail)</script>`)
	figure := b.inFrame()
	figure.lit("(sum (map", "at = (1, 4)")
	b.wait(`heard.code_line === "branch" && heard.event === "miss" && heard.row === "1" && heard.answer === "4" && !("mark" in heard)`)
	b.eval(`f.step = 3`)
	figure.lit(markup)
	figure.holds(`!document.querySelector("#code img") && !$("language")`)

	b.eval(`f.querySelector("pre:not([data-lines])").remove(), f.setAttribute("example", "fir"), f.step = 27`)
	b.wait(`heard.mark === "cache hit" && heard.code_line === "hit"`)
}

func TestTheArticlesSudokuShowsWhatFollows(t *testing.T) {
	b := newTab(t).on(phone).open("#v=1&puzzle=sudoku&rules=three&example=three-rules&step=0&controls=player,edit&embed=1")
	b.click("tool-type")
	b.keys("scene", kb.ArrowUp+kb.ArrowLeft+"1")
	b.wait(`/^\d{81}$/.test(text("answer"))`)
	b.set("speed", "5")
	b.click("play")
	b.says("narration", "Solved with no guessing")
}

func TestTheListingsAreNotInTheProgram(t *testing.T) {
	found := 0
	for name, data := range built.Files {
		if bytes.Contains(data, []byte("splitters_hit")) {
			found++
			if !strings.HasPrefix(name, "listings/") {
				t.Errorf("%s holds a listing", name)
			}
		}
	}
	if found != 1 {
		t.Errorf("%d files hold the listing", found)
	}
}
