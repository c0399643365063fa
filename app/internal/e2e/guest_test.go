//go:build !js

package e2e

import (
	"bytes"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/input"

	"example.com/workings/app/internal/cli/serve"
	"example.com/workings/app/internal/embed/post"
	"example.com/workings/app/internal/player/link"
)

// swipe draws a finger up the screen from a point.
func (b *tab) swipe(x, y float64) {
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
	}
	touch("touchStart", &input.TouchPoint{X: x, Y: y})
	for moved := 10.0; moved <= 100; moved += 10 {
		touch("touchMove", &input.TouchPoint{X: x, Y: y - moved})
	}
	touch("touchCancel") // to lift it at speed would fling the page
}

// swipeScrolls puts a figure at the top of the window, and swipes its picture.
func (b *tab) swipeScrolls(figure string) {
	b.t.Helper()
	before := b.number(`(` + figure + `.scrollIntoView(), idle().then(() => scrollY))`)
	b.swipe(195, 200)
	b.wait(`scrollY > %s + 50`, before)
}

func (b *tab) dialogSnippet(fragment string) string {
	b.open(fragment).share("embed")
	b.set("figure-caption", "{{< a >}} {% b %} *c* ë")
	b.wait(`/<workings-figure [^>]*caption=/.test($("snippet-recorded").value)`)
	return b.eval(`$("snippet-recorded").value`)
}

// postWith has a snippet from the dialog, and two figures written by hand.
func postWith(snippet string) string {
	return "---\ntitle: A post\nlayout: post\n---\n\nOne.\n\n" + snippet + `

Two.

<div>
<workings-figure puzzle="sudoku" with="player,ladder" step="3">
<pre>
530070000
600195000
098000060

800060003
400803001
700020006

060000280
000419005
000080079
</pre>
</workings-figure>
</div>

Three: <workings-figure puzzle="spiral" input="747" part="2" view="500,500,2.5" step="9" live></workings-figure>
`
}

// stepsThroughThePost records a built post, and uses each of its figures on a phone.
func (b *tab) stepsThroughThePost(folder, file string) {
	result, err := post.Record(b.t.Context(), []byte(readFile(b.t, filepath.Join(folder, file))), post.Options{})
	b.must(err)
	b.must(os.WriteFile(filepath.Join(folder, file), result.Page, 0o600))
	blog := httptest.NewServer(http.FileServer(http.Dir(folder)))
	b.t.Cleanup(blog.Close)
	b.on(phone).visit(blog.URL + "/" + file)

	const figure = `document.querySelectorAll("workings-figure")[%d]`
	for i, want := range []string{"Row 6", "Hidden single"} {
		root := fmt.Sprintf(figure, i) + `.shadowRoot`
		b.wait(root + `?.querySelector(".forward")`)
		b.eval(root + `.querySelector(".forward").click()`)
		b.wait(root+`.querySelector(".sentence p").textContent.startsWith(%s)`, want)
		b.swipeScrolls(fmt.Sprintf(figure, i))
	}
	b.holds(`inside(".foot p").textContent === %s`, "{{< a >}} {% b %} *c* ë")
	b.holds(fmt.Sprintf(figure, 1) + `.shadowRoot.querySelector("table")`)
	b.eval(fmt.Sprintf(figure, 2) + `.scrollIntoView()`)
	b.inFrame().answer("806")
	b.swipeScrolls(fmt.Sprintf(figure, 2))
}

func layoutWith(site, content string) string {
	return `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><title>A post</title>` +
		content + `<div style="height:900px"></div><script src="` + site + `embed.js" async></script>`
}

func generate(t *testing.T, files map[string]string, command ...string) (folder string) {
	folder = t.TempDir()
	tree := fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text), Mode: fs.ModePerm}
	}
	build := exec.CommandContext(t.Context(), command[0], command[1:]...)
	build.Dir = folder
	if err := os.CopyFS(folder, tree); err != nil {
		t.Fatal(err)
	}
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", command[0], err, out)
	}
	return folder
}

func TestAPostBuiltAndMinifiedByHugo(t *testing.T) {
	b := withFigures(t)
	folder := generate(t, map[string]string{
		"config.toml":                  "title = 'A blog'\n[markup.goldmark.renderer]\nunsafe = true\n",
		"layouts/_default/single.html": layoutWith(b.server.site(), "{{ .Content }}"),
		"content/post.md":              postWith(b.dialogSnippet("#v=1&puzzle=splitter&part=2&step=4")),
	}, "hugo", "--minify")
	b.stepsThroughThePost(filepath.Join(folder, "public"), "post/index.html")
}

// A blog that hosts the site has its pages among those that are recorded.
func TestRecordingTheSitesOwnPagesChangesNothing(t *testing.T) {
	isLeft := func(note post.Note) bool { return note.IsLeft }
	for name, page := range built.Files {
		if filepath.Ext(name) != ".html" {
			continue
		}
		if again, err := post.Record(t.Context(), page, post.Options{}); err != nil || !bytes.Equal(again.Page, page) || slices.ContainsFunc(again.Notes, isLeft) {
			t.Errorf("%s changes: %v", name, err)
		}
	}
}

func TestPropertiesWorkBeforeTheScriptAndFromFrameworks(t *testing.T) {
	b := withFigures(t)
	b.host(`<workings-figure puzzle="spiral" input="1024"></workings-figure><script>f.step = "2"</script><script src="` + b.server.site() + `embed.js"></script>`)
	b.wait(`self.heard?.step === "2"`)
	b.eval(`f.step = "900"`)
	b.wait(`heard.step === "900"`)
	b.eval(`(f.step = "0", f.play())`)
	b.wait(`+heard.step > 0 && +heard.step < 900`)

	b.eval(`(f.pause(), f.step = "1000", f.play = true)`)
	b.wait(`heard.step === "1024" && typeof f.play === "function" && f.hasAttribute("play")`)
	b.holds(`(f.style.display = "block", f.hidden = true, f.offsetHeight === 0)`)
}

func TestASwipeThatStartsOnTheSliderChoosesNoStep(t *testing.T) {
	b := withFigures(t).on(phone)
	b.recordedPost(`<workings-figure puzzle="spiral"></workings-figure><div style="height:2000px"></div>`, "")
	b.swipe(170, b.number(`inside("input").getBoundingClientRect().y + 22`))
	b.wait(`scrollY > 50 && f.step === "70"`)
}

func TestAFrameFillsItsWidthUnderAStrictPolicy(t *testing.T) {
	b := newTab(t)
	b.expectConsole("inline style")
	b.host(`<meta http-equiv="Content-Security-Policy" content="default-src 'self' data:; frame-src *">` + link.Frame(b.server.site()+"#puzzle=spiral&embed=1", "A", 560))
	b.holds(`document.querySelector("iframe").offsetWidth === document.body.clientWidth`)
}

func TestAPinchInAFigureHasAWayBack(t *testing.T) {
	b := newTab(t).open("#v=1&puzzle=spiral&embed=1&view=500,500,2.5")
	b.holds(`!$("fit") && getComputedStyle($("scene")).touchAction === "pan-y"`)
	b.keys("scene", "+")
	b.wait(`getComputedStyle($("scene")).touchAction === "none"`)
	b.click("fit")
	b.wait(`!$("fit") && getComputedStyle($("scene")).touchAction === "pan-y"`)
}

func TestTheClipboardIsAskedForWithinTheClick(t *testing.T) {
	b := newTab(t)
	b.beforeEachPage(`addEventListener("click", () => (self.clicking = true, setTimeout(() => self.clicking = false)), true);
		Object.defineProperty(navigator, "clipboard", {value: {
			writeText: () => Promise.reject(),
			write: async ([item]) => { if (!self.clicking) throw new Error("too late"); self.copied = await (await item.getType("text/plain")).text() },
		}})`)
	b.open("#v=1&puzzle=spiral&input=12").click("share")
	b.wait(`self.copied === $("share-link")?.value && text("dialog-status") === "Copied."`)
}

func TestASandboxedFigureNamesTheMissingHeader(t *testing.T) {
	b := newTab(t)
	b.expectConsole("CORS", "ERR_FAILED")
	b.server.use(http.FileServer(http.Dir(dist)))
	b.host(`<iframe sandbox="allow-scripts" src="` + b.server.site() + `#puzzle=spiral&embed=1"></iframe>`)
	b.inFrame().says("failure-reason", "Access-Control-Allow-Origin")
}

func (b *tab) isStored() {
	b.t.Helper()
	b.wait(`navigator.serviceWorker.controller`)
}

func TestTheStoredCopyOutlastsAwkwardHosts(t *testing.T) {
	b := withFigures(t)
	b.expectConsole("503", "404")
	// It drops .html from an address, and has no index for a folder.
	b.server.use(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, isPage := strings.CutSuffix(r.URL.Path, ".html")
		switch {
		case strings.HasSuffix(name, "/"):
			http.NotFound(w, r)
		case isPage:
			w.Header().Set("Location", "/sub/path"+name)
			w.WriteHeader(http.StatusPermanentRedirect)
		case filepath.Ext(name) == "":
			r.URL = &url.URL{Path: name + ".html"}
			fallthrough
		default:
			serve.Folder(dist).ServeHTTP(w, r)
		}
	}))
	b.open("index.html").isStored()
	elsewhere := withFigures(t)
	elsewhere.host(`<script src="` + b.server.site() + `embed.js"></script><workings-figure puzzle="spiral" input="12"></workings-figure>`)
	elsewhere.wait(`self.heard?.answer === "3"`)

	over := make(chan struct{})
	defer close(over)
	for _, trouble := range []http.HandlerFunc{
		func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) },
		func(http.ResponseWriter, *http.Request) { <-over },
	} {
		b.server.use(trouble)
		for _, name := range []string{"articles/spiral.html", "articles/spiral"} {
			b.visit(b.server.site() + name)
			b.wait(`inside(".recorded")`)
		}
	}
}

func TestAFailedInstallLeavesNoCache(t *testing.T) {
	b := newTab(t)
	b.expectConsole("404", "stored whole")
	b.server.use(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/notices.txt" {
			http.NotFound(w, r)
			return
		}
		serve.Folder(dist).ServeHTTP(w, r)
	}))
	b.open("").until("the install to begin", func() bool { return b.server.wasAskedFor("/notices.txt") })
	b.wait(`!(await navigator.serviceWorker.getRegistration())?.installing && (await caches.keys()).length === 0`)
}

func (s *server) wasAskedFor(path string) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Contains(s.requests, path)
}
