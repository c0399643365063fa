//go:build !js

package e2e

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/runtime"

	"example.com/workings/app/internal/build/site"
	"example.com/workings/app/internal/cli/serve"
	"example.com/workings/app/internal/puzzles"
)

// spies stands in for the clipboard, and keeps each file that the page saves.
const spies = `Object.defineProperty(navigator, "clipboard", {value: {writeText: async (text) => void (self.copied = text)}});
	self.saved = {}; { const blobs = {}, create = URL.createObjectURL;
	URL.createObjectURL = (blob) => { const url = create(blob); blobs[url] = blob; return url };
	HTMLAnchorElement.prototype.click = function () { saved[this.download] = blobs[this.href] } }`

func (b *tab) savedFile(ending string) (name string, data []byte) {
	b.wait(`Object.keys(saved).some((name) => name.endsWith(%s))`, ending)
	name = b.eval(`Object.keys(saved).find((name) => name.endsWith(%s))`, ending)
	for _, r := range b.eval(`Array.from(new Uint8Array(await saved[%s].arrayBuffer()), (byte) => String.fromCharCode(byte)).join("")`, name) {
		data = append(data, byte(r))
	}
	return name, data
}

func TestASharedLinkOpensTheVeryScene(t *testing.T) {
	b := newTab(t)
	b.beforeEachPage(spies)
	b.open("").eval(`paste(%s)`, tinyGrid)
	b.click("part-2")
	b.set("method", "memo")
	b.answer("4")
	b.keys("scene", ",,+")
	b.wait(`document.querySelector(".grabs") && text("narration").startsWith("Call")`)
	const scene = `text("narration") + $("input").value + pixels().reduce((sum, p) => (sum * 31 + p) >>> 0)`
	want, entries := b.eval(scene), b.eval(`history.length`)
	b.holds(`location.hash === ""`)
	b.click("share")
	b.says("dialog-status", "Copied")
	b.says("dialog", "This contains your input. Advent of Code")
	b.holds(`$("local-warning") && $("share-link").value === copied && location.href === copied && history.length === +%s`, entries)
	address := b.eval(`copied`)

	b.set("site", "https://example.com/w")
	b.click("share-generated")
	b.wait(`/^https:..example.com.w.#.*seed=\d+&end$/.test($("share-link")?.value) && !$("local-warning")`)

	reader := newTab(t)
	reader.visit(address + ").")
	reader.wait(scene+` === %s`, want)
}

func TestExports(t *testing.T) {
	b := newTab(t)
	b.beforeEachPage(spies)
	b.open("#v=1&puzzle=spiral&part=2&input=747&hide=1").share("export")
	b.click("export-svg")
	if _, svg := b.savedFile(".svg"); !bytes.Contains(svg, []byte("<path")) || bytes.Contains(svg, []byte(">806<")) {
		t.Errorf("with spoilers hidden the SVG is %.200s", svg)
	}
	b.click("reveal-export")
	b.click("export-png")
	_, file := b.savedFile(".png")
	if picture, err := png.Decode(bytes.NewReader(file)); err != nil || picture.Bounds().Dx() != 1440 {
		t.Errorf("the PNG: %v", err)
	}
	if picture, err := png.Decode(bytes.NewReader(file)); err == nil && colourCount(picture, 70, picture.Bounds().Dy()-48) < 10 {
		t.Error("the PNG's legend has no words")
	}
	b.click("export-gif")
	b.click("cancel-export")
	b.says("dialog-status", "Cancelled")
	b.click("export-gif")
	_, file = b.savedFile(".gif")
	if run, err := gif.DecodeAll(bytes.NewReader(file)); err != nil || len(run.Image) != 24 || bytes.Equal(run.Image[1].Pix, run.Image[23].Pix) {
		t.Errorf("the GIF: %v", err)
	}
}

// colourCount is of the corner that lies left of x and below y.
func colourCount(picture image.Image, x, y int) int {
	colours := map[color.Color]bool{}
	for down := y; down < picture.Bounds().Dy(); down++ {
		for across := range x {
			colours[picture.At(across, down)] = true
		}
	}
	return len(colours)
}

const markup = `<img src=x onerror="console.error('ran')"> 100%25 & {{ more }}`

func TestEachSnippetWorksOnAnotherOrigin(t *testing.T) {
	author := newTab(t)
	author.beforeEachPage(spies)
	author.open("#v=1&puzzle=spiral&part=2&input=747&step=12").share("embed")
	author.click("figure-live")
	author.set("figure-caption", markup)
	author.wait(`$("snippet-frame")?.value.includes("onerror")`)
	snippet := func(id string) string { return author.eval(`$(%s).value`, "snippet-"+id) }
	author.click("save-picture")
	if name, _ := author.savedFile(".png"); !strings.Contains(snippet("markdown"), "("+name+")") || !strings.Contains(snippet("picture"), `src="`+name) {
		t.Errorf("the file is %s, but the snippet is %s", name, snippet("markdown"))
	}
	width := author.eval(`$("preview").clientWidth`)
	for name, html := range map[string]string{
		"element": snippet("element"), "frame": snippet("frame"),
		"sandboxed element": strings.Replace(snippet("element"), "<workings-figure", "<workings-figure sandbox", 1),
		"sandboxed frame":   strings.Replace(snippet("frame"), "<iframe", `<iframe sandbox="allow-scripts"`, 1),
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t)
			b.host(`<input id="own"><div style="height:300px"></div><div id="slot" style="width:` + width + `px">` + html + `</div><div style="height:2000px"></div>` +
				`<script>own.focus(); scrollTo(0, 120); var before = [history.length, scrollY, slot.offsetHeight, location.href].join()</script>`)
			figure := b.inFrame()
			figure.answer("806")
			figure.says("narration", "square 12")
			figure.wait(`text("caption") === %s && $("open").hash.includes("step=12") && !$("open").hash.includes("embed")`, markup)
			figure.holds(`count(%s) > 50 && document.documentElement.scrollHeight <= innerHeight + 1 && $("scene").clientHeight >= 300 && !$("input").checkVisibility()`, ink)
			figure.eval(`$("forward").click()`)
			figure.says("narration", "square 13")
			b.holds(`[history.length, scrollY, slot.offsetHeight, location.href].join() === before && document.activeElement === own`)
			if !strings.HasPrefix(name, "sandboxed") {
				figure.holds(`localStorage.length + sessionStorage.length === 0 && !(await navigator.serviceWorker.getRegistration())`)
			}
		})
	}
	b := newTab(t)
	b.host(snippet("picture"))
	b.holds(`document.images.length === 1 && document.images[0].alt.startsWith(%s)`, markup)
	b.visit(b.eval(`document.links[0].href`))
	b.answer("806")
}

func TestProseDrivesAHandWrittenFigure(t *testing.T) {
	b := newTab(t)
	b.host(`<script src="` + b.server.site() + `embed.js"></script><workings-figure id="f" puzzle="splitter" part="2" theme="dark" controls="race,edit" height="100"><pre>
	` + tinyGrid + `</pre></workings-figure><div style="height:3000px"></div><script>f.addEventListener("workings-change", (e) => self.heard = e.detail)</script>`)
	b.wait(`self.heard?.answer === "4" && f.offsetHeight > 500`)
	figure := b.inFrame()
	figure.holds(`count(%s) > 1000 && $("live") && $("tool-start") && !$("play").checkVisibility()`, darkPaper)
	b.eval(`f.step = 1`)
	b.wait(`heard.step === "1" && heard.sentence.startsWith("Row 2")`)

	// Messages from the wrong window, or of the wrong shape, do nothing.
	b.eval(`postMessage({workings: 1, type: "height", height: 123}, "*")`)
	figure.eval(`postMessage({workings: 1, type: "step", step: "0"}, "*")`)
	b.eval(`[null, "x", {type: "step", step: "0"}, {workings: 1, type: "step", step: {}}].forEach((m) => f.shadowRoot.firstChild.contentWindow.postMessage(m, "*"))`)
	// Messages arrive in order, so once a sound one has had its effect, those have had their chance.
	b.eval(`f.shadowRoot.firstChild.contentWindow.postMessage({workings: 1, type: "look", accent: "#123456"}, "*")`)
	figure.wait(`document.documentElement.style.cssText.includes("#123456")`)
	figure.idle()
	b.holds(`await idle().then(() => heard.step === "1" && f.offsetHeight > 500)`)

	b.eval(`f.play()`)
	figure.wait(`$("play").ariaLabel === "Pause"`)
	b.eval(`scrollTo(0, 2500)`)
	figure.wait(`$("play").ariaLabel === "Play"`)
}

func TestTenFiguresDownloadOnceAndOnlyWhenNear(t *testing.T) {
	b := newTab(t)
	b.host(`<script src="` + b.server.site() + `embed.js"></script><div style="height:2000px"></div>` +
		`<iframe src="` + b.server.site() + `#puzzle=spiral&input=12&embed=1"></iframe><div style="display:grid;grid-template-columns:repeat(5,1fr)">` +
		strings.Repeat(`<workings-figure puzzle="spiral" input="1024" height="200"></workings-figure>`, 9) +
		`</div><script>var ready = new Set(); addEventListener("workings-change", (e) => ready.add(e.target))</script>`)
	b.inFrame().wait(`document.readyState === "complete"`)
	// A frame out of view is not drawn. It hears of that through observers, of which the loader's comes before this one.
	b.inFrame().eval(`new Promise((heard) => new IntersectionObserver(heard).observe(document.body)).then(() => until(() => !working()))`)
	if b.idle().holds(`!document.querySelector("workings-figure").shadowRoot.querySelector("iframe")`); b.server.downloads() != 0 {
		t.Fatal("the program was fetched for figures out of view")
	}
	b.size(1280, 1900)
	b.eval(`scrollTo(0, 1900)`)
	b.wait(`ready.size === 9`)
	if b.inFrame().answer("3"); b.server.downloads() != 1 {
		t.Errorf("%d downloads", b.server.downloads())
	}
}

func TestEveryArticleIsLinkedAndItsFiguresRunInThePage(t *testing.T) {
	b := withFigures(t)
	for _, p := range puzzles.All {
		b.open("#v=1&puzzle=" + p.ID).clickTextLink("Read the article")
		b.wait(`location.pathname.endsWith(%s) && document.readyState === "complete"`, p.ID+".html")
		const figures = `[...document.querySelectorAll("workings-figure")].map((f) => f.shadowRoot)`
		b.wait(figures + `.every((root) => root?.querySelector(".try")) && f`)
		b.audit(p.ID + " article")
		links := b.eval(figures + `.map((root) => root.querySelector(".try").href + " " + root.querySelector(".sentence p").textContent).join("\n")`)
		for line := range strings.SplitSeq(links, "\n") {
			address, sentence, _ := strings.Cut(line, " ")
			b.visit(address)
			b.click("run-here")
			b.says("narration", sentence)
		}
	}
}

func (b *tab) clickTextLink(label string) {
	call(b, runtime.Evaluate, runtime.EvaluateParams{Expression: `[...document.links].find((a) => a.textContent === ` + quote(label) + `).click()`})
}

func TestOfflineAndUpgrade(t *testing.T) {
	b := newTab(t).open("")
	b.wait(`navigator.serviceWorker.controller && document.querySelector("link[rel=manifest]")`)

	// The second release has another program: a custom section changes its hash and nothing else.
	var program []byte
	for name, data := range built.Files {
		if strings.HasSuffix(name, ".wasm") {
			program = append(bytes.Clone(data), 0, 2, 1, 'x')
		}
	}
	second, err := site.Assemble(t.Context(), site.Options{Root: root, Commit: "second"}, program)
	b.must(err)
	folder := t.TempDir()
	b.must(second.Write(folder))
	b.server.use(serve.Folder(folder))

	newer := attach(t, b.ctx, b.server).open("")
	newer.says("version", "second")
	newer.wait(`(await caches.keys()).length === 2 && await navigator.serviceWorker.getRegistration().then((r) => !r.installing && !r.waiting && r.active.state === "activated")`)
	b.eval(`paste("1024")`)
	b.answer("31")
	b.says("version", "first")

	b.server.CloseClientConnections()
	b.server.Close()
	newer.open("#v=1&puzzle=spiral&input=12").answer("3")
	newer.says("version", "second")
	newer.visit(b.server.site() + "lessons/sudoku/naked-single.html")
	newer.wait(`((button) => (button?.scrollIntoView(), button?.click(), button))(document.querySelector("workings-figure").shadowRoot?.querySelector(".try"))`)
	newer.inFrame().wait(`text("narration")`)
}
