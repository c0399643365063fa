//go:build !js

package browsertest

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"

	"example.com/workings/app/internal/serve"
	"example.com/workings/app/internal/site"
)

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func (b *tab) number(format string, args ...any) float64 {
	b.t.Helper()
	n, err := strconv.ParseFloat(b.eval(format, args...), 64)
	b.must(err)
	return n
}

// plainSite is a program on the barest page, served just as ours is.
func plainSite(b *testing.B, program []byte, head string) (*site.Site, serve.Folder) {
	runtime, err := site.Runtime(b.Context(), root)
	if err != nil {
		b.Fatal(err)
	}
	const script, wasm = "boot.000000000000.js", "app.000000000000.wasm"
	s := &site.Site{First: []string{"index.html", script, wasm + ".gz"}, Files: map[string][]byte{
		"index.html": []byte(`<!doctype html><link rel="icon" href="data:,">` + head + `<script src="` + script + `"></script><body><div></div>`),
		script:       append(runtime, `{ const go = new Go(); WebAssembly.instantiateStreaming(fetch("`+wasm+`"), go.importObject).then((r) => go.run(r.instance)) }`...),
		wasm:         program, wasm + ".gz": site.Gzip(program),
	}}
	folder := b.TempDir()
	if err := s.Write(folder); err != nil {
		b.Fatal(err)
	}
	return s, serve.Folder(folder)
}

const noteFirstAnswer = `new MutationObserver((_, observer) => {
	if (document.getElementById("answer")?.textContent) self.answeredAt = performance.now(), observer.disconnect();
}).observe(document, {subtree: true, childList: true})`

func BenchmarkLoad(b *testing.B) {
	program, err := site.Compile(b.Context(), root, "./app/internal/browsertest/empty")
	if err != nil {
		b.Fatal(err)
	}
	empty, emptyFolder := plainSite(b, program, "")
	var bytes [2]float64
	var cold, again [2][]float64
	var readable []float64
	for i, s := range []*site.Site{empty, built} {
		for _, name := range s.First {
			bytes[i] += float64(s.PackedSize(name))
		}
	}
	for round := range 10 {
		i, t := round%2, newTab(b)
		t.server.use([...]serve.Folder{emptyFolder, serve.Folder(dist)}[i])
		t.beforeEachPage(noteFirstAnswer)
		call(t, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
			MatchedNetworkConditions: []*network.Conditions{{Latency: 40, DownloadThroughput: 10e6 / 8, UploadThroughput: 10e6 / 8}},
		})
		visit := func() float64 {
			t.visit("about:blank")
			t.eval(`sleep(1000)`) // lets the new window, or the last visit, settle
			t.visit(t.server.site() + "#v=1&puzzle=splitter&part=2&seed=1")
			return t.number(`(async () => { while (!self.answeredAt) await sleep(100); return answeredAt })()`)
		}
		if cold[i] = append(cold[i], visit()); i == 1 {
			readable = append(readable, t.number(`performance.getEntriesByName("first-contentful-paint")[0].startTime`))
			t.wait(`navigator.serviceWorker.controller`)
		}
		again[i] = append(again[i], visit())
		t.visit("about:blank")
	}
	for name, pair := range map[string][2]float64{"bytes": bytes, "cold-ms": {median(cold[0]), median(cold[1])}, "again-ms": {median(again[0]), median(again[1])}} {
		b.ReportMetric(pair[0], name+"-baseline")
		b.ReportMetric(pair[1], name)
		b.ReportMetric(pair[1]/pair[0], name+"-ratio")
	}
	b.ReportMetric(median(readable), "readable-ms")
}

func BenchmarkFiguresOutOfView(b *testing.B) {
	t := newTab(b)
	t.host(`<script src="` + t.server.site() + `embed.js"></script><div style="height:3000px"></div>` + strings.Repeat(`<workings-figure puzzle="spiral"></workings-figure>`, 10))
	t.eval(`sleep(2000)`)
	b.ReportMetric(float64(t.server.downloads()), "downloads")
}
