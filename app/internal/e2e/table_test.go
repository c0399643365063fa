//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// A hand works the page by touch on a phone, or else by the keyboard alone.
type hand struct {
	*tab
	touches bool
}

// slowTaps dates each tap a second after the last, so that no two are a double tap.
const slowTaps = `{ let time = 0; addEventListener("click", (click) => Object.defineProperty(click, "timeStamp", {value: time += 1000}), true) }`

func byEitherHand(t *testing.T, test func(h hand)) {
	t.Run("by touch", func(t *testing.T) {
		b := newTab(t).on(phone)
		b.beforeEachPage(slowTaps)
		test(hand{b, true})
	})
	t.Run("by keyboard", func(t *testing.T) { test(hand{newTab(t).on(desktop), false}) })
}

const named = `[...document.querySelectorAll("button, summary, a, canvas")].find((e) => [e.id, e.textContent, e.ariaLabel].includes(%s) && e.checkVisibility())`

func (h hand) touch(x, y float64) {
	call(h.tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: x, Y: y}}})
	call(h.tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
}

func (h hand) middleOf(name string) (x, y float64) {
	h.t.Helper()
	const middle = `((e) => (e.scrollIntoView({block: "nearest"}), ((r) => (r.x + r.width / 2) + " " + (r.y + r.height / 2))(e.getBoundingClientRect())))`
	_, err := fmt.Sscan(h.eval(middle+"("+named+")", name), &x, &y)
	h.must(err)
	return x, y
}

func (h hand) key(keys string) { h.must(chromedp.Do(h.ctx, chromedp.KeyEvent(keys))) }

// reach tabs to a control, by its ID or its words.
func (h hand) reach(name string) {
	h.t.Helper()
	h.until("the focus to reach "+name, func() bool {
		if h.eval("document.activeElement === "+named, name) == "true" {
			return true
		}
		call(h.tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Key: "Tab", WindowsVirtualKeyCode: 9})
		return false
	})
}

func (h hand) press(names ...string) {
	h.t.Helper()
	for _, name := range names {
		h.settled().idle()
		h.wait(named, name)
		if h.touches {
			h.touch(h.middleOf(name))
			continue
		}
		h.reach(name)
		h.key(kb.Enter)
	}
}

func TestASudokuIsSolvedWithHintsPastAMistake(t *testing.T) {
	const solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	byEitherHand(t, func(h hand) {
		h.open("#v=1&puzzle=sudoku&rules=v2&hide=1&panels=hints&input=." + solution[1:39] + ".." + solution[41:])
		h.press("tool-digit")
		if h.touches {
			h.touch(h.idle().point(0.47)) // the legend is below the board
			h.press("key-8")
		} else {
			h.reach("scene")
			h.key(kb.ArrowUp + "8")
		}
		h.wait(`$("input").value.includes("# my digits: r5c5=8")`)
		h.press("tool-digit", "Which rule?")
		h.says("narration", "a digit of yours is wrong")
		h.inView("#scene")
		h.press("Where?", "Show it")
		h.says("sheet-hints", "r5c5 is not 8")
		h.press("Take it back", "tool-digit", "tool-marks", "key-5", "tool-marks", "Which rule?")
		h.says("narration", "you have taken out a mark that is needed")
		h.press("Where?", "Show it", "Take it back")
		for range 3 {
			h.press("Which rule?", "Where?", "Show the move", "Make the move")
		}
		h.press("Which rule?")
		h.says("narration", "The board is full, and every digit is right.")
		h.holds(`$("input").value.endsWith("r1c1=5 r5c4=8 r5c5=5\n")`)
	})
}

func TestAGameIsKeptPastAWrongEarlyTurn(t *testing.T) {
	byEitherHand(t, func(h hand) {
		h.open("#v=1&puzzle=whodunit")
		if h.touches {
			h.press("more-tabs")
		}
		h.press("panel-setup", "Ours: Baker, Axe, Mill…", "3", "Baker", "Judge", "Axe", "Rake", "Mill", "Pier", "Start the game")
		h.press("Seat 1", "Clerk", "Hammer", "Tower", "Seat 3", "Clerk") // it was seat 2 who showed Tower
		h.press("Seat 2", "Baker", "Ladder", "Well", "Seat 3")
		h.press("Seat 1", "Judge", "Rake", "Tower", "Seat 2", "Tower")
		h.says("sheet-turn", "The marked turns cannot all be true")
		h.holds(`[...document.querySelectorAll(".items .alarm .lead")].map((e) => e.textContent).join() === "Line 7,Line 5"`)
		h.inView("#scene")

		h.press("Correct line 5", "Seat 1", "Clerk", "Hammer", "Tower", "Seat 2", "Tower")
		h.press("Advise me")
		h.says("sheet-turn", "comes from a sample")
		h.press("Back", "Seat 1", "Clerk", "Hammer", "Vault", "Nobody")
		h.says("sheet-turn", "so the envelope has it")
		h.answer("Clerk, Hammer, Vault")
		h.says("part-2", "100.0%Clerk, Hammer, Vault")
	})
}

func TestADoubleTapAnswersOneQuestion(t *testing.T) {
	h := hand{newTab(t).open("#v=1&puzzle=whodunit&example=new-game"), true}
	tap := `((click) => (Object.defineProperty(click, "timeStamp", {value: %s}), document.querySelector("#sheet-turn button").dispatchEvent(click)))
		(new MouseEvent("click", {bubbles: true, detail: 1}))`
	h.says("sheet-turn", "Whose turn")
	h.eval(tap, 10_000)
	h.says("sheet-turn", "Red. Which of the suspects?")
	h.eval(tap, 10_200)
	h.idle()
	h.holds(`text("sheet-turn").includes("Red. Which of the suspects?")`)
	h.eval(tap, 11_000)
	h.says("sheet-turn", "Red, Baker. Which of the tools?")
}

func TestAStepLeadsToItsLessonAndThatToPractice(t *testing.T) {
	b := newTab(t).open("#v=1&puzzle=sudoku&step=1")
	b.wait(`$("lesson")`)
	b.visit(b.eval(`$("lesson").href`))
	b.wait(`document.querySelector("h1").textContent === "Hidden single" && document.querySelector("workings-figure").shadowRoot?.querySelector(".picture text")`)
	b.visit(b.eval(`$("practise").href`))
	b.settled().says("sheet-hints", "Practice: Hidden single")
	b.clickText("Check my answer")
	b.says("narration", "You have not changed the board yet.")
}

func TestAHeldEnterPressesOneButton(t *testing.T) {
	h := hand{newTab(t).on(desktop).open("#v=1&puzzle=whodunit&example=own-deck"), false}
	before := h.eval(`$("input").value`)
	h.reach("Red")
	h.eval(`addEventListener("click", () => self.clicks = (self.clicks ?? 0) + 1, true)`)
	for presses := range 20 {
		call(h.tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{
			Type: "keyDown", Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13, AutoRepeat: new(presses > 0),
		})
		h.says("sheet-turn", "Red. Which")
	}
	h.holds(`self.clicks === 1 && $("input").value === %s`, before)
}
