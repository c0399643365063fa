//go:build !js

package e2e

import (
	"go/version"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/workings/app/internal/build/site"
	"example.com/workings/app/internal/build/wasm"
	"example.com/workings/app/internal/cli/serve"
)

const (
	tinyGrid = "...S...\n...^...\n..^.^..\n"
	// Colours of the light theme, and the dark theme's paper.
	beam, ink, darkPaper = 0x166fc9, 0x1c1f24, 0x16181d
)

func TestItOpensOnAnExampleSolvedAndDrawn(t *testing.T) {
	b := newTab(t)
	b.prefer("prefers-color-scheme", "light")
	b.must(chromedp.Do(b.ctx, chromedp.EmulateViewport(1280, 900, chromedp.EmulateScale(2))))
	b.open("").holds(`/^\d+$/.test(text("answer")) && $("input").value.includes("S") && text("version") === "Version first"`)
	b.holds(`count(%s) > 2000 && count(%s) > 1000 && $("scene").width === 2 * $("scene").clientWidth`, beam, ink)
	b.holds(`performance.getEntriesByType("resource").every((r) => r.name.startsWith(%s) || r.name.startsWith("blob:"))`, b.server.site())
	b.prefer("prefers-color-scheme", "dark")
	b.wait(`count(%s) > pixels().length / 4`, darkPaper)
}

func TestPastesAreRecognisedAndAnswered(t *testing.T) {
	b := newTab(t).open("")
	b.eval(`paste("Your puzzle input is 1,024.")`)
	b.answer("31")
	b.says("notice", "switched")
	b.says("read", "groups of three")
	b.answersBoth("```\r\n"+tinyGrid+"```", "3", "4")
	b.says("read", "3 × 7 with 3 splitters, start in column 4")
}

func (b *tab) answersBoth(text, first, second string) {
	b.t.Helper()
	b.eval(`paste(%s)`, text)
	b.click("part-1")
	b.answer(first)
	b.click("part-2")
	b.answer(second)
}

func TestRealInputsAreAnswered(t *testing.T) {
	b := newTab(t).open("")
	for _, row := range outside(t, "splitter/answers.tsv") {
		b.answersBoth(readFile(t, outsidePath("splitter/"+row[0])), row[1], row[2])
	}
	for _, row := range outside(t, "spiral.tsv") {
		b.answersBoth(row[0], row[1], row[2])
	}
}

func TestFilesOpenAndDrop(t *testing.T) {
	b, file := newTab(t).open(""), filepath.Join(t.TempDir(), "input.txt")
	b.must(os.WriteFile(file, []byte("\xff\xfe1\x002\x00\r\x00\n\x00"), 0o644))
	b.must(chromedp.Do(b.ctx, chromedp.SetUploadFiles(chromedp.ID("file"), []string{file})))
	b.answer("3")
	b.eval(`((dataTransfer) => (dataTransfer.items.add(new File(["1024"], "a")), dispatchEvent(new DragEvent("drop", {dataTransfer}))))(new DataTransfer())`)
	b.answer("31")
}

func TestAnErrorLeavesTheTextAndNoOldAnswer(t *testing.T) {
	b := newTab(t).open("")
	b.click("clear")
	b.keys("input", "1024") // typing is never recognised
	b.says("error", "Line 1, column 1: unknown character '1'")
	b.holds(`text("answer") === "" && text("narration") === "" && $("input").value === "1024" && count(%s) === 0`, ink)
	b.click("undo")
	b.click("undo")
	b.wait(`text("answer") && !text("error")`)
}

func TestLinksAndSavedInputs(t *testing.T) {
	b := newTab(t).open("")
	b.eval(`paste("12")`)
	b.answer("3")
	b.open("#v=1&puzzle=spiral&part=1&input=1024").answer("31")
	b.eval(`location.hash = "#v=1&puzzle=spiral&part=2&z=MzQwMgEA"`)
	b.answer("1968")
	b.open("").answer("3") // the links left the place alone

	b.open("#v=1&puzzle=spiral&part=1&input=102")
	b.eval(`$("input").setSelectionRange(3, 3)`)
	b.keys("input", "4")
	b.answer("31")
	b.holds(`location.hash === ""`)
	b.reload().answer("31")

	// An example does not cost the person their own text.
	b.set("example", "ulam")
	b.answer("200")
	b.reload().pick("The number 1,024")
	b.answer("31")

	for fragment, want := range map[string]string{
		"#v=1&sum=83dcefb7&puzzle=spiral&input=%2": "cut short", "#v=9&puzzle=spiral": "version", "#v=1&puzzle=chess": "no puzzle", "#v=1&puzzle=spiral&method=x": "no method",
	} {
		b.open(fragment).says("error", want)
		b.holds(`text("answer") === "" && location.hash === %s`, fragment)
	}
	b.eval(`location.hash = "#v=1&puzzle=spiral&input=%%"`)
	b.says("error", "damaged")
	b.click("leave-link")
	b.answer("31")
}

func TestALargePasteIsHeldOutsideTheBox(t *testing.T) {
	b := newTab(t).open("")
	b.eval(`paste("S" + ".".repeat(1999) + "\n" + (".".repeat(2000) + "\n").repeat(1500) + "^".repeat(2000))`)
	b.answer("1")
	b.holds(`$("input").value.length < 10000 && $("input").readOnly`)
	b.wait(`await new Promise((stored) => (indexedDB.open("workings").onsuccess = ({target}) =>
		(target.result.transaction("texts").objectStore("texts").count().onsuccess = ({target}) => stored(target.result))))`)
	b.reload().answer("1")
	b.says("read", "1,502 × 2,000")
	b.eval(`paste(".".repeat(32 * 1024 * 1024 + 1))`)
	b.says("error", "32 MiB")
	b.click("clear")
	b.wait(`!$("input").readOnly`)
}

func TestAnyStaticHostWillDo(t *testing.T) {
	for name, handler := range map[string]http.HandlerFunc{
		"no types and no compression": func(w http.ResponseWriter, r *http.Request) {
			if strings.Contains(r.URL.Path, ".wasm") {
				w.Header().Set("Content-Type", "text/plain")
			}
			http.FileServer(http.Dir(dist)).ServeHTTP(w, r)
		},
		"has the browser unpack": func(w http.ResponseWriter, r *http.Request) {
			r.URL.Path = strings.TrimSuffix(r.URL.Path, ".gz")
			withoutBrotli(serve.Folder(dist))(w, r)
		},
		"the strictest policy in the docs": func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Security-Policy", serve.Policy+"; connect-src 'self'; img-src 'self' data:; frame-src 'self'; style-src 'self'")
			http.FileServer(http.Dir(dist)).ServeHTTP(w, r)
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t)
			b.server.use(handler)
			b.open("#v=1&puzzle=splitter&part=2&example=tiny&panels=chart").answer("4")
			b.wait(`document.querySelector(".sheet img")?.naturalWidth`)
			b.wait(`navigator.serviceWorker.controller`)
			b.holds(`performance.getEntriesByType("resource").every((r) => !r.name.endsWith(".wasm") || !r.decodedBodySize)`)
			b.server.use(http.NotFoundHandler())
			b.reload().answer("4")
		})
	}
}

func TestBrotliIsUsedWhereAHostOffersIt(t *testing.T) {
	for _, c := range []struct {
		name   string
		packed string   // the start of the names that go with Brotli
		hangs  []string // requests that must not be needed
	}{
		{"for everything", "/", []string{"HEAD .wasm", "GET .gz"}},
		{"for the program alone", "/workings.", []string{"GET .gz"}},
		{"for the script alone", "/loader.", nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := newTab(t)
			b.server.use(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				switch {
				case slices.Contains(c.hangs, r.Method+" "+path.Ext(r.URL.Path)):
					<-r.Context().Done()
				case strings.HasPrefix(r.URL.Path, c.packed):
					serve.Folder(dist).ServeHTTP(w, r)
				default:
					withoutBrotli(serve.Folder(dist))(w, r)
				}
			}))
			b.open("#v=1&puzzle=spiral&input=12").answer("3")
			b.wait(`navigator.serviceWorker.controller`)
			b.reload().answer("3")
			downloads := slices.DeleteFunc(b.server.paths(), func(name string) bool { return path.Ext(name) != ".wasm" })
			if len(downloads) != 1 {
				t.Errorf("the program was downloaded as %v", downloads)
			}
		})
	}
}

func TestSizeBudgets(t *testing.T) {
	const budget = 2_000_000
	if version.Lang(runtime.Version()) != wasm.KnownGo {
		t.Errorf("the program is shrunk only under %s; docs/architecture.md says how to adopt %s", wasm.KnownGo, runtime.Version())
	}
	for name, file := range built.Files {
		if len(file) > 25<<20 {
			t.Errorf("%s is over 25 MiB, which some hosts refuse", name)
		}
	}
	total := 0
	for _, name := range built.First {
		total += built.PackedSize(name)
	}
	if embed := len(site.Gzip(built.Files["embed.js"])); total > budget || embed > 10_000 {
		t.Errorf("%d bytes before the first answer, of %d allowed; %d in embed.js, of 10,000", total, budget, embed)
	}
}
