//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/workings/app/internal/puzzles"
)

type screen struct {
	name                  string
	width, height, canvas int64
	paste                 string // the ID of the way to
}

var (
	desktop = screen{"desktop", 1366, 768, 560, "paste"}
	phone   = screen{"phone", 390, 664, 300, "panel-input"}
)

func (b *tab) on(s screen) *tab {
	if s == phone {
		b.must(chromedp.Do(b.ctx, chromedp.EmulateViewport(s.width, s.height, chromedp.EmulateTouch, chromedp.EmulateMobile, chromedp.EmulateScale(2))))
	} else {
		b.size(s.width, s.height)
	}
	return b
}

// inView waits until all of each element is in the window, with nothing over its middle.
func (b *tab) inView(selectors ...string) {
	b.t.Helper()
	for _, selector := range selectors {
		b.wait(`((element) => {
			const box = element.getBoundingClientRect(), top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
			const inside = box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight + 0.5 && box.right <= innerWidth + 0.5;
			return inside && box.width > 0 && (element.contains(top) || top.id === "answer");
		})(document.querySelector(%s))`, selector)
	}
}

func TestEverythingIsOnOneScreen(t *testing.T) {
	for _, s := range []screen{desktop, phone} {
		b := newTab(t).on(s)
		for _, p := range puzzles.All {
			for part := 1; part <= len(p.Parts); part++ {
				b.open(fmt.Sprint("#v=1&puzzle=", p.ID, "&part=", part))
				b.wait(`document.querySelectorAll(".part :is(.known, .in-words)").length === 2`)
				b.inView(".tagline", ".rule", "#"+s.paste, "#part-1", "#part-2", "#scene", "#play", "#narration", "#panel-check", "#more-controls")
				b.holds(`$("scene").clientHeight >= %s && document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth`, s.canvas)
			}
		}
	}
}

// controlsInView lists them by ID, or else by their words.
const controlsInView = `[...document.querySelectorAll("button, select, textarea, input, summary, a[href]")]
	.filter((e) => e.checkVisibility({visibilityProperty: true}) && e.getBoundingClientRect().top < innerHeight)
	.map((e) => e.id || e.textContent)`

func TestTheFirstScreenHasFewControlsAndTheWholeRule(t *testing.T) {
	laptop := screen{name: "laptop", width: 1280, height: 720}
	for s, most := range map[screen]int{desktop: 30, laptop: 30, phone: 16} {
		b := firstVisit(t).on(s)
		b.prefer("prefers-reduced-motion", "reduce") // or it would play
		b.open("")
		for _, p := range puzzles.All {
			b.set("puzzle", p.ID)
			b.wait(`document.querySelector(".statement").textContent.includes(%s)`, p.Statement)
			b.settled().idle().inView(".statement")
			b.holds(`((rule) => rule.scrollHeight <= rule.clientHeight)(document.querySelector(".rule"))`)
			if controls := strings.Split(b.eval(controlsInView+`.join("|")`), "|"); len(controls) > most {
				t.Errorf("%s on a %s has %d controls: %q", p.ID, s.name, len(controls), controls)
			}
		}
	}
}

func TestOtherScreensCutNothingOff(t *testing.T) {
	for _, size := range [][2]int64{{320, 568}, {667, 375}, {844, 390}, {768, 1024}, {1024, 768}, {1366, 650}} {
		b := newTab(t)
		b.size(size[0], size[1])
		for _, p := range puzzles.All {
			b.open("#v=1&part=2&puzzle="+p.ID).inView("#part-1", "#part-2", "#scene", "#play", "#narration", "#panel-check", "#more-controls")
			b.holds(`[...document.querySelectorAll(".tools, .top")].every((e) => e.scrollWidth <= e.clientWidth)`)
		}
	}
}

func TestAnErrorIsSeenAndLeavesTheBoxClear(t *testing.T) {
	b := newTab(t)
	b.size(1366, 650)
	b.open("#v=1&puzzle=sudoku").set("input", "8..x")
	b.inView("#error", "#input", "#paste")
	b.holds(`$("input").clientHeight > 90`)

	b = newTab(t).on(phone).open("#v=1&puzzle=splitter")
	b.click("panel-check")
	b.set("input", "404 Not Found")
	b.inView("#error")
}

func TestEachTabKeepsThePictureInViewAndFits(t *testing.T) {
	for _, s := range []screen{desktop, phone} {
		b := newTab(t).on(s)
		for _, fragment := range []string{"splitter&part=2&seed=1", "spiral&part=2", "sudoku&step=1", "whodunit&part=2&seed=1"} {
			b.open("#v=1&puzzle=" + fragment)
			for _, id := range strings.Split(b.eval(`[...document.querySelectorAll("[role=tab]:not(#panel-check)")].map((e) => e.id).concat("panel-check")`), ",") {
				b.click(id)
				b.wait(`$(%s).ariaSelected === "true"`, id)
				if id == "panel-input" {
					b.inView("#scene", "#input", "#example")
					continue
				}
				b.wait(`document.querySelector(".panel:not([hidden])")`)
				if id == "panel-compare" {
					b.click("live")
					b.wait(`$("details-race") && ($("details-race").open = true) && text("sheet-race").includes("with the right answer")`)
				}
				b.inView("#scene", "#panels", ".first-tabs > :last-child")
				if s == desktop || b.eval(`$("layout").matches(".roomy")`) == "false" { // on a phone, a form takes the player's room
					b.inView("#play", "#narration")
				}
				b.holds(`[$("panels"), ...document.querySelectorAll(".scrolls, td")].every((e) => e.scrollWidth <= e.clientWidth)`)
			}
		}
	}
}

// shifts keeps every layout shift, those that follow a gesture too. A form's choices and
// a log's lines are another game's after an edit, so they may stand elsewhere.
const shifts = `self.shifted = [];
	new PerformanceObserver((list) => {
		for (const {node} of list.getEntries().flatMap((entry) => entry.sources)) {
			if (!node?.closest?.("#sheet-turn :is(.row, .items, .fold)")) shifted.push(node?.outerHTML?.slice(0, 90) ?? node?.textContent);
		}
	}).observe({type: "layout-shift"})`

func TestAnEditOrAStepMovesNothing(t *testing.T) {
	for _, s := range []screen{desktop, phone} {
		b := newTab(t).on(s)
		b.beforeEachPage(shifts)
		for _, p := range puzzles.All {
			for part := 1; part <= len(p.Parts); part++ {
				b.open(fmt.Sprint("#v=1&puzzle=", p.ID, "&part=", part)).eval(`idle().then(() => shifted = [])`)
				for _, key := range []string{kb.Home, ".", ".", "n", "n", kb.End} {
					b.keys("scene", key)
					b.idle()
				}
				for _, text := range []string{p.Examples[1].Text, p.Examples[1].Text + "?", "?", p.Examples[2].Text} {
					b.set("input", text)
					b.settled().idle()
				}
				if moved := b.eval(`shifted.join("\n")`); moved != "" {
					t.Errorf("%s, %s %d:\n%s", s.name, p.ID, part, moved)
				}
			}
		}
	}
}

func TestABoardStaysStillUnderAFinger(t *testing.T) {
	for _, s := range []screen{desktop, phone} {
		b := newTab(t).on(s)
		b.beforeEachPage(shifts)
		x, y := b.open("#v=1&puzzle=sudoku&example=blank").idle().point(0.48)
		const place = `JSON.stringify($("scene").getBoundingClientRect())`
		before := b.eval(place)
		b.click("tool-type")
		b.idle().holds(place+` === %s`, before)
		b.eval(`shifted = []`) // a phone's sentence has made way for the keys
		for _, digit := range []string{"5", "6"} {
			b.drag(x, y, x, y)
			b.inView("#key-"+digit, "#narration")
			b.click("key-" + digit)
			b.wait(`$("input").value.split("\n")[4] === "...." + %s + "...."`, digit)
		}
		if moved := b.settled().eval(`shifted.join("\n")`); moved != "" {
			t.Errorf("%s:\n%s", s.name, moved)
		}
	}
}

func TestAFirstVisitPlaysUnlessMotionIsUnwanted(t *testing.T) {
	b := firstVisit(t).open("")
	b.wait(`$("play").ariaLabel === "Pause" && $("method").value === "memo" && text("narration").includes("a cache hit")`)

	still := firstVisit(t)
	still.prefer("prefers-reduced-motion", "reduce")
	still.open("").holds(`await idle().then(() => $("play").ariaLabel === "Play" && $("step").value === "214" && $("method").value === "memo")`)
}

func TestFullScreen(t *testing.T) {
	b := newTab(t).on(desktop).open("")
	b.keys("full-screen", kb.Enter)
	b.wait(`document.fullscreenElement && $("scene").clientWidth > innerWidth - 20 && $("scene").width === $("scene").clientWidth`)
	b.inView("#scene", "#play", "#narration")
	b.eval(`document.exitFullscreen()`)
	b.inView("#input")

	// Without the browser's help, the picture fills the window.
	b.eval(`Element.prototype.requestFullscreen = undefined`)
	b.keys("full-screen", kb.Enter)
	b.wait(`!$("input").checkVisibility() && text("notice") === ""`)
	b.keys("scene", kb.Escape)
	b.inView("#input")
}

func TestAMessageIsBesideItsControl(t *testing.T) {
	b := newTab(t).on(desktop)
	b.beforeEachPage(spies)
	b.open("#v=1&puzzle=splitter&part=2&panels=chart")
	const gap = `((a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom))($("notice").getBoundingClientRect(), $(%s).getBoundingClientRect()) < 12`
	b.click("copy-answer")
	b.says("notice", "Copied")
	b.holds(gap, "copy-answer")
	b.click("more-controls")
	for id, want := range map[string]string{"step": "A step is", "option-rows": "must be"} {
		b.set(id, "-1")
		b.says("notice", want)
		b.holds(gap, id)
	}
}

func TestTheWayToANotableStep(t *testing.T) {
	b := newTab(t).on(desktop).open("#v=1&puzzle=sudoku")
	b.wait(`$("ticks").style.backgroundImage.split("currentcolor").length > 5 && text("next") === "Next technique"`)
	b.clickText("X-wing")
	b.says("narration", "X-wing.")
	b.keys("scene", "N") // with Caps Lock on
	b.wait(`!text("narration").startsWith("X-wing") && !text("narration").includes("single")`)
	b.keys("scene", "P")
	b.says("narration", "X-wing.")
	b.click("panel-steps")
	b.wait(`document.querySelector("#sheet-steps [aria-current]").textContent.includes("X-wing.")`)

	b.open("#v=1&puzzle=splitter&part=2&method=naive&seed=1&step=100000000000000&panels=steps").click("next")
	b.wait(`text("narration").includes("been here before") && $("step").value > 1e14`)
	b.inView("#sheet-steps [aria-current]")
}

func TestBracketsWorkWhereTheyNeedAlt(t *testing.T) {
	b := newTab(t).open("")
	for _, c := range []struct{ keys, want string }{{`key: "[", altKey: true`, "3"}, {`key: "[", altKey: true, ctrlKey: true`, "2"}, {`key: "]", ctrlKey: true`, "2"}, {`key: "]"`, "3"}} {
		b.eval(`($("scene").dispatchEvent(new KeyboardEvent("keydown", {bubbles: true, ` + c.keys + `})), idle())`)
		b.wait(`$("speed").value === %s`, c.want)
	}
}
