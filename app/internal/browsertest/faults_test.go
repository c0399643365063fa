//go:build !js

package browsertest

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"example.com/workings/app/internal/serve"
)

func TestAKilledWorkerRestarts(t *testing.T) {
	b := newTab(t)
	b.beforeEachPage(`self.workers = []; Worker = class extends Worker { constructor(url) { super(url); workers.push(this) } }`)
	b.open("#v=1&puzzle=spiral&input=12").eval(`workers[0].terminate()`)
	b.set("input", "1024")
	b.answer("31")
	b.says("notice", "restarted")
	b.holds(`workers.length === 2 && $("input").value === "1024"`)
}

func TestAWorkerOutOfMemoryLosesNothing(t *testing.T) {
	small, stop, err := launch(chromedp.Flag("js-flags", "--wasm-max-mem-pages=1500")) // 94 MiB
	if t.Cleanup(stop); err != nil {
		t.Fatal(err)
	}
	b := attach(t, small, newServer(t, serve.Folder(dist)))
	b.expectConsole("blob:") // Go's last words, from the worker
	b.open("#v=1&puzzle=splitter&part=2&method=naive&example=tiny")
	b.eval(`paste(".".repeat(25) + "S" + ".".repeat(24) + ("\n" + "^.".repeat(25) + "\n" + ".^".repeat(25)).repeat(2499))`)
	b.says("error", "stopped twice")
	b.holds(`$("input").value.length === 4999 * 51 - 1 && text("answer") === ""`)
	b.eval(`paste("1024")`)
	b.answer("1968")
}

func TestADownloadCutHalfWayOffersARetry(t *testing.T) {
	b := newTab(t)
	b.expectConsole("Failed to load resource")
	b.server.use(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if data := built.Files[r.URL.Path[1:]]; strings.HasSuffix(r.URL.Path, ".gz") {
			w.Header().Set("Content-Length", fmt.Sprint(len(data)))
			_, _ = w.Write(data[:len(data)/2])
			return
		}
		serve.Folder(dist).ServeHTTP(w, r)
	}))
	b.visit(b.server.site() + "#v=1&puzzle=spiral&input=12")
	b.says("failure-reason", "could not be loaded")
	b.holds(`document.body.innerText.includes("show their work")`)
	b.server.use(serve.Folder(dist))
	b.click("retry")
	b.answer("3")
}

func TestStorageFaults(t *testing.T) {
	for name, c := range map[string]struct{ script, notice string }{
		"denied": {`for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(self, name, {configurable: true, get() { throw new DOMException("no", "SecurityError") }})`, "storage"},
		"full":   {`if (location.host) for (let size = 1 << 23, i = 0; size > 0; i++) try { localStorage["x" + i] = "x".repeat(size) } catch { size >>= 1 }`, "storage"},
		"rubbish": {`if (location.host) Object.assign(localStorage, {"workings:puzzle": "chess", "workings:draft:splitter": '{"v":1,"part":9,"method":"?","example":"tiny"}',
			"workings:draft:spiral": "{{", "workings:site": "\0", other: "}"})`, ""},
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t)
			b.beforeEachPage(c.script)
			b.open("").holds(`text("answer")`)
			b.click("puzzle-spiral")
			b.wait(`$("input").value === "70\n"`)
			b.set("input", "1024")
			b.answer("31")
			b.says("notice", c.notice)
		})
	}
}

func TestARefusedClipboardShowsTheText(t *testing.T) {
	b := newTab(t)
	b.beforeEachPage(`Object.defineProperty(navigator, "clipboard", {value: {writeText: () => Promise.reject(new Error("no"))}})`)
	b.open("#v=1&puzzle=spiral&input=1024").click("copy-answer")
	b.wait(`text("notice").includes("refused") && String(getSelection()) === "31"`)
	b.click("share")
	b.says("dialog-status", "refused")
	b.wait(`document.activeElement === $("share-link") && $("share-link").selectionEnd > 40`)
}

func TestTwoTabsKeepTheirOwnDrafts(t *testing.T) {
	first := newTab(t).open("")
	second := attach(t, first.ctx, first.server).open("")
	first.eval(`paste("12")`)
	second.eval(`paste("1024")`)
	second.answer("31")
	first.reload().answer("3")
	second.reload().answer("31")
}

func TestWithoutWebAssemblyOrScripts(t *testing.T) {
	b := newTab(t)
	b.beforeEachPage(`delete self.WebAssembly`)
	b.visit(b.server.site())
	b.says("failure-reason", "needs WebAssembly")
	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.visit(b.server.site())
	b.holds(`document.body.innerText.includes("JavaScript is turned off") && !document.body.innerText.includes("Loading")`)
}
