//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"example.com/workings/app/internal/cli/serve"
	"example.com/workings/app/internal/puzzles"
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
		withoutBrotli(serve.Folder(dist))(w, r)
	}))
	b.visit(b.server.site() + "#v=1&puzzle=spiral&input=12")
	b.says("failure-reason", "could not be loaded")
	b.holds(`document.body.innerText.includes("show their work")`)
	b.server.use(serve.Folder(dist))
	b.click("retry")
	b.answer("3")
}

func TestAFaultyCopyOfTheProgramIsPassedOver(t *testing.T) {
	b := newTab(t)
	b.expectConsole("Failed to load resource")
	b.server.use(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if data := built.Files[r.URL.Path[1:]+".br"]; data != nil && strings.HasSuffix(r.URL.Path, ".wasm") && r.Method == http.MethodGet {
			w.Header().Set("Content-Type", "application/wasm")
			w.Header().Set("Content-Encoding", "br")
			w.Header().Set("Content-Length", fmt.Sprint(len(data)))
			_, _ = w.Write(data[:len(data)/2])
			return
		}
		serve.Folder(dist).ServeHTTP(w, r)
	}))
	b.open("#v=1&puzzle=spiral&input=12").answer("3")

	b.wait(`navigator.serviceWorker.controller`)
	b.server.use(withoutBrotli(serve.Folder(dist)))
	b.eval(`caches.keys().then(([name]) => caches.open(name))
		.then((cache) => cache.put(document.querySelector("[data-program]").dataset.program, new Response("damaged")))`)
	b.reload().answer("3")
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

func TestAPasteOverTheLimitDuringPlay(t *testing.T) {
	b := newTab(t).open("#v=1&puzzle=splitter&part=2&method=memo&seed=1&play=1")
	b.wait(`$("play").ariaLabel === "Pause"`)
	b.eval(`paste(".".repeat(32 * 1024 * 1024 + 1))`)
	b.says("error", "32 MiB")
	b.click("last")
	b.says("narration", "the cache stores 175,769,959,163,806 paths")
	b.holds(`text("error") === "" && text("answer") === "175769959163806"`)
}

// translator does to the page what Chrome's translation does: it puts elements
// of its own in place of each text node, and drops the empty ones.
const translator = `self.translate = () => {
	const walker = document.createTreeWalker(document.querySelector(".app"), NodeFilter.SHOW_TEXT), nodes = [];
	while (walker.nextNode()) nodes.push(walker.currentNode);
	for (const node of nodes.filter((node) => !node.parentElement.closest("font, textarea, option"))) {
		const font = document.createElement("font");
		font.textContent = node.data;
		node.data.trim() ? node.replaceWith(font) : node.remove();
	}
}`

func TestATranslatedPageStillChanges(t *testing.T) {
	b := newTab(t)
	b.beforeEachPage(translator)
	b.open("#v=1&puzzle=spiral&part=2&input=747&panels=check")
	b.keys("their-answer", "747\r")
	b.says("verdict", "Too low.")
	b.eval(`(translate(), $("their-answer").value = "806", $("check").click())`)
	b.wait(`text("verdict") === "Right." && !text("their-answer-report").includes("Consistent")`)

	b.eval(`(translate(), new MutationObserver(translate).observe(document.body, {subtree: true, childList: true}))`)
	b.set("input", "x")
	b.says("error", "Line 1")
	for _, p := range puzzles.All {
		b.click("puzzle-" + p.ID)
		b.pick(p.Examples[1].Label)
		for i, part := range p.Parts {
			b.click(fmt.Sprint("part-", i+1))
			b.wait(`document.querySelector(".statement strong").textContent === %s && text("answer") && !text("error")`, part.Question)
			b.click("hide")
			b.says("narration", "hidden")
			b.click("hide")
			b.wait(`!$("reveal-answer")`)
		}
	}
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
