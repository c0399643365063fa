//go:build !js

package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// countFrames counts the pictures that the page draws.
const countFrames = `self.frames_ = 0; { const draw = CanvasRenderingContext2D.prototype.drawImage;
	CanvasRenderingContext2D.prototype.drawImage = function (...a) { frames_++; return draw.apply(this, a) } }`

func TestThePlayerByButtonsAndKeys(t *testing.T) {
	b := newTab(t)
	b.beforeEachPage(countFrames)
	b.open("#v=1&puzzle=spiral&part=2&input=747")
	at := func(step string) { t.Helper(); b.wait(`$("step").value === %s`, step) }
	at("23")
	b.click("first")
	at("0")
	b.keys("scene", "....,")
	at("3")
	b.says("announcer", "It holds 1 + 1 = 2")
	b.set("slider", "8")
	b.says("narration", "= 23")
	b.keys("scene", "g")
	b.holds(`document.activeElement === $("step")`)
	b.set("step", "12")
	b.says("announcer", "square 12")

	b.keys("scene", "]k")
	b.wait(`$("step").value > 13`)
	b.holds(`/square 12,|the walk stops/.test(text("announcer"))`) // frames are not read out
	at("23")
	b.says("announcer", "the walk stops")
	b.holds(`await idle().then(() => frames_).then((before) => idle().then(() => frames_ === before))`)
}

// WebKit can crash if the worker does it.
func TestThePageDrawsThePicturesText(t *testing.T) {
	b := newTab(t)
	b.beforeEachPage(`self.written = new Set(); { const write = CanvasRenderingContext2D.prototype.fillText;
		CanvasRenderingContext2D.prototype.fillText = function (...a) { written.add(a[0]); return write.apply(this, a) } }`)
	b.open("#v=1&puzzle=spiral&part=2&input=747")
	b.wait(`["2", "147", "806", "now"].every((label) => written.has(label))`)
}

func TestNothingPlaysByItselfUnderReducedMotion(t *testing.T) {
	b := newTab(t).open("#v=1&puzzle=spiral&input=100000&play=1")
	b.wait(`$("play").ariaLabel === "Pause"`)
	b.prefer("prefers-reduced-motion", "reduce")
	b.reload().holds(`await idle().then(() => $("step").value === "100000" && $("play").ariaLabel === "Play")`)
}

func TestInspectZoomAndPan(t *testing.T) {
	b := newTab(t).open("#v=1&puzzle=spiral&part=2&input=747")
	x, y := b.point(0.47)
	b.mouse("mouseMoved", x, y, 0)
	b.says("inspection", "Square 1, at (0, 0)")
	b.keys("scene", kb.ArrowRight+kb.ArrowUp)
	b.says("inspection", "holds 1 + 1 = 2")

	b.keys("scene", kb.Escape)
	b.drag(x, y, x+110, y)
	b.wait(`document.querySelector(".grabs")`)
	b.mouse("mouseMoved", x, y, 0)
	b.says("inspection", "Square 6, at (−1, 0)")

	// A plain wheel scrolls the page.
	b.size(1280, 500)
	call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseWheel", X: x, Y: 300, DeltaX: 1, DeltaY: 100})
	b.wait(`scrollY > 0`)

	b.open("#v=1&puzzle=spiral&example=huge").clickText("Target")
	b.wait(`document.querySelector(".grabs")`)
	b.keys("scene", kb.ArrowUp)
	b.says("inspection", "Square 123,456,789,012,345,678,901,234,567,890,")
}

func TestTouchScrollsWithOneFingerAndZoomsWithTwo(t *testing.T) {
	b := newTab(t)
	b.must(chromedp.Do(b.ctx, chromedp.EmulateViewport(360, 700, chromedp.EmulateTouch, chromedp.EmulateMobile)))
	b.open("#v=1&puzzle=splitter&example=pascal&part=2&panels=race")
	swipe := func(fingers func(i float64) []*input.TouchPoint) {
		for i := range 8 {
			call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: [...]input.DispatchTouchEventType{"touchStart", "touchMove"}[min(i, 1)], TouchPoints: fingers(float64(i))})
		}
		call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
	}
	x, y := b.point(0.5)
	swipe(func(i float64) []*input.TouchPoint {
		return []*input.TouchPoint{{X: x - 20 - 10*i, Y: y, ID: new(1.0)}, {X: x + 20 + 10*i, Y: y, ID: new(2.0)}}
	})
	b.wait(`document.querySelector(".grabs") && visualViewport.scale === 1`)
	b.click("fit")
	b.wait(`!document.querySelector(".grabs")`)
	x, y = b.point(0.5)
	before := b.eval(`scrollY`)
	swipe(func(i float64) []*input.TouchPoint { return []*input.TouchPoint{{X: x, Y: y - 20*i}} })
	b.wait(`scrollY > +%s && !document.querySelector(".grabs")`, before)
}

func TestDrawingChangesTheText(t *testing.T) {
	b := newTab(t).open("#v=1&puzzle=splitter&input=.S.%0A...%0A...")
	b.click("tool-splitters")
	x, y := b.point(0.47)
	b.drag(x, y, x+180, y)
	b.answer("1")
	b.holds(`$("input").value === ".S.\n.^^\n..."`)
	b.click("undo-edit")
	b.answer("0")
	b.click("redo-edit")
	b.answer("1")
	b.click("tool-start")
	b.drag(x, y, x-180, y)
	b.wait(`$("input").value === "...\nS^^\n..."`)
}

func TestTheRaceRunsStopsAndNeverLeavesAStaleAnswer(t *testing.T) {
	b := newTab(t).open("#v=1&puzzle=splitter&part=2&method=naive&seed=1&panels=race,chart")
	b.set("step", "200000000000000")
	b.says("narration", "Call 200,000,000,000,000 reaches")
	b.click("live")
	b.says("sheet-race", "with the right answer") // the cache has finished
	b.says("sheet-race", "not yet")
	b.click("live")
	b.says("live", "Start")
	b.holds(`await Promise.resolve(text("sheet-race")).then((before) => idle().then(() => text("sheet-race") === before))`)

	b.set("option-rows", "5")
	b.answer("4")
	b.set("option-rows", "142")
	b.answer("175769959163806")
	b.click("live")
	// Each text has its own answer, which is all that may ever be seen beside it.
	b.holds(`await (async () => {
		for (let n = 1; n <= 40; n++) {
			set("input", ".".repeat(n) + "S" + ".".repeat(n) + ("\n" + "^".repeat(2 * n + 1)).repeat(n));
			for (let i = 0; i < n %% 7; i++, await nextTask()) if (!["", String(2 ** n)].includes(text("answer"))) return false;
		}
		return true;
	})()`)
	b.answer("1099511627776")
}

func TestSudokuHintsTypingAndLists(t *testing.T) {
	b := newTab(t).open("#v=1&puzzle=sudoku&example=singles&hide=1")
	for _, stage := range [][2]string{{"Which rule?", "Hidden single"}, {"Where?", "look at box 3"}, {"Show the move", "r3c7 is 8"}, {"Make the move", "Which rule?"}} {
		b.clickText(stage[0])
		b.says("sheet-hints", stage[1])
	}
	b.open("#v=1&puzzle=sudoku&example=wings&off=x-wing,xy-wing&panels=ladder,choices").says("sheet-ladder", "fixed point")
	b.says("sheet-choices", "Plain rounds")
	b.holds(`!$("option-off-x-wing").checked && $("option-off-swordfish").checked`)

	b = newTab(t).open("#v=1&puzzle=sudoku&example=blank")
	b.keys("scene", kb.ArrowUp+"121") // each moves on to the next cell
	b.wait(`document.querySelector(".answers .notes").textContent.includes("both hold 1 in row 5")`)
	b.keys("scene", kb.Backspace)
	b.click("key-3")
	b.wait(`$("input").value.split("\n")[4] === "....123.."`)
	b.keys("key-3", " 4") // a space leaves a blank, and does not press the key again
	b.wait(`$("input").value.split("\n")[4] === "....123.4"`)
	b.says("answer", "123")
	b.click("offer")
	b.wait(`/^\d{81}$/.test(text("answer"))`)

	b.eval(`paste("1" + ".".repeat(80) + "\nbad\n2" + ".".repeat(80))`)
	b.says("read", "a list of 2 puzzles, and 1 bad line")
	b.clickText("Next puzzle")
	b.wait(`text("answer")[0] === "2"`)
	b.click("live")
	b.says("sheet-list", "more than one solution2")
}

func TestWhodunitTurnsByTappingAndExplanations(t *testing.T) {
	b := newTab(t).open("#v=1&puzzle=whodunit&example=new-game")
	for _, tap := range []string{"Red", "Clerk", "Axe", "Mill"} {
		b.clickText(tap)
		b.says("sheet-turn", tap+". ")
	}
	b.clickText("Nobody")
	b.answer("Clerk, ?, ?")
	b.holds(`$("input").value.endsWith("Red suggests Clerk, Axe, Mill - nobody\n")`)
	b.keys("scene", kb.ArrowUp+kb.ArrowRight+kb.ArrowRight+kb.ArrowUp+kb.ArrowUp+kb.ArrowUp+kb.ArrowUp+kb.ArrowUp+kb.ArrowUp)
	b.says("inspection", "the envelope has Clerk")
	b.wait(`document.querySelector(".because")?.textContent.includes("Line 6: Green passed")`)
	b.clickText("Remove")
	b.clickText("Yes, remove")
	b.answer("?, ?, ?")
}

func TestALongCountCanBeCancelled(t *testing.T) {
	b := newTab(t).open("")
	b.eval(`((list) => paste("cards x: " + list(32, "x") + "\ncards y: " + list(32, "y") + "\nplayers: " + list(10, "p") + "\nhands: 7 7 6 6 6 6 6 6 6 6\n" +
		Array.from({length: 30}, (_, i) => "p" + i %% 10 + ": x" + i + " y" + i + ", p" + (i + 1) %% 10 + " shows").join("\n")))
		((n, prefix) => Array.from({length: n}, (_, i) => prefix + i).join(", "))`)
	b.answer("?, ?")
	b.click("part-2")
	b.click("cancel")
	b.says("error", "Stopped before the end")
	b.click("part-1")
	b.answer("?, ?")
}
