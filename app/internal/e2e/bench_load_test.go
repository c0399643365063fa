//go:build !js

package e2e

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"example.com/workings/app/internal/build/site"
	"example.com/workings/app/internal/cli/serve"
)

func (b *tab) number(format string, args ...any) float64 {
	b.t.Helper()
	n, err := strconv.ParseFloat(b.eval(format, args...), 64)
	b.must(err)
	return n
}

// plainSite is a program on the barest page, served just as ours is.
func plainSite(b *testing.B, program []byte, head string) serve.Folder {
	runtime, err := site.Runtime(b.Context(), root)
	if err != nil {
		b.Fatal(err)
	}
	packed, err := site.GzipProgram(b.Context(), program)
	if err != nil {
		b.Fatal(err)
	}
	const script, wasm = "boot.000000000000.js", "app.000000000000.wasm"
	s := &site.Site{Files: map[string][]byte{
		"index.html": []byte(`<!doctype html><link rel="icon" href="data:,">` + head + `<script src="` + script + `"></script><body><div></div>`),
		script:       append(runtime, `{ const go = new Go(); WebAssembly.instantiateStreaming(fetch("`+wasm+`"), go.importObject).then((r) => go.run(r.instance)) }`...),
		wasm:         program, wasm + ".gz": packed,
	}}
	folder := b.TempDir()
	if err := s.Write(folder); err != nil {
		b.Fatal(err)
	}
	return serve.Folder(folder)
}

// The bytes are all that has come, packed, by the time of the answer. A picture comes with its sentence.
const noteFirstAnswer = `new MutationObserver((_, observer) => {
	if (!document.getElementById("answer")?.textContent) return;
	self.answeredAt ??= performance.now();
	self.bytes ??= performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0);
	if (document.getElementById("narration")?.textContent === "") return;
	self.drawnAt = performance.now();
	observer.disconnect();
}).observe(document, {subtree: true, childList: true})`

// visitTwice opens a link to a real-size grid at 10 Mbit/s and 40 ms, with nothing stored and then again.
// The browser has a profile on disk, since only there does it keep compiled code.
func visitTwice(b *testing.B, host http.Handler, hasStore bool) outcome {
	own, stop, err := launch()
	if err != nil {
		b.Fatal(err)
	}
	defer stop()
	t := attach(b, own, newServer(b, host))
	t.beforeEachPage(noteFirstAnswer)
	call(t, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Latency: 40, DownloadThroughput: 10e6 / 8, UploadThroughput: 10e6 / 8}},
	})
	visit := func() float64 {
		t.visit("about:blank")
		t.eval(`sleep(1500)`) // lets the new browser, or the last visit, settle
		t.visit(t.server.site() + "#v=1&puzzle=splitter&part=2&seed=1")
		return t.number(`(async () => { while (!self.drawnAt) await sleep(100); return answeredAt })()`)
	}
	figures := map[string]float64{"cold-ms": visit()}
	figures["cold-picture-ms"] = t.number(`drawnAt`)
	figures["kB"] = t.number(`bytes / 1000`)
	if hasStore {
		t.wait(`navigator.serviceWorker.controller`)
	}
	figures["again-ms"] = visit()
	return outcome{figures, t.eval(`text("answer")`)}
}

func BenchmarkLoad(b *testing.B) {
	const rounds = 5
	folders := sites(b)
	b.Run("gzip", func(b *testing.B) {
		compare(b, rounds, func(side int) outcome { return visitTwice(b, withoutBrotli(serve.Folder(folders[side])), true) })
	})
	b.Run("brotli", func(b *testing.B) {
		packaged, err := site.Build(b.Context(), site.Options{Root: root, Thorough: true})
		hosts := [2]string{folders[baseline], b.TempDir()}
		if err != nil || packaged.Write(hosts[ours]) != nil {
			b.Fatal("the site could not be built: ", err)
		}
		compare(b, rounds, func(side int) outcome { return visitTwice(b, serve.Folder(hosts[side]), true) })
	})
	b.Run("empty-go-app", func(b *testing.B) {
		program, err := site.CompileSmall(b.Context(), root, "./app/internal/e2e/empty")
		if err != nil {
			b.Fatal(err)
		}
		hosts := [2]serve.Folder{plainSite(b, program, ""), serve.Folder(dist)}
		compare(b, rounds, func(side int) outcome {
			result := visitTwice(b, withoutBrotli(hosts[side]), side == ours)
			result.output = "not compared, since one solves nothing"
			return result
		})
	})
}

// A picture plays once its figure has gone on a step. In the release, it can be played once it has its sentence.
const noteFirstUse = `const note = (name) => self[name] ??= performance.now();
	let changes = 0;
	addEventListener("workings-change", () => ++changes > 1 && note("playsAt"));
	new MutationObserver(() => {
		if (document.getElementById("input")) note("boxAt");
		if (document.getElementById("narration")?.textContent) note("playsAt");
	}).observe(document, {subtree: true, childList: true})`

func BenchmarkSlowFirstVisit(b *testing.B) {
	folders := sites(b)
	compare(b, 3, func(side int) outcome {
		t := attach(b, browser, newServer(b, withoutBrotli(serve.Folder(folders[side]))), chromedp.WithNewBrowserContext()).on(phone)
		defer t.visit("about:blank")
		t.beforeEachPage(noteFirstUse)
		t.slowDown()
		t.visit(t.server.site())
		t.wait(`self.boxAt`)
		t.eval(`($("input").focus(), paste("1024"))`)
		t.eval(`$("input").value === "" && document.execCommand("insertText", false, "1024")`) // as the browser would
		t.wait(`self.playsAt && $("input").value === "1024" && text("answer")`)
		t.eval(`$("part-1").click()`) // the release opens on part 2
		t.answer("31")
		return outcome{map[string]float64{"picture-ms": t.number(`playsAt`), "box-ms": t.number(`boxAt`)}, t.eval(`text("answer")`)}
	})
}

func BenchmarkFiguresOutOfView(b *testing.B) {
	t := newTab(b)
	t.host(`<script src="` + t.server.site() + `embed.js"></script><div style="height:3000px"></div>` + strings.Repeat(`<workings-figure puzzle="spiral"></workings-figure>`, 10))
	t.eval(`sleep(2000)`)
	b.ReportMetric(float64(t.server.downloads()), "downloads")
}
