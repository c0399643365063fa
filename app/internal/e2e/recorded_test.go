//go:build !js

package e2e

import (
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"

	"example.com/workings/app/internal/cli/serve"
	"example.com/workings/app/internal/draw/paint"
	"example.com/workings/app/internal/embed/post"
	"example.com/workings/app/internal/embed/recording"
	"example.com/workings/app/internal/player"
	"example.com/workings/app/internal/player/link"
	"example.com/workings/app/internal/puzzle/conformance"
	"example.com/workings/app/internal/puzzles"
)

// inFigure names the first figure f, and finds things inside it.
const inFigure = `Object.defineProperty(self, "f", {get: () => document.querySelector("workings-figure")});
	self.inside = (selector) => f?.shadowRoot?.querySelector(selector);
	addEventListener("workings-change", (event) => self.heard = event.detail);`

// recordedPost visits a page on another origin, once its figures have been recorded.
func (b *tab) recordedPost(body, site string) {
	b.t.Helper()
	result, err := post.Record(b.t.Context(), []byte(body), post.Options{Site: site})
	b.must(err)
	b.host(`<meta name="viewport" content="width=device-width"><style>body { margin: 0 }</style>` + string(result.Page))
	b.wait(`inside(".recorded")`)
}

func withFigures(t testing.TB) *tab {
	b := newTab(t)
	b.beforeEachPage(inFigure)
	return b
}

func (s *server) asked() int {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return len(s.requests)
}

func TestTheDialogsThreeRecordedFormsNeedNoServer(t *testing.T) {
	author := withFigures(t)
	author.beforeEachPage(spies)
	author.open("#v=1&puzzle=splitter&part=2&method=memo&step=27&panels=code").share("embed")
	author.wait(`$("snippet-recorded").value && /Every step, from 0 to 214; \d+ kB/.test(text("figure-summary")) && inside(".recorded")`)
	author.eval(`(set("figure-caption", %s), $("copy-snippet-recorded").click())`, markup)
	author.wait(`self.copied?.includes("onerror") && text("copy-snippet-recorded") === "Copied"`)
	author.inView("#dialog-status")
	snippet := author.eval(`copied`)
	author.click("save-page")
	_, page := author.savedFile(".html")
	author.click("save-animation")
	_, animation := author.savedFile(".svg")

	for name, body := range map[string]string{
		"snippet": snippet,
		"page":    string(page),
	} {
		t.Run(name, func(t *testing.T) {
			b := withFigures(t)
			b.host(body)
			b.wait(`self.heard?.step === "27" && heard.mark === "cache hit" && heard.code_line === "hit" && heard.answer === "53"`)
			b.holds(`inside("[aria-current]").textContent.includes("return n") && inside(".foot").textContent === %s && !inside("img")`, markup)
			b.eval(`((range) => (range.value = 214, range.dispatchEvent(new Event("input"))))(inside("input[type=range]"))`)
			b.holds(`inside(".sentence p").textContent.includes("stores 53 paths") && f.step === "214"`)
			b.eval(`inside(".play").click()`)
			b.wait(`+heard.step > 2 && +heard.step < 200`)
			b.holds(`performance.getEntriesByType("resource").length === 0`)
		})
	}

	still := newTab(t)
	call(still, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	still.host(snippet)
	still.holds(`document.querySelector("svg").clientHeight === 300 && document.querySelectorAll("svg path").length > 5`)
	still.holds(`["Call 23: a cache hit", "→", %s].every((words) => document.body.innerText.includes(words))`, markup)

	playsByItself(t, animation)
}

func playsByItself(t *testing.T, animation []byte) {
	file := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "image/svg+xml")
		_, _ = w.Write(animation)
	}))
	defer file.Close()
	const words = `[...document.querySelectorAll("text")].filter((e) => getComputedStyle(e).visibility === "visible").map((e) => e.textContent).join(" ")`
	b := newTab(t)
	b.prefer("prefers-reduced-motion", "no-preference")
	b.visit(file.URL)
	for milliseconds, want := range map[int]string{10: "The cache is empty", 27*70 + 35: "Call 23: a cache hit", 17_000: "stores 53 paths"} {
		b.eval(`document.getAnimations().forEach((a) => (a.pause(), a.currentTime = %s))`, milliseconds)
		b.holds(words+`.includes(%s) && `+words+`.split(/Call \d+:|The cache is|The calls below/).length === 2`, want)
	}
	b.prefer("prefers-reduced-motion", "reduce")
	b.visit(file.URL)
	b.holds(words + `.includes("Call 23: a cache hit") && !document.querySelector("script") && document.getAnimations().length === 0`)
}

// The share of pixels in which a recorded picture differs from another SVG.
const difference = `async (svg) => {
	const pixels = async (source) => {
		const image = Object.assign(new Image(), {src: "data:image/svg+xml," + encodeURIComponent(source)});
		const pen = new OffscreenCanvas(360, 300).getContext("2d", {willReadFrequently: true});
		await image.decode();
		pen.fillStyle = "#fff";
		pen.fillRect(0, 0, 360, 300);
		pen.drawImage(image, 0, 0, 360, 300);
		return pen.getImageData(0, 0, 360, 300).data;
	};
	const own = inside(".picture").cloneNode(true);
	own.setAttribute("font-family", /font-family="([^"]*)"/.exec(svg)[1]);
	const [a, b] = [await pixels(new XMLSerializer().serializeToString(own)), await pixels(svg)];
	return a.filter((channel, i) => Math.abs(channel - b[i]) > 90).length / a.length;
}`

func TestTheScriptDrawsEachStepAsTheLiveScene(t *testing.T) {
	b := withFigures(t)
	for _, state := range []link.State{
		{Puzzle: "splitter", Example: "pascal", Part: 2, Method: "sweep"},
		{Puzzle: "spiral", Example: "small", Part: 2},
		{Puzzle: "sudoku", Example: "three-rules", Part: 1},
		{Puzzle: "whodunit", Example: "own-deck", Part: 2},
	} {
		chosen, _ := puzzles.Find(state.Puzzle)
		p := conformance.Open(t, chosen, state)
		run, err := p.Run(t.Context())
		b.must(err)
		b.recordedPost(fmt.Sprintf(`<workings-figure puzzle=%s example=%s part=%d></workings-figure>`, state.Puzzle, state.Example, state.Part), "")
		for step := range run.Steps().Int64() + 1 {
			live, err := p.Frame(t.Context(), player.FrameRequest{Step: fmt.Sprint(step), Width: recording.Width, Height: recording.Height})
			b.must(err)
			b.eval(`f.step = %s`, step)
			b.holds(`inside(".sentence p").textContent === %s`, live.Sentence)
			if share := b.number(`(`+difference+`)(%s)`, paint.SVG(live.Scene, paint.ThemeNamed("light"), "")); share > 0.0003 {
				t.Errorf("%s, step %d: %.3f%% of the picture differs", chosen.ID, step, 100*share)
			}
		}
	}
}

func TestADefaultFigureIsLowAndKeepsItsHeight(t *testing.T) {
	b := withFigures(t)
	b.size(360, 700)
	for _, p := range puzzles.All {
		for part := 1; part <= len(p.Parts); part++ {
			b.recordedPost(fmt.Sprintf(`<workings-figure puzzle=%s part=%d></workings-figure>`, p.ID, part), b.server.site())
			heights := `(async () => {
				const seen = new Set();
				for (let step = 0; step <= heard.steps; step++) {
					f.step = step;
					await until(() => heard.step == step);
					seen.add(f.offsetHeight);
				}
				return seen.size === 1 && f.offsetHeight <= 560 ? "" : [...seen].join();
			})()`
			if wrong := b.eval(heights); wrong != "" {
				t.Errorf("%s %d, recorded, has the heights %s", p.ID, part, wrong)
			}
			b.host(fmt.Sprintf(`<body style="margin:0"><script src="%sembed.js"></script><workings-figure puzzle=%s part=%d></workings-figure>`, b.server.site(), p.ID, part))
			b.wait(`self.heard && !inside(".stand-in")`)
			b.inFrame().settled().idle().holds(`document.documentElement.scrollHeight <= innerHeight`)
			if wrong := b.eval(`idle().then(() => ` + heights + `)`); wrong != "" {
				t.Errorf("%s %d, live, has the heights %s", p.ID, part, wrong)
			}
		}
	}
}

func TestTryItYourselfGoesLiveAtTheSameStep(t *testing.T) {
	b := withFigures(t)
	b.recordedPost(`<workings-figure puzzle="spiral" part="2" input="747" from="5" to="12" say-7="Mind &lt;b>this&lt;/b>." without="answer"></workings-figure>`, b.server.site())
	b.holds(`f.step === "12" && inside("input").max === "7" && !inside(".head")`)
	b.eval(`f.step = 7`)
	b.holds(`inside(".sentence p").textContent === "Mind <b>this</b>."`)
	if asked := b.server.asked(); asked != 0 {
		t.Fatalf("the site was asked for %d files before the click", asked)
	}
	b.eval(`(inside(".try").focus(), inside(".try").click())`)
	b.wait(`!inside(".recorded") && document.activeElement === f`)
	live := b.inFrame()
	live.says("narration", "Mind <b>this</b>.")
	live.holds(`$("slider").max === "7" && !$("answer").checkVisibility()`)
	live.eval(`$("first").click()`)
	b.wait(`heard.step === "5" && heard.steps === "23"`)
}

func TestAHiddenAnswerWaitsForTheReader(t *testing.T) {
	b := withFigures(t)
	b.recordedPost(`<workings-figure puzzle="splitter" part="2" hide="1" with="player,code"></workings-figure>`, "")
	b.holds(`!/\b53\b/.test(f.shadowRoot.textContent + f.textContent) && heard.answer === "" && !inside("[aria-current]")`)
	b.eval(`(inside(".reveal").focus(), inside(".reveal").click())`)
	b.wait(`heard.answer === "53" && inside(".head").textContent.includes("53") && inside("input") && document.activeElement === f`)
}

func TestARecordingOutlastsAFailedTryAndOtherAttributes(t *testing.T) {
	b := withFigures(t)
	b.expectConsole("404")
	b.server.use(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, ".wasm") {
			http.NotFound(w, r)
			return
		}
		serve.Folder(dist).ServeHTTP(w, r)
	}))
	b.recordedPost(`<workings-figure puzzle="spiral"></workings-figure>`, b.server.site())
	b.holds(`(f.tabIndex = 0, f.setAttribute("puzzle", "spiral"), await idle(), inside(".recorded") && !inside("iframe"))`)
	b.eval(`inside(".try").click()`)
	b.wait(`inside(".try").textContent.includes("did not load")`)
	b.eval(`inside(".back").click()`)
	b.holds(`heard.step === "69"`)
}

func TestAnEditedFigureNeverShowsItsOldRecording(t *testing.T) {
	b := withFigures(t)
	record := func(site string) string {
		result, err := post.Record(t.Context(), []byte(`<workings-figure puzzle="spiral" part="2"><pre>747<button>Copy</button></pre></workings-figure>`), post.Options{Site: site})
		b.must(err)
		return string(result.Page)
	}
	for _, edit := range [][2]string{{"<pre>747", "<pre>748"}, {`part="2"`, `part="2" stop="at-least"`}} {
		b.host(strings.Replace(record(""), edit[0], edit[1], 1))
		b.wait(`inside(".stand-in")?.textContent.includes("has changed") && !inside(".recorded")`)
	}
	b.host(strings.Replace(record(b.server.site()), `part="2"`, `part="2" stop="at-least"`, 1))
	b.inFrame().answer("747")

	b.host(strings.NewReplacer(`part="2"`, `step=3 part=2 class="wide" caption="New"`, "<pre>747", "<pre>\n747 ").Replace(record("")))
	b.wait(`inside(".recorded")`)
	b.eval(`f.setAttribute("part", "1")`)
	b.wait(`inside(".stand-in")?.textContent.includes("has changed") && !inside(".recorded")`)
}

func TestAnyOneThingCanStandAlone(t *testing.T) {
	b := withFigures(t)
	b.size(360, 700)
	for _, c := range []struct{ attributes, recorded, live string }{
		{`puzzle=splitter with=none without=answer,sentence`, ".picture", "#scene"},
		{`puzzle=splitter part=2 with=code`, ".code [aria-current]", "#code [aria-current]"},
		{`puzzle=splitter part=2 with=race`, ".start", "#live"},
		{`puzzle=splitter part=2 with=chart`, ".sheet .in-light svg", ".sheet img"},
		{`puzzle=sudoku step=9 with=ladder`, "tr[aria-current=true]", "tr[aria-current=true]"},
	} {
		b.recordedPost(`<workings-figure `+c.attributes+` without=picture,answer,sentence></workings-figure>`, b.server.site())
		b.holds(`inside(%s).checkVisibility() && !inside(".player") && !inside(".head") && !inside(".sentence") && !inside(".picture") === (%[1]s !== ".picture")`, c.recorded)
		if c.recorded == ".start" {
			b.eval(`inside(".start").click()`)
			b.wait(`/Finished in .* the right answer.*A replay/s.test(inside(".sheet").firstChild.textContent) && !inside(".recorded").textContent.includes("Start")`)
		}
		b.eval(`inside(".try").click()`)
		b.wait(`!inside(".recorded")`)
		b.inFrame().wait(`document.querySelector(%s)?.checkVisibility() && !$("narration").checkVisibility() && document.documentElement.scrollHeight <= innerHeight`, c.live)
		b.wait(`f.offsetHeight < 600 || !%s`, c.attributes)
	}
}

func TestAFigureLooksLikeItsHost(t *testing.T) {
	b := withFigures(t)
	b.prefer("prefers-color-scheme", "dark")
	b.recordedPost(`<style>.night { color: oklch(0.9 0 0) } workings-figure { --workings-accent: rebeccapurple; --workings-font: monospace }</style>
		<workings-figure puzzle="sudoku"></workings-figure>`, b.server.site())
	const paper = `getComputedStyle(inside(".recorded")).backgroundColor`
	b.holds(paper + ` === "rgb(255, 255, 255)" && inside("g[fill='#663399']") && getComputedStyle(inside("text")).fontFamily === "monospace"`)
	b.eval(`document.documentElement.className = "night"`)
	b.wait(paper + ` === "rgb(22, 24, 29)"`)

	b.eval(`inside(".try").click()`)
	live := b.inFrame().settled()
	live.wait(`count(%s) > 1000 && count(0x663399) > 20 && getComputedStyle($("narration")).fontFamily === "monospace"`, darkPaper)
	b.eval(`document.documentElement.className = ""`)
	live.wait(`count(0xffffff) > 1000`)
}

// The file was made by the first release of the format, and must never change.
func TestARecordingOfVersion1Opens(t *testing.T) {
	b := withFigures(t)
	b.host(`<script src="` + b.server.site() + `embed.js"></script>` + readFile(t, "testdata/recording-v1.html"))
	b.wait(`self.heard?.step === "11" && inside("[aria-current]").textContent.includes("return n") && inside(".picture").querySelectorAll("text").length > 5`)
	b.eval(`inside(".forward").click()`)
	b.holds(`inside(".sentence p").textContent.startsWith("Call 9")`)

	// One from a later release falls back to the live figure.
	b.host(`<script src="` + b.server.site() + `embed.js"></script>` + strings.Replace(readFile(t, "testdata/recording-v1.html"), `data-recording="1:`, `data-recording="9:`, 1))
	b.inFrame().answer("4")
}

func TestAnAuthorsWordsStayTextInARecording(t *testing.T) {
	log := "cards a: <i>, B\ncards b: C, D\nplayers: Zoë, Bo\nhand: B\n"
	b := withFigures(t)
	b.recordedPost(`<workings-figure puzzle="whodunit" with="player,notebook" step="1" caption="`+html.EscapeString(markup)+`">
		<pre>`+html.EscapeString(log)+`</pre><pre data-lines="seen-cards:1">`+html.EscapeString(markup+"</script>")+`</pre></workings-figure>`, "")
	b.holds(`inside(".code [aria-current]").textContent.startsWith(%s) && inside("table").textContent.includes("Zoë")`, markup)
	b.holds(`!inside("img, script, td i") && !document.querySelector("img, workings-figure i")`)
}

// holdProgram keeps the program back until its channel is closed.
func (s *server) holdProgram() chan<- struct{} {
	arrive := make(chan struct{})
	s.use(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, ".wasm") {
			select {
			case <-arrive:
			case <-r.Context().Done():
			}
		}
		serve.Folder(dist).ServeHTTP(w, r)
	}))
	return arrive
}

func TestTheShellPlaysAndKeepsAPasteWhileTheProgramIsOnItsWay(t *testing.T) {
	b := withFigures(t).on(phone)
	arrive := b.server.holdProgram()
	b.visit(b.server.site())
	b.wait(`+self.heard?.step > 3 && +heard.step < 200 && !inside(".try")`)
	b.pasteAt("", "102")
	b.eval(`inside("input").dispatchEvent(new Event("input", {bubbles: true, composed: true}))`)
	b.keys("input", kb.End+"4")
	close(arrive)
	b.answer("31")
	b.wait(`document.activeElement === $("input") && $("input").selectionStart === 4`)
	b.reload().answer("31")
}

func TestAPasteSurvivesAReloadWhileTheProgramIsOnItsWay(t *testing.T) {
	b := newTab(t)
	arrive := b.server.holdProgram()
	b.visit(b.server.site())
	b.eval(`paste("7".repeat(6e6))`) // more than the store takes
	b.holds(leavingIsQueried)
	b.pasteAt("", "1024")
	b.holds("!" + leavingIsQueried)
	b.eval(`(self.stale = true, setTimeout(() => location.reload()))`)
	b.wait(`!self.stale && $("input")?.value === "1024"`)
	close(arrive)
	b.answer("31")
	b.holds(`!Object.keys(sessionStorage).some((key) => key.includes("early"))`)
}
