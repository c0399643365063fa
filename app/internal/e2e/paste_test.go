//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
)

// control presses a key with Ctrl, and has the browser do what that stands for.
func (b *tab) control(key string, commands ...string) {
	const ctrl = 2
	for _, kind := range []input.DispatchKeyEventType{"rawKeyDown", "keyUp"} {
		call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Key: key, Modifiers: ctrl, Commands: commands})
		commands = nil
	}
}

// pasteAt really copies a text, and presses Ctrl+V with the focus on an element or, with none, on nothing.
func (b *tab) pasteAt(id, text string) {
	b.eval(`((box) => (box.value = %s, box.id = "scrap", document.body.append(box), box.select()))(document.createElement("textarea"))`, text)
	b.control("c", "copy")
	b.eval(`($("scrap").remove(), $(%s)?.focus())`, id)
	b.control("v", "paste")
}

func TestCtrlVWorksAnywhereAndCtrlZTakesItBack(t *testing.T) {
	b := newTab(t).open("#v=1&puzzle=splitter")
	for _, id := range []string{"", "scene", "play", "slider", "example", "input"} {
		b.pasteAt(id, "1024")
		b.answer("31")
		b.control("z", "undo")
		b.answer("27")
	}
	b.pasteAt("step", tinyGrid)
	b.answer("3")
}

func TestCheckMineTellsAnAnswerFromAnInput(t *testing.T) {
	b := newTab(t).open("#v=1&puzzle=splitter")
	b.click("panel-check")
	b.pasteAt("their-answer", tinyGrid)
	b.wait(`$("input").value === %s && $("their-answer").value === "" && $("reveal-answer")`, tinyGrid)
	// It could be a spiral's input, so it is only put in the box.
	b.pasteAt("panel-check", "4")
	b.says("notice", "press Enter")
	b.holds(`$("their-answer").value === "4" && !text("verdict")`)
	b.click("check")
	b.says("verdict", "Too high")
	b.click("check-part-2")
	b.click("check")
	b.says("verdict", "Right")
}

func TestAPasteReplacesAnExampleAndMendsAnOwnInput(t *testing.T) {
	b := newTab(t).open("")
	b.eval(`$("input").setSelectionRange(30, 30)`)
	b.pasteAt("input", "404 Not Found")
	b.wait(`$("input").value === "404 Not Found"`)

	b.eval(`paste(%s)`, tinyGrid)
	b.answer("3")
	b.eval(`$("input").setSelectionRange(24, 24)`)
	b.pasteAt("input", "...^...\n")
	b.answer("4")
}

func TestAPasteAtACaretIsAnEditOfACopy(t *testing.T) {
	b := newTab(t).open("#v=1&puzzle=spiral")
	b.eval(`paste("32x489")`)
	b.says("error", "'x'")
	b.eval(`$("input").setSelectionRange(2, 6)`)
	b.pasteAt("input", "5489")
	b.wait(`$("input").value === "325489"`)
	b.lists("The number 325,489", "32x489")

	grid := generatedGrid(142, 141)
	firstRow, rest, _ := strings.Cut(grid, "\n")
	b.eval(`paste(%s)`, rest)
	b.says("error", "no S")
	b.eval(`$("input").setSelectionRange(0, 0)`)
	b.pasteAt("input", firstRow+"\n")
	b.wait(`$("input").value === %s && text("answer")`, grid)
}

func TestTheFirstClickSelectsAnExampleAndTheSecondGivesACaret(t *testing.T) {
	h := newTab(t).on(desktop).open("#v=1&puzzle=spiral")
	var x, y float64
	_, err := fmt.Sscan(h.eval(`((r) => (r.x + r.width / 2) + " " + (r.y + 12))($("input").getBoundingClientRect())`), &x, &y)
	h.must(err)
	for _, selected := range []int{len("70\n"), 0} {
		h.mouse("mousePressed", x, y, 1)
		h.mouse("mouseReleased", x, y, 0)
		h.wait(`document.activeElement === $("input") && $("input").selectionEnd - $("input").selectionStart === %s`, selected)
	}
}

func TestThePasteButton(t *testing.T) {
	b := newTab(t).on(phone)
	b.beforeEachPage(`Object.defineProperty(navigator, "clipboard", {value: {readText: async () => self.clip ?? Promise.reject(new Error("no"))}})`)
	b.open("").click("panel-input")
	b.click("paste")
	b.wait(`text("notice").includes("Paste into this box") && document.activeElement === $("input") && $("input").selectionEnd > 100`)
	b.eval(`self.clip = "1024"`)
	b.click("paste")
	b.answer("31")
	b.inView("#part-1", "#scene", "#play")
	b.wait(`document.activeElement !== document.body`)
}

func TestAnErrorQuotesItsLineAndLeadsThere(t *testing.T) {
	for _, s := range []screen{desktop, phone} {
		b := newTab(t).on(s).open("")
		grid := []byte(generatedGrid(142, 141))
		grid[96*142+120] = 'x'
		b.eval(`paste(%s.replaceAll("\n", "\r\n"))`, string(grid))
		b.says("error", "Line 97, column 121")
		b.inView("#error", "#error-place mark")
		b.click("error-place")
		b.wait(`document.activeElement === $("input") && $("input").value.slice($("input").selectionStart, $("input").selectionEnd) === "x"`)
		b.holds(`$("input").scrollTop > 500 && $("input").scrollLeft > 300 && text("error-place").includes("Line 97")`)
		b.inView("#input", "#error")
	}
}

func TestCheckingIsOneClickAwayAndSpoilsNothing(t *testing.T) {
	for _, s := range []screen{desktop, phone} {
		b := firstVisit(t).on(s).open("")
		b.click("panel-check")
		b.wait(`$("hide").checked`)
		b.eval(`new MutationObserver(() => self.spoiled ||= /279,?138|475/.test(document.body.textContent)).observe(document.body, {subtree: true, childList: true})`)
		b.pasteAt("", "277678")
		b.says("read", "277,678")
		b.keys("their-answer", "266330\r")
		b.says("verdict", "Too low")
		b.inView("#verdict", "#scene")
		b.holds(`!self.spoiled`)
	}
}
