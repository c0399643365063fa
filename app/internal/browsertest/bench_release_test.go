//go:build !js

package browsertest

import (
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/workings/app/internal/serve"
)

const releasedCommit = "bed1665"

// releasedSite builds the released commit from git, and returns its folder.
func releasedSite(b *testing.B) string {
	folder := b.TempDir()
	build := exec.CommandContext(b.Context(), "sh", "-c", `git archive "$1" | tar -x -C "$2" && cd "$2" && go run ./app/internal/site/make`, "sh", releasedCommit, folder)
	build.Dir = root
	if out, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return filepath.Join(folder, "dist")
}

// BenchmarkAgainstRelease runs the two sites in turn, in one browser, and keeps each one's median.
func BenchmarkAgainstRelease(b *testing.B) {
	const rounds = 3
	sites := []struct{ name, folder string }{{"released", releasedSite(b)}, {"now", dist}}
	screens := map[string][]float64{"desktop": {1366, 768, 1}, "phone": {390, 664, 3}}
	for screen, size := range screens {
		for _, method := range []string{"sweep", "memo", "naive"} {
			b.Run(screen+"-"+method, func(b *testing.B) {
				rates := map[string][]float64{}
				for range rounds {
					for _, site := range sites {
						t := attach(b, browser, newServer(b, serve.Folder(site.folder)), chromedp.WithNewBrowserContext())
						t.must(chromedp.Do(t.ctx, chromedp.EmulateViewport(int64(size[0]), int64(size[1]), chromedp.EmulateScale(size[2]))))
						t.beforeEachPage(timers)
						t.open("#v=1&puzzle=splitter&seed=1&part=2&method=" + method).eval(`sleep(500)`)
						rates[site.name+"-playing/s"] = append(rates[site.name+"-playing/s"], t.playingRate())
						rates[site.name+"-panning/s"] = append(rates[site.name+"-panning/s"], t.panningRate())
						t.visit("about:blank")
					}
				}
				for unit, measured := range rates {
					slices.Sort(measured)
					b.ReportMetric(measured[rounds/2], unit)
				}
			})
		}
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
