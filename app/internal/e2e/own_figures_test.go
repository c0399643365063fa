//go:build !js

package e2e

import (
	"bytes"
	"fmt"
	"image/gif"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"

	"example.com/workings/app/internal/embed/figure"
	"example.com/workings/app/internal/embed/post"
	"example.com/workings/app/internal/program/shell"
	"example.com/workings/app/internal/puzzles/gallery"
)

// branches takes each of its three, and has markup in its code, a value and its output.
const branches = `rows = open(0).read().split()
tag = "<img src=x onerror=console.error(1)></script>"
kind = {}
for r, row in enumerate(rows):
    for c, cell in enumerate(row):
        if cell == "#":
            kind[r, c] = 1
        elif r == c:
            kind[r, c] = 2
        else:
            kind[r, c] = 3
print(tag)
`

const room = "#####\n#...#\n#...#\n#####\n"

const runningLine = `inside(".code [aria-current]")`

// runningPrograms records with the machine's own languages.
func runningPrograms(t testing.TB, site string) post.Options {
	launcher, err := shell.NewLauncher("")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = launcher.Close() })
	return post.Options{Site: site, Run: post.RunWith(launcher.Run, time.Hour)}
}

// lightsTheTrueLines steps through a figure of branches. Each write says which line must be lit.
func (b *tab) lightsTheTrueLines() {
	b.t.Helper()
	b.wait(`self.heard && inside(".code")`)
	lines := b.eval(`Array.from({length: heard.steps}, (_, step) => {
		f.step = step;
		const value = /kind\[.*\] becomes (\d)/.exec(heard.sentence)?.[1];
		return value ? value + ":" + ` + runningLine + `.dataset.number + ":" + ` + runningLine + `.textContent.at(-1) + " " : "";
	}).join("")`)
	const wall, diagonal, other = "1:7:1 ", "2:9:2 ", "3:11:3 "
	if want := strings.Repeat(wall, 6) + diagonal + other + other + wall + wall + other + diagonal + other + strings.Repeat(wall, 6); lines != want {
		b.t.Errorf("got  %s\nwant %s", lines, want)
	}
	b.holds(`inside(".head strong").textContent.startsWith("<img") && inside(".code").textContent.includes("</script>") && !inside("img") && !document.querySelector("img")`)
}

func TestAWatchedRunBecomesAFigureThatOpensInTheEditor(t *testing.T) {
	author := withFigures(t)
	author.beforeEachPage(spies)
	author.yourCode().watch(branches, room)
	author.share("embed")
	author.set("site", author.server.site()+"index.html")
	author.click("control-variables")
	author.wait(`$("snippet-recorded").value.includes("variables") && /^Every step/.test(text("figure-summary")) && !$("figure-live")`)
	author.audit("the dialog")
	snippet, frame := author.eval(`$("snippet-recorded").value`), author.eval(`$("snippet-page").value`)
	author.click("save-page")
	name, page := author.savedFile(".html")
	author.set("figure-by", "change")
	author.says("figure-summary", "at every change")
	author.click("save-gif")
	_, file := author.savedFile(".gif")
	if run, err := gif.DecodeAll(bytes.NewReader(file)); err != nil || len(run.Image) < 21 || len(run.Image) > 24 {
		t.Errorf("the GIF does not go by change: %v", err)
	}
	author.click("save-animation")
	if _, animation := author.savedFile(".svg"); !bytes.Contains(animation, []byte("enumerate(rows)")) || bytes.Contains(animation, []byte("<img")) {
		t.Errorf("the animation is %.300s", animation)
	}

	reader := withFigures(t)
	reader.host(snippet)
	reader.lightsTheTrueLines()
	reader.holds(`inside(".sheet").textContent.includes("kind = ") && performance.getEntriesByType("resource").length === 0`)
	reader.eval(`f.step = 9`)
	sentence := reader.eval(`heard.sentence`)
	reader.visit(reader.eval(`inside("a.try").href`))
	reader.hasProgram(branches)
	reader.idle().holds(`$("run-here") && !performance.getEntriesByType("resource").some(({name}) => name.includes("languages/"))`)
	reader.click("run-here")
	reader.says("narration", sentence)

	blog := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/"+name {
			_, _ = w.Write(page)
		} else {
			_, _ = fmt.Fprint(w, `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">`, frame)
		}
	}))
	defer blog.Close()
	for _, width := range []int64{360, 900} {
		reader.size(width, 900)
		reader.visit(blog.URL)
		reader.wait(`(self.box = frames[0].document.querySelector("workings-figure").shadowRoot.querySelector(".recorded"))`)
		if got := reader.eval(`[box.offsetHeight, Math.max(box.scrollHeight, box.offsetHeight)].map((height) => height - frames[0].innerHeight)`); got != "0,0" {
			t.Errorf("%d wide, it is taller than its frame by %s", width, got)
		}
	}
}

// showsAMarkedBlock records a built post, and reads it on a phone, under a strict policy, with no site to turn to.
func (b *tab) showsAMarkedBlock(folder, file string) {
	options := runningPrograms(b.t, "")
	options.Script = "figure.js"
	result, err := post.Record(b.t.Context(), []byte(readFile(b.t, filepath.Join(folder, file))), options)
	b.must(err)
	b.must(os.WriteFile(filepath.Join(folder, file), result.Page, 0o600))
	b.must(os.WriteFile(filepath.Join(folder, filepath.Dir(file), options.Script), []byte(figure.Script()), 0o600))
	blog := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.FileServer(http.Dir(folder)).ServeHTTP(withPolicy{w, "default-src 'none'; script-src 'self'; img-src data:"}, r)
	}))
	b.t.Cleanup(blog.Close)
	b.on(phone).visit(blog.URL + "/" + file)
	b.wait(`self.heard?.step === "9" && inside(".foot").textContent === "Three <branches>" && !f.querySelector("pre").checkVisibility()`)
	b.lightsTheTrueLines()

	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.visit("file://" + filepath.Join(folder, file))
	b.holds(`document.body.innerText.includes("elif r == c") && document.querySelector("svg").clientHeight > 100`)
}

const plainLayout = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><title>A post</title>`

func TestAMarkedBlockInHugo(t *testing.T) {
	const fence = "```"
	folder := generate(t, map[string]string{
		"config.toml":                  "title = 'A blog'\n[markup.highlight]\nlineNos = true\nnoClasses = false\n",
		"layouts/_default/single.html": plainLayout + "{{ .Content }}",
		"content/post.md": "---\ntitle: A post\n---\n" +
			fence + `python {.workings input="#room" step="9" caption="Three <branches>"}` + "\n" + branches + fence + "\n\n" +
			fence + "text {#room}\n" + room + fence + "\n",
	}, "hugo", "--minify")
	withFigures(t).showsAMarkedBlock(filepath.Join(folder, "public"), "post/index.html")
}

func TestAnEditedBlockShowsAsCode(t *testing.T) {
	result, err := post.Record(t.Context(), []byte(`<pre class="workings">print(1 + 1)</pre>`), runningPrograms(t, ""))
	b := withFigures(t)
	b.must(err)
	b.host(string(result.Page))
	b.wait(`self.heard?.answer === "2"`)
	b.host(strings.Replace(string(result.Page), ">print(1 + 1)", ">print(1 + 2)", 1))
	b.wait(`inside("slot") && !inside("slot[name]") && f.querySelector("pre").checkVisibility() && !self.heard`)
}

func TestEachExampleOfTheGalleryRunsInThePage(t *testing.T) {
	b := newTab(t).yourCode()
	b.click("examples")
	b.wait(`[...document.querySelectorAll(".gallery img")].filter((picture) => (picture.scrollIntoView(), picture.naturalWidth)).length === %s`, len(gallery.All))
	b.audit("the gallery")
	for _, example := range gallery.All {
		b.click("example-" + example.ID)
		b.hasProgram(example.Program())
		b.runState("ready")
		b.wait(`!$("dialog").open && text("run-status").startsWith(%s) && $("input").value === %s`, example.Watch, example.Input())
		b.click("last")
		b.says("narration", "The program has ended")
		b.wait(`$("layers").querySelector("[aria-pressed=true]")`)
		b.click("examples")
	}
}

func TestTheScriptDrawsAProgramsCellsAsItsStillDoes(t *testing.T) {
	b, cave := withFigures(t), gallery.All[0]
	for _, step := range []string{"0", "9000", "20000"} {
		block := strings.Replace(markedBlock("a", "javascript", cave.Program(), cave.Input()), " input=", ` step="`+step+`" input=`, 1)
		result, err := post.Record(t.Context(), []byte(block), runningPrograms(t, ""))
		b.must(err)
		b.host(string(result.Page))
		b.wait(`self.heard?.step === %s`, step)
		want := `new XMLSerializer().serializeToString(f.querySelector("svg")).replace(/ width="100%%" height="\d+"/, "")`
		if share := b.number(`(` + difference + `)(` + want + `)`); share > 0.0003 {
			t.Errorf("at step %s, %.3f%% of the picture differs", step, 100*share)
		}
	}
}
