//go:build !js

package e2e

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	"example.com/workings/app/internal/build/site"
	"example.com/workings/app/internal/cli/serve"
)

// timers gives timed(act, done): the milliseconds from an act until done holds,
// and longest: the longest task of the page so far, or 0 if none passed 50 ms.
const timers = countFrames + `self.longest = 0;
	new PerformanceObserver((list) => list.getEntries().forEach((task) => longest = Math.max(longest, task.duration))).observe({type: "longtask"});
	self.timed = (act, done) => new Promise((resolve) => {
		const began = performance.now();
		act();
		new MutationObserver((_, observer) => { if (done()) observer.disconnect(), resolve(performance.now() - began) })
			.observe(document, {subtree: true, childList: true, characterData: true});
	});
	self.slowest = async (count, measure) => {
		const times = [];
		for (let i = 0; i < count; i++) times.push(await measure(i)), await new Promise((r) => setTimeout(r, 150));
		self.middle = times.sort((a, b) => a - b)[count >> 1];
		return times.at(-1);
	};
	self.rate = async (ms) => { const before = frames_; await new Promise((r) => setTimeout(r, ms)); return (frames_ - before) * 1000 / ms };`

func timedTab(b *testing.B, fragment string) *tab {
	t, _ := tabOfItsOwn(b, dist, fragment)
	return t
}

// tabOfItsOwn has a browser to itself, so that memory is its own.
func tabOfItsOwn(b *testing.B, folder, fragment string) (t *tab, stop func()) {
	own, stop, err := launch()
	if err != nil {
		b.Fatal(err)
	}
	stop = sync.OnceFunc(stop)
	b.Cleanup(stop)
	t = attach(b, own, newServer(b, serve.Folder(folder)))
	t.beforeEachPage(timers)
	t.open("#v=1&puzzle=" + fragment).eval(`sleep(1500).then(() => longest = 0)`)
	return t, stop
}

// rendererMB is the resident memory of the whole process that holds the page and its worker.
func (b *tab) rendererMB(field string) (megabytes float64) {
	info, err := chromedp.CallBrowser(b.ctx, systeminfo.GetProcessInfo, cdp.Empty{})
	b.must(err)
	for _, process := range info.ProcessInfo {
		if process.Type == "renderer" {
			megabytes = max(megabytes, memoryMB(int(process.ID), field))
		}
	}
	return megabytes
}

func BenchmarkPage(b *testing.B) {
	b.Run("paste", func(b *testing.B) {
		t := timedTab(b, "splitter&part=2")
		b.ReportMetric(t.number(`slowest(10, (i) => timed(() => paste(%s + "\n".repeat(i)), () => text("answer")))`, generatedGrid(142, 141)), "slowest-ms")
		b.ReportMetric(t.number(`middle`), "median-ms")
	})
	b.Run("race", func(b *testing.B) {
		t := timedTab(b, "splitter&seed=1&part=2&panels=race")
		b.ReportMetric(t.number(`($("live").click(), sleep(5000).then(() => longest))`), "longest-task-ms")
		// The worker has stopped once it can draw the frame asked for after the stop.
		b.ReportMetric(t.number(`timed(() => ($("live").click(), $("first").click()), () => text("live") === "Start" && $("step").value === "0")`), "stop-ms")
	})
	b.Run("hint-v2", func(b *testing.B) {
		t, slowest := timedTab(b, "sudoku"), map[string]float64{}
		_, lessons := site.ReadLessons(readFile(b, root+"/app/internal/puzzles/sudoku/lessons.md"))
		for _, lesson := range lessons {
			position, _, _ := strings.Cut(lesson.Position, "\n")
			for button, says := range map[string]string{"hint": "The rule:", "list": "can be made now"} {
				t.open("#v=1&puzzle=sudoku&rules=v2&step=0&panels=hints&input=" + url.QueryEscape(position))
				const press = `timed(() => document.querySelectorAll("#sheet-hints .sheet button")[+(%s === "list")].click(), () => text("sheet-hints").includes(%s))`
				t.says("sheet-hints", "Which rule?")
				slowest[button] = max(slowest[button], t.number(press, button, says))
			}
		}
		b.ReportMetric(slowest["hint"], "slowest-hint-ms")
		b.ReportMetric(slowest["list"], "slowest-list-ms")
	})
	b.Run("advice", func(b *testing.B) {
		t, slowest := timedTab(b, "whodunit"), 0.0
		for game := range 24 {
			t.open(fmt.Sprintf("#v=1&puzzle=whodunit&seed=%d&players=%d&turns=%d", game, 3+game%4, game)).says("sheet-turn", "Whose turn")
			if t.eval(`text("sheet-turn").includes("Advise me")`) == "false" {
				continue // the player has accused wrongly, and is out
			}
			const press = `timed(() => [...document.querySelectorAll("button")].find((e) => e.textContent === "Advise me").click(), () => !text("sheet-turn").includes("Advise me"))`
			slowest = max(slowest, t.number(press))
		}
		b.ReportMetric(slowest, "slowest-ms")
	})
	b.Run("hint", func(b *testing.B) {
		t := timedTab(b, "sudoku&example=chains&step=0&panels=hints")
		const button = `document.querySelector("#sheet-hints .sheet button")`
		const press = `((before) => timed(() => ` + button + `.click(), () => text("sheet-hints") !== before))(text("sheet-hints"))`
		times := map[string][]float64{}
		for range 60 {
			kind := "hint"
			if t.eval(button+`.textContent`) == "Make the move" {
				kind = "move"
			}
			times[kind] = append(times[kind], t.number(`sleep(150).then(() => `+press+`)`))
		}
		for kind, taken := range times {
			b.ReportMetric(slices.Max(taken), "slowest-"+kind+"-ms")
			b.ReportMetric(median(taken), "median-"+kind+"-ms")
		}
	})
	for _, puzzle := range []string{"splitter", "spiral"} {
		b.Run("diagnosis-"+puzzle, func(b *testing.B) {
			t := timedTab(b, puzzle+"&seed=1&part=2")
			b.ReportMetric(t.number(`slowest(5, (i) => timed(() => ($("their-answer").value = i %% 2 ? 1e20 : 7, $("check").click()), () => text("verdict").includes(i %% 2 ? "high" : "low")))`), "slowest-ms")
		})
	}
	b.Run("edits", func(b *testing.B) {
		t := timedTab(b, "splitter&seed=1&part=2")
		for _, label := range []string{"250", "500", "750", "1000"} {
			t.eval(`(async (grid) => { for (let i = 0; i < 250; i++) {
				await timed(() => set("input", grid.slice(0, -2) + ".^"[i %% 2]), () => text("narration"));
				await timed(() => set("slider", i %% 140), () => $("step").value === String(i %% 140));
			} })(%s)`, generatedGrid(142, 141))
			b.ReportMetric(t.rendererMB("VmRSS"), "MB-after-"+label)
		}
	})
}
