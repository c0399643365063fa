//go:build !js

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/workings/app/internal/cli/serve"
)

// BenchmarkFrames plays and pans each grid in the released site and in ours.
func BenchmarkFrames(b *testing.B) {
	folders := sites(b)
	for _, c := range []struct {
		name, fragment string
		screen         screen
	}{
		{"sweep", "", desktop},
		{"memo", "&method=memo", desktop},
		{"naive", "&method=naive", desktop},
		{"1000", "&grid-rows=1000&grid-columns=1000", desktop},
		{"phone-sweep", "", phone},
	} {
		b.Run(c.name, func(b *testing.B) {
			compare(b, 3, func(side int) outcome {
				t := attach(b, browser, newServer(b, serve.Folder(folders[side])), chromedp.WithNewBrowserContext()).on(c.screen)
				defer t.visit("about:blank")
				t.beforeEachPage(timers)
				t.open("#v=1&puzzle=splitter&seed=1&part=2" + c.fragment).eval(`sleep(1500)`)
				const seek = `timed(() => set("slider", Math.floor((i * 0.618 + 0.3) %% 1 * $("slider").max)), () => true)`
				result := outcome{map[string]float64{}, t.eval(`text("answer")`)}
				result.figures["playing/s"] = t.playingRate()
				result.figures["slowest-seek-ms"] = t.number(`slowest(20, (i) => ` + seek + `)`)
				result.figures["panning/s"] = t.panningRate()
				return result
			})
		})
	}
}

// BenchmarkLargeGrid opens a file of 5,000 × 5,000, each time in a browser of its own.
func BenchmarkLargeGrid(b *testing.B) {
	folders := sites(b)
	for name, grid := range largeGrids {
		b.Run(name, func(b *testing.B) {
			file := saveInput(b, grid(5000))
			compare(b, 3, func(side int) outcome {
				t, stop := tabOfItsOwn(b, folders[side], "splitter")
				defer stop()
				t.eval(`addEventListener("change", () => self.began = performance.now(), true)`)
				t.must(chromedp.Do(t.ctx, chromedp.SetUploadFiles(chromedp.ID("file"), []string{file})))
				t.wait(`text("read").includes("5,000") && text("answer")`)
				const seconds = `(performance.now() - began) / 1000`
				figures := map[string]float64{}
				figures["s-answers"] = t.number(`timed(() => $("part-2").click(), () => text("answer")).then(() => ` + seconds + `)`)
				figures["s-picture"] = t.settled().number(seconds)
				figures["longest-task-ms"] = t.number(`longest`)
				figures["MB"] = t.rendererMB("VmHWM")
				return outcome{figures, t.eval(`text("answer")`)}
			})
		})
	}
}

// playingRate plays from the middle of the run, where there is plenty to draw.
func (b *tab) playingRate() float64 {
	b.eval(`($("scene").scrollIntoView({block: "nearest"}), set("slider", $("slider").max >> 1), sleep(200))`)
	return b.number(`($("play").click(), sleep(500).then(() => rate(2000)))`)
}

// panningRate drags the last step round in circles.
func (b *tab) panningRate() float64 {
	b.eval(`($("last").click(), sleep(200))`)
	x, y := b.point(0.5)
	b.mouse("mousePressed", x, y, 1)
	b.eval(`(function pan(now) {
		$("scene").dispatchEvent(new PointerEvent("pointermove", {pointerId: 1, clientX: %s + 99 * Math.sin(now / 300), clientY: %s + 99 * Math.cos(now / 300)}));
		requestAnimationFrame(pan);
	})(0)`, x, y)
	return b.number(`sleep(500).then(() => rate(2000))`)
}
